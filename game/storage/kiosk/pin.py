"""The operator's PIN, as a salted scrypt hash, and the count of wrong tries at it."""

import hashlib
import hmac
import re
import secrets
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.errors import Refused
from game.storage import json_files
from game.storage.errors import Damaged, StorageError, trying_to
from game.storage.format.documents import Count
from game.storage.paths import kiosk_folder

FORMAT = 1
SHORTEST, LONGEST = 4, 12


class Pin(Struct, frozen=True):
    salt: Annotated[bytes, Meta(min_length=16, max_length=16)]
    scrypt: Annotated[bytes, Meta(min_length=32, max_length=32)]
    wrong_tries: Count = 0  # since the last right one

    def matches(self, digits: str) -> bool:
        return hmac.compare_digest(_hash(digits, self.salt), self.scrypt)


def _hash(digits: str, salt: bytes) -> bytes:
    """These costs are part of the file's format."""
    return hashlib.scrypt(digits.encode(), salt=salt, n=2**14, r=8, p=1, dklen=32)


def pin_path() -> Path:
    return kiosk_folder() / "pin.json"


def check_digits(digits: str) -> None:
    if not re.fullmatch(f"[0-9]{{{SHORTEST},{LONGEST}}}", digits):
        raise Refused(f"a PIN is {SHORTEST} to {LONGEST} digits, with nothing else")


def set_pin(digits: str) -> Pin:
    """Replaces any PIN, and so ends any lockout."""
    check_digits(digits)
    salt = secrets.token_bytes(16)
    pin = Pin(salt, _hash(digits, salt))
    save_pin(pin)
    return pin


def save_pin(pin: Pin) -> None:
    with trying_to(f"save the PIN in {pin_path()}"):
        json_files.write(pin_path(), pin, FORMAT)


def load_pin() -> Pin | None:
    """None only if no PIN was ever set: damage must not invite a visitor to choose a new one."""
    try:
        with trying_to(f"read {pin_path()}"):
            return json_files.read(pin_path(), Pin, FORMAT)
    except Damaged as damage:
        raise StorageError(
            f"{pin_path()} is damaged ({damage}): set the PIN again with holecard kiosk-pin"
        ) from None
