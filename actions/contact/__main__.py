"""`python -m actions.contact FORMAT` writes the tracks to standard output."""

from __future__ import annotations

import argparse
import sys

from actions.contact.export import FORMATS
from actions.contact.watch import DATABASE_VARIABLE, MISSION_VARIABLE, Watch
from proword.errors import ProwordError


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m actions.contact", description="Write the tracks to standard output."
    )
    parser.add_argument("format", choices=FORMATS, type=str.lower)
    parser.add_argument("--all", action="store_true", help="include dropped tracks")
    parser.add_argument(
        "--database", metavar="URL", help=f"default: ${DATABASE_VARIABLE}, or contacts.db"
    )
    parser.add_argument(
        "--mission", metavar="FILE", help=f"default: ${MISSION_VARIABLE}, or mission.yml"
    )
    options = parser.parse_args()
    try:
        watch = Watch.open(options.database, options.mission, create=False)
        tracks = watch.situation(with_dropped=options.all).tracks
    except ProwordError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(FORMATS[options.format].write(tracks, watch.mission).encode())
    unplaced = [str(track["number"]) for track in tracks if not track.get("position")]
    if options.format == "cot" and unplaced:
        print(f"Left out for want of a position: track {', '.join(unplaced)}.", file=sys.stderr)


# The action server imports every module under `actions`.
if __name__ == "__main__":
    main()
