"""Fighting: when to strike, cast, shoot, heal, close in, or get away."""

from arion.assist.bot import company, gear
from arion.assist.bot.answering import answer
from arion.assist.bot.brute import brawl
from arion.assist.bot.estimates import menace
from arion.assist.bot.fleeing import keep_running, retreat_from
from arion.assist.bot.player import Player
from arion.assist.bot.preparing import prepare
from arion.assist.bot.sizing import (
    HARD,
    HOPELESS,
    Fight,
    damage_of,
    health_left,
    is_asleep,
    is_coming,
    kind_of,
    rounds_to_kill,
    size_up,
)
from arion.assist.bot.talents import Bout, use_talent
from arion.assist.bot.usables import Role, Usable
from arion.assist.bot.walking import face, go, perilous, route_to, step_along
from arion.assist.errand import PAUSE
from arion.content.vocabulary import Slot
from arion.core.geometry import Cell
from arion.game.commands import Verb
from arion.game.views import FoeView
from arion.world.terrain import OPAQUE, Terrain

PATIENCE = 30  # turns spent trying to come to grips with one group
LOW = 0.3  # of full hit points
FIT_TO_BEGIN = 0.7
LONGEST_FLIGHT = 60  # turns, after which running has failed
SHOOTING_RANGE = 7
UNDER_FIRE = 4  # turns since the last shot


def fight(player: Player) -> bool:
    view = player.view
    if player.style == "brute":
        return brawl(player)
    if answer(player):
        return True
    foes = [foe for foe in view.foes if foe.hostile and _is_to_be_fought(player, foe)]
    if not foes and (not view.encounter or view.encounter.foe):
        is_under_fire = player.unhurt_for < 2 or player.suffers("poison")
        is_low = player.hero.hp < LOW * player.hero.max_hp
        is_healed = is_under_fire and is_low and _heal(player, 0)
        return is_healed or keep_running(player) or _seek_marksman(player)
    player.notes.quarry = next((f.at for f in foes if f.kind == player.quarry), player.notes.quarry)
    odds = size_up(player, foes)
    if _flee_warden(player, odds) or _survive(player, odds):
        return True
    if unaware := next((f for f in foes if f.surprise > 1 and view.at.steps_to(f.at) == 1), None):
        face(player, view.at.direction_to(unaware.at))
        blow = odds.own.damage / odds.own.blows
        return player.use(
            _best_magic(player, odds, unaware, blow * unaware.surprise / 2)
        ) or player.do(Verb.ATTACK)
    if view.encounter and (not view.encounter.foe or view.encounter.foe in foes):
        foe = view.encounter.foe
        return company.tend(player) or prepare(player, odds, foe) or _strike(player, odds)
    return any(_engage(player, odds, foe) for foe in foes)


def _seek_marksman(player: Player) -> bool:
    """One that shoots from beyond the light is found by ear, and is gone for or got away from."""
    view, ground, hero = player.view, player.ground, player.hero
    if player.unhurt_for > UNDER_FIRE and view.turn - player.wound_up_on > UNDER_FIRE:
        return False
    shooter = next((sound for sound in view.sounds if sound.id in player.marksmen), None)
    if not shooter or shooter.threat == "deadly":
        return False
    east, south = shooter.bearing.unit
    guess = shooter.at or Cell(view.at.x + round(3 * east), view.at.y + round(3 * south))
    if hero.hp < hero.max_hp / 2 and (_heal(player, 0) or retreat_from(player, [guess])):
        return True
    player.notes.chases[shooter.id] += 1
    goals = ground.cells(guess.around(1)) & ~ground.cell(view.at)
    route = ground.route(view.at, view.facing, goals, perilous(player) | ground.traps())
    is_keen = player.notes.chases[shooter.id] <= PATIENCE and 0 < len(route or ()) <= SHOOTING_RANGE
    return is_keen and step_along(player, route)


def _is_to_be_fought(player: Player, foe: FoeView) -> bool:
    """One that has not seen it, only if it is prey and there is health to spare."""
    if foe.state == "hunting":
        return True
    contact, distance = player.notes.contacts.get(foe.id), player.view.at.steps_to(foe.at)
    if foe.state == "fleeing":
        return foe.threat != "harmless" or foe.kind == player.quarry
    is_fit = player.hero.hp >= FIT_TO_BEGIN * player.hero.max_hp
    if player.notes.tries[foe.id, "vanish"] and distance <= 2:
        return player.hero.hp >= player.hero.max_hp / 2
    if foe.state in ("suspicious", "searching") and "stationary" not in kind_of(player, foe).habits:
        return distance <= (2 if contact and contact.is_prey else 1)
    return bool(contact and contact.is_prey and is_fit)


