"""The Rasa components that config.yml names. Re-exported, so that a model loads without them."""

from proword.rasa import MultiIntentPolicy, ProwordImporter, ProwordParser

__all__ = ["MultiIntentPolicy", "ProwordImporter", "ProwordParser"]
