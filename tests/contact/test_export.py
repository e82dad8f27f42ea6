import csv
import io
import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

REMARK = '=1+1, "a" <b> & \x0b c'


def run(*arguments):
    command = [sys.executable, "-m", "actions.contact", *arguments]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)


@pytest.fixture
def export(radio, database):
    ship = {"type": "warship", "count": 2, "color": "gray", "affiliation": "hostile"}
    ship |= {"equipment": ["radar"], "course": 360, "speed": 20, "time": "0615"}
    location = {"latitude": 32.5, "longitude": -117.5}
    radio.send(
        {"intent": "report_contact", **ship, "location": location},
        {"intent": "remark", "text": REMARK},
    )
    radio.send({"intent": "report_contact", "type": "drone", "location": {"bearing": 5}})
    radio.send({"intent": "report_contact", "type": "van"}, {"intent": "drop_track", "track": 3})
    return lambda *arguments: run(*arguments, "--database", database)


def test_salute_has_its_six_lines(export):
    first, second = export("salute").stdout.split("\n\n")
    assert first.splitlines()[:7] == [
        "TRACK 1 (active), reported by heron 21",
        "Size:      2 gray warships",
        "Activity:  course 360, speed 20 knots",
        "Location:  32.50000, -117.50000; given by heron 21 as 32.5 north 117.5 west",
        "Unit:      hostile",
        "Time:      150615Z JUN 30",
        "Equipment: radar",
    ]
    assert "unresolved (no range); given by heron 21 as bearing 005" in second


def test_csv_keeps_numbers_as_numbers_and_text_as_text(export):
    ship, drone = csv.DictReader(io.StringIO(export("csv").stdout))
    assert (ship["longitude"], ship["remarks"]) == ("-117.5", f"'{REMARK}")
    assert (drone["latitude"], drone["unresolved"]) == ("", "no range")


def test_dropped_tracks_come_only_when_asked_for(export):
    rows = csv.DictReader(io.StringIO(export("csv", "--all").stdout))
    assert [row["status"] for row in rows] == ["active", "active", "dropped"]


def test_geojson_is_longitude_first_and_keeps_unresolved_tracks(export):
    ship, drone = json.loads(export("geojson").stdout)["features"]
    assert ship["geometry"] == {"type": "Point", "coordinates": [-117.5, 32.5]}
    assert ship["properties"]["remarks"] == [REMARK]
    assert (drone["id"], drone["geometry"]) == (2, None)


def test_cursor_on_target_has_an_event_for_each_placed_track(export):
    result = export("cot")
    (event,) = ElementTree.fromstring(result.stdout)
    assert (event.get("type"), event.get("time")) == ("a-h-S", "2030-06-15T06:15:00Z")
    assert float(event.find("point").get("lon")) == -117.5
    assert event.find("detail/track").attrib == {"course": "0", "speed": "10.29"}
    assert '"a" <b> &' in event.findtext("detail/remarks")
    assert result.stderr == "Left out for want of a position: track 2.\n"


def test_a_mistyped_database_is_reported_and_not_created(tmp_path, database):
    result = run("csv", "--database", database)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("There is no log at")
    assert not list(tmp_path.iterdir())
