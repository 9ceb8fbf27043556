"""A save outlives the mods that it was played with."""

import shutil

import msgspec
import pytest

from arion import Command, Verb
from arion.application.session import Session
from arion.content.loader import load_content
from arion.core.errors import MissingContent
from arion.core.geometry import Cell
from arion.rules.monsters.spawning import spawn
from arion.storage import roster
from arion.storage.home import Home
from arion.storage.missing_content import remove_missing
from arion.storage.replay import Replay
from arion.storage.snapshot import encode
from arion.world import blueprint as drawn
from arion.world.bones import Bones
from arion.world.items import Chest, Item
from arion.world.knowledge import ItemTrial, Mark, Memory
from arion.world.level import Trap
from arion.world.shops import Haggle, Shop, Ware
from support.monkey import Monkey, add_companion
from support.places import go_to
from support.released import FOLDER

CAVES = """
[caves]
kind = "dungeon"
danger = 2
regions = { sewers = 1 }
above = "dungeon:1"
"""


def play_on(session):
    monkey, question = Monkey(2), None
    for _ in range(30):
        question = session.send(monkey.command(session.game, question)).question
        session.game.view(), session.game.items(), session.game.sheet()
    session.game.charts()
    session.close()
    return session.path


def without_mods(home, content):
    shutil.rmtree(home.data_folder)
    plain = Home(home.root)
    plain.content = content
    return plain


def test_a_hero_who_only_shared_a_world_with_a_mod_loads(home, begin, content):
    shutil.copytree(FOLDER / "format-1-mod", home.data_folder)
    home.content = load_content(home.data_folder)
    session = begin()
    session.close()
    assert "staff_of_cinders" in session.game.state.looks
    plain = without_mods(home, content)
    resumed = Session.load(plain, session.path)
    assert resumed.game.items() == session.game.items()
    Replay.open(plain, play_on(resumed)).verify()
    assert (resumed.path, plain.take_notices()) == (session.path, [])


