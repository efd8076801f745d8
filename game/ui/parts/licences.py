"""The licences of the libraries and fonts that the game is built on.

The app carries them in a file that its build wrote. From source, they are gathered on demand.
"""

import re
import sys
import sysconfig
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from importlib import metadata
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.ui.art.assets import asset_path

BUNDLED = "licences.json"
CRATES = "It is built from these libraries, each under the licence named:"
_DEBIAN = Path("/usr/share")
_LICENCE_FILE = re.compile(r"licen[cs]e.*|copying.*|lgpl\.txt", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"common-licenses/([\w.-]*\w)")


class Library(Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of `assets/libraries.toml`."""

    licence: str
    home: str
    distribution: str = ""
    files: tuple[str, ...] = ()
    debian: str = ""
    in_python: bool = False
    credit: str = ""

    def owns(self, file_name: str) -> bool:
        name = file_name.lower().removeprefix("lib")
        return any(fnmatchcase(name, pattern) for pattern in self.files)


class Notice(Struct, frozen=True):
    name: str
    licence: str
    home: str
    text: str  # empty if this machine has no copy


@cache
def libraries() -> dict[str, Library]:
    return msgspec.toml.decode(asset_path("libraries.toml").read_bytes(), type=dict[str, Library])


def notices() -> list[Notice]:
    """Those of this copy of the game."""
    if getattr(sys, "frozen", False):
        return read_notices(asset_path(BUNDLED))
    files = (file for lib in libraries().values() for file in _files(lib.distribution))
    return gather({file.name for file in files if re.search(r"\.(so|dll|dylib)\b", file.name)})


def read_notices(path: Path) -> list[Notice]:
    return msgspec.json.decode(path.read_bytes(), type=list[Notice])


def gather(binaries: Collection[str]) -> list[Notice]:
    """The notices for Python, the installed packages, and the shared libraries of these names."""
    return [
        Notice(name, lib.licence, lib.home, "\n\n".join(_texts(name, lib)))
        for name, lib in libraries().items()
        if lib.in_python or lib.credit or _files(lib.distribution) or any(map(lib.owns, binaries))
    ]


@lru_cache(maxsize=1)  # all the lists together take megabytes
def _files(distribution: str) -> list[metadata.PackagePath]:
    found = metadata.distributions(name=distribution) if distribution else ()
    return next((each.files or [] for each in found), [])


def _texts(name: str, lib: Library) -> Iterator[str]:
    if name == "Python":
        # Windows keeps it at the top.
        places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
        yield from [_read(file) for place in places for file in place.glob("LICENSE.txt")][:1]
    elif lib.credit:
        yield lib.credit.strip()
    elif lib.distribution:
        yield from _package_texts(_files(lib.distribution))
    elif lib.debian:
        # The wheels hold these libraries without their licences.
        for file in sorted(_DEBIAN.glob(f"doc/{lib.debian}*/copyright"))[:1]:
            yield (text := _read(file))
            for common in sorted(set(_COMMON_LICENCE.findall(text))):
                yield from map(_read, _DEBIAN.glob(f"common-licenses/{common}"))


def _package_texts(files: list[metadata.PackagePath]) -> Iterator[str]:
    files = sorted(files, key=lambda file: len(file.parts))
    yield from dict.fromkeys(_read(Path(str(file.locate()))) for file in filter(_is_licence, files))
    for file in files:
        if file.name.endswith(".cyclonedx.json"):
            yield _crates(msgspec.json.decode(file.read_binary()))


def _is_licence(file: metadata.PackagePath) -> bool:
    """All that a package declares as such, whatever it is called, and any that looks like one."""
    return file.full_match("*.dist-info/licenses/**") or bool(_LICENCE_FILE.fullmatch(file.name))


def _crates(bill_of_materials: dict[str, Any]) -> str:
    """What a package written in Rust has compiled in."""
    lines, linked = [CRATES, ""], _linked(bill_of_materials)
    for part in bill_of_materials["components"]:
        if part["bom-ref"] in linked and part.get("scope") != "excluded":
            terms = ", ".join(each.get("expression", "") for each in part.get("licenses", ()))
            author = f", by {part['author']}" if "author" in part else ""
            lines.append(f"{part['name']} {part['version']}{author}: {terms}")
    return "\n".join(lines)


def _linked(bill_of_materials: dict[str, Any]) -> set[str]:
    """The bill lists macros too, and what they use, though those only run in the compiler."""
    needs = {each["ref"]: each.get("dependsOn", ()) for each in bill_of_materials["dependencies"]}
    linked, waiting = set(), [bill_of_materials["metadata"]["component"]["bom-ref"]]
    while waiting:
        crate = waiting.pop()
        is_macro = any("#proc-macro2@" in other for other in needs.get(crate, ()))
        if not (is_macro or crate in linked):
            linked.add(crate)
            waiting += needs.get(crate, ())
    return linked


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")
