"""Going into a house, and its lodging and travelling services. `choice` names the service."""

from collections.abc import Callable

from msgspec.structs import replace

from arion.content.vocabulary import Service
from arion.core.words import capitalised
from arion.game.commands import Command, Option, Page, Question, Verb
from arion.game.handlers import hall
from arion.game.handlers.adventuring import choose_adventure
from arion.game.handlers.asking import FREE, NO, Ask, Handler, Reply, confirm, priced
from arion.game.handlers.benching import use_bench
from arion.game.levels import bosses_of
from arion.rules.context import Context, Refusal
from arion.rules.heroes.score import have_deeds_weighed, score
from arion.rules.people import lore
from arion.rules.places import clock, town
from arion.rules.senses.naming import house_name
from arion.rules.services import bench, journeys
from arion.rules.services.hall import DRINK_PRICE
from arion.rules.shops import trade
from arion.world.level import Level
from arion.world.shops import Shop

# Each with its key, its name in the house's menu, and what it is for.
_MENU: dict[Service, tuple[str, str, str]] = {
    "adventures": ("a", "Go on an adventure", "A hand-made quest, from which you return here."),
    "bar": (
        "d",
        f"Have a drink ({DRINK_PRICE} gold)",
        "Talk is cheap here, and true. Drink is tiring.",
    ),
    "bank": ("b", "The bank", "What is banked is safe from thieves, and from death."),
    "trainer": ("t", "The trainer", "Courses in each kind of weapon."),
    "teacher": ("s", "The spell teacher", "Spells for any caster who can pay."),
    "examination": ("x", "The examination room", "Every skill, measured. It is free."),
    "guild": (
        "h",
        "Hire a companion",
        "A party is stronger, but louder, hungrier and slower to learn.",
    ),
    "bench": (
        "c",
        "The bench",
        "Leave a companion, with their gear, to be taken up again at any guild. It is free.",
    ),
    "raising": ("r", "Raise the fallen", "It ages them."),
    "inn": ("n", "Stay the night, or nap", "Wake healed, rested and fed."),
    "mystic": (
        "m",
        "Have your deeds weighed",
        "Your score, what remains to be done, and a blessing for what you have added.",
    ),
    "waystone": ("w", "Travel by waystone", "To any town or outpost that you have seen."),
}
_FOR_VETERANS: tuple[Service, ...] = ("bank", "trainer", "teacher", "examination")


def _services(ctx: Context, shop: Shop) -> list[Service]:
    """Only those that the party has a use for."""
    has_ventured = ctx.party.deepest or ctx.state.adventures_done
    is_new = not has_ventured and ctx.content.shops[shop.kind].services != ("bank",)
    wanted = {
        "raising": bool(ctx.party.fallen),
        "bench": bool(ctx.party.bench or bench.may_wait(ctx)),
        "waystone": bool(journeys.havens(ctx)),
        "teacher": any(one.hero_class in ctx.content.casters for one in ctx.party.members),
    }
    services = ctx.content.shops[shop.kind].services
    return [s for s in services if wanted.get(s, True) and not (is_new and s in _FOR_VETERANS)]


def enter_house(ctx: Context, command: Command, shop: Shop) -> Reply:
    if ctx.party.foe is not None:
        raise Refusal("shop_during_fight")
    kind = ctx.content.shops[shop.kind]
    if trade.is_shut(ctx, shop):
        _get_in_by_night(ctx, command, shop)
    trades = bool(kind.sells or kind.staples)
    if trades and (command.choice == "trade" or not _services(ctx, shop)):
        trade.enter(ctx, shop)
        return FREE
    return Reply(question=_house_menu(ctx, shop))


def _get_in_by_night(ctx: Context, command: Command, shop: Shop) -> None:
    if command.choice == "knock":
        trade.knock(ctx, shop)
    elif command.choice == "yes":
        town.wait_for_morning(ctx)
    else:
        knock = replace(command, choice="knock")
        options = (
            Option("y", "Sleep on the step until morning", replace(command, choice="yes")),
            priced(Option("k", "Knock until it opens", knock), trade.knocking_fee(ctx)),
            replace(NO, label="Come back later"),
        )
        prompt = f"{capitalised(house_name(ctx, shop))} is shut for the night.{_moon(ctx)}"
        raise Ask(Question(prompt, options, kind="confirm"))


def _moon(ctx: Context) -> str:
    moon = clock.moon_tonight(ctx.state.turn)
    looms = moon and moon > ctx.state.moon and town.is_town(ctx)
    return " The full moon will make the dungeon anew." if looms else ""


