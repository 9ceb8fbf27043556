"""An adventure with one of everything that an author can make. Each map is a row, walked east."""

from tiled.sketches import KIT, properties, thing, tmx

from arion.tiled.tileset import PICTURE, TILESET
from support.workshop import GREEN, RED, png, wav, written

COVER = 'name = "The Weir"\nauthor = "Wren"\nversion = "1"\nlevels = [1, 3]\nstart = "house.tmx"'
PEOPLE = """
[keeper]
name = "the weir keeper"
picture = "old_man"
opens = ["hello"]

[keeper.lines.hello]
text = "The water has gone bad, {name}."

[[keeper.lines.hello.choices]]
text = "Can I help?"
to = "crank"
needs = { unasked = "crank" }

[[keeper.lines.hello.choices]]
text = "Your crank."
needs = { errand = "crank", item = "crank" }
does = { takes = true, finishes = "crank", signals = true, gives = ["eel_charm"] }

[keeper.lines.crank]
text = "I left my crank by the door."
choices = [{ text = "I will fetch it.", does = { begins = "crank" } }, { text = "No." }]
"""
ERRANDS = '[crank]\nname = "the crank"\ntext = "Fetch the crank."\ndone = "The sluice is up."'
ITEMS = "".join(
    f'[{name}]\nkind = "valuable"\npicture = "apple"\ndepth = [1, 1]\nfrequency = 0\n'
    for name in ("crank", "eel_charm", "weight", "pearl")
)
MONSTERS = "".join(
    f"""
[{name}]
description = "Wet."
depth = [1, 1]
frequency = 0
hit_points = 2
armour = 0
skill = 10
experience = 5
noise = "moaning"
loudness = 14
{more}
"""
    for name, more in {
        "elver": 'picture = "giant_leech"',
        "old_eel": 'voice = "wail"\nhabits = ["unique"]',
    }.items()
)
REGIONS = """
[weir.look]
textures = "planks"
ambience = "sewers"
torch = [255, 255, 255]
gloom = [255, 255, 255]
lamp = [255, 255, 255]
"""


def _map(row, *objects):
    """Each object is its class, its column and its properties, and its id is its place here."""
    things = (thing(kind, x, 1, n, **values) for n, (kind, x, values) in enumerate(objects, 1))
    head = properties(region="weir", light="lit") + KIT
    return tmx(f"{'#' * len(row)} {row} {'#' * len(row)}", *things, head=head).encode()


HOUSE = _map(
    "#...=.=...=..=:#",
    ("start", 2, {"facing": "east"}),
    ("item", 1, {"kind": "crank"}),
    ("person", 3, {"kind": "keeper", "target": 4}),
    ("target", 4, {}),
    ("riddle", 5, {"text": "I run, and have no legs.", "answer": "river|water", "target": 6}),
    ("target", 6, {}),
    ("button", 7, {"target": 8}),
    ("timer", 8, {"turns": 3, "target": 9}),
    ("target", 10, {}),
    ("lever", 11, {"target": 12}),
    ("lever", 12, {"target": 12}),
    ("all", 12, {"target": 13}),
    ("target", 13, {}),
    ("exit", 14, {"map": "race.tmx"}),
)
RACE = _map(
    "#....=..=.....=.....#",
    ("start", 1, {"facing": "east"}),
    ("item", 2, {"kind": "weight"}),
    ("plate", 3, {"held_by": "anything", "target": 4}),
    ("target", 5, {}),
    ("item", 6, {"kind": "pearl"}),
    ("alcove", 7, {"takes": "pearl", "keeps": True, "target": 7}),
    ("target", 8, {}),
    ("area", 10, {"target": 9}),
    ("spawn", 9, {"kind": "elver", "count": 2}),
    ("ear", 13, {"loudness": 12, "target": 11}),
    ("target", 14, {}),
    ("monster", 19, {"kind": "old_eel", "count": 1, "facing": "east"}),
    ("death", 19, {"target": 14}),
    ("end", 18, {"scene": "Clear water\nThe weir runs sweet again."}),
)


def write_weir(folder):
    data = {
        "people": PEOPLE,
        "errands": ERRANDS,
        "items": ITEMS,
        "monsters": MONSTERS,
        "regions": REGIONS,
    }
    files = {f"data/{section}.toml": text.encode() for section, text in data.items()}
    files |= {file.name: file.read_bytes() for file in (TILESET, PICTURE)}
    files |= {"adventure.toml": COVER.encode(), "house.tmx": HOUSE, "race.tmx": RACE}
    files |= {"pictures/monsters/old_eel.png": png(RED), "sounds/wail.wav": wav()}
    files["pictures/textures/planks/wall.png"] = png(GREEN, (16, 16), figure=False)
    return written(folder, files)
