"""An adventure's own content: in play, in a save, when it is updated, and when it has gone."""

import shutil

import msgspec
import pytest
from msgspec.structs import replace

from arion import Command, Verb
from arion.application.session import Session
from arion.content.loader import load_content
from arion.core.errors import MissingContent
from arion.core.geometry import Cell
from arion.storage import roster
from arion.storage.bones import leave_bones
from arion.storage.home import Home
from arion.storage.memory import read_memories
from arion.storage.replay import Replay
from arion.world.blueprint import ItemSpot, MonsterSpot
from arion.world.placement import Wire
from arion.world.wiring import AreaSpot, Close, DeathWatch, End
from support.company import enlist
from support.mods import write
from support.packs import (
    BOSS,
    CONDITIONS,
    COVER,
    ITEMS,
    MONSTERS,
    ROD,
    WAY_HOME,
    at_the_hall,
    make_zip,
    walk,
    write_mill,
)
from support.places import go_to
from support.retinue import stand_at, write_barrow
from support.scenes import give, kinds
from support.wiring import ground


@pytest.fixture
def mill(home):
    return write_mill(home.adventures_folder / "mill")


def held(session):
    return [item for item in session.game.state.party.pack if ":" in item.kind]


def zap(session, item):
    """A few times, since a wand may fail."""
    outcomes = [session.send(Command(Verb.USE, item.letter)) for _ in range(8)]
    return " ".join(event.text for outcome in outcomes for event in outcome.events)


def go_home(session):
    go_to(session.game, "town")


def reopened(session):
    session.close()
    return Session.load(session.home, session.path)


def test_the_hall_shows_the_cover_with_a_word_for_a_hero_outside_its_levels(session, mill):
    def offer():
        return next(one for one in at_the_hall(session).question.options if one.id == "mill")

    assert (offer().label, offer().note) == ("The Mill", "levels 3 to 6")
    assert "too hard" in offer().detail and "By A. Miller, version 1.0" in offer().detail
    session.game.state.party.members[0].level = 6
    session.game.state.party.members[0].hit_rolls *= 7
    assert "too" not in offer().detail
    session.game.state.party.members[0].level = 7
    assert "too easy" in offer().detail


def test_its_monster_has_its_own_picture_and_voice(session, mill):
    at_the_hall(session, target="mill")
    view = session.game.view()
    assert [foe.picture for foe in view.foes] == ["monsters/mill:drowned_man"]
    assert [sound.voice for sound in view.sounds] == ["mill:gurgle"]
    assert session.pack_folders()["mill"] == mill
    assert session.home.take_notices() == []


def test_it_is_resumed_from_the_hall_and_finished_without_its_folder(session, mill):
    at_the_hall(session, target="mill")
    go_home(session)
    shutil.rmtree(mill)
    session = reopened(session)
    offers = {one.label: one.note for one in at_the_hall(session).question.options}
    assert offers["The Mill"] == "unfinished"
    at_the_hall(session, target="mill")
    assert walk(session).page.title == "Dry land"
    assert "white with flour" in zap(session, *held(session))


def test_its_loot_works_in_another_home_and_nothing_idle_is_kept(session, mill, tmp_path, content):
    at_the_hall(session, target="mill")
    walk(session)
    session.close()
    other = Home(tmp_path / "other")
    other.content = content
    path = roster.import_hero(other, roster.export(session.home, session.path))
    assert len(roster.view(other, path).items) == len(session.game.items())
    away = Session.load(other, path)
    assert "white with flour" in zap(away, *held(away))
    kept = away.game.state.definitions
    assert [list(kept[s]) for s in ("items", "conditions")] == [["mill:rod"], ["mill:floury"]]


def test_nothing_is_kept_of_one_from_which_nothing_was_taken_or_learnt(session, home):
    write_mill(home.adventures_folder / "mill", [WAY_HOME])
    looks = dict(session.game.state.looks)
    at_the_hall(session, target="mill")
    walk(session)
    assert b"mill:" not in msgspec.json.encode(session.game.state)
    assert session.game.state.looks == looks
    assert session.game.content is home.content


