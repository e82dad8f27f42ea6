"""How well each span of a message stands for each word or value of a grammar."""
