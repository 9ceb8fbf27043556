"""The beginner's adventure, played as its signs advise, and played without reading them."""

import re
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from adventures.pupil import ID, Pupil, Slain
from adventures.visitor import CLASSES

from arion.application.heroes import rolled_hero
from arion.application.session import Session
from arion.core.geometry import Cell
from arion.dungeon.reach import cells_of, reachable
from arion.game.game import Game
from arion.game.levels import shipped_adventures
from arion.rules.places.town import is_town
from arion.textui.speech import sign_in_words
from arion.ui.input.keymap import Keymap
from arion.world.blueprint import Exit, ItemSpot, Jam, Sign, Start, Teleporter, TrapSpot
from support.released import FOLDER
from support.scenes import content, kinds, truth


@pytest.fixture(scope="module")
def maps():
    (adventure,) = (one for one in shipped_adventures(content()) if one.id == ID)
    return list(adventure.maps.values())


def things(blueprint, kind):
    return [thing for thing in blueprint.objects if isinstance(thing, kind)]


class Heedless(Pupil):
    """Walks straight on with a light, fights all that it meets, and runs only when badly hurt."""

    def __init__(self, hero, seed):
        super().__init__(Game.begin(rolled_hero(content(), hero, seed), content(), seed))
        self.noticed_by = set()  # the lessons in which a foe saw it
        self.told = {}  # in each lesson
        self.first_blow = []  # what came of it, at the chief

    def play(self):
        self.embark()
        self.take(6, 19)
        self.take(8, 14)
        self.go(6, 10)
        lessons = self.two_doors, self.kobold, self.sleepers, self.lookout, self.guards, self.warden
        for lesson in lessons:
            self.seen.clear()
            lesson()
            self.told[lesson.__name__] = set(self.seen)
            if "hunted" in self.seen:
                self.noticed_by.add(lesson.__name__)
        self.go(10, 9)
        self.do("down")
        self.seen.clear()
        self.chief()
        self.told["chief"] = set(self.seen)
        self.go(6, 7)
        self.do("open")
        for cell in ((6, 7), (2, 7), (2, 8), (4, 5)):
            self.take(*cell)
        self.go(4, 4)
        self.win_the_dog()
        self.go(4, 1)
        return self.do("up")

    def two_doors(self):
        self.take(11, 8)

    def kobold(self):
        self.go(7, 3)
        self.do("interact", choice="lever")
        self.go(6, 1)
        self.do("down")

    def sleepers(self):
        self.go(2, 13)

    def lookout(self):
        self.go(2, 6)

    def guards(self):
        self.go(10, 1)
        self.do("down")

    def warden(self):
        self.go(5, 7)
        for _ in range(self.game.state.seed * 7 % 34):  # so as to come at any point of her round
            self.do("wait")
        self.dash()

    def dash(self):
        granny, hero = self.group("granny_toad"), self.party.members[0]
        half = self.game.view().party[0].max_hp / 2

        def advance():
            if granny.members and self.party.at.steps_to(granny.at) == 1:
                self.face(granny.at)
                self.do("attack")
            else:
                self.step_towards(Cell(1, 5))

        self.until(lambda: self.party.at == (1, 5) or hero.hp < half, advance)
        if self.party.at == (1, 5):
            self.do("get")
        self.until(
            lambda: self.party.at == (10, 9),
            lambda: self.step_towards(Cell(10, 9), shun=granny.members and granny.at),
        )

    def chief(self):
        self.go(4, 8)


class Heedful(Heedless):
    def do(self, verb, item=None, **choices):
        """Steps back from a wind-up, or else parries it, in place of any blow."""
        threats = self.game.view().wind_ups if verb in ("attack", "cast") else ()
        for threat in (threat for threat in threats if threat.threatens):
            verbs = [answer.command.verb for answer in threat.answers]
            return super().do("back" if "back" in verbs else "parry")
        return super().do(verb, item, **choices)

    def two_doors(self):
        self.face(Cell(6, 9))
        assert not self.game.view().sounds
        self.do("wait")
        (sound,) = self.game.view().sounds
        assert sound.bearing == "east"
        self.take(1, 8)

    def sleepers(self):
        self.go(2, 23)
        assert any(sound.story == "snoring" for sound in self.game.view().sounds)
        self.do("sneak")
        for cell in ((2, 20), (5, 20), (5, 16), (1, 16), (2, 13)):
            self.go(*cell)

    def lookout(self):
        self.do("hood")
        self.go(2, 6)
        self.do("hood")
        self.do("sneak")

    def guards(self):
        self.take(2, 4)
        self.go(6, 4)
        self.do("pebble")
        for _ in range(4):
            self.do("wait")
        super().guards()

    def warden(self):
        def hears(story):
            return any(sound.story == story for sound in self.game.view().sounds)

        def is_round_the_corner():
            (tread,) = (sound for sound in self.game.view().sounds if sound.huge)
            return not tread.at or tread.at.steps_to(self.party.at) > 6

        self.go(5, 7)
        for story in ("closer", "away"):
            self.until(lambda story=story: hears(story), lambda: self.do("wait"))
        self.until(is_round_the_corner, lambda: self.do("wait"))
        self.dash()

    def chief(self):
        self.go(4, 15)
        self.do("sneak")
        self.until(lambda: self.party.at == (4, 10), lambda: self.step_towards(Cell(4, 10)))
        self.first_blow = kinds(self.do("attack"))
        self.do("sneak")
        super().chief()


