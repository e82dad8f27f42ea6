"""Real servers for any Rasa project, trained once a run."""

import functools
import os

import pytest

from demo.assistant import Assistant, train

# Several servers share the machine, and none of the tests' work gains from threads.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ["RASA_TELEMETRY_ENABLED"] = "false"


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """`trained(project)` is the path of that project's model. Its log lies beside it."""

    @functools.cache
    def model_of(project):
        work = tmp_path_factory.mktemp("model")
        return train(project, work, env={"RASA_CACHE_DIRECTORY": str(work / "cache")})

    return lambda project: model_of(project.resolve())


@pytest.fixture(scope="session")
def serve(trained, tmp_path_factory):
    """`serve(project, env)` starts Rasa and the action server, until the run ends."""
    assistants = []

    def start(project, env=None):
        assistant = Assistant(project, trained(project), tmp_path_factory.mktemp("servers"), env)
        assistants.append(assistant)
        assistant.start()
        return assistant

    yield start
    for assistant in assistants:
        assistant.stop()
