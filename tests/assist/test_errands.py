import pytest

from arion.assist.destinations import destinations
from arion.assist.explore import Trail, explore
from arion.assist.rest import rest
from arion.assist.running import run
from arion.assist.travel import to_cell, to_ladder, travel
from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.world.blueprint import ItemSpot, Lock, Teleporter
from arion.world.level import Trap
from arion.world.wiring import AreaSpot, TeleportHere
from support.scenes import content, do, give, scene, truth
from support.wiring import part, wired


def carry_out(game, errand):
    for count, command in enumerate(errand):
        game.send(command)
        assert count < 2000
    return errand.reason


def lay_known_trap(game, x, y):
    truth(game).level.traps.append(Trap(Cell(x, y), next(iter(content().traps)), found=True))
    do(game, "wait")


def dagger(at):
    return ItemSpot(at=at, kind="dagger")


def test_rest_lasts_until_the_hero_is_well():
    game = scene("#@.#", hero="elf:mage", level=3)
    truth(game).hero.hp, truth(game).hero.mana = 1, 0
    assert carry_out(game, rest(game)) == "You are rested."
    hero = game.view().party[0]
    assert (hero.hp, hero.mana) == (hero.max_hp, hero.max_mana)
    assert list(again := rest(game)) == []
    assert again.reason == "You have no need of rest."


def test_rest_is_refused_to_the_starving():
    game = scene("#@.#")
    game.set_automatic(False)
    truth(game).hero.hp, truth(game).party.food = 1, 0
    assert "food" in carry_out(game, rest(game))


def test_rest_stops_when_poison_bites():
    game = scene("#@.#", level=10)
    truth(game).hero.conditions["poison"] = 50
    assert carry_out(game, rest(game)) == "Edda is hurt."
    assert game.view().turn < 10


@pytest.mark.parametrize(
    "errand", [rest, run, lambda game: explore(game, Trail()), lambda g: to_cell(g, Cell(2, 1))]
)
def test_no_errand_starts_with_a_foe_in_sight(errand):
    game = scene("#@.g..#", g="ghoul")
    assert list(refused := errand(game)) == []
    assert refused.reason == "Not with a ghoul in sight."


def test_running_follows_corners_and_stops_at_a_junction():
    game = scene("########", "#@..##.#", "###.##.#", "###....#", "######.#", "########")
    assert carry_out(game, run(game)) == "The way opens out."
    assert game.view().at == Cell(6, 3)


def test_running_along_a_wall_stops_in_the_corner():
    game = scene("######", "#@...#", "#....#", "######")
    assert carry_out(game, run(game)) == "You come to a wall."
    assert game.view().at == Cell(4, 1)


@pytest.mark.parametrize("obstacle", "#O=%")
def test_running_does_not_start_against_an_obstacle(obstacle):
    assert list(refused := run(scene(f"#@{obstacle}.#"))) == []
    assert refused.reason == "There is no way ahead."


@pytest.mark.parametrize("seed", range(12))
def test_every_errand_ends_whatever_the_map(seed):
    rng = Rng(seed)
    rows = ["".join(rng.choice("......##+O=W~S") for _ in range(9)) for _ in range(7)]
    rows[3] = f"{rows[3][:4]}@{rows[3][5:]}"
    game, trail = scene("#" * 11, *(f"#{row}#" for row in rows), "#" * 11), Trail()
    for _ in range(4):
        carry_out(game, run(game))
        carry_out(game, to_cell(game, Cell(rng.below(11), rng.below(9))))
        carry_out(game, explore(game, trail))
        assert game.view().breath is None
        do(game, "turn_left")


def test_running_round_a_loop_ends():
    game = scene("#####", "#@..#", "#.#.#", "#...#", "#####")
    carry_out(game, run(game))
    assert game.view().turn == 8


def test_running_stops_short_of_a_door_and_of_a_trap():
    game = scene("#@...+.....#")
    assert carry_out(game, run(game)) == "You come to a door."
    lay_known_trap(game, 8, 1)
    assert carry_out(game, run(game)) == "There is a trap ahead."
    assert game.view().at == Cell(7, 1)


def test_running_stops_for_a_noise_before_its_maker_is_seen():
    game = scene("#@" + "." * 30 + "g#", g="ghoul")
    carry_out(game, run(game))
    assert game.view().sounds
    assert not game.view().foes


