"""What each liberty that the decoder takes costs, in the units of `lexicon.weights`."""

CLAUSE = 0.8
"""Opening a clause: what keeps one request from splitting into several."""
ANSWER = CLAUSE + 0.05
"""A bare answer yields to a real intent that fits as well."""
PART = 0.05
MISSING_SLOT = 2.2
BAD_VALUE = 0.7
REORDER = 0.6
"""Going back to an earlier piece of a sequence."""
AFTER_HEAD = 0.04
"""An optional word after the required one: a tie goes to the next clause, which it precedes."""
LEAVE_GROUP = 0.4
"""Leaving a group that could have taken the same word."""
ARTICLE_AS_ONE = 0.3
FORK = 1.3
FORK_AGAIN = 0.5
"""Reading "and" as a second object for the same verb, and then as a third."""
RETELL = 0.05
"""For each step back to the piece that a repair says again."""

DECISIVE_GAIN = 2.0
DECISIVE_MISSING = 2.5
"""For a word whose opposite would make another sentence of the grammar."""
LEAST_SENTENCE_GAIN = 2.2
"""A sentence of small words ("yes") is lifted to this, so that it can pay for its clause."""
LEAST_KEYWORD_WORTH = 1.2
MOST_KEYWORD_WORTH = 1.7
"""Bounds on what leaving out all of a sentence's keywords costs."""
TEXT_GAIN = 0.3
"""For each token of free text: little, so that any real reading of the words wins."""
