"""Eating, drinking, using and casting."""

from msgspec.structs import replace

from arion.content import effects
from arion.content.effects import Power
from arion.content.heroes import Spell
from arion.content.vocabulary import Category, Slot
from arion.core.words import capitalised
from arion.game.commands import Command, Option, Question, Verb, key_for, selectors
from arion.game.handlers.asking import (
    FREE,
    NO,
    TURN,
    Ask,
    Handler,
    Reply,
    choose_item,
    choose_member,
    item_option,
    spare_friends,
)
from arion.game.handlers.visiting import choose_haven
from arion.game.presenting.describing import describe_power
from arion.game.presenting.feats import bar_places
from arion.game.presenting.items import power_name
from arion.rules.context import Context, Journey, Refusal
from arion.rules.creatures.profile import has, is_helpless, items_in_use
from arion.rules.effects.use import RANGE, Use, groups_at_risk, is_aimed
from arion.rules.ground.surfaces import is_dead_ground
from arion.rules.heroes import feats, spells
from arion.rules.heroes.experience import known_spells
from arion.rules.heroes.stamina import stamina
from arion.rules.items import lamps, using
from arion.rules.items.identify import holds_secrets, knows_power, powers_of, reveal, unidentified
from arion.rules.items.pack import carried
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.monsters.encounters import adjacent_foes
from arion.rules.senses.naming import an_item, is_known_empty, monster_picture
from arion.rules.senses.sight import first_group_ahead, groups_in_sight, line_ahead
from arion.world.actors import Hero
from arion.world.items import Item

FAVOURITES = 5

_DEVICES: tuple[Category, ...] = ("staff", "wand")


def _of(ctx: Context, *categories: Category) -> list[Item]:
    return [item for item in carried(ctx) if ctx.kind(item).category in categories]


def eat(ctx: Context, command: Command) -> Reply:
    food = _of(ctx, "food", "mushroom")
    return _use(ctx, command, choose_item(ctx, command, "Eat what?", food, "nothing_to_eat"))


def swig(ctx: Context, command: Command) -> Reply:
    if command.choice == "water":
        using.drink_water(ctx)
        return TURN
    water = Option("~", "The water here", Command(Verb.SWIG, choice="water"))
    drinks, extra = _of(ctx, "drink", "potion"), [water] if using.is_by_water(ctx) else []
    item = choose_item(ctx, command, "Swig what?", drinks, "nothing_to_drink", extra)
    return _use(ctx, command, item)


def use(ctx: Context, command: Command) -> Reply:
    tools = [item for item in _of(ctx, "tool") if ctx.kind(item).powers]
    things = _of(ctx, "scroll", *_DEVICES) + tools + _of(ctx, "potion", "oil")
    if command.item:
        things += _of(ctx, *using.CONSUMED)
    item = choose_item(ctx, command, "Use what?", things, "nothing_to_use")
    if ctx.kind(item).category == "oil":
        lamps.fill(ctx, item)
        return TURN
    return _use(ctx, command, item)


def use_worn(ctx: Context, command: Command) -> Reply:
    """Anything unidentified may be tried, since it might hold a power."""
    gear = list(items_in_use(ctx.content, ctx.hero))
    gear += [
        i for s, i in ctx.hero.equipment.items() if s is Slot.WEAPON and i in _of(ctx, *_DEVICES)
    ]
    things = [item for item in gear if holds_secrets(ctx, item) or powers_of(ctx, item)]
    item = choose_item(ctx, command, "Use which worn or held item?", things, "no_worn_powers")
    return _use(ctx, command, item)


def _use(ctx: Context, command: Command, item: Item) -> Reply:
    powers = powers_of(ctx, item)
    index = _choose_power(ctx, command, item)
    is_known = bool(powers) and knows_power(ctx, item, index) and not is_known_empty(ctx, item)
    if not is_known and ctx.kind(item).category == "wand" and not is_known_empty(ctx, item):
        spare_friends(ctx, command, [first_group_ahead(ctx, RANGE)])
    aimed = _aim(ctx, command, powers[index] if is_known else (), ctx.hero, an_item(ctx, item, 1))
    if ctx.kind(item).is_individual:
        using.invoke(ctx, item, index, aimed)
    else:
        using.consume(ctx, item, aimed)
    return TURN


def _choose_power(ctx: Context, command: Command, item: Item) -> int:
    numbers = [str(number + 1) for number in range(len(powers_of(ctx, item)))]
    if len(numbers) < 2 or is_known_empty(ctx, item):
        return 0
    if command.choice in numbers:
        return numbers.index(command.choice)
    options = (
        Option(key_for(letter), power_name(ctx, item, index), replace(command, choice=number))
        for index, (letter, number) in enumerate(zip(selectors(), numbers, strict=False))
    )
    raise Ask(Question("Which power?", tuple(options)))


def _aim(ctx: Context, command: Command, power: Power, user: Hero, cause: str) -> Use:
    """Known magic asks its questions first, so that thinking better of it costs nothing."""
    _warn_of_a_miss(ctx, command, power)
    spare_friends(ctx, command, groups_at_risk(ctx, power))
    item, place = _choose_target(ctx, command, power), _choose_place(ctx, command, power)
    return Use(user, cause, item=item, place=place, servant=_choose_servant(ctx, command, power))


def _warn_of_a_miss(ctx: Context, command: Command, power: Power) -> None:
    """Shooting into the dark is fair play, but with a foe in sight elsewhere it is a slip."""
    if not is_aimed(power) or command.target == "ahead":
        return
    seen, line = [*groups_in_sight(ctx), *adjacent_foes(ctx)], line_ahead(ctx, RANGE)
    if any(is_hostile(ctx, one) for one in seen) and not any(one.at in line for one in seen):
        agree = Option("y", "Yes", replace(command, target="ahead"))
        prompt = "It flies straight ahead, where you see no foe. Go on?"
        raise Ask(Question(prompt, (NO, agree), kind="confirm"))


