"""The limits that the docs state for files, exactly, and how each fault of a file is told apart."""

import errno
import hashlib
import os
from pathlib import Path

import msgspec
import pytest

from arion.core.errors import SaveError
from arion.storage import envelope, files, snapshot
from arion.storage.listing import list_saves, read_bytes
from arion.storage.names import safe_stem, unused_path
from arion.storage.replay import segments
from arion.storage.savefile import read_save
from arion.storage.settings import SettingError, Settings, parse_keys, parse_setting
from arion.storage.settings_file import read_settings, write_settings
from arion.storage.versioned import VersionedFile

MB = 2**20


def complaint(act, *arguments):
    with pytest.raises(SaveError) as raised:
        act(*arguments)
    return str(raised.value)


def sized(path, size):
    with path.open("wb") as file:
        file.truncate(size)
    return path


def test_a_save_may_be_sixteen_megabytes_and_no_more(tmp_path):
    assert len(read_bytes(sized(tmp_path / "a", 16 * MB))) == 16 * MB
    assert " 16 " in complaint(read_bytes, sized(tmp_path / "a", 16 * MB + 1))


@pytest.mark.parametrize(
    ("read", "megabytes"),
    [
        (lambda path: complaint(files.read_json, path, dict), 4),
        (lambda path: read_settings(path)[1][0], 1),
    ],
)
def test_the_small_files_have_their_limits_too(tmp_path, read, megabytes):
    assert f" {megabytes} " in read(sized(tmp_path / "a", megabytes * MB + 1))


def test_a_state_may_unpack_to_the_limit_and_no_further(monkeypatch, session):
    assert envelope.MAX_STATE_BYTES == 64 * MB  # as the docs promise
    for module in (envelope, snapshot):
        monkeypatch.setattr(module, "MAX_STATE_BYTES", 2 * MB)
    summary = read_save(session.path).summary
    assert len(envelope.unseal(snapshot.sealed(bytes(2 * MB), summary)).state_json()) == 2 * MB
    complaint(snapshot.sealed, bytes(2 * MB + 1), summary)
    too_large = envelope.unseal(envelope.seal(summary, bytes(2 * MB + 1)))
    assert " 2 " in complaint(too_large.state_json)


def test_no_save_is_made_that_is_too_large_to_load(monkeypatch, session):
    summary = read_save(session.path).summary
    size = len(snapshot.sealed(b"{}", summary))
    monkeypatch.setattr(snapshot, "MAX_FILE_BYTES", size)
    snapshot.sealed(b"{}", summary)
    monkeypatch.setattr(snapshot, "MAX_FILE_BYTES", size - 1)
    complaint(snapshot.sealed, b"{}", summary)


def test_a_replay_grows_to_its_limit_and_no_further(monkeypatch, home, session, tmp_path):
    (recorded,) = home.replays_folder.glob("*.replay")
    (segment,), path = segments.read_segments(recorded)[0], tmp_path / "a.replay"
    monkeypatch.setattr(segments, "MAX_FILE_BYTES", 2 * recorded.stat().st_size)
    for _ in range(2):
        segments.append_segment(path, segment)
    with pytest.raises(OSError, match="limit"):
        segments.append_segment(path, segment)
    assert path.read_bytes() == 2 * recorded.read_bytes()
    size = len(envelope.inflate(segment.deflated))
    assert segments.unpack([segment], size)
    complaint(segments.unpack, [segment], size - 1)


def test_each_kind_of_damage_has_its_own_explanation(session):
    data = session.path.read_bytes()
    damaged = [
        b"",
        b"PK",
        data[:20],
        data.replace(b"\n", b"\r\n"),
        data.replace(b" ", b"  ", 2),
        data[:-1],
        data + b"x",
        data[:-1] + bytes([data[-1] ^ 1]),
    ]
    causes = [complaint(envelope.unseal, each) for each in damaged]
    assert len(set(causes)) == len(causes) and "None" not in causes
    assert f" {len(data) - 1} " in causes[5] and f" {len(data)} " in causes[5]


def test_contents_that_end_too_soon_are_refused(session):
    complaint(envelope.inflate, envelope.unseal(session.path.read_bytes()).deflated[:-2])


@pytest.mark.parametrize("width", [0, 1])
def test_a_level_needs_a_width_of_one_cell(session, width):
    state = session.game.state
    state.level.width, state.party.at = width, state.party.at._replace(x=0, y=0)
    if width:
        assert snapshot.decode_state(msgspec.json.encode(state)).level.width == 1
    else:
        complaint(snapshot.decode_state, msgspec.json.encode(state))


def test_a_file_name_is_cut_at_sixty_bytes_and_numbered_from_two(tmp_path):
    assert safe_stem("a" * 99) == "a" * 60
    for _ in range(3):
        unused_path(tmp_path, "a", ".x").touch()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a-2.x", "a-3.x", "a.x"]


def test_saves_that_cannot_be_read_are_listed_by_their_files_dates(home, session):
    for name, date in (("old", 1000), ("future", 2**32 - 9)):
        os.utime(sized(home.saves_folder / f"{name}.arion", 1), (date, date))
    sized(home.saves_folder / "._twin.arion", 1)
    assert [saved.path.stem for saved in list_saves(home.saves_folder)] == ["future", "Aria", "old"]


def test_the_systems_reason_is_passed_on_to_follow_a_colon():
    assert files.cause(OSError(errno.ENOSPC, "No Space")) == "no Space"
    assert files.cause(OSError("Odd")) == "odd"


