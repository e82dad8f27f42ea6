#!/bin/sh
# `install` fills .venv/ with the pinned packages. `pin` writes constraints.txt from pyproject.toml.
set -eu

root=$(pwd)
tools="$root/.tools"
extras="rasa,torch,contact,bench,dev"

install_uv() {
    echo "Installing uv into .tools/ ..."
    # From outside the checkout: its .python-version stops pyenv's shims when 3.10 is missing.
    cd /
    if "${PYTHON:-python3}" -m venv "$tools" >/dev/null 2>&1; then
        "$tools/bin/python" -m pip install --quiet --disable-pip-version-check uv
    elif ! "${PYTHON:-python3}" -m pip install --quiet --upgrade --target "$tools" uv; then
        echo "This Python has neither venv nor pip. Install python3-venv, or uv, and try again." >&2
        exit 1
    fi
}

if uv --version >/dev/null 2>&1; then
    uv=uv
else
    uv="$tools/bin/uv"
    [ -x "$uv" ] || (install_uv)
fi

case "$1" in
install)
    if ! .venv/bin/python -c 'import sys; sys.exit(sys.version_info[:2] != (3, 10))' 2>/dev/null; then
        echo "Creating .venv/ with Python 3.10, which Rasa needs ..."
        # A pyenv without 3.10 breaks uv's search, so the second try asks for uv's own Python.
        "$uv" venv --quiet --clear --seed --python 3.10 .venv 2>/dev/null ||
            "$uv" venv --clear --seed --managed-python --python 3.10 .venv
    fi
    echo "Installing packages (several GB the first time) ..."
    "$uv" pip install --python .venv/bin/python --constraint constraints.txt --editable ".[$extras]"
    ;;
pin)
    "$uv" pip compile --quiet --python-version 3.10 --all-extras --no-header --no-annotate \
        --output-file constraints.txt pyproject.toml
    ;;
esac
