"""The high scores."""

from collections.abc import Sequence
from functools import partial

from game.engine.money import money
from game.session.kiosk.board import Board
from game.storage.kiosk.scores import INITIALS, PLACES, Score
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Caption, Heading, Line, Text
from game.ui.toolkit.layout import Column, Drawn, Node, Padded, Panel, Row, Sized, Space

_MEDALS = (theme.GOLD_BRIGHT, (206, 212, 220), (208, 144, 94))
_DISC = 34
_SHARES = 3, 3, 4, 4


def percentage(share: float | None) -> str:
    """Rounded down, so that only faultless play reads 100%."""
    return "–" if share is None else f"{int(share * 100 + 1e-9)}%"


def initials_of(board: Board, score: Score) -> str:
    return board.initials(score) or "·" * INITIALS


def figure_of(score: Score) -> str:
    return money(score.gain, signed=True) if score.points is None else f"{score.points:,}"


def score_board(c: Canvas, board: Board, *, today: bool, own: Score | None = None) -> Node:
    """`own` is picked out. Large text leaves room for only the first few."""
    upright = c.portrait
    most = PLACES if own or c.text_scale == 1 else 5 if upright else 8
    scores = (board.today() if today else board.all_time())[:most]
    contest = bool(board.config.rounds)
    alike = all((score.points is not None) == contest for score in scores)
    figure = ("Points" if contest else "Won") if alike else "Score"
    headings = "Player", "Rounds", "Accuracy", figure
    top = [
        Caption(text, theme.MUTED, "right" if at else "left") for at, text in enumerate(headings)
    ]
    rows = [_score(board, place, score, score is own) for place, score in enumerate(scores)]
    free = "Play a visit to take this place" if contest else "Cash out ahead to take this place"
    rows += [_vacancy(at, free if at == len(scores) else "") for at in range(len(scores), most)]
    return Panel(
        Heading("Today's best" if today else "All-time best", 38, theme.GOLD_BRIGHT, "centre"),
        Space(6),
        _columns(Space(_DISC), top),
        Column(*(row.grown() for row in rows), gap=2).grown(not upright),
        gap=2,
        padding=20,
        border=(*theme.GOLD, 170),
    )


def _columns(first: Node, cells: Sequence[Node]) -> Padded:
    shared = (cell.grown(share) for cell, share in zip(cells, _SHARES, strict=True))
    return Padded(Row(first, *shared, gap=10), 10, 4)


def _score(board: Board, place: int, score: Score, own: bool) -> Node:
    cells = (
        Line(initials_of(board, score), 26, face="black"),
        Line(f"{score.rounds:,}", 22, theme.MUTED, align="right"),
        Line(percentage(score.accuracy), 22, theme.MUTED, align="right"),
        Line(figure_of(score), 26, theme.GOLD_BRIGHT, "bold", "right"),
    )
    row = _columns(_disc(place, _MEDALS[place] if place < len(_MEDALS) else None), cells)
    return (
        Panel(row.grown(), padding=0, fill=theme.RAISED, border=theme.GOLD_BRIGHT) if own else row
    )


def _vacancy(place: int, text: str) -> Node:
    return Padded(Row(_disc(place, None), Text(text, 22, theme.MUTED).grown(), gap=10), 10, 4)


def _disc(place: int, medal: theme.Rgb | None) -> Node:
    return Sized(Drawn(partial(_draw_disc, place + 1, medal), says=f"{place + 1}."), _DISC, _DISC)


def _draw_disc(place: int, medal: theme.Rgb | None, c: Canvas, box: Box) -> None:
    if medal:
        c.panel(box, medal, _DISC / 2)
    with c.lettering():
        ink = theme.INK if medal else theme.MUTED
        c.text(str(place), box.cx, box.cy, 20, ink, "black", "centre")
