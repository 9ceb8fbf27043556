"""Every command, with the keys that it has until a preset or the player changes them."""

from enum import StrEnum, auto
from typing import NamedTuple

from arion.game.commands import Verb
from arion.ui.input.situation import Situation


class Action(StrEnum):
    """What the window does by itself, as opposed to a verb that it sends to the game."""

    INVENTORY = auto()
    EQUIPMENT = auto()
    SHEET = auto()
    MAP = auto()
    HISTORY = auto()
    REST = auto()
    DASH = auto()
    EXPLORE = auto()
    TRAVEL = auto()
    COMMANDS = auto()
    HELP = auto()
    PAUSE = auto()
    SAVE = auto()
    LOAD = auto()
    QUIT = auto()
    DODGE = auto()
    STYLE = auto()
    ODDS = auto()
    QUICK_1 = auto()
    QUICK_2 = auto()
    QUICK_3 = auto()
    QUICK_4 = auto()


class Binding(NamedTuple):
    does: Verb | Action
    label: str
    keys: tuple[str, ...]
    only: Situation | None = None  # where its keys win over their other meanings

    @property
    def name(self) -> str:
        """As the settings know it."""
        is_second = self.does is Verb.ATTACK and self.only
        return f"{self.does}_in_a_fight" if is_second else str(self.does)


