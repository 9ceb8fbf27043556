"""What shows, what the automap keeps of it, and what an item's name gives away."""

import pytest

from arion.core.geometry import Cell
from arion.world import blueprint as drawn
from arion.world.terrain import Terrain
from arion.world.wiring import Lever, Plate
from support.company import enlist
from support.rigging import alone, band, bless, group, hero, lying, plain
from support.scenes import do, enact, give, invent

GALLERY = "#@" + "." * 20 + "#"


def charted(game):
    chart = game.chart()
    return max(x for x in range(chart.width) if chart.terrain(Cell(x, 1)) != Terrain.UNKNOWN) - 1


@pytest.mark.parametrize(
    ("light", "radius", "cells"), [("lit", 0, 12), ("dark", 0, 1), ("dark", 3, 5)]
)
def test_walls_loom_two_cells_past_the_light_and_nothing_shows_past_twelve(light, radius, cells):
    game = plain(GALLERY, light=light)
    game.state.level.chart.terrain[:] = bytes([Terrain.UNKNOWN]) * len(game.state.level.cells)
    game.state.level.derived.clear()
    bless(game, light=radius)
    assert charted(game) == cells


def test_a_lamp_beyond_sight_lights_what_is_within_it():
    game = plain("#@" + "." * 11 + "m.l#", light="dark", l=lambda at: drawn.Light(at=at, radius=2))
    assert len(game.view().foes) == 1
    assert [mark.kind for mark in game.chart().marks] == ["light"]


def test_one_pair_of_eyes_and_the_best_light_serve_the_party():
    game = plain("#@..m#", light="dark", foe={"habits": ["stationary", "invisible"]})
    enlist(game).conditions = {"true_sight": 9, "radiance": 9}
    enlist(game)
    hero(game).conditions["blindness"] = 9
    assert (game.view().blind, len(game.view().foes)) == (False, 1)


def test_the_blind_have_no_light_and_see_not_even_what_glows():
    game = plain("#@.m#", foe={"habits": ["stationary", "glows"]})
    bless(game, traits=["blind"], light=3)
    assert (game.view().light, game.view().foes) == (0, ())


def test_foes_are_listed_nearest_first():
    assert [foe.at.x for foe in plain("#m..@.m#").view().foes] == [6, 1]


def things(game):
    return [(mark.kind, mark.wall) for mark in game.view().things]


@pytest.mark.parametrize(
    ("thing", "shows"),
    [
        (lambda at: drawn.Sign(at=at), [("sign", "north")]),
        (lambda at: drawn.Sign(at=at, facing=drawn.Direction.SOUTH), [("sign", "south")]),
        (lambda at: drawn.Sign(at=at, facing=drawn.Direction.WEST), [("sign", None)]),
        (lambda at: drawn.Light(at=at), [("light", "north")]),
        (lambda at: drawn.Light(at=at, bare=True), [("light", None)]),
        (lambda at: Lever(at=at, target=at), [("lever", "north")]),
        (lambda at: Plate(at=at, target=at), [("plate", None)]),
        (lambda at: drawn.Teleporter(at=at, target=at), [("teleporter", None)]),
        (lambda at: drawn.Exit(at=at, map="hall"), [("exit", None)]),
        (lambda at: drawn.Exit(at=Cell(3, 1), map="hall"), []),
        (lambda at: drawn.Lock(at=Cell(4, 1)), [("lock", None)]),
        (lambda at: drawn.Prop(at=at), [("prop", None)]),
        (lambda at: drawn.ShopSpot(at=at), [("shop", "north")]),
        (lambda at: drawn.ChestSpot(at=at), [("chest", None)]),
        (lambda at: drawn.TrapSpot(at=at, kind="pit", hidden=False), [("trap", None)]),
        (lying("apple"), [("item", None)]),
    ],
)
def test_each_thing_in_sight_shows_as_what_it_is_and_is_mapped_once(thing, shows):
    game = plain("#@x>+#", x=thing)
    do(game, "wait")
    assert things(game) == shows
    assert game.chart().marks == game.view().things
    assert things(plain("#@+x#", x=lambda at: thing(at) if shows != [("lock", None)] else [])) == []


def test_a_lock_does_not_give_a_secret_door_away():
    locked = plain("#@xS.#", x=lambda at: drawn.Lock(at=Cell(3, 1)))
    assert things(locked) == things(plain("#@.S.#"))


def test_a_light_hangs_on_a_wall_or_stands_in_the_open_and_a_lever_shows_its_state():
    game = plain("#####", "#l..#", "#@l.#", "#...#", "#####", l=lambda at: drawn.Light(at=at))
    assert [mark.id for mark in game.view().things] == ["wall_torch", "brazier"]
    game = plain("#@l=#", l=lambda at: Lever(at=at, target=Cell(3, 1)))
    (before,) = game.view().things
    do(game, "forward")
    do(game, "interact", choice="lever")
    (after,) = (mark for mark in game.chart().marks if mark.kind == "lever")
    assert (before.pulled, after.pulled, before.picture != after.picture) == (False, True, True)


def test_a_monster_in_disguise_shows_exactly_as_the_real_thing():
    real = plain("#@.c#", c=lambda at: drawn.ChestSpot(at=at))
    assert plain("#@.m#", foe={"disguise": "chest"}).view().things == real.view().things


