"""The names of an encoder's files."""

CONFIG = "config.json"
WEIGHTS = "model.safetensors"
TOKENIZER = "tokenizer.json"
MODEL = "model.onnx"
WORDS = "words.npz"