GROUPS: dict[str, tuple[Binding, ...]] = {
    "Moving": (
        Binding(Verb.FORWARD, "Step forward", ("up", "keypad 8", "pad up")),
        Binding(Verb.BACK, "Step back", ("down", "keypad 2", "pad down")),
        Binding(Verb.TURN_LEFT, "Turn left", ("left", "keypad 4", "pad left")),
        Binding(Verb.TURN_RIGHT, "Turn right", ("right", "keypad 6", "pad right")),
        Binding(Verb.STEP_LEFT, "Step left", ("[", "ctrl+keypad 4", "pad lb")),
        Binding(Verb.STEP_RIGHT, "Step right", ("]", "ctrl+keypad 6", "pad rb")),
        Binding(Verb.WAIT, "Wait and listen, or enter a shop", (".", "keypad 5", "pad ls")),
        Binding(Verb.UP, "Climb up", ("<", "keypad 7")),
        Binding(Verb.DOWN, "Climb down", (">", "keypad 1")),
        Binding(Verb.INTERACT, "Interact", ("space", "enter", "keypad 9", "keypad enter", "pad a")),
        Binding(Action.REST, "Rest, or lie in wait", ("R", "pad rs")),
        Binding(Action.DASH, "Follow the passage", ("A",)),
        Binding(Action.EXPLORE, "Explore", ("X", "pad rt")),
        Binding(Action.TRAVEL, "Travel", ("J",)),
    ),
    "Fighting": (
        Binding(Verb.ATTACK, "Attack", ("a",)),
        Binding(
            Verb.ATTACK,
            "Attack, in a fight",
            ("enter", "keypad enter", "pad a"),
            Situation.FIGHTING,
        ),
        Binding(Verb.RUN, "Run", ("r", "keypad -", "ctrl+keypad -", "pad b")),
        Binding(Verb.PARRY, "Parry", ("q", "keypad .", "pad lt"), Situation.FIGHTING),
        Binding(Action.DODGE, "Dodge a wind-up", ("-", "keypad -", "pad b"), Situation.DODGING),
        Binding(Action.QUICK_1, "First on the bar", ("1", "keypad /", "pad x"), Situation.FIGHTING),
        Binding(
            Action.QUICK_2, "Second on the bar", ("2", "keypad *", "pad rt"), Situation.FIGHTING
        ),
        Binding(
            Action.QUICK_3, "Third on the bar", ("3", "keypad 9", "pad rs"), Situation.FIGHTING
        ),
        Binding(
            Action.QUICK_4, "Fourth on the bar", ("4", "keypad +", "pad select"), Situation.FIGHTING
        ),
        Binding(Action.STYLE, "Next attack style", ("5", "ctrl+keypad enter")),
        Binding(Action.ODDS, "Weigh the odds", ("%",)),
        Binding(Verb.TALENT, "Use a talent", ("Q", "ctrl+keypad /")),
        Binding(Verb.CAST, "Cast a spell", ("c", "keypad /", "pad lt")),
        Binding(Verb.THROW, "Throw what is held", ("T",)),
        Binding(Verb.FIRE, "Fire from the pack", ("f",)),
        Binding(Verb.EXCHANGE, "Exchange weapons", ("x",)),
    ),
    "Stealth": (
        Binding(Verb.SNEAK, "Sneak, or walk", ("Z", "ctrl+keypad 5")),
        Binding(Verb.HOOD, "Hood or show the light", ("V", "ctrl+keypad 2")),
        Binding(Verb.PEBBLE, "Toss a pebble", ("p", "ctrl+keypad 8")),
        Binding(Verb.SHOUT, "Shout", ("y",)),
    ),
    "Items": (
        Binding(Action.INVENTORY, "Inventory", ("i", "keypad +", "pad x")),
        Binding(Action.EQUIPMENT, "Equipment", ("l",)),
        Binding(Verb.GET, "Get", ("g",)),
        Binding(Verb.DROP, "Drop", ("d",)),
        Binding(Verb.EXAMINE, "Examine", ("E",)),
        Binding(Verb.HOLD, "Hold", ("h",)),
        Binding(Verb.LET_GO, "Let go", ("L",)),
        Binding(Verb.WEAR, "Wear", ("w",)),
        Binding(Verb.TAKE_OFF, "Take off", ("t",)),
        Binding(Verb.USE, "Use", ("u",)),
        Binding(Verb.USE_WORN, "Use what is worn", ("U",)),
        Binding(Verb.EAT, "Eat", ("e",)),
        Binding(Verb.SWIG, "Swig", ("s",)),
        Binding(Verb.FILL, "Fill", ("F",)),
        Binding(Verb.INSCRIBE, "Inscribe", ("{",)),
    ),
    "Doors, traps and rock": (
        Binding(Verb.SEARCH, "Search", ("S", "keypad .")),
        Binding(Verb.OPEN, "Open", ("o",)),
        Binding(Verb.CLOSE, "Close", ("k",)),
        Binding(Verb.PICK_LOCK, "Pick a lock", ("P",)),
        Binding(Verb.BASH, "Bash", ("b", "ctrl+keypad .")),
        Binding(Verb.DISARM, "Disarm", ("D",)),
        Binding(Verb.SPIKE, "Spike a door", ("j",)),
        Binding(Verb.DIG, "Dig", ("n",)),
    ),
    "Company": (
        Binding(Verb.ORDER, "Give orders", ("O",)),
        Binding(Verb.GIVE, "Give an item", ("G",)),
        Binding(Verb.SMILE, "Smile", ("z",)),
        Binding(Verb.RETIRE, "Retire as a winner", ("ctrl+t",)),
        Binding(Verb.VISIT, "Ask for a service", ("v",)),
    ),
    "In a shop": (
        Binding(Verb.BUY, "Purchase", ("p",), Situation.SHOPPING),
        Binding(Verb.SELL, "Sell", ("s", "keypad -", "pad x"), Situation.SHOPPING),
        Binding(Verb.IDENTIFY, "Identify", ("I", "keypad .", "pad lt"), Situation.SHOPPING),
        Binding(Verb.RECHARGE, "Recharge", ("r", "pad rt"), Situation.SHOPPING),
        Binding(Verb.LEAVE, "Exit", ("e", "escape", "keypad 0", "pad b"), Situation.SHOPPING),
    ),
    "Records": (
        Binding(Action.MAP, "Map", ("m", "keypad *", "pad select")),
        Binding(Action.SHEET, "Character sheet", ("C",)),
        Binding(Verb.LEARN, "Choose talents", ("=", "ctrl+keypad 9")),
        Binding(Verb.REMEMBER, "Monster memory", ("M",)),
        Binding(Verb.NOTEBOOK, "Notebook", ("K",)),
        Binding(Verb.DIARY, "Diary", ("B",)),
        Binding(Verb.JOURNAL, "Journal of errands", ("!", "ctrl+keypad *")),
        Binding(Verb.NOTE, "Write on the map", ("N",)),
        Binding(Action.HISTORY, "Message history", ("H",)),
    ),
    "The game": (
        Binding(Action.COMMANDS, "Every command", ("tab", "keypad 3", "pad y")),
        Binding(Action.HELP, "Help", ("?", "f1")),
        Binding(Action.PAUSE, "Menu", ("escape", "keypad 0", "pad start")),
        Binding(Action.SAVE, "Save", ("ctrl+s",)),
        Binding(Action.LOAD, "Load", ("ctrl+l",)),
        Binding(Action.QUIT, "Save and quit", ("ctrl+q", "ctrl+insert", "ctrl+keypad 0")),
    ),
}
BINDINGS = tuple(binding for group in GROUPS.values() for binding in group)
BY_NAME = {binding.name: binding for binding in BINDINGS}
MOVES = frozenset(
    {Verb.FORWARD, Verb.BACK, Verb.TURN_LEFT, Verb.TURN_RIGHT, Verb.STEP_LEFT, Verb.STEP_RIGHT}
)
QUICK = (Action.QUICK_1, Action.QUICK_2, Action.QUICK_3, Action.QUICK_4)
STEALTH = (Verb.SNEAK, Verb.HOOD, Verb.PEBBLE)
# Settings may be older than these commands, whose keys then give way without a word.
ADDED = frozenset(
    {*STEALTH, *QUICK, Verb.PARRY, Verb.TALENT, Verb.LEARN, Action.DODGE, Action.STYLE, Action.ODDS}
    | {Verb.JOURNAL}
)
# The menu of every command leaves these out.
UNLISTED = MOVES | {Verb.INTERACT, Action.COMMANDS, Action.LOAD, Action.QUIT, Action.DODGE, *QUICK}


