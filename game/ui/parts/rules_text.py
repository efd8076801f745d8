"""A table in a few words, made from the rules in force so that the two can't disagree."""

from game.engine import play
from game.engine.house_rule import HouseRule, Setting
from game.engine.rules import Bonus, CardBonus, Outcome, Rules
from game.engine.tables import changed_rules
from game.engine.wording import odds_name, outcome_name

type Entry = tuple[str, str]

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_LACKING = {"hole_card": "No hole card", "double_after_split": "No double after a split"}
_PHRASES = {
    "split_deal": "Split cards dealt {name}",
    "double_on": "Double on {name}",
    "blackjack_pays": "Blackjack pays {name}",
    "max_hands": "Split to {name} hands",
}


def counted(number: int, noun: str) -> str:
    return f"{_NUMBERS[number]} {noun}{'s' * (number != 1)}"


def edge_words(player_ev: float) -> str:
    return f"{'player' if player_ev > 0 else 'house'} edge {abs(player_ev):.2%}"


def dealer_rule(rules: Rules) -> str:
    words = rules.words
    hit, stand = words.hit.lower(), words.stand.lower()
    seventeen = "on soft 17" if rules.hit_soft_17 else f"{stand}s on every 17"
    full = f", stopping at {counted(rules.max_cards or 0, 'card')}" if rules.tricks else ""
    return f"The {words.dealer.lower()} {hit}s on 16 or less, and {seventeen}{full}."


def introduction(rules: Rules) -> str:
    sides = " The small circles take side bets on your first two cards." if rules.side_bets else ""
    return rules.introduction + sides


def rules_summary(rules: Rules) -> str:
    """One line: the decks, the dealer's rule, and whatever else is not as usual."""
    words, changed = rules.words, changed_rules(rules)
    soft_17 = f"{words.hit}s" if rules.hit_soft_17 else f"{words.stand}s on"
    told = [counted(rules.decks, "deck").capitalize(), f"{words.dealer} {soft_17.lower()} soft 17"]
    for rule in rules.adjustable:
        if rule.key == "others" and rules.others:
            told.append(counted(rules.others, "rival").capitalize())
        elif rule.key in changed.keys() - {"decks", "hit_soft_17"}:
            setting = changed[rule.key]
            told.append(_in_brief(rule, setting))
    return " · ".join(told)


def _in_brief(rule: HouseRule, setting: Setting) -> str:
    name = rule.name(setting).lower()
    if isinstance(setting, bool):
        lacking = _LACKING.get(rule.key, f"{rule.label}: {name}")
        return rule.label if setting else lacking
    if rule.key == "penetration" and isinstance(setting, int):
        return f"Dealt to {setting}%"
    return _PHRASES.get(rule.key, "{label}: {name}").format(label=rule.label, name=name)


def bonus_name(rules: Rules, bonus: Bonus | CardBonus) -> str:
    if isinstance(bonus, CardBonus):
        return outcome_name(rules, bonus.outcome)
    if not bonus.needs_21:
        return f"Any {counted(bonus.cards, 'card')}"
    if bonus.cards <= 2:
        return "Any other 21"
    longest = not any(other.needs_21 and other.cards > bonus.cards for other in rules.bonuses)
    return f"21 on {counted(bonus.cards, 'card')}{' or more' * longest}"


def payouts(rules: Rules) -> list[Entry]:
    names: dict[Outcome, str] = {Outcome.NATURAL: rules.words.natural}
    if rules.tricks:
        names[Outcome.TRICK] = outcome_name(rules, Outcome.TRICK)
    bonuses: list[Bonus | CardBonus] = [*rules.card_bonuses, *rules.bonuses]
    names |= {bonus.outcome: bonus_name(rules, bonus) for bonus in bonuses}
    names[Outcome.WIN] = "Any other win"
    rows = [(name, odds_name(rules.pays[outcome])) for outcome, name in names.items()]
    if rules.insurance:
        rows.append(("Insurance", odds_name((play.INSURANCE_PAYS, 1))))
    if rules.push_on:
        rows.append((f"{rules.words.dealer} makes {rules.push_on}", "pushes"))
    return [*rows, ("A tie", "loses" if rules.wins_ties else "pushes")]
