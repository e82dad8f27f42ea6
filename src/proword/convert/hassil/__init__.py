"""HassIL's sentence templates, as a file or in Home Assistant's layout."""
