"""When a game is saved, and what becomes of a hero's files."""

import pytest

from arion import Command, Verb
from arion.application.session import Session
from arion.core.errors import SaveError
from arion.rules.monsters.spawning import spawn
from arion.storage.bones import leave_bones
from arion.storage.memory import read_memories
from arion.storage.savefile import read_save
from arion.world.bones import Bones
from arion.world.knowledge import Memory
from arion.world.terrain import Terrain
from support.fates import die, die_for_good


def saved(session):
    return read_save(session.path).state


def climb_down(session):
    state = session.game.state
    state.party.at = next(state.level.find(Terrain.LADDER_DOWN))
    session.send(Command(Verb.DOWN))


def win(session):
    state = session.game.state
    kind = session.game.content.monsters["tarrasque"]
    ahead = state.party.at.step(state.party.facing)
    [tarrasque] = spawn(state, state.level, state.rng, kind, ahead).members
    while not state.won:
        tarrasque.hp, tarrasque.conditions["paralysis"] = 1, 9
        session.send(Command(Verb.ATTACK))


def test_a_new_hero_is_saved_at_once_and_listed(home, begin):
    session = begin("Aria", "elf:mage")
    [listed] = home.saves()
    summary = listed.summary
    assert listed.path == session.path
    assert (summary.name, summary.title, summary.level, summary.depth) == ("Aria", "Elf Mage", 1, 0)
    assert summary.portrait == session.game.view().party[0].portrait
    assert summary.place == session.game.view().place


def test_a_ladder_saves_and_a_mere_turn_does_not(session):
    session.send(Command(Verb.WAIT))
    assert saved(session).turn == 0
    climb_down(session)
    assert saved(session).level.danger == 1
    assert read_save(session.path).summary.place == session.game.view().place


def test_being_raised_saves(session):
    session.game.state.party.members[0].stats["con"] = 15
    die(session)
    assert saved(session).party.members[0].stats["con"] == 14


def test_closing_saves(home, session):
    session.send(Command(Verb.WAIT))
    session.close()
    assert saved(session).turn == session.game.state.turn > 0
    assert home.playing is None


def test_reloading_goes_back_to_the_last_save(session):
    before = session.game.view()
    session.send(Command(Verb.FORWARD))
    session.reload()
    assert session.game.view() == before


def test_a_failed_reload_keeps_the_game_in_hand(session):
    game = session.game
    session.path.write_bytes(b"ruined")
    with pytest.raises(SaveError):
        session.reload()
    assert session.game is game


def test_play_goes_on_where_nothing_can_be_written(home, begin):
    home.root.write_bytes(b"a file where the folder should be")
    session = begin()
    assert "Cannot save" in home.take_notices()[0]
    climb_down(session)
    assert "Cannot save" in home.take_notices()[0]
    assert not session.can_reload
    with pytest.raises(SaveError):
        session.close()
    assert home.playing is session
    home.root.unlink()
    session.close()
    assert saved(session).level.danger == 1


def test_the_automatic_setting_reaches_the_rules(home, session):
    home.change_settings(automatic=False)
    session.send(Command(Verb.WAIT))
    assert not session.game.state.automatic


def test_a_final_death_leaves_a_record_a_score_and_no_save_on_offer(home, begin):
    namesake, session = begin(), begin()
    session.save()
    session.rescue()
    die_for_good(session)
    session.close()

    epitaph = session.game.epitaph()
    assert session.record.read_text(encoding="utf-8").strip() == epitaph.record.strip()
    [row] = home.scores()
    assert (row.hero_id, row.fate, row.score) == (session.hero_id, epitaph.fate, epitaph.score)
    assert list(home.saves_folder.glob("Aria*")) == [namesake.path]
    buried = list(home.graveyard_folder.glob("Aria*"))
    assert [read_save(path).summary.hero_id for path in buried] == [session.hero_id] * 3
    assert not session.can_reload
    with pytest.raises(SaveError):
        session.save()
    assert session.send(Command(Verb.WAIT)).refused
    assert home.take_notices() == []


def test_a_hero_who_is_kept_can_be_loaded_and_has_one_row(home, begin):
    session = begin(keep_after_death=True)
    for _ in range(2):
        die_for_good(session)
        session.reload()
        assert not session.game.view().dead
    assert len(home.saves()) == len(home.scores()) == 1
    assert len(list(home.records_folder.glob("*.txt"))) == 2


