"""A level's unrest, which din and long rests raise, and which sends hunters."""

from arion.content.monsters import MonsterKind
from arion.core.flood import Costs, Flood
from arion.formulas.stealth import BOILING
from arion.rules.context import Context
from arion.rules.exploring.doors import fast_doors
from arion.rules.exploring.teleporting import landing
from arion.rules.monsters.bands import band_size, harden
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.monsters.escorts import add_escort
from arion.rules.monsters.spawning import natives, spawn
from arion.rules.monsters.states import stir
from arion.rules.places import clock
from arion.rules.places.country import is_on_road
from arion.rules.senses import hearing
from arion.rules.senses.sight import view_from
from arion.world.level import Level
from arion.world.terrain import ROCK, Terrain

AFTER_HUNTERS = 35
SHORT_REST = 15  # turns in one place that nothing minds
ONE_PLACE = 10  # cells: to step among so few is still to linger
MADE_UP_BY_A_STEP = 2  # turns of lingering
RESTING_PERIOD, SETTLING_PERIOD = 5, 12  # turns to each point gained, and to each lost
HUNTERS_START = 26  # steps away, at most
LARGEST_CAMP = 100  # cells
CROWD = 14  # groups, at which no more are sent
# A secret door is as good as a wall, or a camp would give it away.
_UNENCLOSED = Costs(dict.fromkeys(set(Terrain) - ROCK - {Terrain.SECRET_DOOR}, 1))
NEARBY = 12  # cells: in the country, only those so near make a crowd
_UNFIT = {
    "stationary",
    "aquatic",
    "ambushes",
    "peaceful",
    "unique",
    "boss",
    "blind",
    "breeds",
    "stalks",
}


def simmer(ctx: Context) -> None:
    level, turn = ctx.level, ctx.state.turn
    if not ctx.area.is_wild:
        level.unrest = ctx.party.idled = 0
        return
    _note_lingering(ctx)
    is_resting = ctx.party.idled > SHORT_REST
    if ctx.area.is_country:
        is_resting = not is_on_road(ctx) and (is_resting or clock.is_night(turn))
    if is_resting and turn % RESTING_PERIOD == 0 and not is_safe_camp(ctx):
        level.unrest += 1
    elif turn % SETTLING_PERIOD == 0 and ctx.party.foe is None:
        level.unrest = max(0, level.unrest - 1)
    if level.unrest >= BOILING:
        level.unrest = AFTER_HUNTERS if not is_on_road(ctx) and _send_hunters(ctx) else BOILING - 1


def _note_lingering(ctx: Context) -> None:
    """Whatever the party does there, or a fidget now and then would hide any rest."""
    party = ctx.party
    if party.at not in party.trodden:
        party.trodden = [*party.trodden, party.at][-ONE_PLACE:]
        party.idled = max(0, party.idled - MADE_UP_BY_A_STEP)
    elif party.foe is None:
        party.idled = min(party.idled + 1, 2 * SHORT_REST)


def settle(level: Level, turns_away: int) -> None:
    level.unrest = max(0, level.unrest - turns_away // SETTLING_PERIOD)


def is_safe_camp(ctx: Context) -> bool:
    """Whether the party is alone in a room whose doors are all shut, and spiked or locked."""
    level = ctx.level
    cells = bytearray(level.cells)
    for door in fast_doors(level):
        if level.terrain(door) is Terrain.DOOR:
            cells[level.index(door)] = Terrain.WALL
    ways = Flood(cells, level.width, ctx.party.at, LARGEST_CAMP, _UNENCLOSED)
    if ways.covers_more_than(LARGEST_CAMP):
        return False
    room = ways.cells(LARGEST_CAMP)
    is_shut = not any(level.terrain(cell) is Terrain.DOOR for cell in room)
    return is_shut and not any(g.at in room and is_hostile(ctx, g) for g in level.groups)


def _gets_past_doors(kind: MonsterKind) -> bool:
    return "opens_doors" in kind.habits or "breaks_doors" in kind.habits


def _send_hunters(ctx: Context) -> bool:
    level, party = ctx.level, ctx.party
    kinds = [
        (kind, weight)
        for kind, weight in natives(ctx.content, level.region, level.danger)
        if kind.attacks and kind.loudness and not kind.disguise and _UNFIT.isdisjoint(kind.habits)
        if ctx.area.is_country or _gets_past_doors(kind)
    ]
    at = landing(ctx, party.at, HUNTERS_START)
    crowd = [g for g in level.groups if ctx.area.is_generated or party.at.is_within(g.at, NEARBY)]
    if not kinds or not at or at in view_from(level, party.at) or len(crowd) >= CROWD:
        return False
    kind = ctx.rng.weighted(kinds)
    count = band_size(ctx.state, ctx.content, ctx.rng, kind, level.danger, worthy=True)
    hunters = spawn(ctx.state, level, ctx.rng, kind, at, count)
    beside = sorted((c for c in at.neighbours() if c != party.at), key=party.at.steps_to)
    escort = None
    # An escort that a door stops would stand in the hunters' way.
    if kind.escort and _gets_past_doors(ctx.content.monsters[kind.escort]):
        escort = add_escort(ctx.state, ctx.content, level, ctx.rng, hunters, beside)
    for group in filter(None, (hunters, escort)):
        group.is_hunter, group.attitude, group.credit = True, "hates", "forfeit"
        stir(group, "call", party.at)
        if ctx.area.is_generated:
            harden(ctx.content, group, level.danger)
    if hearing.keenness(ctx) is not None:
        ctx.tell("hunters_sent", bearing=party.at.bearing_to(at))
    return True
