"""Real servers for any Rasa project, trained once a run; a real database; a real browser."""

import functools
import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
import sqlalchemy
from playwright.sync_api import expect, sync_playwright

from demo.assistant import Assistant, train
from demo.processes import free_port

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]

# Several servers share the machine, and none of the tests' work gains from threads.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ["RASA_TELEMETRY_ENABLED"] = "false"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A folder's tests share trained models and servers, so one process takes them all."""
    for item in items:
        folder = item.path.relative_to(Path(__file__).parent).parts[0]
        item.add_marker(pytest.mark.xdist_group(folder))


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


@pytest.fixture(scope="session")
def postgres():
    """`postgres()` is the URL of a new database on a real server, started for this run."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    if not any(found):
        pytest.skip("PostgreSQL is not installed (on Debian: apt-get install postgresql).")
    programs = Path(next(filter(None, found))).parent
    # PostgreSQL refuses to run as root.
    user = "postgres" if os.geteuid() == 0 else None
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:

        def run(program, *arguments):
            command = [programs / program, "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        run("initdb", "--auth=trust", "--username=watch", "--encoding=UTF8", "--no-sync")
        run("pg_ctl", "start", "--log=log", "-o", f"-h 127.0.0.1 -p {port} -k {folder}")
        server = f"postgresql://watch@127.0.0.1:{port}"
        admin = sqlalchemy.create_engine(
            f"{server}/postgres", isolation_level="AUTOCOMMIT", future=True
        )
        numbers = itertools.count()

        def create():
            name = f"log{next(numbers)}"
            with admin.connect() as connection:
                connection.exec_driver_sql(f"CREATE DATABASE {name}")
            return f"{server}/{name}"

        yield create
        run("pg_ctl", "stop", "--mode=immediate")


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("Chromium is not on PATH (on Debian: apt-get install chromium).")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)