def test_no_trace_of_what_is_gone_stays_anywhere_in_the_world(home, session):
    add_companion(session.game)
    state = session.game.state
    level, party, at = state.level, state.party, state.party.at.step(state.party.facing)
    hero, index = party.members[0], level.index(at)

    def loot():
        return [Item(kind="gone"), Item(kind="dagger", ego="gone")]

    party.candidate = msgspec.structs.replace(party.members.pop(), race="gone")
    hero.conditions["gone"] = hero.spell_skill["gone"] = state.grudges["gone"] = 5
    for ids in (hero.favourites, state.slain, state.fugitives, state.relics):
        ids.append("gone")
    state.looks |= {"gone": "gone", next(iter(state.looks)): "gone"}
    state.knowledge.known_kinds.append("gone")
    state.knowledge.pages.append("gone")
    state.knowledge.monsters["gone"], state.knowledge.trials["gone"] = Memory(), [ItemTrial("used")]
    state.bones.append(Bones(id="1", name="Bo", depth=1, gear=loot()))
    party.reached["gone"], party.home = 2, "gone"
    level.region = level.surfaces[index] = "gone"
    level.piles[index] = [*loot(), Item(kind="diary_page", label="gone")]
    level.chart.marks[index] = [Mark(at, "item", "gone", "gone"), Mark(at, "trap", "gone", "gone")]
    level.chart.marks[0] = [Mark(Cell(0, 0), "monster", "gone", "", id="gone")]
    level.chests.append(Chest(at=at, items=loot(), level=1, trap="gone"))
    level.traps.append(Trap(at, "gone", found=True))
    level.shops[0].wares += map(Ware, loot())
    level.shops.append(Shop(at=party.at, kind="gone"))
    level.shuttered.append(Shop(at=at, kind="gone"))
    level.groups[0].members[0].conditions["gone"], level.groups[0].loot = 5, loot()
    foe = spawn(state, level, state.rng, home.content.monsters["giant_rat"], at)
    foe.kind, foe.loot, party.foe = "gone", [Item(kind="broadsword")], foe.id
    party.shopping, party.haggle = True, Haggle(letter="a", buying=True, price=5)
    spots = (drawn.MonsterSpot, drawn.ItemSpot, drawn.TrapSpot, drawn.ShopSpot, drawn.SurfaceSpot)
    objects = [spot(at=at, kind="gone") for spot in spots]
    objects += [drawn.ChestSpot(at=at, trap="gone"), drawn.ItemSpot(at=at, ego="gone")]
    state.maps["quest:a.tmx"] = drawn.Blueprint(rows=("#",), objects=tuple(objects), region="gone")
    session.save()

    resumed = Session.load(home, session.path)
    assert b'"gone"' not in msgspec.json.encode(resumed.game.state)
    assert [item.kind for item in resumed.game.state.level.pile(at)] == ["dagger", "broadsword"]
    view = resumed.game.view()
    assert (view.shop, view.encounter, resumed.game.state.party.haggle) == (None, None, None)
    play_on(resumed)


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        (lambda p: p.pack.append(Item(kind="glass_key")), "the glass key"),
        (lambda p: p.members[0].equipment.update(head=Item(kind="mitre")), "the mitre"),
        (lambda p: p.pack.append(Item(kind="dagger", ego="icy")), "the magic of the dagger"),
        (lambda p: p.members[0].taught.append("ice_lance"), "the spell ice lance"),
        (lambda p: setattr(p.members[1], "kind", "yeti"), "the yeti who follows you"),
        (lambda p: setattr(p.members[0], "race", "ent"), "Aria's race (ent)"),
        (lambda p: setattr(p.members[1], "hero_class", "bard"), "Orsk's class (bard)"),
    ],
)
def test_what_the_party_has_is_given_up_only_on_request(home, session, change, lost):
    add_companion(session.game)
    summary, state = home.saves()[0].summary, session.game.state
    change(state.party)
    session.path.write_bytes(original := encode(state, summary))
    with pytest.raises(MissingContent) as refusal:
        Session.load(home, session.path)
    assert refusal.value.lost == [lost]
    resumed = Session.load(home, session.path, without_missing=True)
    assert remove_missing(resumed.game.state, home.content) == []
    resumed.reload()
    play_on(resumed)
    assert session.path.read_bytes() == original
    assert Session.load(home, resumed.path).game.view() == resumed.game.view()


def test_the_released_sample_goes_on_without_its_mod(home, tmp_path):
    path = tmp_path / "gift.arion"
    shutil.copy(FOLDER / "format-1-mod.arion", path)
    with pytest.raises(MissingContent) as refusal:
        roster.import_hero(home, path)
    assert refusal.value.lost == ["the staff of cinders"]
    play_on(Session.load(home, path, without_missing=True))


@pytest.fixture
def in_the_caves(home, begin):
    home.data_folder.mkdir(parents=True)
    (home.data_folder / "areas.toml").write_text(CAVES, encoding="utf-8")
    home.content = load_content(home.data_folder)
    session = begin()
    go_to(session.game, 1)
    state = go_to(session.game, "caves:2").state
    state.purses.append((state.party.level, state.party.at))
    return session


def test_a_lost_area_goes_with_the_ladder_that_led_to_it(home, in_the_caves, content):
    go_to(in_the_caves.game, 1)
    ladders = in_the_caves.game.state.level.cells.count(b">")
    in_the_caves.close()
    plain = without_mods(home, content)
    resumed = Session.load(plain, in_the_caves.path)
    assert b"caves" not in msgspec.json.encode(
        msgspec.structs.replace(resumed.game.state, journal=[])
    )
    assert resumed.game.state.level.cells.count(b">") == ladders - 1
    Replay.open(plain, play_on(resumed)).verify()


def test_a_party_in_a_lost_area_is_offered_the_way_home(home, in_the_caves, content):
    in_the_caves.close()
    plain = without_mods(home, content)
    with pytest.raises(MissingContent, match="the place where you are"):
        Session.load(plain, in_the_caves.path)
    resumed = Session.load(plain, in_the_caves.path, without_missing=True)
    assert not resumed.send(Command(Verb.FORWARD)).refused
    assert resumed.game.view().depth == 0
    Replay.open(plain, play_on(resumed)).verify()
