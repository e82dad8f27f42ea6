from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def hotel_project():
    return Path(__file__).parents[2] / "examples" / "hotel"


@pytest.fixture(scope="package")
def hotel(serve, hotel_project):
    assistant = serve(hotel_project)
    yield assistant
    assistant.stop()
