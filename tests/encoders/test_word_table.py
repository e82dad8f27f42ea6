import numpy as np
import pytest

from proword import ModelError
from proword.encoders.compact import CompactEncoder
from proword.encoders.files import WORDS


@pytest.fixture(scope="module")
def encoder():
    return CompactEncoder()


def test_a_common_word_has_its_vector_without_a_run_of_the_model(encoder, monkeypatch):
    means = {word: encoder.token_vectors(word).mean(axis=0) for word in ("lamp", "the", "harbor")}
    monkeypatch.setattr(encoder, "token_vectors", None)
    for word, mean in means.items():
        assert encoder.vector(word) @ mean / np.linalg.norm(mean) > 0.9995


def test_a_saved_encoder_gives_the_same_vectors(encoder, tmp_path):
    encoder.save(tmp_path)
    for text in ("window", "zorblat", "open the window"):
        assert np.array_equal(CompactEncoder(str(tmp_path)).vector(text), encoder.vector(text))


def test_a_table_that_holds_a_pickle_is_refused(encoder, tmp_path):
    encoder.save(tmp_path)
    np.savez(tmp_path / WORDS, words=np.array([{}], dtype=object), steps=np.zeros((1, 1)))
    with pytest.raises(ModelError, match="damaged"):
        CompactEncoder(str(tmp_path))
