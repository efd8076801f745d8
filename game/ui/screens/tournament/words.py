"""What a tournament's screens call things."""

from collections.abc import Sequence

from game.coach.styles import Style
from game.engine.money import money
from game.session.tournament.contest import Contest
from game.session.tournament.terms import YOU, Entrant
from game.ui.parts.felt.spoken import listed

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")
STYLES = {
    Style.FLAT: "steady",
    Style.PRESS: "rides a streak",
    Style.CHASE: "chases losses",
    Style.CAUTIOUS: "cautious",
    Style.BOLD: "bold",
    Style.HUNCH: "bets on a whim",
}


def name_of(entrant: Entrant) -> str:
    return entrant.name if entrant.person and entrant != YOU else entrant.name.title()


def about(entrant: Entrant) -> str:
    return f"{entrant.strength.title()}, {STYLES[entrant.style]}" if entrant.strength else ""


def ordinal(place: int) -> str:
    return _PLACES[place - 1]


def chance(share: float) -> str:
    """Only a certainty reads 100%, and only no hope 0%."""
    whole = round(share * 100)
    return f"{whole if min(share, 1 - share) < 1e-9 else min(max(whole, 1), 99)}%"


def outlook(contest: Contest, chair: int) -> str:
    """For whoever is to bet: the gap to the stack that matters most, and why."""
    others = [(contest.stacks[other].chips, other) for other in contest.order if other != chair]
    cut = contest.next_cut == contest.played + 1
    theirs, rival = min(others) if cut else max(others)
    lead, name = contest.stacks[chair].chips - theirs, name_of(contest.terms.entrants[rival])
    gap = f"{money(abs(lead))} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
    if len(others) > 1 and not lead and min(others)[0] == max(others)[0]:
        name = "everybody"
    why = " The lowest goes out." * cut + " This bet is secret." * contest.last_round
    return f"You are {gap} {name}.{why}"


def news(contest: Contest, out: Sequence[int]) -> tuple[str, str] | None:
    """A headline and a line, after a round in which these seats went `out`."""
    if contest.over:
        return None  # the result tells it
    coming, text = "", f"{len(contest.order)} are still in."
    if contest.last_round:
        coming, text = "The last round", "Bets are now secret."
    elif contest.next_cut == contest.played + 1:
        coming, text = "An elimination round", "The lowest stack goes out after this round."
    if names := [name_of(contest.terms.entrants[chair]) for chair in out]:
        return f"{listed(names)} {'is' if len(out) == 1 and names != ['You'] else 'are'} out", text
    return (coming, text) if coming else None


def by_place(contest: Contest) -> list[tuple[int, int]]:
    """Each place with its chair, best first."""
    return sorted((place, chair) for chair, place in enumerate(contest.places()))
