"""A hero's round of blows: what adds to them, what they teach, and what they cost."""

import pytest

from support.company import enlist
from support.rigging import (
    HIGHEST,
    LIVING,
    LOWEST,
    MIDDLING,
    band,
    bless,
    don,
    figures,
    group,
    hero,
    odds,
    odds_of,
    plain,
    rig,
    shown,
    told,
    weigh_down,
    wield,
)
from support.scenes import do, facts, give, invent, kinds, put_on

FIERY = [{"effect": "bolt", "element": "fire", "damage": 3}]


def hits(game, style=None):
    if style:
        do(game, "order", choice=style)
    return figures(do(game, "attack"), "hit")


def wounds(game):
    return [monster.max_hp - monster.hp for monster in group(game).members]


@pytest.mark.parametrize(("strength", "damage"), [(5, 8), (10, 10), (12, 10), (15, 12), (20, 14)])
def test_five_points_of_strength_add_two_of_damage(strength, damage):
    game = plain(stats={"str": strength, "dex": 20})
    wield(game, 10)
    assert hits(game) == [damage]


def test_the_bonuses_to_damage_of_weapon_and_wearer_add_up():
    game = plain()
    weapon = wield(game, 10)
    weapon.to_damage = 3
    assert hits(game) == [13]
    bless(game, to_damage=4)
    assert hits(game) == [17]


def test_slaying_multiplies_the_dice_and_not_the_bonuses():
    game = plain()
    wield(game, 10, slays={"construct": 3, "dragon": 5}).to_damage = 2
    assert hits(game) == [32]


def test_a_monster_of_no_family_is_nobodys_prey():
    game = plain(foe={"families": []})
    wield(game, 10, slays={"construct": 3})
    assert hits(game) == [10]


def test_the_feeblest_hit_does_a_point():
    game = plain()
    wield(game, 1).to_damage = -5
    assert hits(game) == [1]


def test_fists_do_1d2_and_anything_else_that_is_swung_1d3():
    game = plain()
    assert facts(game)["Damage"] == "1d2"
    assert hits(game) == [2, 2]
    put_on(game, "short_bow", to_damage=9)
    assert facts(game)["Damage"] == "1d3"
    assert hits(game) == [2]


@pytest.mark.parametrize(("luck", "damage"), [(0.2, 31), (0.6, 32)])
def test_a_thrust_adds_1d2(luck, damage):
    game = plain(luck=luck)
    wield(game, 30)
    assert hits(game, "thrust") == [damage]


@pytest.mark.parametrize(("luck", "swings"), [(0.2, 3), (0.55, 4)])
def test_a_slash_turns_two_blows_into_three_or_four_of_two_thirds(luck, swings):
    game = plain(luck=luck)
    wield(game, 30, weight=0)
    hero(game).level = 5
    assert hits(game) == [30, 30]
    assert hits(game, "slash") == [20] * swings


def test_even_a_single_blow_slashes_twice():
    game = plain(luck=0.2)
    wield(game, 30)
    assert hits(game, "slash") == [20, 20]


def test_a_miss_does_not_end_the_round_and_only_a_round_of_misses_is_told():
    game, rounds = plain(luck=None, foe={"armour": 20}), set()
    for _ in range(60):
        hero(game).fatigue = 0
        seen = kinds(do(game, "attack"))
        rounds.add((seen.count("hit"), seen.count("missed")))
    assert {(0, 1), (1, 0), (2, 0)} <= rounds <= {(0, 0), (0, 1), (1, 0), (2, 0)}


def test_the_left_hand_strikes_even_when_the_right_misses():
    game = plain()
    wield(game, 10, quality=-60)
    wield(game, 7, called="dirk", weight=1, hand="left", quality=100)
    hero(game).left_hand = 50
    assert hits(game) == [7]
    hero(game).left_hand = 25
    assert hits(game) == []


def test_blows_left_over_from_a_kill_fall_on_the_next():
    game = plain(m=band(3), foe={"hit_points": 1})
    assert kinds(do(game, "attack")).count("destroyed") == 2
    assert len(group(game).members) == 1


@pytest.mark.parametrize(
    ("size", "style", "struck"),
    [(3, "lunge", 0), (4, "lunge", 3), (6, "lunge", 3), (4, "thrust", 0), (4, "attack", 0)],
)
def test_a_lunge_passes_the_first_three(size, style, struck):
    game = plain(m=band(size))
    hits(game, style)
    assert [place for place, wound in enumerate(wounds(game)) if wound] == [struck]


