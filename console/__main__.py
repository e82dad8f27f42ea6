"""`python -m console` serves the page on loopback."""

from __future__ import annotations

import argparse
import os
import sys

from aiohttp import web

from actions.contact.watch import Watch
from console.server import HOST, create_app
from proword.errors import ProwordError


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m console", description="Serve the contact-report console on loopback."
    )
    parser.add_argument("--port", type=int, default=5080, help="default: %(default)s")
    parser.add_argument("--rasa-url", default="http://127.0.0.1:5005", help="default: %(default)s")
    options = parser.parse_args()
    try:
        web.run_app(
            create_app(Watch.open(), options.rasa_url),
            host=HOST,
            port=options.port,
            shutdown_timeout=2,
            print=lambda _: print(f"Console at http://{HOST}:{options.port}/", flush=True),
        )
    except ProwordError as error:
        sys.exit(str(error))
    except (OSError, OverflowError) as error:
        cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error
        sys.exit(f"Cannot listen on port {options.port}: {cause}. Choose another with --port.")


if __name__ == "__main__":
    main()