def test_a_victory_is_saved_and_scored_and_a_later_death_keeps_the_row(home, begin):
    die_for_good(begin("Bors"))
    session = begin("Aria")
    win(session)
    assert home.saves()[0].summary.won
    assert [(row.name, row.won) for row in home.scores()] == [("Aria", True), ("Bors", False)]
    die_for_good(session)
    assert [(row.name, row.won) for row in home.scores()] == [("Aria", True), ("Bors", False)]


def test_a_hero_lost_below_haunts_new_games_until_laid_to_rest(home, begin):
    for name, kept in (("Aria", False), ("Bors", True)):
        session = begin(name, keep_after_death=kept)
        state = session.game.state
        while not session.is_over:
            while state.level.danger < 2:  # the first level forgives
                climb_down(session)
            state.party.members[0].stats["con"] = 3
            die(session)
    heir = begin("Cade")
    [bones] = heir.game.state.bones
    assert (bones.name, bones.depth) == ("Aria", 2)
    assert bones.gear
    heir.game.state.laid_to_rest.append(bones.id)
    heir.save()
    assert begin("Dara").game.state.bones == []


def test_a_damaged_score_costs_only_its_row(home, session):
    die_for_good(session)
    (home.scores_folder / "other.json").write_bytes(b"{")
    assert len(home.scores()) == 1
    assert "other.json" in home.take_notices()[0]


def test_monster_memory_is_merged_and_outlives_the_hero(home, begin):
    first, second = begin(), begin()
    first.game.state.knowledge.monsters["giant_rat"] = Memory(kills=5, blows_felt={0: 1})
    second.game.state.knowledge.monsters["giant_rat"] = Memory(kills=2, facts=["treasure"])
    first.save()
    first.save()
    die_for_good(second)
    inherited = begin().game.state.knowledge.monsters["giant_rat"]
    assert inherited == Memory(kills=5, blows_felt={0: 1}, facts=["treasure"])


def test_the_memory_of_a_monster_that_is_gone_is_kept_but_not_handed_on(home, begin):
    home.root.mkdir()
    home.memory_file.write_text('{"jabberwock": {"kills": 1}}', encoding="utf-8")
    session = begin()
    session.game.state.knowledge.monsters["giant_rat"] = Memory(kills=1)
    session.save()
    assert "jabberwock" not in Session.load(home, session.path).game.state.knowledge.monsters
    assert {"jabberwock", "giant_rat"} <= set(read_memories(home.memory_file))


def test_a_damaged_memory_is_reported_and_left(home, begin):
    home.root.mkdir()
    home.memory_file.write_bytes(b'{"giant_rat": ')
    session = begin()
    assert session.path.exists()
    [notice] = home.take_notices()
    assert "memory.json" in notice
    assert home.memory_file.read_bytes() == b'{"giant_rat": '


def test_a_new_game_takes_one_lost_hero_for_each_depth(home, begin):
    for number in range(12):
        leave_bones(
            home.bones_folder, Bones(id=str(number), name="Bo", depth=1 + number % 3, gear=[])
        )
    assert sorted(bones.depth for bones in begin().game.state.bones) == [1, 2, 3]


def test_play_is_unsaved_until_the_next_save_or_reload(session):
    for settle in (session.save, session.reload):
        session.send(Command(Verb.WAIT))
        assert session.has_unsaved_play
        settle()
        assert not session.has_unsaved_play


def test_half_a_turn_is_saved_beside_the_last_save_and_not_over_it(home, session, monkeypatch):
    def interrupted(_command):
        session.game.state.party.gold = 12345
        raise KeyboardInterrupt

    before = session.path.read_bytes()
    monkeypatch.setattr(session.game, "send", interrupted)
    with pytest.raises(KeyboardInterrupt):
        session.send(Command(Verb.WAIT))
    session.close()
    assert session.path.read_bytes() == before
    assert "Aria-rescue" in home.take_notices()[0]
    assert read_save(home.find_save("Aria-rescue")).state.party.gold == 12345


def test_a_rescue_goes_elsewhere_if_the_folder_cannot_be_written(
    home, begin, tmp_path, monkeypatch
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    home.root.write_bytes(b"a file where the folder should be")
    assert read_save(begin().rescue()).summary.name == "Aria"
