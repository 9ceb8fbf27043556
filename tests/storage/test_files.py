import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arion.core.writing import write_whole
from arion.storage import files, names
from arion.storage.files import locked
from arion.storage.names import named, safe_stem, unused_path


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Aria", "Aria"),
        ("Sir Bors, Jr.", "Sir-Bors-Jr"),
        ("../../etc/passwd", "etc-passwd"),
        ("C:\\{name}*?", "C-name"),
        ("con", "con-hero"),
        ("LPT1.", "LPT1-hero"),
        ("Zoe\u0308", "Zoë"),
        ("Добрыня", "Добрыня"),
        ("अर्जुन", "अर्जुन"),
        ("勇" * 500, "勇" * 20),
        ("...", "hero"),
        ("", "hero"),
    ],
)
def test_a_name_stays_recognisable(name, stem):
    assert safe_stem(name) == stem


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(), max_size=300))
def test_any_name_gives_a_short_plain_file_name(name):
    stem = safe_stem(name)
    assert 0 < len(stem.encode()) <= names.STEM_BYTES
    assert stem.isprintable()
    assert not set(stem) & set('<>:"/\\|?*. ')
    assert not stem.startswith("-")


def test_a_name_is_taken_in_any_case_and_by_a_lone_backup(tmp_path):
    (tmp_path / "ARIA.arion").touch()
    (tmp_path / "Aria-2.arion.bak").touch()
    assert unused_path(tmp_path, "Aria", ".arion").name == "Aria-3.arion"
    assert unused_path(tmp_path, "Ari", ".arion").name == "Ari.arion"


def test_an_exact_name_is_preferred_to_a_like_one(tmp_path):
    paths = [tmp_path / "Aria_2.arion", tmp_path / "Aria-2.arion"]
    assert [named(typed, paths) for typed in ("aria 2", "Aria-2")] == paths


def test_writing_through_a_link_keeps_the_link(tmp_path):
    link = tmp_path / "link"
    try:
        link.symlink_to(tmp_path / "real")
    except OSError:
        pytest.skip("this system does not allow links")
    if not link.is_symlink():
        pytest.skip("Wine says that it has made a link, but makes none")
    write_whole(link, b"new")
    assert link.is_symlink()
    assert (tmp_path / "real").read_bytes() == b"new"


def test_a_folder_has_one_writer_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0)
    with locked(tmp_path), pytest.raises(OSError, match="another copy"), locked(tmp_path):
        pass


def test_the_next_writer_clears_away_what_a_crash_left(tmp_path):
    litter = tmp_path / files.TEMPORARY_NAME.format("0123")
    litter.touch()
    with locked(tmp_path):
        assert not litter.exists()
