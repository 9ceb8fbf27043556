"""What the diary hints at against each boss, as scripts for a `Duel`. Each says if it has acted."""

from arion.content.vocabulary import Slot
from arion.core.geometry import Cell
from arion.dungeon.vaults import entrances
from arion.rules.combat.occasions import is_in_line
from arion.rules.ground.surfaces import is_dead_ground, surface_at
from arion.world.terrain import Terrain
from support.duels import lair_of
from support.scenes import give

EDGE_OF_THE_OIL, BEHIND_THE_PIT = Cell(6, 7), Cell(7, 7)
DEAD_FLAGSTONE, IN_THE_SUMP = Cell(9, 7), Cell(6, 9)


def _is_threatened(view):
    return any(wind_up.threatens for wind_up in view.wind_ups)


def _hold(duel, view, cell):
    """Goes there, and waits for the boss to come."""
    at = duel.ctx.party.at
    is_beset = any(group.at.steps_to(at) == 1 for group in duel.ctx.level.groups)
    if _is_threatened(view) or is_beset:
        return False
    if at != cell:
        return duel.walk(cell)
    return duel.send("wait" if duel.boss.state == "hunting" else "shout")


def _toss_if_it_answers(duel, view):
    if not duel.boss.wound_up:
        return False
    duel.face(duel.boss.at)
    answers = (answer for wind_up in duel.game.view().wind_ups for answer in wind_up.answers)
    return any(answer.id == "pebble" for answer in answers) and duel.send("pebble")


def torch(duel, view):
    if duel.told["thrown"]:
        return False
    ctx, boss = duel.ctx, duel.boss
    if surface_at(ctx, boss.at) and is_in_line(ctx, ctx.party.at, boss.at):
        duel.face(boss.at)
        if not surface_at(ctx, ctx.party.at):
            return duel.send("fire", next(it for it in ctx.party.pack if it.kind == "torch"))
    return _hold(duel, view, EDGE_OF_THE_OIL)


def pit(duel, view):
    if duel.told["foe_trapped"]:
        return False
    if duel.ctx.party.at == BEHIND_THE_PIT and duel.boss.move == "charge":
        return duel.send("wait")
    return _hold(duel, view, BEHIND_THE_PIT)


def dead_ground(duel, view):
    """No use to one who fights with spells."""
    if duel.hero.mana or (is_dead_ground(duel.ctx, duel.ctx.party.at) and duel.boss.wound_up):
        return False
    return _hold(duel, view, DEAD_FLAGSTONE)


def sump(duel, view):
    is_wet = duel.ctx.level.terrain(duel.ctx.party.at) is Terrain.WATER
    return not (is_wet and "doused" in duel.boss.members[0].conditions) and _hold(
        duel, view, IN_THE_SUMP
    )


TRICKS = {
    "rat_king": torch,
    "bishop_morcant": _toss_if_it_answers,
    "castellan": pit,
    "nikademus": dead_ground,
    "balrog": sump,
    "tarrasque": _toss_if_it_answers,
}


def doorway(duel, view):
    """Never leaves the way in, and parries whatever comes."""
    if _is_threatened(view):
        return duel.send("parry")
    return _hold(duel, view, entrances(lair_of(duel.boss.kind))[0][0])


def pebbles(duel, view):
    """Never a blow: it shouts to bring on a charge, and tosses a pebble to turn it."""
    return _toss_if_it_answers(duel, view) or duel.answer(view) or duel.heal() or duel.send("shout")


def sniping(duel, view):
    """Shoots from as far as it can, and backs away from a foe that comes near."""
    ctx, boss, at = duel.ctx, duel.boss, duel.ctx.party.at
    if ctx.kind(duel.hero.equipment[Slot.WEAPON]).category != "launcher":
        bonus = duel.hero.level // 3
        bow = give(duel.game, "long_bow", known=True, to_hit=bonus, to_damage=bonus)
        duel.hero.equipment[Slot.WEAPON] = bow
        ctx.party.pack.remove(bow)
        duel.hero.expertise["bow"] = duel.hero.expertise["sword"]
    if duel.answer(view) or duel.heal():
        return True
    if at.steps_to(boss.at) == 1 and not boss.wound_up and boss.energy >= 0 and duel.send("run"):
        return True
    if not is_in_line(ctx, at, boss.at):
        return (at.steps_to(boss.at) > 8 and duel.walk(boss.at)) or duel.send("wait")
    duel.face(boss.at)
    return duel.send("fire", give(duel.game, "arrow"))
