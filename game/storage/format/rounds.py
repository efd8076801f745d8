"""A finished round as a row of the `rounds` table."""

import sqlite3
import zlib
from datetime import UTC, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.engine.cards import PACK, Card
from game.engine.money import Cents
from game.engine.round import Result
from game.engine.rules import Move
from game.engine.script import Script
from game.storage.errors import Unreadable
from game.storage.format.documents import checked, decode, with_checksum
from game.storage.format.events import SavedEvent, read_event, save_event
from game.storage.format.parts import SavedBet, SavedBetGrade, SavedDecision, cards_from
from game.storage.format.rules_text import rules_from, rules_text
from game.storage.stored_round import StoredRound


class SavedResult(Struct, array_like=True):
    net: tuple[Cents, ...]
    dealer: tuple[Card, ...]
    hands: tuple[tuple[tuple[Card, ...], ...], ...]
    next_banker: int | None
    natural: bool


class SavedRound(Struct, array_like=True):
    rules: str
    time: Annotated[int, Meta(ge=0, le=2**34)]
    minimum: Cents
    bankroll: Cents
    bets: list[SavedBet]
    cards: str
    moves: tuple[Move, ...]
    bank: Cents | None
    extra_packs: int
    result: SavedResult
    events: list[SavedEvent]
    decisions: list[SavedDecision]
    table_id: str = ""  # none for the game's own
    mode: str = ""
    bet_grade: SavedBetGrade | None = None
    shoe: bytes = b""  # how many there were of each card of `PACK`
    shoe_effect: tuple[float, float] | None = None


# A round is too short to compress alone, so deflate starts from what most rounds say.
# These bytes are part of the stored format.
_COMMON = (
    b"superfun decks=1 hit_soft_17=true max_hands=4 double_any_cards=true surrender_any_time=true"
    b"casino-pontoon decks=8 hit_soft_17=true max_hands=3 max_buys=1"
    b"pontoon decks=8 hit_soft_17=false max_hands=3 max_buys=3 players=4 banker_chooses=false"
    b"double-exposure free-bet spanish21 decks=6 hit_soft_17=false max_hands=4 penetration=75 "
    b"blackjack decks=6 hit_soft_17=true max_hands=4 penetration=one-deck-left others=0 "
    b"split_deal=together hole_card=true double_on=any double_after_split=true resplit_aces=false "
    b"hit_split_aces=false late_surrender=false early_surrender=false blackjack_pays=3:2 charlie=0 "
    b"pairs_pay=30/10/5\xa4tour\xa5daily\xaatournament\xa5chart\xa7perfect"
    b"\xa9insurance\xa6insure\xa7decline\xa4turn\xa5trick\xa5split\xadperfect_pairs\xa421+3"
    b"\xa3hit\xcb\xa5stand\xcb\xa6double\xcb\xa9surrender\xcb\x94\x06\x00\x00\xa5stand"
    b"\xa4main\xa7natural\xa4main\xa4push\xa4main\xa4bust\xa4main\xa3win\x92\x08\xc0"
    b"\x9a\x07\x00\x00\xa4main\xa4lose\xcd\x01\xf4\xd1\xfe\x0c\x00\xc0\x00\x94\x04\xff\x00\x92\xa2"
    b"\x97\x02\x00\x00\xa4main\xcd\x01\xf4\xd1\xfe\x0c\x00\x94\x03\x00\x00\xa2\x94\x03\xff\x00\xc0"
)
_RAW_DEFLATE = -12  # a 4 KiB window and no header
_MAX_BYTES = 1 << 18


def deflated(id_: int, saved: object) -> bytes:
    deflate = zlib.compressobj(wbits=_RAW_DEFLATE, memLevel=4, zdict=_COMMON)
    return with_checksum(id_, deflate.compress(msgspec.msgpack.encode(saved)) + deflate.flush())


def inflated(id_: int, body: object, common: bytes = _COMMON) -> bytes:
    try:
        return zlib.decompressobj(_RAW_DEFLATE, common).decompress(checked(id_, body), _MAX_BYTES)
    except zlib.error as error:
        raise Unreadable from error


def columns(stored: StoredRound) -> tuple[str, bool, bool, str]:
    """What the history filters by."""
    return stored.rules.game, bool(stored.mistakes), stored.big_win, stored.mode


def round_body(stored: StoredRound) -> bytes:
    script, result, shoe = stored.script, stored.result, stored.shoe
    saved = SavedRound(
        rules_text(script.rules),
        max(0, int(stored.time.timestamp())),
        stored.minimum,
        stored.bankroll,
        [*map(SavedBet.of, script.bets)],
        "".join(script.cards),
        script.moves,
        script.bank,
        script.extra_packs,
        SavedResult(result.net, result.dealer, result.hands, result.next_banker, result.natural),
        [*map(save_event, stored.events)],
        [*map(SavedDecision.of, stored.decisions)],
        "" if stored.table_id == script.rules.game else stored.table_id,
        stored.mode,
        SavedBetGrade.of(stored.bet_grade) if stored.bet_grade else None,
        bytes(shoe.get(card, 0) for card in PACK) if shoe is not None else b"",
        stored.shoe_effect,
    )
    return deflated(stored.id, saved)


def put_round(db: sqlite3.Connection, stored: StoredRound) -> None:
    db.execute(
        "REPLACE INTO rounds (id, game, mistake, big_win, mode, body) VALUES (?, ?, ?, ?, ?, ?)",
        (stored.id, *columns(stored), round_body(stored)),
    )


def read_round(id_: int, body: object) -> StoredRound:
    saved = decode(inflated(id_, body), SavedRound)
    rules, result = rules_from(saved.rules), saved.result
    bets = tuple(map(SavedBet.bet, saved.bets))
    shoe = {card: left for card, left in zip(PACK, saved.shoe, strict=False) if left}
    return StoredRound(
        id_,
        datetime.fromtimestamp(saved.time, UTC),
        saved.minimum,
        saved.bankroll,
        Script(rules, bets, cards_from(saved.cards), saved.moves, saved.bank, saved.extra_packs),
        Result(result.net, result.dealer, result.hands, result.next_banker, result.natural),
        tuple(map(read_event, saved.events)),
        tuple(map(SavedDecision.decision, saved.decisions)),
        saved.table_id or rules.game,
        saved.mode,
        saved.bet_grade.grade() if saved.bet_grade else None,
        shoe if saved.shoe else None,
        saved.shoe_effect,
    )
