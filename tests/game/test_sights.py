"""The hands, the remains and the glints of a view."""

import msgspec
import pytest

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.game.game import Game
from arion.rules.ground.remains import MOST_ON_A_CELL, MOST_ON_A_LEVEL
from arion.textui import reports
from arion.textui.surroundings import Surroundings
from arion.world.items import Chest
from arion.world.level import Corpse
from arion.world.state import GameState
from support.rigging import LOWEST, band, bless, group, plain, rig, wield
from support.scenes import arena, do, give, monster, put_on, strip


def slaughter(count=1, **foe):
    game = plain("#@m.#", m=band(count), foe={"hit_points": "1", **foe})
    bless(game, traits=["sees_invisible"])
    wield(game, 50)
    for _ in range(4 * count):
        if game.state.level.groups:
            do(game, "attack")
    assert not game.state.level.groups
    return game


def reloaded(game):
    game.state.rng = Rng(1)  # a rigged one cannot be stored
    return Game(msgspec.json.decode(msgspec.json.encode(game.state), type=GameState), game.content)


def watched(steps, facing="west", **foe):
    """By a light that reaches two cells."""
    game = strip(arena(f"#@{'m':.>{steps}}.#", m=monster(facing=facing), foe=foe))
    put_on(game, "torch")
    game.state.party.members[0].equipment["light"].fuel = 500
    assert game.view().light == 2
    return game


def test_the_hands_show_what_is_held_by_its_look_alone():
    game = strip(arena("#@.#"))
    assert game.view().hands.weapon is None
    wand = give(game, next(k.id for k in game.content.items.values() if k.category == "wand"))
    do(game, "hold", wand)
    put_on(game, "wooden_shield")
    hands = game.view().hands
    assert hands.off_hand.picture == "items/round_shield"
    assert hands.weapon.picture == next(i.picture for i in game.items() if i.category == "wand")
    assert wand.kind not in repr(hands)


def test_a_light_is_alight_only_with_fuel_and_no_hood():
    game = strip(arena("#@.#"))
    lantern = put_on(game, "lantern")
    seen = [game.view().hands.light.alight]
    for _ in range(2):
        do(game, "hood")
        seen.append(game.view().hands.light.alight)
    lantern.fuel = 0
    assert [*seen, game.view().hands.light.alight] == [True, False, True, False]


def test_the_slain_leave_remains_that_outlast_a_save_and_are_no_loot():
    game = reloaded(slaughter())
    assert [(r.at, r.name) for r in game.view().remains] == [
        (game.view().at.step(game.view().facing), "the remains of a dummy")
    ]
    do(game, "forward")
    assert not game.view().actions
    assert not game.chart().marks
    assert "The remains of a dummy, here." in reports.things(Surroundings.of(game, False))


def test_remains_are_bounded_on_a_cell_and_on_a_level():
    assert len(slaughter(5).view().remains) == MOST_ON_A_CELL
    game = plain("#@m#", foe={"hit_points": "1"})
    game.state.level.corpses = [Corpse(Cell(0, 0), "dummy", n) for n in range(MOST_ON_A_LEVEL)]
    wield(game, 50)
    do(game, "attack")
    corpses = game.state.level.corpses
    assert (len(corpses), corpses[0].number) == (MOST_ON_A_LEVEL, 1)


def test_the_invisible_leave_nothing_and_nor_does_a_kind_that_is_gone():
    assert not slaughter(habits=["invisible"]).view().remains
    game = plain("#@.#")
    game.state.level.corpses = [Corpse(game.view().at, "of_a_removed_mod", 0)]
    assert not game.view().remains


@pytest.mark.parametrize(("verb", "picture"), [("open", "chest_open"), ("bash", "chest_broken")])
def test_an_emptied_chest_stays_but_cannot_be_tried_again(verb, picture):
    game = rig(plain("#@.#"), LOWEST)
    ahead = game.view().at.step(game.view().facing)
    game.state.level.chests.append(Chest(at=ahead, items=[], level=1))
    do(game, verb, choice="chest")
    view = game.view()
    assert [(each.at, each.picture) for each in view.remains] == [(ahead, f"things/{picture}")]
    assert not view.actions


def test_eyes_glint_in_the_two_cells_beyond_the_light():
    seen = [
        (len(view.foes), len(view.glints)) for view in (watched(n).view() for n in (2, 3, 4, 5))
    ]
    assert seen == [(1, 0), (0, 1), (0, 1), (0, 0)]
    assert "Eyes glint in the dark, 3 east." in reports.look(Surroundings.of(watched(3), False))


@pytest.mark.parametrize("habit", ["ambushes", "blind", "invisible", "stalks"])
def test_what_the_rules_hide_has_no_glint(habit):
    assert not watched(3, habits=[habit]).view().glints


def test_nothing_glints_that_is_turned_away_or_asleep_or_with_the_light_hooded():
    asleep, hooded = watched(3), watched(2)
    group(asleep).state = "asleep"
    do(hooded, "hood")
    assert not any(game.view().glints for game in (watched(3, "east"), asleep, hooded))
