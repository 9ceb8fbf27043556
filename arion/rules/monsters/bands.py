"""How many monsters make a group: enough, on a generated level, for a fight that matters."""

from functools import lru_cache
from itertools import product
from math import log, pow, prod, sqrt

from arion.content import effects
from arion.content.catalogue import Content
from arion.content.monsters import MonsterKind
from arion.content.moves import Move
from arion.core.rng import Rng
from arion.formulas.combat import FRONT_RANK, hardiness
from arion.rules.items.loot import at_depth
from arion.world.actors import Group
from arion.world.state import GameState

LARGEST_GROUP = 6
WORTHY_RANK = 75  # per cent of the way up the usual groups of its depth, by their might
WORTHY_TIMES, LESS_PER_DEPTH, LEAST_TIMES = 4.7, 0.17, 1.5  # that; deep monsters need less help
FIRST_TIMES = 1.5, 3.2, 5.0, 4.5, 3.5  # on the first levels, whose monsters are the weakest
FAIR_SHARE = 0.6  # of a worthy group's might, which a kind must be able to muster
AFFLICTION, PARALYSIS = 1.3, 3.0  # times the might, of those that bring them on
LAST_BLOW = 0.15  # of its hit points: what a group loses beyond its courage, before it runs
UNANSWERED = 0.5  # the share of a wound-up move's harm that a party is expected to take
MOST_WITH_ESCORT = 1.6  # times a worthy group's might
MORE_PER_COMPANION, LESS_PER_LEVEL, LEAST_MORE = 60, 2, 20  # per cent
SPEED_COUNTS, PER_WARD = 2.5, 0.2  # the swift also close sooner, and the warded foil talents
_BY_HABIT = {"blind": 2.0, "ambushes": 1.3, "invisible": 1.5, "regenerates": 1.3, "keeps_away": 0.8}
_LONERS = frozenset({"unique", "stationary", "warden", "peaceful", "breeds"})


def _harm(power: effects.Power) -> float:
    return sum(effect.damage.mean for effect in power if isinstance(effect, effects.Bolt))


def _harm_each_turn(move: Move) -> float:
    share = UNANSWERED if move.wind_up else 1
    return share * _harm(move.effects) / (100 / max(move.chance, 1) + move.recovery)


def _might(content: Content, kind: MonsterKind, count: int) -> float:
    """In proportion to the harm that a group does, while its members are slain one by one."""
    blows = sum(attack.damage.mean + _harm(attack.effects) for attack in kind.attacks)
    light = [move for move in kind.repertoire.values() if not move.wind_up]
    spell = sum(_harm_each_turn(move) for move in kind.repertoire.values())
    powers = [one.effects for one in kind.attacks] + [one.effects for one in light]
    conditions = [
        content.conditions[effect.condition]
        for power in powers
        for effect in effects.every_effect(power)
        if isinstance(effect, effects.Condition)
    ]
    times = max((PARALYSIS if one.helpless else AFFLICTION for one in conditions), default=1)
    rounds = sum(min(left, FRONT_RANK) for left in range(1, count + 1))
    each_round = max(blows, 2 * spell) * pow(kind.pace, SPEED_COUNTS) * times
    each_round *= prod(_BY_HABIT.get(habit, 1) for habit in kind.habits)
    each_round *= 1 + PER_WARD * len(kind.wards)
    heart = min(1, LAST_BLOW + kind.courage / 100)
    return max(0, rounds * kind.hit_points.mean * each_round * heart)


@lru_cache(maxsize=64)
def _worthy_might(content: Content, depth: int) -> float:
    kinds = (kind for kind, _ in at_depth(content.monsters.values(), depth))
    mights = sorted(
        _might(content, kind, min(round(kind.group.mean), LARGEST_GROUP))
        for kind in kinds
        if not _stays_apart(kind)
    )
    times = max(WORTHY_TIMES - LESS_PER_DEPTH * depth, LEAST_TIMES)
    usual = mights[len(mights) * WORTHY_RANK // 100] if mights else 0
    return usual * dict(enumerate(FIRST_TIMES, 1)).get(depth, times)


def _stays_apart(kind: MonsterKind) -> bool:
    return bool(kind.disguise) or not _LONERS.isdisjoint(kind.habits)


def can_be_worthy(content: Content, kind: MonsterKind, depth: int) -> bool:
    """Or is there for some other reason than to be fought, or is new at that depth."""
    most = _might(content, kind, LARGEST_GROUP)
    is_new = depth <= kind.level + _stays_apart(kind)
    is_enough = most >= FAIR_SHARE * _worthy_might(content, depth)
    return is_new or is_enough or not {"unique", "peaceful"}.isdisjoint(kind.habits)


def _worthy_count(content: Content, kind: MonsterKind, depth: int) -> int:
    """No more than two of what strikes unheard."""
    aim = _worthy_might(content, depth)
    if aim <= 0 or _might(content, kind, 1) <= 0:
        return 1
    counts = range(1, (2 if "ambushes" in kind.habits else LARGEST_GROUP) + 1)
    return min(counts, key=lambda count: abs(log(_might(content, kind, count) / aim)))


def band_size(
    state: GameState,
    content: Content,
    rng: Rng,
    kind: MonsterKind,
    depth: int,
    *,
    worthy: bool = False,
) -> int:
    """A party is heard coming, and monsters that can walk gather in greater numbers to meet it.

    The weak ones near the top need the most company. The `worthy` come in numbers enough to matter.
    """
    count = kind.group.roll(rng)
    if _stays_apart(kind):
        return count
    if worthy:
        count = max(count, _worthy_count(content, kind, depth))
    return _against_company(state, rng, count, depth)


def escorted_sizes(
    state: GameState, content: Content, rng: Rng, kind: MonsterKind, escort: MonsterKind, depth: int
) -> tuple[int, int] | None:
    """How many of each make one worthy fight together; None if one of each would be too much."""
    aim = _worthy_might(content, depth)

    def might(counts: tuple[int, int]) -> float:
        """Might is hit points times harm, and each of the two adds to both."""
        own, guards = _might(content, kind, counts[0]), _might(content, escort, counts[1])
        return (sqrt(own) + sqrt(guards)) ** 2

    if not 0 < might((1, 1)) <= MOST_WITH_ESCORT * aim:
        return None
    pairs = product(range(1, FRONT_RANK + 1), range(1, LARGEST_GROUP + 1))
    own, guards = min(pairs, key=lambda counts: abs(log(might(counts) / aim)))
    return _against_company(state, rng, own, depth), _against_company(state, rng, guards, depth)


def _against_company(state: GameState, rng: Rng, count: int, depth: int) -> int:
    companions = sum(not member.stays for member in state.party.members[1:])
    if not companions:
        return count
    more = max(MORE_PER_COMPANION - LESS_PER_LEVEL * depth, LEAST_MORE)
    return count + (count * companions * more + rng.below(100)) // 100


def harden(content: Content, group: Group, depth: int) -> None:
    """Numbers go only so far: no more than three can strike, and each is more experience."""
    percent = hardiness(content.monsters[group.kind], depth)
    for monster in group.members:
        monster.hp = monster.max_hp = monster.max_hp * percent // 100
    group.full_hp = sum(monster.hp for monster in group.members)
