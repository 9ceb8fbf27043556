"""Small maps, written out as text."""

import shutil
from pathlib import Path
from xml.sax.saxutils import quoteattr

from arion.core.bundle import MAPS
from arion.tiled.kit import TEMPLATES
from arion.tiled.survey import Survey
from arion.tiled.tileset import PICTURE, TILESET, gid_of
from arion.tiled.writer import changed_values
from arion.world.terrain import Terrain

SAMPLES = Path(__file__).parent / "samples"
SHIPPED = sorted(MAPS.rglob("*.tmx"))
ROOM = "##### #<..# #...# #...# #####"
KIT = '<tileset firstgid="1" source="arion.tsx"/>'


def properties(**values):
    entries = (
        f"<property name={quoteattr(k)} value={quoteattr(str(v))}/>" for k, v in values.items()
    )
    return f"<properties>{''.join(entries)}</properties>"


def thing(class_name, x, y, id=0, **values):
    """A point in the middle of a cell."""
    point = f'x="{x * 32 + 16}" y="{y * 32 + 16}"'
    return f'<object id="{id}" type="{class_name}" {point}>{properties(**values)}</object>'


_AIMED = '<properties><property name="target" type="object" value="1"/></properties>'
TEMPLATE_OBJECTS = [
    f'<object id="{number}" template="templates/{name}.tx" x="0" y="32">{_AIMED}</object>'
    for number, name in enumerate(TEMPLATES, 1)
]


def assert_made_from_templates(blueprint):
    for read, made in zip(blueprint.objects, TEMPLATES.values(), strict=True):
        assert (type(read), read.at) == (type(made), made.at)
        assert changed_values(read) == changed_values(made)


def layer(rows, attributes="", name="Ground"):
    """Rows of glyphs with spaces between them; `_` is an empty cell."""
    rows = rows.split()
    gids = (0 if g == "_" else gid_of(Terrain(ord(g)).name.lower()) for g in "".join(rows))
    return (
        f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {attributes}>'
        f'<data encoding="csv">{",".join(map(str, gids))}</data></layer>'
    )


def tmx(rows=ROOM, *objects, head=KIT, tail="", attributes=""):
    size = f'width="{len(rows.split()[0])}" height="{len(rows.split())}"'
    return (
        f'<map orientation="orthogonal" {size} tilewidth="32" tileheight="32" {attributes}>{head}'
        f'{layer(rows)}<objectgroup name="Things">{"".join(objects)}</objectgroup>{tail}</map>'
    )


def told(path, content):
    return [problem.line.removeprefix(f"{path}: ") for problem in Survey(path, content).problems]


class Desk:
    """A folder with the game's tileset in it."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(TILESET, folder)
        shutil.copy(PICTURE, folder)

    def save(self, text, name="map.tmx"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def map(self, *parts, name="map.tmx", **options):
        return self.save(tmx(*parts, **options), name)
