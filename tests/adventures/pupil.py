"""A player of the beginner's adventure."""

import pytest

from arion.core.geometry import Cell
from arion.world.terrain import WALKABLE, Terrain
from support.scenes import do, kinds

ID = "rat_catchers_dog"
DOG = "stray_dog"
PATIENCE = 200  # commands, for any one thing


class Slain(Exception):
    pass


class Pupil:
    """Knows the way, but does everything by commands."""

    def __init__(self, game):
        self.game = game
        self.seen = set()
        self.harm = 0

    @property
    def party(self):
        return self.game.state.party

    def do(self, verb, item=None, **choices):
        hero = self.party.members[0]
        before = hero.hp
        outcome = do(self.game, verb, item, **choices)
        self.harm += max(0, before - hero.hp)
        self.seen.update(kinds(outcome))
        if any(group.state == "hunting" for group in self.game.state.level.groups):
            self.seen.add("hunted")
        if "died" in self.seen:
            raise Slain
        return outcome

    def until(self, done, act):
        for _ in range(PATIENCE):
            if done():
                return
            act()
        pytest.fail(f"stuck at {self.party.at}: {[line.text for line in self.game.log()[-8:]]}")

    def carried(self, kind):
        return next((item for item in self.party.pack if item.kind == kind), None)

    def group(self, kind):
        return next((g for g in self.game.state.level.groups if g.kind == kind), None)

    def face(self, cell):
        way = self.party.at.direction_to(cell)
        self.until(lambda: self.party.facing is way, lambda: self.do("turn_right"))

    def step_towards(self, goal, *, swim=False, shun=None):
        level, ground = self.game.state.level, WALKABLE | {Terrain.DOOR}
        ground |= {Terrain.DEEP_WATER} if swim else set()
        onward = {goal: goal}
        for cell in (queue := [goal]):
            for near in cell.neighbours():
                if near not in onward and near != shun and level.terrain(near) in ground:
                    onward[near] = cell
                    queue.append(near)
        if self.party.at not in onward:
            self.do("wait")
            return
        self.face(onward[self.party.at])
        if question := self.do("forward").question:
            self.game.send(question.options[0].command)

    def go(self, x, y, *, swim=False):
        def advance():
            self.fight()
            self.step_towards(Cell(x, y), swim=swim)

        self.until(lambda: self.party.at == (x, y), advance)

    def fight(self):
        def strike():
            hero, potion = self.game.view().party[0], self.carried("potion_of_minor_healing")
            spell = next((s for s in self.game.spells()[:1] if s.mana <= hero.mana), None)
            if potion and hero.hp <= 5:
                self.do("swig", potion)
            elif hero.hero_class == "mage" and spell:
                self.face(self.foe().at)
                self.do("cast", choice=spell.id, sure=True)
            else:
                self.do("attack")

        if self.is_fighting():
            self.until(lambda: not self.is_fighting(), strike)
            self.until(self.is_rested, lambda: self.do("wait"))

    def foe(self):
        return next((g for g in self.game.state.level.groups if g.id == self.party.foe), None)

    def is_fighting(self):
        foe = self.foe()
        return foe is not None and foe.attitude not in ("ignores", "helps") and foe.kind != DOG

    def is_rested(self):
        hero = self.game.view().party[0]
        return self.is_fighting() or hero.hp == hero.max_hp

    def take(self, x, y, *, swim=False):
        self.go(x, y, swim=swim)
        self.fight()
        while self.game.view().underfoot:
            outcome = self.do("get")
            if outcome.question:
                outcome = self.game.send(outcome.question.options[0].command)
            assert not outcome.refused

    def embark(self):
        self.go(10, 5)
        assert "Go on an adventure" in [o.label for o in self.do("wait").question.options]
        self.do("visit", choice="adventures", target=ID, text="resume")  # if it has been updated
        assert self.game.view().place == "The Hall's Cellar"

    def win_the_dog(self):
        dog = self.group(DOG)

        def food():
            return self.carried("salt_beef") or self.carried("ration")

        def coax():
            if dog.at.steps_to(self.party.at) > 1:
                self.step_towards(dog.at)
            elif dog.attitude == "helps":
                self.do("smile", choice="recruit")
            elif not dog.smiled_at:
                self.do("smile")
            else:
                self.face(dog.at)
                assert not self.do("give", food()).refused

        self.until(lambda: len(self.party.members) == 2 or not food(), coax)
