"""The hero's attack styles, and the knacks of weapons."""

from arion.content.vocabulary import Knack, Order
from arion.game.commands import Command, Verb

STYLES: dict[Order, str] = {
    "attack": "The usual blows.",
    "thrust": "One hard blow, surer and a little deeper. Tiring.",
    "slash": "More blows, each wilder and lighter. Tiring.",
    "lunge": "One blow, which reaches two cells ahead, or a back rank.",
    "parry": "Attack strikes no blows, but turns far more aside.",
}
KNACKS: dict[Knack, tuple[str, str]] = {
    "reach": ("reaches", "Your weapon reaches a foe two cells ahead."),
    "cleave": ("cleaves", "Your weapon's first blow also cuts the rest of the front rank."),
    "stun": ("stuns", "Your weapon's first blow may stun, which breaks a wind-up."),
    "surprise": ("stabs", "Your weapon does more to the unaware, the exposed and the helpless."),
    "riposte": ("ripostes", "With your weapon, a parry earns a free blow."),
}


def take_style(style: Order) -> Command:
    return Command(Verb.ORDER, choice=style, member=0)


def next_style(present: Order) -> Command:
    styles = list(STYLES)
    place = styles.index(present) + 1 if present in styles else 0
    return take_style(styles[place % len(styles)])