def _choose_place(ctx: Context, command: Command, power: Power) -> Journey | None:
    if not any(isinstance(effect, effects.Transport) for effect in power):
        return None
    haven = choose_haven(ctx, command)
    return Journey(haven.place)


def _choose_servant(ctx: Context, command: Command, power: Power) -> str | None:
    kinds = [kind for each in power if isinstance(each, effects.Conjure) for kind in each.monsters]
    if len(kinds) < 2 or command.target in kinds:
        return command.target if command.target in kinds else None
    options = (
        Option(
            key_for(selector),
            capitalised(kind.name),
            replace(command, target=kind.id),
            detail=kind.description,
            picture=monster_picture(kind),
            id=kind.id,
        )
        for selector, kind in zip(
            selectors(), (ctx.content.monsters[k] for k in kinds), strict=False
        )
    )
    raise Ask(Question("Call up which?", tuple(options)))


def _choose_target(ctx: Context, command: Command, power: Power) -> Item | None:
    if not any(isinstance(effect, effects.Identify) and not effect.everything for effect in power):
        return None
    unknown = unidentified(ctx)
    if not unknown:
        raise Refusal("nothing_to_identify")
    for item in unknown:
        if item.letter == command.target:
            return item
    options = (item_option(ctx, item, replace(command, target=item.letter)) for item in unknown)
    raise Ask(Question("Identify what?", tuple(options), kind="item"))


def appraise(ctx: Context, command: Command) -> Reply:
    if not ctx.party.appraisals:
        raise Refusal("no_appraisal")
    item = choose_item(ctx, command, "Identify what?", unidentified(ctx), "nothing_to_identify")
    ctx.party.appraisals -= 1
    reveal(ctx, item)
    return FREE


def cast(ctx: Context, command: Command) -> Reply:
    casters = [member for member in ctx.party.members if known_spells(ctx.content, member)]
    casters = [member for member in casters if not is_helpless(ctx.content, member)]
    if not casters:
        raise Refusal("no_spells")
    if command.choice and command.member is None and ctx.hero in casters:
        casters = [ctx.hero]
    hero = choose_member(ctx, command, "Who casts?", casters, lambda one: f"{one.mana} mana")
    known = known_spells(ctx.content, hero)
    spell = next((spell for spell in known if spell.id == command.choice), None)
    if not spell:
        raise Ask(_spell_question(ctx, command, hero))
    if is_dead_ground(ctx, ctx.party.at):
        raise Refusal("talent_needs_magic")
    aimed = _aim(ctx, command, spell.effects, hero, f"the spell {spell.name}")
    if (cost := spells.strain(hero, spell)) and command.text != "anyway":
        risk = ", and will be knocked out" if cost > stamina(ctx, hero) else ""
        agree = Option("y", f"Spend {cost} stamina", replace(command, text="anyway"))
        prompt = f"{hero.name} has too little mana{risk}. Cast it anyway?"
        raise Ask(Question(prompt, (NO, agree), kind="confirm"))
    is_swift = has(ctx.content, hero, "swift_spells")
    if ctx.party.foe or is_aimed(spell.effects):
        ctx.hero.bar = list(bar_places(ctx))
        feats.note_use(hero, spell.id)
    spells.cast(ctx, hero, spell, aimed)
    ctx.busy.append(hero)
    hero.favourites = list(dict.fromkeys([spell.id, *hero.favourites]))[:FAVOURITES]
    return FREE if is_swift and not is_helpless(ctx.content, ctx.hero) else TURN


def _spell_question(ctx: Context, command: Command, hero: Hero) -> Question:
    """The latest spells come first, so that casting one again is two keys. Letters never shift."""
    options = {
        spell.id: Option(
            key=key_for(letter),
            label=capitalised(spell.name),
            command=replace(command, choice=spell.id),
            note=f"{spell.mana} mana, {spells.casting_chance(ctx, hero, spell)}%",
            detail=f"{spell.description} ({_workings(ctx, hero, spell)})",
            family=spell.family or "",
            id=spell.id,
            chance=spells.casting_chance(ctx, hero, spell),
        )
        for letter, spell in zip(selectors(), known_spells(ctx.content, hero), strict=False)
    }
    favourites = [spell for spell in hero.favourites if spell in options]
    if ctx.party.foe:
        favourites.sort(key=lambda spell: _is_lore(ctx.content.spells[spell].effects))
    latest = [options.pop(spell) for spell in favourites]
    prompt = f"Cast what? {hero.name} has {hero.mana} mana."
    return Question(prompt, (*latest, *options.values()), kind="spell")


def _workings(ctx: Context, hero: Hero, spell: Spell) -> str:
    cells = spells.loudness(ctx, hero, spell)
    din = f"heard at {cells} cells" if cells else "silent"
    return f"{describe_power(ctx.content, spell.effects)}; {din}"


def _is_lore(power: Power) -> bool:
    """Of no help against the foe at hand."""
    return any(isinstance(e, effects.Map | effects.Detect | effects.Identify) for e in power)


def fill(ctx: Context, command: Command) -> Reply:
    lamps.fill(ctx)
    return TURN


HANDLERS: dict[Verb, Handler] = {
    Verb.EAT: eat,
    Verb.SWIG: swig,
    Verb.USE: use,
    Verb.USE_WORN: use_worn,
    Verb.APPRAISE: appraise,
    Verb.CAST: cast,
    Verb.FILL: fill,
}
