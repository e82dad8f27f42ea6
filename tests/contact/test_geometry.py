import pytest

from actions.contact.geometry import Unresolved, resolve

ORIGIN = {"position": {"latitude": 0.0, "longitude": 0.0}, "heading": 30}
NOWHERE = {"position": None, "heading": None}
PLACES = {"buoy": {"latitude": 0.0, "longitude": 179.99}}
# On the equator of WGS 84, a degree is 111,319.49 m eastward and 110,574.39 m northward.
MILE_EAST, MILE_NORTH = 1852 / 111_319.49, 1852 / 110_574.39


def reach(value, unit="mile"):
    return {"value": value, "unit": unit}


@pytest.mark.parametrize(
    ("location", "expected"),
    [
        ({"bearing": 90, "range": reach(3)}, (0, 3 * MILE_EAST)),
        ({"bearing": 0, "range": reach(1852, "meter")}, (MILE_NORTH, 0)),
        ({"bearing": 180, "range": reach(1.852, "kilometer")}, (-MILE_NORTH, 0)),
        ({"bearing": 270, "range": reach(2025.372, "yard")}, (0, -MILE_EAST)),
        ({"bearing": 360, "range": reach(6076.115, "foot")}, (MILE_NORTH, 0)),
        ({"clock": 2, "range": reach(1)}, (0, MILE_EAST)),
        ({"clock": 11, "range": reach(1)}, (MILE_NORTH, 0)),
        ({"compass": "south", "range": reach(2)}, (-2 * MILE_NORTH, 0)),
        ({"compass": "east", "range": reach(1), "place": "buoy"}, (0, MILE_EAST - 180.01)),
        ({"place": "buoy"}, (0, 179.99)),
        ({"latitude": 32.71, "longitude": -117.23}, (32.71, -117.23)),
        # Zone 31's central meridian is 3 degrees east, at easting 500 km.
        ({"grid": "31NEA0000000000"}, (0, 3)),
    ],
)
def test_each_shape_gives_its_point(location, expected):
    point = resolve(location, ORIGIN, PLACES)
    assert (point["latitude"], point["longitude"]) == pytest.approx(expected, abs=2e-6)


@pytest.mark.parametrize(
    ("location", "origin", "reason"),
    [
        ({"bearing": 45, "range": reach(3)}, NOWHERE, "position is unknown"),
        ({"clock": 2, "range": reach(3)}, {**ORIGIN, "heading": None}, "heading is unknown"),
        ({"bearing": 45}, ORIGIN, "no range"),
        ({"range": reach(3)}, ORIGIN, "no bearing"),
        ({"compass": "north", "place": "buoy"}, ORIGIN, "no range"),
        ({"place": "reef"}, ORIGIN, "not in the mission"),
        ({"grid": "11SMS123"}, ORIGIN, "no such grid"),
        ({"grid": "61SMS1234"}, ORIGIN, "no such grid"),
        ({"grid": "11SIO1234"}, ORIGIN, "no such grid"),
        ({"grid": "11SMS" + "1" * 400}, ORIGIN, "no such grid"),
    ],
)
def test_nothing_is_guessed(location, origin, reason):
    with pytest.raises(Unresolved, match=reason):
        resolve(location, origin, PLACES)
