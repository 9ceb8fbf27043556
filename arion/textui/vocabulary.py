"""The one table of what can be typed in play. Help is made from it."""

from enum import StrEnum, auto
from typing import NamedTuple

from arion.core.geometry import Direction
from arion.game.commands import Verb


class TextAction(StrEnum):
    """What the front end does by itself, as opposed to a verb that it sends to the game."""

    FACE = auto()
    TURN_ROUND = auto()
    ENTER = auto()
    READ = auto()
    PULL = auto()
    PRESS = auto()
    PUT = auto()
    EMPTY = auto()
    ANSWER = auto()
    SPEAK = auto()
    TRY = auto()
    RETRY = auto()
    COMPARE = auto()
    APPROACH = auto()
    REST = auto()
    FOLLOW = auto()
    EXPLORE = auto()
    TRAVEL = auto()
    LOOK = auto()
    EXITS = auto()
    LISTEN = auto()
    STEALTH = auto()
    FOES = auto()
    THINGS = auto()
    ODDS = auto()
    INTENT = auto()
    DODGE = auto()
    STYLE = auto()
    TALENTS = auto()
    STATUS = auto()
    INVENTORY = auto()
    EQUIPMENT = auto()
    SPELLS = auto()
    SHEET = auto()
    WARES = auto()
    MAP = auto()
    GRID = auto()
    HISTORY = auto()
    STORY = auto()
    HELP = auto()
    SAVE = auto()
    RELOAD = auto()
    SETTINGS = auto()
    TITLE = auto()
    QUIT = auto()


Meaning = Verb | TextAction | Direction


class Word(NamedTuple):
    does: Meaning
    names: tuple[str, ...]  # the chief one first
    keys: str  # the window's, a character each
    purpose: str
    takes: str = ""  # what may follow on the same line


def _word(does: Meaning, names: str, keys: str, purpose: str, takes: str = "") -> Word:
    return Word(does, tuple(names.split(", ")), keys, purpose, takes)


STEPS, TURNS, WAY, ITEM = "a number of steps", "a number of turns", "a compass direction", "an item"

