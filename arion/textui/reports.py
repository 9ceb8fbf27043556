"""What the window's panels and screens show, a line at a time."""

from collections.abc import Iterable, Iterator

from arion.content.vocabulary import STAT_NAMES
from arion.core.words import counted, listed, spaced
from arion.frontend.phrases import NO_MESSAGES, NO_WARES
from arion.frontend.remarks import fate_of, next_level_at
from arion.frontend.signs import text_of
from arion.game.commands import Page
from arion.game.game import Game
from arion.game.presenting.grants import KNACKS
from arion.game.views import EncounterView, Epitaph, ItemView, MemberView, Sheet, ShopView, View
from arion.textui import country, ground, intents, noises, stealth, talents
from arion.textui.foes import stature, wounds
from arion.textui.mechanisms import countdown
from arion.textui.speech import letter_name, sentence, sign_in_words
from arion.textui.surroundings import Surroundings
from arion.textui.things import is_scenery, is_town_gate

NEAREST_SIGHTS = 5
PITS_IN_SIGHT = 8  # steps


def page(page: Page) -> list[str]:
    is_quoted = page.kind == "sign"
    paragraphs = (f"“{sign_in_words(text)}”" if is_quoted else text for text in page.paragraphs)
    return [sentence(page.title), *paragraphs, *facts(page.facts)]


def history(game: Game, count: int) -> list[str]:
    return [text_of(line, sign_in_words) for line in game.log()[-count:]] or [NO_MESSAGES]


def facts(pairs: Iterable[tuple[str, str]]) -> list[str]:
    return [sentence(f"{name}: {value}" if value else name) for name, value in pairs]


def look(around: Surroundings) -> Iterator[str]:
    """The most pressing first."""
    view = around.view
    if view.shop:
        yield shop(view.shop, view.gold)
        return
    if view.encounter:
        yield from encounter(around, view.encounter)
    fought = view.encounter and view.encounter.foe
    yield from (around.foe(foe) for foe in view.foes if foe.hostile and foe != fought)
    yield from around.glints()
    yield from intents.all_intents(around)
    yield from map(countdown, view.timers)
    yield from ground.clouds(around)
    yield from noises.all_heard(around)
    yield around.place()
    yield from country.setting(around)
    yield stealth.summary(around)
    yield from around.every_way()
    yield from ground.floors(around)
    sights = things(around, scenery=False)
    yield from sights[:NEAREST_SIGHTS]
    yield from (line for line in around.things(around.cracks()) if line in sights[NEAREST_SIGHTS:])
    if others := [foe.name for foe in view.foes if not foe.hostile]:
        yield f"Also about: {listed(others)}."
    if sights[NEAREST_SIGHTS:] or any(
        mark.kind == "prop" and is_scenery(mark) for mark in view.things
    ):
        yield "Type things for all else that is in sight."
    yield around.here()


def things(around: Surroundings, *, scenery: bool = True) -> list[str]:
    """With the known ladders, since they are what is most often looked for."""
    is_told = not scenery and around.view.area_kind == "town"  # a look has had the gate already
    marks = [m for m in around.view.things if not (is_told and is_town_gate(m))]
    lines = around.sights([*around.ladders(), *around.pits(within=PITS_IN_SIGHT)])
    lines += around.things(mark for mark in marks if not is_scenery(mark))
    lines += around.things(mark for mark in marks if scenery and is_scenery(mark))
    far = filter(None, [country.landmarks(around)])
    return [*lines, *around.remains(), *far] if scenery else lines


def pending(view: View) -> Iterator[str]:
    yield from map(countdown, view.timers)
    if view.errands:
        yield f"Errands: {listed(view.errands)}. Type journal to read of them."


def listen(around: Surroundings) -> list[str]:
    return [*(noises.all_heard(around) or [noises.silence(around)]), stealth.summary(around)]


def encounter(around: Surroundings, met: EncounterView) -> Iterator[str]:
    foe = met.foe
    ranks = [f"{foe.front} in front"] if foe and foe.front < len(foe.health) else []
    states = (
        [around.where(foe.at), wounds(foe), *ranks, *around.demeanour(foe), *stature(foe)]
        if foe
        else []
    )
    yield f"{sentence(', '.join([met.title, *states]))} {met.description}"
    if foe:
        yield ground.behind(around, foe)


def chance(met: EncounterView) -> str:
    return f"Your chance to hit is {met.odds.percent}%."