def test_a_follower_outlasts_its_adventure(session, mill):
    at_the_hall(session, target="mill")
    enlist(session.game)
    follower = session.game.state.party.members[1]
    follower.kind, follower.race, follower.hero_class = "mill:drowned_man", "", ""
    walk(session)
    shutil.rmtree(mill)
    assert reopened(session).game.view().party[1].portrait == "monsters/mill:drowned_man"


def test_its_replay_needs_no_folder(home, mill, begin):
    session = begin()
    stand_at(session.game, "hall")
    session._saver.follow(session.game)
    at_the_hall(session, target="mill")
    walk(session)
    session.close()
    shutil.rmtree(mill)
    replay = Replay.open(home, session.path)
    replay.verify()
    assert replay.game.items() == session.game.items()


def test_two_packs_and_the_game_each_keep_their_own_meaning_of_an_id(session, home, content):
    dagger = '[dagger]\nname = "{}"\nkind = "valuable"\ndepth = [1, 2]\n'
    for name in ("mill", "pond"):
        objects = [ItemSpot(at=Cell(2, 1), kind="dagger"), WAY_HOME]
        write_mill(home.adventures_folder / name, objects, items=dagger.format(f"{name} prize"))
        at_the_hall(session, target=name)
        walk(session)
    items = session.game.content.items
    assert [items[item.kind].name for item in held(session)] == ["mill prize", "pond prize"]
    assert items["dagger"] is content.items["dagger"]
    assert items["mill:dagger"].picture == "dagger"


def test_its_things_turn_up_by_chance_on_its_own_maps_and_nowhere_else(home, begin):
    write_mill(home.adventures_folder / "mill", [MonsterSpot(at=Cell(5, 1)), WAY_HOME])
    session, innocent = begin(), begin("Other")
    at_the_hall(session, target="mill")
    assert [group.kind for group in session.game.state.level.groups] == ["mill:drowned_man"]
    go_home(session)
    session.game.state.party.deepest = 9
    for shop in session.game.state.level.shops:
        stand_at(session.game, shop.kind)
        session.send(Command(Verb.WAIT, choice="trade"))
    assert sum(len(shop.wares) for shop in session.game.state.level.shops) > 20
    assert b"mill:" not in msgspec.json.encode(session.game.state.level)
    for each in (session, innocent):
        go_to(each.game, "dungeon:2")
    first, second = (each.game.state.level for each in (session, innocent))
    assert [group.kind for group in first.groups] == [group.kind for group in second.groups]
    assert b"mill:" not in msgspec.json.encode(first)


def test_each_disguised_item_gets_a_look_and_its_own_come_first(session, home):
    potion = '[brew_{}]\nkind = "potion"\ndepth = [1, 2]\n'
    looks = '[muddy_potion_x]\nkind = "potion"\npicture = "amber_potion"\n'
    items = "".join(map(potion.format, range(30)))
    write_mill(home.adventures_folder / "mill", [WAY_HOME], items=items, looks=looks)
    at_the_hall(session, target="mill")
    for number in (0, 29):
        give(session.game, f"mill:brew_{number}")
    assert not any("brew" in item.name + item.picture for item in session.game.items())
    dealt = [look for kind, look in session.game.state.looks.items() if "brew" in kind]
    assert len({session.game.content.looks[look].name for look in dealt}) == 30
    assert dealt[0] == "mill:muddy_potion_x"
    assert home.take_notices() == []


def test_its_boss_lives_again_when_it_is_begun_afresh(session, home):
    end = End(at=Cell(6, 1), id=2)
    death = DeathWatch(at=BOSS.at, id=1, wires=(Wire(end.at, 2),))
    write_mill(home.adventures_folder / "mill", [BOSS, death, end])
    for kills in (1, 2):
        at_the_hall(session, target="mill")
        assert "adventure_done" in kinds(walk(session))
        assert session.game.state.kills == kills


