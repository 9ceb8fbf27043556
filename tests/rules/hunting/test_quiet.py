"""Sneaking, light, floors and masking noises, and the lures that make use of them."""

import pytest

from arion.core.geometry import Cell
from arion.formulas.stealth import LOUDEST_SNEAK, SEEN_IN_DARK
from support.company import enlist
from support.rigging import LOWEST, count, don, group, told, waiting
from support.scenes import amended, do, floor, give, kinds, monster, repeat
from tests.rules.hunting.stalking import corridor, follow, lair, masker, stages


def stealth(game):
    return game.view().stealth


def test_sneaking_is_a_free_toggle_and_a_step_then_takes_two_turns_and_carries_one_cell():
    game = lair("#@...#")
    turns = [
        do(game, verb) and game.state.turn for verb in ("sneak", "forward", "sneak", "forward")
    ]
    assert [turn - turns[0] for turn in turns] == [0, 2, 2, 3]
    do(game, "sneak")
    assert (stealth(game).sneaking, stealth(game).heard_from) == (True, 1)


@pytest.mark.parametrize("ground", [".", "~", "g", "o"])
@pytest.mark.parametrize("sneaks", [False, True])
def test_a_step_is_heard_just_as_far_as_the_view_says(ground, sneaks):
    def step(cells):
        rows = f"#@{ground}{'.' * (cells - 1)}z#"
        game = lair(rows, g=floor("gravel"), o=floor("moss"), luck=LOWEST)
        game.state.party.sneaking = sneaks
        do(game, "forward")
        return stealth(game).heard_from, group(game).state != "asleep"

    carries, _ = step(20)
    assert not step(carries + 1)[1]
    assert carries == 0 or step(carries)[1]


def test_bones_gravel_and_water_are_loud_and_moss_and_carpet_quiet():
    legend = {"b": floor("bones"), "g": floor("gravel"), "o": floor("moss"), "c": floor("carpet")}
    game = lair("#@bg~oc#", **legend)
    bare = stealth(game).heard_from
    *loud, moss, carpet = (do(game, "forward") and stealth(game).heard_from for _ in range(5))
    assert min(loud) > bare > max(moss, carpet)


def test_armour_and_company_make_sneaking_hard_and_never_impossible():
    game = lair("#@.#")
    don(game, din=6)
    for _ in range(4):
        enlist(game)
    walking = stealth(game).heard_from
    do(game, "sneak")
    assert 1 < stealth(game).heard_from <= LOUDEST_SNEAK < walking


def test_sneaking_ends_when_a_foe_is_upon_the_party_and_cannot_be_taken_up_again():
    game = lair(corridor(2))
    do(game, "sneak")
    assert "sneaking_ended" in kinds(do(game, "forward"))
    assert kinds(do(game, "sneak")) == ["too_late_to_sneak"]


def test_a_light_is_seen_from_further_than_it_shows_unless_it_is_hooded():
    reach = stealth(lair("#@.#", torch=2)).light_seen_from
    assert reach > 2

    def after(cells, *verbs):
        game = lair(corridor(cells), torch=2)
        for verb in (*verbs, "wait"):
            do(game, verb)
        return group(game).state

    assert [after(reach), after(reach + 1), after(2, "hood")] == ["suspicious", "busy", "busy"]


def test_a_hood_hides_the_party_at_the_cost_of_its_sight_and_of_a_turn_to_lift():
    game = lair("#@.#", torch=3)
    turn = game.state.turn
    assert not stealth(game).hidden
    do(game, "hood")
    assert (stealth(game).hidden, stealth(game).seen_from) == (True, SEEN_IN_DARK)
    assert (game.view().light, game.state.turn) == (1, turn)
    do(game, "hood")
    assert (game.view().light, game.state.turn) == (3, turn + 1)
    assert kinds(do(lair("#@.#"), "hood")) == ["no_light_to_hood"]


def test_a_hood_hides_nobody_in_a_lit_place():
    game = lair("#@.#", torch=3, light="lit")
    do(game, "hood")
    assert not stealth(game).hidden


