"""Converted encoders against the models that they came from, as Transformers runs them."""

import json
import shutil

import numpy as np
import pytest
import torch
import transformers
from safetensors.numpy import load_file, save_file

from proword.encoders.compact import DEFAULT_ENCODER, MAX_PIECES, CompactEncoder
from proword.encoders.export import export_encoder
from proword.encoders.traced import write_traced
from proword.errors import ModelError

TEXTS = [
    "stop",
    "lamp",
    "Türen",
    "turn left",
    "uh go back a foot and snap a photo",
    "Don't switch the kitchen lights on in 10 minutes, please!",
    "which meetings end later than the weekly standup on the second of January",
]
TINY = {"vocab_size": 30522, "max_position_embeddings": MAX_PIECES, "initializer_range": 0.1}
TINY_BERT = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_attention_heads": 4,
    "num_hidden_layers": 2,
    **TINY,
}


@pytest.fixture(scope="module")
def tokenizer():
    return transformers.AutoTokenizer.from_pretrained(DEFAULT_ENCODER)


@pytest.fixture
def saved(tokenizer, tmp_path):
    """`saved(model_class, config)` is a Transformers folder with random weights."""

    def save(model_class, config):
        torch.manual_seed(0)
        model = model_class(config)
        for weights in model.parameters():
            if weights.dim() == 1:  # Biases start at 0 and norms at 1, which would hide a mix-up.
                weights.data += 0.2 * torch.randn_like(weights)
        model.save_pretrained(tmp_path / "source")
        tokenizer.save_pretrained(tmp_path / "source")
        return tmp_path / "source"

    return save


def converted(source):
    folder = source.with_name("converted")
    folder.mkdir(exist_ok=True)
    export_encoder(str(source), folder)
    return CompactEncoder(str(folder))


def cosines(encoder, name, tokenizer):
    """Of each token's vector with the full-size model's."""
    model = transformers.AutoModel.from_pretrained(name)
    with torch.inference_mode():
        expected = torch.cat([model(torch.tensor([tokenizer.encode(t)]))[0][0] for t in TEXTS])
    given = torch.tensor(np.concatenate([encoder.token_vectors(text) for text in TEXTS]))
    return torch.cosine_similarity(given, expected).numpy()


def test_the_default_encoder_is_as_near_to_its_model_as_a_traced_one(tokenizer, tmp_path):
    write_traced(DEFAULT_ENCODER, tmp_path / "model.onnx")
    tokenizer.backend_tokenizer.no_padding()
    tokenizer.backend_tokenizer.save(str(tmp_path / "tokenizer.json"))
    built, traced = CompactEncoder(), CompactEncoder(str(tmp_path))
    nearness = [cosines(encoder, DEFAULT_ENCODER, tokenizer).mean() for encoder in (built, traced)]
    assert nearness[0] > max(0.98, nearness[1] - 0.002)
    assert np.mean([built.vector(text) @ traced.vector(text) for text in TEXTS]) > nearness[1]


@pytest.mark.parametrize(
    ("model_class", "settings", "is_built"),
    [
        (transformers.BertModel, {}, True),
        (transformers.BertForMaskedLM, {"layer_norm_eps": 0.5}, True),
        (transformers.BertModel, {"hidden_act": "relu"}, False),
    ],
)
def test_a_bert_of_another_shape_converts(saved, tokenizer, model_class, settings, is_built):
    source = saved(model_class, transformers.BertConfig(**TINY_BERT, **settings))
    encoder = converted(source)
    assert cosines(encoder, source, tokenizer).min() > 0.998
    assert len(encoder.token_vectors("go " * 1000)) == MAX_PIECES
    assert (b"QAttention" in (source.parent / "converted/model.onnx").read_bytes()) == is_built


def test_another_architecture_converts(saved, tokenizer):
    config = transformers.DistilBertConfig(dim=32, hidden_dim=64, n_heads=4, n_layers=1, **TINY)
    source = saved(transformers.DistilBertModel, config)
    assert cosines(converted(source), source, tokenizer).min() > 0.998


def test_half_size_weights_under_their_early_names_convert(saved, tokenizer):
    source = saved(transformers.BertModel, transformers.BertConfig(**TINY_BERT))
    early = shutil.copytree(source, source.with_name("early"))
    weights = {
        key.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"): value
        for key, value in load_file(source / "model.safetensors").items()
    }
    save_file({k: v.astype(np.float16) for k, v in weights.items()}, early / "model.safetensors")
    assert cosines(converted(early), source, tokenizer).min() > 0.998


def test_weights_that_do_not_fit_the_config_are_refused(saved):
    source = saved(transformers.BertModel, transformers.BertConfig(**TINY_BERT))
    config = json.loads((source / "config.json").read_text())
    (source / "config.json").write_text(json.dumps({**config, "num_hidden_layers": 3}))
    with pytest.raises(ValueError, match=r"lack encoder\.layer\.2"):
        converted(source)


@pytest.mark.parametrize("file", ["config.json", "model.safetensors", "tokenizer.json"])
def test_a_file_that_was_cut_short_is_named(saved, file):
    source = saved(transformers.BertModel, transformers.BertConfig(**TINY_BERT))
    (source / file).write_bytes((source / file).read_bytes()[:130])
    with pytest.raises(ModelError, match=f"{file} is damaged"):
        converted(source)
