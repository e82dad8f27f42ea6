import pytest

from actions.contact.mission import MissionError, load_mission

CLEAN = """\
home: pier
places:
  pier: {latitude: 10.5, longitude: -20}
callsigns:
  gull 1: {at: pier, heading: 045}
  gull 2:
"""


def load(tmp_path, text):
    path = tmp_path / "mission.yml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_mission(path)


def test_callsigns_start_where_the_file_says(tmp_path):
    mission = load(tmp_path, CLEAN)
    assert mission.station("gull 1").position == {"latitude": 10.5, "longitude": -20}
    assert mission.station("gull 1").heading == 45
    assert mission.station("gull 2").position is None
    assert mission.station("base").control


@pytest.mark.parametrize(
    "text",
    ["\ufeff" + CLEAN, CLEAN.replace("\n", "\r\n\r\n"), CLEAN.upper(), CLEAN.replace(" 1", "  1")],
)
def test_a_file_as_people_save_it_reads_the_same(tmp_path, text):
    assert load(tmp_path, text) == load(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("10.5", "105"), r"yml:3:20: A latitude cannot be 105"),
        (CLEAN.replace("10.5", "10,5"), r"yml:3:23: Unknown key '5'"),
        (CLEAN.replace(", longitude: -20", ""), r"yml:3:9: A position needs"),
        (CLEAN.replace("at: pier", "at: peer"), r"(?s)yml:5:16: Unknown place.*mean 'pier'"),
        (CLEAN.replace("gull 2", "Gull 1"), r"yml:6:3: 'gull 1' is listed twice"),
        (CLEAN.replace("045", "410"), r"yml:5:31: A heading cannot be 410"),
        (CLEAN.replace("-20}", "-20"), r"not valid YAML"),
        (CLEAN.encode("utf-16"), r"not UTF-8"),
        ("", r"is empty"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, text, message):
    with pytest.raises(MissionError, match=message):
        load(tmp_path, text)
