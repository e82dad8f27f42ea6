from datetime import datetime

import pytest

from proword.language import Message, load_language

WEDNESDAY = datetime(2030, 1, 2, 9)


@pytest.fixture(scope="session")
def message():
    return lambda text, now=WEDNESDAY: Message(text, load_language("en"), now)


@pytest.fixture(scope="session")
def whole(message):
    """`whole(builtin, text)` is the value of the cheapest reading of all the text, or None."""

    def read(builtin, text):
        said = message(text)
        readings = [r for r in said.readings(builtin) if (r.start, r.end) == (0, len(said.words))]
        return min(readings, key=lambda reading: reading.cost).value if readings else None

    return read
