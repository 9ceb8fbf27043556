"""A hero of the right level on a shipped adventure, who knows the way and uses only commands."""

from functools import cache
from heapq import heappop, heappush

from adventures.pupil import Pupil

from arion.application.heroes import rolled_hero
from arion.core.geometry import Cell, Direction
from arion.game.game import Game
from arion.game.levels import shipped_adventures
from arion.rules.wiring.flags import is_set
from arion.world.blueprint import Exit
from arion.world.terrain import WALKABLE, Terrain
from support.scenes import content, truth

CLASSES = ["human:fighter", "elf:mage", "dwarf:priest", "halfling:rogue", "elf:ranger"]
DETOUR = 8  # steps, that it is worth to keep off a shunned cell


@cache
def shipped(name):
    return next(one for one in shipped_adventures(content()) if one.id == name)


class Visitor(Pupil):
    def __init__(self, name, hero="human:fighter", seed=1):
        self.name, adventure, self.page = name, shipped(name), None
        rolled, level = rolled_hero(content(), hero, seed), adventure.levels[0]
        super().__init__(Game.begin(rolled, content(), seed, adventure=adventure, level=level))
        self._at_first = self._tally()

    def _tally(self):
        return self.game.state.turn, self.party.gold, self.party.members[0].experience

    def gains(self):
        """Turns, gold and experience."""
        return tuple(now - then for now, then in zip(self._tally(), self._at_first, strict=True))

    @property
    def level(self):
        return self.game.state.level

    @property
    def ending(self):
        return None if self.game.state.adventure else self.page.title

    def do(self, verb, item=None, **choices):
        outcome = super().do(verb, item, **choices)
        self.page = outcome.page or self.page
        return outcome

    def own(self, kind):
        return self.group(f"{self.name}:{kind}")

    def has(self, kind):
        return self.carried(f"{self.name}:{kind}")

    def knows(self, flag):
        return is_set(truth(self.game), flag)

    def is_open(self, x, y):
        return self.level.terrain(Cell(x, y)) in WALKABLE

    def sneak(self, on=True):
        if self.party.sneaking != on:
            self.do("sneak")

    def look(self, way):
        self.face(self.party.at.step(Direction(way)))

    def wait_for(self, done):
        self.until(done, lambda: self.do("wait"))

    def shunned(self):
        return set()

    def minds(self, cell):
        """Whether it would sooner wait than step there."""
        return False

    def advance(self, goal):
        """One step, round any group or exit, and round what is shunned unless that is far."""
        barred = {way.at for way in self.level.fittings if isinstance(way, Exit)}
        barred |= {group.at for group in self.level.groups}
        shunned, onward, queue = self.shunned(), {goal: goal}, [(0, goal)]
        while queue:
            cost, cell = heappop(queue)
            for near in cell.neighbours():
                is_ground = self.level.terrain(near) in WALKABLE | {Terrain.DOOR}
                if near not in onward and (
                    near == self.party.at or (is_ground and near not in barred)
                ):
                    onward[near] = cell
                    heappush(queue, (cost + (DETOUR if near in shunned else 1), near))
        ahead = onward.get(self.party.at)
        if ahead and not (self.level.group_at(ahead) or self.minds(ahead)):
            self.face(ahead)
            self.do("forward")
        else:
            self.do("wait")

    def walk(self, x, y):
        """Until it is there, or has left the map."""
        level, goal = self.level, Cell(x, y)
        self.until(
            lambda: self.party.at == goal or self.level is not level, lambda: self.advance(goal)
        )

    def pick_up(self, x, y):
        self.walk(x, y)
        assert not self.do("get").refused

    def say(self, *openings):
        """Talks to whoever is at hand, and gives the answers that begin so."""
        outcome = self.do("interact", choice="talk")
        for words in openings:
            assert outcome.question, outcome
            (option,) = (o for o in outcome.question.options if o.label.startswith(words))
            command = option.command
            outcome = self.do("interact", choice="talk", target=command.target, text=command.text)
        return outcome

    def defeat(self, kind):
        """Answers what is wound up, drinks when it is low, and otherwise attacks."""

        def act():
            hero, foe = self.game.view().party[0], self.foe() or self.own(kind)
            potion = next((i for i in reversed(self.party.pack) if "healing" in i.kind), None)
            if threats := [each for each in self.game.view().wind_ups if each.threatens]:
                self.do(threats[0].answers[0].command.verb)
            elif potion and hero.hp < hero.max_hp / 3:
                self.do("swig", potion)
            elif foe.at.steps_to(self.party.at) == 1:
                self.face(foe.at)
                self.do("attack")
            else:
                self.step_towards(foe.at)

        self.until(lambda: not self.own(kind), act)
