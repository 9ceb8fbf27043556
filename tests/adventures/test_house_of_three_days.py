"""The House of Three Days: what is done on one day is there on the next, and each ending."""

from adventures.visitor import Visitor

from arion.core.geometry import Cell

ID = "house_of_three_days"
LEFT_ARCH, RIGHT_ARCH = (8, 16), (14, 16)
KITCHEN_TO_LIBRARY, HALL_TO_LIBRARY = (19, 6), (16, 6)
STRONGROOM_WALL, HEARTH_WALL = (1, 3), (7, 3)


class Guest(Visitor):
    def __init__(self, hero="human:fighter", seed=1):
        super().__init__(ID, hero, seed)
        self.call_on(10, 13, "How do I")

    def advance(self, goal):
        if (foe := self.foe()) and foe.state == "hunting":
            self.defeat(foe.kind.removeprefix(f"{ID}:"))
            self.wait_for(self.is_rested)
        else:
            super().advance(goal)

    def call_on(self, x, y, *answers):
        self.until(lambda: self.party.at == (x, y) and not self.foe(), lambda: self.reach(x, y))
        return self.say(*answers)

    def reach(self, x, y):
        self.advance(Cell(x, y))

    def plant_oak(self, where):
        """From the Third Day, and back to it."""
        self.walk(*LEFT_ARCH)
        self.call_on(3, 6, where)
        self.walk(*LEFT_ARCH)

    def earn_the_key(self, *, save_library):
        """By the mason's door, the bride's leave and the eft's cake. It ends on the Third Day."""
        self.walk(*LEFT_ARCH)
        self.sneak()
        self.pick_up(20, 7)
        self.walk(18, 11)
        self.sneak(False)
        self.call_on(12, 13, "Could you", "Here is")
        self.walk(*RIGHT_ARCH)
        self.walk(18, 14)
        self.pick_up(18, 12)
        self.walk(*KITCHEN_TO_LIBRARY)
        if save_library:
            self.call_on(19, 2, "This room", "Stand back")
            self.defeat("great_fire")
            self.wait_for(self.is_rested)
        else:
            self.call_on(19, 2, "I will tell")
        self.walk(*KITCHEN_TO_LIBRARY)
        self.call_on(19, 10, "The bride")
        self.walk(18, 14)
        self.walk(*LEFT_ARCH)
        self.call_on(11, 9, "Take this")
        self.call_on(3, 10, "Give the eft")
        self.walk(*LEFT_ARCH)
        self.walk(3, 14)
        self.call_on(3, 10, "Thank you")

    def slay_the_tenant(self):
        self.defeat("the_tenant")
        self.call_on(10, 13, "It is over")

    def give_shadow(self):
        self.call_on(18, 2, "I will take")
        self.walk(*LEFT_ARCH)
        self.call_on(11, 2, "This leaf", "Take it")
        hero = self.game.view().party[0]
        assert hero.hp <= hero.max_hp
        self.call_on(3, 2, "What became", "I will take")

    def free_the_boy(self):
        self.walk(*LEFT_ARCH)
        self.call_on(11, 2, "No house", "So be it")
        self.defeat("cornerstone")
        self.wait_for(lambda: self.game.view().place == "A Field")
        self.call_on(4, 3, "She lived")


def test_the_oak_brings_down_only_the_wall_that_it_was_planted_by():
    for where, fallen in (("By the strong", STRONGROOM_WALL), ("By the hearth", HEARTH_WALL)):
        guest = Guest()
        assert not guest.is_open(*fallen)
        guest.plant_oak(where)
        assert [wall for wall in (STRONGROOM_WALL, HEARTH_WALL) if guest.is_open(*wall)] == [fallen]


def test_the_tenant_can_be_reached_by_the_oak_and_slain():
    guest = Guest()
    guest.plant_oak("By the hearth")
    guest.walk(5, 6)
    guest.walk(*HEARTH_WALL)
    guest.slay_the_tenant()
    assert guest.ending == "A Quiet House" and guest.has("verrall_sandglass")


def test_a_taper_given_on_the_first_day_has_gentled_the_tenant_on_the_third():
    guest = Guest()
    guest.earn_the_key(save_library=False)
    assert not guest.is_open(*HALL_TO_LIBRARY)
    guest.walk(11, 5)
    assert f"{ID}:comforted" in guest.own("the_tenant").members[0].conditions


def test_the_saved_library_lets_a_shadow_be_given_for_the_boy():
    guest = Guest()
    constitution = guest.party.members[0].stats["con"]
    guest.earn_the_key(save_library=True)
    guest.give_shadow()
    assert guest.ending == "A House with Windows" and guest.has("verrall_sandglass")
    assert guest.party.members[0].stats["con"] == constitution - 1


def test_the_key_can_be_taken_by_force_and_so_can_the_boy():
    guest = Guest()
    guest.walk(3, 14)
    guest.call_on(3, 10, "Then I will")
    guest.defeat("well_wyrm")
    guest.wait_for(guest.is_rested)
    guest.free_the_boy()
    assert guest.ending == "No House" and guest.has("verrall_sandglass")
