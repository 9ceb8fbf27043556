import pytest

from arion.core.reading import decode_text, parse_toml

CLEAN = '# A note\nname = "Café “Noir”"\nblurb = """\nOne\u00a0two\nthree"""\nonce = true\n'
MEANT = {"name": "Café “Noir”", "blurb": "One\u00a0two\nthree", "once": True}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("space", [" ", "\u00a0"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending, space):
    saved = CLEAN.replace("\n", ending).replace(" = ", f"{space}={space}").encode(encoding)
    assert parse_toml(decode_text(saved)) == MEANT


def test_curly_quotes_and_unseen_characters_are_forgiven():
    assert parse_toml("\u200bname = “Edda’s Well”\u2009\n") == {"name": "Edda’s Well"}


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0", "name".encode("utf-16")[:-1]])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(ValueError, match="not text"):
        decode_text(data)


def test_a_mistake_is_given_its_line():
    with pytest.raises(ValueError, match="line 2"):
        parse_toml(decode_text(b"once = true\rname = The Well\r"))
