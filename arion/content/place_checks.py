"""Faults in areas, regions and surfaces: links that lead nowhere, and files that are not there."""

import os
from collections.abc import Iterator

from arion.content.catalogue import Content
from arion.content.media import is_own
from arion.content.places import Area, Place, RegionLook
from arion.core.bundle import picture_file, picture_files
from arion.core.words import listed, suggestion

_HOUSE = "house_0"  # only a built-up region's textures have houses

Faults = Iterator[tuple[str, str]]  # each a field and a cause


def place_faults(content: Content) -> Iterator[tuple[str, str, str, str]]:
    """Each as its section, entry, field and cause. The ids are taken to have been checked."""
    for region in (each for each in content.regions.values() if not is_own(each.look.textures)):
        yield from (("regions", region.id, *fault) for fault in _look_faults(region.look))
    textures = {
        "/".join((*path.parts[-depth:-1], path.stem))
        for depth in (2, 3)  # a town, or a way of building, has a folder within its region's
        for path in picture_files("textures" + "/*" * depth)
    }
    for surface in content.surfaces.values():
        if surface.texture not in textures and not is_own(surface.texture):
            cause = (
                f"there is no texture '{surface.texture}'{suggestion(surface.texture, textures)}"
            )
            yield "surfaces", surface.id, "texture", cause
    for area in content.areas.values():
        faults = _dungeon_faults(content, area) if area.is_generated else _drawn_faults(area)
        for field, cause in (*faults, *_link_faults(content, area)):
            yield "areas", area.id, field, cause


def _look_faults(look: RegionLook) -> Faults:
    sets = sorted(path.parent.name for path in picture_files("textures/*/door"))
    if look.textures not in sets:
        yield (
            "look.textures",
            f"there are none called '{look.textures}': choose {listed(sets, 'or')}",
        )
    elif look.built_up != bool(picture_file(f"textures/{look.textures}/{_HOUSE}")):
        yield "look.built_up", f"with these textures it must be {str(not look.built_up).lower()}"
    styles = sorted(path.parent.name for path in picture_files(f"textures/{look.textures}/*/door"))
    for style in look.styles:
        if look.textures in sets and style.textures and style.textures not in styles:
            choice = f"choose {listed(styles, 'or')}" if styles else "leave it out"
            yield "look.styles", f"these textures have no style '{style.textures}': {choice}"


def _drawn_faults(area: Area) -> Faults:
    if area.kind not in ("town", "outpost", "country"):
        yield "kind", "choose town, outpost, country or dungeon"
    if not area.map:
        yield "map", f"every {area.kind} needs this field"
    elif not os.path.isfile(area.map):  # noqa: PTH113 (never raises)
        yield "map", f"there is no file {area.map}"
    for field in ("regions", "floors", "bosses"):
        if getattr(area, field):
            yield field, "only a dungeon can have this field"


def _dungeon_faults(content: Content, area: Area) -> Faults:
    for field in ("map", "key", "haven"):
        if getattr(area, field):
            yield field, "no dungeon can have this field"
    if not area.danger:
        yield "danger", "a dungeon's is at least 1"
    if not area.above:
        yield "above", "every dungeon needs this field, or there is no way in or out"
    if area.below and not area.floors:
        yield "below", "a dungeon has no bottom unless it has `floors`"
    if 1 not in area.regions.values():
        yield "regions", "one of them must begin on floor 1"
    for region in area.regions:
        if not content.regions[region].plan:
            yield "regions", f"'{region}' has no plan, so its levels cannot be generated"
    for boss in (content.monsters[each] for each in area.bosses):
        if area.floors and not area.has_floor(boss.level - area.danger + 1):
            yield "bosses", f"no floor has the danger of '{boss.id}', which is {boss.level}"


def _link_faults(content: Content, area: Area) -> Faults:
    if ":" in area.id:
        yield "", "the id of an area cannot hold a colon"
    for field, link in (("above", area.above), ("below", area.below)):
        if not link:
            continue
        other, floor = Place.of(link)
        if other not in content.areas:
            yield field, f"'{other}' is not among the areas{suggestion(other, content.areas)}"
        elif other == area.id:
            yield field, "an area cannot lead to itself"
        elif not content.areas[other].has_floor(floor):
            yield field, f"'{other}' has no floor {floor}"
    for rival in content.areas.values() if area.key else ():
        is_generated_there = rival.is_generated and _is_a_floor_of(rival, area.key or "")
        if rival is not area and (rival.level_key(1) == area.key or is_generated_there):
            yield "key", f"'{rival.id}' has a level with that key"


def _is_a_floor_of(area: Area, key: str) -> bool:
    name, _, floor = key.partition(":")
    return name == area.id and floor.isdecimal() and area.has_floor(int(floor))
