"""The closed sets of words that data files may use, because rules or assets answer to each."""

from enum import StrEnum
from typing import Literal

Stat = Literal["str", "dex", "spe", "con", "int", "cha"]
STAT_NAMES: dict[Stat, str] = {
    "str": "strength",
    "dex": "dexterity",
    "spe": "speed",
    "con": "constitution",
    "int": "intelligence",
    "cha": "charisma",
}
BODILY: tuple[Stat, ...] = ("str", "dex", "spe", "con")

Sex = Literal["male", "female", "other"]
Element = Literal["force", "fire", "cold", "acid", "lightning", "poison", "holy", "mind"]
WeaponSkill = Literal["axe", "bow", "mace", "spear", "sword", "fist"]


Ambience = Literal[
    "town", "sewers", "catacombs", "black_keep", "deep_mines", "abyss",
    "meadow", "forest", "marsh", "hill", "shore", "ruin",
]  # fmt: skip
Music = Literal["town", "isle"]
LayoutName = Literal[
    "channels",
    "main_drain",
    "galleries",
    "ambulatories",
    "wards",
    "citadel",
    "caverns",
    "workings",
    "whorls",
    "islands",
]
RoomShape = Literal[
    "plain",
    "ell",
    "rounded",
    "diamond",
    "cross",
    "pillared",
    "cistern",
    "flooded",
    "crypt",
    "barracks",
    "store",
    "cloister",
    "stope",
    "cave",
    "grotto",
]

Family = Literal[
    "animal",
    "humanoid",
    "undead",
    "dragon",
    "demon",
    "giant",
    "construct",
    "evil",
    "fiery",
    "frosty",
    "flammable",
]

# What a kind of weapon does besides its damage.
Knack = Literal["reach", "cleave", "stun", "surprise", "riposte"]
Difficulty = Literal["gentle", "standard", "one_life"]

Trait = Literal[
    "aggravates",  # much louder
    "always_listening",  # as if standing still
    "armoured_casting",  # armour spoils no spell
    "beast_lore",  # names what it hears
    "blind",
    "deaf",
    "doubled_spells",  # twice the damage
    "feather_fall",  # no harm from falls, to any of the party
    "fights_by_ear",  # as well against the unseen
    "hungry",  # eats twice as fast
    "light_footed",  # no floor is loud, or holds the party
    "nimble_fingers",  # picks locks bare-handed
    "prowler",  # has most of the experience for slipping past, and is hard to see sneaking
    "opportunist",  # strikes the exposed and the helpless as if by surprise
    "perfect_parry",  # stops the whole of a wound-up move
    "piercing_spells",  # bolts pass through every group in line, and every resistance
    "quiet_blows",  # fighting makes no noise
    "reaches_any_rank",  # by stealth, with any style
    "regenerates",  # heals twice as fast, and eats faster
    "rooted",  # cannot leave its cell
    "sees_invisible",
    "silent_casting",
    "slow_digestion",
    "swift_sneaking",  # at full pace
    "swift_spells",  # take no turn
    "swims",  # and tows the party, under any load but a heavy one, with no need of breath
    "steadfast",  # cannot be shoved
    "sustained",  # stats and experience cannot be drained
    "unstable",  # teleports now and then
    "well_received",  # pays less
    "wide_spells",  # a bolt for one foe strikes its whole group
]

Habit = Literal[
    "ambushes",  # keeps still and silent until the party is close
    "aquatic",  # never leaves the water
    "blind",  # finds the party by ear and by touch alone
    "boss",  # cannot be destroyed, changed or wiped out by magic
    "breaks_doors",
    "breeds",
    "deaf",
    "erratic",  # often moves at random
    "escapes",  # slips to another level when magic would destroy it
    "flies",
    "glows",  # can be seen beyond the light
    "haunts",  # the shape that a lost hero takes
    "headlong",  # hurries to a noise, and is only dazed by a wall that it rushes into
    "invisible",
    "keeps_away",  # backs off to use its spells
    "nocturnal",  # in town only by night
    "opens_doors",  # secret ones too
    "passes_walls",
    "peaceful",  # never starts a fight
    "raises_alarm",  # calls others when it notices the party
    "regenerates",
    "seeks_light",  # hunts a light that shows, unless a lamp draws it off
    "shuns_light",  # leaves a lit party alone, until it is struck
    "stalks",  # silent on the move, until it is close
    "stationary",
    "tracks",  # follows the party's scent
    "tunnels",  # leaves a passage through rock
    "unique",  # one of a kind, and stays dead
    "warden",  # keeps to its beat, warns before it strikes, and is heavy enough to spring traps
]

