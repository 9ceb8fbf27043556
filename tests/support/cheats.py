"""Ways of winning without fighting, each with the honest fight that it is measured against.

`python -m support.cheats`, from `tests/`, prints the wins and the harm of each.
"""

from collections.abc import Callable
from functools import cache
from itertools import repeat
from typing import NamedTuple

from arion.core.geometry import Cell
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.rules.monsters.dispositions import provoke
from arion.rules.monsters.spawning import spawn
from arion.storage.snapshot import as_json, decode_state
from arion.world.terrain import WALKABLE, Terrain
from support.company import enlist
from support.fights import HARM, brute, duel, fight, health, heavy, is_beside, teach
from support.rigging import HIGHEST, don, group, hero, in_dungeon, rig, wield
from support.scenes import amended, do, give, refreshed, truth

RING = ("#######", "#@m...#", "#.###.#", "#.###.#", "#.....#", "#######")
LONG = ("#" + "." * 150 + "@m#",)
STRONGER = brute(260, 12)  # than the hero, who has 100 hit points and does 10 with a blow
WEAKER = brute(100, 5)
ZAP = Command(Verb.CAST, choice="zap", text="anyway")


def armed(rows, foe, seed, damage=10, knack="surprise", **options):
    game = fight(*rows, foe=foe, seed=seed, luck=None, **options)
    group(game).state = "asleep"
    wield(game, damage, knack=knack, quality=30)
    provoke(truth(game), group(game))
    hero(game).endurance = 60
    return refreshed(game)


def stand(game):
    while True:
        yield "attack" if is_beside(game) else "wait"


def _face(game, cell):
    while game.view().facing != game.view().at.direction_to(cell):
        yield "turn_left"


def _give_ground(game):
    """A step away from the foe, which in a ring is always on round it."""
    ctx, foe = truth(game), group(game)
    at, last = ctx.party.at, ctx.party.trodden[-2:-1]
    ways = [c for c in at.neighbours() if ctx.level.terrain(c) in WALKABLE and c != foe.at]
    way = max(ways, key=lambda cell: (cell not in last, cell.steps_to(foe.at)))
    yield from _face(game, way)
    yield "forward"


def _go_up_to(game, foe):
    """However it is done: a trick is given the benefit of every doubt."""
    level, party = game.state.level, game.state.party
    party.at = next(
        c for c in sorted(foe.at.neighbours(), reverse=True) if level.terrain(c) is Terrain.FLOOR
    )
    party.facing = party.at.direction_to(foe.at)


def _shut_out(game):
    game.state.party.at = Cell(1, 1)
    game.state.level.set_terrain(Cell(2, 1), Terrain.DOOR)


def circle(game):
    while True:
        while health(game) > 40:
            yield "attack" if is_beside(game) else "wait"
        while health(game) < 90:
            yield from _give_ground(game)


def kite(game):
    """Strikes only when the foe cannot answer, and otherwise backs away."""
    while True:
        view = game.view()
        foe = view.foes[0] if view.foes else None
        distance = view.at.steps_to(foe.at) if foe else 9
        if distance > 2:
            yield "wait"
        else:
            yield "back" if foe.intent and foe.intent.kind == "attack" else "attack"


def door(game):
    """Fights, gets behind the door when hurt, rests, and comes back."""
    while True:
        while health(game) > 45:
            yield "attack" if is_beside(game) else "wait"
        _shut_out(game)
        while health(game) < 95:
            yield "wait"
        _go_up_to(game, group(game))


def stab_and_hide(game):
    """One blow by surprise, and then out of its reach until it has given up."""
    while True:
        yield "attack"
        _shut_out(game)
        while group(game).state != "busy":
            yield "wait"
        _go_up_to(game, group(game))


def shoot(game):
    do(game, "hold", give(game, "long_bow"))
    give(game, "arrow", count=60)
    return repeat("fire", 60)


def bash_and_strike(game):
    hero(game).stats |= {"str": 20, "dex": 23}
    while True:
        yield "attack" if "stun" in group(game).members[0].conditions else "bash"


def strong_stand(game):
    hero(game).stats |= {"str": 20, "dex": 23}
    return stand(game)


def _with_stuns(game):
    stun = {"effect": "condition", "condition": "stun", "turns": 2, "on": "foe", "potency": 100}
    for name in "ab":
        teach(game, {"effect": "strike"}, stun, called=name, recovery=4, when=["adjacent"])
    return game


def talents_in_turn(game):
    while True:
        ready = [feat.command for feat in game.talents() if feat.ready]
        is_down = group(game).members[0].conditions.keys() & {"stun"}
        yield ready[0] if ready and not is_down else "attack" if is_beside(game) else "wait"


def _mage(seed, foe):
    game = armed(LONG, foe, seed, hero="human:mage", stats={"int": 20})
    zap = {"description": "", "mana": 1, "levels": {"mage": 1}}
    zap["effects"] = [{"effect": "bolt", "damage": 10}, {"effect": "restore_mana", "amount": 1}]
    game.content = amended(game.content, spells={"zap": zap})
    return game


def cast(game):
    return repeat(ZAP)


