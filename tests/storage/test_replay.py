"""Recording a game, and playing it again."""

import random
import shutil
import zlib

import msgspec
import pytest

from arion import Command, Verb
from arion.application.session import Session
from arion.core.bundle import MAPS
from arion.core.errors import SaveError
from arion.storage import roster
from arion.storage.replay import (
    Film,
    Replay,
    ReplayError,
    find_replay,
    playback,
    segments,
    verify,
)
from arion.storage.savefile import read_save
from arion.tiled.loading import map_files
from arion.tiled.reader import read_map
from support.monkey import Monkey
from support.recordings import mangled, recorded, recording, sit
from support.retinue import EMBARK, game_with_company, stand_at, stand_on_the_ladder, write_barrow
from support.scenes import give

WAIT, LEFT = Command(Verb.WAIT), Command(Verb.TURN_LEFT)


class Hands:
    """Lets the monkey play through a session, and looks at the game as a front end would."""

    def __init__(self, session):
        self.session = session

    def items(self):
        return self.session.game.items()

    def send(self, command):
        self.session.game.view()
        return self.session.send(command)


def romp(session, seed, count):
    return list(Monkey(seed).play(Hands(session), count))


def played(replay):
    return list(iter(replay.step, None))


def commands_in(home, path):
    return [each.command for each in played(Replay.open(home, path))]


def ends_as(replay, session):
    replay.verify()
    return msgspec.to_builtins(replay.game.state) == msgspec.to_builtins(session.game.state)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_replay_is_the_whole_game_through_saving_quitting_and_going_back(home, seed):
    game = game_with_company(home.content, seed)
    stand_on_the_ladder(game)
    session = recorded(home, game)
    down = Command(Verb.DOWN)
    history = [(down, session.send(down)), *romp(session, seed, 120)]
    session.close()
    session = Session.load(home, session.path)
    sit(session)
    session.send(LEFT)
    session.reload()
    history += romp(session, seed + 10, 60)
    session.close()

    replay = Replay.open(home, recording(home))
    assert (replay.position, replay.length) == (0, len(history))
    assert played(replay) == history
    assert replay.finished
    assert ends_as(replay, session)
    replay.rewind()
    assert replay.step() == history[0]
    assert home.take_notices() == []


def test_a_save_replays_as_far_as_itself_even_on_another_branch(home, session):
    sit(session, WAIT)
    rival = Session.load(home, session.path)
    sit(session, LEFT)
    sit(rival, WAIT, WAIT)
    assert commands_in(home, session.path) == [WAIT, LEFT]
    assert commands_in(home, session.path.with_suffix(".arion.bak")) == [WAIT]
    assert commands_in(home, rival.path) == commands_in(home, recording(home)) == [WAIT] * 3


def test_the_automatic_setting_is_replayed_as_it_was(home):
    game = game_with_company(home.content, 1)
    game.state.party.food = 5
    session = recorded(home, game)
    home.change_settings(automatic=False)
    sit(session, WAIT, WAIT)
    assert game.state.party.food < 5
    home.change_settings(automatic=True)
    sit(session, WAIT)
    assert game.state.party.food > 5
    assert ends_as(Replay.open(home, session.path), session)


def test_the_players_vaults_travel_with_the_replay(home):
    vault = min(map(read_map, map_files(MAPS / "vaults")[:5]), key=lambda each: each.width)
    home.vaults = (msgspec.structs.replace(vault, depth=1, max_depth=1, frequency=0),)
    game, plain = (game_with_company(home.content, 1, vaults=v) for v in (home.vaults, ()))
    stand_on_the_ladder(game)
    stand_on_the_ladder(plain)
    session = recorded(home, game)
    sit(session, Command(Verb.DOWN))
    plain.send(Command(Verb.DOWN))
    assert game.state.level.cells != plain.state.level.cells
    home.vaults = ()
    assert ends_as(Replay.open(home, session.path), session)


def test_the_players_adventures_travel_with_the_replay(home):
    barrow = write_barrow(home)
    game = game_with_company(home.content, 1, adventures=home.adventures)
    stand_at(game, "hall")
    session = recorded(home, game)
    sit(session, EMBARK, *[Command(Verb.FORWARD)] * 4)
    assert game.state.adventure == "barrow"
    barrow.unlink()
    assert ends_as(Replay.open(home, session.path), session)


def test_a_final_death_is_recorded_and_found_by_name(home):
    game = game_with_company(home.content, 1)
    hero = game.state.party.members[0]
    hero.stats["con"], hero.conditions["poison"], hero.hp = 3, 99, 1
    session = recorded(home, game)
    while not session.is_over and game.state.turn < 99:
        session.send(WAIT)
    assert session.is_over
    assert ends_as(Replay.open(home, find_replay(home, "aria")), session)


