"""What the wheel holds. scripts/check_install.sh installs it."""

import email
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, ROOT]
    subprocess.run(command, check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
        yield archive


def test_the_wheel_holds_the_package_with_its_data_and_nothing_else(wheel):
    # Walked, not asked of git: the build leaves out whatever .gitignore matches.
    sources = {
        file.relative_to(ROOT / "src").as_posix()
        for file in (ROOT / "src/proword").rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }
    assert {"proword/py.typed", "proword/language/packs/en.yml"} < sources
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == sources


def test_the_large_libraries_come_only_with_extras(wheel):
    name = next(name for name in wheel.namelist() if name.endswith(".dist-info/METADATA"))
    needs = map(Requirement, email.message_from_bytes(wheel.read(name)).get_all("Requires-Dist"))
    large = {n.name: str(n.marker) for n in needs if n.name in ("rasa", "torch", "transformers")}
    assert large == {
        "rasa": 'extra == "rasa"',
        "torch": 'extra == "torch"',
        "transformers": 'extra == "torch"',
    }
