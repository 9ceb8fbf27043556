"""The themes, and the manner in which each is played."""

from collections.abc import Mapping
from typing import Literal

from arion.content.vocabulary import Music
from arion.ui.audio.music.instruments import bell, flute, harp, horn, lute, viol
from arion.ui.audio.music.notation import (
    AEOLIAN,
    DORIAN,
    IONIAN,
    MIXOLYDIAN,
    PHRYGIAN,
    Piece,
    phrase,
)

PieceName = Music | Literal["town_night", "title", "boss", "ending"]

# A slow march that rises a fourth, and keeps falling back.
_TITLE = Piece(
    tonic=0,
    mode=AEOLIAN,
    beat=0.76,
    theme=(
        phrase("1 6 4 5", "5:1.5 8:.5 8 9 | 10:2 8:2 | 11:1.5 10:.5 8 6 | 5:3 r"),
        phrase("1 6 7 1", "5:1.5 8:.5 8 9 | 10:2 8 10 | 11:1.5 10:.5 9 7 | 8:4"),
        phrase("3 7 4 5", "10:2 12 10 | 11:1.5 10:.5 9:2 | 8 6 8 11 | 9:3 r"),
        phrase("6 4 5 1", "10:1.5 9:.5 8 6 | 4 6 8:2 | 9:1.5 8:.5 7 5 | 8:4"),
    ),
    journeys=((1, 7, 6, 5), (4, 7, 3, 6), (6, 3, 4, 5), (3, 6, 4, 7)),
    leads=(flute, viol, bell),
    plucked=harp,
    figures=("0123.2..", "0.1.2.3.", "0.12.3.2", "0..13..."),
    rest=6,
)

# The title's tune, come home to the major.
_ENDING = _TITLE._replace(
    mode=IONIAN,
    beat=0.68,
    theme=(
        _TITLE.theme[0],
        phrase("1 6 5 1", "5:1.5 8:.5 8 9 | 10:2 8 10 | 12:1.5 10:.5 9 7 | 8:4"),
        phrase("3 2 4 5", "10:2 12 10 | 11:1.5 10:.5 9:2 | 8 6 8 11 | 9:3 r"),
        phrase("6 4 5 1", "10:1.5 9:.5 8 10 | 11 12 13:2 | 12:1.5 10:.5 9 7 | 8:4"),
    ),
    journeys=((1, 5, 6, 4), (4, 1, 2, 5), (6, 3, 4, 5), (2, 6, 4, 5)),
    leads=(horn, flute, bell),
    figures=("01231232", "0.123.21", "0123.2.."),
    rest=4,
    drums=("X.......", "X.....x.", "X...x.xx"),
)

# A country dance, taken gently.
_TOWN = Piece(
    tonic=5,
    mode=MIXOLYDIAN,
    beat=0.6,
    theme=(
        phrase("1 7 4 5", "1 3:.5 4:.5 5 | 4:1.5 2:.5 0 | 1 4 6 | 5:3"),
        phrase("1 7 5 1", "1 3:.5 4:.5 5 | 7:1.5 5:.5 4 | 5 2:1.5 0:.5 | 1:3"),
        phrase("4 1 2 5", "8:1.5 7:.5 6 | 5 3 5 | 6:1.5 5:.5 4 | 5:2 r"),
        phrase("4 7 5 1", "6 8 6 | 7:1.5 5:.5 4 | 2 3:.5 2:.5 0 | 1:3"),
    ),
    journeys=((1, 4, 7, 5), (2, 5, 1, 4), (4, 1, 7, 4), (5, 4, 2, 7)),
    leads=(flute, harp, viol),
    plucked=lute,
    figures=("0.2.3.", "0.123.", "0..21.", "012.3."),
    rest=22,
)

_TOWN_NIGHT = _TOWN._replace(
    mode=DORIAN, beat=0.85, leads=(harp, flute, bell), plucked=harp, figures=("0.2", "013", "02.")
)

# A lilt for the open road, with the bright sixth of its mode at the end of the first line.
_ISLE = Piece(
    tonic=2,
    mode=DORIAN,
    beat=0.38,
    theme=(
        phrase("1 3 7 4", "1:2 5 5:2 4 | 5:2 7 10:3 | 9:2 8 7:2 4 | 6:5 r"),
        phrase("1 3 7 1", "1:2 5 5:2 4 | 5:2 7 10:2 9 | 7:2 5 4 3 2 | 1:6"),
        phrase("3 7 4 5", "10:3 12:2 10 | 11:2 10 9:3 | 8:2 9 8:2 6 | 5:5 r"),
        phrase("3 4 7 1", "7:2 5 3:2 5 | 6:2 8 11:3 | 9:2 8 7:2 9 | 8:6"),
    ),
    journeys=((1, 4, 1, 7), (3, 7, 1, 5), (4, 3, 7, 4), (5, 3, 4, 7)),
    leads=(flute, viol, horn),
    plucked=harp,
    figures=("0.23..", "0123.2", "0..2.3", "012..."),
    rest=28,
    drums=("X.....", "X..x.x"),
)

# Seven beats to the bar, so that it always comes a step too soon.
_BOSS = Piece(
    tonic=1,
    mode=PHRYGIAN,
    beat=0.23,
    theme=(
        phrase("1 1 2 1", "1:2 1 2 1:3 | 3:2 2 1 5:3 | 6:2 5 4 2:3 | 1:5 r:2"),
        phrase("1 4 7 1", "1:2 1 2 1:3 | 4:2 5 6 8:3 | 7:2 6 5 4:2 2 | 1:7"),
        phrase("6 7 4 2", "8:4 6:3 | 9:4 7:3 | 8:2 7 6 4:3 | 6:2 4:2 2:3"),
        phrase("4 3 2 1", "8:2 8 9 8:3 | 7:2 7 8 7:3 | 6:2 5 4 2:3 | 1:7"),
    ),
    journeys=((1, 2, 3, 2), (4, 2, 1, 7), (6, 4, 7, 2), (1, 6, 4, 2)),
    leads=(horn, viol, bell),
    plucked=lute,
    figures=("0.0.012", "0102031", "0.1.0.2", "00.0321"),
    rest=0,
    drums=("X.x.X..", "X.xxX.x", "X..xXxx", "X.X.Xx."),
)

PIECES: Mapping[PieceName, Piece] = {
    "title": _TITLE,
    "town": _TOWN,
    "town_night": _TOWN_NIGHT,
    "isle": _ISLE,
    "boss": _BOSS,
    "ending": _ENDING,
}
