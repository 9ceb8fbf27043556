"""What every rule is handed: the state, the content, and somewhere to report events."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from arion.content.catalogue import Content
from arion.content.items import Ego, ItemKind
from arion.content.monsters import MonsterKind
from arion.content.moves import Trigger
from arion.content.places import Area, Place
from arion.content.vocabulary import ALARMING, Cue, Element, Sex
from arion.core.geometry import Cell
from arion.core.words import capitalised
from arion.rules.places.areas import area_of
from arion.world.actors import Actor, Group, Hero, Monster
from arion.world.blueprint import Adventure
from arion.world.events import Event
from arion.world.items import Item
from arion.world.level import Level
from arion.world.state import GameState

PRONOUNS: dict[Sex, dict[str, str]] = {
    "male": {"they": "he", "them": "him", "their": "his"},
    "female": {"they": "she", "them": "her", "their": "her"},
    "other": {"they": "they", "them": "them", "their": "their"},
}


class Refusal(Exception):
    """The command cannot be done. Raised before anything has changed, and costs no turn."""

    def __init__(self, kind: str, /, **words: Any) -> None:
        super().__init__(kind)
        self.kind, self.words = kind, words


class Foe(NamedTuple):
    """One monster, with the group that gives it a place."""

    group: Group
    monster: Monster


def leader_of(group: Group) -> Foe:
    return Foe(group, group.members[0])


Fighter = Hero | Foe


def actor(fighter: Fighter) -> Actor:
    return fighter.monster if isinstance(fighter, Foe) else fighter


class Triggered(NamedTuple):
    """Something has happened that a talent may answer."""

    trigger: Trigger
    hero: Hero | None  # None for any of the party
    foe: Foe | None = None


class Journey(NamedTuple):
    """A way off the level. Rules ask for it; the game, which can make levels, carries it out."""

    to: Place
    climb: int = 0  # 1 if it is down a ladder, and -1 if up
    start: str = ""  # the label of a start there
    ends_adventure: bool = False
    scene: str = ""
    by_ladder: bool = False  # so that foes can follow
    at: Cell | None = None  # in place of a start


@dataclass
class Happenings:
    """What has come about in one command that bears on how it ends."""

    alarm: bool = False  # a hurt, an affliction or a new foe, whatever was said of it
    ran: bool = False
    parrying: bool = False  # the party spends the turn on it
    guard_is_read: bool = False  # it did so on the last turn too, and so earns no riposte
    flung: bool = False  # it has been moved, and has yet to find out what it has landed on
    arrived: bool = False  # on another level
    raised: bool = False
    goal_slain: MonsterKind | None = None
    chest_left: bool = False
    appraisal_waits: bool = False
    page_found: str | None = None
    scene: str = ""  # of an exit that was taken, or a long message
    noises: list[tuple[Cell, int]] = field(default_factory=list)  # that ears have yet to hear
    signals: dict[int, int] = field(default_factory=dict)  # how many each source has sent this turn


@dataclass
class Context:
    """Lives for one command."""

    state: GameState
    content: Content
    adventures: Callable[[], Sequence[Adventure]] = tuple  # read only when the hall is asked
    events: list[Event] = field(default_factory=list)
    happened: Happenings = field(default_factory=Happenings)
    journey: Journey | None = None
    fallen: list[Foe] = field(default_factory=list)  # whose last acts are still to come
    flung: list[Group] = field(default_factory=list)  # who have yet to land
    triggered: list[Triggered] = field(default_factory=list)
    riposted: list[Hero] = field(default_factory=list)
    busy: list[Hero] = field(default_factory=list)  # companions whom the command itself used
    spared: list[Hero] = field(default_factory=list)  # whom no blow can kill in this command
    last_harm: str = "misfortune"  # what to write on a tombstone

    def __post_init__(self) -> None:
        self.party, self.hero, self.rng = (
            self.state.party,
            self.state.party.members[0],
            self.state.rng,
        )

    @property
    def level(self) -> Level:
        return self.state.levels[self.party.level]

    @property
    def area(self) -> Area:
        return area_of(self.state, self.content, self.level.area)

    @property
    def ahead(self) -> Cell:
        return self.party.at.step(self.party.facing)

    def kind(self, item: Item) -> ItemKind:
        return self.content.items[item.kind]

    def ego(self, item: Item) -> Ego | None:
        return self.content.egos[item.ego] if item.ego else None

    def species(self, monsters: Group | Monster) -> MonsterKind:
        return self.content.monsters[monsters.kind]

    def tell(
        self,
        kind: str,
        /,
        *,
        at: Cell | None = None,
        by: Fighter | None = None,
        to: Fighter | None = None,
        amount: int = 0,
        element: Element | None = None,
        cue: Cue | None = None,
        **words: str | int,
    ) -> None:
        """Reports an event. Pass a monster as `by` or `to` only if the party can see it."""
        message = self.content.messages[kind]
        hero = next((one for one in (to, by) if isinstance(one, Hero)), self.hero)
        args = {"name": hero.name, **words}
        blanks = self.blanks(hero, amount) | args
        wording = message.text if amount else message.if_none or message.text
        event = Event(
            kind=kind,
            text=capitalised(wording.format_map(blanks)),
            tone=message.tone,
            cue=cue or message.cue,
            at=to.group.at if isinstance(to, Foe) else at,
            by=by.group.id if isinstance(by, Foe) else None,
            foe=to.group.id if isinstance(to, Foe) else None,
            hero=self.party.members.index(to) if to in self.party.members else None,
            doer=self.party.members.index(by) if by in self.party.members else None,
            amount=amount,
            element=element,
            args=args,
        )
        self.events.append(event)

    def blanks(self, hero: Hero, amount: int = 0) -> dict[str, str | int]:
        """The words that any message may use."""
        return {"amount": amount, "name": hero.name, **PRONOUNS[hero.sex]}

    @property
    def is_alarmed(self) -> bool:
        return self.happened.alarm or any(event.tone in ALARMING for event in self.events)

    def refuse(self, refusal: Refusal) -> None:
        self.tell(refusal.kind, **refusal.words)

    def tell_once(self, kind: str, /, *, at: Cell | None = None) -> None:
        """For what may happen many times in one command, and is news only at the first."""
        if all(event.kind != kind for event in self.events):
            self.tell(kind, at=at)


def place_of(ctx: Context, fighter: Fighter) -> Cell:
    return fighter.group.at if isinstance(fighter, Foe) else ctx.party.at
