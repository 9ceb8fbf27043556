import pytest

from arion.core.geometry import Cell, Direction
from arion.world.blueprint import ItemSpot, MonsterSpot
from arion.world.placement import Wire
from arion.world.wiring import (
    Close,
    Ear,
    End,
    Give,
    Lever,
    ShowMessage,
    Sound,
    Spawn,
    Spring,
    TeleportHere,
    Trapdoor,
    WallButton,
    WaterLevel,
    WiredLight,
)
from support.scenes import do, kinds, monster, truth
from support.wiring import ground, part, play, wired


def pressed(action, row="#@b..x.#", **options):
    """The game, and the outcome of pressing a button that leads to the action at `x`."""
    game = wired(row, b=part(WallButton, "x"), x=action, **options)
    play(game, "f")
    return game, do(game, "interact")


def test_close_drops_a_gate_and_leaves_it():
    game, _ = pressed(part(Close))
    play(game, "i")
    assert ground(game) == "#....=.#"


def test_a_spawn_comes_looking_for_the_party_and_only_once():
    game, outcome = pressed(part(Spawn, kind="kobold", count=2), "#@b......x#")
    (group,) = truth(game).level.groups
    assert (len(group.members), group.state in ("searching", "hunting")) == (2, True)
    assert outcome.alarming
    play(game, "i")
    assert truth(game).level.groups == [group]


def test_an_ambusher_is_never_friendly():
    game, _ = pressed(part(Spawn, kind="dummy", count=1), foe={"friendliness": 100})
    assert [foe.hostile for foe in game.view().foes] == [True]


def test_a_spawn_that_repeats_is_no_mine_of_experience():
    game, _ = pressed(part(Spawn, kind="dummy", count=1, once=False))
    play(game, "i")
    first, second = truth(game).level.groups
    assert (first.credit != "all", second.credit, first.at != second.at) == (True, "all", True)


def test_a_teleport_sets_the_party_down_on_what_lies_there():
    gold = {"x": lambda at: ItemSpot(at=at, kind="gold", count=9)}
    game, outcome = pressed(part(TeleportHere, facing=Direction.WEST), "#@b#x.#", under=gold)
    assert (game.view().at, game.view().facing) == (Cell(4, 1), Direction.WEST)
    assert "gold_found" in kinds(outcome)


def test_a_sound_is_captioned_draws_monsters_and_is_heard_by_ears():
    gong = part(Sound, sound="bell", caption="a gong", loudness=14)
    guard = monster("kobold", facing="east")
    game, outcome = pressed(
        gong, "#@b..x.e..k.#=#", e=part(Ear, 13, loudness=9), k=guard, light="dark"
    )
    told = next(event for event in outcome.events if event.kind == "sounded")
    assert (told.cue, told.args["caption"], told.at) == ("bell", "a gong", Cell(5, 1))
    assert truth(game).level.groups[0].state == "suspicious"
    assert "=" not in ground(game)


def test_a_lamp_follows_its_lever():
    game = wired("#@l.....x#", l=part(Lever, "x", toggles=True), x=part(WiredLight), light="dark")
    assert "lamp_lit" in play(game, "fi")
    assert "light" in [mark.kind for mark in game.view().things]
    assert "darkened" in play(game, "i")
    assert "light" not in [mark.kind for mark in game.chart().marks]


def test_a_message_is_a_line_or_a_page_and_its_braces_stay():
    _, outcome = pressed(part(ShowMessage, text="Mind the {gap}."))
    assert outcome.events[-1].text == "Mind the {gap}."
    _, outcome = pressed(part(ShowMessage, text="The Weir\nIt is cold.\nIt is deep."))
    assert (outcome.page.title, len(outcome.page.paragraphs)) == ("The Weir", 2)


def test_give_hands_over_an_item_a_key_or_gold_once():
    game, _ = pressed(part(Give, kind="iron_spike", count=3))
    play(game, "i")
    assert [item.count for item in game.items() if item.kind == "iron_spike"] == [3]
    assert "brass" in [item.label for item in pressed(part(Give, key="brass"))[0].items()]
    assert [e.amount for e in pressed(part(Give, kind="gold", count=40))[1].events][-1] == 40


@pytest.mark.parametrize(("radius", "is_sprung"), [(2, False), (3, True)])
def test_a_spring_reaches_as_far_as_its_radius(radius, is_sprung):
    _, outcome = pressed(part(Spring, radius=radius))
    assert ("trap_sprung" in kinds(outcome)) == is_sprung


def test_only_what_a_spring_summons_the_first_time_is_worth_anything():
    game, _ = pressed(part(Spring, kind="summoning_rune", radius=3), "#..@b..x..#")
    level = game.state.level
    assert level.groups and "all" not in {group.credit for group in level.groups}
    level.groups.clear()
    play(game, "i")
    assert {group.credit for group in level.groups} == {"all"}


def test_an_end_shows_its_scene_and_leads_home():
    game, outcome = pressed(part(End, scene="Done\nIt is over."))
    assert (outcome.page.title, game.view().safe) == ("Done", True)


def test_a_trapdoor_swallows_a_monster_and_spares_what_lay_there():
    under = {"x": lambda at: MonsterSpot(at=at, kind="dummy", count=1)}
    game = wired("#@l..x.#", l=part(Lever, "x", toggles=True), x=part(Trapdoor), under=under)
    level = truth(game).level
    level.groups[0].loot.append(game.state.party.pack.pop())
    assert {"pit_opened", "foe_falls"} <= set(play(game, "fi"))
    assert (level.groups, len(level.pile(Cell(4, 1)))) == ([], 1)
    assert "pit_closed" in play(game, "i")
    assert ground(game) == "#......#"


def test_a_trapdoor_under_the_party_drops_it_a_level():
    game = wired("#@b#", b=part(WallButton, Cell(0, 0)))
    here = Cell(2, 1)
    game.state.level.set_fittings(
        [WallButton(at=here, id=1, wires=(Wire(here, 2),)), Trapdoor(at=here, id=2)]
    )
    assert "fell" in play(game, "fi")
    assert game.view().depth == 2


def test_a_flood_rises_a_step_at_each_on_and_no_higher_than_deep():
    game = wired("#@b.xx#", b=part(WallButton, "x"), x=part(WaterLevel))
    assert play(game, "f i").count("water_rose") == 1
    assert ground(game) == "#...~~#"
    play(game, "i")
    assert "water_rose" not in play(game, "i")
    assert ground(game) == "#...WW#"


def test_a_flood_falls_again_at_off():
    game = wired("#@l.x#", l=part(Lever, "x", toggles=True), x=part(WaterLevel))
    assert "water_fell" in play(game, "f i i")
    assert ground(game) == "#....#"
