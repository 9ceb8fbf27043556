"""Low Tide: the sea keeps its time, there is enough of it, and each ending can be reached."""

import pytest
from adventures.rambler import Rambler
from adventures.visitor import CLASSES

from arion.core.geometry import Cell
from arion.world.terrain import Terrain

ID = "low_tide"
GANNET, PELL = (6, 5), (8, 5)
HIGH_WATER = 240


class Wader(Rambler):
    def __init__(self, hero="human:fighter", seed=1):
        super().__init__(ID, hero, seed)
        self.talk(*GANNET, "How long")
        self.walk(6, 1)
        self.set_out = self.game.state.turn

    @property
    def elapsed(self):
        return self.game.state.turn - self.set_out

    def work(self, x, y, use):
        """Gives the turns that it took."""
        self.walk(x, y)
        before = self.elapsed
        assert not self.do("interact", choice="scenery", target=use).refused
        return self.elapsed - before

    def dawdle_until(self, turn):
        self.game.state.turn = self.set_out + turn - 1
        self.do("wait")

    def free_sprat(self):
        self.walk(21, 5)
        assert self.work(7, 5, "lift") == 30

    def rob_the_altar(self):
        self.walk(5, 3)
        self.walk(4, 8)
        self.walk(4, 2)
        self.pick_up(8, 1)

    def go_ashore(self):
        self.walk(13, 20)


@pytest.mark.parametrize("hero", CLASSES)
def test_any_class_can_fetch_the_boy_and_the_conch_and_come_home_dry(hero):
    player = Wader(hero)
    player.free_sprat()
    player.walk(1, 3)
    player.rob_the_altar()
    player.slay("churchwarden")
    player.talk(9, 10, "Here is the clapper")
    player.climb(15, 10, "up")
    player.talk(*GANNET, "Here", "And Sprat", "Take", "I have done")
    assert player.ending == "Dry Shod"
    assert player.has("conch")
    assert player.has("sealskin")


def test_the_wreck_alone_leaves_time_for_the_strongbox_and_the_gut():
    player = Wader()
    player.free_sprat()
    assert player.work(3, 2, "unbolt") == 15
    player.walk(12, 8)
    player.go_ashore()
    assert player.elapsed < 150
    gold = player.party.gold
    player.talk(*PELL, "The strongbox, for 70")
    assert player.party.gold == gold + 70


def test_the_capstan_is_quick_and_wakes_the_crew():
    player = Wader()
    player.walk(21, 5)
    assert player.work(10, 2, "heave") == 4
    assert player.knows("freed")
    player.wait_for(player.is_fighting)
    assert len(player.foe().members) == 2


def test_the_gut_floods_first_and_the_causeway_still_leads_home():
    player = Wader()
    player.walk(13, 10)
    player.dawdle_until(149)
    assert player.level.terrain(Cell(13, 14)) is Terrain.WATER
    player.do("wait")
    assert player.level.terrain(Cell(13, 14)) is Terrain.DEEP_WATER
    player.go_ashore()
    assert not player.knows("caught")
    player.talk(*GANNET, "I am not going back")
    assert player.ending == "The Basket"


def test_high_water_washes_the_party_ashore_and_its_salvage_is_forfeit():
    player = Wader()
    player.free_sprat()
    player.work(3, 2, "unbolt")
    player.dawdle_until(HIGH_WATER)
    assert (player.elapsed, player.page.title) == (HIGH_WATER, "High Water")
    assert player.game.view().place == "Gannet Hard"
    assert not any("strongbox" in each.label for each in player.talk(*PELL).question.options)
    player.talk(*GANNET, "Take", "I have done")
    assert player.ending == "Item, One Adventurer"


def test_a_party_that_swims_out_after_high_water_is_thrown_back_each_time():
    player = Wader()
    player.go_ashore()
    player.game.state.turn += HIGH_WATER
    player.party.pack.clear()
    player.party.members[0].equipment.clear()
    for _ in range(2):
        player.page = None
        player.until(lambda: player.page, lambda: player.step_towards(Cell(6, 1), swim=True))
        assert (player.page.title, player.game.view().place) == ("High Water", "Gannet Hard")
