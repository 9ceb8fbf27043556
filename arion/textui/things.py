"""What the things on a chart are called, and which are told of unasked."""

from arion.core.words import with_article, with_the
from arion.frontend.marks import HELD, is_spent
from arion.world.knowledge import Mark

MASKERS = {"falls": "waterfall", "forge": "forge", "bell": "great bell"}
_UNCOUNTED_PROPS = ("bones", "crystals", "fungi", "rubble")


def is_town_gate(mark: Mark) -> bool:
    return mark.kind == "exit" and bool(mark.id)


def is_masker(mark: Mark) -> bool:
    return mark.kind == "prop" and mark.id in MASKERS


def is_scenery(mark: Mark) -> bool:
    """It is told of only when asked for."""
    return mark.kind in ("light", "prop") and not (is_masker(mark) or mark.inviting)


def thing_name(mark: Mark) -> str:
    if mark.kind == "sign":
        return "a sign"
    if mark.kind == "note":
        return f'your note "{mark.label}"'
    if mark.kind == "shop":
        return with_the(mark.label)
    if is_town_gate(mark):
        return with_the(f"{mark.label} gate")
    if mark.kind == "entrance":
        return f"{with_article(mark.label)}, the way in to an adventure"
    if is_masker(mark):
        return with_article(MASKERS[mark.id])
    if mark.ours:
        return f"your {mark.label}"
    if mark.kind == "lever":
        return f"a lever, {'down' if mark.pulled else 'up'}"
    if mark.kind == "plate":
        kind = "spring-loaded pressure plate" if mark.id == HELD else mark.label
        return f"{with_article(kind)}{', down' if mark.pulled else ''}"
    is_bare = mark.kind in ("item", "monster", "person") or mark.id in _UNCOUNTED_PROPS
    name = mark.label if is_bare else with_article(mark.label)
    if mark.kind == "prop" and mark.inviting:
        return f"{name}, worth a try"
    return f"{name}, used" if is_spent(mark) else name
