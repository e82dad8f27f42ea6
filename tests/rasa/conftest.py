from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def hotel_project(root):
    return root / "examples" / "hotel"


@pytest.fixture(scope="session")
def hotel(serve, hotel_project):
    return serve(hotel_project)
