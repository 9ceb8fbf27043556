from statistics import mean

import pytest

from arion.content.vocabulary import Slot
from arion.rules.senses.naming import lifetime
from support.company import arena, at_house, events, many, pick
from support.scenes import do, give, kinds, truth

HITS = ("hit", "critical_hit")


def rounds(game, count):
    """Fought fresh, so that only the style counts."""
    for _ in range(count):
        hero = truth(game).hero
        hero.fatigue, hero.hp = 0, 500
        yield do(game, "attack")


def in_style(style, foe="post", **details):
    game = arena("#@p#", p=foe, level=12, **details)
    do(game, "order", choice=style)
    return game


def test_a_thrust_is_one_surer_and_deeper_blow():
    usual, thrust = in_style("attack"), in_style("thrust")
    assert dict(thrust.view().encounter.odds.parts)["Thrust"] == "+15"
    blows = [[events(o, "hit") for o in rounds(game, 300)] for game in (usual, thrust)]
    assert [max(map(len, each)) for each in blows] == [2, 1]
    plain, deep = (mean(hit.amount for one in each for hit in one) for each in blows)
    assert 1 <= deep - plain <= 2


def test_a_slash_is_three_or_four_lighter_wilder_swings_for_two():
    usual, slash = in_style("attack"), in_style("slash")
    assert dict(slash.view().encounter.odds.parts)["Slash"] == "-15"
    plain, quick = ([events(o, *HITS) for o in rounds(game, 150)] for game in (usual, slash))
    assert max(map(len, quick)) == 4
    assert mean(h.amount for one in quick for h in one) < mean(
        h.amount for one in plain for h in one
    )


def wounded_ranks(game, act):
    members = truth(game).level.groups[0].members
    for _ in range(12):
        act()
    return [any(m.hp < m.max_hp for m in rank) for rank in (members[:3], members[3:])]


@pytest.mark.parametrize(
    ("style", "wounded"), [("attack", [True, False]), ("lunge", [False, True])]
)
def test_only_a_lunge_reaches_the_back_rank(style, wounded):
    game = in_style(style, many("post", 5))
    assert wounded_ranks(game, lambda: do(game, "attack")) == wounded


def test_missiles_reach_the_back_rank():
    game = arena("#@.p#", p=many("post", 5), hero="human:ranger")
    do(game, "exchange")
    assert wounded_ranks(game, lambda: do(game, "fire")) == [False, True]


def test_a_rogue_picks_off_the_weakest_in_any_rank():
    game = in_style("attack", many("post", 5), hero="human:rogue")
    truth(game).level.groups[0].members[4].hp -= 1000
    assert wounded_ranks(game, lambda: do(game, "attack")) == [False, True]


def test_parrying_strikes_no_blow_and_turns_many():
    games = [in_style(style, "bruiser") for style in ("attack", "parry")]
    for game in games:
        game.state.level.groups[0].provoked = True
    usual, guard = ([*rounds(game, 150)] for game in games)
    assert not any(events(outcome, *HITS) for outcome in guard[1:])  # the first may earn a riposte
    parries = [sum(len(events(o, "parried")) for o in fight) for fight in (usual, guard)]
    assert parries[1] > 3 * parries[0] > 0


def test_a_second_weapon_adds_a_blow_by_the_left_hand_and_trains_it():
    game = arena("#@p#", p="post")
    truth(game).hero.left_hand = 50
    do(game, "hold", give(game, "dagger"), choice="left")
    assert truth(game).hero.equipment[Slot.SHIELD].kind == "dagger"
    hits = [len(events(outcome, *HITS)) for outcome in rounds(game, 200)]
    assert max(hits) == 2
    assert hits.count(2) < 0.6 * (hits.count(1) + hits.count(2)) + 20
    assert truth(game).hero.left_hand > 50


def test_weapon_and_armour_expertise_grow_by_use():
    game = arena("#@p#", p="post")
    before = dict(game.view().encounter.odds.parts)
    list(rounds(game, 200))
    after = dict(game.view().encounter.odds.parts)
    assert int(after["Expertise"]) > int(before["Expertise"])
    assert "Clumsy armour" in before
    assert "Clumsy armour" not in after


def nearly_worn_out(game):
    ctx = truth(game)
    del ctx.hero.equipment[Slot.SHIELD]
    armour = ctx.hero.equipment[Slot.BODY]
    armour.wear = lifetime(ctx, armour) - 3
    return armour


def test_worn_armour_shows_it_and_at_last_falls_apart():
    game = arena("#@b#", b="bruiser")
    armour = nearly_worn_out(game)
    assert "battered" in next(item.name for item in game.items() if item.letter == armour.letter)
    assert any(events(outcome, "armour_ruined") for outcome in list(rounds(game, 15)))
    assert Slot.BODY not in truth(game).hero.equipment


def test_a_curse_cannot_be_worn_out():
    game = arena("#@b#", b="bruiser")
    armour = nearly_worn_out(game)
    armour.cursed = True
    list(rounds(game, 15))
    assert truth(game).hero.equipment[Slot.BODY] is armour


def test_a_shop_repairs_armour_for_a_fee():
    game = at_house("armoury", gold=500)
    armour = nearly_worn_out(game)
    do(game, "wait")
    assert kinds(pick(game, do(game, "recharge"), "Repair")) == ["repaired"]
    assert armour.wear == 0
    assert game.view().gold < 500


@pytest.mark.parametrize("need", ["needs_strength", "needs_might"])
def test_the_best_gear_needs_strength_and_dexterity(need):
    def tries(stats):
        game = arena("#@.#", stats=stats)
        kind = max(game.content.items.values(), key=lambda kind: getattr(kind, need))
        return do(game, "hold" if kind.slot.is_held else "wear", give(game, kind.id))

    assert kinds(tries({"str": 8, "dex": 8})) == ["too_weak"]
    assert not tries({"str": 22, "dex": 20}).refused