@pytest.mark.parametrize(("size", "struck"), [(3, 0), (4, 2)])
def test_a_rogue_chooses_only_among_two_ranks(size, struck):
    game = plain(m=band(size), hero="human:rogue")
    weakest = group(game).members[2]
    weakest.hp = weakest.max_hp = 50
    hits(game)
    assert [place for place, wound in enumerate(wounds(game)) if wound] == [struck]


@pytest.mark.parametrize(("pair", "blows"), [("human:fighter", 1), ("human:rogue", 2)])
def test_from_the_back_rank_only_a_rogue_does_more_than_lunge_at_the_front(pair, blows):
    game = plain(m=band(4), hero=pair)
    enlist(game, order="parry")
    do(game, "order", member=0, choice="rank")
    assert len(figures(do(game, "attack"), "hit")) == blows
    assert wounds(game)[1:] == [0, 0, 0]


def test_one_on_guard_in_the_back_rank_stays_on_guard():
    game = plain()
    enlist(game, order="parry")
    do(game, "order", member=0, choice="rank")
    do(game, "order", member=0, choice="parry")
    assert kinds(do(game, "attack")) == ["on_guard"]


@pytest.mark.parametrize(
    ("style", "pounds", "spent"),
    [("attack", 0, 1), ("lunge", 0, 1), ("thrust", 0, 2), ("slash", 0, 2), ("parry", 0, 0),
     ("attack", 100, 1), ("attack", 101, 2), ("thrust", 101, 4)],
)  # fmt: skip
def test_a_round_tires_doubly_if_strenuous_and_doubly_under_a_heavy_load(style, pounds, spent):
    game = plain()
    weigh_down(game, pounds)
    hits(game, style)
    assert shown(game).max_stamina - shown(game).stamina == spent


def test_a_weapons_magic_follows_a_hit_on_the_living_only():
    game = plain(m=band(2), foe={"hit_points": 15})
    wield(game, 10, on_hit=FIERY)
    assert figures(do(game, "attack"), "foe_blasted") == [3]
    assert figures(do(game, "attack"), "foe_blasted") == []
    assert wounds(game) == [0]


def test_the_round_ends_when_the_foe_is_blown_away():
    game = plain("#@m........#", level=30)
    wield(game, 1, weight=0, on_hit=[{"effect": "teleport", "distance": 8, "on": "foe"}])
    assert len(hits(game)) == 1


@pytest.mark.parametrize("verb", ["attack", "bash"])
def test_even_a_miss_makes_an_enemy(verb):
    game = plain(foe={"habits": ["stationary", "peaceful"]}, luck=0.9)
    assert "missed" in kinds(do(game, verb, choice="yes"))
    assert game.view().foes[0].hostile


def learning_odds(arrange, learnt):
    def learns(luck):
        game = arrange()
        before = learnt(hero(game))
        do(rig(game, luck), "attack")
        return learnt(hero(game)) == before + 1

    return odds(learns)


@pytest.mark.parametrize(("expertise", "percent"), [(0, 20), (20, 10), (38, 1), (40, 0)])
def test_a_hit_teaches_the_less_the_more_is_known(expertise, percent):
    def arrange():
        game = plain()
        wield(game, skill="axe")
        hero(game).expertise = {"axe": expertise} if expertise else {}
        return game

    assert learning_odds(arrange, lambda one: one.expertise.get("axe", 0)) == percent


@pytest.mark.parametrize(("clumsiness", "percent"), [(0, 0), (1, 10)])
def test_clumsy_armour_is_mastered_by_a_tenth_of_hits(clumsiness, percent):
    def arrange():
        game = plain()
        wield(game)
        don(game, clumsiness=clumsiness)
        return game

    assert learning_odds(arrange, lambda one: one.armour_expertise) == percent


@pytest.mark.parametrize(
    ("hand", "before", "after"), [("left", 60, 61), ("left", 100, 100), (None, 60, 60)]
)
def test_only_its_own_hits_train_the_left_hand_and_never_past_the_right(hand, before, after):
    game = plain()
    wield(game, hand=hand)
    hero(game).left_hand = before
    do(rig(game, LOWEST), "attack")
    assert hero(game).left_hand == after


