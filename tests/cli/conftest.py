import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def executable():
    return str(Path(sys.executable).with_name("proword"))


@pytest.fixture(scope="session")
def proword(executable):
    """Runs the installed command, and holds it to never showing a traceback or a warning."""

    def run(*arguments, stdin=b""):
        done = subprocess.run([executable, *map(str, arguments)], input=stdin, capture_output=True)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr
        assert "warning" not in done.stderr.lower()
        return done

    return run


@pytest.fixture(scope="session")
def grammar(tmp_path_factory):
    file = tmp_path_factory.mktemp("cli") / "ferry.yml"
    file.write_text("""
intents:
  sail: {sentences: ["sail to {port}"]}
  speed: {sentences: ["set speed {number:knots} knots"]}
  anchor: {sentences: [drop anchor]}
lists:
  port: {runtime: true, values: [dover]}
""")
    return file
