"""Where an encoder comes from, and what is said when it is not there."""

import http.server
import shutil
import threading

import pytest

from proword.encoders.compact import DEFAULT_ENCODER, CompactEncoder
from proword.encoders.sources import fetch
from proword.errors import ModelError


@pytest.fixture(scope="module")
def source():
    return fetch(DEFAULT_ENCODER, "model.safetensors", "tokenizer.json")


@pytest.fixture
def hub(source, monkeypatch, tmp_path):
    """A hub that gives `status` to everything, and lists its `requests`. No encoder is cached."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append(self.headers["User-Agent"])
            self.send_response(server.status)
            if server.status == 404:
                self.send_header("X-Error-Code", "RepoNotFound")
            self.end_headers()

        do_HEAD = do_GET

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.status = [], 503
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("PROWORD_CACHE", str(tmp_path / "cache"))
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        yield server
        server.shutdown()


def test_a_transformers_folder_needs_no_hub_and_none_of_its_code_runs(
    source, hub, tmp_path, monkeypatch
):
    folder = shutil.copytree(source, tmp_path / "model")
    (folder / "model.onnx").write_text("another tool's")
    (folder / "tokenizers.py").write_text("raise SystemExit('It ran.')")
    monkeypatch.chdir(folder)
    encoder = CompactEncoder(".")
    lamp, light, seven = map(encoder.vector, ["lamp", "light", "seven"])
    assert lamp @ light > lamp @ seven + 0.2
    assert hub.requests == []


def test_a_model_in_the_hubs_cache_needs_no_hub(hub):
    assert CompactEncoder().is_word("lamp")
    assert hub.requests == []


@pytest.mark.parametrize(
    ("name", "status", "cause", "requests"),
    [
        ("nobody/nothing", 404, "the hub offers no such model", 1),
        ("nobody/nothing", 503, "asking the hub failed", 1),
        ("./no/such/folder", 404, "there is no such folder. Check", 0),
    ],
)
def test_a_missing_model_is_named_without_retries(hub, tmp_path, name, status, cause, requests):
    hub.status = status
    with pytest.raises(ModelError, match=f"'{name}': .*{cause}.*local folder"):
        CompactEncoder(name)
    assert len(hub.requests) == requests
    assert not any("torch" in agent for agent in hub.requests)  # The hub's telemetry names it.
    assert list((tmp_path / "cache/encoders").iterdir()) == []
