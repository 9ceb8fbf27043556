"""The beginner's adventure, played as its signs advise."""

import re

import pytest

from arion.application.heroes import rolled_hero
from arion.core.bundle import MAPS
from arion.core.geometry import Cell
from arion.dungeon.reach import cells_of, reachable
from arion.game.game import Game
from arion.game.levels import shipped_adventures
from arion.rules.places.town import is_town
from arion.textui.speech import sign_in_words
from arion.tiled.adventures import AdventureSurvey
from arion.ui.input.keymap import Keymap
from arion.world.blueprint import Exit, ItemSpot, Jam, Sign, Start, Teleporter, TrapSpot
from arion.world.terrain import WALKABLE, Terrain
from support.scenes import content, do, kinds, truth

ID = "rat_catchers_dog"
HEROES = ["human:fighter", "elf:mage", "dwarf:priest", "halfling:rogue", "elf:ranger"]
PATIENCE = 200  # commands, for any one thing


@pytest.fixture(scope="module")
def maps():
    (adventure,) = (one for one in shipped_adventures(content()) if one.id == ID)
    return list(adventure.maps.values())


def things(blueprint, kind):
    return [thing for thing in blueprint.objects if isinstance(thing, kind)]


class Pupil:
    """Knows the way, but does everything by commands."""

    def __init__(self, hero, seed):
        self.game = Game.begin(rolled_hero(content(), hero, seed), content(), seed)
        self.seen = set()

    @property
    def party(self):
        return self.game.state.party

    def do(self, verb, item=None, **choices):
        outcome = do(self.game, verb, item, **choices)
        self.seen.update(kinds(outcome))
        assert "died" not in self.seen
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

    def step_towards(self, goal, *, swim=False):
        level, ground = self.game.state.level, WALKABLE | {Terrain.DOOR}
        ground |= {Terrain.DEEP_WATER} if swim else set()
        onward = {goal: goal}
        for cell in (queue := [goal]):
            for near in cell.neighbours():
                if near not in onward and level.terrain(near) in ground:
                    onward[near] = cell
                    queue.append(near)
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
            spell = next((s for s in self.game.spells() if s.mana <= hero.mana), None)
            if potion and hero.hp <= 4:
                self.do("swig", potion)
            elif hero.hero_class == "mage" and spell:
                self.do("cast", choice=spell.id)
            else:
                self.do("attack")

        if self.party.foe is not None:
            assert self.game.view().encounter.foe.kind != "green_slime"
            self.until(lambda: self.party.foe is None, strike)
            self.until(self.is_rested, lambda: self.do("wait"))

    def is_rested(self):
        hero = self.game.view().party[0]
        return self.party.foe is not None or hero.hp == hero.max_hp

    def take(self, x, y, *, swim=False):
        self.go(x, y, swim=swim)
        self.fight()
        while self.game.view().underfoot:
            outcome = self.do("get")
            if outcome.question:
                outcome = self.game.send(outcome.question.options[0].command)
            assert not outcome.refused

    def hears(self, noise, side):
        return any(s.noise == noise and side in s.bearing for s in self.game.view().sounds)

    def embark(self):
        self.go(10, 5)
        assert "Go on an adventure" in [o.label for o in self.do("wait").question.options]
        self.do("visit", choice="adventures", target=ID)
        assert self.game.view().place == "The Hall's Cellar"

    def cellar(self):
        self.take(5, 17)
        self.go(5, 8)
        self.face(Cell(6, 8))
        assert "door_locked" in kinds(self.do("forward"))
        self.go(5, 5)
        assert self.hears("squeaking", "east") and self.hears("croaking", "west")
        self.take(9, 5)
        self.take(16, 8)
        self.take(17, 8)
        self.go(17, 4)
        self.do("interact", choice="lever")
        self.go(14, 1)
        self.do("down")

    def slip_past_the_slime(self):
        self.go(4, 17)
        slime = self.group("green_slime")
        assert slime.mood == "asleep"
        self.do("shout")
        self.until(lambda: slime.at.steps_to(self.party.at) <= 2, lambda: self.do("wait"))
        self.go(6 if slime.at.x < 4 else 2, 15)
        self.go(4, 8)
        assert "door_closed" in kinds(self.do("close"))

    def camp(self):
        self.take(4, 7)
        self.do("swig", self.carried("potion_of_keen_ears"))
        self.take(1, 7)
        self.go(1, 6)
        chests, pick = self.game.state.level.chests, self.carried("lockpick")
        self.until(lambda: not chests, lambda: self.do("pick_lock", pick))
        self.take(1, 6)
        self.take(1, 5)

    def swim(self):
        self.go(7, 6)
        for item in sorted(self.game.items(), key=lambda item: -item.weight):
            if self.game.view().load + 1 > self.game.view().load_limit / 2:
                self.do("drop", item.letter, text=str(item.count))
        self.take(14, 6, swim=True)
        self.take(13, 7)
        self.take(7, 6, swim=True)
        assert "dived" in self.seen and "drowning" not in self.seen

    def secret_door(self):
        self.go(4, 4)
        self.until(lambda: "door_found" in self.seen, lambda: self.do("search"))
        self.go(4, 1)
        self.do("down")

    def curse(self):
        self.take(6, 18)
        amulet = self.carried("amulet_of_deafness")
        self.do("wear", amulet)
        assert self.game.view().deaf and self.do("take_off", amulet).refused
        self.take(6, 15)
        self.do("use", self.carried("scroll_of_remove_curse"))
        self.do("take_off", amulet)
        assert not self.game.view().deaf

    def dog(self):
        dog = self.group("stray_dog")

        def coax():
            if dog.at.steps_to(self.party.at) > 1:
                self.step_towards(dog.at)
            elif dog.attitude == "helps":
                self.do("smile", choice="recruit")
            elif not dog.smiled_at:
                self.do("smile")
            else:
                self.face(dog.at)
                food = self.carried("salt_beef") or self.carried("ration")
                assert not self.do("give", food).refused

        self.take(7, 13)
        self.go(4, 12)
        self.until(lambda: len(self.party.members) == 2, coax)

    def hoard(self):
        self.take(11, 13)
        self.go(7, 4)
        self.fight()
        self.do("open")
        for cell in ((7, 4), (10, 4), (2, 4)):
            self.take(*cell)
        self.go(6, 1)
        self.do("up")


