"""How far each noise carries, both ways. The figures are those of the guide."""

import pytest

from arion.formulas.stealth import PEBBLE
from arion.rules.senses.hearing import SOFTEST_SNORE
from arion.world.blueprint import ChestSpot, TrapSpot
from support.company import enlist
from support.rigging import (
    LOWEST,
    MIDDLING,
    band,
    bless,
    count,
    don,
    group,
    hero,
    odds,
    plain,
    rig,
    waiting,
)
from support.scenes import do, facts, give, invent, kinds


def carries(verb, ahead, arrange=lambda game: None, **choices):
    """How far behind the party a sleeper can be woken by that command."""

    def wakes(cells):
        game = plain(
            "#m" + "." * (cells - 1) + "@" + ahead + "#",
            hero=choices.get("pair", "human:fighter"),
            m=band(1, asleep=True),
            f="dummy",
            c=lambda at: ChestSpot(at=at),
            t=lambda at: TrapSpot(at=at, kind="pit"),
        )
        item = arrange(game)
        group(game).state = "asleep"
        game.state.party.food = 251  # so that hunger stops long work after a turn
        do(rig(game, MIDDLING, checks=LOWEST), verb, item, choice=choices.get("choice"))
        return group(game).state != "asleep"

    return next(cells for cells in range(3, 25) if not wakes(cells)) - 1


def giving(kind):
    return lambda game: give(game, kind)


def tool(*effects):
    return lambda game: invent(game, "tool", powers=[effects])


@pytest.mark.parametrize(
    ("verb", "ahead", "arrange", "cells"),
    [
        ("forward", ".", None, 5 - 1),  # made a cell further on
        ("forward", "t", None, 8 - 1),
        ("open", "+", None, 5),
        ("spike", "+", giving("iron_spike"), 5),
        ("attack", "f", None, 7),
        ("attack", "f", lambda game: enlist(game, order="parry") and None, 8),
        ("fire", "f", giving("apple"), 7 - 1),
        ("fire", ".", giving("apple"), PEBBLE - 1),
        ("dig", "#.", giving("pick"), 12),
        ("bash", "+", None, 14),
        ("bash", "c", None, 14),
        ("bash", "f", None, 14),
        ("shout", "", None, 18),
        ("use", "", tool({"effect": "destruction", "radius": 1}), 18),
    ],
)
def test_each_noise_carries_its_own_distance(verb, ahead, arrange, cells):
    assert carries(verb, ahead, arrange or (lambda game: None)) == cells


def test_a_spell_carries_six_cells():
    assert carries("cast", "", pair="human:priest", choice="healing_1") == 6


def steps_carry(game):
    return int(facts(game)["Steps heard at"].split()[0])


def test_steps_carry_further_in_metal_in_water_in_company_and_under_a_curse():
    game = plain("#@~#")
    story = [steps_carry(game)]
    for change in (
        lambda: don(game, din=2),
        lambda: do(game, "forward"),
        lambda: enlist(game),
        lambda: bless(game, traits=["aggravates"], stealth=1),
    ):
        change()
        story.append(steps_carry(game))
    assert story == [5, 7, 10, 11, 20]


def volume(between, loudness, asleep=False, **grants):
    game = plain(
        f"#@{between}m#", m=band(1, asleep=asleep), foe={"loudness": loudness}, light="dark"
    )
    if grants:
        bless(game, **grants)
    return sum(sound.volume for sound in game.view().sounds)


@pytest.mark.parametrize(
    ("loudness", "heard"), [(4, 0), (5, 1), (7, 1), (8, 2), (11, 3), (14, 4), (30, 4)]
)
def test_a_noise_is_a_step_louder_for_every_three_cells_that_it_has_to_spare(loudness, heard):
    assert volume("....", loudness) == heard


@pytest.mark.parametrize(
    ("between", "options", "needed"),
    [
        ("+", {}, 5),
        ("#", {}, 10),
        ("." * SOFTEST_SNORE, {"asleep": True}, 2 * (SOFTEST_SNORE + 1)),
        ("....", {"hearing": 3}, 2),
    ],
)
def test_a_door_counts_four_cells_rock_nine_and_a_sleeper_is_half_as_loud(between, options, needed):
    assert [volume(between, loudness, **options) for loudness in (needed - 1, needed)] == [0, 1]


