import ast
import io
import re
import shutil
import struct
import sys
import tomllib

import msgspec
import pygame
import pytest
from packaging.requirements import Requirement

from build_scripts import check_app, contents, icons, linux, macos, notices, windows
from build_scripts.common import ROOT, run
from game import __version__
from game.ui.parts.licences import BUNDLED, CRATES, Notice, gather, libraries


@pytest.fixture
def app(tmp_path):
    """A stand-in for the frozen app."""
    folder = tmp_path / "an app"
    (folder / "_internal").mkdir(parents=True)
    for name in ("holecard", "holecard.exe", "holecard-cli.exe", "_internal/libSDL2-2.0.so.0"):
        (folder / name).write_text(name)
    write_notices(folder, "its text")
    return folder


def write_notices(app, text):
    (app / "_internal" / BUNDLED).write_bytes(msgspec.json.encode([Notice("SDL", "", "", text)]))


def side_of(png):
    return pygame.image.load(io.BytesIO(png)).width


def test_every_dependency_is_pinned_and_has_a_licence_entry():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pins = dict(re.findall(r"(\S+)==(\S+)", (ROOT / "build_scripts/constraints.txt").read_text()))
    listed = {library.distribution for library in libraries().values()}
    wanted = project["project"]["dependencies"] + project["dependency-groups"]["build"]
    for requirement in map(Requirement, wanted):
        assert pins[requirement.name] in requirement.specifier
        assert requirement.name in {*listed, "spdx"}  # which only the build reads


def test_the_game_imports_nothing_that_the_build_leaves_out():
    imported = set()
    for file in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported |= {f"{prefix}{each.name}." for each in node.names}
    assert "pygame.freetype." in imported  # even inside a function
    left_out = tuple(f"{module}." for module in contents.UNUSED_MODULES)
    assert not [name for name in imported if name.startswith(left_out)]


def test_the_windows_icon_holds_each_size():
    data = icons.ico()
    entries = struct.iter_unpack("<B7x2I", data[6 : 6 + 16 * data[4]])
    found = [(side or 256, side_of(data[at : at + length])) for side, length, at in entries]
    assert found == [(size, size) for size in icons.SIZES]


def test_the_mac_icon_goes_up_to_retina():
    data, at, sides = icons.icns(), 8, {}
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    while at < len(data):
        kind, length = struct.unpack_from(">4sI", data, at)
        sides[kind] = side_of(data[at + 8 : at + length])
        at += length
    assert (sides[b"ic07"], sides[b"ic10"]) == (128, 1024)


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_windows_installer_compiles_and_asks_for_no_administrator(app, tmp_path):
    icon, setup = tmp_path / "holecard.ico", tmp_path / "holecard-setup.exe"
    icon.write_bytes(icons.ico())
    windows.compile_installer(app, icon, setup)
    assert b'level="asInvoker"' in setup.read_bytes()
    assert __version__.encode("utf-16-le") in setup.read_bytes()


@pytest.mark.skipif(sys.platform != "linux", reason="a Debian package")
def test_the_deb_links_the_command_and_keeps_the_operators_settings(app, tmp_path):
    root = tmp_path / "root"
    linux.lay_out(root, app, "amd64", "2.31")
    assert (root / "usr/bin/holecard").read_text() == "holecard"
    assert (root / "usr/bin/holecard").stat().st_mode & 0o777 == 0o755
    assert "libc6 (>= 2.31)" in (root / "DEBIAN/control").read_text()
    assert "/etc/holecard/kiosk.toml\n" in (root / "DEBIAN/conffiles").read_text()
    assert (root / "usr/lib/systemd/system/holecard-kiosk.service").exists()
    assert (root / "usr/lib/sysusers.d/holecard-kiosk.conf").exists()


def test_the_check_finds_what_is_wrong_with_an_app(app, monkeypatch):
    assert check_app.problems_in(app) == []
    (app / "_internal/libstranger.so.1").touch()
    write_notices(app, "")
    monkeypatch.setattr(check_app, "MOST_BYTES", 10)
    size, text, stranger = check_app.problems_in(app)
    assert "may take 10" in size
    assert "no licence text for SDL" in text
    assert "libstranger.so.1" in stranger


def test_a_bundled_package_with_no_licence_entry_is_noticed():
    assert notices.unlisted_packages(["json", "numpy.fft", "pytest"]) == ["pytest"]


