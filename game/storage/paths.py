"""Where everything is kept."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The one folder for data, settings, logs and backups. It may not exist yet."""
    if chosen := os.environ.get("HOLECARD_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (`Path`'s can raise)
    return platformdirs.user_data_path("holecard", appauthor=False)


def kiosk_folder() -> Path:
    return home() / "kiosk"
