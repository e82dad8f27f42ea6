import pytest

from proword import InputError, ModelError
from proword.evaluate.paraphrase import Paraphraser

MODEL = "google/flan-t5-small"


def test_a_round_trip_goes_through_both_models():
    prompts = ["translate English to German:", "translate German to English:"]
    [german] = Paraphraser([MODEL], prompts[:1])(["The house is small."])
    [english] = Paraphraser([MODEL, MODEL], prompts)(["The house is small."])
    assert "Haus" in german
    assert "small" in english


def test_prompts_and_models_must_pair_up():
    with pytest.raises(InputError, match="2 paraphrase models and 1 prompts"):
        Paraphraser([MODEL, MODEL], ["Reword:"])


def test_an_encoder_cannot_paraphrase():
    with pytest.raises(ModelError, match="Cannot load"):
        Paraphraser(["sentence-transformers/all-MiniLM-L6-v2"])
