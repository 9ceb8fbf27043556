"""Steps, running away, swimming and digging."""

import pytest

from arion.core.geometry import Cell, Direction
from arion.world.blueprint import Jam, Lock, Sign, Teleporter, TrapSpot
from support.company import enlist
from support.rigging import (
    HIGHEST,
    LOWEST,
    MOBILE,
    bless,
    figures,
    group,
    hero,
    lying,
    odds,
    odds_of,
    on_floor,
    plain,
    rig,
    shown,
    told,
    weigh_down,
)
from support.scenes import do, enact, give, invent, kinds

PEACEFUL = {"habits": ["stationary", "peaceful"]}


@pytest.mark.parametrize(
    ("glyph", "event"),
    [(".", "stepped"), ("~", "waded"), ("=", "barred"), ("#", "bumped"), ("O", "bumped")],
)
def test_a_step_tells_what_it_met(glyph, event):
    assert kinds(do(plain(f"#@{glyph}#"), "forward")) == [event]


def confused(rows, **options):
    game = plain(rows, **options)
    hero(game).conditions["confusion"] = 9
    return game


def test_the_confused_stagger_two_steps_in_five_and_pay_for_a_bump():
    assert odds_of("staggered", lambda: confused("#@.#"), "forward") == 40
    game = confused("#@#")
    assert (kinds(do(game, "forward")), game.view().turn) == (["blundered"], 1)


def test_stepping_back_into_a_foe_turns_to_strike_it():
    game = plain("#m@.#", foe={"hit_points": 1})
    game.state.party.facing = Direction.EAST
    assert "destroyed" in kinds(do(game, "back"))
    assert game.view().facing == "west"


def test_a_friend_is_pushed_past_unless_it_is_where_nobody_can_stand():
    game = plain("#@mO#", foe=PEACEFUL)
    assert kinds(do(game, "forward")) == ["pushed_past", "stepped"]
    assert (game.view().at.x, group(game).at.x) == (2, 1)
    group(game).at = Cell(3, 1)
    assert kinds(do(game, "forward")) == ["bumped"]


def test_a_sign_is_read_in_passing():
    assert "sign_read" in kinds(do(plain("#@s#", s=lambda at: Sign(at=at, text="Hm")), "forward"))


@pytest.mark.parametrize(("beyond", "aside"), [("#m.#", 5), ("#m~~.#", 7)])
def test_a_teleporter_moves_the_party_and_whoever_is_in_the_way(beyond, aside):
    def pad(at):
        return [Teleporter(at=at, target=Cell(4, 1)), lying("apple")(Cell(4, 1))]

    game = plain("#@t" + beyond, t=pad)
    assert kinds(do(game, "forward"))[:3] == ["stepped", "teleported", "items_here"]
    assert (game.view().at.x, group(game).at.x) == (4, aside)


@pytest.mark.parametrize(("verb", "glyph"), [("up", ">"), ("down", "<"), ("down", ".")])
def test_only_the_right_ladder_is_climbed(verb, glyph):
    game = plain(f"#@{glyph}#")
    do(game, "forward")
    assert kinds(do(game, verb)) == ["no_ladder"]


def crossroads(west="..", north="..", south="..", **legend):
    """A foe to the east, and three arms whose cells are given from the party outwards."""
    rows = ["######", f"###{north[1]}##", f"###{north[0]}##", f"#{west[::-1]}@m#"]
    return plain(*rows, f"###{south[0]}##", f"###{south[1]}##", "######", **legend)


@pytest.mark.parametrize(
    ("arms", "end"),
    [
        ({}, (2, 3)),
        ({"west": "##", "north": "##"}, (3, 4)),
        ({"west": ".#", "south": ".#"}, (3, 2)),
        ({"west": "t.", "north": ".#", "south": "##"}, (3, 2)),
        ({"west": "h."}, (2, 3)),
        ({"west": "+."}, (2, 3)),
        ({"west": "m.", "south": "##"}, (3, 2)),
    ],
)
def test_running_goes_back_but_shuns_known_traps_and_then_dead_ends(arms, end):
    game = crossroads(
        **arms,
        t=lambda at: TrapSpot(at=at, kind="alarm", hidden=False),
        h=lambda at: TrapSpot(at=at, kind="alarm"),
    )
    game.state.party.facing = Direction.EAST
    seen = kinds(do(game, "run"))
    assert ("ran" in seen, game.view().at) == (True, end)
    assert ("door_opened" in seen) == ("+" in arms.get("west", ""))


@pytest.mark.parametrize("fastening", [Lock, Jam])
def test_a_fastened_door_is_no_way_out(fastening):
    game = plain("#f+@m#", f=lambda at: fastening(at=Cell(2, 1)))
    assert kinds(do(game, "run")) == ["cornered"]


@pytest.mark.parametrize(("pounds", "spent"), [(0, 1), (60, 2), (110, 4)])
def test_running_tires_by_the_load(pounds, spent):
    game = plain("#.@m#")
    weigh_down(game, pounds)
    do(game, "run")
    assert shown(game).max_stamina - shown(game).stamina == spent


@pytest.mark.parametrize("courage", [100, 40])
def test_a_foe_follows_a_runner_with_odds_of_half_its_courage(courage):
    def follows(luck):
        game = plain("#...@m#", foe=MOBILE | {"courage": courage}, luck=luck)
        do(game, "wait")
        do(game, "run")
        return group(game).at.x == 4

    assert odds(follows) == courage // 2


