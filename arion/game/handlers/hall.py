"""The services that better a party. `target` holds the choices made within each."""

from typing import get_args

from msgspec.structs import replace

from arion.content.vocabulary import WeaponSkill
from arion.core.words import capitalised
from arion.formulas.combat import BEGINNERS_EXPERTISE
from arion.game.commands import Command, Entry, Option, Page, Question
from arion.game.handlers.asking import (
    FREE,
    NO,
    Ask,
    Reply,
    choose_member,
    lettered,
    priced,
    purse,
    read_count,
)
from arion.game.presenting.describing import describe_power
from arion.game.presenting.sheet import portrait_of, title_of
from arion.rules.combat.blows import parry_chance
from arion.rules.context import Context
from arion.rules.creatures.profile import max_hp
from arion.rules.heroes import party
from arion.rules.heroes.experience import known_spells
from arion.rules.heroes.spells import casting_chance
from arion.rules.heroes.stamina import max_stamina
from arion.rules.services import guild, hall
from arion.rules.shops.trade import house_here
from arion.world.actors import Hero


def bar(ctx: Context, command: Command) -> Reply:
    hall.drink(ctx)
    return FREE


def bank(ctx: Context, command: Command) -> Reply:
    most = {"deposit": ctx.party.gold, "withdraw": ctx.party.banked}
    if command.target not in most:
        options = (Option(way[0], way.title(), replace(command, target=way)) for way in most)
        raise Ask(
            Question(
                f"{purse(ctx)} {ctx.party.banked} more is in the bank.",
                tuple(options),
                kind="service",
            )
        )
    if command.text is None:
        entry = Entry(command, str(most[command.target]), numeric=True)
        raise Ask(Question(f"{command.target.title()} how much?", entry=entry, kind="number"))
    amount = read_count(command.text, most[command.target])
    hall.bank(ctx, amount if command.target == "deposit" else -amount)
    return FREE


def trainer(ctx: Context, command: Command) -> Reply:
    pupils = [member for member in ctx.party.members if not member.kind]
    hero = choose_member(ctx, command, "Who is to train?", pupils, lambda _: "")
    skills: tuple[WeaponSkill, ...] = get_args(WeaponSkill)
    skill = next((skill for skill in skills if skill == command.target), None)
    if not skill:
        options = [
            Option("", each.title(), replace(command, target=each), _expertise(hero, each))
            for each in skills
        ]
        raise Ask(lettered("With which kind of weapon?", options))
    if command.text in hall.COURSES:
        hall.train(ctx, hero, skill, hall.COURSES[command.text])
        return FREE
    options = [
        priced(
            Option("", f"The {name} course", replace(command, text=name), detail=_limit(course)),
            hall.by_charisma(ctx, hero, course.price),
        )
        for name, course in hall.COURSES.items()
        if hall.can_learn(hero, skill, course)
    ]
    raise Ask(lettered(f"Which course? {purse(ctx)}", options))


def _limit(course: hall.Course) -> str:
    if course.ceiling:
        return f"Adds up to {course.ceiling}% in all, on top of whatever fighting teaches."
    return "No limit, but each point gained may cost one of dexterity."


def _expertise(hero: Hero, skill: WeaponSkill) -> str:
    return f"{BEGINNERS_EXPERTISE + hero.mastery(skill)}%"


def teacher(ctx: Context, command: Command) -> Reply:
    pupils = [member for member in ctx.party.members if hall.lessons(ctx, member)]
    hero = choose_member(ctx, command, "Who is to learn?", pupils, lambda _: "")
    lessons = hall.lessons(ctx, hero)
    if spell := next((spell for spell in lessons if spell.id == command.target), None):
        hall.teach(ctx, hero, spell)
        return FREE
    options = [
        priced(
            Option(
                key="",
                label=capitalised(spell.name),
                command=replace(command, target=spell.id),
                detail=f"{spell.mana} mana: {describe_power(ctx.content, spell.effects)}.",
                id=spell.id,
            ),
            hall.by_charisma(ctx, hero, spell.price),
        )
        for spell in lessons
    ]
    raise Ask(lettered(f"Learn what? {purse(ctx)}", options))


