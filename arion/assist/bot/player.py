"""The bot's seat at the game: what it sees, and its one way to act."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Literal

from msgspec.structs import replace

from arion.assist.bot.estimates import Figures
from arion.assist.bot.ledger import BLOWS, Ledger
from arion.assist.bot.notes import GearChoice, Notes, Trip
from arion.assist.bot.usables import Role, Usable, all_usables
from arion.assist.ground import Ground
from arion.content import effects
from arion.content.catalogue import Content
from arion.content.monsters import MonsterKind
from arion.content.shops import ShopKind
from arion.content.vocabulary import Slot
from arion.core.geometry import Cell
from arion.formulas.combat import hardiness
from arion.game.commands import Command, Outcome, Verb
from arion.game.game import Game
from arion.game.views import ItemView, MemberView, View

Style = Literal["careful", "deaf", "brute"]

NO_QUEST = 999  # a depth to make for in a dungeon that has no goal

# Looking in the pack takes longer than a turn does, so it is done only after other events.
_LEAVE_THE_PACK_ALONE = frozenset(
    """stepped waded door_opened noise_heard sighted encounter hit critical_hit missed all_missed
    hurt critically_hurt touched parried fumbled slain destroyed foe_casts blasted foe_blasted cast
    spell_failed healed monster_wakes foe_flees found_nothing gold_found items_here poison_burns
    badly_hurt foe_opened_door condition_ends boon resisted digging pushed_past tiring
    foe_afflicted afflicted alarm_raised foe_healed unaffected sneaking_begun sneaking_ended
    light_hooded light_unhooded foe_suspicious foe_sees_you foe_gives_up upon_unaware surprise_hit
    winds_up wind_up_heard foe_moves move_dodged move_parried interrupted on_guard riposted
    talent_used talent_triggered foe_shoved foe_slammed foe_rests foe_parried
    silent_kill slipped_past pebble_tossed heard_past_ladder quiet_past_ladder""".split()  # noqa: SIM905
)
_REFITS = frozenset(
    """held worn let_go taken_off hands_emptied light_out armour_ruined corroded enchanted cursed
    disenchanted curse_lifted identified stat_raised stat_drained stats_restored level_gained
    joined parted companion_fell companion_raised follower_lost arrived""".split()  # noqa: SIM905
)
_SOUNDS = frozenset(
    {"noise_heard", "heard_past_ladder", "brawl_heard", "hunters_sent", "wind_up_heard"}
)
STEPS = frozenset({"stepped", "waded", "pushed_past"})
_WOUNDS = frozenset({"hurt", "critically_hurt", "blasted"})


class Player:
    def __init__(
        self, game: Game, *, companions: int = 0, style: Style = "careful", path: int = 0
    ) -> None:
        self.style, self.path = style, path  # which of its class's paths of talents it takes first
        self.marksmen: set[int] = set()  # groups that it has known to wind up
        self.dodged_to: Cell | None = None
        self.wary_until = self.wound_up_on = 0  # turns
        self.steps_unheard = 0  # taken since it last stood still
        self.game, self.companions = game, companions  # how many it means to hire
        self.quarry = game.content.main_dungeon.goal
        self.quest_depth = game.content.monsters[self.quarry].level if self.quarry else NO_QUEST
        self.outcome = Outcome()
        self.levels: dict[str, Notes] = defaultdict(Notes)
        self.trip = Trip()
        self.deepest = self.cleared = self.shopped_at = 0  # depths
        self.homeward = False
        self.banked = self.in_town_on = 0  # gold, and a turn
        self.deaths: list[tuple[int, str]] = []  # the depth, and the cause
        self.unhurt_for = 0  # commands
        self.settled: set[str] = set()  # chores that need no thought until the pack changes
        self.fittings: dict[Hashable, GearChoice] = {}  # good until the party or its gear changes
        self.figures: dict[Hashable, Figures] = {}  # good until the pack changes
        self._futile: set[Command] = set()
        self._view: View | None = None
        self.last_view = game.view()
        self.ledger = Ledger(self.last_view)
        self._ground: Ground | None = None
        self._items: tuple[ItemView, ...] | None = None
        self._usables: dict[Role, list[Usable]] | None = None
        self._outfits: dict[str, dict[Slot, ItemView]] = {}  # of companions, by name

    @property
    def content(self) -> Content:
        """It grows when an adventure brings its own."""
        return self.game.content

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = self.game.view()
            if self.style == "deaf":
                self._view = replace(
                    self._view, sounds=(), wind_ups=tuple(w for w in self._view.wind_ups if w.seen)
                )
            self.last_view = self._view
            if self._view.area_kind != "country":
                self.deepest = max(self.deepest, self._view.depth)
            self.ledger.saw(self._view, self.deepest)
        return self._view

    @property
    def hero(self) -> MemberView:
        return self.view.party[0]

    @property
    def notes(self) -> Notes:
        return self.levels[self.view.level]

    @property
    def ground(self) -> Ground:
        if self._ground is None:
            self._ground = Ground(self.game.chart())
        return self._ground

    @property
    def items(self) -> tuple[ItemView, ...]:
        if self._items is None:
            self._items = self.game.items()
        return self._items

    @property
    def pack(self) -> list[ItemView]:
        return [item for item in self.items if not item.equipped]

    @property
    def worn(self) -> dict[Slot, ItemView]:
        return {item.equipped: item for item in self.items if item.equipped}

    def outfit(self, place: int) -> dict[Slot, ItemView]:
        name = self.view.party[place].name
        if name not in self._outfits:
            gear = self.game.sheet(place).gear
            self._outfits[name] = {item.equipped: item for item in gear if item.equipped}
        return self._outfits[name]

    @property
    def houses(self) -> dict[Cell, ShopKind]:
        """Those on this level that are open, by their doorsteps."""
        marks = (mark for mark in self.ground.chart.marks if mark.kind == "shop")
        kinds = {mark.at: self.content.shops[mark.id] for mark in marks}
        return {door: kind for door, kind in kinds.items() if kind.opens_at <= self.deepest}

    @property
    def in_haven(self) -> bool:
        """A town, or anywhere underground that it has found a house with services."""
        if self.view.area_kind == "country":
            return False
        return self.view.safe or any(house.services for house in self.houses.values())

    @property
    def wants_company(self) -> bool:
        return len(self.view.party) + len(self.view.fallen) <= self.companions

    def hit_points(self, kind: MonsterKind) -> float:
        """Of an average one, on this level."""
        view, usual = self.view, kind.hit_points.mean
        if view.area_kind != "dungeon":
            return usual
        return usual * hardiness(kind, view.depth) / 100

    def suffers(self, *conditions: str) -> bool:
        return any(condition.id in conditions for condition in self.hero.conditions)

    def known(self, role: Role) -> list[Usable]:
        if self._usables is None:
            self._usables = all_usables(self.content, self.hero, self.items, self.game.spells())
        return self._usables[role]

    def ready(self, role: Role) -> list[Usable]:
        """What can be used just now: spells first, since they cost nothing that lasts."""
        mana, blind = self.hero.mana, self.view.blind
        return [
            usable
            for usable in self.known(role)
            if usable.mana <= mana
            and not (blind and usable.item and usable.item.category == "scroll")
        ]

    def use(self, usable: Usable | None, target: str | None = None) -> bool:
        if usable is None:
            return False
        servants = (e.monsters[0] for e in usable.power if isinstance(e, effects.Conjure))
        return self.attempt(replace(usable.command, target=target or next(servants, None)))

    def use_any(self, role: Role) -> bool:
        return any(self.use(usable) for usable in self.ready(role))

    def do(self, verb: Verb, item: ItemView | None = None, choice: str | None = None) -> bool:
        return self.attempt(Command(verb, item.letter if item else None, choice))

    def attempt(self, command: Command) -> bool:
        """Whether it came to anything. What did not is not tried again until something has."""
        if command in self._futile:
            return False
        outcome = self.send(command)
        if outcome.refused or (outcome.question and not outcome.events):
            self._futile.add(command)
            return False
        self._futile.clear()
        return True

    def send(self, command: Command) -> Outcome:
        tactic = self._tactic(command) if self.last_view.encounter else None
        outcome = self.game.send(command)
        self.ledger.sent(command, outcome, tactic)
        if self.style == "deaf":
            seen = (event for event in outcome.events if event.kind not in _SOUNDS)
            outcome = replace(outcome, events=tuple(seen))
        self.outcome = outcome
        self._view = self._ground = None
        told = {event.kind for event in outcome.events}
        is_still = command.verb is Verb.WAIT
        self.steps_unheard = 0 if is_still else self.steps_unheard + bool(told & STEPS)
        self.unhurt_for = 0 if told & _WOUNDS else self.unhurt_for + 1 + ("teleported" in told)
        if not told <= _LEAVE_THE_PACK_ALONE or command.verb is Verb.LEAVE:
            self._items = self._usables = None
            self.settled.clear()
            self.figures.clear()
            self._take_note(outcome)
        elif "stepped" in told:
            self._futile.clear()
        return outcome

    def _tactic(self, command: Command) -> str | None:
        if command.verb in (Verb.USE, Verb.USE_WORN, Verb.GIVE):
            return next((item.kind for item in self.items if item.letter == command.item), None)
        if command.verb in (Verb.CAST, Verb.TALENT):
            return command.choice
        if command.verb is Verb.ATTACK:
            return BLOWS
        is_answer = any(a.command == command for w in self.last_view.wind_ups for a in w.answers)
        return ("parry" if command.verb is Verb.PARRY else "evasion") if is_answer else None

    def told(self, kind: str) -> bool:
        return any(event.kind == kind for event in self.outcome.events)

    def _take_note(self, outcome: Outcome) -> None:
        before = self.last_view
        for event in outcome.events:
            if event.kind == "died":
                self.deaths.append((before.depth, str(event.args["cause"])))
                notes = self.levels[before.level]
                notes.lost_gold, notes.deaths = before.at, notes.deaths + 1
            elif event.kind == "dungeon_reshaped":
                self.levels.clear()
            elif event.kind == "arrived":
                self.trip = Trip(after_death=self.told("died"))
            if event.kind in _REFITS:
                self._outfits.clear()
                self.fittings.clear()
