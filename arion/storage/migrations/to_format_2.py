"""From format 1, in which a depth was a place, and marks and notes held only words.

It has its own copy of all that it needs to know, since the content may change.
"""

from typing import Any

from arion.storage.migrations.spells_to_moves import migrate as name_moves

Table = dict[str, Any]

_OUTPOSTS = {5: "last_lock", 10: "candlemakers_rest", 15: "deserters_gate", 20: "shafts_end"}
_DAY = 2400
_SIGN_OPENING = "A sign reads: “"
_CONDITIONS = {
    "poisoned": "poison", "afraid": "fear", "blind": "blindness", "deaf": "deafness",
    "confused": "confusion", "paralysed": "paralysis", "asleep": "sleep", "off balance": "stun",
    "slowed": "slowness", "hasted": "haste", "blessed": "blessing", "heroic": "heroism",
    "frenzied": "frenzy", "thick-skinned": "thickskin", "agile": "agility", "shadow-swift": "ninja",
    "a living shadow": "ninja_2", "all but untouchable": "sanctuary", "protected": "protection_1",
    "well protected": "protection_2", "strongly protected": "protection_3",
    "walled in light": "protection_4", "mighty": "might", "as strong as an ogre": "great_might",
    "as strong as a giant": "giant_might", "as strong as a titan": "titan_might",
    "deaf to the world": "stopped_ears", "brisk": "briskness", "quickened": "quickness",
    "swift": "swiftness", "fleet as the wind": "fleetness", "keen-eared": "keen_ears",
    "silent": "silence", "true-sighted": "true_sight", "radiant": "radiance",
    "wise to beasts": "beast_lore", "regenerating": "regeneration", "unfettered": "freedom",
    "soul-warded": "soul_ward", "fireproof": "fire_resistance", "frostproof": "cold_resistance",
    "proof against acid": "acid_resistance", "proof against lightning": "lightning_resistance",
    "proof against poison": "poison_resistance", "weakened": "weakness", "sapped": "weakness_2",
    "enfeebled": "weakness_3", "withered": "weakness_4", "bound": "binding", "corded": "binding_2",
    "roped": "binding_3", "chained": "binding_4", "hexed": "hex", "clamorous": "clamour",
    "ravenous": "craving", "flickering": "flickering", "unconscious": "unconscious",
    "named": "named", "unravelled": "unravelled", "quenched": "quenched",
    "stripped of shadow": "unshadowed", "drowsy": "drowsy", "sundered": "sundered",
}  # fmt: skip


def migrate(state: Table) -> None:
    party = state["party"]
    if deepest := party.get("deepest"):
        party["reached"] = {"dungeon": deepest}
    companions = party.get("members", [])[1:] + party.get("fallen", [])
    for number, companion in enumerate(companions, 1):
        companion["number"] = party["joined"] = number
    _count_deliveries(state)
    name_moves(state["knowledge"].get("monsters", {}))
    for line in state.get("journal", []):
        if line[1].startswith(_SIGN_OPENING):
            line.append("sign_read")
    for key, level in state.get("levels", {}).items():
        _place(key, level)
        _number_switches(level)
        for group in level.get("groups", []):
            mood = group.pop("mood", "roaming")
            group["state"] = "busy" if mood == "roaming" else mood
            group["facing"] = group.pop("heading", "north")
        for marks in level["chart"].get("marks", {}).values():
            for mark in marks:
                identify_mark(mark)
    for trials in state["knowledge"].get("trials", {}).values():
        for trial in trials:
            words = trial.get("circumstances", [])
            trial["circumstances"] = [w.replace(" ", "_") for w in words if w not in _CONDITIONS]
            trial["conditions"] = [_CONDITIONS[word] for word in words if word in _CONDITIONS]


def _count_deliveries(state: Table) -> None:
    """They came daily. A shop is still owed one for each day since it was last entered."""
    party, today = state["party"], state.get("turn", 0) // _DAY + 1
    latest = party.get("deepest", 0) + len(state.get("adventures_done", []))
    if (drinks := party.get("drinks")) and drinks.pop() and drinks[0] == today:
        party["gossip"] = latest
    for level in state.get("levels", {}).values():
        for shop in level.get("shops", []) + level.get("shuttered", []):
            if (stocked_on := shop.pop("stocked_on", None)) is not None:
                shop["delivery"] = latest - (today - stocked_on)


def _place(key: str, level: Table) -> None:
    area, depth = level["area"], level.pop("depth")
    level.update(key=key, floor=1, danger=depth)
    level["name"] = level["name"] or area.rpartition(".")[0].rpartition(":")[2]
    if area == "outpost":
        level["area"] = _OUTPOSTS[depth]
    elif area == "dungeon" and depth:
        level.update(floor=depth, name=f"{level['name']}, level {depth}")
    elif area == "dungeon":
        level["area"] = "town"


def _number_switches(level: Table) -> None:
    pulled, worked = level.pop("pulled", []), []
    for number, fitting in enumerate(level.get("fittings", []), 1):
        if fitting["class"] in ("lever", "plate"):
            worked += [number] if fitting in pulled else []
            fitting["id"] = number
    level["wiring"] = {"on": worked, "spent": list(worked)}


def identify_mark(mark: Table) -> None:
    """The kind of an item that is known is put right when it is next seen."""
    kind, label, pictured = mark["kind"], mark["label"], mark["picture"].rpartition("/")[2]
    if kind in ("shop", "trap", "chest", "prop", "item", "light"):
        mark["id"] = pictured or "glow"
    if kind == "item" and (count := label.partition(" ")[0]).isdecimal():
        mark["count"] = int(count)
    if kind == "lock":
        mark["id"] = label.removesuffix(" lock")
    if kind == "lever":
        mark["pulled"] = pictured == "lever_down"
