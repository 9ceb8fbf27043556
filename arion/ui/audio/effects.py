"""The sound of each thing that can happen, and of the menus."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from arion.content.vocabulary import Cue
from arion.ui.audio import foley
from arion.ui.audio.synth import GLASS, STRING, WOOD, Recipe

Click = Literal["move", "choose", "back", "refuse", "page"]

FAINT, SOFT, PLAIN, LOUD = 0.25, 0.5, 0.85, 1.3


class Effect(NamedTuple):
    level: float
    recipe: Recipe


EFFECTS: Mapping[Cue, Effect] = {
    "acid": Effect(PLAIN, foley.acid),
    "affliction": Effect(PLAIN, foley.affliction),
    "bash": Effect(LOUD, foley.bash),
    "bump": Effect(SOFT, lambda s: s.thud(0.2, s.near(68))),
    "chest": Effect(PLAIN, foley.chest),
    "coins": Effect(SOFT, foley.coins),
    "cold": Effect(PLAIN, foley.cold),
    "critical": Effect(LOUD, foley.critical),
    "curse": Effect(PLAIN, foley.curse),
    "death": Effect(LOUD, foley.death),
    "dig": Effect(PLAIN, foley.dig),
    "discover": Effect(SOFT, lambda s: s.tune(0.11, (14, 19, 26), 0.7, GLASS)),
    "door_break": Effect(LOUD, foley.door_break),
    "door_close": Effect(PLAIN, foley.door_close),
    "door_open": Effect(SOFT, foley.door_open),
    "drink": Effect(SOFT, foley.drink),
    "drop": Effect(SOFT, foley.drop),
    "eat": Effect(SOFT, foley.eat),
    "encounter": Effect(PLAIN, foley.encounter),
    "equip": Effect(SOFT, foley.equip),
    "fire": Effect(LOUD, foley.fire),
    "heal": Effect(SOFT, foley.heal),
    "hit": Effect(PLAIN, foley.hit),
    "hurt": Effect(LOUD, foley.hurt),
    "ladder": Effect(SOFT, foley.ladder),
    "level_up": Effect(PLAIN, foley.level_up),
    "lever": Effect(PLAIN, foley.lever),
    "lightning": Effect(LOUD, foley.lightning),
    "locked": Effect(SOFT, foley.locked),
    "miss": Effect(SOFT, lambda s: foley.swish(s, 0.22, s.near(1500, 0.2))),
    "parry": Effect(PLAIN, foley.parry),
    "pick_up": Effect(SOFT, foley.pick_up),
    "scroll": Effect(SOFT, lambda s: foley.rustle(s, 0.5, 1900)),
    "shoot": Effect(PLAIN, foley.shoot),
    "shop_bell": Effect(SOFT, foley.shop_bell),
    "shout": Effect(LOUD, foley.shout),
    "slay": Effect(PLAIN, foley.slay),
    "spell": Effect(PLAIN, foley.spell),
    "splash": Effect(SOFT, foley.splash),
    "step": Effect(FAINT, foley.step),
    "teleport": Effect(PLAIN, foley.teleport),
    "trap": Effect(LOUD, foley.trap),
    "unlock": Effect(SOFT, foley.unlock),
    "victory": Effect(LOUD, foley.victory),
}

CLICKS: Mapping[Click, Effect] = {
    "move": Effect(FAINT / 2, lambda s: s.ring(0.04, 900, WOOD)),
    "choose": Effect(FAINT, lambda s: s.tune(0.05, (7, 12), 0.16, STRING)),
    "back": Effect(FAINT, lambda s: s.tune(0.05, (0, -5), 0.13, STRING)),
    "refuse": Effect(FAINT, lambda s: s.beat(0.09, (1, 0.8), lambda: s.ring(0.08, 170, WOOD))),
    "page": Effect(FAINT, lambda s: foley.rustle(s, 0.16, 1400)),
}
