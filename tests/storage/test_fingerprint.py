import hashlib

import pytest

from arion.storage import fingerprint as module
from arion.storage.fingerprint import fingerprint, meaning

RULE = b"""
def harm(dice, *, bonus=0):
    return f"{(dice + bonus) * 2:>{bonus}} points" if dice else "none"
"""

RESPELT = b"""\xef\xbb\xbf# A comment, with caf\xc3\xa9.
'A docstring.'
def harm(
    dice,  # and another
    *,
    bonus = 0x0,
):
\t'''And another.'''

\treturn (f'{(dice+bonus)*2:>{bonus}}' ' points'
\t\tif (dice) else 'no' "ne")
""".replace(b"\n", b"\r\n")


def test_comments_docstrings_and_layout_make_no_difference():
    assert meaning("rule.py", RESPELT) == meaning("rule.py", RULE)
    assert meaning("a.toml", b"\xef\xbb\xbf# Hi\r\nx = [\r\n 'y',\r\n]") == meaning(
        "a.toml", b'x=["y"]'
    )
    assert meaning("a.tmx", b"<map/>\r\n") == meaning("a.tmx", b"<map/>\n")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"=0", b"=False"),
        (b"=0", b""),
        (b"(dice + bonus)", b"dice + bonus"),
        (b" p", b"  p"),
        (b"*, ", b""),
        (b"return", b"return return"),
    ],
)
def test_any_change_of_meaning_does(old, new):
    assert meaning("rule.py", RULE.replace(old, new)) != meaning("rule.py", RULE)


def test_every_version_of_python_agrees():
    assert hashlib.sha256(meaning("rule.py", RULE)).hexdigest()[:16] == "36d33127a098d8e3"


def test_the_players_data_counts_wherever_it_is(tmp_path):
    for name, data in (("a", b"x = 1\n"), ("b", b"x=1 # one\r\n"), ("c", b"x = 2\n")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "items.toml").write_bytes(data)
    a, b, c, none = (fingerprint(tmp_path / name, tmp_path / "note") for name in "abcd")
    assert a == b
    assert len({a, c, none}) == 3


def test_nothing_is_parsed_again_until_a_byte_changes(tmp_path, monkeypatch):
    note = tmp_path / "note"
    note.write_bytes(b"ruined")
    first = fingerprint(tmp_path / "data", note)
    monkeypatch.setattr(module, "meaning", lambda name, data: pytest.fail(name))
    assert fingerprint(tmp_path / "data", note) == first