def test_a_rescued_game_keeps_its_history(home, session):
    session.send(WAIT)
    give(session.game, "pick")
    rescued = Session.load(home, session.rescue())
    sit(rescued, LEFT)
    assert commands_in(home, rescued.path) == [WAIT, LEFT]


def test_a_game_that_drifts_says_where_and_goes_no_further(home, session):
    session.send(WAIT)
    session.game.state.party.gold += 1
    sit(session, *[LEFT] * 150)
    replay = Replay.open(home, session.path)
    for _ in range(2):
        with pytest.raises(ReplayError, match=r"no longer matches .* after 100 of 151 commands"):
            replay.verify()


def test_only_the_part_that_the_present_rules_made_is_checked(home, session):
    sit(session, WAIT)
    home.rules = "changed"
    with pytest.raises(ReplayError, match="other rules, maps or data files"):
        verify(home, session.path)
    sit(Session.load(home, session.path), LEFT)
    assert commands_in(home, session.path) == [LEFT]
    verdict = verify(home, session.path)
    assert verdict.commands == 1
    assert "up to turn 1 was played by other rules" in verdict.notes[0]


def test_a_replay_that_cannot_be_written_costs_no_save_and_catches_up(home, begin):
    home.root.mkdir()
    home.replays_folder.touch()
    session = begin()
    sit(session, WAIT)
    assert read_save(session.path).state.turn == 1
    assert "Cannot record the replay" in home.take_notices()[0]
    home.replays_folder.unlink()
    sit(session, LEFT)
    assert commands_in(home, session.path) == [WAIT, LEFT]


def test_a_write_that_was_cut_short_is_reported_and_spoils_nothing_after_it(home, session):
    sit(session, WAIT)
    path = recording(home)
    path.write_bytes(path.read_bytes()[:-20])
    assert verify(home, path).is_damaged
    with pytest.raises(ReplayError, match="its recording is damaged"):
        Replay.open(home, session.path)
    sit(Session.load(home, session.path), LEFT)
    assert commands_in(home, session.path) == [LEFT]


def test_a_save_finds_its_replay_beside_it_even_after_a_trip_as_text(home, session, tmp_path):
    sit(session, WAIT)
    save, path = tmp_path / "sent.arion", recording(home)
    shutil.copy(session.path, save)
    text = path.read_text(encoding="utf-8")
    path.unlink()
    with pytest.raises(ReplayError, match=f"{path.name}, is not beside it"):
        Replay.open(home, save)
    (tmp_path / path.name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert commands_in(home, save) == [WAIT]


def test_a_clone_is_recorded_apart(home, session):
    sit(session, WAIT)
    twin = Session.load(home, roster.clone(home, session.path))
    sit(twin, LEFT)
    assert (commands_in(home, session.path), commands_in(home, twin.path)) == ([WAIT], [LEFT])


def test_half_a_character_stops_neither_saving_nor_recording(home, session):
    sit(session, Command(Verb.NOTE, text="caf\udce9 é"))
    assert commands_in(home, session.path) == [Command(Verb.NOTE, text="caf? é")]


def test_what_a_replay_unpacks_is_bounded(home, session, monkeypatch):
    monkeypatch.setattr(playback, "MAX_STATE_BYTES", 1000)
    with pytest.raises(ReplayError, match="limit"):
        Replay.open(home, session.path)


def test_any_damage_is_noticed_or_harmless(home, session):
    sit(session, WAIT)
    sit(session, LEFT)
    rng, path = random.Random(1), recording(home)
    whole = path.read_bytes()
    for _ in range(150):
        path.write_bytes(mangled(rng, whole))
        try:
            film = Film(home, path)
        except ReplayError:
            continue
        assert film.notes or film.length == 2


def test_damage_under_a_true_checksum_gives_a_replay_or_an_error(home, session):
    sit(session, WAIT, LEFT)
    rng, path, refused = random.Random(1), recording(home), 0
    whole, _ = segments.read_segments(path)
    for _ in range(100):
        path.unlink()
        for segment in whole:
            text = zlib.decompress(segment.deflated)
            deflated = zlib.compress(mangled(rng, text) if rng.random() < 0.6 else text)
            segments.append_segment(path, msgspec.structs.replace(segment, deflated=deflated))
        try:
            Replay.open(home, path).verify()
        except SaveError:
            refused += 1
    assert refused > 50
