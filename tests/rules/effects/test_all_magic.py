"""The effects that no other file tries, and a sweep of all the magic in the data."""

import pytest

from arion.core.geometry import Cell
from arion.world.blueprint import ChestSpot, ItemSpot, Lock, TrapSpot
from arion.world.terrain import Terrain
from support.scenes import (
    arena,
    content,
    do,
    enact,
    give,
    invent,
    kinds,
    put_on,
    refreshed,
    repeat,
    scene,
    strip,
    truth,
)

CATEGORIES = sorted({kind.category for kind in content().items.values() if kind.powers})


def touching(effect):
    return {"attacks": [{"verb": "touches", "damage": 0, "effects": [effect]}]}


def test_a_teleport_never_lands_behind_a_lock_or_in_rock():
    game = scene("#@....d....#..#", d=lambda at: Lock(at=at))
    truth(game).level.set_terrain(Cell(6, 1), Terrain.DOOR)
    places = set()
    for _ in range(20):
        assert "teleported" in kinds(enact(game, {"effect": "teleport", "distance": 40}))
        places.add(game.view().at.x)
    assert len(places) > 1
    assert max(places) == 5


def test_a_foe_can_be_teleported_away():
    game = arena("#@m............#")
    enact(game, {"effect": "teleport", "distance": 12, "on": "foe"})
    assert (game.view().at.x, game.view().foes) == (1, ())


def test_mapping_shows_the_ways_but_not_the_secrets():
    game = scene("#@+.S.>#")
    enact(game, {"effect": "map", "radius": 9})
    assert game.chart().cells[8:16] == b"#.+.#.>#"


@pytest.mark.parametrize(
    ("what", "marked"), [("monsters", "dummy"), ("items", "a dagger"), ("secrets", "pit")]
)
def test_detection_marks_its_own_sort_of_thing_and_no_other(what, marked):
    game = arena(
        "#@#m#i#t#",
        i=lambda at: ItemSpot(at=at, kind="dagger"),
        t=lambda at: TrapSpot(at=at, kind="pit"),
    )
    enact(game, {"effect": "detect", "what": what})
    assert [mark.label for mark in game.chart().marks] == [marked]
    repeat(game, 30, "wait")
    assert bool(game.chart().marks) == (what != "monsters")


@pytest.mark.parametrize(
    ("kind", "bonus", "field"),
    [("dagger", "to_hit", "to_hit"), ("robe", "armour", "armour_bonus")],
)
def test_enchantment_grows_harder_and_stops_at_ten(kind, bonus, field):
    game = strip(scene("#@#"))
    item = put_on(game, kind)
    bonuses = []
    for _ in range(90):
        enact(game, {"effect": "enchant", "bonus": bonus})
        bonuses.append(getattr(item, field))
    assert (bonuses[0], bonuses[-1]) == (1, 10)
    assert bonuses[9] < 10


def test_a_drained_stat_can_be_restored_and_a_sustained_one_is_not_drained():
    game = scene("#@#")
    drain = {"effect": "drain_stat", "stat": "dex"}
    enact(game, drain, drain)
    assert (game.view().party[0].stats["dex"], game.view().party[0].drained) == (10, ("dex",))
    enact(game, {"effect": "restore_stats"})
    do(game, "wear", invent(game, "ring", grants={"traits": ["sustained"]}))
    enact(game, drain)
    assert game.view().party[0].stats["dex"] == 12


def test_a_monster_may_drain_charges():
    game = arena("#@m#", foe=touching({"effect": "drain_charges"}))
    wand = give(game, "wand_of_frost", charges=4)
    repeat(game, 10, "wait")
    assert wand.charges == 0


def test_a_thief_takes_from_the_pack_but_never_a_key_or_what_is_worn():
    game = arena("#@m#", foe=touching({"effect": "steal", "what": "item"}), stats={"dex": 3})
    worn = [item.kind for item in game.items() if item.equipped]
    give(game, "key")
    repeat(game, 60, "wait")
    assert [item.kind for item in game.items()] == [*worn, "key"]


def test_summoning_brings_hostile_monsters_but_cannot_fill_the_level():
    game = arena(*["......."] * 3, "...@...", *["......."] * 3)
    assert enact(game, {"effect": "summon", "monster": "dummy", "groups": 40}).alarming
    assert 1 < len(game.view().foes) < 9


def test_polymorph_changes_a_group_into_another_kind():
    game = arena("#@.=m#")
    enact(game, {"effect": "polymorph"})
    assert truth(game).level.groups[0].kind != "dummy"


def test_magic_melts_rock_and_opens_chests():
    game = scene("#c@.%.#", c=lambda at: ChestSpot(at=at, locked=True, trap="alarm"))
    enact(game, {"effect": "dig"}, {"effect": "unlock"})
    assert game.chart().terrain(Cell(4, 1)) is Terrain.FLOOR
    do(game, "back")
    told = kinds(do(game, "open"))
    assert ("chest_opened" in told, "trap_sprung" in told) == (True, False)


def test_destruction_spares_keys():
    game = scene("#@i#", i=lambda at: [ItemSpot(at=at, kind=kind) for kind in ("key", "diamond")])
    enact(game, {"effect": "destruction", "radius": 3})
    assert [thing.label for thing in game.view().things] == ["a key"]


def test_a_potion_that_breaks_on_a_monster_works_on_it_and_is_learnt():
    game = arena("#@m#")
    potions = give(game, "potion_of_sleep", count=9)
    repeat(game, 4, "fire", potions)
    assert game.view().party[0].conditions == ()
    assert game.items()[-1].kind == "potion_of_sleep"


def staged():
    """With nowhere for a journey to lead but back to the same map, which saves making levels."""
    game = arena("#......#", "#.@.m.%#", "#......#", hero="human:mage", level=50, stats={"con": 30})
    game.state.adventure = "trial"
    return game


@pytest.mark.parametrize("category", CATEGORIES)
def test_every_power_of_every_item_is_described_and_tells_what_it_did(category):
    for kind in content().items.values():
        for power in range(len(kind.powers) if kind.category == category else 0):
            game = staged()
            truth(game).hero.stats |= {"str": 30, "dex": 30}
            item = (
                put_on(game, kind.id, known=True) if kind.slot else give(game, kind.id, known=True)
            )
            give(game, "dagger")
            assert {"Power", "Effect"} & dict(do(game, "examine", item).page.facts).keys()
            outcome = do(game, "use_worn" if kind.slot else "use", item, choice=str(power + 1))
            outcome = (
                game.send(outcome.question.options[0].command) if outcome.question else outcome
            )
            assert any(event.text for event in outcome.events), kind.id
            assert not outcome.refused, kind.id


def test_every_monster_fights_and_can_be_remembered():
    for kind in content().monsters.values():
        game = scene("#@m.#", m=kind.id, light="lit", level=50, stats={"con": 30})
        game.state.adventure = "trial"
        do(game, "wear", invent(game, "ring", grants={"traits": ["sees_invisible", "beast_lore"]}))
        for verb in ("wait", "attack", "attack"):
            do(refreshed(game), verb, choice="yes")
        page = do(game, "remember", choice=kind.id).page
        assert page, kind.id
        assert dict(page.facts)["Hit points"] == str(kind.hit_points), kind.id
