"""A party that meddles with whatever it can get to, by the game's own commands.

It sees the true state, and cannot die. It shares no code with `map check`.
"""

from typing import NamedTuple

from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.formulas.circuit import alternatives
from arion.game.handlers.carrying import EVERYTHING
from arion.rules.context import Foe
from arion.rules.creatures.harm import wound
from arion.rules.items.pack import carried
from arion.rules.turn import settle_aftermath
from arion.world import wiring
from arion.world.blueprint import Exit, Lock, PersonSpot, Prop, Teleporter
from arion.world.terrain import SHUT_DOORS, WALKABLE, Terrain
from support.scenes import do, kinds, refreshed, truth

LONGEST_WAIT = 60
_WORKED_BY = {wiring.Lever: "lever", wiring.WallButton: "button", wiring.Alcove: "alcove"}


class Deed(NamedTuple):
    """To go to a cell, and do something there."""

    at: Cell
    what: str = "stand"
    detail: str = ""
    facing: Direction | None = None


class Roamer:
    def __init__(self, game, *, on_turn=None):
        self.game, self._on_turn = game, on_turn
        game.state.party.members[0].hit_rolls[0] = 10**6

    @property
    def level(self):
        return self.game.state.level

    @property
    def party(self):
        return self.game.state.party

    def send(self, verb, item=None, **choices):
        outcome = do(refreshed(self.game), verb, item, sure=True, **choices)
        if self._on_turn:
            self._on_turn(outcome)
        return outcome

    def ways(self):
        """The cell before each that it could walk to just now. A pit or a portal ends a way."""
        level, keys = self.level, {item.label for item in carried(truth(self.game))}
        barred = {f.at for f in level.fittings if isinstance(f, Lock) and f.label not in keys}
        pads = {f.at: f.target for f in level.fittings if isinstance(f, Teleporter)}
        ends = {f.at for f in level.fittings if isinstance(f, Exit)} | pads.keys()
        entered = WALKABLE | SHUT_DOORS | {Terrain.PIT}
        before, queue = {self.party.at: None}, [self.party.at]
        for cell in queue:
            for side in cell.neighbours():
                if side not in before and side not in barred and level.terrain(side) in entered:
                    before[side] = cell
                    if side not in ends and level.terrain(side) is not Terrain.PIT:
                        queue.append(side)
        return before

    def deeds(self, ways):
        """All that there is to do within those ways."""
        level, deeds = self.level, []
        for thing in level.fittings:
            deeds += self._deeds_with(thing, ways)
        deeds += (Deed(level.cell(index), "take") for index in level.piles)
        deeds += (Deed(cell) for cell in level.find(Terrain.PIT))
        deeds += (Deed(chest.at, "bash") for chest in level.chests)
        deeds += (Deed(group.at, "kill") for group in level.groups)
        deeds += (Deed(level.cell(index)) for index in level.wiring.opened)
        deeds.append(Deed(self.party.at, "outwait" if level.wiring.started else "wait"))
        deeds.append(Deed(self.party.at, "shout"))
        return [deed for deed in dict.fromkeys(deeds) if deed.at in ways]

    def _deeds_with(self, thing, ways):
        at, facing = thing.at, getattr(thing, "facing", None)
        match thing:
            case wiring.Alcove():
                letters = (i.letter for i in self.party.pack if i.kind == thing.takes)
                return [Deed(at, "alcove", letter, facing) for letter in ("", *letters)]
            case wiring.Lever() | wiring.WallButton():
                return [Deed(at, _WORKED_BY[type(thing)], facing=facing)]
            case wiring.Riddle():
                said = ["nonsense", *alternatives(thing.answer)[:1]]
                return [Deed(at, "riddle", each, facing) for each in said]
            case wiring.Plate():
                lines = ((at.step(way, far), way.opposite) for way in DIRECTIONS for far in (2, 4))
                throws = [Deed(cell, "throw", facing=way) for cell, way in lines if cell in ways]
                return [Deed(at), Deed(at, "drop"), *throws[:1]]
            case wiring.Ear() if ways:
                near = min(ways, key=at.steps_to)
                return [Deed(near, "shout"), Deed(near, "pebble", facing=near.direction_to(at))]
            case Prop() | PersonSpot() if thing.wires:
                sides = [(at.step(way), way.opposite) for way in DIRECTIONS]
                return [Deed(cell, "use", facing=way) for cell, way in sides if cell in ways][:1]
            case wiring.AreaSpot() | wiring.Trapdoor() | Teleporter() | Exit() | Lock():
                return [Deed(at)]
        return []

    def carry_out(self, deed, ways):
        """As far as it can: the level may change on the way."""
        key, path = self.level.key, [deed.at]
        while ways[path[-1]]:
            path.append(ways[path[-1]])
        for cell in reversed(path[:-1]):
            if not self.step(cell) or self.level.key != key:
                return
        self.party.facing = deed.facing or self.party.facing
        self._act(deed)

    def step(self, cell):
        """Through whatever door or foe is in the way. False if it did not end up there."""
        start, key = self.party.at, self.level.key
        for _ in range(40):
            self.party.facing = start.direction_to(cell)
            if group := self.level.group_at(cell):
                self.kill(group)
            if self.party.at != start or self.level.key != key:
                break
            if self.level.terrain(cell) is Terrain.SECRET_DOOR:
                self.send("search")
            told = kinds(outcome := self.send("forward", choice="yes"))
            if "door_stuck" in told:
                self.send("bash")
            elif outcome.refused or self.party.at != start or "fell_and_climbed_out" in told:
                break
        return self.party.at == cell

    def kill(self, group):
        ctx = truth(self.game)
        for monster in list(group.members):
            wound(ctx, Foe(group, monster), 10**6, "a test")
        settle_aftermath(ctx)

    def _act(self, deed):
        spare = next(iter(self.party.pack), None)
        match deed.what:
            case "lever" | "button" | "riddle":
                self.send("interact", choice=deed.what, text=deed.detail)
            case "alcove":
                self.send("interact", deed.detail or spare, choice="alcove")
            case "use":
                outcome = self.send("interact", choice="scenery")
                if outcome.question and (command := outcome.question.options[0].command):
                    self.send("interact", choice="scenery", target=command.target)
            case "take":
                self.send("get", EVERYTHING, choice="yes")
            case "drop" | "throw" if spare:
                self.send("drop" if deed.what == "drop" else "fire", spare, text="1")
            case "bash":
                self.send("bash", choice="chest")
            case "kill":
                for group in [g for g in self.level.groups if g.at.steps_to(self.party.at) <= 2]:
                    self.kill(group)
            case "shout" | "pebble" | "wait":
                self.send(deed.what)
            case "outwait":
                self._outwait()

    def _outwait(self):
        level, now = self.level, self.game.state.turn
        timers = [f for f in level.fittings if isinstance(f, wiring.Timer)]
        started = level.wiring.started
        ends = [started[t.id] + t.wait + t.turns - now for t in timers if t.id in started]
        for _ in range(min(max(ends, default=0) + 1, LONGEST_WAIT)):
            self.send("wait")