@pytest.mark.parametrize(
    "change",
    [
        {"cover": COVER.replace("1.0", "1.1")},
        {"objects": [ROD, WAY_HOME]},
        {"monsters": MONSTERS.replace("drips", "pours")},
    ],
)
def test_an_update_is_noticed_and_may_be_declined(session, mill, change):
    at_the_hall(session, target="mill")
    walk(session, 2)
    go_home(session)
    write_mill(mill)
    assert "embarked" in kinds(at_the_hall(session, target="mill"))
    go_home(session)
    write_mill(mill, **change)
    assert "updated" in [option.note for option in at_the_hall(session).question.options]
    go_on, _ = at_the_hall(session, target="mill").question.options
    session.send(go_on.command)
    assert not session.game.state.level.piles
    assert session.game.content.monsters["mill:drowned_man"].description == "He drips."
    go_home(session)
    _, restart = at_the_hall(session, target="mill").question.options
    session.send(restart.command)
    assert session.game.state.level.piles
    go_home(session)
    assert "embarked" in kinds(at_the_hall(session, target="mill"))


@pytest.mark.parametrize(
    ("items", "objects"),
    [
        ("", [WAY_HOME]),
        ('[rod]\nkind = "food"\npicture = "ration"\ndepth = [1, 2]\n', [ROD, WAY_HOME]),
        (ITEMS.replace("= 9", "= 5"), [WAY_HOME]),
    ],
    ids=["removed", "made another thing", "tuned"],
)
def test_loot_of_an_old_version_goes_on_working(session, mill, items, objects):
    at_the_hall(session, target="mill")
    walk(session)
    (rod,), before = held(session), [item.name for item in session.game.items()]
    write_mill(mill, objects, items=items, **({} if "wand" in items else {"conditions": ""}))
    at_the_hall(session, target="mill")
    assert [item.name for item in session.game.items()] == before
    walk(session)
    session = reopened(session)
    assert "white with flour" in zap(session, rod)
    assert len({item.kind for item in held(session)}) == len(objects)


def test_later_heroes_inherit_no_memory_or_gear_of_it(session, mill, home, begin):
    at_the_hall(session, target="mill")
    walk(session)
    session.save()
    assert "mill:drowned_man" in session.game.state.knowledge.monsters
    assert "mill:drowned_man" not in read_memories(home.memory_file)
    go_to(session.game, "dungeon:1")
    session.game.state.party.members[0].equipment["neck"] = held(session)[0]
    session.game.state.killed_by = "a draught"
    leave_bones(home.bones_folder, session.game.bones())
    (bones,) = begin("Heir").game.state.bones
    assert bones.gear and all(":" not in item.kind for item in bones.gear)


def test_loot_that_leans_on_a_mod_is_missed_when_the_mod_goes(home, begin, content):
    home.data_folder.mkdir(parents=True)
    home.content = load_content(write(home.data_folder, conditions=CONDITIONS))
    write_mill(home.adventures_folder / "mill", conditions="")
    session = begin()
    at_the_hall(session, target="mill")
    walk(session)
    session.close()
    home.content = content
    with pytest.raises(MissingContent, match="rod"):
        Session.load(home, session.path)
    assert held(Session.load(home, session.path, without_missing=True)) == []


def test_a_fault_in_a_zip_is_told_as_being_in_the_zip(home, tmp_path):
    home.adventures_folder.mkdir(parents=True)
    made = write_mill(tmp_path / "mill", conditions="")
    archive = make_zip(made, home.adventures_folder / "gift.zip")
    assert home.adventures() == []
    (notice,) = home.take_notices()
    assert notice.startswith(f"{archive}: data") and "'floury' is not among" in notice


