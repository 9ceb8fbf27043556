"""The Giant's Stair, played as its people advise."""

import pytest
from adventures.visitor import CLASSES, Visitor

from arion.core.geometry import Cell
from support.scenes import content, kinds

ID = "giants_stair"


class Herder(Visitor):
    def __init__(self, hero="human:fighter", seed=1):
        super().__init__(ID, hero, seed)

    @property
    def giant(self):
        return self.own("blind_giant")

    def shunned(self):
        near = self.giant.at.neighbours() if self.giant else ()
        return set(near)

    def lure(self, done, verb="pebble", **choices):
        """Makes the noise again every few turns, and steps out of the way of any charge."""

        def act():
            threats = [each for each in self.game.view().wind_ups if each.threatens]
            if threats:
                self.do(threats[0].answers[0].command.verb)
            elif self.game.state.turn % 3:
                self.do("wait")
            else:
                self.do(verb, **choices)

        self.until(done, act)

    def toss(self, x, y, way, done):
        self.walk(x, y)
        self.look(way)
        self.lure(done)

    def ring(self):
        self.walk(6, 11)
        self.wait_for(lambda: self.giant)
        self.lure(lambda: self.giant.at.x == 6 and self.is_open(6, 2), "interact", choice="button")

    def foot_by_the_wall(self):
        self.walk(9, 12)
        self.say("How does")
        self.sneak()
        self.ring()
        self.toss(9, 9, "north", lambda: self.is_open(9, 2))
        self.ring()
        self.walk(8, 1)

    def foot_by_the_plate(self):
        self.sneak()
        self.ring()
        self.toss(13, 7, "east", lambda: self.giant.at.x > 6)
        self.walk(13, 9)
        self.wait_for(lambda: self.is_open(14, 3))
        self.pick_up(15, 1)
        self.walk(12, 1)
        self.do("interact", choice="lever")
        self.walk(8, 1)

    def past_the_gate(self):
        self.toss(2, 14, "east", lambda: self.is_open(2, 12))
        self.walk(2, 11)

    def gullet_by_the_bridge(self):
        self.past_the_gate()
        self.toss(2, 10, "east", lambda: self.giant.at == (11, 10))
        self.toss(2, 7, "east", lambda: self.is_open(2, 4))
        self.walk(7, 1)

    def side_with(self, way, words):
        self.walk(9, 7)
        self.look(way)
        self.say(words)
        self.wait_for(lambda: self.giant or self.ending)

    def bribe_the_bird(self):
        self.toss(9, 7, "south", lambda: self.giant.at.y == 12)
        self.walk(15, 10)
        self.do("interact", self.has("silver_thimble"), choice="alcove")

    def call_him_home(self):
        self.walk(10, 2)
        self.look("west")
        self.do("shout")
        self.lure(lambda: self.ending)


@pytest.mark.parametrize(("seed", "hero"), list(enumerate(CLASSES)))
def test_any_class_can_bring_him_home_without_a_blow(hero, seed):
    herder = Herder(hero, seed)
    herder.foot_by_the_plate()
    herder.gullet_by_the_bridge()
    herder.side_with("north", "Open the lane")
    assert herder.game.view().errands  # the journal still tells the way
    herder.bribe_the_bird()
    herder.call_him_home()
    assert herder.ending == "Home by Dark"
    assert herder.has("herders_band")


def test_he_can_be_sent_over_the_cornice_for_the_boots():
    herder = Herder()
    herder.foot_by_the_wall()
    herder.gullet_by_the_bridge()
    herder.side_with("west", "Open the cornice")
    herder.toss(14, 10, "north", lambda: herder.ending)
    assert herder.ending == "Half a Mile of Nothing"
    assert herder.has("quarry_boots").charges == 8


def test_the_magpie_rings_him_away_from_his_door_until_she_is_slain():
    herder = Herder()
    herder.foot_by_the_wall()
    herder.gullet_by_the_bridge()
    herder.side_with("north", "Open the lane")
    herder.walk(10, 2)
    herder.look("west")
    assert all("sounded" in kinds(herder.do("pebble")) for _ in range(20))
    assert not herder.ending
    herder.toss(9, 7, "south", lambda: herder.giant.at.y == 12)
    herder.walk(17, 9)
    herder.look("west")
    herder.do("close")
    herder.defeat("bell_thief")
    herder.wait_for(lambda: herder.giant.at.x <= 8)
    herder.call_him_home()
    assert herder.ending == "Home by Dark"


def test_he_hurries_to_a_noise():
    herder = Herder()
    herder.walk(8, 11)
    herder.look("north")
    herder.wait_for(lambda: herder.giant.state == "busy")
    herder.giant.at = Cell(15, 8)
    herder.do("pebble")
    for _ in range(7):
        herder.do("wait")
    assert herder.giant.at.steps_to(Cell(15, 8)) > 4


def test_he_breaks_a_second_way_out_of_the_gullet():
    herder = Herder()
    herder.foot_by_the_wall()
    herder.past_the_gate()
    herder.toss(2, 9, "east", lambda: herder.is_open(13, 9))
    herder.walk(2, 11)
    herder.do("interact", choice="lever")
    herder.toss(2, 16, "east", lambda: herder.giant.at.y == 16)
    herder.walk(2, 11)
    herder.until(lambda: "door_found" in herder.seen, lambda: herder.do("search"))
    herder.walk(14, 9)
    herder.defeat("scree_wyrm")
    herder.walk(7, 1)
    assert herder.level.name == "The Top of the Stair"


def test_if_he_is_slain_after_all_every_way_falls_open():
    herder = Herder()
    herder.wait_for(lambda: herder.giant)
    herder.level.groups.clear()  # it would take an army
    herder.do("wait")
    herder.walk(8, 1)
    herder.walk(7, 1)
    herder.side_with("north", "I will tell her")
    assert herder.ending == "A Place Laid"


def test_the_way_out_leads_back_to_the_entrance_and_leaves_it_unfinished():
    herder = Herder()
    herder.party.entered_from[ID] = ("isle", Cell(2, 2))
    herder.walk(9, 14)
    assert (herder.level.area, herder.party.at) == ("isle", (2, 2))
    assert "adventure_done" not in herder.seen


def test_the_fell_looks_like_the_hill_on_which_it_stands():
    assert Herder().game.content.regions[f"{ID}:high_fell"].look == content().regions["hill"].look
