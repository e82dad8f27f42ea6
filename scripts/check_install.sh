#!/bin/sh
# Installs the last commit as a user would, in clean environments outside the checkout, and uses it.
# Needs git, the network, about 5 GB of disk, and Python 3.10 and 3.13 (or set PYTHON310, PYTHON313).
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
python310=$("${PYTHON310:-python3.10}" -c 'import sys; print(sys.executable)')
python313=$("${PYTHON313:-python3.13}" -c 'import sys; print(sys.executable)')
work=$(mktemp -d)
servers=""
trap '[ -z "$servers" ] || kill $servers; wait; rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
cd "$work"
unset PYTHONPATH PIP_CONSTRAINT
export RASA_TELEMETRY_ENABLED=false

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# install NAME PYTHON REQUIREMENT: a new environment, whose caches of models are empty.
install() {
    bin="$work/$1/bin"
    export HF_HOME="$work/$1-hub" PROWORD_CACHE="$work/$1-cache"
    unset HF_HUB_CACHE
    "$2" -m venv "$1"
    "$bin/python" -m pip install --quiet --disable-pip-version-check "$3"
    "$bin/python" -m pip check >/dev/null || fail "$1: the packages conflict"
    for package in torch transformers; do
        ! "$bin/python" -c "import $package" 2>/dev/null || fail "$1: $package was installed"
    done
    echo "$1: $(du -sm "$1" | cut -f1) MiB"
}

# expect TEXT COMMAND...: the command prints TEXT, and no traceback.
expect() {
    text=$1
    shift
    "$@" >output 2>&1 || true
    grep -qF -- "$text" output && ! grep -q Traceback output ||
        fail "$* did not print $text, but: $(cat output)"
}

offline() {
    HF_HUB_OFFLINE=1 HF_HOME="$work/no-hub" PROWORD_CACHE=$(mktemp -d "$work/cache.XXXXXX") "$@"
}

check_core() {
    ! "$bin/python" -c "import rasa" 2>/dev/null || fail "Rasa was installed"
    grammar=clone/grammars/robot.yml
    said="turn left and snap a photo"
    form='}, {"intent": "photo"}]'
    expect "$form" "$bin/proword" parse $grammar "$said"

    rm -rf model transformers-model
    "$bin/proword" fit $grammar --samples 20 --out model >output 2>&1 || fail "$(cat output)"
    cp -RL "$HF_HOME"/hub/models--*/snapshots/* transformers-model
    expect "$form" offline "$bin/proword" parse model "$said"
    expect "$form" offline "$bin/proword" parse $grammar "$said" --encoder model/encoder
    expect "$form" offline "$bin/proword" parse $grammar "$said" --encoder transformers-model
    expect "name a local folder" offline "$bin/proword" parse $grammar "$said"

    expect '".[torch]"' "$bin/proword" parse $grammar "$said" --method projection
    expect '".[torch]"' "$bin/proword" sample $grammar --paraphrase google/flan-t5-small
}

free_port() {
    "$bin/python" -c '
import socket
with socket.create_server(("127.0.0.1", 0)) as server:
    print(server.getsockname()[1])'
}

# say PORT TEXT: waits for the bot to start, and prints its answer.
say() {
    "$bin/python" - "$@" <<'END'
import sys
import requests
import urllib3

session = requests.Session()
session.trust_env = False
retries = urllib3.Retry(connect=300, backoff_factor=1, backoff_max=1, total=None, read=0)
session.mount("http://", requests.adapters.HTTPAdapter(max_retries=retries))
url = f"http://127.0.0.1:{sys.argv[1]}/webhooks/rest/webhook"
print(session.post(url, json={"sender": "guest", "message": sys.argv[2]}, timeout=300).text)
END
}

check_bot() {
    cp -R clone/examples/hotel hotel
    cd hotel
    "$bin/rasa" train >train.log 2>&1 || fail "rasa train: $(tail -20 train.log)"
    actions_port=$(free_port)
    rasa_port=$(free_port)
    echo "action_endpoint: {url: 'http://127.0.0.1:$actions_port/webhook'}" >endpoints.yml
    SANIC_HOST=127.0.0.1 "$bin/python" -m rasa_sdk --actions actions --port "$actions_port" \
        --cors http://127.0.0.1 >actions.log 2>&1 &
    servers=$!
    HF_HUB_OFFLINE=1 HF_HOME="$work/no-hub" PROWORD_CACHE="$work/no-cache" \
        "$bin/rasa" run --interface 127.0.0.1 --port "$rasa_port" >rasa.log 2>&1 &
    servers="$servers $!"
    say "$rasa_port" "get me a taxi to the airport and book a table for two" >answer ||
        fail "rasa run: $(tail -20 rasa.log)"
    expect "Taxi ordered: airport." cat answer
    expect "On which day?" cat answer
}

git clone --quiet "$root" clone
"$python313" -m venv builder
builder/bin/python -m pip wheel --quiet --disable-pip-version-check --no-deps -w dist ./clone
wheel=$(ls "$work"/dist/*.whl)
url="git+file://localhost$work/clone" # An older pip takes no extras with a URL that has no host.
echo "wheel: $(du -k "$wheel" | cut -f1) KiB"

install wheel-3.10 "$python310" "$wheel"
check_core
install wheel-3.13 "$python313" "$wheel"
check_core
install git-3.10 "$python310" "$url"
check_core
install git-3.13 "$python313" "$url"
check_core
install rasa-3.10 "$python310" "proword[rasa] @ $url"
check_bot
echo "Every install works."
