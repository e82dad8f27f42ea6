"""`make demo`: train the contact-report assistant, start it, and show it at work."""

from __future__ import annotations

import contextlib
import signal
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from demo.assistant import Assistant, Conversation, train
from demo.processes import ProcessError, Server

PROJECT = Path(__file__).resolve().parent.parent
DATABASE_VARIABLE = "PROWORD_CONTACT_DATABASE"
CONSOLE_PORT = 5080
SCRIPT = (
    "arriving at home base and ready to descend",
    "base this is heron two one contact two red trucks bearing zero four five range three miles",
    "correction bearing one three zero",
    "contact speedboat course two seven zero speed three zero knots",
    "two miles west of the lighthouse",
    "it's hostile and say all contacts",
)
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def main() -> int:
    for number in _STOP_SIGNALS:
        signal.signal(number, _stop)
    try:
        with contextlib.ExitStack() as cleanup:
            _run(cleanup)
    except (ProcessError, OSError) as error:
        print(f"\nThe demo stopped. {error}", file=sys.stderr)
        return 1
    return 0


def _run(cleanup: contextlib.ExitStack) -> None:
    work = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="proword-demo-")))
    with _step("Training from the grammar (the first run also fetches the encoder)"):
        model = train(PROJECT, work)
    # The script's contacts go to a scratch database, never to the user's.
    scratch = {DATABASE_VARIABLE: f"sqlite:///{work / 'contacts.db'}"}
    assistant = Assistant(PROJECT, model, work, scratch)
    cleanup.callback(assistant.stop)
    with _step("Starting the action server"):
        assistant.actions.start()
    with _step("Starting Rasa"):
        assistant.rasa.start()
    console = Server(
        "The console",
        PROJECT,
        assistant.env,
        work / "console.log",
        lambda port: ("-m", "console", "--port", str(port), "--rasa-url", assistant.rasa_url),
        port=CONSOLE_PORT,
    )
    cleanup.callback(console.stop)
    with _step("Starting the console"):
        console.start()

    conversation = assistant.conversation()
    for text in SCRIPT:
        print(f"\n> {text}")
        if not _exchange(conversation, text):
            raise assistant.actions.failure("gave no reply")
    if not sys.stdin.isatty():
        return

    print()
    del assistant.env[DATABASE_VARIABLE]
    with _step("Leaving the script's scratch database for yours"):
        assistant.actions.restart()
        console.restart()
    print(f"\nThe console is at {console.url}\nType a transmission, or press Ctrl-D to stop.")
    _prompt(assistant.conversation())


def _prompt(conversation: Conversation) -> None:
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 (gives `input` editing and history)
    with contextlib.suppress(EOFError):
        while True:
            if text := input("\n> ").strip():
                _exchange(conversation, text)
    print()


def _exchange(conversation: Conversation, text: str) -> list[str]:
    """Print the intents that Rasa logged for a message, and the replies."""
    replies = conversation.say(text)
    data = conversation.latest_parse()
    for form, match in zip(data.get("logical_forms", ()), data.get("matches", ()), strict=True):
        print(f"  [{form['intent']}] {match['canonical']}")
    for reply in replies or ["(no reply)"]:
        print("  " + reply.replace("\n", "\n  "), flush=True)
    return replies


@contextlib.contextmanager
def _step(title: str) -> Iterator[None]:
    print(f"{title} ...", end=" ", flush=True)
    started = time.monotonic()
    yield
    print(f"{time.monotonic() - started:.0f} s", flush=True)


def _stop(number: int, frame: object) -> None:
    # A second Ctrl-C must not cut the clean-up short.
    for other in _STOP_SIGNALS:
        signal.signal(other, signal.SIG_IGN)
    raise SystemExit(128 + number)


if __name__ == "__main__":
    sys.exit(main())
