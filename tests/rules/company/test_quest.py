import pytest

from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.rules.context import Foe
from arion.rules.creatures.harm import wound
from arion.rules.creatures.profile import profile
from arion.world.blueprint import Adventure, Blueprint, Exit, ItemSpot, Start
from support.company import arena, pick
from support.places import go_to
from support.scenes import content, do, give, kinds, truth

RELIC_PAGES = [page for page in content().diary.values() if page.relic]


def new_game(seed=1, **legacy):
    return Game.begin(roll_hero(content(), Rng(1), "human", "fighter"), content(), seed, **legacy)


def lying(ctx, kind):
    piles = ctx.level.piles.items()
    return [(ctx.level.cell(i), item) for i, pile in piles for item in pile if item.kind == kind]


def take(game, at):
    game.state.party.at = at
    game.state.level.groups.clear()
    return do(game, "get", "*")


def test_a_page_lies_on_its_level_and_is_kept_to_be_read_again():
    game, page = new_game(), next(iter(content().diary.values()))
    [(at, _)] = lying(go_to(game, page.depth), "diary_page")
    found = take(game, at).page
    assert found.paragraphs[0].split()[:3] == page.text.split()[:3]
    assert game.send(do(game, "diary").question.options[0].command).page == found
    assert not lying(go_to(game, page.depth), "diary_page")


def test_a_page_that_the_moon_sweeps_away_turns_up_again():
    game, page = new_game(), next(iter(content().diary.values()))
    del game.state.levels[go_to(game, page.depth).level.key]
    game.state.moon = 1
    assert lying(go_to(game, page.depth), "diary_page")


@pytest.mark.parametrize("page", RELIC_PAGES, ids=lambda page: page.relic)
def test_a_page_leads_to_its_relic_once(page):
    game = new_game()
    assert not lying(go_to(game, page.relic_depth), page.relic)
    game.state.knowledge.pages.append(page.id)
    [(at, _)] = lying(go_to(game, page.relic_depth), page.relic)
    assert any(mark.at == at and mark.kind == "item" for mark in game.chart().marks)
    take(game, at)
    assert not lying(go_to(game, page.relic_depth), page.relic)


@pytest.mark.parametrize("page", RELIC_PAGES, ids=lambda page: page.relic)
def test_a_relic_weakens_its_boss(page):
    kind = content().items[page.relic]
    boss = kind.powers[0][0].monster
    assert page.depth <= page.relic_depth <= content().monsters[boss].level
    game = arena("#@.=b#", b=boss, hero="human:mage", level=40, light="lit")
    monster = truth(game).level.groups[0].members[0]
    before, relic = profile(game.content, monster), give(game, page.relic, known=True)
    if kind.category == "ring":
        do(game, "wear", relic)
    do(game, "use_worn" if kind.category == "ring" else "use", relic)
    assert profile(game.content, monster) != before


@pytest.mark.parametrize("seed", range(3))
def test_nikademus_and_his_knights_hold_level_15(seed):
    assert {"nikademus", "black_knight"} <= {g.kind for g in go_to(new_game(seed), 15).level.groups}


def lost_hero():
    game = new_game()
    ctx = go_to(game, 3)
    ctx.hero.name = "Old Tom"
    while not game.view().dead:
        go_to(game, 3).hero.hp = 0
        do(game, "search")
    return game


def test_a_living_hero_leaves_no_bones():
    assert new_game().bones() is None


def test_a_lost_hero_haunts_that_depth_with_their_gear_until_laid_to_rest():
    bones = lost_hero().bones()
    game = new_game(seed=2, bones=[bones])
    assert not any(group.ghost_of for group in go_to(game, 2).level.groups)
    ctx = go_to(game, 3)
    assert any("Old Tom" in event.text for event in ctx.events)
    [ghost] = [group for group in ctx.level.groups if group.ghost_of]
    wound(ctx, Foe(ghost, ghost.members[0]), 9999, "")
    assert not lying(ctx, "broadsword")[0][1].identified
    assert not any(group.ghost_of for group in go_to(game, 3).level.groups)


def errand(once):
    start = Start(at=Cell(1, 1), facing=Direction.EAST)
    things = (
        start,
        ItemSpot(at=Cell(2, 1), kind="gold", count=70),
        Exit(at=Cell(3, 1), map="hall"),
    )
    drawn = Blueprint(rows=("#####", "#<..#", "#####"), objects=things, depth=9, name="Cellar")
    adventure = Adventure(id="errand", name="An errand", once=once, maps={"cellar.tmx": drawn})
    return new_game(adventures=lambda: [adventure])


def notices(game):
    game.state.party.at = next(shop.at for shop in game.state.level.shops if shop.kind == "hall")
    return do(game, "visit", choice="adventures")


@pytest.mark.parametrize("once", [True, False])
def test_a_hero_leaves_the_hall_for_an_adventure_and_returns_with_the_loot(once):
    game = errand(once)
    pick(game, notices(game), "An errand")
    assert game.view().place == "Cellar"
    do(game, "forward")
    assert "adventure_done" in kinds(do(game, "forward"))
    assert (game.view().depth, game.view().gold, game.state.party.deepest) == (0, 270, 0)
    assert any(o.label == "An errand" for o in notices(game).question.options) != once


def test_an_adventure_left_unfinished_is_found_as_it_was_left():
    game = errand(once=True)
    pick(game, notices(game), "An errand")
    for verb in ("forward", "back", "up"):
        do(game, verb)
    assert game.view().depth == 0
    pick(game, notices(game), "An errand")
    do(game, "forward")
    assert game.view().gold == 270
