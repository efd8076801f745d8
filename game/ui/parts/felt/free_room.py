"""Where a banner or a question can lie without covering a card or a tag."""

from collections.abc import Sequence

from game.ui.parts.felt.director import Director
from game.ui.parts.felt.layout import TableLayout
from game.ui.parts.felt.tags import side_tags
from game.ui.toolkit.geometry import Box

_WIDEST_TAG = 220


def taken_room(d: Director) -> list[Box]:
    """Where the seats' cards and tags are."""
    boxes = []
    for index in range(len(d.view.seats)):
        for plan in d.plans[index]:
            boxes += [plan.bounds, plan.label.inset(max(0, plan.label.w - _WIDEST_TAG) / 2, 0)]
        boxes += [tag.room for tag in side_tags(d, index)]
    return boxes


def on_the_cloth(layout: TableLayout, taken: Sequence[Box], wanted: Box) -> Box | None:
    """Where it is wanted or else just under the dealer's cards, if either is clear."""
    highest = layout.dealer_bottom + 2
    under_dealer = wanted._replace(x=layout.screen.cx - wanted.w / 2, y=highest)
    places = wanted._replace(y=max(wanted.y, highest)), under_dealer
    return next((box for box in places if not any(map(box.overlaps, taken))), None)


def clear_of_cards(layout: TableLayout, taken: Sequence[Box], wanted: Box) -> Box:
    """On the cloth, or over the rack if the cards leave no room there."""
    y = layout.dealer_y - layout.card / 2 - wanted.h / 2 - 2
    return on_the_cloth(layout, taken, wanted) or Box.around(layout.screen.cx, y, *wanted[2:])
