from random import Random

from arion.core.geometry import Cell
from arion.dungeon.reach import reachable
from arion.world.blueprint import Blueprint, Key, Lock, Teleporter
from arion.world.terrain import SHUT_DOORS, WALKABLE
from arion.world.wiring import Lever


def walked_step_by_step(blueprint, start):
    """Every cell that any walk gets to, by trying every state of the party."""
    kinds = {
        kind: [o for o in blueprint.objects if type(o) is kind]
        for kind in (Key, Lock, Lever, Teleporter)
    }
    states = [(start, frozenset())]
    seen, cells = set(states), {start}
    for at, held in states:
        held = held | {k.label for k in kinds[Key] if k.at == at}
        held = held | {lever.target for lever in kinds[Lever] if lever.at == at}
        for cell in at.neighbours():
            locked = any(each.at == cell and each.label not in held for each in kinds[Lock])
            if cell in held or (blueprint.terrain(cell) in WALKABLE | SHUT_DOORS and not locked):
                far = next((pad.target for pad in kinds[Teleporter] if pad.at == cell), cell)
                cells |= {cell, far}
                if (far, held) not in seen:
                    seen.add((far, held))
                    states.append((far, held))
    return cells


def test_zones_agree_with_walking_every_step():
    for seed in range(300):
        random = Random(seed)
        rows = tuple("".join(random.choices(".#+=", [12, 6, 2, 1], k=8)) for _ in range(6))
        cells = {
            g: [Cell(x, y) for y in range(6) for x in range(8) if rows[y][x] == g] for g in ".+="
        }
        floor = iter(random.sample(cells["."], 14))
        objects = [Lock(at=at, label=random.choice("ab")) for at in cells["+"]]
        objects += [Key(at=next(floor), label=label) for label in "ab"]
        objects += [Lever(at=next(floor), target=at) for at in cells["="][:3]]
        objects += [Teleporter(at=next(floor), target=next(floor)) for _ in range(4)]
        blueprint, start = Blueprint(rows=rows, objects=tuple(objects)), next(floor)
        assert reachable(blueprint, [start]) == walked_step_by_step(blueprint, start), seed