def test_exploring_tells_of_an_item_visits_it_once_and_then_finishes():
    game, trail = scene("#@.......d..+....#", d=dagger), Trail()
    assert "dagger" in carry_out(game, explore(game, trail))
    carry_out(game, explore(game, trail))
    assert game.view().underfoot
    assert "explored this level" in carry_out(game, explore(game, trail))
    assert list(explore(game, trail)) == []


def test_exploring_tries_elsewhere_after_a_stuck_door():
    game = scene("#.+@" + "." * 12 + "#", facing="west")
    level, trail = truth(game).level, Trail()
    level.spikes[level.index(Cell(2, 1))] = 1
    carry_out(game, explore(game, trail))
    assert game.view().at == Cell(3, 1)
    carry_out(game, explore(game, trail))
    assert game.chart().cells.count(b".") >= 13


def test_a_lock_is_passed_only_with_its_key():
    game = scene("#@.+...#")
    truth(game).level.set_fittings([Lock(at=Cell(3, 1), label="brass")])
    do(game, "wait")
    assert carry_out(game, explore(game, Trail())).endswith(
        "all that you can reach. A locked door to the east bars the way to unexplored ground."
    )
    give(game, "key").label = "brass"
    assert "explored this level" in carry_out(game, explore(game, Trail()))


def test_travel_goes_round_traps_and_teleporters():
    def teleporter(at):
        return Teleporter(at=at, target=Cell(1, 1))

    game = scene("#######", "#@...>#", "#..T..#", "#.....#", "#######", light="lit", T=teleporter)
    lay_known_trap(game, 3, 1)
    assert carry_out(game, to_ladder(game, down=True)) == "You stand at a ladder down."
    assert game.view().turn == 1 + 8


def test_travel_stops_before_a_trap_that_bars_the_only_way():
    game = scene("#@....>#", light="lit")
    lay_known_trap(game, 4, 1)
    assert carry_out(game, to_ladder(game, down=True)) == "There is a trap in the way."
    assert game.view().at == Cell(3, 1)


def test_travel_knows_only_the_automap():
    game = scene("#@" + "." * 12 + ">#")
    assert carry_out(game, to_ladder(game, down=True)) == "You know of no way to a ladder down."
    assert carry_out(game, to_cell(game, Cell(-3, 99))) == "You know of no way there."


def test_travel_climbs_to_town_and_enters_a_shop():
    hero = roll_hero(content(), Rng(1), "human", "fighter", sex="female", name="Edda")
    game = Game.begin(hero, content(), 1)
    carry_out(game, to_ladder(game, down=True))
    for _ in range(2):
        do(game, "down")
        level = truth(game).level
        level.groups.clear()
        level.traps.clear()
        trail = Trail()
        while "Ladder down" not in [place.label for place in destinations(game)]:
            carry_out(game, explore(game, trail))
            level.groups.clear()
            level.spikes.clear()
        while not carry_out(game, to_ladder(game, down=True)).startswith("You stand"):
            level.groups.clear()
    town = next(place for place in destinations(game) if place.note == "2 up")
    for _ in range(10):
        carry_out(game, travel(game, town))
        truth(game).level.groups.clear()
    shop = next(place for place in destinations(game) if place.enter)
    carry_out(game, travel(game, shop))
    assert game.view().shop.name.lower() == shop.label.lower()


def flinging_floor(row="#@.t...a..>#"):
    """Each `a` sends the party back to `t`."""
    rows = ("############", "#####..a...#", row, "#####..a...#", "############")
    return wired(*rows, a=part(AreaSpot, "t", once=False), t=part(TeleportHere), light="dark")


def test_a_walk_stops_when_a_step_sends_the_party_elsewhere():
    game = flinging_floor()
    for _ in range(4):
        do(game, "forward")
    carry_out(game, to_cell(game, Cell(8, 2)))
    assert game.view().at == Cell(3, 2)


@pytest.mark.parametrize("row", ["#@.t...a..>#", "#@....ta..>#"], ids=["far", "whence it came"])
def test_explore_does_not_go_back_to_ground_that_sent_the_party_elsewhere(row):
    game, trail = flinging_floor(row), Trail()
    reasons = [carry_out(game, explore(game, trail)) for _ in range(4)]
    assert [line.kind for line in game.log()].count("teleported") == 1
    assert "sent you somewhere else" in reasons[-1]
