"""Who leads: small beside the felt, and in full at the end."""

from game.engine.money import money
from game.session.tournament.contest import Contest
from game.session.tournament.terms import Entrant
from game.ui.art.portraits import Mood, portrait
from game.ui.screens.tournament import words
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Line, Note
from game.ui.toolkit.layout import Column, Drawn, Grid, Node, Row, Sized


def face(entrant: Entrant, size: float, mood: Mood = "calm") -> Node:
    def draw(c: Canvas, box: Box) -> None:
        if c.has_time_for_picture():
            c.image(portrait(words.name_of(entrant), mood, c.px(size)), box.cx, box.cy)

    return Drawn(draw, size, size)


def live(contest: Contest) -> Node:
    terms, cut = contest.terms, contest.next_cut
    round_ = min(contest.played + 1, terms.rounds)
    heading = "The last round" if contest.last_round else f"Round {round_} of {terms.rounds}"
    due = cut == round_ and not contest.over
    warning = "" if cut is None else "Lowest goes out" if due else f"Next out: round {cut}"
    ranked = [(place, chair) for place, chair in words.by_place(contest) if chair in contest.order]

    def row(place: int, chair: int) -> Node:
        entrant = terms.entrants[chair]
        at_risk = due and place == ranked[-1][0] > 1
        colour = theme.BAD if at_risk else theme.GOLD_BRIGHT if entrant.person else theme.CREAM
        chips = money(contest.stacks[chair].chips)
        name = Line(
            f"{place}  {words.name_of(entrant)}",
            19,
            colour,
            "bold" if entrant.person else "regular",
        )
        return Row(name.grown(), Line(chips, 19, colour, "bold", "right"), gap=8)

    top = Row(
        Line("Final standings" if contest.over else heading, 20, face="bold").grown(),
        None
        if contest.over
        else Line(warning, 17, theme.BAD if due else theme.MUTED, align="right"),
        gap=8,
    )
    return Column(top, Column(*(row(*each) for each in ranked), gap=0), gap=4)


def final(c: Canvas, contest: Contest) -> Node:
    def row(place: int, chair: int) -> Node:
        entrant, stack = contest.terms.entrants[chair], contest.stacks[chair]
        colour = theme.GOLD_BRIGHT if entrant.person else theme.CREAM
        fate = "" if stack.out_after is None else f"Out after round {stack.out_after}"
        detail = "Gave up" if stack.out_after == -1 else fate or words.about(entrant)
        mood: Mood = "happy" if place == 1 else "sad" if fate else "calm"
        name = Line(words.name_of(entrant), 26, colour, "bold")
        return Row(
            Sized(Line(words.ordinal(place), 26, theme.MUTED, "bold"), 52 * c.text_scale),
            face(entrant, 68, mood),
            Column(name, Note(detail) if detail else None, gap=0).grown(),
            Line(money(stack.chips), 28, colour, "bold", "right"),
        )

    return Grid([row(*each) for each in words.by_place(contest)], columns=1, gap=12)
