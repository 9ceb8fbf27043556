"""Keeping track of the groups that it has seen or heard, and choosing which to fight."""

from arion.assist.bot import gear
from arion.assist.bot.estimates import menace
from arion.assist.bot.notes import Contact
from arion.assist.bot.player import Player
from arion.assist.bot.sizing import mean_number
from arion.content.monsters import MonsterKind
from arion.formulas.stealth import SEEN_IN_DARK, SURPRISE

MOVER_KEPT, LURKER_KEPT = 6, 400  # turns
BOLD, SLY = 0.25, 0.12  # the most that a chosen fight may cost, as a share of full health
FOR_A_HOARD = 0.2
NEEDY, MOST_NEED = 0.2, 4  # more for each level that it lacks, up to so many
LAG = 1  # levels by which it is content to be behind the depth


def observe(player: Player) -> None:
    view, notes = player.view, player.notes
    contacts, turn = notes.contacts, view.turn
    if view.stealth.hooded and view.stealth.seen_from > SEEN_IN_DARK:
        notes.bright |= player.ground.near(player.ground.cell(view.at), 1)
    for group, contact in list(contacts.items()):
        is_stale = turn - contact.turn > (LURKER_KEPT if contact.keeps_still else MOVER_KEPT)
        if is_stale or view.at.steps_to(contact.at) <= min(view.light, 1):
            del contacts[group]
    for sound in view.sounds:
        if sound.at and not sound.seen and sound.threat != "harmless":
            still, before = sound.story in ("snoring", "still"), contacts.get(sound.id)
            wary = sound.story == "closer" or bool(
                still and before and before.is_wary and before.facing != sound.facing
            )
            heard = Contact(
                sound.at,
                turn,
                sound.kind,
                sound.count or 1,
                sound.threat,
                sound.facing,
                still,
                wary,
            )
            _note(player, sound.id, heard)
        elif sound.story not in ("snoring", "still") and sound.id in contacts:
            contacts[sound.id] = contacts[sound.id]._replace(keeps_still=False)
    for foe in view.foes:
        before = contacts.pop(foe.id, None)
        if foe.hostile and (foe.threat != "harmless" or foe.state == "asleep"):
            asleep = foe.state == "asleep"
            still = asleep or (foe.state == "busy" and (not before or before.at == foe.at))
            facing, wary = None if asleep else foe.facing, foe.state not in ("asleep", "busy")
            seen = Contact(foe.at, turn, foe.kind, len(foe.health), foe.threat, facing, still, wary)
            _note(player, foe.id, seen)


def _note(player: Player, group: int, contact: Contact) -> None:
    notes, kind = player.notes, player.content.monsters.get(contact.kind or "")
    is_warden = "warden" in kind.habits if kind else contact.threat == "deadly"
    is_prey = not is_warden and _is_worth_a_fight(player, group, contact, kind)
    if not is_prey and contact.facing:
        notes.haunts[group] |= player.ground.cell(contact.at)
    if is_prey or group in notes.braved or (player.view.encounter and not is_warden):
        notes.haunts.pop(group, None)
    notes.contacts[group] = contact._replace(is_prey=is_prey)


def is_sly(player: Player) -> bool:
    strikes_unseen = player.content.classes[player.hero.hero_class].grants.surprise
    return bool(strikes_unseen) and len(player.view.party) == 1


def _is_worth_a_fight(
    player: Player, group: int, contact: Contact, kind: MonsterKind | None
) -> bool:
    """Those who can go unheard have the most to gain by slipping past."""
    hero, view = player.hero, player.view
    if kind and kind.id == player.quarry:
        return True
    if group in player.notes.dreaded:
        return False
    sly = is_sly(player)
    behind = max(0, view.depth - LAG - sly - hero.level)
    has_no_choice = group in player.notes.braved or player.notes.is_cornered
    is_at_the_end = view.depth == player.quest_depth
    if not kind:
        return bool(behind) or is_at_the_end or (not sly and (has_no_choice or not contact.facing))
    if "stationary" in kind.habits and not kind.attacks:
        return True  # It can only raise the alarm.
    if sly and not (behind or has_no_choice or is_at_the_end):
        return False
    need = behind + 2 * (is_at_the_end or (has_no_choice and not sly))
    appetite = (SLY if sly else BOLD) + NEEDY * min(need, MOST_NEED)
    if "unique" in kind.habits and not sly:
        appetite += FOR_A_HOARD
    return _cost(player, contact, kind) <= appetite * hero.max_hp * len(view.party)


def _cost(player: Player, contact: Contact, kind: MonsterKind) -> float:
    """With the first blow struck by surprise."""
    own, health, count = gear.own_figures(player), player.hit_points(kind), contact.number
    times = SURPRISE + player.content.classes[player.hero.hero_class].grants.surprise
    first_blow = times * own.damage / own.blows
    if first_blow >= health and (not contact.facing or count == 1):
        return 0.0
    each_round = max(own.damage_to(kind.armour), player.hero.level * bool(player.hero.max_mana))
    rounds = (count * health - min(first_blow, health)) / each_round
    return rounds * menace(kind, mean_number(count), own)
