"""Chooses a level's vaults and reserves their ground, before anything else is dug."""

from collections.abc import Sequence
from itertools import chain, count, islice
from typing import NamedTuple

from msgspec.structs import replace

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon.site import Rectangle, Site
from arion.dungeon.vaults import entrances, flaw, mirrored, shifted, tidied, turned
from arion.world.blueprint import AnyPlacement, Blueprint, Key, Lock
from arion.world.placement import last_id, renumbered
from arion.world.terrain import Terrain
from arion.world.wiring import Give

VAULT_COUNTS = ((0, 1), (1, 9), (2, 9), (3, 1))  # and their weights
VAULT_SHARE = 22  # percent of a level, beyond which no more are added by chance
MOST_REQUIRED = 24
CLEARANCE = 2  # round a vault, for porches and the ways to them
TRIES = 60
SPARE_LABELS = ("brass", "copper", "silver", "bronze", "bone", "rusty", "black", "crooked")


class Plot(NamedTuple):
    vault: Blueprint
    box: Rectangle


def required(vaults: Sequence[Blueprint], depth: int) -> list[Blueprint]:
    """The vaults that this depth must have, those with the fewest other chances first."""
    due = [v for v in vaults if v.frequency == 0 and v.depth <= depth <= v.max_depth]
    due.sort(key=lambda vault: vault.max_depth - vault.depth)
    return list(islice((tidied(vault) for vault in due if not flaw(vault)), MOST_REQUIRED))


def reserve_by_lot(site: Site, rng: Rng, vaults: Sequence[Blueprint], plots: list[Plot]) -> None:
    """Adds to `plots` a few different vaults that suit the depth, as far as there is room."""
    pool = [v for v in vaults if v.frequency > 0 and v.depth <= site.depth <= v.max_depth]
    for _ in range(min(rng.weighted(VAULT_COUNTS), len(pool))):
        vault = pool.pop(rng.weighted([(place, v.frequency) for place, v in enumerate(pool)]))
        if flaw(vault) or not _has_room_for(site, plots, vault):
            continue
        if plot := reserve(site, rng, tidied(vault)):
            plots.append(plot)


def _has_room_for(site: Site, plots: list[Plot], vault: Blueprint) -> bool:
    area = site.interior.width * site.interior.height - site.fixed.count(False)
    area += vault.width * vault.height
    return not plots or area * 100 <= len(site.cells) * VAULT_SHARE


def reserve(site: Site, rng: Rng, vault: Blueprint) -> Plot | None:
    """Finds the vault a place, any way round, and adds its objects and porches to the site."""
    vault = mirrored(vault) if rng.one_in(2) else vault
    for _ in range(rng.below(4)):
        vault = turned(vault)
    field = site.interior.grown(-CLEARANCE)
    if vault.width > field.width or vault.height > field.height:
        return None
    for _ in range(TRIES):
        x = field.x + rng.below(field.width - vault.width + 1)
        y = field.y + rng.below(field.height - vault.height + 1)
        box = Rectangle(x, y, vault.width, vault.height)
        if site.is_unclaimed(box.grown(CLEARANCE)):
            _claim(site, vault, box)
            return Plot(vault, box)
    return None


def _claim(site: Site, vault: Blueprint, box: Rectangle) -> None:
    claim_ground(site, box, [Cell(box.x + x, box.y + y) for _, (x, y) in entrances(vault)])
    offset, things = last_id(site.objects), relabelled(site, shifted(vault, Cell(box.x, box.y)))
    site.objects += (renumbered(thing, offset) for thing in things)


def claim_ground(site: Site, box: Rectangle, porches: Sequence[Cell]) -> None:
    for cell in box.cells():
        site.fixed[site.spot(cell)] = True
    for spot in map(site.spot, porches):
        site.cells[spot], site.fixed[spot] = Terrain.FLOOR, True
        site.porches.append(spot)
        site.taken.add(spot)


def relabelled(site: Site, things: Sequence[AnyPlacement]) -> list[AnyPlacement]:
    """With keys that fit no lock of another vault or puzzle on the level."""
    used, own = _labels(site.objects), _labels(things)
    labels = chain(SPARE_LABELS, (f"number {number}" for number in count(1)))
    spare = (label for label in labels if label not in used | own)
    renamed = dict(zip(sorted(used & own), spare, strict=False))

    def apart(thing: AnyPlacement) -> AnyPlacement:
        if isinstance(thing, Lock | Key):
            return replace(thing, label=renamed.get(thing.label, thing.label))
        if isinstance(thing, Give):
            return replace(thing, key=renamed.get(thing.key, thing.key))
        return thing

    return list(map(apart, things))


def _labels(things: Sequence[AnyPlacement]) -> set[str]:
    given = {thing.key for thing in things if isinstance(thing, Give) and thing.key}
    return given | {thing.label for thing in things if isinstance(thing, Lock | Key)}


def build(site: Site, plot: Plot) -> None:
    for cell, glyph in zip(plot.box.cells(), "".join(plot.vault.rows), strict=True):
        site.cells[site.spot(cell)] = ord(glyph)
