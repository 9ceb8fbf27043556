"""What must hold whatever the player does."""

from collections import Counter

import msgspec
import pytest

from arion.content.items import DISGUISED_WEIGHTS
from arion.core.rng import Rng
from arion.formulas.items import MOST_STACKS
from arion.game.commands import Verb
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.rules.items.loot import most_charges
from arion.rules.items.pack import belongings, carried
from arion.world.blueprint import ShopSpot
from arion.world.items import Item
from arion.world.state import GameState
from arion.world.terrain import OPAQUE
from support.monkey import PAIRS, Monkey, add_companion, bedlam
from support.scenes import arena, content, do, enact, give, kinds, put_on, scene, truth

SHOPS = ["general_store", "armoury", "weaponsmith", "temple", "alchemist", "magic_shop", "pedlar"]
HANDLING = [Verb.GET, Verb.DROP, Verb.HOLD, Verb.LET_GO, Verb.WEAR, Verb.TAKE_OFF, Verb.EXCHANGE]
HANDLING += [Verb.INSCRIBE, Verb.EXAMINE]
TRADING = [Verb.WAIT, Verb.BUY, Verb.SELL, Verb.BUY, Verb.SELL, Verb.IDENTIFY, Verb.RECHARGE]
PARTING = [Verb.THROW, Verb.FIRE, Verb.GIVE, Verb.ORDER, Verb.DIG]


def snapshot(game):
    """The whole state but for the messages shown."""
    return msgspec.msgpack.encode(msgspec.structs.replace(game.state, journal=[]))


def everything_shown(game):
    return game.view(), game.items(), game.chart(), game.sheet()


def with_a_shop(seed, shop="pedlar", **options):
    """On a shop's doorstep, beside rock to dig, and facing somebody to give things to."""
    rows = ("######", "#%%%%#", "#%@sm#", "######")
    foe = {"habits": ["stationary", "peaceful"], "families": ["humanoid"]}
    game = arena(*rows, foe=foe, seed=seed, s=lambda at: ShopSpot(at=at, kind=shop), **options)
    do(game, "forward")
    do(game, "wait")
    return game


def check_soundness(game):
    ctx = truth(game)
    items, level = carried(ctx), ctx.level
    assert len({item.letter for item in items}) == len(items)
    assert len(ctx.party.pack) <= MOST_STACKS
    assert ctx.party.gold >= 0
    for item in belongings(ctx):
        assert item.count >= 1
        assert 0 <= item.charges <= most_charges(game.content, item)
    places = [ctx.party.at, *(group.at for group in level.groups)]
    assert len(set(places)) == len(places)
    assert level.terrain(ctx.party.at) not in OPAQUE
    assert all(group.members for group in level.groups)
    assert (ctx.hero.hp > 0) == (game.state.killed_by is None)


@pytest.mark.parametrize("seed", range(18))
def test_random_commands_never_raise_and_refusals_and_questions_change_nothing(seed):
    game = bedlam(seed)
    before = snapshot(game)
    for count, (command, outcome) in enumerate(Monkey(seed).play(game, 250)):
        check_soundness(game)
        now = snapshot(game)
        only_refused = outcome.refused and len(outcome.events) == 1
        only_asked = outcome.question and not outcome.events
        # An offer that the keeper has heard stands, and so does a recruit who has been rolled.
        if (only_refused or only_asked) and command.choice not in ("haggle", "accept", "guild"):
            assert now == before, (command, outcome)
        if count % 25 == 0:
            shown = everything_shown(game)
            game.state = msgspec.msgpack.decode(msgspec.msgpack.encode(game.state), type=GameState)
            assert everything_shown(Game(game.state, game.content)) == shown
        before = now


def test_the_same_seed_and_commands_give_the_same_game():
    games = [bedlam(40), bedlam(40)]
    first, second = (list(Monkey(40).play(game, 150)) for game in games)
    assert first == second
    assert snapshot(games[0]) == snapshot(games[1])