def label_for(does: Verb | Action) -> str:
    return next(binding.label for binding in BINDINGS if binding.does is does)


class MapAction(StrEnum):
    """Each value is the label of its hint."""

    NEXT_PLACE = "Next place"
    NOTE = "Write a note"
    ZOOM_IN = "Zoom in"
    ZOOM_OUT = "Zoom out"


class Nav(StrEnum):
    """What a key does in a menu or on a page."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    CONFIRM = auto()
    BACK = auto()


NAV_KEYS: dict[Nav, tuple[str, ...]] = {
    Nav.UP: ("up", "keypad 8", "pad up"),
    Nav.DOWN: ("down", "keypad 2", "pad down"),
    Nav.LEFT: ("left", "keypad 4", "pad left"),
    Nav.RIGHT: ("right", "keypad 6", "pad right"),
    Nav.PAGE_UP: ("page up", "keypad 9", "pad lb"),
    Nav.PAGE_DOWN: ("page down", "keypad 3", "pad rb"),
    Nav.FIRST: ("home", "keypad 7"),
    Nav.LAST: ("end", "keypad 1"),
    Nav.CONFIRM: ("enter", "space", "keypad 5", "keypad enter", "pad a"),
    Nav.BACK: ("escape", "keypad 0", "pad b"),
}
CURSOR_MOVES = frozenset({Nav.UP, Nav.DOWN, Nav.PAGE_UP, Nav.PAGE_DOWN})
STEPS = {Nav.UP: (0, -1), Nav.DOWN: (0, 1), Nav.LEFT: (-1, 0), Nav.RIGHT: (1, 0)}
MAP_KEYS = {
    MapAction.NEXT_PLACE: ("tab", "keypad /", "pad y"),
    MapAction.NOTE: ("n", "keypad .", "pad x"),
    MapAction.ZOOM_IN: ("+", "=", "keypad +", "pad rt"),
    MapAction.ZOOM_OUT: ("-", "keypad -", "pad lt"),
}
USE_AT_ONCE_KEYS = ("tab", "keypad *", "pad y")  # in the inventory

# While a number is typed the keypad's digits are taken, so its other keys stand in.
ERASE_KEYS = ("backspace", "keypad .", "pad y")
NUMBER_NAV_KEYS: dict[Nav, str] = {Nav.DOWN: "keypad *", Nav.BACK: "keypad /"}
SPELL_KEYS = ("keypad +", "pad x")  # they bring up the keyboard on the screen


def navigation(key: str) -> Nav | None:
    return next((nav for nav, keys in NAV_KEYS.items() if key in keys), None)