def test_keen_ears_hear_louder_and_nobody_hears_the_silent():
    assert (volume("....", 5, hearing=3), volume("....", 0, hearing=20)) == (2, 0)


def test_the_loudest_noise_is_listed_first_and_each_says_if_it_is_muffled():
    game = plain("#m+@..m#", foe={"loudness": 12}, light="dark")
    assert [(s.bearing, s.muffled) for s in game.view().sounds] == [("east", False), ("west", True)]


def test_one_pair_of_ears_serves_the_party():
    game = plain("#@..m#", foe={"loudness": 9}, light="dark")
    hero(game).conditions["deafness"] = 9
    enlist(game)
    assert game.view().sounds


@pytest.mark.parametrize(("silence", "again"), [(23, 0), (24, 1)])
def test_a_noise_is_news_again_only_after_a_long_silence(silence, again):
    game = plain("#@....m#", foe={"loudness": 9}, light="dark")
    assert count(waiting(game, 2), "noise_heard") == 0
    hero(game).conditions["deafness"] = silence + 1
    assert count(waiting(game, 30), "noise_heard") == again


@pytest.mark.parametrize(
    ("habits", "attitude", "marked"),
    [([], "unsure", True), (["peaceful"], "unsure", False), ([], "helps", False)],
)
def test_only_a_threat_marks_the_map_and_the_mark_takes_in_its_place(habits, attitude, marked):
    game = plain(
        "#@...........m#", foe={"loudness": 20, "habits": ["stationary", *habits]}, light="dark"
    )
    group(game).attitude, game.state.level.chart.echoes = attitude, []
    do(game, "wait")
    echoes = [echo for echo, _ in game.chart().echoes]
    assert [
        e.near.is_within(group(game).at, e.radius) and e.near != group(game).at for e in echoes
    ] == ([True] if marked else [])


def test_a_monster_with_sharp_ears_is_woken_from_further_and_is_seen_to_wake():
    game = plain("#@.......m#", m=band(1, asleep=True), foe={"hearing": 3}, luck=LOWEST)
    assert "monster_wakes" in kinds(do(game, "forward"))


def test_a_sleeper_is_likelier_to_wake_the_nearer_the_noise():
    def chance(cells):
        def wakes(luck):
            game = plain("#@" + "." * (cells - 1) + "m#", m=band(1, asleep=True), luck=luck)
            do(game, "shout")
            return group(game).state != "asleep"

        return odds(wakes)

    assert [chance(cells) for cells in (19, 18, 17)] == [0, chance(18), 2 * chance(18)]
    assert 0 < chance(18) < 20


@pytest.mark.parametrize(("between", "woken"), [("#", True), ("##", False)])
def test_a_shout_passes_one_cell_of_rock_and_not_two(between, woken):
    rows = ["###", "#@#", *(f"#{glyph}#" for glyph in between), "#m#", "###"]
    game = plain(*rows, m=band(1, asleep=True), luck=LOWEST)
    do(game, "shout")
    assert (group(game).state != "asleep") == woken


def test_a_ranger_names_a_noise_by_how_many_make_it():
    def source(size):
        foe = {"loudness": 9, "plural": "dummies"}
        game = plain("#@...m#", m=band(size), foe=foe, light="dark", hero="human:ranger")
        return game.view().sounds[0].source.split()[-1]

    assert [source(size) for size in (1, 2)] == ["dummy", "dummies"]


def test_of_two_noises_as_loud_the_nearer_is_listed_first():
    game = plain("#m...@..m#", foe={"loudness": 30}, light="dark")
    assert [sound.bearing for sound in game.view().sounds] == ["east", "west"]


@pytest.mark.parametrize(("cells", "heard"), [(30, True), (31, False)])
def test_nothing_is_heard_beyond_thirty_cells(cells, heard):
    assert bool(volume("." * (cells - 1), 40)) == heard
