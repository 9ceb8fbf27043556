"""Fighting: when to strike, cast, shoot, heal, close in, or get away."""

from typing import NamedTuple

from arion.assist.bot import company, gear
from arion.assist.bot.answering import answer
from arion.assist.bot.brute import brawl
from arion.assist.bot.estimates import Figures, menace, worst_round
from arion.assist.bot.fleeing import keep_running, retreat_from
from arion.assist.bot.player import Player
from arion.assist.bot.talents import Bout, use_talent
from arion.assist.bot.usables import Role, Usable, banes_of
from arion.assist.bot.walking import face, follow, go, perilous, route_to
from arion.content import effects
from arion.content.monsters import MonsterKind
from arion.content.vocabulary import Slot
from arion.core.geometry import Cell
from arion.formulas.combat import RESISTANCE
from arion.game.commands import Command, Verb
from arion.game.views import FoeView
from arion.world.terrain import OPAQUE, Terrain

PATIENCE = 30  # turns spent trying to come to grips with one group
HARD, HOPELESS = 0.5, 1.3  # the cost of a fight, as a share of the hit points at hand
LOW = 0.3  # of full hit points
FIT_TO_BEGIN = 0.7
LONGEST_FLIGHT = 60  # turns, after which running has failed
LONG_FIGHT = 5  # rounds
SHOOTING_RANGE = 7
UNDER_FIRE = 4  # turns since the last shot


class Fight(NamedTuple):
    foes: list[FoeView]  # nearest first
    own: Figures
    incoming: float  # damage each turn
    worst: float  # in one bad turn
    cost: float  # the damage to be borne before they are all dead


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
    odds = _size_up(player, foes)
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
        return company.tend(player) or _prepare(player, odds, foe) or _strike(player, odds)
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
    return is_keen and follow(player, (route or [])[:1])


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
    if foe.state in ("suspicious", "searching") and "stationary" not in _kind(player, foe).habits:
        return distance <= (2 if contact and contact.is_prey else 1)
    return bool(contact and contact.is_prey and is_fit)


def _flee_warden(player: Player, odds: Fight) -> bool:
    wardens = [foe for foe in odds.foes if "warden" in _kind(player, foe).habits]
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


def is_asleep(foe: FoeView) -> bool:
    return foe.mood == "asleep" or "sleep" in foe.conditions


def _kind(player: Player, foe: FoeView) -> MonsterKind:
    return player.content.monsters[foe.kind]


