import pytest

from arion.core.geometry import Cell
from arion.game.game import Game
from arion.world.terrain import Terrain
from support.scenes import amounts, arena, do, enact, give, kinds, repeat, scene, truth

BITE = {"verb": "bites", "damage": "1d2"}
FIRE = {"verb": "breathes fire", "effects": [{"effect": "bolt", "element": "fire", "damage": 4}]}
BOLT = {"effect": "bolt", "damage": 7}


def remembered(game):
    page = do(game, "remember", choice="dummy").page
    return dict(page.facts) | {"habits": " ".join(page.paragraphs[1:])}


def in_a_wall(*habits):
    game = arena("#@m.#", foe={"habits": ["stationary", "passes_walls", *habits]})
    truth(game).level.set_terrain(Cell(2, 1), Terrain.WALL)
    return game


def is_hurt(game):
    monster = truth(game).level.groups[0].members[0]
    return monster.hp < monster.max_hp


@pytest.mark.parametrize(("between", "burnt"), [(".", True), ("+", False)])
def test_a_monster_breathes_from_a_distance_but_not_through_a_door(between, burnt):
    game = arena(f"#@.{between}m#", foe={"spells": [FIRE], "casts": 100}, stats={"spe": 10})
    assert amounts(repeat(game, 2, "shout"), "blasted") == ([4] if burnt else [])


@pytest.mark.parametrize(
    ("habit", "arrives", "wall"),
    [("opens_doors", False, "#"), ("passes_walls", True, "#"), ("tunnels", True, ".")],
)
def test_some_monsters_pass_through_walls_and_some_tunnel(habit, arrives, wall):
    game = arena("#@.#m#", foe={"habits": [habit]})
    repeat(game, 6, "shout")
    assert bool(game.view().encounter) == arrives
    assert truth(game).level.terrain(Cell(3, 1)).glyph == wall


def test_a_monster_in_a_wall_is_safe_from_bolts_but_not_from_blows():
    game = in_a_wall()
    enact(game, BOLT)
    assert not is_hurt(game)
    repeat(game, 5, "forward")
    assert is_hurt(game)


def test_an_invisible_monster_in_a_wall_must_be_dug_for():
    game = in_a_wall("invisible")
    assert kinds(do(game, "forward")) == ["bumped"]
    repeat(game, 12, "dig")
    assert is_hurt(game)


def test_an_invisible_monster_is_heard_and_felt_but_never_named():
    game = arena("#@.m#", foe={"habits": ["invisible"], "attacks": [BITE], "loudness": 6})
    events = repeat(game, 4, "wait") + repeat(game, 6, "attack")
    view = game.view()
    assert (view.foes, view.encounter.title, len(view.sounds)) == ((), "Something unseen", 1)
    assert "dummy" not in repr((events, view, game.log()))
    assert kinds(do(game, "remember")) == ["no_memories"]


def test_breeders_multiply_but_not_for_ever():
    game = arena("#####", "#@m.#", "#...#", "#####", foe={"habits": ["breeds", "stationary"]})
    repeat(game, 300, "wait")
    assert sum(len(foe.health) for foe in game.view().foes) > 6
    assert not amounts(repeat(game, 50, "wait"), "foe_breeds")
    assert "multiplies" in remembered(game)["habits"]


def test_bones_lie_like_any_others_until_they_get_up():
    game = arena("#@.m#", foe={"disguise": "bones", "loudness": 9}, stats={"spe": 10})
    view = game.view()
    assert ([thing.label for thing in view.things], view.foes, view.sounds) == (["bones"], (), ())
    assert "unmasked" in kinds(do(game, "forward"))
    assert game.view().encounter.foe


def test_a_thief_keeps_what_it_stole_until_it_is_slain():
    theft = BITE | {"effects": [{"effect": "steal", "what": "gold"}]}
    game = arena("#@m#", foe={"attacks": [theft]}, stats={"dex": 3})
    before = game.view().gold
    repeat(game, 10, "wait")
    assert game.view().gold < before
    enact(game, {"effect": "bolt", "damage": 999_999})
    do(game, "forward")
    assert game.view().gold == before


def test_memory_grows_only_with_what_is_witnessed():
    game = arena("#@m#", foe={"attacks": [BITE], "spells": [FIRE], "loudness": 5, "armour": 7})
    assert remembered(game) == {"Slain": "0", "Noise": "rattling", "habits": ""}
    repeat(game, 30, "wait")
    memory = remembered(game)
    assert (memory["Bites"], memory["Magic"]) == ("1d2", "breathes fire")
    assert "Armour class" not in memory


def test_enough_kills_tell_hit_dice_and_armour_class():
    game = arena("#@mmm#", foe={"hit_points": "1d4", "armour": 7}, light="lit")
    known = []
    for _ in range(3):
        enact(game, BOLT)
        known.append((remembered(game).get("Hit points"), remembered(game).get("Armour class")))
    assert known == [(None, None), (None, None), ("1d4", "7")]


@pytest.mark.parametrize("means", [{"attacks": [BITE]}, {"spells": [FIRE], "casts": 100}])
def test_memory_counts_the_heroes_slain_and_outlives_them(means):
    game = arena("#@m#", foe=means)
    while not truth(game).hero.deaths:
        do(game, "wait")
    heir = truth(scene("#@#")).hero
    next_game = Game.begin(heir, game.content, 2, memories=game.state.knowledge.monsters)
    assert remembered(next_game)["Heroes it has slain"] == "1"


@pytest.mark.parametrize("effect", [{"effect": "genocide"}, {"effect": "destruction", "radius": 9}])
def test_magic_does_away_with_common_monsters_for_no_experience(effect):
    game = arena("#m#@.m#")
    enact(game, effect)
    assert (truth(game).level.groups, game.view().party[0].experience) == ([], 0)


@pytest.mark.parametrize(
    "effect",
    [
        {"effect": "polymorph"},
        {"effect": "genocide"},
        {"effect": "charm"},
        {"effect": "condition", "condition": "sleep", "turns": 99, "on": "foe", "potency": 100},
    ],
    ids=lambda effect: effect["effect"],
)
def test_the_balrog_cannot_be_changed_wiped_out_charmed_or_put_to_sleep(effect):
    game = scene("#@.=B#", B="balrog", light="lit", level=50, stats={"cha": 30, "con": 30})
    enact(game, effect)
    assert [(foe.kind, foe.hostile, foe.states) for foe in game.view().foes] == [
        ("balrog", True, ())
    ]


def test_the_balrog_escapes_destruction_to_another_level_and_is_healed():
    game = scene("#@>=B#", B="balrog", light="lit", level=50, depth=21, stats={"con": 30})
    do(game, "forward")
    enact(game, {"effect": "bolt", "element": "cold", "damage": 60})
    assert is_hurt(game)
    assert "escaped" in kinds(do(game, "use", give(game, "scroll_of_destruction")))
    assert not game.view().foes
    do(game, "down")
    (balrog,) = (group for group in truth(game).level.groups if group.kind == "balrog")
    assert balrog.members[0].hp == balrog.members[0].max_hp
