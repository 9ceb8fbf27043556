from collections import Counter

import pytest

from arion.content.vocabulary import Slot
from arion.core.geometry import Cell
from arion.rules.monsters import dispositions
from arion.world.blueprint import Exit, ItemSpot, MonsterSpot, Teleporter
from support.company import arena, enlist, events, many, pick
from support.scenes import do, give, kinds, truth


def group(game, index=0):
    return truth(game).level.groups[index]


def meeting(attitude, row="#@d..#", kind="drifter", **details):
    game = arena(row, d=kind, **details)
    for each in truth(game).level.groups:
        each.attitude = attitude
    do(game, "order", choice="attack")  # takes no time, but the party looks about again
    return game


def test_strangers_hate_ignore_or_help_by_their_kind():
    met = Counter(
        group(arena("#@.d#", d="drifter", stats={"cha": 10}, seed=n)).attitude for n in range(150)
    )
    assert met["hates"] == pytest.approx(90, abs=18)
    assert met["helps"] == pytest.approx(30, abs=14)
    assert met["ignores"] == pytest.approx(30, abs=14)


@pytest.mark.parametrize(("charisma", "chances"), [(10, (20, 60)), (15, (30, 50)), (5, (10, 70))])
def test_each_point_of_charisma_is_two_per_cent(charisma, chances):
    game = meeting("hates", stats={"cha": charisma})
    assert dispositions.chances(truth(game), group(game)) == chances


def test_charm_doubles_help_and_halves_hate():
    game = meeting("hates", stats={"cha": 10})
    assert dispositions.chances(truth(game), group(game), charmed=True) == (40, 30)


def test_those_who_ignore_you_start_no_fight():
    game = meeting("ignores")
    assert not any(events(do(game, "wait"), "hurt", "missed", "encounter") for _ in range(20))


@pytest.mark.parametrize(
    ("attitude", "answer"), [("hates", "growls"), ("ignores", "ignores"), ("helps", "befriends")]
)
def test_a_smile_shows_how_a_monster_feels(attitude, answer):
    game = meeting(attitude)
    group(game).smiled_at = True
    assert answer in kinds(do(game, "smile"))


def test_half_of_the_smiles_in_a_fight_lose_a_round():
    game = meeting("hates", kind="post")
    for _ in range(200):
        do(game, "smile")
    assert game.view().turn == pytest.approx(100, abs=25)


def won_over(act, kind="drifter"):
    games = [meeting("hates", kind=kind, seed=seed) for seed in range(40)]
    for game in games:
        act(game)
    return sum(group(game).attitude != "hates" for game in games)


def test_a_smile_may_win_a_monster_over_but_only_once():
    def smile_often(game):
        for _ in range(8):
            do(game, "smile")

    assert 10 < won_over(smile_often) < 32


def test_gold_sways_by_the_amount():
    assert won_over(lambda game: do(game, "give", choice="gold", text="1")) == 0
    assert won_over(lambda game: do(game, "give", choice="gold", text="100")) > 30


def test_beasts_are_won_by_food_and_not_by_gold():
    assert won_over(lambda game: do(game, "give", choice="gold", text="200"), "stray") == 0
    assert won_over(lambda game: do(game, "give", give(game, "ration")), "stray") > 12


def test_attacking_a_friend_asks_first_and_turns_it_and_its_kin():
    game = meeting("helps")
    before = dispositions.chances(truth(game), group(game))
    pick(game, do(game, "attack"), "Attack")
    assert game.view().foes[0].hostile
    group(game).provoked = False
    assert dispositions.chances(truth(game), group(game))[1] > before[1]


def test_onlookers_think_again_when_a_friend_is_attacked():
    games = [meeting("helps", "#d@d#", seed=seed) for seed in range(10)]
    for game in games:
        do(game, "attack", choice="yes")
    assert sum(group(game, 0).attitude == "hates" for game in games) >= 7


def test_a_monster_flees_or_yields_when_its_losses_pass_its_courage():
    game = meeting("hates", "#@d.....#")
    dispositions.provoke(truth(game), group(game))
    group(game).members[0].hp = 19
    assert {"foe_flees", "foe_yields"} & {k for _ in range(6) for k in kinds(do(game, "wait"))}
    assert game.view().encounter is None


