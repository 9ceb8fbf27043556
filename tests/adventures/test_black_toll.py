"""The Black Toll, by each way in and to each ending."""

import pytest
from adventures.visitor import CLASSES, Visitor

from support.scenes import kinds

ID = "black_toll"


class Spy(Visitor):
    def __init__(self, hero="human:fighter", seed=1):
        super().__init__(ID, hero, seed)

    def knights(self):
        return [group for group in self.level.groups if group.kind == f"{ID}:toll_knight"]

    def shunned(self):
        near = ((each.at, cell) for each in self.knights() for cell in each.at.around(3))
        return {cell for at, cell in near if at.steps_to(cell) <= 3 and cell.x > 4}

    def advance(self, goal):
        """In the ward it sneaks, if its armour would be heard over a knight's own."""
        is_hunted = any(each.state == "hunting" for each in self.knights())
        if self.level.name == "The Ward" and self.party.members[0].hero_class == "priest":
            self.sneak(not is_hunted)
        super().advance(goal)

    def minds(self, cell):
        """It lets a knight go by, unless it has been seen or is already in his way."""
        is_unseen = all(each.state == "busy" for each in self.knights())
        return is_unseen and cell in self.shunned() and self.party.at not in self.shunned()

    def talk(self, x, y, *answers):
        self.walk(x, y)
        return self.say(*answers)

    def overhear(self, x, y, flag):
        self.walk(x, y)
        self.wait_for(lambda: self.knows(flag))

    def meet_ansa(self):
        self.talk(7, 10, "I will get")

    def by_the_gate(self):
        self.overhear(5, 5, "heard_skim")
        self.talk(7, 5, "One coin")
        self.walk(8, 1)

    def by_the_postern(self):
        self.overhear(12, 4, "heard_word")
        self.walk(19, 4)
        self.do("interact", choice="riddle", text="Tinker")
        self.walk(19, 1)

    def by_the_drain(self):
        self.walk(2, 1)
        self.sneak()
        self.walk(2, 9)
        self.sneak(on=False)

    def win_the_sergeant(self):
        self.talk(1, 7, "Your mother", "What can", "The confession")
        self.talk(15, 14, "Read this", "You swore")

    def hear_of_the_rope(self):
        self.walk(3, 6)
        self.overhear(4, 4, "heard_rope")
        self.walk(3, 8)

    def win_the_cook(self):
        self.talk(21, 9, "She has counted", "Stay")


@pytest.mark.parametrize(("seed", "hero"), list(enumerate(CLASSES)))
def test_any_class_can_talk_the_garrison_round_and_relieve_the_marshal(hero, seed):
    spy = Spy(hero, seed)
    spy.meet_ansa()
    spy.by_the_gate()
    spy.overhear(9, 13, "heard_mess")
    spy.hear_of_the_rope()
    spy.win_the_sergeant()
    spy.win_the_cook()
    spy.walk(20, 5)
    spy.overhear(3, 3, "heard_marshal")
    spy.talk(7, 2, "Your sergeant", "You are relieved", "Open the gates")
    assert spy.ending == "The Road Is Kept"
    gauntlet = spy.has("sergeants_gauntlet")
    spy.do("wear", gauntlet)
    spy.until(lambda: gauntlet.charges < 4, lambda: spy.do("use_worn", gauntlet))
    assert len(spy.party.members) == 2


def test_a_forged_pass_and_a_kept_secret_strike_a_bargain():
    spy = Spy()
    spy.meet_ansa()
    spy.by_the_drain()
    spy.talk(1, 7, "Your mother", "What can", "The pass")
    spy.walk(10, 4)
    spy.do("interact", spy.has("forged_pass"), choice="alcove")
    spy.walk(11, 1)
    spy.talk(7, 2, "I know who", "Agreed", "Take the children")
    assert spy.ending == "Monday"
    assert spy.has("black_visor")


def test_the_slayer_of_nikademus_needs_no_confession_and_may_fight_her_alone():
    spy = Spy()
    spy.game.state.slain.append("nikademus")
    spy.by_the_postern()
    spy.hear_of_the_rope()
    spy.win_the_cook()
    spy.talk(15, 14, "I killed", "You swore")
    spy.walk(11, 1)
    spy.talk(7, 2, "A weapon")
    assert not spy.own("household_knight")
    spy.defeat("toll_marshal")
    spy.talk(6, 1, "Only your own", "Burn")
    assert spy.ending == "Paid in Full"
    assert spy.has("marshals_cloak")


def test_who_wins_nobody_can_steal_the_key_and_faces_both_guards():
    spy = Spy("halfling:rogue")
    spy.talk(7, 5, "Pay")
    spy.walk(8, 1)
    spy.walk(16, 6)
    spy.sneak()
    spy.pick_up(21, 3)
    spy.walk(16, 6)
    spy.sneak(on=False)
    spy.walk(11, 1)
    spy.talk(7, 2, "A weapon")
    assert [group.kind for group in spy.level.groups].count(f"{ID}:household_knight") == 2


def test_the_squires_hush_at_a_footstep_but_not_at_a_sneak():
    def turns_to_hear(*, sneaking):
        spy = Spy()
        spy.walk(12, 5)
        spy.sneak(sneaking)
        spy.walk(12, 4)
        came = spy.game.state.turn
        spy.wait_for(lambda: spy.knows("heard_word"))
        return spy.game.state.turn - came

    assert turns_to_hear(sneaking=True) + 3 <= turns_to_hear(sneaking=False)


def test_a_knight_cannot_follow_into_the_sergeants_lodge():
    spy = Spy()
    spy.by_the_gate()
    spy.walk(14, 11)
    spy.wait_for(lambda: any(each.state == "hunting" for each in spy.knights()))
    spy.walk(15, 14)
    for _ in range(30):
        spy.do("wait")
    assert all(each.at.y < 12 for each in spy.knights())
    assert spy.harm == 0


def test_an_errand_that_begins_with_a_note_is_told_of_once():
    spy = Spy()
    told = kinds(spy.talk(7, 10, "I will get"))
    assert [kind for kind in told if kind.startswith("errand")] == ["errand_begun"]
    assert len(spy.game.state.errands[f"{ID}:the_pledges"].notes) == 2