TOPICS: dict[str, tuple[Word, ...]] = {
    "moving": (
        *(_word(way, f"{way}", way[0], f"face {way} and step", STEPS) for way in Direction),
        _word(Verb.FORWARD, "forward, ahead", "8", "step forward, or open a door", STEPS),
        _word(Verb.BACK, "back, backward", "2", "step back", STEPS),
        _word(Verb.TURN_LEFT, "left, turn left", "4", "turn left"),
        _word(Verb.TURN_RIGHT, "right, turn right", "6", "turn right"),
        _word(TextAction.TURN_ROUND, "around, turn around, turn round", "", "face the other way"),
        _word(TextAction.FACE, "face, turn", "", "turn without stepping", WAY),
        _word(Verb.STEP_LEFT, "step left, sidestep left", "[", "step sideways", STEPS),
        _word(Verb.STEP_RIGHT, "step right, sidestep right", "]", "step sideways", STEPS),
        _word(Verb.UP, "up, climb up, ascend", "7<", "climb a ladder"),
        _word(Verb.DOWN, "down, climb down, descend", "1>", "climb down a ladder"),
        _word(
            Verb.WAIT, "wait", "5.", "listen for a turn, or enter a shop from its doorstep", TURNS
        ),
        _word(Verb.INTERACT, "do, interact, space, climb", "9", "do what there is here", "which"),
        _word(TextAction.EXPLORE, "explore", "X", "walk on until something turns up"),
        _word(TextAction.FOLLOW, "follow, dash", "A", "follow the passage or the road", WAY),
        _word(TextAction.TRAVEL, "travel, go, walk", "J", "walk to somewhere known", "a place"),
        _word(TextAction.REST, "rest, sleep", "R", "rest until well or, if you are, lie in wait"),
    ),
    "senses": (
        _word(TextAction.LOOK, "look, where, surroundings", "", "describe all that is around you"),
        _word(TextAction.EXITS, "exits", "", "tell how far each way runs"),
        _word(TextAction.LISTEN, "listen, sounds", "", "tell what you hear"),
        _word(TextAction.FOES, "foes, monsters", "", "tell who is in sight"),
        _word(TextAction.THINGS, "things", "", "tell what is in sight"),
        _word(TextAction.MAP, "map, places", "m*", "list the known places, nearest first"),
        _word(
            TextAction.GRID, "grid", "", "draw the map as rows of signs", "how many cells each way"
        ),
        _word(
            TextAction.STATUS, "status, party, health, gold, time", "", "tell how everyone fares"
        ),
    ),
    "stealth": (
        _word(TextAction.STEALTH, "stealth, unrest", "", "tell how far you are heard and seen"),
        _word(Verb.SNEAK, "sneak, creep", "", "go softly at half pace, or walk again"),
        _word(Verb.HOOD, "hood, unhood", "", "cover your light, or show it again"),
        _word(Verb.PEBBLE, "pebble, toss, lure", "", "toss a pebble, to draw monsters there", WAY),
    ),
    "fighting": (
        _word(Verb.ATTACK, "attack, fight, hit, kill", "a", "strike the foe beside you", WAY),
        _word(TextAction.APPROACH, "approach", "", "take a step towards a monster", "its name"),
        _word(Verb.RUN, "run, flee", "r-", "run from a fight, or else follow the passage"),
        _word(Verb.CAST, "cast", "c/", "cast a spell", "a spell and its power"),
        _word(Verb.FIRE, "fire, shoot", "f", "shoot or throw ahead, from the pack", ITEM),
        _word(Verb.THROW, "throw", "T", "throw what you hold", ITEM),
        _word(Verb.EXCHANGE, "exchange, swap", "x", "change to your spare weapon"),
        _word(Verb.SHOUT, "shout, yell", "y", "draw monsters to you"),
        _word(TextAction.ODDS, "odds", "", "describe the foe, your chance to hit and your weapon"),
        _word(TextAction.SPELLS, "spells", "", "list the party's spells"),
    ),
    "tactics": (
        _word(TextAction.INTENT, "intent, answers", "", "tell again what each foe will do next"),
        _word(TextAction.DODGE, "dodge", "", "step off the cells that a wind-up will hit"),
        _word(Verb.PARRY, "parry, block, guard", "", "spend the turn on guard"),
        _word(
            TextAction.STYLE,
            "style",
            "",
            "set how you attack",
            "attack, thrust, slash, lunge or parry",
        ),
        _word(Verb.TALENT, "talent", "", "use a talent", "its name, or its place on the bar"),
        _word(
            Verb.QUICK, "bar, quick", "", "list your best talents and spells", "a place, to use it"
        ),
        _word(TextAction.TALENTS, "talents", "", "list the talents that you have", "a name"),
        _word(
            Verb.LEARN,
            "learn, choose",
            "=",
            "choose a talent that is owed, or hear the paths",
            "a talent or its path",
        ),
    ),
    "items": (
        _word(TextAction.INVENTORY, "inventory, inv, pack, items", "i+", "list the pack"),
        _word(TextAction.EQUIPMENT, "equipment, gear", "l", "list what is held and worn"),
        _word(Verb.GET, "get, take, pick up", "g", "pick up what is here", "an item, or all"),
        _word(Verb.DROP, "drop", "d", "put something down", "an item and how many"),
        _word(Verb.EXAMINE, "examine, inspect, about", "E", "study it", "an item or a monster"),
        _word(TextAction.COMPARE, "compare", "", "tell what gear in the pack would change", ITEM),
        _word(Verb.HOLD, "hold, wield", "h", "take a weapon, shield or light in hand", ITEM),
        _word(Verb.LET_GO, "let go, unwield", "L", "put what you hold in the pack", ITEM),
        _word(Verb.WEAR, "wear, put on", "", "put on armour or jewellery", ITEM),
        _word(Verb.TAKE_OFF, "take off, remove", "t", "put what you wear in the pack", ITEM),
        _word(Verb.USE, "use, zap", "u", "use a scroll, staff, wand or potion", ITEM),
        _word(Verb.USE_WORN, "invoke, use worn", "U", "use the power of what you wear", ITEM),
        _word(TextAction.READ, "read", "", "read a sign or a scroll", ITEM),
        _word(Verb.EAT, "eat", "", "eat food or a mushroom", ITEM),
        _word(Verb.SWIG, "drink, swig, quaff", "", "drink water or a potion", ITEM),
        _word(Verb.FILL, "fill, refuel", "F", "fill a lantern"),
        _word(Verb.INSCRIBE, "inscribe, label", "{", "write on an item", "an item and the text"),
        _word(Verb.APPRAISE, "appraise", "", "aim magic that waits to identify an item", ITEM),
    ),
    "doors": (
        _word(Verb.SEARCH, "search", "S", "look for secret doors and traps", TURNS),
        _word(Verb.OPEN, "open", "o", "open a door or a chest", WAY),
        _word(Verb.CLOSE, "close, shut", "k", "close a door", WAY),
        _word(Verb.PICK_LOCK, "pick, pick lock, unlock", "P", "pick a chest's lock", "a tool"),
        _word(TextAction.RETRY, "retry, again", "", "pick a lock again, in the same way"),
        _word(Verb.BASH, "bash, kick", "b", "bash a door, a chest or a foe", WAY),
        _word(Verb.DISARM, "disarm", "D", "disarm a trap", WAY),
        _word(Verb.SPIKE, "spike, jam", "j", "spike a door shut", WAY),
        _word(Verb.DIG, "dig, tunnel", "", "dig into the rock ahead", WAY),
        _word(TextAction.PULL, "pull", "", "pull a lever"),
    ),
    "puzzles": (
        _word(TextAction.PRESS, "press, push", "", "press a button"),
        _word(
            TextAction.PUT, "insert, put in", "", "put something in an alcove, as put does", ITEM
        ),
        _word(TextAction.EMPTY, "empty", "", "take what is in an alcove, as take does"),
        _word(TextAction.ANSWER, "answer, say, riddle", "", "hear a riddle", "your answer"),
        _word(TextAction.SPEAK, "speak, ask", "", "talk to a person, as talk does"),
        _word(TextAction.TRY, "try, touch", "", "hear the odds of a tomb, a well or the like"),
    ),
    "company": (
        _word(Verb.ORDER, "order, orders", "O", "set a standing order", "a name and an order"),
        _word(Verb.GIVE, "give", "G", "give to a companion or a monster", "an item and a name"),
        _word(Verb.RETIRE, "retire", "", "end a winner's tale"),
        _word(Verb.SMILE, "smile, greet, talk", "z", "try to make a friend, or talk to a person"),
    ),
    "shops": (
        _word(TextAction.ENTER, "enter", "", "go into a shop, a town or an adventure", "its name"),
        _word(TextAction.WARES, "wares, shop", "", "list what is for sale"),
        _word(Verb.BUY, "buy, purchase", "", "buy something", ITEM),
        _word(Verb.SELL, "sell", "", "sell from the pack", ITEM),
        _word(Verb.IDENTIFY, "identify", "", "have an item identified", ITEM),
        _word(Verb.RECHARGE, "recharge, repair", "", "have an item recharged or mended", ITEM),
        _word(Verb.VISIT, "visit, services", "v", "ask for a service of the house", "a service"),
        _word(Verb.LEAVE, "leave, exit", "", "leave the shop"),
    ),
    "records": (
        _word(TextAction.SHEET, "sheet, character, stats", "C", "read a character sheet", "a name"),
        _word(TextAction.HISTORY, "history, messages", "H", "repeat the last messages", "how many"),
        _word(Verb.REMEMBER, "remember, bestiary, memory", "M", "recall a monster", "its name"),
        _word(Verb.NOTEBOOK, "notebook", "K", "tell what an unknown item can still be", ITEM),
        _word(Verb.DIARY, "diary", "B", "read your grandfather's diary", "a page"),
        _word(Verb.JOURNAL, "journal, errands, quests", "!", "read of your errands", "an errand"),
        _word(Verb.NOTE, "note", "N", "name this spot on the map, to travel back to", "the text"),
        _word(TextAction.STORY, "story", "", "tell why you came"),
    ),
    "game": (
        _word(TextAction.HELP, "help, commands", "?3", "list the words", "a topic or a word"),
        _word(TextAction.SAVE, "save", "", "save, and play on"),
        _word(TextAction.RELOAD, "load, reload", "", "go back to the last save"),
        _word(TextAction.SETTINGS, "settings, options", "", "change a setting"),
        _word(TextAction.TITLE, "title, menu", "", "save, and go to the title"),
        _word(TextAction.QUIT, "quit", "q", "save and quit"),
    ),
}
WORDS = {word.does: word for words in TOPICS.values() for word in words}

