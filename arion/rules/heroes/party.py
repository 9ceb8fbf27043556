"""Who is in the party, and in which rank: joining, parting, falling and being raised."""

from typing import get_args

from arion.content.vocabulary import Slot, Stat
from arion.core.words import capitalised
from arion.formulas.combat import FRONT_PLACES
from arion.rules.context import Context, Refusal
from arion.rules.creatures.conditions import COWED
from arion.rules.creatures.profile import max_hp, max_mana
from arion.rules.heroes.experience import threshold
from arion.rules.items.pack import lay, stow
from arion.rules.senses.sight import can_see
from arion.world.actors import Group, Hero, Monster

LARGEST_PARTY = 6
FOLLOWERS_STATS = 12
RAISINGS_IN_A_LIFETIME = 25


def standing(ctx: Context) -> list[Hero]:
    """Those who are alive, and do not hang back out of harm's way."""
    return [one for one in ctx.party.members if one.hp > 0 and COWED not in one.conditions]


def front_rank(ctx: Context) -> list[Hero]:
    """Those whom blows can reach. With nobody left in front, that is everyone."""
    living = standing(ctx)
    return [member for member in living if member.in_front] or living


def free_places(ctx: Context) -> int:
    """The fallen keep theirs, and the conjured need none."""
    lasting = [member for member in ctx.party.members if not member.stays]
    return LARGEST_PARTY - len(lasting) - len(ctx.party.fallen)


def _front_is_full(ctx: Context) -> bool:
    return sum(member.in_front and not member.stays for member in ctx.party.members) >= FRONT_PLACES


def change_rank(ctx: Context, member: Hero) -> None:
    if not member.in_front and _front_is_full(ctx):
        raise Refusal("front_is_full")
    member.in_front = not member.in_front
    ctx.tell("rank_changed", by=member, rank="front" if member.in_front else "back")


def join(ctx: Context, newcomer: Hero) -> None:
    names = {one.name for one in (*ctx.party.members, *ctx.party.fallen, *ctx.party.bench)}
    name, number = newcomer.name, 2
    while newcomer.name in names:
        newcomer.name, number = f"{name} {number}", number + 1
    hangs_back = newcomer.order in ("shoot", "cast", "tend") or _front_is_full(ctx)
    newcomer.in_front = bool(newcomer.stays) or not hangs_back
    newcomer.number = ctx.party.joined = ctx.party.joined + 1
    ctx.party.members.append(newcomer)
    ctx.tell("joined", by=newcomer)


def rejoin(ctx: Context, companion: Hero) -> None:
    companion.in_front &= not _front_is_full(ctx)
    ctx.party.members.append(companion)


def follower(ctx: Context, monster: Monster) -> Hero:
    kind = ctx.species(monster)
    level = max(1, kind.level)
    member = Hero(
        name=capitalised(kind.name),
        sex="other",
        race="",
        hero_class="",
        kind=kind.id,
        stats=dict.fromkeys(get_args(Stat), FOLLOWERS_STATS),
        age=0,
        height=0,
        weight=int(200 * kind.size),
        hit_rolls=[monster.max_hp] + [0] * (level - 1),
        level=level,
        experience=threshold(level),
        hp=0,
    )
    member.hp = max(1, max_hp(ctx.content, member) * monster.hp // monster.max_hp)
    return member


def friend_beside(ctx: Context) -> Group | None:
    beside = ctx.party.at.neighbours()
    friends = (g for g in ctx.level.groups if g.attitude == "helps" and g.at in beside)
    return next((group for group in friends if can_see(ctx, group)), None)


def recruit(ctx: Context, group: Group) -> None:
    """The group's leader comes along, with any weapon that it wields."""
    if not free_places(ctx):
        raise Refusal("party_full")
    if any(member.kind and not member.stays for member in ctx.party.members):
        raise Refusal("one_follower")
    if ctx.species(group).level > ctx.hero.level:
        raise Refusal("too_proud_to_follow", level=ctx.species(group).level)
    monster = group.members.pop(0)
    member, group.full_hp = follower(ctx, monster), sum(m.hp for m in group.members)
    member.charmed_until = group.charmed_until
    join(ctx, member)
    for item in group.loot:
        wields = ctx.species(group).has_hands and ctx.kind(item).category == "weapon"
        if wields and Slot.WEAPON not in member.equipment:
            member.equipment[Slot.WEAPON], item.curse_known = item, item.cursed
        else:
            lay(ctx, item, ctx.party.at)
    group.loot = []
    if not group.members:
        ctx.level.groups.remove(group)


def part_with(ctx: Context, companion: Hero) -> None:
    """Their gear comes back, but for what a curse holds fast."""
    ctx.tell("parted", by=companion)
    (ctx.party.fallen if companion in ctx.party.fallen else ctx.party.members).remove(companion)
    for item in companion.equipment.values():
        if not item.cursed:
            stow(ctx, item)


def count_losses(ctx: Context) -> None:
    """A fallen companion is carried along to be raised. A follower is lost for good."""
    for companion in ctx.party.members[1:]:
        if companion.hp <= 0:
            ctx.tell("follower_lost" if companion.kind else "companion_fell", by=companion)
            ctx.party.members.remove(companion)
            companion.deaths += 1
            companion.conditions.clear()
            if not companion.kind:
                ctx.party.fallen.append(companion)
            for item in companion.equipment.values() if companion.kind else ():
                lay(ctx, item, ctx.party.at)


def count_down_service(ctx: Context) -> None:
    """The conjured fade, and the charmed come to their senses."""
    for companion in [member for member in ctx.party.members[1:] if member.hp > 0]:
        if companion.stays == 1 or 0 < companion.charmed_until <= ctx.state.turn:
            part_with(ctx, companion)
        elif companion.stays:
            companion.stays -= 1


def age_by_raising(ctx: Context, hero: Hero) -> None:
    hero.age += max(1, ctx.content.races[hero.race].lifespan // RAISINGS_IN_A_LIFETIME)


def raise_companion(ctx: Context, companion: Hero) -> None:
    ctx.party.fallen.remove(companion)
    age_by_raising(ctx, companion)
    rejoin(ctx, companion)
    restore(ctx, companion)
    ctx.tell("companion_raised", to=companion, age=companion.age)


def restore(ctx: Context, hero: Hero) -> None:
    hero.conditions.clear()
    hero.hp, hero.mana, hero.fatigue = max_hp(ctx.content, hero), max_mana(ctx.content, hero), 0