def outings(pupil_class, seeds):
    """Each class on each seed, with the last outcome of those who lived."""
    pupils = [pupil_class(hero, seed) for hero in CLASSES for seed in seeds]
    for pupil in pupils:
        pupil.purse, pupil.ending = pupil.party.gold, None
        with suppress(Slain):
            pupil.ending = pupil.play()
    return pupils


@pytest.fixture(scope="module")
def heedful():
    return outings(Heedful, range(2))


@pytest.fixture(scope="module")
def heedless():
    return outings(Heedless, range(2))


def test_who_heeds_the_signs_ends_with_a_scene_richer_and_only_once(heedful):
    finishers = [pupil for pupil in heedful if pupil.ending]
    assert len(finishers) >= 9
    for pupil in finishers:
        page = pupil.ending.page
        assert page.story and page.title == "Under the Bar" and len(page.paragraphs) == 4
        assert is_town(truth(pupil.game))
        assert pupil.game.state.level.shop_at(pupil.party.at).kind == "hall"
        assert pupil.party.gold - pupil.purse >= 750
        again = pupil.do("visit", choice="adventures", target=ID)
        assert again.refused or ID not in [option.id for option in again.question.options]


def test_the_lessons_win_the_prize_the_dog_and_the_first_blow_at_the_chief(heedful):
    assert sum(bool(pupil.carried("thiefs_lantern")) for pupil in heedful) >= 8
    assert sum(len(pupil.party.members) == 2 for pupil in heedful) >= 8
    assert sum("surprise_hit" in pupil.first_blow for pupil in heedful) >= 8


@pytest.mark.parametrize("lesson", ["two_doors", "sleepers", "lookout", "guards", "warden"])
def test_each_lesson_decides_whether_a_hero_is_seen(heedful, heedless, lesson):
    assert sum(lesson in pupil.noticed_by for pupil in heedful) <= 1
    assert sum(lesson in pupil.noticed_by for pupil in heedless) >= 4


@pytest.mark.parametrize("lesson", ["kobold", "chief"])
def test_a_wind_up_is_met_and_the_signs_answer_it(heedful, heedless, lesson):
    def count(pupils, *events):
        return sum(not pupil.told.get(lesson, set()).isdisjoint(events) for pupil in pupils)

    assert count(heedless, "winds_up") >= 7
    assert count(heedful, "move_dodged", "move_parried") >= 7


def test_who_ignores_the_signs_is_hurt_more_but_usually_lives(heedful, heedless):
    assert sum(pupil.ending is not None for pupil in heedless) >= 8
    assert sum(pupil.harm for pupil in heedless) > 1.5 * sum(pupil.harm for pupil in heedful)


def test_a_hero_may_leave_by_the_first_ladder_and_come_back():
    pupil = Heedless("human:fighter", 1)
    pupil.embark()
    pupil.take(6, 19)
    pupil.go(6, 22)
    assert pupil.do("up").page is None
    assert is_town(truth(pupil.game))
    pupil.embark()
    pupil.go(6, 19)
    assert not pupil.game.view().underfoot


def test_a_released_save_finishes_the_maps_that_it_holds_as_their_signs_advise(home, tmp_path):
    copy = shutil.copy(FOLDER / "format-1-adventure.arion", tmp_path)
    pupil = Pupil(Session.load(home, Path(copy)).game)
    pupil.go(5, 20)
    pupil.do("up")
    pupil.embark()
    pupil.take(9, 5)
    pupil.go(17, 4)
    pupil.do("interact", choice="lever")
    pupil.go(14, 1)
    pupil.do("down")
    pupil.go(4, 17)
    slime = pupil.group("green_slime")
    pupil.until(lambda: slime.state != "asleep", lambda: pupil.do("shout"))
    pupil.until(lambda: slime.at.steps_to(pupil.party.at) <= 2, lambda: pupil.do("wait"))
    pupil.go(6 if slime.at.x < 4 else 2, 15)
    pupil.go(4, 4)
    pupil.until(lambda: "door_found" in pupil.seen, lambda: pupil.do("search"))
    pupil.go(4, 1)
    pupil.do("down")
    pupil.go(6, 1)
    assert "adventure_done" in kinds(pupil.do("up"))
    assert pupil.do("visit", choice="adventures", target=ID).refused


def test_the_way_on_needs_no_strength_and_no_trap_can_carry_a_hero_off(maps):
    assert len(maps) >= 3
    for each in maps:
        ways = {way.at for way in things(each, Exit)} | set(cells_of(each, "<>"))
        assert reachable(each, [things(each, Start)[0].at], on_foot=True) >= ways
        assert not things(each, Jam | Teleporter | TrapSpot)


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
        assert max(map(len, read)) <= 140
        assert not any("{" in sign for sign in read)
