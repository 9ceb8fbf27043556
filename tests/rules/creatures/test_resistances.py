import pytest

from arion.rules.heroes.needs import FULL
from arion.world.blueprint import TrapSpot
from support.scenes import (
    amounts,
    arena,
    do,
    enact,
    facts,
    kinds,
    put_on,
    refreshed,
    repeat,
    scene,
    strip,
    truth,
)

ELEMENTS = ("acid", "cold", "fire", "lightning")


def wearing(kind, ego="", **options):
    game = strip(arena("#@.m#", light="lit", level=30, **options))
    put_on(game, kind, ego=ego)
    return game


def harm(game, element, **more):
    outcome = enact(refreshed(game), {"effect": "hurt", "element": element, "damage": 30} | more)
    return sum(amounts(outcome.events, "blasted"))


def takes_hold(game, condition):
    return "afflicted" in kinds(
        enact(game, {"effect": "condition", "condition": condition, "turns": 2})
    )


@pytest.mark.parametrize(
    ("kind", "ego", "resisted"),
    [
        ("cloak", "", ()),
        *(("cloak", f"resist_{element}", (element,)) for element in ELEMENTS),
        ("buckler", "resistance", ELEMENTS),
        ("dagger", "defender", ELEMENTS),
        ("iron_crown", "magi", ELEMENTS),
    ],
)
def test_a_resistance_lets_a_third_of_its_elements_through(kind, ego, resisted):
    game = wearing(kind, ego)
    for element in (*ELEMENTS, "force"):
        assert harm(game, element) == (10 if element in resisted else 30)


def test_body_armour_lessens_acid_and_is_eaten_by_it_unless_it_resists():
    plain, proof = wearing("leather_armour"), wearing("leather_armour", "resist_acid")
    assert {(harm(plain, "acid"), harm(proof, "acid")) for _ in range(20)} == {(15, 5)}
    assert truth(plain).hero.equipment["body"].armour_bonus < 0
    assert truth(proof).hero.equipment["body"].armour_bonus == 0


def test_a_dwarf_suffers_less_from_poison():
    def suffering(race):
        game = scene("#@#", hero=f"{race}:fighter", level=10)
        events = [*enact(game, {"effect": "condition", "condition": "poison", "turns": 15}).events]
        events += [event for _ in range(20) for event in do(game, "wait").events]
        return sum(amounts(events, "poison_burns")), harm(game, "poison")

    assert all(0 < 2 * a < b for a, b in zip(suffering("dwarf"), suffering("human"), strict=True))


def test_a_defender_also_guards_against_falls_and_paralysis_and_quietens_steps():
    plain, defender = wearing("dagger"), wearing("dagger", "defender")
    assert (harm(plain, "force", fall=True), harm(defender, "force", fall=True)) == (30, 0)
    assert takes_hold(plain, "paralysis")
    assert not takes_hold(defender, "paralysis")
    truth(defender).hero.equipment["weapon"].identified = True
    assert facts(defender)["Steps heard at"] < facts(plain)["Steps heard at"]


@pytest.mark.parametrize(
    ("kind", "ego"),
    [("dagger", ego) for ego in ("defender", "holy_avenger", "slay_undead")]
    + [("iron_crown", "seeing")],
)
def test_some_egos_show_the_invisible(kind, ego):
    ghost = {"habits": ["stationary", "invisible"]}
    assert wearing(kind, ego, foe=ghost).view().foes
    assert not wearing(kind, foe=ghost).view().foes


@pytest.mark.parametrize(("kind", "ego"), [("dagger", "defender"), ("iron_crown", "regeneration")])
def test_regeneration_restores_hit_points_and_mana_faster_and_costs_food(kind, ego):
    def after_a_rest(game):
        ctx = truth(game)
        ctx.hero.hp, ctx.hero.mana = 1, 0
        for _ in range(30):
            do(game, "wait")
        return ctx.hero.hp, ctx.hero.mana, FULL - ctx.party.food

    quick, usual = (after_a_rest(wearing(kind, each, hero="human:mage")) for each in (ego, ""))
    assert all(more > 1.3 * less for more, less in zip(quick, usual, strict=True))


@pytest.mark.parametrize(
    ("kind", "ego", "raised"),
    [
        ("iron_crown", "might", {"str", "dex", "con"}),
        ("iron_crown", "magi", {"int"}),
        ("iron_crown", "lordliness", {"int", "cha"}),
        ("iron_crown", "beauty", {"cha"}),
        ("dagger", "holy_avenger", {"str"}),
        ("leather_armour", "giant_strength", {"str"}),
    ],
)
def test_gear_raises_stats_only_while_it_is_in_use(kind, ego, raised):
    game = wearing(kind, ego)
    assert {stat for stat, n in game.view().party[0].stats.items() if n > 12} == raised
    do(game, "drop", game.items()[0].letter)
    assert set(game.view().party[0].stats.values()) == {12}


@pytest.mark.parametrize("condition", ["slowness", "paralysis"])
def test_a_crown_of_might_cannot_be_slowed_or_paralysed(condition):
    assert takes_hold(wearing("iron_crown"), condition)
    assert not takes_hold(wearing("iron_crown", "might"), condition)


def test_a_crown_of_seeing_finds_traps_sooner():
    def found(ego):
        game = strip(scene("ttt", "t@t", "ttt", light="lit", t=lambda at: TrapSpot(at=at)))
        put_on(game, "iron_crown", ego=ego)
        count = 0
        for _ in range(20):
            for trap in truth(game).level.traps:
                trap.found = False
            count += len(amounts(repeat(game, 1, "search"), "trap_found"))
        return count

    assert found("seeing") > 1.3 * found("")


def test_a_monster_resists_too_and_is_remembered_for_it():
    game = arena("#@m#", foe={"resists": ["fire"]})
    bolt = {"effect": "bolt", "element": "fire", "damage": 30}
    assert amounts(enact(game, bolt).events, "foe_blasted") == [10]
    assert ("Resists", "fire") in do(game, "remember", choice="dummy").page.facts
