"""How the pack is grouped, and which new gear is worth offering to put on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arion.content.vocabulary import Category, Slot
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.game.item_views import Comparison
from arion.game.views import ItemView
from arion.world.events import Event

GROUPS: dict[str, tuple[Category, ...]] = {
    "Weapons": ("weapon", "launcher", "ammunition"),
    "Armour and jewels": ("armour", "shield", "ring", "amulet"),
    "Potions": ("potion",),
    "Scrolls, wands and staffs": ("scroll", "wand", "staff"),
    "Food and drink": ("food", "drink", "mushroom"),
    "Lights and tools": ("light", "oil", "tool", "spike", "key"),
    "Treasure": ("valuable", "gold", "page"),
}
BOUGHT, PICKED_UP = "bought", "picked_up"  # kinds of events


def verb_to_put_on(slot: Slot) -> Verb:
    return Verb.HOLD if slot.is_held else Verb.WEAR


class GearOffer(NamedTuple):
    item: ItemView
    comparison: Comparison

    @property
    def word(self) -> str:
        return self.command.verb.value

    @property
    def command(self) -> Command:
        return Command(verb_to_put_on(self.comparison.slot), self.item.letter)


def grouped(items: Iterable[ItemView]) -> dict[str, list[ItemView]]:
    """What is in the pack. Like lies by like, and otherwise in the order that it came."""
    packed = [item for item in items if not item.equipped]
    groups = {
        title: [item for category in categories for item in packed if item.category == category]
        for title, categories in GROUPS.items()
    }
    return {title: group for title, group in groups.items() if group}


def letters_gained(events: Sequence[Event], *kinds: str) -> list[str]:
    return [str(event.args["letter"]) for event in events if event.kind in kinds]


def offer_among(game: Game, letters: Sequence[str]) -> GearOffer | None:
    """The first that is gear in the pack, can be put on, and may change something."""
    packed = {item.letter: item for item in game.items() if item.fits and not item.equipped}
    for item in (packed[letter] for letter in letters if letter in packed):
        comparison = game.inspect(item.letter).comparison
        if comparison is None or comparison.hindrance or item.cursed:
            continue
        if comparison.changes or comparison.gains or not (item.identified and comparison.replaces):
            return GearOffer(item, comparison)
    return None