def test_a_foe_that_lets_the_party_go_gives_it_two_turns_start():
    game = plain("#.@m#", foe=MOBILE, luck=0.9)
    do(game, "wait")
    places = [do(game, verb) and group(game).at.x for verb in ("run", "wait", "wait")]
    assert places == [3, 3, 2]


def test_a_dive_warns_as_it_begins_and_with_three_turns_left_and_then_drowns():
    game = plain("#@W#", stats={"con": 6})
    rounds = [do(game, "forward"), *(do(game, "wait") for _ in range(6))]
    story = [[kind for kind in kinds(each) if kind != "waded"] for each in rounds]
    assert story == [["dived"], [], ["short_of_breath"], [], [], [], ["drowning"]]
    assert figures(rounds[-1], "drowning") == [17]  # a sixth of 98
    assert shown(game).hp == 98 - 17


def test_breath_is_the_frailest_members_and_comes_back_at_the_surface():
    game = plain("#@W#")
    enlist(game).stats["con"] = 3
    do(game, "forward")
    assert game.view().breath == 2
    rounds = [do(game, "wait") for _ in range(3)]
    assert [event.hero for event in told(rounds[-1], "drowning")] == [1]
    do(game, "back")
    assert game.view().breath is None


def test_one_who_is_under_water_already_swims_on_under_any_load():
    game = plain("#@WW#")
    do(game, "forward")
    weigh_down(game, 60)
    assert not do(game, "forward").refused


def miner(rock, luck=LOWEST, digging=1, bonus=0, **options):
    game = plain(f"#@{rock}.#", luck=luck, **options)
    invent(game, "weapon", digging=digging).to_damage = bonus
    return game


@pytest.mark.parametrize(
    ("rock", "tool", "percent"),
    [
        ("#", {}, 2),
        ("*", {}, 8),
        ("$", {}, 8),
        ("%", {}, 13),
        ("&", {}, 13),
        ("*", {"digging": 4}, 20),
        ("*", {"bonus": 15}, 20),
        ("*", {"stats": {"str": 20}}, 12),
    ],
)
def test_a_stroke_breaks_through_by_tool_and_strength_against_the_rock(rock, tool, percent):
    def breaks_through(luck):
        game = miner(rock, luck, **tool)
        game.state.party.food = 251  # so that hunger stops the work after one stroke
        return "dug_through" in kinds(do(game, "dig"))

    assert odds(breaks_through) == percent


def test_digging_goes_on_by_itself_and_stops_when_it_is_through():
    hard, soft = miner("#", 0.9), miner("%")
    assert (kinds(do(hard, "dig")), kinds(do(soft, "dig"))) == (["digging"], ["dug_through"])
    assert hard.view().turn > soft.view().turn == 1
    assert kinds(do(soft, "dig")) == ["nothing_to_dig"]


def test_digging_at_a_secret_door_finds_it():
    game = miner("S", HIGHEST)
    assert (kinds(do(game, "dig")), game.view().turn) == (["door_found"], 1)
    assert "door_opened" in kinds(do(game, "forward"))


@pytest.mark.parametrize("facing", ["north", "east", "south", "west"])
def test_no_edge_of_the_level_is_dug_but_the_cell_inside_it_is(facing):
    edge = plain("#@#", facing=facing, luck=LOWEST)
    inside = plain("#####", "#####", "##@##", "#####", "#####", facing=facing, luck=LOWEST)
    for game, event in ((edge, "too_hard_to_dig"), (inside, "dug_through")):
        give(game, "pick")
        assert kinds(do(game, "dig")) == [event]


@pytest.mark.parametrize(("rock", "percent"), [("$", 20), ("&", 0)])
def test_only_quartz_holds_gems(rock, percent):
    def holds_gem(luck):
        game = rig(plain(f"#@{rock}.#", depth=12), luck)
        assert "struck_rich" in kinds(enact(game, {"effect": "dig"}))
        return game.content.items[on_floor(game)[0].kind].mined

    assert odds(holds_gem) == percent


def test_a_teleport_shakes_off_those_who_hunt_the_party():
    game = plain("#m@" + "." * 20 + "#")
    do(game, "wait")
    assert "teleported" in kinds(enact(game, {"effect": "teleport", "distance": 18}))
    assert group(game).state != "hunting"


@pytest.mark.parametrize(
    ("traits", "luck", "jumps"),
    [(["unstable"], LOWEST, True), (["unstable"], 0.05, False), ([], LOWEST, False)],
)
def test_the_unstable_teleport_now_and_then(traits, luck, jumps):
    game = plain("#@........#")
    bless(game, traits=traits)
    assert ("teleported" in kinds(do(rig(game, luck), "wait"))) == jumps


def test_a_trap_that_throws_the_party_elsewhere_keeps_it_from_the_teleporter_beneath():
    def both(at):
        return [TrapSpot(at=at, kind="teleport_rune"), Teleporter(at=at, target=Cell(1, 1))]

    game = plain("#@t......#", t=both)
    assert kinds(do(game, "forward")).count("teleported") == 1
    assert game.view().at.x > 2


def test_landing_from_a_teleporter_is_no_step_and_no_search():
    game = plain("#@t#.S#", t=lambda at: Teleporter(at=at, target=Cell(4, 1)), luck=LOWEST)
    assert kinds(do(game, "forward")) == ["stepped", "teleported"]