def _house_menu(ctx: Context, shop: Shop) -> Question:
    kind, options = ctx.content.shops[shop.kind], []
    if kind.sells or kind.staples:
        options.append(Option("p", "Buy and sell", Command(Verb.WAIT, choice="trade")))
    for service in _services(ctx, shop):
        key, label, detail = _MENU[service]
        command = Command(Verb.VISIT, choice=service)
        options.append(
            Option(key, label, command, detail=detail, picture=kind.portrait, id=service)
        )
    options.append(Option("e", "Leave", None))
    return Question(
        f"{kind.name}. {kind.keeper.name}: “{kind.keeper.greeting}”",
        tuple(options),
        kind="house",
        house=kind.id,
    )


def visit(ctx: Context, command: Command) -> Reply:
    shop = ctx.level.shop_at(ctx.party.at)
    if not shop:
        raise Refusal("not_in_shop")
    service = next((each for each in _services(ctx, shop) if each == command.choice), None)
    if not service or ctx.party.foe is not None or trade.is_shut(ctx, shop):
        return enter_house(ctx, replace(command, verb=Verb.WAIT), shop)
    try:
        reply = _SERVICES[service](ctx, command)
    except Ask as ask:
        raise Ask(replace(ask.question, house=shop.kind)) from None
    return reply._replace(
        question=replace(reply.question or _house_menu(ctx, shop), house=shop.kind)
    )


def _inn(ctx: Context, command: Command) -> Reply:
    if command.target in ("stay", "nap"):
        journeys.stay_at_inn(ctx, all_night=command.target == "stay")
        return FREE
    price = journeys.bed_price(ctx)
    note = f"{price} gold" if price else "free"
    options = (
        Option("y", "Stay", replace(command, target="stay"), note, price=price),
        Option(
            "a", f"Nap for {journeys.NAP} turns", replace(command, target="nap"), note, price=price
        ),
        NO,
    )
    raise Ask(Question(f"A bed until morning?{_moon(ctx)}", options, kind="confirm"))


def choose_haven(
    ctx: Context, command: Command, fare: Callable[[Level], int] | None = None
) -> Level:
    havens = {haven.key: haven for haven in journeys.havens(ctx)}
    if command.target in havens:
        return havens[command.target]
    if not havens:
        raise Refusal("no_havens")
    options = []
    for key, haven in havens.items():
        option = Option("", haven.name, replace(command, target=key), id=haven.area)
        options.append(priced(option, fare(haven)) if fare else option)
    raise Ask(Question("Travel where?", tuple(options), kind="place"))


def _waystone(ctx: Context, command: Command) -> Reply:
    haven = choose_haven(ctx, command, lambda haven: journeys.fare(ctx, haven))
    journeys.take_waystone(ctx, haven)
    return FREE


def _mystic(ctx: Context, command: Command) -> Reply:
    state, content = ctx.state, ctx.content
    have_deeds_weighed(ctx)
    facts = [
        ("Score", str(score(ctx))),
        ("Deepest level", str(state.party.deepest)),
        ("Pages of the diary", f"{len(state.knowledge.pages)} of {len(content.diary)}"),
    ]
    found, written = lore.tally(ctx)
    if found:
        facts.append(("Pages of lore", f"{found} of {written}"))
    bosses = [(boss, area) for area in content.areas.values() for boss in bosses_of(content, area)]
    if unread := [page for page in content.diary.values() if page.id not in state.knowledge.pages]:
        facts.append(("The next page lies on", f"level {min(page.depth for page in unread)}"))
    for boss, area in sorted(bosses, key=lambda each: each[0].level):
        where = "" if area is content.main_dungeon else f" of {area.name}"
        floor = boss.level - area.danger + 1
        fate = "slain" if boss.id in state.slain else f"waits on level {floor}{where}"
        facts.append((capitalised(boss.name), fate))
    picture = trade.house_here(ctx).portrait
    return Reply(page=Page(title="Your deeds, weighed", facts=tuple(facts), picture=picture))


_SERVICES: dict[Service, Handler] = {
    "adventures": choose_adventure,
    "inn": _inn,
    "waystone": _waystone,
    "mystic": _mystic,
    "bar": hall.bar,
    "bank": hall.bank,
    "trainer": hall.trainer,
    "teacher": hall.teacher,
    "examination": hall.examination,
    "guild": hall.hiring,
    "bench": use_bench,
    "raising": hall.raising,
}


def retire(ctx: Context, command: Command) -> Reply:
    if not ctx.state.won:
        raise Refusal("not_yet_a_winner")
    confirm(command, f"End {ctx.hero.name}'s tale here, with honour and for good?", "Retire")
    ctx.state.retired = True
    ctx.tell("retired")
    return FREE


HANDLERS: dict[Verb, Handler] = {Verb.VISIT: visit, Verb.RETIRE: retire}