@pytest.mark.parametrize(("hurt", "escapes"), [(False, True), (True, False)])
def test_only_a_badly_hurt_monster_can_be_run_down(hurt, escapes):
    game = meeting("hates", "#@.d" + "." * 30 + "#", stats={"spe": 10})
    group(game).state = "fleeing"
    if hurt:
        group(game).members[0].hp = 1
    for _ in range(10):
        if not game.view().encounter:
            do(game, "forward")
    assert (game.view().encounter is None) == escapes


def test_a_monster_that_has_fought_long_stops_to_rest():
    game = arena("#@b#", b="bruiser", level=30)
    dispositions.provoke(truth(game), group(game))
    rests = [bool(events(do(game, "wait"), "foe_rests")) for _ in range(90)]
    assert not rests[0]
    assert 10 < sum(rests[30:]) < 32


def test_a_monster_with_hands_picks_up_a_weapon_and_uses_it():
    armed = lambda at: [MonsterSpot(at=at, kind="bruiser"), ItemSpot(at=at, kind="broadsword")]  # noqa: E731
    game = arena("#@b#", b=armed, level=30)
    dispositions.provoke(truth(game), group(game))
    outcomes = [do(game, "wait") for _ in range(12)]
    assert any(events(outcome, "foe_arms") for outcome in outcomes)
    assert max(event.amount for outcome in outcomes for event in events(outcome, "hurt")) > 3


def test_a_potion_given_to_a_monster_heals_it():
    game = meeting("ignores")
    group(game).members[0].hp = 5
    do(game, "give", give(game, "potion_of_minor_healing"))
    assert group(game).members[0].hp > 5


def test_a_monster_is_befriended_armed_healed_fought_beside_and_lost():
    game = arena("#p.@d#", d="drifter", p="post")
    group(game, 1).attitude = "helps"
    do(game, "turn_left")
    assert game.view().actions[0].label == "Take the drifter along"
    do(game, "interact")
    follower = game.state.party.members[1]
    assert game.view().party[1].follower

    do(game, "give", give(game, "dagger"), member=1)
    assert follower.equipment[Slot.WEAPON].kind == "dagger"
    follower.hp = 3
    do(game, "give", give(game, "potion_of_minor_healing"), member=1)
    assert follower.hp > 4

    do(game, "turn_left")
    do(game, "forward")
    blows = [event.text for _ in range(8) for event in events(do(game, "attack"), "hit")]
    assert any(text.startswith("Drifter hits") for text in blows)

    follower.hp = 0
    assert "follower_lost" in kinds(do(game, "wait"))
    assert len(game.view().party) == 1
    assert not game.view().fallen
    assert [item.kind for item in game.view().underfoot] == ["dagger"]


def test_a_full_party_takes_no_follower():
    game = meeting("helps", kind=many("drifter", 2))
    for _ in range(5):
        enlist(game)
    assert kinds(do(game, "interact")) == ["party_full"]


@pytest.mark.parametrize("to", [{"choice": "stranger"}, {"member": 1}])
def test_giving_is_no_way_round_a_curse(to):
    game = meeting("helps")
    enlist(game)
    dagger = give(game, "dagger", cursed=True)
    do(game, "hold", dagger)
    assert kinds(do(game, "give", dagger, **to)) == ["stuck_by_curse"]


def test_a_curse_grips_a_companion_too_and_leaves_with_them():
    game = arena("#@.#")
    companion = enlist(game)
    dagger = give(game, "dagger", cursed=True)
    do(game, "give", dagger, member=1)
    assert kinds(do(game, "order", member=1, choice="gear", target="weapon")) == ["stuck_by_curse"]
    assert kinds(do(game, "give", give(game, "mace"), member=1)) == ["stuck_by_curse"]
    do(game, "order", member=1, target="dismiss", choice="yes")
    assert companion.equipment[Slot.WEAPON] is dagger
    assert dagger not in game.state.party.pack


@pytest.mark.parametrize(
    "way", [lambda at: Teleporter(at=at, target=Cell(4, 1)), lambda at: Exit(at=at, map="hall")]
)
def test_a_monster_slain_on_a_way_out_drops_things_within_reach(way):
    game = arena("#@s..#", s=lambda at: [MonsterSpot(at=at, kind="straw_man"), way(at)])
    do(game, "give", give(game, "dagger"))
    while game.view().foes:
        do(game, "attack", choice="yes")
    assert [item.kind for item in game.view().underfoot] == ["dagger"]
