"""What is taken out of a save when its content has gone, and that nothing else is."""

import msgspec
import pytest

from arion.application.session import Session
from arion.core.errors import MissingContent
from arion.core.geometry import Cell
from arion.storage.missing_content import in_brief, remove_missing
from arion.world import blueprint as drawn
from arion.world import wiring
from arion.world.items import Item
from arion.world.knowledge import Mark
from arion.world.placement import Wire
from arion.world.shops import Haggle
from arion.world.terrain import Terrain
from support.company import enlist
from support.scenes import DUMMY, amended, content, do, give, scene

HERE = Cell(2, 1)


@pytest.mark.parametrize("member", [0, 1])
@pytest.mark.parametrize("worn", [Item(kind="gone"), Item(kind="dagger", ego="gone")])
def test_the_ids_of_what_is_held_and_worn_are_checked_on_loading(home, session, member, worn):
    enlist(session.game)
    session.game.state.party.members[member].equipment["weapon"] = worn
    session.save()
    with pytest.raises(MissingContent):
        Session.load(home, session.path)
    gear = Session.load(home, session.path, without_missing=True).game.sheet(member).gear
    held = [item.kind for item in gear if item.equipped == "weapon"]
    assert held == (["dagger"] if worn.ego else [])


def furnished():
    """A game with one of everything that could go missing."""
    things = [
        drawn.ItemSpot(at=HERE, kind="dagger", ego="venom"),
        drawn.ItemSpot(at=HERE, kind="diary_page"),
        drawn.ItemSpot(at=Cell(3, 1)),
        drawn.ChestSpot(at=Cell(4, 1), trap="alarm"),
        drawn.ChestSpot(at=Cell(5, 1)),
        drawn.TrapSpot(at=Cell(6, 1), kind="pit", hidden=False),
        drawn.TrapSpot(at=Cell(7, 1)),
        drawn.ShopSpot(at=Cell(1, 1)),
        drawn.MonsterSpot(at=Cell(8, 1), kind="giant_rat", asleep=True),
        drawn.Exit(at=Cell(9, 1), map="hall"),
        drawn.Sign(at=Cell(9, 1), text="Out"),
    ]
    game = scene("#@x......>#", x=lambda at: things, light="lit")
    game.state.level.chart.marks[0] = [
        Mark(Cell(0, 0), "monster", "rat", "", id=kind) for kind in ("giant_rat", "")
    ]
    game.state.party.candidate = enlist(game)
    do(game, "wait")
    return game


@pytest.mark.parametrize("verb", ["buy", "sell"])
def test_with_nothing_missing_nothing_changes(verb):
    game = furnished()
    letter = game.view().shop.wares[-1].letter if verb == "buy" else game.items()[0].letter
    do(game, verb, letter, choice="haggle")
    assert game.state.party.haggle
    before = msgspec.json.decode(msgspec.json.encode(game.state))
    assert remove_missing(game.state, content()) == []
    assert msgspec.json.decode(msgspec.json.encode(game.state)) == before


def test_a_fight_goes_on():
    game = scene("#@r#", r="giant_rat")
    remove_missing(game.state, content())
    assert game.view().encounter


@pytest.mark.parametrize("buying", [True, False])
def test_a_haggle_ends_if_its_item_has_gone_and_the_visit_does_not(buying):
    game = furnished()
    item = game.state.level.shops[0].wares[-1].item if buying else give(game, "dagger")
    item.kind, item.letter = "gone", "Z"
    game.state.party.haggle = Haggle(letter="Z", buying=buying, price=5)
    remove_missing(game.state, content())
    assert (game.state.party.haggle, game.state.party.shopping) == (None, True)


def marked(game):
    return {(mark.at.x, mark.kind) for mark in game.chart().marks}


def test_the_marks_of_what_has_gone_go_with_it_and_no_others():
    game = furnished()
    level, before = game.state.level, marked(game)
    level.pile(Cell(3, 1))[0].kind = level.traps[0].kind = level.shops[0].kind = "gone"
    level.groups[0].kind = level.chests[0].trap = "gone"
    level.chests[0].trap_found = True
    level.chart.marks[level.index(Cell(8, 1))] = [Mark(Cell(8, 1), "monster", "rat", "")]
    assert remove_missing(game.state, content()) == []
    assert before - marked(game) == {(3, "item"), (6, "trap"), (1, "shop")}
    assert (8, "monster") not in marked(game)
    assert all(level.chart.marks.values()) and all(level.piles.values())
    assert (level.chests[0].trap_found, game.state.party.shopping) == (False, False)