@pytest.mark.parametrize("seed", range(6))
def test_no_sequence_of_commands_sheds_a_curse(seed):
    game = with_a_shop(seed, stats={"str": 30})
    add_companion(game)
    for kind in ("greatsword", "short_bow", "arrow", "pick", "robe", "buckler", "ring_of_light"):
        give(game, kind)
    put_on(game, "spear")
    do(game, "exchange")
    cursed = [["dagger", "ring_of_light"], ["buckler", "robe"], ["long_bow", "iron_cap"]][seed % 3]
    stuck = [put_on(game, kind, cursed=True) for kind in cursed]
    worn = truth(game).hero.equipment
    slots = {slot: item for slot, item in worn.items() if item in stuck}
    refusals = 0
    for command, outcome in Monkey(seed, HANDLING + TRADING + PARTING).play(game, 300):
        assert all(worn.get(slot) is item and item.cursed for slot, item in slots.items()), command
        refusals += "stuck_by_curse" in kinds(outcome)
    assert refusals


@pytest.mark.parametrize("seed", range(4))
def test_handling_stacks_conserves_items_gold_and_charges_and_letters_never_shift(seed):
    game = scene("#@#", light="lit", seed=seed, stats={"str": 30})
    for kind, count in (("arrow", 30), ("potion_of_sleep", 4), ("torch", 2), ("iron_spike", 5)):
        give(game, kind, count=count)
    for kind in ["wand_of_frost", "ring_of_flames", "greatsword", "dagger"] * 3:
        give(game, kind)
    ctx = truth(game)

    def tally():
        totals = Counter(gold=ctx.party.gold)
        for item in carried(ctx) + ctx.level.pile(ctx.party.at):
            totals.update({item.kind: item.count, "charges": item.charges * item.count})
            totals.update(fuel=item.fuel * item.count)
        return totals

    before, letters = tally(), {}
    for command, _ in Monkey(seed, HANDLING).play(game, 300):
        assert tally() == before, command
        assert all(letters.get(item, item.letter) == item.letter for item in carried(ctx))
        letters = {item: item.letter for item in carried(ctx)}


@pytest.mark.parametrize("seed", range(4))
def test_only_a_purchase_adds_charges_and_only_a_sale_or_a_vein_adds_gold(seed):
    game = with_a_shop(seed, "magic_shop", stats={"str": 30})
    for kind in ("wand_of_frost", "staff_of_embers", "ring_of_flames", "pick", "garnet"):
        give(game, kind, known=seed % 2)
    ctx = truth(game)
    ctx.party.gold = 3000

    def charges():
        lying = [item for pile in ctx.level.piles.values() for item in pile]
        return sum(item.charges for item in belongings(ctx) + lying)

    gold, charged = ctx.party.gold, charges()
    verbs = HANDLING + TRADING + PARTING + [Verb.USE, Verb.USE_WORN]
    for command, outcome in Monkey(seed, verbs).play(game, 300):
        income = sum(e.amount for e in outcome.events if e.kind in ("sold", "gold_found"))
        assert ctx.party.gold <= gold + income, command
        if charges() > charged:
            assert {"bought", "recharged"} & set(kinds(outcome)), command
            assert ctx.party.gold < gold
        gold, charged = ctx.party.gold, charges()


