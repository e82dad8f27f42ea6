"""Rasa's command line without telemetry, and without the warnings of the libraries that it pins."""

import os
import warnings


def main() -> None:
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    os.environ.setdefault("SQLALCHEMY_SILENCE_UBER_WARNING", "1")
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    # Importing Sanic turns deprecation warnings on, so it has to come before the filters.
    import sanic  # noqa: F401

    warnings.filterwarnings("ignore", category=DeprecationWarning)
    warnings.filterwarnings("ignore", message="pkg_resources is deprecated")

    from rasa.__main__ import main as run_rasa

    run_rasa()


if __name__ == "__main__":
    main()
