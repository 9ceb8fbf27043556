"""Listening, sneaking, lures, wardens and unrest, as they are told in words."""

import pytest

from arion.core.geometry import Cell, Direction
from arion.textui.help import help_on
from arion.world.blueprint import Beat, ItemSpot, Masker, MonsterSpot
from support.company import enlist
from support.scenes import arena, do, floor, give, invent, scene, truth

ROOM = ("#######", "#.....#", "#.....#", "#..@..#", "#.....#", "#.....#", "#######")
NOISY = {"loudness": 14}
WALKER = {"loudness": 14, "habits": []}


def dummy(**details):
    return lambda at: MonsterSpot(at=at, kind="dummy", **{"count": 1} | details)


def group(game):
    return truth(game).level.groups[0]


@pytest.mark.parametrize(
    ("facing", "told"),
    [("east", "its back to you"), ("west", "facing you"), ("north", "side on, facing north")],
)
def test_a_foe_is_told_with_its_state_and_facing(say, facing, told):
    game = arena("#@.......m#", light="lit", foe={"habits": []}, m=dummy(facing=Direction(facing)))
    assert say(game, "foes")[0] == (
        f"A dummy, 8 east, hostile, unaware, {told}, a fair fight. Surprise does double damage.\n"
    )


def test_what_seldom_changes_about_a_foe_is_told_once(say):
    game = arena("#@.........m#", light="lit", hero="human:rogue", m=dummy(asleep=True))
    first, second = say(game, "e", "e")[:2]
    assert "Surprise does 4 times the damage." in first
    assert "A dummy, 8 east, asleep.\n" in second


def test_a_warden_is_told_as_deadly_and_as_bellowing(say):
    game = arena("#@....m#", light="lit", foe={"habits": ["warden"]})
    group(game).bristling = True
    assert "bellowing, deadly" in say(game, "foes")[0]


def test_a_noise_is_told_once_though_its_caption_changes(say):
    game = arena("#@" + "." * 16 + "m#", foe=NOISY)
    told = "".join(say(game, *"eeeeee", "left", "around"))
    assert told.count("You hear") == 1
    assert "You hear faint rattling to the east, ahead, keeping still." in told


def test_two_makers_of_one_noise_are_each_told(say):
    game = arena("#@" + "." * 15 + "m.m#", foe=NOISY)
    assert "".join(say(game, *"eeeee")).count("You hear faint rattling") == 2


def test_a_noise_is_told_again_when_its_story_changes(say):
    game = arena("#@..........m#", foe=WALKER, m=dummy(facing=Direction.EAST))
    told = "".join(say(game, "hood", "shout", *["search"] * 4))
    assert told.count("coming closer") == 1


def test_waiting_places_a_noise_and_does_not_repeat_it(say):
    game = arena("#@.....m#", foe=NOISY, m=dummy(asleep=True, count=3))
    placed, again, asked = say(game, "wait", "wait", "listen")[:3]
    assert "snoring, 6 east: 3 of them." in placed
    assert again == "You listen, and hear nothing new.\n"
    assert "snoring, 6 east: 3 of them." in asked


def test_a_noise_is_not_told_once_its_maker_is_seen(say):
    game = arena("#@......m#", light="lit", foe=NOISY, m=dummy(asleep=True))
    *replies, listened = say(game, "wait", "look", "listen")[:3]
    assert not any("snoring" in reply for reply in replies)
    assert "You hear only those that you can see." in listened


def test_the_other_end_of_a_ladder_is_told_once(say):
    game = scene("#@>#")
    first, second = say(game, "e", "wait", "wait")[1:3]
    assert "ladder's end" in first
    assert "ladder's end" not in second


@pytest.mark.parametrize("word", ["listen", "look", "status", "stealth"])
def test_each_report_tells_how_far_you_are_heard_and_seen(say, word):
    game = scene("#@gf#", g=floor("gravel"), f=lambda at: Masker(at=at, kind="forge", radius=1))
    reply, stealth = say(game, "e", word)[1], game.view().stealth
    assert f"heard from {stealth.heard_from} cells" in reply
    assert f"{stealth.seen_from} cells, and your light from {stealth.light_seen_from}" in reply
    assert "Underfoot: loud gravel." in reply
    assert "The forge drowns noises" in reply


def test_sneaking_and_hooding_tell_what_they_gain(say):
    sneaking, hooded = say(scene("#@.#"), "sneak", "hood")[:2]
    assert "Sneaking, you are heard from 1 cell." in sneaking
    assert "Hooded and hidden, you are seen from 1 cell." in hooded


def test_floors_are_told_ahead_and_then_underfoot(say):
    game = scene("#@.gg.s#", light="lit", g=floor("gravel"), s=floor("moss"))
    on_stone = game.view().stealth.heard_from
    look, _, on, along, off = say(game, "look", *"eeee")[:5]
    assert "Loud gravel, 2 to 3 east; quiet moss, 5 east." in look
    assert f"Underfoot: loud gravel. Walking, you are heard from {on_stone + 4} cells." in on
    assert "gravel" not in along
    assert f"You leave the gravel. Walking, you are heard from {on_stone} cells." in off


