"""The pages' examples run, and their links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from demo.processes import Server, free_port, request_json
from proword.cli import _read_arguments

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PROWORD = re.compile(r"(?:^|\| )(?:\.venv/bin/)?proword (.*)")
# These serve until they are stopped, or fetch another model. Each has tests of its own.
NOT_RUN = re.compile(r"proword serve|--paraphrase")
APPENDED_TO = {"jsonl": "cases.jsonl", "python": "actions.py"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language=None):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    return found if language is None else [text for kind, text in found if kind == language]


def commands(script):
    return list(filter(PROWORD.search, script.replace("\\\n", "").splitlines()))


def shell(line, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-c", line.replace(".venv/bin/", "")],
        cwd=folder,
        env={**os.environ, "PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
    assert '"error":' not in done.stdout, line
    return done.stdout


@pytest.mark.parametrize(
    "example",
    [
        pytest.param(example, id=page.name)
        for page in PAGES
        for example in blocks(page, "python")
        if "assert " in example or page.name in ("README.md", "library.md")
    ],
)
def test_a_python_example_holds(example, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert "assert " in example
    exec(example, {})


@each_page
def test_commands_take_the_arguments_shown(page):
    for line in commands("".join(blocks(page, "sh"))):
        words = shlex.split(PROWORD.search(line)[1], comments=True)
        ends = [index for index, word in enumerate(words) if word in ("<", ">", "|", "&", "&&")]
        assert _read_arguments(words[: min(ends, default=None)]).run


@pytest.mark.parametrize("page", ["README.md", "docs/cli.md", "docs/grammar.md"])
def test_the_commands_run(page, tmp_path):
    for name in ("grammars", "examples"):
        (tmp_path / name).symlink_to(ROOT / name)
    (tmp_path / "messages.txt").write_text("turn left\n")
    lines = commands("".join(blocks(ROOT / page, "sh")))
    assert lines
    for line in lines:
        if not NOT_RUN.search(line):
            shell(line, tmp_path)


def merged(old, new):
    if isinstance(old, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return old + new if isinstance(old, list) else new


def test_the_tutorial_goes_as_written(tmp_path):
    """Its chats are played at the end, so that Rasa trains once."""
    project, output, chats = tmp_path / "garden", "", []
    for language, text in blocks(ROOT / "docs" / "tutorial.md"):
        if language == "sh":
            folder = project if project.exists() else tmp_path
            output = "".join(shell(line, folder) for line in commands(text))
        elif language == "yaml":
            file = project / text.partition("\n")[0].removeprefix("# ")
            content = merged(yaml.safe_load(file.read_text("utf-8")), yaml.safe_load(text))
            file.write_text(yaml.safe_dump(content, sort_keys=False), "utf-8")
        elif language in APPENDED_TO:
            with (project / APPENDED_TO[language]).open("a", encoding="utf-8") as stream:
                stream.write(text)
        elif text.startswith("Your input"):
            chats.append([turn.splitlines() for turn in text.split("Your input ->  ")[1:]])
        else:
            assert text.strip() in output
    assert "Accuracy       100.0%" in output
    assert len(chats) == 2

    endpoints = project / "endpoints.yml"
    endpoints.write_text(endpoints.read_text().replace("5055", str(free_port())))

    def arguments(port):
        return ["run.py", "--serve", "--port", str(port)]

    server = Server("The tutorial", project, {}, tmp_path / "log", arguments, health="/")
    server.start()
    try:
        for sender, turns in enumerate(chats):
            for said, *answers in turns:
                body = {"sender": str(sender), "message": said}
                replies = request_json(f"{server.url}/webhooks/rest/webhook", body)
                assert [reply["text"] for reply in replies] == answers
    finally:
        server.stop()


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_to_files_and_headings(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not heading or heading in anchors(target), f"{path}#{heading}"
