"""A player who presses anything, and the crowded places that it is let loose in."""

import msgspec

from arion.core.rng import Rng
from arion.game.commands import Command, Verb
from arion.rules.heroes import party
from arion.rules.heroes.creation import roll_hero
from arion.rules.items.loot import at_depth
from arion.world.blueprint import ChestSpot, ItemSpot, MonsterSpot, ShopSpot, TrapSpot
from support.scenes import content, give, scene, truth

PAIRS = [
    f"{race.id}:{hero_class}" for race in content().races.values() for hero_class in race.classes
]
CHOICES = ["yes", "1", "2", "left", "fair", "haggle", "accept", "valuables", "chest", "hands"]
CHOICES += ["water", "gold", "repair", "floor", "shop", "gear", "rank", "stranger", "?"]
TEXTS = ["", "0", "1", "2", "7", "40", "300", "+5", "-5", "9" * 30, "²", "{x}", "anyway"]
WAYFARING = [Verb.FORWARD] * 12 + [Verb.ATTACK, Verb.USE, Verb.SWIG, Verb.CAST, Verb.GET] * 3


class Monkey:
    """It mostly answers what it is asked, and sometimes sends what no front end would."""

    def __init__(self, seed, verbs=(*Verb, *WAYFARING)):
        self.rng, self.verbs = Rng.stream(seed, "monkey"), verbs

    def command(self, game, question):
        rng = self.rng
        if question and rng.percent(85):
            answers = [option.command for option in question.options if option.command]
            if question.entry:
                answers += [
                    msgspec.structs.replace(question.entry.command, text=rng.choice(TEXTS))
                ] * 3
            if answers:
                return rng.choice(answers)
        if rng.percent(75):
            return Command(rng.choice(self.verbs))
        letters = [item.letter for item in game.items()]
        fields = ([*letters, "Z", ""], CHOICES, [*letters, "weapon"], [-1, 0, 1, 9], TEXTS)
        choices = (rng.choice(values) if rng.one_in(2) else None for values in fields)
        return Command(rng.choice(self.verbs), *choices)

    def play(self, game, count):
        """Sends that many commands, and yields each with its outcome."""
        question = None
        for _ in range(count):
            command = self.command(game, question)
            outcome = game.send(command)
            question = outcome.question
            yield command, outcome


def add_companion(game):
    party.join(truth(game), roll_hero(content(), Rng(3), "dwarf", "fighter", name="Orsk"))


def bedlam(seed, data=None, hero=None):
    """A small level with something of everything, and a pack full of whatever chance gives."""
    data, rng = data or content(), Rng.stream(seed, "bedlam")
    depth = rng.between(1, 25)
    monsters = [kind.id for kind, _ in at_depth(data.monsters.values(), depth)] or ["ghoul"]
    game = scene(
        "###########",
        "#.m.^.+.i.#",
        "#c.i..#.m.#",
        "#.s@..S.~W#",
        "#i.^.m$.c>#",
        "#<..%*#.m.#",
        "###########",
        hero=hero or PAIRS[seed % len(PAIRS)],
        data=data,
        stats={"str": 24, "con": 30},
        level=min(50, 2 * depth + 6),
        depth=depth,
        seed=seed,
        m=lambda at: MonsterSpot(at=at, kind=rng.choice(monsters), asleep=rng.one_in(2)),
        i=lambda at: [ItemSpot(at=at), ItemSpot(at=at, boost=5)],
        c=lambda at: ChestSpot(at=at, locked=rng.one_in(2), trap=rng.choice(list(data.traps))),
        s=lambda at: ShopSpot(at=at),
        **{"^": lambda at: TrapSpot(at=at)},
    )
    kinds = [kind for kind in data.items.values() if kind.category not in ("gold", "page")]
    magic = [kind for kind in kinds if kind.powers] or kinds
    for kind in [rng.choice(magic) for _ in range(11)] + [rng.choice(kinds) for _ in range(5)]:
        give(game, kind.id, known=rng.one_in(3), cursed=rng.one_in(5))
    give(game, "pick")
    if rng.one_in(2):
        add_companion(game)
    return game
