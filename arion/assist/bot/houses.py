"""The services of a town: bank, inn, temple, guild, teacher and trainer."""

from collections.abc import Callable

from arion.assist.bot.player import Player
from arion.assist.bot.upkeep import needs_rest
from arion.assist.bot.usables import Role, roles_of
from arion.assist.bot.walking import go
from arion.content.vocabulary import BODILY, Service, Slot
from arion.game.commands import Command, Option, Verb

COMPANIONS = ("fighter", "priest", "fighter", "mage", "monk")  # in the order hired
MOST_ROLLS, A_GOOD_ROLL = 40, 54  # the bodily stats together
WORTH_LEARNING = (Role.HEAL, Role.ESCAPE, Role.IDENTIFY, Role.CONJURE, Role.BOON)
WORTH_BANKING, RICH = 100, 15_000  # gold


def before_shopping(player: Player) -> bool:
    view = player.view
    is_weary = view.hunger != "fed" or any(map(needs_rest, view.party))
    # A bed in town is free, but a full moon there would undo all that has been mapped.
    wants_bed = is_weary and view.safe and not view.full_moon
    return (player.banked > 0 and _call(player, "bank", _withdraw)) or (
        wants_bed and _call(player, "inn", _sleep)
    )


def before_buying(player: Player) -> bool:
    view = player.view
    return (
        (bool(view.fallen) and _call(player, "raising", _raise_fallen))
        or (player.wants_company and player.deepest > 0 and _call(player, "guild", _hire))
        or (player.hero.max_mana > 0 and player.deepest > 0 and _call(player, "teacher", _learn))
    )


def after_shopping(player: Player) -> bool:
    gold = player.view.gold
    return (gold > RICH and _call(player, "trainer", _train)) or (
        gold > WORTH_BANKING and _call(player, "bank", _deposit)
    )


def _call(player: Player, service: Service, business: Callable[[Player], None]) -> bool:
    """Goes to a house that offers the service, and does the business, once in a visit."""
    if not player.in_haven or business.__name__ in player.trip.done:
        return False
    doors = [door for door, house in player.houses.items() if service in house.services]
    if player.view.at not in doors and go(player, player.ground.cells(doors)):
        return True
    player.trip.done.add(business.__name__)
    if player.view.at not in doors:
        return False
    player.send(Command(Verb.WAIT, choice="yes"))
    business(player)
    return True


def _visit(
    player: Player, service: Service, target: str | None = None, text: str | None = None
) -> tuple[Option, ...]:
    command = Command(Verb.VISIT, choice=service, target=target, member=0, text=text)
    question = player.send(command).question
    return question.options if question else ()


def _price(option: Option) -> int:
    return option.price or 0


def _withdraw(player: Player) -> None:
    _bank(player, "withdraw", player.banked)


def _deposit(player: Player) -> None:
    _bank(player, "deposit", player.view.gold)


def _bank(player: Player, way: str, amount: int) -> None:
    before = player.view.gold
    _visit(player, "bank", way, str(amount))
    player.banked += before - player.view.gold


def _sleep(player: Player) -> None:
    _visit(player, "inn", "nap")


def _raise_fallen(player: Player) -> None:
    for _ in player.view.fallen:
        _visit(player, "raising", "0")


def _hire(player: Player) -> None:
    hired = sum(not member.follower for member in (*player.view.party[1:], *player.view.fallen))
    for hero_class in COMPANIONS[hired : player.companions]:
        races = [
            r for r in player.content.races.values() if hero_class in r.classes + r.guild_classes
        ]
        race = max(races, key=lambda race: sum(race.modifiers.get(stat, 0) for stat in BODILY))
        offer = _best_candidate(player, race.id, hero_class)
        if not offer or not offer.command or _price(offer) > 0.7 * player.view.gold:
            break
        player.send(offer.command)


def _best_candidate(player: Player, race: str, hero_class: str) -> Option | None:
    """The slowest sets the party's pace, so speed counts twice."""
    for roll in range(MOST_ROLLS):
        offer = next((o for o in _visit(player, "guild", race, hero_class) if o.stats), None)
        if not offer:
            return None
        stats = dict(offer.stats)
        merit = sum(stats.get(stat, 0) for stat in BODILY) + stats.get("spe", 0) - 13
        if merit >= A_GOOD_ROLL - max(0, roll - MOST_ROLLS // 2):
            break
    return offer


def _learn(player: Player) -> None:
    for option in _visit(player, "teacher"):
        spell = player.content.spells.get(option.command.target or "") if option.command else None
        if spell and option.command and 3 * _price(option) < player.view.gold:
            roles = set(roles_of(player.content, spell.effects)).intersection(WORTH_LEARNING)
            if any(all(usable.item for usable in player.known(role)) for role in roles):
                player.send(option.command)


def _train(player: Player) -> None:
    weapon = player.worn.get(Slot.WEAPON)
    if weapon and weapon.kind:
        _visit(player, "trainer", player.content.items[weapon.kind].skill, "ultimate")
