"""Wiring, when the party or a monster is not where its maker thought that it would be."""

from functools import partial

import pytest

from arion.application.heroes import rolled_hero
from arion.core.geometry import Cell, Direction
from arion.game.game import Game
from arion.rules.exploring.pits import brink
from arion.rules.monsters.dispositions import provoke
from arion.world.blueprint import Blueprint, Exit, MonsterSpot, Start
from arion.world.placement import Wire
from arion.world.terrain import Terrain
from arion.world.wiring import (
    DeathWatch,
    End,
    Give,
    Lever,
    Spawn,
    Spring,
    TeleportHere,
    Timer,
    WallButton,
)
from support.scenes import content, scene, truth
from support.wiring import ground, part, play, wired

START = Start(at=Cell(1, 1), facing=Direction.EAST)


def test_what_is_wired_after_an_end_is_still_done_but_for_moving_the_party():
    game = wired(
        "#@b.egt#",
        b=part(WallButton, "e", "g", "t"),
        e=part(End),
        g=part(Give, kind="garnet"),
        t=part(TeleportHere),
    )
    assert "teleported" not in play(game, "f i")
    assert "garnet" in [item.kind for item in game.state.party.pack]


def test_a_lever_that_kills_the_hero_still_opens_its_gate(monkeypatch):
    def kill(ctx, trap):
        ctx.hero.hp = 0

    monkeypatch.setattr("arion.rules.exploring.traps.spring", kill)
    game = wired("#@ls=#", l=part(Lever, "s", 4), s=part(Spring))
    level = game.state.level
    assert "died" in play(game, "f i")
    assert level.terrain(Cell(4, 1)) is Terrain.FLOOR


def test_a_timer_that_ran_its_course_while_the_party_was_away_has_sent_its_signal():
    game = wired(
        "#@bto#",
        b=part(WallButton, "t"),
        t=part(Timer, "o", wait=20, turns=2),
        o=part(Give, kind="garnet", once=False),
    )
    play(game, "f i")
    game.state.turn += 100
    play(game, "...")
    assert sum(item.count for item in game.state.party.pack if item.kind == "garnet") == 1


@pytest.mark.parametrize(("is_awaited", "groups"), [(True, 1), (False, 0)])
def test_a_slain_unique_is_spawned_again_only_if_its_death_is_awaited(is_awaited, groups):
    death = DeathWatch(at=Cell(5, 1), id=9, wires=(Wire(Cell(6, 1)),))
    game = wired(
        "#@b..s=#",
        b=part(WallButton, "s"),
        s=part(Spawn, kind="dummy"),
        under={"s": lambda _: death} if is_awaited else {},
        foe={"habits": ["unique", "stationary"]},
    )
    game.state.slain.append("dummy")
    play(game, "f i .")
    assert (len(game.state.level.groups), ground(game)) == (groups, "#.....=#")


def test_a_foe_that_yields_counts_as_gone(monkeypatch):
    monkeypatch.setattr("arion.rules.monsters.morale.YIELDING_CHANCE", 100)
    game = wired(
        "#@d=#",
        d=part(DeathWatch, 3),
        under={"d": lambda at: MonsterSpot(at=at, kind="dummy", count=1)},
        foe={"families": ["humanoid"], "habits": [], "courage": 10},
    )
    (group,) = game.state.level.groups
    provoke(truth(game), group)
    group.members[0].hp = 1
    assert "foe_yields" in play(game, "..")
    assert ground(game) == "#...#"


def test_nobody_climbs_out_of_a_pit_through_a_wall():
    game = scene("#########", "#@::::::#", "#########", "#.......#", "#########")
    assert brink(truth(game), Cell(6, 1)) == Cell(1, 1)


@pytest.mark.parametrize(("clock", "left"), [("Tide", 16), ("moon", 20), ("", 20)])
def test_timers_with_one_clock_count_from_the_first_start_on_any_map(clock, left):
    def row(*things):
        return Blueprint(rows=("####", "#..#", "####"), objects=(START, *things))

    timer = partial(Timer, at=Cell(0, 0), id=1, wait=20, running=True)
    maps = {
        "beach.tmx": row(timer(clock="tide"), Exit(at=Cell(2, 1), map="cave.tmx")),
        "cave.tmx": row(timer(clock=clock)),
    }
    game = Game.begin(rolled_hero(content(), "human:fighter", 1), content(), 1, maps=maps)
    play(game, ". . . f")
    assert [each.turns for each in game.view().timers] == [left]
