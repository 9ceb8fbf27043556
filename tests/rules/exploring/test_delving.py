"""Steps, doors, secrets, traps and mining."""

from statistics import mean

import pytest

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.rules.exploring.digging import clear_rock
from arion.rules.places.level_building import build_level
from arion.world.blueprint import Jam, Lock, TrapSpot
from arion.world.terrain import Terrain
from arion.world.wiring import Lever
from support.places import generate_at
from support.scenes import amounts, arena, content, do, give, kinds, repeat, scene, truth


def ahead(game):
    return game.chart().terrain(game.view().at.step(game.view().facing))


def with_door(*placements, **options):
    game = scene("#@d.#", d=lambda at: [each(at=at) for each in placements], **options)
    truth(game).level.set_terrain(Cell(2, 1), Terrain.DOOR)
    return game


def with_trap(kind="pit", hidden=True, **options):
    return scene("#@t.#", t=lambda at: TrapSpot(at=at, kind=kind, hidden=hidden), **options)


def test_steps_and_waiting_take_a_turn_and_turning_and_bumping_take_none():
    game = scene("#@..#")
    story = []
    for verb in ("forward", "back", "back", "turn_left", "turn_right", "turn_right", "wait"):
        do(game, verb)
        story.append((game.view().at.x, game.view().facing[0], game.view().turn))
    assert story == [
        (2, "e", 1),
        (1, "e", 2),
        (1, "e", 2),
        (1, "n", 2),
        (1, "e", 2),
        (1, "s", 2),
        (1, "s", 3),
    ]


def test_a_door_opens_to_a_step_and_can_be_shut_again():
    game = scene("#@+.#")
    do(game, "forward")
    assert (ahead(game), game.view().at.x) == (Terrain.OPEN_DOOR, 1)
    do(game, "close")
    assert ahead(game) is Terrain.DOOR


def test_a_stuck_door_must_be_bashed_and_is_then_broken_for_good():
    game = with_door(Jam)
    assert kinds(do(game, "forward")) == ["door_stuck"]
    repeat(game, 20, "bash")
    assert ahead(game) is Terrain.BROKEN_DOOR
    assert kinds(do(game, "close")) == ["door_is_broken"]
    assert not do(game, "forward").refused


def test_weight_and_strength_both_help_a_bash_and_spikes_hinder_it():
    def broken(weight=150, strength=12, spikes=0):
        game, count = scene("#@+.#", stats={"str": strength, "dex": 30}), 0
        ctx = truth(game)
        ctx.hero.weight = weight
        for _ in range(150):
            ctx.level.set_terrain(ctx.ahead, Terrain.DOOR)
            ctx.level.spikes = {ctx.level.index(ctx.ahead): spikes}
            count += "door_broken" in kinds(do(game, "bash"))
        return count

    assert min(broken(weight=320), broken(strength=30)) > broken() > broken(spikes=4)


@pytest.mark.parametrize(
    ("habit", "spiked", "gets_through"),
    [
        ("erratic", 0, False),
        ("opens_doors", 0, True),
        ("opens_doors", 1, False),
        ("breaks_doors", 1, True),
    ],
)
def test_a_spiked_door_stops_all_but_those_who_break_doors(habit, spiked, gets_through):
    game = arena("#@+..m#", foe={"habits": [habit]})
    repeat(game, spiked, "spike", give(game, "iron_spike"))
    repeat(game, 25, "shout")
    assert bool(game.view().encounter) == gets_through


def test_a_lock_yields_only_to_its_key():
    game = with_door(Lock)
    assert do(game, "forward").refused
    assert do(game, "bash").refused
    give(game, "key").label = "iron"
    assert "door_unlocked" in kinds(do(game, "forward"))


def test_a_lever_raises_a_gate_for_good():
    game = scene("#@l=.#", l=lambda at: Lever(at=at, target=Cell(3, 1)))
    do(game, "forward")
    assert kinds(do(game, "forward")) == ["barred"]
    repeat(game, 2, "interact")
    assert not do(game, "forward").refused


