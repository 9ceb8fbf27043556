"""Finding a replay, stepping through it, and what it says of itself."""

import hashlib

import msgspec
import pytest

from arion import Command, Verb
from arion.application.session import Session
from arion.storage.replay import Film, Replay, ReplayError, find_replay, list_replays
from arion.storage.replay.segments import append_segment, read_segments, unpack
from arion.storage.replay.steps import Check, Sent, Snapshot, checksum
from support.recordings import recording

TURN = Command(Verb.TURN_LEFT)


def test_a_replay_steps_to_its_end_and_rewinds(home, session):
    outcomes = [session.send(command) for command in (TURN, Command(Verb.WAIT))]
    session.close()
    replay = Replay.open(home, session.path)
    for _ in range(2):
        assert (replay.position, replay.finished, replay.game.view().turn) == (0, False, 0)
        assert [replay.step().outcome for _ in outcomes] == outcomes
        assert (replay.position, replay.finished, replay.step()) == (2, True, None)
        assert replay.game.view() == session.game.view()
        replay.rewind()


def test_the_state_is_checked_every_hundred_commands_and_at_each_save(home, session):
    for commands in (30, 200):
        for _ in range(commands):
            session.send(TURN)
        session.save()
    sent, checked_after = 0, []
    for step in unpack(read_segments(recording(home))[0], 2**26):
        sent += isinstance(step, Sent)
        checked_after += [sent] if isinstance(step, Check) else []
    assert checked_after == [0, 30, 130, 230]


def test_saving_without_play_adds_nothing_to_the_recording(home, session):
    session.send(TURN)
    session.save()
    before = recording(home).read_bytes()
    session.close()
    Session.load(home, session.path).close()
    assert recording(home).read_bytes() == before


def test_a_check_notices_a_change_of_the_state_and_passes_over_one_that_cannot_be_saved(session):
    state = session.game.state
    before = checksum(state)
    state.party.gold += 1
    assert checksum(state) != before
    state.party.members[0].name = "\udcff"
    assert checksum(state) == ""


def test_a_replay_is_found_by_path_file_or_hero_even_without_its_save(home, session):
    path = recording(home)
    assert [find_replay(home, typed) for typed in (str(path), path.stem)] == [path, path]
    assert find_replay(home, "aria") == session.path
    session.path.unlink()
    assert find_replay(home, "aria") == path
    with pytest.raises(ReplayError, match="Zed"):
        find_replay(home, "Zed")


def test_the_list_tells_how_far_each_replay_goes_or_what_is_wrong_with_it(home, session):
    session.send(Command(Verb.WAIT))
    session.save()
    for name, data in (("a", b"arion-replay x"), ("b", b"hello")):
        (home.replays_folder / f"{name}.replay").write_bytes(data)
    listed = list_replays(home)
    assert [each.summary.turn for each in listed if each.summary] == [1]
    assert len({each.problem for each in listed}) == 3


def test_unknown_rules_that_kept_no_pictures_are_named_by_their_version(home, session, tmp_path):
    (segment,) = read_segments(recording(home))[0]
    path = tmp_path / "other.replay"
    append_segment(path, msgspec.structs.replace(segment, rules="other", version="0.0.1", seen=b""))
    with pytest.raises(ReplayError, match=r"Arion 0\.0\.1 with other rules"):
        Film(home, path)


def test_a_script_must_begin_with_a_state(home, session):
    for script in ([], [Sent(TURN)]):
        with pytest.raises(ReplayError):
            Replay(home.content, script)


def test_a_save_whose_recording_is_gone_names_it(home, session):
    path = recording(home)
    path.unlink()
    with pytest.raises(ReplayError, match=path.name):
        Replay.open(home, session.path)


def test_a_line_that_holds_more_than_this_version_knows_is_refused_and_a_torn_one_is_passed_over(
    home, session
):
    path = recording(home)
    whole = path.read_bytes()

    def add(body):
        digest = hashlib.sha256(body).hexdigest().encode()
        path.write_bytes(whole + b"arion-replay %s %s\n" % (digest, body))

    add(b"{")
    assert ["damaged" in note for note in Film(home, path).notes] == [True]
    add(b'{"novelty": 1}')
    with pytest.raises(ReplayError, match="novelty"):
        Replay.open(home, path)


def test_a_replay_that_needs_content_that_has_gone_names_it(home, session):
    session.game.state.party.pack[0].kind = "halberdier"
    script = [Snapshot(msgspec.Raw(msgspec.json.encode(session.game.state)))]
    with pytest.raises(ReplayError, match="halberdier"):
        Replay(home.content, script)