def odds(around: Surroundings) -> Iterator[str]:
    if not (met := around.view.encounter):
        yield "You are in no fight."
        return
    yield from encounter(around, met)
    parts = ", ".join(f"{name.lower()} {part}" for name, part in met.odds.parts)
    yield f"Your chance to hit is {met.odds.percent}%: {parts}." if parts else chance(met)
    knack = f" Your weapon {KNACKS[met.knack]}." if met.knack else ""
    yield f"Style: {around.view.party[0].order}.{knack}"


def hit_points(member: MemberView) -> str:
    return f"{member.hp} of {counted(member.max_hp, 'hit point')}"


def mana(member: MemberView) -> str:
    return f"{member.mana} of {member.max_mana} mana"


def status(view: View) -> Iterator[str]:
    if view.breath is not None:
        yield breath(view.breath)
    for member in view.party:
        parts = [hit_points(member), *(condition.name for condition in member.conditions)]
        if member.max_mana:
            parts.append(mana(member))
        parts += [f"{member.vigour}, {member.stamina} of {member.max_stamina} stamina"]
        parts += [f"armour {member.armour}", f"level {member.level}"]
        parts += [f"{STAT_NAMES[stat]} drained" for stat in member.drained]
        if len(view.party) > 1 or member.order != "attack":
            parts += [f"{'front' if member.in_front else 'back'} rank", f"order {member.order}"]
        yield f"{member.name}: {', '.join(parts)}."
    yield talents.waiting(view)
    if view.fallen:
        yield f"Fallen, for a temple to raise: {listed([one.name for one in view.fallen])}."
    yield f"You are {view.hunger} and {view.thirst}, with {view.gold} gold. {load(view)}"
    recall = " A recall is coming." if view.recalling else ""
    yield f"{view.place}. {view.time}, turn {view.turn}.{recall}"


def breath(turns: int) -> str:
    return f"Under water, with breath for {counted(turns, 'turn')}."


def load(view: View) -> str:
    return f"Load: {view.burden}, {view.load:g} lb; slowed above {view.load_limit}."


def pack(items: Iterable[ItemView]) -> list[str]:
    lines = [item_line(item) for item in items if not item.equipped]
    return [f"{counted(len(lines), 'thing')} in the pack.", *lines]


def equipment(items: Iterable[ItemView]) -> list[str]:
    return [item_line(item) for item in items if item.equipped] or ["Nothing is held or worn."]


def item_line(item: ItemView, note: str = "") -> str:
    slot = f", {spaced(item.equipped)} slot" if item.equipped else ""
    price = f", sells for {item.price} gold" if item.price is not None else ""
    letter = f"{letter_name(item.letter)}: " if item.letter else ""
    return letter + sentence(f"{item.name}{slot}{note and ', '}{note}{price}")


def stats(member: MemberView) -> str:
    figures = (
        f"{STAT_NAMES[stat]} {value}{' (drained)' if stat in member.drained else ''}"
        for stat, value in member.stats.items()
    )
    return sentence(", ".join(figures))


def sheet(sheet: Sheet) -> Iterator[str]:
    member = sheet.member
    yield f"{member.name}, level {member.level} {member.title}."
    yield stats(member)
    mark = next_level_at(member)
    next_level = f"; the next level is at {mark}" if mark else ""
    yield f"Experience {member.experience}{next_level}."
    for section in sheet.sections:
        yield f"{section.title}. {' '.join(facts(section.facts))}"
    if sheet.gear:
        yield f"Gear: {listed([item.name for item in sheet.gear])}."


def shop(shop: ShopView, gold: int) -> str:
    return (
        f'{shop.name}. {shop.keeper} says: "{shop.greeting}" You have {gold} gold. '
        "Type buy, sell, identify, recharge or leave."
    )


def wares(shop: ShopView) -> list[str]:
    return [
        f"{letter_name(ware.letter)}: {sentence(f'{ware.name}, {ware.price} gold')}"
        for ware in shop.wares
    ] or [NO_WARES]


def ending(epitaph: Epitaph, *, retired: bool) -> list[str]:
    opening = "Long live" if retired else "Here lies"
    return [
        f"{opening} {epitaph.name}, level {epitaph.level} {epitaph.title}. {fate_of(epitaph)}.",
        f"Score {epitaph.score}. Deepest level {epitaph.deepest}, {epitaph.kills} slain, "
        f"{counted(epitaph.turns, 'turn')}.",
    ]
