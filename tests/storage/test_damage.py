"""Whatever has happened to a save, loading gives a game or names the cause."""

import random

import msgspec
import pytest

from arion.application.session import Session
from arion.core.errors import SaveError
from arion.storage import envelope, migrations, snapshot
from arion.storage.envelope import MAX_FILE_BYTES, seal, unseal
from arion.storage.migrations import FORMAT
from arion.storage.savefile import read_save


def rewrite(path, change, save_format=FORMAT):
    """Changes the state in a save, and gives it a true checksum."""
    old = unseal(path.read_bytes())
    state = msgspec.json.decode(old.state_json())
    change(state)
    path.write_bytes(seal(old.summary, msgspec.json.encode(state), save_format))


def test_every_cut_is_detected(session):
    data = session.path.read_bytes()
    for length in range(1, len(data)):
        with pytest.raises(SaveError, match="cut short"):
            unseal(data[:length])


def test_every_altered_byte_is_detected(session):
    data = session.path.read_bytes()
    for at in range(len(data)):
        with pytest.raises(SaveError, match="damaged"):
            unseal(data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :])


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: data[:-9], "cut short"),
        (lambda data: data + b"\n", "longer than when it was saved"),
        (lambda data: data.replace(b"Aria", b"Arya"), "checksum"),
        (lambda data: data.replace(b"save %d" % FORMAT, b"save 999"), "checksum"),
        (lambda data: data.replace(b"\n", b"\r\n"), "line endings"),
        (lambda data: b"cos\nsystem\n.", "not an Arion save"),
        (lambda data: data.ljust(MAX_FILE_BYTES + 1), "limit of 16 MB"),
    ],
)
def test_the_file_and_the_cause_are_named_and_the_file_is_left(home, session, damage, cause):
    damaged = damage(session.path.read_bytes())
    session.path.write_bytes(damaged)
    with pytest.raises(SaveError, match=rf"Aria\.arion: .*{cause}"):
        Session.load(home, session.path)
    assert cause in home.saves()[0].problem
    assert session.path.read_bytes() == damaged


def test_a_missing_file_and_a_folder_are_named_as_such(tmp_path):
    with pytest.raises(SaveError, match=r"no such file|cannot find|not found"):  # last: Wine's
        read_save(tmp_path / "nobody.arion")
    with pytest.raises(SaveError, match="it is a folder"):
        read_save(tmp_path)


def test_the_backup_is_offered_and_playing_it_leaves_both_files_alone(home, session):
    session.save()
    session.path.write_bytes(b"ruined")
    with pytest.raises(SaveError, match=r"is whole: .*Aria\.arion\.bak"):
        Session.load(home, session.path)
    [saved] = home.saves()
    backup = saved.backup.path.read_bytes()

    resumed = Session.load(home, saved.backup.path)
    resumed.save()
    resumed.save()
    assert resumed.path.name == "Aria-2.arion"
    assert session.path.read_bytes() == b"ruined"
    assert saved.backup.path.read_bytes() == backup


def test_a_newer_format_is_refused(session):
    rewrite(session.path, dict.clear, FORMAT + 1)
    with pytest.raises(SaveError, match="newer version of Arion"):
        read_save(session.path)


def test_an_older_format_takes_each_later_migration_in_turn(session, monkeypatch):
    def adding(digit):
        return lambda state: state["party"].update(gold=state["party"]["gold"] * 10 + digit)

    table = (adding(1), adding(2), adding(3))
    rewrite(session.path, lambda state: state["party"].update(gold=9), save_format=2)
    monkeypatch.setattr(envelope, "FORMAT", 4)
    monkeypatch.setattr(snapshot, "FORMAT", 4)
    monkeypatch.setattr(migrations, "MIGRATIONS", table)
    assert read_save(session.path).state.party.gold == 923


def test_inflation_is_bounded(session, monkeypatch):
    monkeypatch.setattr(envelope, "MAX_STATE_BYTES", 2**20)
    summary = unseal(session.path.read_bytes()).summary
    session.path.write_bytes(seal(summary, bytes(2**22)))
    with pytest.raises(SaveError, match="unpacks to more than the limit of 1 MB"):
        read_save(session.path)


def test_deep_nesting_is_refused(session):
    summary = unseal(session.path.read_bytes()).summary
    session.path.write_bytes(seal(summary, b'{"x":' + b"[" * 100_000, save_format=1))
    with pytest.raises(SaveError, match="damaged"):
        read_save(session.path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda party: party.update(pack=[{"kind": "vorpal_spoon"}]), "the vorpal spoon"),
        (lambda party: party["members"][0].update(race="ent"), r"race \(ent\)"),
        (lambda party: party.update(pack=[{"kind": k} for k in "vwxyz"]), "and 2 more"),
        (lambda party: party.update(members=[]), "no hero"),
        (lambda party: party.update(level="moon:1"), "none of its levels"),
        (lambda party: party.update(at=[-1, 0]), "none of its levels"),
        (lambda party: party.update(gold="much"), r"party\.gold"),
    ],
)
def test_a_state_that_cannot_be_played_is_refused(home, session, change, cause):
    rewrite(session.path, lambda state: change(state["party"]))
    with pytest.raises(SaveError, match=cause):
        Session.load(home, session.path)


def test_damage_under_a_true_checksum_gives_a_state_or_a_save_error(home, session):
    rng, whole = random.Random(1), unseal(session.path.read_bytes())
    refused = 0
    for _ in range(300):
        text = bytearray(whole.state_json())
        at = rng.randrange(len(text))
        text[at : at + rng.randint(0, 3)] = rng.choice([b"", b"0", b"-", b'"', b"null", b"\xff"])
        session.path.write_bytes(seal(whole.summary, bytes(text)))
        try:
            read_save(session.path, home.content)
        except SaveError:
            refused += 1
    assert refused > 100
