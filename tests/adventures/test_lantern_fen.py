"""Lantern Fen, crossed by each road and to each ending."""

import pytest
from adventures.visitor import CLASSES, Visitor

from arion.core.geometry import Cell

ID = "lantern_fen"


class Fenwalker(Visitor):
    def __init__(self, hero="human:fighter", seed=1):
        super().__init__(ID, hero, seed)

    def hood(self, on=True):
        if self.party.hooded != on:
            self.do("hood")

    def shunned(self):
        moths = (group for group in self.level.groups if group.kind == f"{ID}:fen_moth")
        return {cell for moth in moths for cell in moth.at.neighbours()}

    def light_lamp(self, stand, way):
        self.walk(*stand)
        self.look(way)
        assert not self.do("interact", choice="scenery", target="light").refused

    def staithe(self):
        self.walk(3, 12)
        self.say("I will.", "And if", "Has anyone")
        self.hood()
        self.walk(9, 3)
        self.hood(False)
        self.walk(20, 3)
        self.hood()
        self.light_lamp((15, 6), "south")
        self.hood(False)
        self.wait_for(lambda: self.level.group_at(Cell(16, 7)) or self.level.group_at(Cell(15, 8)))
        self.walk(18, 14)

    def lamp_road(self):
        self.hood()
        self.light_lamp((13, 2), "south")
        self.hood(False)
        self.wait_for(lambda: self.level.group_at(Cell(14, 3)))
        self.walk(26, 8)

    def wash(self):
        boomer = self.own("old_boomer")
        self.walk(4, 11)
        self.sneak()
        self.walk(4, 13)
        self.wait_for(lambda: boomer.at == (12, 11))
        self.walk(16, 13)
        self.sneak(False)
        self.walk(21, 17)
        self.look("south")
        self.say("Stay here")
        for cell in ((21, 14), (24, 11), (26, 8)):
            self.walk(*cell)

    def meet_merry(self):
        self.walk(5, 13)
        self.look("west")
        self.say("How long")

    def lure_the_dowager(self):
        self.hood()
        self.light_lamp((5, 9), "north")
        self.walk(10, 9)
        self.wait_for(lambda: self.own("the_dowager").at.steps_to(Cell(5, 8)) == 1)

    def climb_to_wick(self):
        self.walk(8, 2)
        self.do("up")
        self.walk(2, 3)
        self.say("Let me think")


@pytest.mark.parametrize("hero", CLASSES)
def test_any_class_can_go_by_the_wash_and_the_vestry_and_leave_the_fen_dark(hero):
    walker = Fenwalker(hero)
    walker.staithe()
    walker.wash()
    walker.meet_merry()
    walker.walk(13, 11)
    walker.walk(13, 3)
    walker.climb_to_wick()
    walker.say("Leave it dark")
    assert walker.ending == "A Year of Dark"
    assert walker.has("merrys_shawl") and not walker.has("beacon_glass")
    assert walker.game.state.kills == 0


def test_the_beacon_can_be_lit_only_over_the_dowagers_body():
    walker = Fenwalker()
    walker.staithe()
    walker.lamp_road()
    walker.lure_the_dowager()
    walker.climb_to_wick()
    walker.say("Light the beacon")
    assert walker.ending is None
    walker.walk(3, 5)
    walker.do("down")
    walker.hood(False)
    walker.defeat("the_dowager")
    walker.defeat("fen_moth")
    walker.walk(8, 2)
    walker.do("up")
    walker.walk(2, 3)
    walker.say("Light the beacon")
    assert walker.ending == "The Beacon"
    assert walker.has("beacon_glass") and not walker.has("merrys_shawl")


@pytest.mark.parametrize(("hooded", "hunter"), [(False, "fen_moth"), (True, "drowned_eeler")])
def test_one_way_of_carrying_the_light_will_not_do_for_the_whole_fen(hooded, hunter):
    walker = Fenwalker()
    walker.hood(hooded)

    def hunters():
        return {group.kind for group in walker.level.groups if group.state == "hunting"}

    walker.until(hunters, lambda: walker.advance(Cell(20, 3)))
    assert hunters() == {f"{ID}:{hunter}"}


def test_a_torch_on_the_oil_does_as_wick_says():
    walker = Fenwalker()
    walker.staithe()
    walker.lamp_road()
    walker.lure_the_dowager()
    dowager = walker.own("the_dowager")
    whole = dowager.members[0].hp
    walker.pick_up(9, 9)
    walker.walk(9, dowager.at.y)
    walker.look("west")
    walker.do("fire", walker.carried("torch"))
    for _ in range(4):
        walker.do("wait")
    assert dowager.members[0].hp < whole * 0.8