def _flee_warden(player: Player, odds: Fight) -> bool:
    wardens = [foe for foe in odds.foes if "warden" in kind_of(player, foe).habits]
    if not wardens or odds.cost < HARD * player.hero.hp:
        return False
    player.notes.tries[wardens[0].id, "flee"] += 1
    if player.notes.tries[wardens[0].id, "flee"] % (2 * LONGEST_FLIGHT) > LONGEST_FLIGHT:
        return bool(player.view.encounter and player.do(Verb.RUN))
    player.notes.pursuer = wardens[0].at
    is_close = player.view.encounter and player.hero.hp < player.hero.max_hp / 2
    if is_close and (player.use_any(Role.BLINK) or player.use_any(Role.ESCAPE)):
        return True
    return _retreat(player, odds) or bool(player.view.encounter and player.do(Verb.RUN))


def _survive(player: Player, odds: Fight) -> bool:
    hero = player.hero
    if hero.hp > min(max(LOW * hero.max_hp, 1.3 * odds.worst), 0.65 * hero.max_hp):
        return False
    if odds.cost < hero.hp / 4 and odds.worst < hero.hp and odds.foes:
        return False
    if _heal(player, 1.2 * odds.incoming):
        return True
    here = player.ground.chart.terrain(player.view.at)
    if here is Terrain.LADDER_UP and player.do(Verb.UP):
        return True
    if odds.cost < hero.hp / 2 and odds.foes:
        return False
    _dread(player, [foe for foe in odds.foes if "unique" in kind_of(player, foe).habits])
    if player.use_any(Role.ESCAPE) or (player.view.encounter and player.use_any(Role.BLINK)):
        return True
    if _heal(player, 0.7 * odds.incoming):
        return True
    can_outrun = all(kind_of(player, foe).pace <= odds.own.pace for foe in odds.foes)
    if not can_outrun or odds.cost < hero.hp:
        return False
    _dread(player, odds.foes)
    return player.do(Verb.RUN) if player.view.encounter else _retreat(player, odds)


def _dread(player: Player, foes: list[FoeView]) -> None:
    player.notes.dreaded |= {foe.id: foe.at for foe in foes if foe.kind != player.quarry}


def _retreat(player: Player, odds: Fight) -> bool:
    return retreat_from(player, [foe.at for foe in odds.foes])


def _heal(player: Player, least: float) -> bool:
    """With the best remedy that would not be wasted."""
    lack = player.hero.max_hp - player.hero.hp
    remedies = [usable for usable in player.ready(Role.HEAL) if usable.healing > least]

    def merit(usable: Usable) -> float:
        return (min(usable.healing, lack) - 0.3 * max(0, usable.healing - lack)) * (
            1 if usable.item else 1.4
        )

    return player.use(max(remedies, key=merit, default=None))


def _best_magic(player: Player, odds: Fight, foe: FoeView, to_beat: float) -> Usable | None:
    """Mana is spent freely while there is plenty, and charges only in a hard fight."""
    hero = player.hero
    is_hard = odds.cost > HARD * hero.hp
    reserve = hero.max_mana / 2 * any(not m.item for m in player.known(Role.HEAL))
    options = [
        (damage_of(player, usable, foe) * (0.8 if usable.item else 1 - 0.04 * usable.mana), usable)
        for usable in player.ready(Role.ATTACK)
        if (is_hard if usable.item else hero.mana - usable.mana >= reserve)
    ]
    damage, best = max(options, key=lambda option: option[0], default=(0.0, None))
    return best if damage > to_beat else None


def _try_talent(player: Player, odds: Fight, foe: FoeView) -> bool:
    kind, at = kind_of(player, foe), player.view.at
    left = health_left(player, foe)
    spells = (damage_of(player, m, foe) for m in player.ready(Role.ATTACK) if not m.item)
    plain = max(min(odds.own.damage_to(kind.armour), left), *spells, 0.5)
    is_hard = odds.cost > HARD * player.hero.hp
    if player.view.facing is not at.direction_to(foe.at):
        face(player, at.direction_to(foe.at))
    return use_talent(
        player, Bout(foe, odds.own, plain, left / plain, at.steps_to(foe.at), is_hard)
    )