def examination(ctx: Context, command: Command) -> Reply:
    hero = choose_member(ctx, command, "Examine whom?", ctx.party.members, lambda _: "")
    facts = [
        (f"{skill.title()} expertise", _expertise(hero, skill)) for skill in get_args(WeaponSkill)
    ]
    facts += [
        ("Armour expertise", f"{hero.armour_expertise}%"),
        ("Parry", f"{parry_chance(ctx, hero)}%"),
        ("Left hand", f"{hero.left_hand}%"),
        ("Stamina", str(max_stamina(ctx, hero))),
        ("In the bank", f"{ctx.party.banked} gold"),
    ]
    practised = [spell for spell in known_spells(ctx.content, hero) if spell.id in hero.spell_skill]
    facts += [(capitalised(s.name), f"{casting_chance(ctx, hero, s)}%") for s in practised]
    return Reply(
        page=Page(
            title=hero.name, facts=tuple(facts), picture=portrait_of(ctx, hero), kind="member"
        )
    )


def hiring(ctx: Context, command: Command) -> Reply:
    """The target is a race, and then the text is a class; or the target is "hire"."""
    guild.check_room(ctx)
    if command.target == "hire" and ctx.party.candidate:
        guild.hire(ctx, ctx.party.candidate)
        return FREE
    recruits = house_here(ctx).recruits
    races = {r.id: r for r in ctx.content.races.values() if guild.classes_open_to(r, recruits)}
    if not (race := races.get(command.target or "")):
        options = [
            Option(
                "",
                r.name.title(),
                replace(command, target=r.id),
                "",
                r.description,
                f"portraits/{r.id}_other",
                id=r.id,
            )
            for r in races.values()
        ]
        raise Ask(lettered("Of which race?", options))
    if command.text not in guild.classes_open_to(race, recruits):
        classes = (ctx.content.classes[each] for each in guild.classes_open_to(race, recruits))
        options = [
            Option("", c.name.title(), replace(command, text=c.id), detail=c.description, id=c.id)
            for c in classes
        ]
        raise Ask(lettered("Of which class?", options))
    candidate = guild.roll_candidate(ctx, race, command.text, recruits)
    return Reply(question=_offer(ctx, command, candidate))


def _offer(ctx: Context, command: Command, candidate: Hero) -> Question:
    stats = ", ".join(f"{stat.title()} {value}" for stat, value in candidate.stats.items())
    detail = f"{stats}. {max_hp(ctx.content, candidate)} hit points. Aged {candidate.age}."
    again = Option("r", "Roll again", command, "", detail, portrait_of(ctx, candidate))
    hire = replace(
        again,
        key="h",
        label=f"Hire {candidate.name}",
        command=replace(command, target="hire"),
        stats=tuple(candidate.stats.items()),
    )
    options = (priced(hire, guild.hiring_price(ctx, candidate)), again)
    who = f"{candidate.name}, level {candidate.level} {title_of(ctx, candidate)}"
    return Question(f"{who}. {purse(ctx)}", options, kind="service")


def raising(ctx: Context, command: Command) -> Reply:
    fallen = {str(place): companion for place, companion in enumerate(ctx.party.fallen)}
    if command.target in fallen:
        if command.text == "bury":
            bury = Option("y", "Bury", replace(command, text="really bury"))
            prompt = f"Bury {fallen[command.target].name} for good?"
            raise Ask(Question(prompt, (NO, bury), kind="confirm"))
        if command.text == "really bury":
            party.part_with(ctx, fallen[command.target])
        else:
            guild.have_raised(ctx, fallen[command.target])
        return FREE
    options = []
    for place, one in fallen.items():
        chosen = replace(command, target=place)
        option = Option("", f"Raise {one.name}", chosen, picture=portrait_of(ctx, one))
        options.append(priced(option, guild.raising_price(one)))
    for place, one in fallen.items():
        burial = replace(command, target=place, text="bury")
        options.append(
            Option("", f"Bury {one.name}", burial, detail="For good. You keep the gear.")
        )
    raise Ask(lettered(f"The fallen. {purse(ctx)}", options))