def played(hero, seed):
    pupil = Pupil(hero, seed)
    pupil.embark()
    pupil.cellar()
    pupil.slip_past_the_slime()
    pupil.camp()
    pupil.swim()
    pupil.secret_door()
    pupil.curse()
    pupil.dog()
    pupil.hoard()
    return pupil


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("hero", HEROES)
def test_a_new_hero_goes_from_the_hall_and_back_richer_and_only_once(hero, seed):
    purse = Pupil(hero, seed).party.gold
    pupil = played(hero, seed)
    assert is_town(truth(pupil.game))
    assert pupil.game.state.level.shop_at(pupil.party.at).kind == "hall"
    assert pupil.party.gold - purse >= 900
    assert pupil.do("visit", choice="adventures", target=ID).refused


def test_a_hero_may_leave_by_the_first_ladder_and_come_back():
    pupil = Pupil("human:fighter", 1)
    pupil.embark()
    pupil.take(5, 17)
    pupil.go(5, 20)
    pupil.do("up")
    assert is_town(truth(pupil.game))
    pupil.embark()
    pupil.go(5, 17)
    assert not pupil.game.view().underfoot


def test_the_check_finds_nothing_to_say():
    assert AdventureSurvey(MAPS / "adventures" / ID, content()).problems == []


def test_the_way_on_needs_no_strength_and_no_trap_can_carry_a_hero_off(maps):
    assert len(maps) >= 3
    for each in maps:
        ways = {way.at for way in things(each, Exit)} | set(cells_of(each, "<>"))
        assert reachable(each, [things(each, Start)[-1].at], on_foot=True) >= ways
        assert not things(each, Jam | Teleporter)
        assert all(trap.kind == "alarm" for trap in things(each, TrapSpot))


def test_the_loot_fetches_about_1200_gold(maps):
    loot = [(content().items[i.kind], i.count) for each in maps for i in things(each, ItemSpot)]
    coins = sum(count for kind, count in loot if kind.id == "gold")
    valuables = sum(kind.value * count for kind, count in loot if kind.category == "valuable")
    assert 1100 <= coins + 0.35 * valuables <= 1300  # what a keeper pays a plain hero


def test_the_signs_are_short_and_name_real_commands_and_no_keys(maps):
    signs = [sign.text for each in maps for sign in things(each, Sign)]
    assert any("{press:" in sign for sign in signs)
    assert not any(re.search(r"Space|\(.\)", sign) for sign in signs)
    for front_end in (Keymap().filled, sign_in_words):
        read = list(map(front_end, signs))
        assert max(map(len, read)) <= 180
        assert not any("{" in sign for sign in read)
