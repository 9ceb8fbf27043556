"""Monster memory grows only by what is witnessed."""

from arion.rules.context import Context
from arion.world.actors import Group
from arion.world.knowledge import Memory


def memory_of(ctx: Context, group: Group) -> Memory:
    memories = ctx.state.knowledge.monsters
    if group.kind not in memories:
        memories[group.kind] = Memory()
    return memories[group.kind]


def remember(ctx: Context, group: Group, fact: str) -> None:
    facts = memory_of(ctx, group).facts
    if fact not in facts:
        facts.append(fact)


def learn_all(ctx: Context, group: Group) -> None:
    kind, memory = ctx.species(group), memory_of(ctx, group)
    memory.noise_known = memory.evaluated = True
    memory.moves = list(kind.repertoire)
    defences = [f"resists {x}" for x in kind.resists] + [f"wards {x}" for x in kind.wards]
    for fact in (*kind.habits, *defences):
        remember(ctx, group, fact)