def test_monster_memory_names_its_conditions_as_the_author_does(session, mill):
    write_mill(mill, monsters=MONSTERS + 'wards = ["floury"]')
    at_the_hall(session, target="mill")
    session.game.state.knowledge.monsters["mill:drowned_man"].facts.append("wards mill:floury")
    page = session.send(Command(Verb.REMEMBER, choice="mill:drowned_man")).page
    assert ("Immune to", "floury") in page.facts


def test_one_begun_in_a_released_save_is_updated_only_if_its_maps_differ(session, home):
    barrow = write_barrow(home)
    at_the_hall(session, target="barrow")
    go_home(session)
    session.game.state.begun.clear()
    assert not [one for one in at_the_hall(session).question.options if one.note == "updated"]
    barrow.write_text(barrow.read_text().replace("giant_rat", "kobold"))
    assert "has been updated" in at_the_hall(session, target="barrow").question.prompt
    barrow.unlink()
    assert "embarked" in kinds(at_the_hall(session, target="barrow"))


def test_a_zip_among_the_adventures_is_read_or_explained(session, home, tmp_path):
    made = write_mill(tmp_path / "made" / "mill")
    home.adventures_folder.mkdir()
    make_zip(made, home.adventures_folder / "mill-1.zip")
    (home.adventures_folder / "torn.zip").write_bytes(b"PK\x03\x04 and no more")
    (home.adventures_folder / "other.7z").write_bytes(b"7z")
    assert "embarked" in kinds(at_the_hall(session, target="mill"))
    torn, other = home.take_notices()
    assert "torn.zip" in torn and "damaged" in torn and "other.7z" in other
    assert (session.pack_folders()["mill"] / "sounds" / "gurgle.wav").exists()
    make_zip(
        write_mill(made, cover=COVER.replace("1.0", "2")), home.adventures_folder / "mill-1.zip"
    )
    assert [one.version for one in home.adventures()] == ["2"]
    write_mill(home.adventures_folder / "mill")
    assert [one.version for one in home.adventures()] == ["1.0"]
    assert any("mill-1.zip is not read" in line for line in home.take_notices())


def test_a_shipped_unique_who_is_dead_already_still_has_to_be_beaten(session, home):
    unique = next(k.id for k in session.game.content.monsters.values() if "unique" in k.habits)
    at = Cell(6, 1)
    objects = (
        MonsterSpot(at=at, kind=unique, asleep=True),
        DeathWatch(at=at, id=1, wires=(Wire(at, 2),)),
        End(at=at, id=2),
    )
    write_mill(home.adventures_folder / "mill", objects)
    session.game.state.slain.append(unique)
    assert "adventure_done" not in kinds(at_the_hall(session, target="mill"))
    assert [group.kind for group in session.game.state.level.groups] == [unique]


def test_a_gate_that_fell_behind_the_party_is_up_when_it_comes_back(session, home):
    behind, ahead = Cell(2, 1), Cell(5, 1)
    objects = (
        AreaSpot(at=Cell(3, 1), id=1, wires=(Wire(behind, 2), Wire(ahead, 3))),
        Close(at=behind, id=2),
        Close(at=ahead, id=3),
        WAY_HOME,
    )
    write_mill(home.adventures_folder / "mill", objects)
    at_the_hall(session, target="mill")
    walk(session, 2)
    assert ground(session.game) == "#.=..=.#"
    go_home(session)
    session = reopened(session)
    at_the_hall(session, target="mill")
    assert ground(session.game) == "#....=.#"
    session.close()


def test_a_hero_who_dies_as_the_adventure_ends_has_ended_it(session, home, monkeypatch):
    write_mill(home.adventures_folder / "mill", (replace(WAY_HOME, at=Cell(2, 1)),))
    at_the_hall(session, target="mill")
    state = session.game.state
    state.party.gold, state.difficulty = 77, "gentle"
    monkeypatch.setattr("arion.rules.turn.suffer_poison", lambda _, hero: setattr(hero, "hp", 0))
    assert {"died", "adventure_done"} <= set(kinds(session.send(Command(Verb.FORWARD))))
    assert (state.adventures_done, state.party.gold) == (["mill"], 77)
