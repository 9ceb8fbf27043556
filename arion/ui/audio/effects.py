"""The sound of each thing that can happen, and of the menus."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from arion.content.vocabulary import Cue
from arion.ui.audio import effect_recipes, wiring_recipes
from arion.ui.audio.synth import GLASS, STRING, WOOD, Recipe

Click = Literal["move", "choose", "back", "refuse", "page"]

FAINT, SOFT, PLAIN, LOUD = 0.25, 0.5, 0.85, 1.3


class SoundEffect(NamedTuple):
    level: float
    recipe: Recipe


EFFECTS: Mapping[Cue, SoundEffect] = {
    "acid": SoundEffect(PLAIN, effect_recipes.acid),
    "affliction": SoundEffect(PLAIN, effect_recipes.affliction),
    "bang": SoundEffect(LOUD, effect_recipes.bang),
    "bash": SoundEffect(LOUD, effect_recipes.bash),
    "bell": SoundEffect(LOUD, wiring_recipes.bell),
    "bellow": SoundEffect(LOUD, effect_recipes.bellow),
    "bump": SoundEffect(SOFT, lambda s: s.thud(0.2, s.near(68))),
    "button": SoundEffect(SOFT, wiring_recipes.button),
    "chest": SoundEffect(PLAIN, effect_recipes.chest),
    "clatter": SoundEffect(PLAIN, effect_recipes.clatter),
    "coins": SoundEffect(SOFT, effect_recipes.coins),
    "cold": SoundEffect(PLAIN, effect_recipes.cold),
    "critical": SoundEffect(LOUD, effect_recipes.critical),
    "curse": SoundEffect(PLAIN, effect_recipes.curse),
    "death": SoundEffect(LOUD, effect_recipes.death),
    "dig": SoundEffect(PLAIN, effect_recipes.dig),
    "discover": SoundEffect(SOFT, lambda s: s.tune(0.11, (14, 19, 26), 0.7, GLASS)),
    "dodge": SoundEffect(PLAIN, effect_recipes.dodge),
    "door_break": SoundEffect(LOUD, effect_recipes.door_break),
    "door_close": SoundEffect(PLAIN, effect_recipes.door_close),
    "door_open": SoundEffect(SOFT, effect_recipes.door_open),
    "drink": SoundEffect(SOFT, effect_recipes.drink),
    "drop": SoundEffect(SOFT, effect_recipes.drop),
    "eat": SoundEffect(SOFT, effect_recipes.eat),
    "encounter": SoundEffect(PLAIN, effect_recipes.encounter),
    "equip": SoundEffect(SOFT, effect_recipes.equip),
    "fall": SoundEffect(LOUD, wiring_recipes.fall),
    "feat": SoundEffect(SOFT, effect_recipes.feat),
    "fire": SoundEffect(LOUD, effect_recipes.fire),
    "fizz": SoundEffect(SOFT, effect_recipes.fizz),
    "gas": SoundEffect(PLAIN, effect_recipes.gas),
    "gate": SoundEffect(LOUD, wiring_recipes.gate),
    "heal": SoundEffect(SOFT, effect_recipes.heal),
    "hit": SoundEffect(PLAIN, effect_recipes.hit),
    "hollow": SoundEffect(PLAIN, wiring_recipes.hollow),
    "horn": SoundEffect(LOUD, effect_recipes.horn),
    "hurt": SoundEffect(LOUD, effect_recipes.hurt),
    "ignite": SoundEffect(LOUD, effect_recipes.ignite),
    "ladder": SoundEffect(SOFT, effect_recipes.ladder),
    "level_up": SoundEffect(PLAIN, effect_recipes.level_up),
    "lever": SoundEffect(PLAIN, effect_recipes.lever),
    "lightning": SoundEffect(LOUD, effect_recipes.lightning),
    "locked": SoundEffect(SOFT, effect_recipes.locked),
    "miss": SoundEffect(SOFT, lambda s: effect_recipes.swish(s, 0.22, s.near(1500, 0.2))),
    "parry": SoundEffect(PLAIN, effect_recipes.parry),
    "phase": SoundEffect(LOUD, effect_recipes.phase),
    "pick_up": SoundEffect(SOFT, effect_recipes.pick_up),
    "scroll": SoundEffect(SOFT, lambda s: effect_recipes.rustle(s, 0.5, 1900)),
    "shoot": SoundEffect(PLAIN, effect_recipes.shoot),
    "shop_bell": SoundEffect(SOFT, effect_recipes.shop_bell),
    "shout": SoundEffect(LOUD, effect_recipes.shout),
    "shove": SoundEffect(PLAIN, effect_recipes.shove),
    "slay": SoundEffect(PLAIN, effect_recipes.slay),
    "spell": SoundEffect(PLAIN, effect_recipes.spell),
    "splash": SoundEffect(SOFT, effect_recipes.splash),
    "step": SoundEffect(FAINT, effect_recipes.step),
    "talent": SoundEffect(PLAIN, effect_recipes.talent),
    "teleport": SoundEffect(PLAIN, effect_recipes.teleport),
    "tick": SoundEffect(SOFT, wiring_recipes.tick),
    "trap": SoundEffect(LOUD, effect_recipes.trap),
    "unlock": SoundEffect(SOFT, effect_recipes.unlock),
    "victory": SoundEffect(LOUD, effect_recipes.victory),
    "wind_up": SoundEffect(LOUD, effect_recipes.wind_up),
}

# By the id of the surface. A step on any other sounds as on bare stone.
_FOOTFALLS = {
    "bones": SoundEffect(SOFT * 1.2, effect_recipes.step_on_bones),
    "carpet": SoundEffect(FAINT * 0.45, effect_recipes.step_on_carpet),
    "gravel": SoundEffect(SOFT, effect_recipes.step_on_gravel),
    "moss": SoundEffect(FAINT * 0.55, effect_recipes.step_on_moss),
}
_SOUND_ALIKE = {
    "bones": ("leaf_litter",),
    "carpet": ("sand", "needles"),
    "gravel": ("road", "shingle"),
    "moss": ("grass", "heather", "mire"),
}
FOOTFALLS = _FOOTFALLS | {
    ground: _FOOTFALLS[like] for like, grounds in _SOUND_ALIKE.items() for ground in grounds
}

CLICKS: Mapping[Click, SoundEffect] = {
    "move": SoundEffect(FAINT / 2, lambda s: s.ring(0.04, 900, WOOD)),
    "choose": SoundEffect(FAINT, lambda s: s.tune(0.05, (7, 12), 0.16, STRING)),
    "back": SoundEffect(FAINT, lambda s: s.tune(0.05, (0, -5), 0.13, STRING)),
    "refuse": SoundEffect(FAINT, lambda s: s.beat(0.09, (1, 0.8), lambda: s.ring(0.08, 170, WOOD))),
    "page": SoundEffect(FAINT, lambda s: effect_recipes.rustle(s, 0.16, 1400)),
}
