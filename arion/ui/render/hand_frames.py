"""How the pictures of hands and held things are framed. Lengths are in thumbs: a fist is three."""

from typing import NamedTuple


class GripFrame(NamedTuple):
    span: float  # the side of the frame
    grip: tuple[float, float]  # where the middle of the fist is, in shares of that


HAND = GripFrame(16, (0.22, 0.27))
HELD = GripFrame(24, (0.5, 0.6))
GRIPPING, CLENCHED, OPEN = range(3)  # the frames of a hand's picture
SKINS = "hands/skins.json"  # for each portrait, its kind of hide and its colour
FLAMES = {"torch": (5.6, 6.4), "candle": (5.2, 2.2)}  # how far above the grip, and how tall