def test_missing_texts_come_from_another_build():
    here = [Notice("SDL", "", "", ""), Notice("Rich", "", "", "ours"), Notice("Ogg", "", "", "")]
    there = [Notice(name, "", "", "theirs") for name in ("SDL", "Rich", "FLAC")]
    assert [notice.text for notice in notices.filled_in(here, there)] == ["theirs", "ours", ""]


def test_a_failed_tool_stops_the_build_without_showing_its_arguments():
    with pytest.raises(SystemExit, match="status 3") as stopped:
        run(sys.executable, "-c", "exit(3)", "hunter2")
    assert "hunter2" not in str(stopped.value)


class TestNotarising:
    NAMES = "APPLE_SIGNING_IDENTITY", "APPLE_ID", "APPLE_TEAM_ID", "APPLE_PASSWORD"

    def tools_run(self, monkeypatch, given, status="Accepted"):
        calls = []

        def pretend(tool, first, *_):
            calls.append(first if tool == "xcrun" else tool)
            return f'{{"id": "42", "status": "{status}"}}'

        monkeypatch.setattr(macos, "run", pretend)
        for i, name in enumerate(self.NAMES):
            monkeypatch.setenv(name, "made up" if i < given else "")
        macos.sign_and_notarise(ROOT / "holecard.dmg")
        return calls

    @pytest.mark.parametrize(
        ("given", "tools"), [(0, []), (1, ["codesign"]), (4, ["codesign", "notarytool", "stapler"])]
    )
    def test_it_goes_as_far_as_the_credentials_allow(self, monkeypatch, given, tools):
        assert self.tools_run(monkeypatch, given) == tools

    def test_a_rejection_stops_the_build(self, monkeypatch):
        with pytest.raises(SystemExit, match="notarytool log 42"):
            self.tools_run(monkeypatch, 4, "Invalid")


def test_the_app_is_checked_with_only_what_windows_needs_to_start_it(monkeypatch):
    monkeypatch.setenv("SYSTEMROOT", r"C:\Windows")
    assert check_app.bare_environment() == {
        "SYSTEMROOT": r"C:\Windows",
        "PATH": r"C:\Windows\System32",
    }
    monkeypatch.delenv("SYSTEMROOT")
    assert check_app.bare_environment() == {}


def test_every_file_of_the_project_can_be_checked_out_on_windows():
    folders = ("assets", "benchmarks", "build_scripts", "docs", "game", "installer", "tests")
    names = {path.name for folder in folders for path in (ROOT / folder).rglob("*")}
    forbidden = re.compile(
        r'.*([<>:"\\|?*].*|[. ])|(con|prn|aux|nul|com\d|lpt\d)(\..*)?', re.IGNORECASE
    )
    assert list(filter(forbidden.fullmatch, names)) == []


def test_a_licence_that_is_only_named_gets_its_standard_wording():
    found = {each.name: notices.with_standard_texts(each).text for each in gather([])}
    assert "Permission is hereby granted" in found["HACL*"]
    assert "\n\nZlib\n\n" in found["resvg-py and resvg"]
    unfound = Notice("SDL", "Zlib", "", "")
    assert notices.with_standard_texts(unfound) == unfound


def test_a_crate_whose_licence_has_no_wording_stops_the_build():
    text = f"{CRATES}\n\nsome-crate 1.0, by Somebody: MIT AND Unheard-of-1.0"
    with pytest.raises(SystemExit, match=r"names Unheard-of-1\.0,"):
        notices.with_standard_texts(Notice("resvg-py and resvg", "", "", text))


def test_only_crates_that_are_linked_in_are_listed():
    (text,) = (each.text for each in gather([]) if each.name == "resvg-py and resvg")
    crates = {line.split()[0] for line in text.partition(CRATES)[2].strip().splitlines()}
    assert {"resvg", "tiny-skia", "pyo3", "bytemuck", "unicode-bidi"} <= crates
    assert not {"pyo3-macros", "syn", "unicode-ident", "autocfg"} & crates


def test_a_declared_licence_is_gathered_whatever_its_files_name():
    found = {each.name: each.text for each in gather([])}
    assert "Ryan Juckett" in found["NumPy, OpenBLAS and LAPACK"]  # dragon4_LICENSE.txt
    assert "This project uses code from other projects" in found["Prism (speech)"]  # NOTICE