@pytest.mark.parametrize(
    ("error", "moved"), [(OSError(errno.EXDEV, "x"), True), (PermissionError(), False)]
)
def test_a_move_crosses_disks_but_never_leaves_a_file_in_two_places(
    tmp_path, monkeypatch, error, moved
):
    def refuse(*_):
        raise error

    monkeypatch.setattr(Path, "rename", refuse)
    monkeypatch.setattr(files, "patiently", lambda act: act())
    if moved:
        files.move(sized(tmp_path / "a", 1), tmp_path / "b")
    else:
        with pytest.raises(PermissionError):
            files.move(sized(tmp_path / "a", 1), tmp_path / "b")
    assert [path.name for path in tmp_path.iterdir()] == ["b" if moved else "a"]


def test_a_folder_that_may_not_be_read_is_named_and_one_that_is_absent_is_not(
    tmp_path, monkeypatch
):
    def refuse(_):
        raise PermissionError(errno.EACCES, "Denied")

    assert files.denial(tmp_path / "a", tmp_path / "b") == ""
    with monkeypatch.context() as patch:
        patch.setattr(files.os, "listdir", refuse)
        reason = files.denial(tmp_path / "a", tmp_path / "b")
    assert str(tmp_path / "b") in reason


def test_a_lock_can_be_taken_again_only_on_request_and_only_while_it_is_held(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0)
    folder = tmp_path / "deep" / "down"
    with files.locked(folder), files.locked(folder, reentrant=True), pytest.raises(OSError):
        files.locked(folder).__enter__()
    (folder / files.LOCK_NAME).unlink(missing_ok=True)
    with files.locked(folder, reentrant=True):
        assert (folder / files.LOCK_NAME).exists()


@pytest.mark.parametrize(
    ("stored", "read"),
    [
        ('{"n": 1}', {"n": 12}),
        ('{"version": 1, "n": 1}', {"n": 12}),
        ('{"version": 2, "n": 1}', {"n": 11}),
        ('{"version": 3, "n": 1}', {"n": 1}),
    ],
)
def test_a_small_file_takes_each_migration_after_its_own_version(tmp_path, stored, read):
    steps = (lambda old: {"n": old["n"] * 2}, lambda old: {"n": old["n"] + 10})
    (tmp_path / "a").write_text(stored)
    assert VersionedFile(dict[str, int], steps).read(tmp_path / "a") == read


def test_the_settings_begin_as_the_docs_say():
    docs = (Path(__file__).parents[2] / "docs" / "saves.md").read_text(encoding="utf-8")
    for name, default in msgspec.structs.asdict(Settings()).items():
        assert name == "keys" or f"| `{name}` | `{msgspec.json.encode(default).decode()}` |" in docs


@pytest.mark.parametrize(
    ("name", "least", "most"), [("text_size", 80, 150), ("noises_volume", 0, 100)]
)
def test_a_number_may_be_either_end_of_its_range_which_a_mistake_names(name, least, most):
    assert [parse_setting(name, str(n)) for n in (least, most)] == [least, most]
    for beyond in (least - 1, most + 1):
        with pytest.raises(SettingError, match=rf" {least} \w+ {most}\b"):
            parse_setting(name, str(beyond))


def test_a_switch_is_spelt_in_three_ways():
    words = ("true", "yes", "on", "false", "no", "off")
    assert [parse_setting("hints", word) for word in words] == [True] * 3 + [False] * 3


@pytest.mark.parametrize(
    ("typed", "keys"), [("[w, f5]", ("w", "f5")), ("[, w", ("[", "w")), ("w, ]", ("w", "]"))]
)
def test_brackets_round_bare_keys_are_dropped_only_in_pairs(typed, keys):
    assert parse_keys("shout", typed) == keys


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ("hints = no # mine\n", {"hints": True}, "hints = true  # mine\n"),
        ("hints = no", {"automatic": False}, "hints = no\nautomatic = false\n"),
        ("#\r\n[keys]\r\n", {"hints": False}, "#\r\nhints = false\r\n[keys]\r\n"),
        ("#\n", {"keys": {"a": ("x",), "b": ("y",)}}, '#\nkeys.b = ["y"]\n'),
        ("[keys]\na = x # mine\n", {"keys": {"b": ("y",)}}, '[keys]\n# mine\nb = ["y"]\n'),
    ],
)
def test_a_change_touches_only_its_own_line(tmp_path, before, changes, after):
    path = tmp_path / "settings.toml"
    path.write_bytes(before.encode())
    write_settings(path, changes, {"a": ("x",)})
    assert path.read_bytes() == after.encode()


def test_a_mistake_after_a_list_of_several_lines_is_given_its_true_line(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text('keys.a = [\n"x",\n]\nhints\n')
    (problem,) = read_settings(path)[1]
    assert " 4:" in problem


def test_a_summary_or_contents_that_make_no_sense_are_refused_under_a_true_checksum():
    body = b"{}\nnonsense"
    checksum = hashlib.sha256(b"1\n" + body).hexdigest().encode()
    complaint(envelope.unseal, b"arion-save 1 %d %s\n%s" % (len(body), checksum, body))
    complaint(envelope.inflate, b"nonsense")


@pytest.mark.parametrize("stored", ['{"n": "one"}', '{"version": 0, "n": 1.5}', '{"version": 2}'])
def test_a_small_file_that_makes_no_sense_is_named_and_neither_replaced_nor_removed(
    tmp_path, stored
):
    path, file = tmp_path / "a.json", VersionedFile(dict[str, int])
    path.write_text(stored)
    for act in (file.read, file.remove, lambda path: file.write(path, {})):
        assert str(path) in complaint(act, path)
    assert path.read_text() == stored


def test_where_the_locale_lacks_a_letter_a_name_does_without_its_accent(monkeypatch):
    monkeypatch.setattr(os, "fsencode", lambda text: text.encode("ascii"))
    assert (safe_stem("Zoë Ω"), safe_stem("Ω")) == ("Zoe", "hero")