def _strike(player: Player, odds: Fight) -> bool:
    view, worn = player.view, player.worn
    foe = view.encounter.foe if view.encounter else None
    if foe:
        kind = kind_of(player, foe)
        blows = min(odds.own.damage_to(kind.armour), health_left(player, foe) * 0.8)
        if _try_talent(player, odds, foe):
            return True
        if magic := _best_magic(player, odds, foe, blows):
            face(player, view.at.direction_to(foe.at))
            if player.use(magic):
                return True
    if Slot.SPARE in worn and worn[Slot.SPARE].category == "weapon" and player.do(Verb.EXCHANGE):
        return True
    return player.do(Verb.ATTACK)


def _engage(player: Player, odds: Fight, foe: FoeView) -> bool:
    """A foe that is in sight, and not yet upon the party."""
    view, notes, hero, kind = player.view, player.notes, player.hero, kind_of(player, foe)
    sleeps, distance = is_asleep(foe), view.at.steps_to(foe.at)
    cost = rounds_to_kill(player, odds.own, foe) * menace(kind, min(len(foe.health), 2), odds.own)
    remedies = sum(m.healing * min(m.item.count, 4) for m in player.known(Role.HEAL) if m.item)
    if cost > HOPELESS * (hero.max_hp + remedies / 2) * len(view.party) ** 0.7:
        _dread(player, [foe])
    if foe.id in notes.dreaded:
        notes.dreaded[foe.id] = foe.at
        return foe.state == "hunting" and _retreat(player, odds)
    if view.safe or (notes.chases[foe.id] > PATIENCE and foe.kind != player.quarry):
        return False
    if sleeps and hero.hp < FIT_TO_BEGIN * hero.max_hp:
        return False
    if not sleeps and cost > HARD * hero.hp and hero.hp < hero.max_hp / 2:
        return _heal(player, odds.incoming) or _retreat(player, odds)
    notes.chases[foe.id] += 1
    comes = is_coming(player, foe)
    is_stalked = foe.surprise > 1 and not player.hero.max_mana
    if (
        distance <= 3
        and not is_stalked
        and prepare(player, odds._replace(cost=max(cost, odds.cost)), foe)
    ):
        return True
    if _is_in_line(player, foe) and "in_cover" not in foe.conditions:
        if not is_stalked and _try_talent(player, odds, foe):
            return True
        if player.view.can_lunge and player.do(Verb.ATTACK):
            return True
        if _fire(player, odds, foe, comes):
            return True
    if comes and distance == 2 and notes.chases[foe.id] % 3:
        return player.attempt(PAUSE)  # so as to have the first blow
    beside = player.ground.beside(player.ground.cell(foe.at))
    is_quarry = foe.kind == player.quarry
    is_near = len(route_to(player, beside, bravely=is_quarry) or ()) <= 3 * distance
    return is_near and go(player, beside, bravely=is_quarry, most=1)


def _is_in_line(player: Player, foe: FoeView) -> bool:
    at, chart = player.view.at, player.ground.chart
    heading, distance = at.direction_to(foe.at), at.steps_to(foe.at)
    between = [at.step(heading, count) for count in range(1, distance)]
    others = {other.at for other in player.view.foes}
    is_clear = not any(chart.terrain(cell) in OPAQUE or cell in others for cell in between)
    return distance <= SHOOTING_RANGE and at.step(heading, distance) == foe.at and is_clear


def _fire(player: Player, odds: Fight, foe: FoeView, comes: bool) -> bool:
    at, bow = player.view.at, gear.bow_of(player)
    blows = odds.own.damage_to(kind_of(player, foe).armour)
    if magic := _best_magic(player, odds, foe, min(blows / 3, 1 + player.deepest / 2)):
        face(player, at.direction_to(foe.at))
        return player.use(magic)
    arrows = next((item for item in player.pack if gear.fits_bow(player, item)), None)
    if not bow or not arrows or (comes and at.steps_to(foe.at) < 3):
        return False
    if bow.equipped is Slot.SPARE:
        is_far = at.steps_to(foe.at) >= (6 if comes else 4)
        return is_far and not is_asleep(foe) and player.do(Verb.EXCHANGE)
    face(player, at.direction_to(foe.at))
    return player.do(Verb.FIRE, arrows)
