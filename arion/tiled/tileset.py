"""The game's own tileset: which tile is which."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from arion.core.bundle import MAPS
from arion.core.geometry import Direction
from arion.tiled.decoration import EVERYDAY_NAMES
from arion.tiled.markup import FORMAT_VERSION, add_properties, attributes
from arion.tiled.vocabulary import MEANT, listed_properties

TILESET = MAPS / "arion.tsx"
PICTURE = TILESET.with_suffix(".png")
TILE_SIZE = 32
COLUMNS = 8


class KitTile(NamedTuple):
    class_name: str
    facing: Direction | None = None
    variant: str = ""  # one of `_VARIANTS`


_HEARD, _FOUGHT_ON = ("gravel", "bones", "moss", "carpet"), ("oil", "web", "dead_magic")
_OUT_OF_DOORS = (
    "road", "grass", "leaf_litter", "needles", "heather", "mire", "sand", "shingle", "flagstones",
    "boardwalk", "hedge", "thicket", "pines", "reeds", "crag", "ruin_wall", "town_wall", "open_sea",
)  # fmt: skip
FLOORS = (*_HEARD, *_FOUGHT_ON, *_OUT_OF_DOORS)  # the surfaces that have tiles of their own
WARDEN, PRIZE = "warden", "prize"
_VARIANTS: dict[str, dict[str, Any]] = {
    "": {},
    WARDEN: {"kind": "dredger"},
    PRIZE: {"prize": True},
    **{kind: {"kind": kind} for kind in FLOORS},
}

# A tile's id is its place here, and people's maps hold those ids: only ever add at the end.
TILES = (
    *map(KitTile, ["floor", "wall", "door", "secret_door", "ladder_up", "ladder_down", "water"]),
    *map(KitTile, ["pillar", "gate", "open_door", "broken_door", "magma", "quartz", "rich_magma"]),
    *map(KitTile, ["rich_quartz", "target"]),
    *(KitTile("start", facing) for facing in Direction),
    *map(KitTile, ["monster", "item", "chest", "trap", "shop", "sign", "light", "prop"]),
    *map(KitTile, ["lock", "key", "lever", "plate", "teleporter", "exit", "jam", "deep_water"]),
    *map(KitTile, ["surface", "beat", "masker"]),
    KitTile("item", variant=PRIZE),
    *(KitTile("monster", facing) for facing in Direction),
    *(KitTile("surface", variant=kind) for kind in _HEARD),
    KitTile("monster", variant=WARDEN),
    *(KitTile("surface", variant=kind) for kind in _FOUGHT_ON),
    *map(KitTile, ["pit", "person", "button", "alcove", "area", "death", "ear", "riddle", "flag"]),
    *map(KitTile, ["timer", "counter", "all", "any", "sequence"]),
    *map(KitTile, ["open", "close", "toggle", "trapdoor", "lamp", "spawn", "teleport", "sound"]),
    *map(KitTile, ["message", "give", "spring", "set_flag", "end"]),
    *map(KitTile, ["zone", "entrance"]),
    *(KitTile("surface", variant=kind) for kind in _OUT_OF_DOORS),
    KitTile("flood"),
)
ROWS = -(-len(TILES) // COLUMNS)


def gid_of(class_name: str, facing: Direction | None = None, variant: str = "") -> int:
    """The number of a tile in a map whose first tileset is this one."""
    return TILES.index(KitTile(class_name, facing, variant)) + 1


def tile_values(tile: KitTile) -> Mapping[str, Any]:
    """Each tile carries its class's defaults, so that Tiled offers them even with no project."""
    values = {prop.name: prop.default for prop in listed_properties(tile.class_name)}
    values |= _VARIANTS[tile.variant]
    if tile.class_name in EVERYDAY_NAMES:
        values[MEANT.name] = True
    return values | {"facing": tile.facing} if tile.facing else values


def tileset_element(picture: str = PICTURE.name) -> Element:
    size = attributes(tilewidth=TILE_SIZE, tileheight=TILE_SIZE)
    count = attributes(tilecount=len(TILES), columns=COLUMNS)
    root = Element("tileset", attributes(version=FORMAT_VERSION, name="arion") | size | count)
    width, height = COLUMNS * TILE_SIZE, ROWS * TILE_SIZE
    SubElement(root, "image", attributes(source=picture, width=width, height=height))
    for number, tile in enumerate(TILES):
        element = SubElement(root, "tile", attributes(id=number, type=tile.class_name))
        add_properties(element, tile.class_name, tile_values(tile))
    return root