# These came after the first release, so they leave to older words any short form that they share.
LATECOMERS = frozenset(
    {
        Verb.RETIRE,
        Verb.JOURNAL,
        TextAction.RETRY,
        TextAction.COMPARE,
        *(w.does for w in TOPICS["stealth"] + TOPICS["tactics"] + TOPICS["puzzles"]),
    }
)

# These win over their other meanings, as they do in the window.
SHOP_KEYS = {
    "p": Verb.BUY,
    "s": Verb.SELL,
    "-": Verb.SELL,
    "I": Verb.IDENTIFY,
    "r": Verb.RECHARGE,
    "e": Verb.LEAVE,
    "0": Verb.LEAVE,
}
# What these mean before an item: the first three as in the window, the rest as in text adventures.
ITEM_KEYS = {"e": Verb.EAT, "s": Verb.SWIG, "w": Verb.WEAR, "x": Verb.EXAMINE, "l": Verb.EXAMINE}


# A sign calls a command by its name in the window's settings, which for a few is not ours.
_SIGN_NAMES: dict[str, Meaning] = {str(does): does for does in WORDS} | {
    "attack_in_a_fight": Verb.ATTACK,
    "dash": TextAction.FOLLOW,
    "commands": TextAction.HELP,
    "pause": TextAction.TITLE,
    "load": TextAction.RELOAD,
}
_SIGN_WORDS = {name: WORDS[does].names[0] for name, does in _SIGN_NAMES.items()} | {
    f"quick_{place}": f"bar {place}" for place in "1234"
}


def instruction(name: str) -> str | None:
    """How to give a command that a sign names."""
    return f'type "{_SIGN_WORDS[name]}"' if name in _SIGN_WORDS else None
