"""What the player may know of an item looked at closely, and of what is ready to hand."""

from arion.content.vocabulary import Slot
from arion.game.commands import Option, Page
from arion.game.view_part import ViewPart


class Change(ViewPart, frozen=True, kw_only=True):
    """One of the hero's figures, before and after putting something on."""

    name: str
    before: str
    after: str
    better: bool | None  # None if that is a matter of taste


class Comparison(ViewPart, frozen=True, kw_only=True):
    """What holding or wearing an item would do, going only by what the character knows."""

    slot: Slot
    replaces: tuple[str, ...]  # letters
    changes: tuple[Change, ...]
    gains: tuple[str, ...] = ()  # "resists fire"
    losses: tuple[str, ...] = ()
    hindrance: str = ""  # a sentence, if it cannot be put on


class CloseLook(ViewPart, frozen=True, kw_only=True):
    page: Page  # as examining it gives, less the comparison
    comparison: Comparison | None  # of gear that is not in use
    usual_damage: str = ""  # of a weapon that has not been identified


class Handy(ViewPart, frozen=True, kw_only=True):
    """The obvious choice for each everyday need, of those that are known for what they are."""

    healing: Option | None
    food: Option | None
    drink: Option | None
    spell: Option | None  # the hero's last
    picking: Option | None  # the likeliest way with the lock of a chest in reach