def test_masking_is_told_as_it_begins_and_ends(say):
    game = scene("#f....@#", f=lambda at: Masker(at=at, radius=3))
    told = say(game, "listen", *"wwwee")
    assert "You hear falling water to the west." in told[0]
    assert ["drowns" in reply for reply in told[1:4]] == [False, True, False]
    assert "Noises are no longer drowned." in told[5]


def test_unrest_is_told_by_steps_and_not_at_every_wobble(say):
    game = scene("#@>#")
    do(game, "forward"), do(game, "down")
    truth(game).level.groups.clear()
    truth(game).level.unrest = 34
    told = say(game, "shout", *["search"] * 12, "stealth")
    assert "The level is uneasy: unrest 40 of 100." in told[0]
    assert not any("unrest" in reply for reply in told[1:13])
    assert game.view().stealth.unrest < 40


@pytest.mark.parametrize(
    ("line", "facing"),
    [
        ("pebble", "east"),
        ("pebble north", "north"),
        ("toss a stone to the left", "north"),
        ("throw pebble", "east"),
        ("throw a Stone w", "west"),
    ],
)
def test_a_pebble_goes_the_way_that_is_named(say, line, facing):
    game = scene(*ROOM)
    assert "tosses a pebble" in say(game, line)[0]
    assert (game.view().facing, game.view().turn) == (facing, 1)


def test_a_pebble_is_not_tossed_on_a_guess(say):
    game = scene(*ROOM)
    assert "Add only a way" in say(game, "pebble at the orc")[0]
    assert game.view().turn == 0


def test_a_stone_that_is_held_is_the_one_thrown(say):
    game = scene(*ROOM)
    game.state.party.members[0].equipment.clear()
    stone = invent(game, "weapon", called="stone_axe", known=True, damage="1d4")
    do(game, "hold", stone)
    say(game, "throw stone")
    assert game.items() and not any(item.kind == "stone_axe" for item in game.items())


def test_the_map_and_the_grid_show_what_the_hunt_has_taught(say):
    game = arena(
        "#f.@..m..p#",
        light="lit",
        foe={"habits": ["warden"]},
        m=dummy(asleep=True),
        f=lambda at: Masker(at=at, kind="bell"),
        p=lambda at: ItemSpot(at=at, kind="dagger"),
    )
    do(game, "use", give(game, "slow_match", known=True))
    chart = truth(game).level.chart
    chart.prize, chart.beat = Cell(9, 1), [Cell(7, 1), Cell(8, 1)]
    _, places, grid = say(game, "back", "map", "grid")[:3]
    for line in ("A great bell, 1 west", "Your lure, 1 east", "The prize, a dagger, 7 east"):
        assert line in places
    assert "A sleeper, 4 east, deadly." in places
    assert "runs from 5 east to 6 east" in places
    assert "#D@R..MBBP#" in grid


def test_a_wardens_beat_is_learnt_by_waiting(say):
    def warden(at):
        return [dummy()(at), Beat(at=at, corners=(at._replace(x=at.x + 2),))]

    game = arena("#@+..m..#", foe={"loudness": 20, "habits": ["warden"]}, m=warden)
    *waits, places = say(game, *["wait"] * 6, "map")[:7]
    assert "something huge, deadly" in waits[0]
    assert "of which you know 3 cells, runs from 4 east to 6 east" in places


def test_companions_of_one_name_are_told_apart(say):
    game = scene("#@.#")
    twin = enlist(game)
    twin.name, twin.hp = "Edda", 3
    assert "hit points" not in say(game, "left")[0]


@pytest.mark.parametrize("subject", ["listening", "sneaking", "lures", "wardens", "unrest"])
def test_help_advises_on_each_part_of_the_hunt(subject):
    assert any("For advice" in line and subject in line for line in help_on([]))
    assert len(" ".join(help_on([subject]))) > 150


def test_hints_teach_sneaking_and_then_a_lure(at_title, session_of, home):
    home.change_settings(hints=True)
    game = arena("#@.....m#", light="lit", foe={"habits": []}, m=dummy(facing=Direction.EAST))
    first, second = at_title("foes", session=session_of(game))[:2]
    assert "Type sneak" in first
    assert "pebble north" in second


def test_a_placed_noise_tells_which_way_its_maker_looks(say):
    game = arena("#@.....m#", foe=WALKER, m=dummy(facing=Direction.EAST))
    assert "6 east, keeping still, its back to you: only one." in say(game, "wait")[0]


def test_a_count_of_waits_ends_when_a_warden_turns(say):
    def beat(at):
        return [dummy()(at), Beat(at=at, corners=(at._replace(x=at.x + 5),))]

    game = arena("#@" + "." * 11 + "w.....#", w=beat, foe={"loudness": 20, "habits": ["warden"]})
    told = say(game, "wait", "wait", "wait 50")
    assert "turns towards you" in told[2]
    assert game.view().turn < 20


def test_a_lure_is_told_as_it_takes_and_as_it_ends(say):
    game = arena("############", "#@.........#", "#########m##", "############", foe=WALKER)
    tossed, *waited = say(game, "pebble", *["wait"] * 24)
    assert "The lure has taken, and covers you." in tossed
    assert "".join(waited).count("The lure covers you no longer.") == 1