def _size_up(player: Player, foes: list[FoeView]) -> Fight:
    own, at, hero = gear.own_figures(player), player.view.at, player.hero
    incoming = worst = cost = rounds = 0.0
    for foe in foes:
        kind, count, distance = _kind(player, foe), len(foe.health), at.steps_to(foe.at)
        if distance > 1 and is_asleep(foe):
            continue
        incoming += menace(kind, count, own, adjacent=distance <= 2)
        worst += worst_round(kind, count, own) * (distance <= 2 or bool(kind.repertoire))
        rounds += _rounds_to_kill(player, own, foe)
        cost += rounds * menace(kind, (count + 2) // 2 if count > 1 else 1, own)
    if player.view.encounter and not player.view.encounter.foe:
        incoming, worst = incoming + hero.max_hp / 12, worst + hero.max_hp / 5
    sharers = max(1, sum(member.in_front for member in player.view.party)) ** 0.7
    return Fight(foes, own, incoming / sharers, worst / sharers**0.5, cost / sharers)


def _rounds_to_kill(player: Player, own: Figures, foe: FoeView) -> float:
    kind = _kind(player, foe)
    spells = (_damage(player, m, foe) for m in player.ready(Role.ATTACK) if not m.item)
    blows = own.damage_to(kind.armour)
    each = max(blows, max(spells, default=0.0)) + blows * 0.7 * (len(player.view.party) - 1)
    return max(1.0, sum(foe.health) * kind.hit_points.mean / each)


def _damage(player: Player, usable: Usable, foe: FoeView) -> float:
    """Not counting any beyond what kills."""
    kind, total = _kind(player, foe), 0.0
    for bolt in usable.power:
        if isinstance(bolt, effects.Bolt) and bolt.only in (None, *kind.families):
            each = bolt.damage.mean + bolt.per_level * (player.hero.level - 1)
            each /= RESISTANCE if bolt.element in kind.resists else 1
            struck = foe.health[:1] if bolt.on == "foe" else foe.health
            total += sum(min(each, health * kind.hit_points.mean) for health in struck)
    return total * usable.chance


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
    _dread(player, [foe for foe in odds.foes if "unique" in _kind(player, foe).habits])
    if player.use_any(Role.ESCAPE) or (player.view.encounter and player.use_any(Role.BLINK)):
        return True
    if _heal(player, 0.7 * odds.incoming):
        return True
    can_outrun = all(_kind(player, foe).pace <= odds.own.pace for foe in odds.foes)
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


def _prepare(player: Player, odds: Fight, foe: FoeView | None) -> bool:
    """Whatever is worth a turn at the start of a hard fight."""
    hero = player.hero
    if foe and _use_relic(player, foe):
        return True
    if odds.cost < HARD * hero.hp:
        return False
    for condition in filter(player.suffers, ("confusion", "blindness")):
        if any(player.use(usable) for usable in player.ready(Role.CURE) if usable.cures(condition)):
            return True
    is_long, is_dire = odds.cost > LONG_FIGHT * odds.incoming, odds.cost > hero.hp
    at = player.view.at
    is_pressed = any(f.state == "hunting" and at.steps_to(f.at) <= 2 for f in odds.foes)
    has_time = not is_pressed or odds.incoming < hero.hp / LONG_FIGHT / 2
    for usable in reversed(player.ready(Role.BOON)) if has_time else ():
        if (is_dire or not usable.item) and not _has_boon(player, usable) and player.use(usable):
            return True
    if is_dire and hero.mana < hero.max_mana / 5 and player.use_any(Role.MANA):
        return True
    if not is_long or not foe:
        return False
    return (_once(player, foe, "conjure") and player.use_any(Role.CONJURE)) or _hinder(player, foe)


def _use_relic(player: Player, foe: FoeView) -> bool:
    """Each works on one boss only, and lasts. A ring has to be put on first."""
    content = player.content
    if "boss" not in _kind(player, foe).habits:
        return False
    for item in player.items:
        for bane in banes_of(content, item):
            is_laid = bane.condition in foe.conditions
            if bane.monster != foe.kind or is_laid or item.empty:
                continue
            verb = Verb.USE_WORN if item.equipped else Verb.WEAR if item.fits else Verb.USE
            if player.do(verb, item, Slot.RIGHT_RING if verb is Verb.WEAR else None):
                return True
    return False


def _has_boon(player: Player, usable: Usable) -> bool:
    active = {condition.id for condition in player.hero.conditions}
    warded = {ward for one in active for ward in player.content.conditions[one].grants.wards}
    return not (active | warded).isdisjoint(usable.conditions)


def _hinder(player: Player, foe: FoeView) -> bool:
    kind = _kind(player, foe)
    is_hindered = foe.conditions or foe.mood != "awake"
    if is_hindered or "boss" in kind.habits or not player.view.encounter:
        return False
    for usable in player.ready(Role.HINDER):
        holds = {"confusion", "slowness"}.intersection(usable.conditions) - set(kind.wards)
        if holds and _once(player, foe, "hinder"):
            return player.use(usable)
    return False


def _once(player: Player, foe: FoeView, what: str) -> bool:
    player.notes.tries[foe.id, what] += 1
    return player.notes.tries[foe.id, what] == 1


def _best_magic(player: Player, odds: Fight, foe: FoeView, to_beat: float) -> Usable | None:
    """Mana is spent freely while there is plenty, and charges only in a hard fight."""
    hero = player.hero
    is_hard = odds.cost > HARD * hero.hp
    reserve = hero.max_mana / 2 * any(not m.item for m in player.known(Role.HEAL))
    options = [
        (_damage(player, usable, foe) * (0.8 if usable.item else 1 - 0.04 * usable.mana), usable)
        for usable in player.ready(Role.ATTACK)
        if (is_hard if usable.item else hero.mana - usable.mana >= reserve)
    ]
    damage, best = max(options, key=lambda option: option[0], default=(0.0, None))
    return best if damage > to_beat else None


def _try_talent(player: Player, odds: Fight, foe: FoeView) -> bool:
    kind, at = _kind(player, foe), player.view.at
    left = sum(foe.health) * kind.hit_points.mean
    spells = (_damage(player, m, foe) for m in player.ready(Role.ATTACK) if not m.item)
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
        kind = _kind(player, foe)
        blows = min(odds.own.damage_to(kind.armour), sum(foe.health) * kind.hit_points.mean * 0.8)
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
    view, notes, hero, kind = player.view, player.notes, player.hero, _kind(player, foe)
    sleeps, distance = is_asleep(foe), view.at.steps_to(foe.at)
    cost = _rounds_to_kill(player, odds.own, foe) * menace(kind, min(len(foe.health), 2), odds.own)
    remedies = sum(m.healing * min(m.item.count, 4) for m in player.known(Role.HEAL) if m.item)
    if cost > HOPELESS * (hero.max_hp + remedies / 2) * len(view.party) ** 0.7:
        _dread(player, [foe])
    if foe.id in notes.dreaded:
        notes.dreaded[foe.id] = foe.at
        return foe.state == "hunting" and _retreat(player, odds)
    if view.safe or (notes.chases[foe.id] > PATIENCE and foe.kind != player.quarry):
        return False
    if sleeps and hero.hp < 0.7 * hero.max_hp:
        return False
    if not sleeps and cost > HARD * hero.hp and hero.hp < hero.max_hp / 2:
        return _heal(player, odds.incoming) or _retreat(player, odds)
    notes.chases[foe.id] += 1
    comes = foe.state == "hunting"
    comes &= {"stationary", "aquatic", "keeps_away"}.isdisjoint(kind.habits)
    is_stalked = foe.surprise > 1 and not player.hero.max_mana
    if (
        distance <= 3
        and not is_stalked
        and _prepare(player, odds._replace(cost=max(cost, odds.cost)), foe)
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
        return player.attempt(Command(Verb.WAIT, choice="rest"))  # so as to have the first blow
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
    blows = odds.own.damage_to(_kind(player, foe).armour)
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