def test_the_map_keeps_what_is_out_of_the_light_and_forgets_what_is_seen_to_be_gone():
    game = plain("#.@a#", a=lying("apple"), light="dark")
    bless(game, light=1)
    do(game, "back")
    game.state.level.piles.clear()
    do(game, "wait")
    assert [mark.kind for mark in game.chart().marks] == ["item"]
    do(game, "forward")
    assert game.state.level.chart.marks == {}


def name_of(kind, **details):
    game = alone()
    give(game, kind, **details)
    return game.items()[0].name


@pytest.mark.parametrize(
    ("kind", "secret"),
    [("dagger", {"to_hit": 7}), ("dagger", {"to_damage": 7}), ("robe", {"armour_bonus": 7}),
     ("ring_of_protection", {"armour_bonus": 7}), ("staff_of_light", {"charges": 7})],
)  # fmt: skip
def test_a_name_shows_a_hidden_figure_only_once_identified(kind, secret):
    assert name_of(kind, **secret) == name_of(kind)
    assert "7" in name_of(kind, known=True, **secret)
    assert "0" not in name_of("dagger", known=True) + name_of("robe", known=True)


@pytest.mark.parametrize(
    ("category", "figure"),
    [("launcher", {"multiplier": 7}), ("armour", {"armour": 7}), ("shield", {"armour": 7}),
     ("light", {"fuel": 7}), ("valuable", {"count": 7})],
)  # fmt: skip
def test_a_name_always_shows_what_anyone_could_tell(category, figure):
    game = alone()
    invent(game, category, **figure)
    invent(game, "oil", called="attar", fuel=7, multiplier=7, armour=7)
    assert ["7" in item.name for item in game.items()] == [True, False]


@pytest.mark.parametrize("ego", ["venom", "nightbell"])
def test_an_ego_is_named_only_once_identified(ego):
    ego_name = alone().content.egos[ego].name
    assert name_of("dagger", ego=ego) == name_of("dagger")
    assert ego_name in name_of("dagger", ego=ego, known=True)


def test_a_name_changes_at_half_worn_and_at_four_fifths():
    game = alone()
    robe, names = invent(game, "armour", armour=0), []
    for robe.wear in (0, 74, 75, 119, 120, 149):
        names.append(game.items()[0].name)
    assert [names.index(name) for name in names] == [0, 0, 2, 2, 4, 4]
    assert not names[4].startswith(names[2].rstrip("}"))


@pytest.mark.parametrize(
    ("known", "charges", "empty"), [(True, 0, True), (True, 1, False), (False, 0, False)]
)
def test_only_what_holds_charges_and_is_known_to_have_none_is_empty(known, charges, empty):
    game = alone()
    give(game, "staff_of_light", known=known, charges=charges)
    give(game, "dagger", known=True)
    assert [item.empty for item in game.items()] == [empty, False]


def test_a_group_is_named_with_its_number_and_one_of_it_without():
    game = plain(m=band(3), foe={"plural": "dummies"})
    assert game.view().foes[0].name.split() == ["3", "dummies"]
    (blast,) = [e for e in enact(game, {"effect": "bolt", "damage": 1}).events if e.foe]
    assert "dummy" in blast.args["who"]
    del group(game).members[1:]
    assert "dummy" in game.view().foes[0].name


def test_a_note_outlasts_the_marks_beside_it_and_an_empty_cell_keeps_no_list():
    game = plain("#@#m#m#")
    enact(game, {"effect": "detect", "what": "monsters"})
    do(game, "note", choice="3,1", text="Here")
    game.state.turn += 99
    do(game, "wait")
    assert [[mark.kind for mark in marks] for marks in game.state.level.chart.marks.values()] == [
        ["note"]
    ]


@pytest.mark.parametrize(("armour", "blows"), [(0, 150), (10, 750)])
def test_stouter_armour_lasts_longer(armour, blows):
    game = alone()
    piece, shares = invent(game, "armour", armour=armour), []
    for piece.wear in (blows - 1, blows):
        shares.append(game.items()[0].wear)
    assert shares == [99, 100]


def test_a_key_is_named_by_its_label_and_several_things_by_their_plural():
    game = plain("#@k#", k=lambda at: drawn.Key(at=at, label="jade"))
    do(game, "forward")
    invent(game, "valuable", called="goose", plural="geese", count=2)
    assert "jade" in game.view().underfoot[0].name
    assert game.items()[0].name.split() == ["2", "geese"]


@pytest.mark.parametrize(
    ("size", "foe", "named"),
    [
        (2, {}, "dummies"),
        (1, {}, "dummy"),
        (1, {"habits": ["unique"]}, "dummy"),
        (2, {"habits": ["invisible"]}, None),
    ],
)
def test_a_group_that_misses_is_named_by_its_number_unless_it_is_unseen(size, foe, named):
    attack = {"attacks": [{"verb": "hits", "damage": 1}], "skill": 0, "plural": "dummies"}
    (miss,) = [
        e for e in do(plain(m=band(size), foe=attack | foe), "wait").events if "missed" in e.kind
    ]
    words = miss.args["who"].split()
    assert [word for word in words if word.startswith("dumm")] == ([named] if named else [])
    assert len(words) == (1 if foe else 2)


def test_an_artifact_is_told_apart_from_other_egos_by_its_article_only_once_known():
    def article(ego, known):
        return name_of("dagger", ego=ego, known=known).split()[0]

    assert article("nightbell", False) == article("venom", True) != article("nightbell", True)