@pytest.mark.parametrize("seen", [True, False])
def test_a_ladder_to_nowhere_becomes_floor_on_the_map_too_if_it_was_there(seen):
    game, ladder = furnished(), Cell(9, 1)
    level = game.state.level
    keep = [drawn.Light(at=ladder), drawn.Sign(at=HERE), drawn.Exit(at=HERE, map="gone")]
    level.set_fittings([*keep, drawn.Exit(at=ladder, map="gone"), drawn.Sign(at=ladder)])
    level.chart.terrain[level.index(ladder)] = Terrain.LADDER_DOWN if seen else Terrain.UNKNOWN
    remove_missing(game.state, content())
    assert (level.terrain(ladder), level.fittings) == (Terrain.FLOOR, keep)
    assert game.chart().terrain(ladder) is (Terrain.FLOOR if seen else Terrain.UNKNOWN)
    assert (9, "sign") not in marked(game)


@pytest.mark.parametrize(
    ("spot", "left"),
    [
        (drawn.MonsterSpot(at=HERE, kind="gone", count=2), drawn.MonsterSpot(at=HERE, count=2)),
        (drawn.ItemSpot(at=HERE, kind="gone", count=2), drawn.ItemSpot(at=HERE)),
        (drawn.ItemSpot(at=HERE, kind="mace", ego="gone"), drawn.ItemSpot(at=HERE, kind="mace")),
        (drawn.ChestSpot(at=HERE, trap="gone", locked=True), drawn.ChestSpot(at=HERE, locked=True)),
        (drawn.TrapSpot(at=HERE, kind="gone"), drawn.TrapSpot(at=HERE)),
        (drawn.ItemSpot(at=HERE, boost=3), drawn.ItemSpot(at=HERE, boost=3)),
    ],
)
def test_what_a_map_named_is_left_to_chance(spot, left):
    state = scene("#@.#").state
    state.maps["more.tmx"] = drawn.Blueprint(rows=("#",), objects=(spot,), region="gone")
    remove_missing(state, content())
    assert state.maps["more.tmx"] == drawn.Blueprint(rows=("#",), objects=(left,))


def test_a_hero_whose_race_class_and_spell_have_gone_is_a_plain_fighter():
    game = scene("#@#", hero="elf:mage")
    hero = game.state.party.members[0]
    hero.race = hero.hero_class = "gone"
    hero.taught = ["gone", "light"]
    assert len(remove_missing(game.state, content())) == 3
    assert (hero.race, hero.hero_class, hero.mana, hero.taught) == (
        "human",
        "fighter",
        0,
        ["light"],
    )


@pytest.mark.parametrize("armed", [True, False])
def test_a_follower_whose_kind_has_gone_leaves_its_gear_underfoot(armed):
    game = scene("#@#")
    follower, fallen, party = enlist(game), enlist(game), game.state.party
    follower.kind, follower.equipment = "gone", {"weapon": Item(kind="mace")} if armed else {}
    fallen.equipment["weapon"].kind = "lost"
    party.fallen.append(party.members.pop())
    assert len(remove_missing(game.state, content())) == 2
    assert (len(party.members), "weapon" in party.fallen[0].equipment) == (1, False)
    assert [len(pile) for pile in game.state.level.piles.values()] == ([1] if armed else [])


@pytest.mark.parametrize(("losses", "named"), [(1, 1), (4, 4), (5, 3), (9, 3)])
def test_a_long_list_of_losses_names_three_and_counts_the_rest(losses, named):
    brief = in_brief(["@"] * losses)
    assert brief.count("@") == named
    assert named == losses or str(losses - named) in brief


GONE = {
    "monsters": {"gone": DUMMY},
    "items": {"gone": {"kind": "valuable", "depth": [1, 1]}},
    "traps": {"gone": {"depth": [1, 1], "springs": "Snap.", "effects": []}},
    "scenery": {"gone": {}},
    "people": {"gone": {"picture": "lad", "opens": ["hi"], "lines": {"hi": {"text": "Hi."}}}},
}


def test_wiring_outlives_all_that_it_named_and_a_wired_person_leaves_a_button():
    gate, far = Cell(5, 1), Cell(7, 1)
    actions = [
        kind(at=far, id=number, kind="gone")
        for number, kind in enumerate((wiring.Spawn, wiring.Give, wiring.Spring), 2)
    ]
    wires = (Wire(gate), *(Wire(far, each.id) for each in actions))
    things = [
        drawn.PersonSpot(at=Cell(1, 1), id=1, kind="gone", wires=wires),
        drawn.PersonSpot(at=Cell(2, 1), kind="gone"),
        drawn.Prop(at=Cell(3, 1), kind="gone"),
        wiring.Alcove(at=Cell(4, 1), id=9, takes="gone"),
        *actions,
    ]
    game = scene("#@x..=...#", x=lambda at: things, data=amended(content(), **GONE), light="lit")
    state = game.state
    state.party.talking = ("gone", "hi")
    assert remove_missing(state, content()) == []
    game.content = content()
    assert state.party.talking is None
    for objects in (state.level.fittings, *(each.objects for each in state.maps.values())):
        named = [each for each in objects if b"gone" in msgspec.json.encode(each)]
        assert [type(each) for each in named] == [drawn.Prop]
    assert "person" not in [mark.kind for mark in game.view().things]
    do(game, "turn_left")
    do(game, "interact", choice="button")
    assert state.level.terrain(gate) is not Terrain.GATE