def test_monsters_use_secret_doors_and_so_give_them_away():
    game = arena("#@.S..m#", foe={"habits": ["opens_doors"]})
    repeat(game, 12, "shout")
    assert game.view().encounter
    assert game.chart().terrain(Cell(3, 1)) in (Terrain.OPEN_DOOR, Terrain.DOOR)


def test_a_hidden_trap_does_not_show_until_it_is_sprung():
    game = with_trap()
    assert (game.view().things, do(game, "disarm").refused) == ((), True)
    outcome = do(game, "forward")
    assert outcome.alarming
    assert amounts(outcome.events, "blasted")
    assert [mark.kind for mark in game.chart().marks] == ["trap"]


def test_a_trap_that_is_found_is_asked_about_and_can_be_disarmed_for_experience():
    game = with_trap(hero="human:rogue")
    repeat(game, 10, "search")
    assert "pit" in do(game, "forward").question.prompt
    repeat(game, 10, "disarm")
    assert game.view().party[0].experience > 0
    assert kinds(do(game, "forward")) == ["stepped"]


def test_disarming_may_fail_and_may_spring_the_trap():
    games = (with_trap(hidden=False, seed=seed, stats={"dex": 3}) for seed in range(25))
    results = {kinds(do(game, "disarm"))[0] for game in games}
    assert results == {"disarmed", "disarming_failed", "trap_sprung"}


@pytest.mark.parametrize("trap", content().traps)
def test_every_trap_tells_its_victim_what_happened(trap):
    events = do(with_trap(trap, level=30), "forward").events
    assert "Edda" in next(event.text for event in events if event.kind == "trap_sprung")


def turns_to_dig(rock, tool="pick", **details):
    game = scene(f"#@{rock}.#")
    give(game, tool, **details)
    ctx, terrain = truth(game), Terrain(ord(rock))
    for _ in range(20):
        ctx.level.set_terrain(ctx.ahead, terrain)
        while ctx.level.terrain(ctx.ahead) is terrain:
            do(game, "dig")
    return game.view().turn


def test_digging_needs_a_tool_and_never_breaches_the_edge_of_the_level():
    game = scene("#@#")
    assert kinds(do(game, "dig")) == ["no_digger"]
    give(game, "pick")
    assert kinds(do(game, "dig")) == ["too_hard_to_dig"]


def test_a_vein_is_quicker_than_granite_and_a_better_tool_is_quicker_still():
    assert turns_to_dig("#") > 2 * turns_to_dig("*")
    assert turns_to_dig("*", "shovel") > turns_to_dig("*", "dwarven_pick", to_damage=9)


def test_only_a_rich_vein_yields_and_quartz_is_richer_than_magma():
    def worth(rock):
        finds = []
        for seed in range(15):
            game = scene(f"#@{rock}.#", depth=10, seed=seed)
            give(game, "dwarven_pick")
            repeat(game, 3, "dig")
            found = truth(game).level.pile(Cell(2, 1))
            finds.append(sum(max(content().items[i.kind].value, 1) * i.count for i in found))
        return mean(finds)

    assert worth("$") > worth("&") > worth("*") == 0


def test_treasure_location_maps_rich_veins_through_rock():
    game = scene("#@####$#*#")
    do(game, "use", give(game, "scroll_of_treasure_location"))
    assert game.chart().cells[16:19] == b"$  "


@pytest.mark.parametrize("depth", [2, 8, 13, 18, 23])
def test_a_levels_veins_hold_less_than_lies_on_its_floor(depth):
    ctx, mined, lying = truth(scene("#@.#")), 0, 0

    def worth():
        piles = ctx.level.piles.values()
        return sum(max(ctx.kind(item).value, 1) * item.count for pile in piles for item in pile)

    for seed in range(4):
        drawn = generate_at(Rng(seed), depth, [])
        level = build_level(ctx.state, ctx.content, Rng(seed), drawn, ctx.level.place)
        ctx.state.levels[ctx.party.level] = level
        lying += (before := worth())
        for spot, terrain in enumerate(level.cells):
            if terrain in (Terrain.RICH_MAGMA, Terrain.RICH_QUARTZ):
                clear_rock(ctx, level.cell(spot))
        mined += worth() - before
    assert 0 < mined < 0.75 * lying
