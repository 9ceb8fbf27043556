"""What is meant to differ from each released format. The tests allow no other difference.

Say here what a change should come to, without looking at its migration or calling it: the tests
compare the two. A new field needs no entry for as long as old files leave it at its default.
"""

import json
from pathlib import Path

from arion.core.words import as_id
from support.scenes import content

# By released format: "Struct.field" for each field that has since been removed, given another
# type or default, or added with no default. A struct goes by the name that it had then.
CHANGED_FIELDS = {
    1: {"Level.depth", "Level.key", "Level.floor", "Level.danger", "Group.mood", "Group.heading"}
    | {"Shop.stocked_on", "Party.drinks", "Memory.spells", "Level.pulled"},
    2: set(),
}

_DRAWN = {
    "dungeon:0": "town",
    "outpost:5": "last_lock",
    "outpost:10": "candlemakers_rest",
    "outpost:15": "deserters_gate",
    "outpost:20": "shafts_end",
}

# What each shipped monster was said to do in casting each of its spells.
SPELLS = json.loads((Path(__file__).parents[1] / "storage/saves/format-1-spells.json").read_bytes())
_REWORDED = {"spreads its wings": "wings", "squeals for its subjects": "subjects"}


def update_state(state, released):
    """Turns what a save of that format held, as JSON with every default, into what it holds now."""
    if released == 1:
        _from_format_1(state)


def _from_format_1(state):
    party = state["party"]
    party["reached"] = {"dungeon": party["deepest"]} if party["deepest"] else {}
    for companion in (*party["members"][1:], *party["fallen"]):
        companion["number"] = party["joined"] = party.get("joined", 0) + 1
    _update_deliveries(state)
    state["journal"] = [
        [*line, "sign_read"] if line[1].startswith("A sign reads") else line
        for line in state["journal"]
    ]
    for key, level in state["levels"].items():
        depth = level.pop("depth")
        level.update(key=key, area=_DRAWN.get(key, level["area"]), floor=1, danger=depth)
        if level["area"] == "dungeon":
            level.update(floor=depth, name=f"{level['name']}, level {depth}")
        _update_switches(level)
        for group in level["groups"]:
            group["facing"], mood = group.pop("heading"), group.pop("mood")
            group["state"] = {"roaming": "busy"}.get(mood, mood)
        for mark in (mark for marks in level["chart"]["marks"].values() for mark in marks):
            _update_mark(mark)
    for kind, memory in state["knowledge"]["monsters"].items():
        update_memory(memory, 1, kind)
    conditions = {kind.adjective: kind.id for kind in content().conditions.values()}
    for trial in (trial for trials in state["knowledge"]["trials"].values() for trial in trials):
        facts = trial["circumstances"]
        trial["conditions"] = [conditions[fact] for fact in facts if fact in conditions]
        trial["circumstances"] = [as_id(fact) for fact in facts if fact not in conditions]


def _update_switches(level):
    pulled, worked = level.pop("pulled"), []
    for place, fitting in enumerate(level["fittings"]):
        if fitting["class"] in ("lever", "plate"):
            worked += [place + 1] if fitting in pulled else []
            fitting["id"] = place + 1
    level["wiring"] = {"on": worked, "spent": worked}


def _update_deliveries(state):
    party, today = state["party"], 1 + state["turn"] // 2400
    so_far = party["deepest"] + len(state["adventures_done"])
    *party["drinks"], hinted = party["drinks"]
    party["gossip"] = so_far if hinted and party["drinks"][0] == today else None
    for level in state["levels"].values():
        for shop in (*level["shops"], *level["shuttered"]):
            day = shop.pop("stocked_on")
            shop["delivery"] = None if day is None else so_far + day - today


def _update_mark(mark):
    first_word = mark["label"].split(" ")[0]
    match mark["kind"], mark["picture"].split("/")[-1]:
        case "lever", picture:
            mark["pulled"] = picture == "lever_down"
        case "lock", _:
            mark["id"] = mark["label"][: -len(" lock")]
        case "item", picture:
            mark.update(id=picture, count=int(first_word) if first_word.isdigit() else 1)
        case "light", "":
            mark["id"] = "glow"
        case "light" | "shop" | "trap" | "chest" | "prop", picture:
            mark["id"] = picture


def update_bones(bones, released):
    """The same, for a file of bones."""


def update_memory(memory, released, kind):
    """The same, for what is remembered of one kind of monster."""
    if released > 1:
        return
    places, verbs = memory.pop("spells"), SPELLS.get(kind, ())
    memory["moves"] = [f"spell {place + 1}" for place in places]
    for verb in (verbs[place] for place in places if verbs):
        moves = content().monsters[kind].moves
        memory["moves"].append(_REWORDED.get(verb) or {m.verb: k for k, m in moves.items()}[verb])
