"""The tiles of the Tiled tileset for what covers the ground, and the walls, out of doors."""

from functools import partial

from tools.art.tile_ground import strewn
from tools.art.tile_pen import Figure, Pen

# Each with its colour, and that of its specks.
_GROUNDS = {
    "road": ("#d9bd88", "#c2a46e"),
    "grass": ("#9cc866", "#86b655"),
    "leaf_litter": ("#b98a45", "#94622c"),
    "needles": ("#8f8256", "#766a42"),
    "heather": ("#b391b8", "#8fa56c"),
    "mire": ("#7f8f5e", "#5f7668"),
    "sand": ("#f1e3b0", "#e2d094"),
    "shingle": ("#b9bcc0", "#8d9198"),
    "flagstones": ("#d8d5cc", "#b3b5a4"),
    "boardwalk": ("#b48352", "#7d5630"),
    "open_sea": ("#17356b", "#2b4f8f"),
}
_WALLS = {
    "hedge": ("#27551f", "#43802f"),
    "thicket": ("#1c3d1a", "#386328"),
    "pines": ("#0f2b24", "#24503f"),
    "reeds": ("#4d5420", "#7d8437"),
    "crag": ("#3e3b40", "#69656c"),
    "ruin_wall": ("#55564e", "#85867a"),
    "town_wall": ("#63372a", "#96583f"),
}


def _wall(pen: Pen, shade: str, colour: str) -> None:
    pen.box(shade, 0, 0, 32, 32)
    for x, y in ((8, 8), (24, 8), (16, 16), (8, 24), (24, 24)):
        pen.disc(colour, x, y, 5)


COUNTRY: dict[str, Figure] = {
    name: partial(strewn, ground=ground, colours=[specks], radius=1.2)
    for name, (ground, specks) in _GROUNDS.items()
} | {name: partial(_wall, shade=shade, colour=colour) for name, (shade, colour) in _WALLS.items()}
