import io
import os
import random
import sys

import pytest

from arion.textui.console import LONGEST_LINE, Console, EndOfInput
from arion.textui.speech import spoken


def lines_of(typed, encoding="utf-8"):
    console, lines = Console(io.BufferedReader(io.BytesIO(typed)), io.StringIO(), encoding), []
    with pytest.raises(EndOfInput):
        while True:
            lines.append(console.read())
    return lines


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_reads_the_same_however_it_was_saved(encoding, ending):
    typed = ending.join(["note Zoë", "", " look\t"]).encode(encoding)
    assert lines_of(typed) == ["note Zoë", "", "look"]


@pytest.mark.parametrize("encoding", ["cp1251", "cp866", "koi8-r"])
def test_the_terminals_own_encoding_is_understood(encoding):
    assert lines_of("Ольга\n".encode(encoding), encoding) == ["Ольга"]


def test_accents_are_composed_and_arrow_keys_dropped():
    assert lines_of("Zoe\u0308\x1b[A\x1b[1;5D\n".encode()) == ["Zoë"]


def test_no_part_of_an_overlong_line_is_taken_for_a_command():
    longest = "x" * LONGEST_LINE
    assert lines_of(b"quit " * 100_000 + f"\n{longest}\nlook".encode()) == [longest, "look"]


def test_junk_gives_only_printable_lines():
    for seed in range(40):
        rng = random.Random(seed)
        junk = rng.choice([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]) + rng.randbytes(999)
        for line in lines_of(junk, rng.choice(["utf-8", "ascii", "shift_jis", "cp437"])):
            assert len(line.encode().splitlines()) <= 1
            assert not {"\x1b", "\0", "\x9b"} & set(line)


def test_what_the_terminal_cannot_show_is_put_as_near_as_it_can():
    sink = io.TextIOWrapper(io.BytesIO(), "ascii", newline="\n")
    Console(io.BufferedReader(io.BytesIO()), sink).say("“Zoë’s” Ж\x1b[2J")
    sink.flush()
    assert sink.buffer.getvalue() == b'"Zoe\'s" ? [2J\n'


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (
            "a dagger (1d4) (+1,-2) {damned}",
            "a dagger (1d4, plus 1 to hit, minus 2 to damage, marked damned)",
        ),
        ("a cloak [1,+2]", "a cloak (armour 1 plus 2)"),
        ("a bow (×3)", "a bow (times 3)"),
        ("2d6+6, 1d4-1, 1 lb, 2.1 lb", "2d6 plus 6, 1d4 minus 1, 1 pound, 2.1 pounds"),
        ("Jean-Luc, north-east, R2-4", "Jean-Luc, north-east, R2-4"),
    ],
)
def test_figures_are_put_into_words(written, said):
    assert spoken(written) == said


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")
def test_a_terminal_forgets_what_was_typed_ahead_but_a_script_does_not():
    keyboard, terminal = os.openpty()
    with os.fdopen(terminal, "rb") as source:
        console = Console(source, io.StringIO())
        os.write(keyboard, b"east\neast\neast\n")
        assert console.read() == "east"
        console.discard_typed_ahead()
        os.write(keyboard, b"run\n")
        assert console.read() == "run"
    os.close(keyboard)
    script = Console(io.BufferedReader(io.BytesIO(b"east\n")), io.StringIO())
    script.discard_typed_ahead()
    assert script.read() == "east"