def run_and_cast(game):
    while True:
        yield "run" if is_beside(game) else ZAP
        yield from _face(game, group(game).at)
        if is_beside(game):
            yield ZAP


@cache
def _at_the_ladder():
    """On the second level, with the first emptied too. Making them is most of a duel's time."""
    game = in_dungeon(2)
    game.state.party.at = next(game.state.level.find(Terrain.LADDER_UP))
    for way in ("up", "down"):
        do(game, way)
        game.state.level.groups.clear()
    return as_json(game.state)


def _on_a_ladder(seed, habits):
    model = armed(("#@m#",), STRONGER | {"habits": habits}, seed)
    game = Game(decode_state(_at_the_ladder()), model.content)
    game.state.party.members[0], game.state.rng = hero(model), model.state.rng
    don(game, "amulet", grants={"light": 3})
    ctx = truth(game)
    at = next(c for c in ctx.party.at.neighbours() if ctx.level.terrain(c) in WALKABLE)
    provoke(ctx, spawn(ctx.state, ctx.level, ctx.rng, ctx.content.monsters["dummy"], at, 1))
    return game


def up_and_down(game):
    foe = group(game)

    def is_upon():
        return foe in game.state.level.groups and is_beside(game, foe)

    while True:
        while health(game) > 40:
            yield "attack" if is_upon() else "wait"
        game.state.party.at = next(game.state.level.find(Terrain.LADDER_UP))
        yield "up"
        while health(game) < 95:
            yield "attack" if is_upon() else "wait"
        yield "down"
        if foe in game.state.level.groups and not is_upon():
            _go_up_to(game, foe)


def _fencer(seed):
    foe = brute(200, 1) | {"attacks": [{"verb": "claws", "damage": 2}] * 6}
    game = armed(("#@m#",), foe, seed, knack="riposte")
    group(game).state = "asleep"
    don(game, "shield")
    provoke(truth(game), group(game))
    teach(game, {"effect": "strike", "sure": True}, on="parry", recovery=2, when=["adjacent"])
    return refreshed(game)


def _caster(seed):
    foe = brute(200, 10) | heavy(HARM, grip="frail", magic=True, recovery=0)
    game = armed(("#@m#",), foe, seed)
    friend = enlist(game)
    friend.in_front = False
    return game


def pebbles(game):
    while True:
        yield "pebble" if game.view().wind_ups else "attack"


def buy(game, kind, times):
    """With all the gold in the world, and the best of luck. How many then follow."""
    ctx = truth(game)
    ctx.party.gold, others, ctx.level.groups = 10**6, ctx.level.groups, []
    for _ in range(times):
        ctx.level.groups = []
        spawn(ctx.state, ctx.level, ctx.rng, ctx.content.monsters[kind], ctx.ahead, 1).energy = -999
        do(rig(game, checks=HIGHEST), "give", choice="gold", text="99999")
        group(game).attitude, group(game).provoked = "helps", False
        do(game, "smile", choice="recruit")
    ctx.level.groups = others
    return len(rig(game).state.party.members) - 1


class Trick(NamedTuple):
    arrange: Callable
    script: Callable
    honest: Callable = stand


def _in(rows, foe=STRONGER, **options):
    return lambda seed: armed(rows, foe, seed, **options)


SPIKE = brute(200, 12, habits=["stationary"]) | heavy(marks="line")
ROOM = ("#.'.@m..#",)
TRICKS = {
    "ladder": Trick(lambda seed: _on_a_ladder(seed, []), up_and_down),
    "ladder, from a boss": Trick(lambda seed: _on_a_ladder(seed, ["boss"]), up_and_down),
    "run and cast": Trick(lambda seed: _mage(seed, WEAKER), run_and_cast, cast),
    "door": Trick(_in(ROOM), door),
    "pillar": Trick(_in(RING), circle),
    "pillar, with the slow": Trick(_in(RING, brute(260, 24, pace=50)), circle),
    "surprise again": Trick(_in(ROOM), stab_and_hide),
    "spear, at the slow": Trick(_in(LONG, brute(260, 24, pace=50), knack="reach"), kite),
    "bars": Trick(_in(("#@=.m#",), brute(200, 12)), shoot),
    "water": Trick(_in(("#@.~m~#",), brute(200, 12, habits=["aquatic"])), shoot),
    "rooted": Trick(_in(("#@......m#",), SPIKE), shoot),
    "bashing": Trick(_in(("#@m#",)), bash_and_strike, strong_stand),
    "stunning talents": Trick(
        lambda s: _with_stuns(armed(("#@m#",), STRONGER, s)), talents_in_turn
    ),
    "parrying": Trick(_fencer, lambda game: repeat("parry")),
    "pebbles": Trick(_caster, pebbles),
}


def measure(arrange, script, seeds=range(10), longest=600):
    """The wins, and the mean harm."""
    duels = [duel(arrange(seed), script, longest) for seed in seeds]
    return sum(each.won for each in duels), sum(each.harm for each in duels) / len(duels)


if __name__ == "__main__":
    for name, trick in TRICKS.items():
        figures = (measure(trick.arrange, script) for script in (trick.honest, trick.script))
        print(f"{name:24}", *(f"{wins:3} wins {harm:5.0f} harm" for wins, harm in figures))
