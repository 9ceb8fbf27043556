"""Using talents, and choosing them."""

from msgspec.structs import replace

from arion.content import effects
from arion.content.moves import Talent
from arion.core.words import capitalised
from arion.game.commands import Command, Option, Question, Verb, key_for, selectors
from arion.game.handlers.asking import FREE, TURN, Ask, Handler, Reply, choose_member, spare_friends
from arion.game.presenting.feats import bar_places, cost_of, talent_view, talents_page
from arion.game.presenting.workings import workings
from arion.rules.context import Context, Refusal
from arion.rules.creatures.profile import has, is_helpless
from arion.rules.effects.use import groups_at_risk, is_aimed
from arion.rules.heroes import feats, talents
from arion.rules.heroes.talents import known_actions
from arion.world.actors import Hero


def use_talent(ctx: Context, command: Command) -> Reply:
    able = [
        m
        for m in ctx.party.members
        if known_actions(ctx.content, m) and not is_helpless(ctx.content, m)
    ]
    if not able:
        raise Refusal("no_talents")
    owners = [m for m in able if any(t.id == command.choice for t in known_actions(ctx.content, m))]
    candidates = owners[:1] if owners and command.member is None else able
    hero = choose_member(ctx, command, "Whose talent?", candidates, lambda one: "")
    talent = next(
        (one for one in known_actions(ctx.content, hero) if one.id == command.choice), None
    )
    if not talent:
        raise Ask(_which(ctx, command, hero))
    mark = feats.mark_of(ctx)
    if want := feats.want_of(ctx, hero, talent, mark):
        amount = feats.turns_to_recover(ctx, hero, talent)
        raise Refusal(f"talent_needs_{want}", by=hero, amount=amount)
    if not (is_aimed(talent.effects) or talent.when) or _goes_by_ear(talent):
        mark = None
    spare_friends(ctx, command, [mark] if mark else groups_at_risk(ctx, talent.effects))
    if mark:
        ctx.party.facing = ctx.party.at.direction_to(mark.at)
    was_quickened = has(ctx.content, hero, "swift_spells")
    feats.perform(ctx, hero, talent, mark)
    is_swift = talent.swift or (was_quickened and not has(ctx.content, hero, "swift_spells"))
    ctx.hero.bar = list(bar_places(ctx))
    feats.note_use(hero, talent.id)
    ctx.busy.append(hero)
    return FREE if is_swift and not is_helpless(ctx.content, ctx.hero) else TURN


def _goes_by_ear(talent: Talent) -> bool:
    return any(isinstance(effect, effects.Shoot) and effect.by_ear for effect in talent.effects)


def _which(ctx: Context, command: Command, hero: Hero) -> Question:
    options = []
    for letter, talent in zip(selectors(), known_actions(ctx.content, hero), strict=False):
        shown = talent_view(ctx, hero, talent)
        note = f"in {shown.recovering}" if shown.recovering else shown.cost
        detail = f"{shown.hindrance} {talent.description} ({workings(ctx.content, talent)})".strip()
        chosen = replace(command, choice=talent.id)
        options.append(Option(key_for(letter), shown.name, chosen, note, detail, id=talent.id))
    return Question(f"Which of {hero.name}'s talents?", tuple(options), kind="talent")


def learn(ctx: Context, command: Command) -> Reply:
    """It takes no time, and so can be done in the thick of a fight."""
    owed = [m for m in ctx.party.members if talents.talents_owed(ctx.content, m) > 0]
    if command.member is not None:
        owed = [m for m in owed if ctx.party.members.index(m) == command.member]
    if not owed:
        if command.choice:
            raise Refusal("no_talent_owed")
        classed = [m for m in ctx.party.members if not m.kind] if command.member else [ctx.hero]
        return Reply(page=talents_page(ctx, choose_member(ctx, command, "", classed, str)))
    hero = owed[0]
    talent = next((t for t in talents.on_offer(ctx.content, hero) if t.id == command.choice), None)
    if not talent:
        raise Ask(_choice(ctx, hero))
    talents.learn(ctx, hero, talent)
    owed = [m for m in owed if talents.talents_owed(ctx.content, m) > 0]
    return Reply(question=_choice(ctx, owed[0]) if owed else None)


def _choice(ctx: Context, hero: Hero) -> Question:
    place, paths = ctx.party.members.index(hero), talents.paths_of(ctx.content, hero.hero_class)
    options = []
    for letter, talent in zip(selectors(), talents.on_offer(ctx.content, hero), strict=False):
        path = paths[talent.path or ""]
        onward = [one.name for one in path[path.index(talent) + 1 :]]
        leads = f" It leads on to {', '.join(onward)}." if onward else ""
        options.append(
            Option(
                key=key_for(letter),
                label=capitalised(talent.name),
                command=Command(Verb.LEARN, choice=talent.id, member=place),
                note=cost_of(talent) if talent.is_action else "reaction" if talent.on else "always",
                detail=f"{talent.description} ({workings(ctx.content, talent)}.){leads}",
                id=talent.id,
                family=capitalised(talent.path or ""),
            )
        )
    return Question(f"Choose a talent for {hero.name}.", tuple(options), kind="learning")


HANDLERS: dict[Verb, Handler] = {Verb.TALENT: use_talent, Verb.LEARN: learn}