Noise = Literal[
    "bleating",
    "buzzing",
    "cackling",
    "chanting",
    "clanking",
    "crackling",
    "croaking",
    "flapping",
    "footsteps",
    "grinding",
    "growling",
    "grunting",
    "hissing",
    "howling",
    "humming",
    "moaning",
    "muttering",
    "rattling",
    "roaring",
    "shuffling",
    "singing",
    "skittering",
    "slithering",
    "squeaking",
    "squelching",
    "stomping",
    "wailing",
    "whispering",
]

# What an event sounds like.
Cue = Literal[
    "acid",
    "affliction",
    "bang",
    "bash",
    "bell",
    "bellow",
    "bump",
    "button",
    "chest",
    "clatter",
    "coins",
    "cold",
    "critical",
    "curse",
    "death",
    "dig",
    "discover",
    "dodge",
    "door_break",
    "door_close",
    "door_open",
    "drink",
    "drop",
    "eat",
    "encounter",
    "equip",
    "fall",
    "feat",
    "fire",
    "fizz",
    "gas",
    "gate",
    "heal",
    "hit",
    "hollow",
    "horn",
    "hurt",
    "ignite",
    "ladder",
    "level_up",
    "lever",
    "lightning",
    "locked",
    "miss",
    "parry",
    "phase",
    "pick_up",
    "scroll",
    "shoot",
    "shop_bell",
    "shout",
    "shove",
    "slay",
    "spell",
    "splash",
    "step",
    "talent",
    "teleport",
    "tick",
    "trap",
    "unlock",
    "victory",
    "wind_up",
]

Tone = Literal["plain", "good", "bad", "danger", "sound", "refusal"]
ALARMING: tuple[Tone, ...] = ("danger", "bad", "sound")

Lighting = Literal["dark", "lit", "sky"]
Skyline = Literal["hills", "fields", "woods", "fen", "peaks", "sea", "ruins"]
Weather = Literal["clear", "rain", "mist"]
MaskerKind = Literal["falls", "forge", "bell"]
Category = Literal[
    "weapon",
    "launcher",
    "ammunition",
    "armour",
    "shield",
    "ring",
    "amulet",
    "light",
    "oil",
    "food",
    "drink",
    "potion",
    "mushroom",
    "scroll",
    "staff",
    "wand",
    "tool",
    "spike",
    "key",
    "valuable",
    "gold",
    "page",
]

Service = Literal[
    "adventures",
    "bank",
    "bar",
    "bench",
    "examination",
    "guild",
    "inn",
    "mystic",
    "raising",
    "teacher",
    "trainer",
    "waystone",
]

# A party member's standing order. The first five are the attack styles.
Order = Literal["attack", "thrust", "slash", "lunge", "parry", "shoot", "cast", "tend"]


class Slot(StrEnum):
    WEAPON = "weapon"
    SHIELD = "shield"
    LIGHT = "light"
    SPARE = "spare"  # the second weapon, on the belt and not in use
    BODY = "body"
    CLOAK = "cloak"
    HEAD = "head"
    HANDS = "hands"
    FEET = "feet"
    NECK = "neck"
    LEFT_RING = "left_ring"
    RIGHT_RING = "right_ring"

    @property
    def is_held(self) -> bool:
        return self in (Slot.WEAPON, Slot.SHIELD, Slot.LIGHT, Slot.SPARE)


FINGERS = (Slot.LEFT_RING, Slot.RIGHT_RING)
