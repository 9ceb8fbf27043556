"""Whether a person is there, a line is said, or a choice is offered."""

from arion.content.people import Needs, Person
from arion.rules.context import Context
from arion.rules.creatures.profile import profile
from arion.rules.items.pack import carried
from arion.rules.senses.naming import knows_kind
from arion.rules.wiring.flags import is_set
from arion.world.blueprint import PersonSpot
from arion.world.items import Item


def to_hand_in(ctx: Context, needs: Needs) -> list[Item]:
    """Only what the party knows for what it is, or the choice would name it for them."""
    loose = (item for item in reversed(carried(ctx)) if item in ctx.party.pack or not item.cursed)
    return [item for item in loose if item.kind == needs.item and knows_kind(ctx, item)]


def are_met(ctx: Context, needs: Needs) -> bool:
    errands, hero = ctx.state.errands, ctx.hero
    done = [errand for errand, entry in errands.items() if entry.done]
    return (
        all(is_set(ctx, flag) for flag in needs.flags)
        and not any(is_set(ctx, flag) for flag in needs.not_flags)
        and (not needs.item or sum(item.count for item in to_hand_in(ctx, needs)) >= needs.count)
        and needs.unasked not in errands
        and (not needs.errand or (needs.errand in errands and needs.errand not in done))
        and (not needs.done or needs.done in done)
        and (not needs.slain or needs.slain in ctx.state.slain)
        and needs.alive not in ctx.state.slain
        and (not needs.finished or needs.finished in ctx.state.adventures_done)
        and (not needs.race or needs.race == hero.race)
        and (not needs.hero_class or needs.hero_class == hero.hero_class)
        and hero.level >= needs.level
        and all(
            profile(ctx.content, hero, known_only=True).stats[stat] >= least
            for stat, least in needs.stats.items()
        )
    )


def person_at(ctx: Context, spot: PersonSpot) -> Person | None:
    """One whom a choice has sent away stays until that talk is over."""
    person, talking = ctx.content.people.get(spot.kind), ctx.party.talking
    is_talking = talking and talking[0] == spot.kind
    return person if person and (is_talking or are_met(ctx, person.needs)) else None