@pytest.mark.parametrize("kind", ["falls", "forge", "bell"])
def test_a_steady_din_masks_sound_both_ways(kind):
    def hearing(beside):
        game = lair(f"#{beside}@..z#", f=masker(kind), foe={"loudness": 6}, luck=LOWEST)
        is_heard = bool(game.view().sounds)
        do(game, "back")
        return stealth(game).masker, is_heard, group(game).state != "asleep"

    assert (hearing("."), hearing("f")) == ((None, True, True), (kind, False, False))


def test_a_throw_reaches_nine_cells_and_a_pebble_is_always_to_hand():
    game = lair("#@" + "." * 12 + "#")
    assert [e.at for e in repeat(game, 30, "pebble") if e.kind == "pebble_tossed"] == [
        Cell(10, 1)
    ] * 30
    assert told(do(game, "fire", give(game, "apple")), "missile_lands")[0].at == Cell(10, 1)
    assert kinds(do(lair("#@#"), "pebble")) == ["no_room_to_throw"]


def test_a_guard_can_be_drawn_off_its_post_and_passed():
    rows = (
        "############",
        "#@.........#",
        "#####.######",
        "#####m######",
        "#####.######",
        "############",
    )
    game = lair(*rows, m=monster(facing="north"), foe={"hearing": 2})
    verbs = ["pebble", *["wait"] * 3, "sneak", *["forward"] * 4, "turn_right", *["forward"] * 3]
    story = [stage for verb in verbs for stage in follow(game, 1, verb)]
    assert game.view().at == Cell(5, 4)
    assert "hunting" not in stages(story)


def test_a_slow_match_makes_its_noise_later_where_it_was_left():
    game = lair("#@......e#", luck=LOWEST)
    ((match,),) = game.content.items["slow_match"].powers
    do(game, "use", give(game, "slow_match"))
    assert game.chart().noisemakers == (Cell(1, 1),)
    assert stages(follow(game, match.delay - 1)) == ["busy"]
    assert "noisemaker_done" in kinds(do(game, "wait"))
    assert (group(game).goal, game.chart().noisemakers) == (Cell(1, 1), ())


def test_a_rattle_holds_those_who_come_to_it_for_as_long_as_it_lasts():
    game = lair("#@" + "." * 12 + "e#")
    ((rattle,),) = game.content.items["clockwork_rattle"].powers
    do(game, "use", give(game, "clockwork_rattle"))
    (at,) = game.chart().noisemakers
    story = follow(game, rattle.lasts)
    assert (stages(story), story[-1][1]) == (["suspicious"], at)
    assert follow(game, 20)[-1][0] == "busy"


def rivals(hates, **changes):
    game = lair("#@#e.w#", foe={"families": ["animal"], "hit_points": 5, "experience": 50})
    bully = {
        "description": "",
        "depth": [1, 1],
        "hit_points": 99,
        "armour": 0,
        "skill": 0,
        "experience": 0,
        "noise": "humming",
        "loudness": 0,
        "attacks": [{"verb": "hits", "damage": 3}],
        "hates": hates,
    }
    game.content = amended(game.content, monsters={"bully": bully | changes})
    group(game).kind = "bully"
    return game


@pytest.mark.parametrize(("hates", "left"), [(["animal"], 1), (["undead"], 2)])
def test_monsters_that_hate_each_other_fight_once_led_together_and_earn_the_party_nothing(
    hates, left
):
    game = rivals(hates)
    assert count(waiting(game, 5), "brawl_heard") == 0
    events = repeat(game, 1, "shout") + waiting(game, 8)
    assert (len(game.state.level.groups), bool(count(events, "brawl_heard"))) == (left, left == 1)
    assert game.view().party[0].experience == 0


def test_nothing_falls_on_itself():
    game = rivals(["evil"], families=["evil"])
    assert count(repeat(game, 3, "shout"), "brawl_heard") == 0