def test_a_follower_fights_with_its_own_attacks_until_it_is_armed():
    attacks = [{"verb": "bites", "damage": 4, "effects": FIERY}, {"verb": "claws", "damage": 6}]
    game = plain("#m@m#", foe=LIVING | {"attacks": attacks, "skill": 0})
    group(game).attitude = "helps"
    do(game, "smile", choice="recruit")
    outcome = do(game, "wait")
    assert (figures(outcome, "hit"), figures(outcome, "foe_blasted")) == ([4, 6], [3])
    do(game, "give", invent(game, "weapon", damage=20, weight=15), member=1)
    assert figures(do(game, "wait"), "hit") == [20]


def basher(weight=150, strength=10, shield=None, **options):
    game = plain(stats={"str": strength} | options.pop("stats", {}), **options)
    hero(game).weight = weight
    if shield is not None:
        don(game, "shield", armour=shield)
    return game


@pytest.mark.parametrize(
    ("build", "damage"),
    [
        ({}, 6),
        ({"weight": 180}, 7),
        ({"strength": 16}, 7),
        ({"shield": 0}, 7),
        ({"shield": 10}, 14),
    ],
)
def test_weight_strength_and_a_shield_add_to_a_bash(build, damage):
    assert figures(do(rig(basher(**build), 0.7), "bash"), "hit") == [damage]


def test_a_bash_can_be_critical_and_is_tiring():
    game = rig(basher(), LOWEST, checks=0.09)
    assert figures(do(game, "bash"), "critical_hit") == [6]
    assert shown(game).stamina < shown(game).max_stamina


@pytest.mark.parametrize(
    ("build", "percent"),
    [
        ({}, 48),
        ({"weight": 200}, 58),
        ({"strength": 15}, 58),
        ({"shield": 1}, 63),
        ({"foe": {"depth": [11, 11]}}, 28),
        ({"foe": {"depth": [40, 40]}}, 5),
        ({"weight": 900}, 85),
        ({"foe": {"habits": ["stationary", "boss"]}}, 0),
        ({"foe": {"hit_points": 1}}, 0),
    ],
)
def test_a_bash_staggers_by_weight_and_strength_but_never_a_boss(build, percent):
    def staggers(luck):
        return bool(told(do(rig(basher(**build), MIDDLING, checks=luck), "bash"), "foe_afflicted"))

    assert odds(staggers) == percent


@pytest.mark.parametrize(("dexterity", "percent"), [(10, 25), (20, 5), (23, 0)])
def test_dexterity_keeps_a_basher_on_their_feet(dexterity, percent):
    assert odds_of("afflicted", lambda: basher(stats={"dex": dexterity}), "bash") == percent


@pytest.mark.parametrize(("luck", "turns"), [(LOWEST, 1), (HIGHEST, 2)])
def test_losing_ones_balance_costs_a_turn_or_two(luck, turns):
    game = rig(basher(), luck, checks=0.2)
    do(game, "bash")
    assert game.view().turn == 1 + turns


def test_a_held_ring_adds_nothing_to_a_blow():
    game = plain()
    do(game, "hold", give(game, "ring_of_wounding", to_damage=5))
    assert hits(game) == [2]


@pytest.mark.parametrize(
    ("rows", "style", "light", "reaches"),
    [("#@.m#", "lunge", "lit", True), ("#@..m#", "lunge", "lit", False),
     ("#@.m#", "thrust", "lit", False), ("#@.m#", "lunge", "dark", False)],
)  # fmt: skip
def test_a_lunge_reaches_a_foe_in_sight_who_is_one_cell_off(rows, style, light, reaches):
    assert bool(hits(plain(rows, light=light), style)) == reaches


@pytest.mark.parametrize("verb", ["bash", "fire"])
def test_a_style_helps_neither_a_bash_nor_a_throw(verb):
    def thruster():
        game = plain()
        give(game, "apple")
        do(game, "order", choice="thrust")
        return game

    lands = odds(lambda luck: not told(do(rig(thruster(), luck), verb, "a"), "missed"))
    assert lands == plain().view().encounter.odds.percent


def test_a_blast_that_does_nothing_is_told_without_a_figure():
    game = plain()
    wield(game, 1, on_hit=[FIERY[0] | {"damage": 0}])
    [blast] = [event for event in do(game, "attack").events if event.kind == "foe_blasted"]
    assert (blast.amount, blast.text) == (0, "The dummy takes no harm from it.")
