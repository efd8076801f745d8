"""Writes the licences that ship with the app."""

import os
import re
import sys
from collections.abc import Collection
from importlib import metadata, resources
from pathlib import Path

import msgspec

from build_scripts.common import BUILD, LICENCES_TEXT, NO_LICENCE
from build_scripts.contents import Entry
from game.ui.parts.licences import BUNDLED, CRATES, Notice, gather, libraries, read_notices

_BLANKS = re.compile(r"<year> <[\w ]+>")  # of a copyright line


def write_notices(modules: list[Entry], binaries: list[Entry]) -> list[Entry]:
    """Returns the files to add to the app."""
    if unlisted := unlisted_packages([name for name, _, _ in modules]):
        raise SystemExit(f"assets/libraries.toml must list {', '.join(unlisted)}")
    notices = gather({Path(name).name for name, _, _ in binaries})
    if other_build := os.environ.get("HOLECARD_LICENCES"):
        notices = filled_in(notices, read_notices(Path(other_build)))
    notices = list(map(with_standard_texts, notices))
    if missing := without_text(notices):
        print(f"Warning: this machine has no licence text for {missing}", file=sys.stderr)
    (BUILD / BUNDLED).write_bytes(msgspec.json.encode(notices))
    LICENCES_TEXT.write_text(as_text(notices), encoding="utf-8")
    return [(str(Path("game/assets", BUNDLED)), str(BUILD / BUNDLED), "DATA")]


def unlisted_packages(modules: Collection[str]) -> list[str]:
    owners = metadata.packages_distributions()
    bundled = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    listed = {library.distribution for library in libraries().values()}
    return sorted({name.lower().replace("_", "-") for name in bundled} - listed)


def filled_in(notices: list[Notice], others: list[Notice]) -> list[Notice]:
    spare = {notice.name: notice for notice in others}
    return [notice if notice.text else spare.get(notice.name, notice) for notice in notices]


def with_standard_texts(notice: Notice) -> Notice:
    """Adds the wording of licences that are only named: by a library that comes with no text
    anywhere, or by the crates in one."""
    lib = libraries()[notice.name]
    terms = [line.rpartition(": ")[2] for line in notice.text.partition(CRATES)[2].splitlines()]
    if lib.in_python and not (notice.text or lib.debian or lib.files):
        terms.append(notice.licence)
    named = set(re.findall(r"[\w.-]+", " ".join(terms))) - {"AND", "OR", "WITH"}
    files = {name: resources.files("spdx") / "data" / f"{name}.txt" for name in sorted(named)}
    if unknown := [name for name, file in files.items() if not file.is_file()]:
        raise SystemExit(f"{notice.name} names {', '.join(unknown)}, whose wording spdx lacks")
    texts = (
        f"{name}\n\n{_BLANKS.sub('its authors', file.read_text('utf-8').strip())}"
        for name, file in files.items()
    )
    return msgspec.structs.replace(notice, text="\n\n".join(filter(None, (notice.text, *texts))))


def without_text(notices: list[Notice]) -> str:
    """Names those whose text should have been found."""
    expected = {name for name, lib in libraries().items() if lib.distribution or lib.debian}
    return ", ".join(n.name for n in notices if not n.text and n.name in {"Python", *expected})


def as_text(notices: list[Notice]) -> str:
    parts = [f"{NO_LICENCE}\nIt is built on the libraries and fonts below, each under its own."]
    for notice in notices:
        heading = f"{notice.name}\nLicence: {notice.licence}\nSource: {notice.home}"
        parts.append(f"{'=' * 79}\n{heading}\n\n{notice.text}".rstrip())
    return "\n\n".join(parts) + "\n"
