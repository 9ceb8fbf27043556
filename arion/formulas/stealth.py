"""How far the party is heard and seen, and how a foe measures up to the hero."""

from arion.content.monsters import MonsterKind
from arion.core.geometry import Cell, Direction
from arion.world.knowledge import Threat

SEEN_IN_DARK, PEERING, SEEN_IN_LIGHT, SEEN_BY_DAY = 1, 2, 3, 6  # cells
BEARER_SHOWS_BEYOND, LIGHT_SHOWS_BEYOND = 2, 4  # cells past what a light lights
SNEAKING_STEP, LOUDEST_SNEAK = 1, 3
THROWING_RANGE, PEBBLE = 9, 10  # how far it flies, and how far its clatter carries
LOUDEST = 4  # of the volumes at which a noise is heard
FORGOTTEN_AFTER = 25  # turns of silence: then a noise is new again, and its mark has left the map
SURPRISE = 2  # times the damage
UNEASY, ALARMING, BOILING = 40, 75, 100  # of unrest; at the last, hunters are sent
FAR_BENEATH, FAR_ABOVE = 7, 4  # levels


def is_before(at: Cell, facing: Direction, other: Cell) -> bool:
    """Whether `other` lies in the quarter of the compass that one faces."""
    (east, south), dx, dy = facing.offset, other.x - at.x, other.y - at.y
    return dx * east + dy * south >= max(1, abs(dx * south - dy * east))


def sneaking_step(encumbrance: int, floor: int) -> int:
    """`encumbrance` is what armour and company add to a plain step, and `floor` what that does."""
    return min(SNEAKING_STEP + max(0, encumbrance) // 2, LOUDEST_SNEAK) + max(floor, -2) // 2


def threat_of(kind: MonsterKind, hero_level: int) -> Threat:
    habits, lead = kind.habits, kind.level - hero_level
    if "peaceful" in habits:
        return "harmless"
    if "warden" in habits or "boss" in habits or lead >= FAR_ABOVE:
        return "deadly"
    is_beneath = lead <= -FAR_BENEATH and "unique" not in habits
    return "harmless" if is_beneath else "fair"