@pytest.mark.parametrize("shop", SHOPS)
def test_no_trading_makes_a_profit_even_for_the_most_charming_elf(shop):
    game = with_a_shop(1, shop, hero="elf:fighter", stats={"cha": 30, "str": 30})
    ctx = truth(game)
    ctx.party.pack.clear()
    ctx.hero.equipment.clear()
    ctx.party.gold = purse = 50_000
    spent = earned = 0
    for _, outcome in Monkey(2, TRADING * 3 + HANDLING).play(game, 400):
        spent += sum(event.amount for event in outcome.events if event.kind == "bought")
        earned += sum(event.amount for event in outcome.events if event.kind == "sold")
        assert ctx.party.gold <= purse
        assert earned <= spent / 2
    assert earned


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"kind": "dagger"}, {"kind": "dagger", "cursed": True}),
        ({"kind": "robe"}, {"kind": "robe", "cursed": True}),
        ({"kind": "short_bow"}, {"kind": "short_bow", "cursed": True}),
        ({"kind": "mace", "ego": "sorcery"}, {"kind": "mace", "ego": "exposure"}),
        ({"kind": "cloak", "armour_bonus": 4}, {"kind": "cloak", "ego": "vulnerability"}),
        ({"kind": "ring_of_warding"}, {"kind": "ring_of_woe"}),
        ({"kind": "amulet_of_life"}, {"kind": "amulet_of_doom"}),
        ({"kind": "wand_of_frost"}, {"kind": "wand_of_frost", "charges": 0}),
        ({"kind": "staff_of_the_archmage"}, {"kind": "staff_of_goading"}),
        ({"kind": "potion_of_life"}, {"kind": "potion_of_poison"}),
        ({"kind": "scroll_of_identify"}, {"kind": "scroll_of_cursing"}),
        ({"kind": "mushroom_of_mending"}, {"kind": "mushroom_of_famine"}),
    ],
    ids=lambda twin: "-".join(map(str, twin.values())),
)
@pytest.mark.parametrize("shop", ["temple", "pedlar"])
def test_two_unknown_twins_look_the_same_until_they_are_tried(one, other, shop):
    """Two games differ only in the twin. Whatever would try it is left unsent."""
    games = [with_a_shop(2, shop, stats={"str": 30}) for _ in range(2)]
    pair = {one["kind"], other["kind"]}
    for game, twin in zip(games, (one, other), strict=True):
        state = game.state
        add_companion(game)
        give(game, "arrow", count=9)
        give(game, "pick")
        luck = state.rng.state
        letter = give(game, **twin).letter
        state.rng.state = luck
        state.knowledge.known_kinds = [k for k in state.knowledge.known_kinds if k not in pair]
        if twin["kind"] in state.looks:
            looks = state.looks
            looks[one["kind"]], looks[twin["kind"]] = looks[twin["kind"]], looks[one["kind"]]
    verbs = HANDLING + PARTING + [Verb.WAIT, Verb.SELL, Verb.SELL, Verb.IDENTIFY, Verb.RECHARGE]
    verbs += [Verb.USE, Verb.USE_WORN, Verb.EAT, Verb.SWIG, Verb.NOTEBOOK]
    harmless = (Verb.EXAMINE, Verb.INSCRIBE, Verb.RECHARGE)
    monkey, question = Monkey(len(one["kind"]) + len(shop), verbs), None
    for count in range(70):
        command = monkey.command(games[0], question)
        if letter in (command.item, command.target) and command.verb not in harmless:
            question = None
            continue
        first, second = (game.send(command) for game in games)
        assert first == second, command
        question = first.question
        if count % 10 == 0:
            assert everything_shown(games[0]) == everything_shown(games[1])
    for verb in ("examine", "drop"):
        assert do(games[0], verb, letter) == do(games[1], verb, letter)
        assert everything_shown(games[0]) == everything_shown(games[1])


@pytest.mark.parametrize("seed", range(3))
def test_random_commands_never_raise_in_the_town_and_the_real_dungeon(seed):
    hero = roll_hero(content(), Rng(seed), *PAIRS[seed * 5].split(":"))
    game, monkey = Game.begin(hero, content(), seed), Monkey(seed)
    for depth in (0, 1 + 9 * seed):
        enact(game, {"effect": "change_level", "levels": depth})
        for _ in monkey.play(game, 120):
            check_soundness(game)


@pytest.mark.parametrize("category", DISGUISED_WEIGHTS)
@pytest.mark.parametrize("shop", ["temple", "magic_shop"])
def test_every_unknown_kind_of_a_category_looks_like_every_other(category, shop):
    game = with_a_shop(1, shop)
    state, appearances = game.state, set()
    state.knowledge.known_kinds.clear()
    disguised = [kind.id for kind in content().items.values() if kind.category == category]
    look = state.looks[disguised[0]]
    for kind in disguised:
        state.looks[kind], state.party.pack = look, [Item(kind=kind, letter="z")]
        menus = [do(game, verb) for verb in ("use", "swig", "eat", "wear", "sell", "recharge")]
        appearances.add(repr((game.items(), game.sheet(), do(game, "examine", "z"), menus)))
    assert len(appearances) == 1
