"""Help, made from the vocabulary."""

from collections.abc import Sequence

from arion.core.words import capitalised, listed
from arion.textui.parser import parse
from arion.textui.speech import folded, letter_name
from arion.textui.vocabulary import ITEM_KEYS, SHOP_KEYS, TOPICS, WORDS, Word

_FIRST_STEPS = (
    "To play: explore, travel, down, attack, get, rest and look will take you a long way.",
    "Type n, e, s or w to step. Name an item on the same line, as in: drink potion.",
)
_LAST_WORD = (
    "A word may be cut short. For what the words do, type help and a topic or a word, "
    "as in: help moving."
)
_GUIDES = {
    ("listening", "noises"): (
        "A noise tells what its maker is doing: snoring, pacing, coming closer or going away.",
        "Wait a turn, and near noises are placed and counted, even past a door. On a ladder you "
        "hear its other end. Type listen to hear them all again, which takes no turn.",
    ),
    ("sneaking", "surprise"): (
        "A monster sees only ahead of it, and hunts only what it has seen. Type sneak to step "
        "softly at half pace, and hood to cover your light.",
        "Gravel, bones and water are loud, and moss and carpet quiet. Falls, forges and bells "
        "drown noises. Type stealth to hear how far you are heard and seen.",
        "A blow at the unaware cannot miss, and does double or more. Slipping past earns half "
        "the experience.",
    ),
    ("lures",): (
        "A monster that hears a noise goes to look, lingers, and goes back. Type pebble north to "
        "toss one up to 9 cells that way, and then keep out of its path. There is always another.",
        "Use a slow match for a bang later, or a clockwork rattle for a racket that lasts.",
    ),
    ("wardens", "warden", "prize"): (
        "A warden is too strong to fight at first, and walks a beat near the level's prize.",
        "Wait within earshot to learn the beat, which map then tells. Slip in behind it, lure it "
        "off, shut it in or lead it over a trap. If it bellows, run: it is slow.",
    ),
    ("unrest", "camp", "hunters"): (
        "Din and long rests raise a level's unrest, and quiet lowers it. At 100, hunters come.",
        "A room with every door shut and spiked is a safe camp, where rest raises none. Type "
        "stealth to hear the unrest.",
    ),
}
_GUIDE_LIST = f"For advice, type help and then {listed([names[0] for names in _GUIDES], 'or')}."


def help_on(words: Sequence[str]) -> list[str]:
    """May raise NotUnderstood."""
    subject = folded(" ".join(words))
    if not subject:
        lists = (
            f"{capitalised(topic)}: {', '.join(word.names[0] for word in group)}."
            for topic, group in TOPICS.items()
        )
        return [*_FIRST_STEPS, *lists, _GUIDE_LIST, _LAST_WORD]
    if subject == "all":
        return [_entry(word) for word in WORDS.values()]
    if subject in TOPICS:
        return [*map(_entry, TOPICS[subject]), _GUIDE_LIST if subject == "stealth" else ""]
    if guide := next((lines for names, lines in _GUIDES.items() if subject in names), None):
        return list(guide)
    word = WORDS[parse(" ".join(words)).does]
    synonyms = f"Also: {listed(word.names[1:], 'or')}." if word.names[1:] else ""
    return [_entry(word), synonyms]


def _entry(word: Word) -> str:
    keys = [letter_name(key) for key in word.keys if key.isalnum()]
    for table, when in ((SHOP_KEYS, "in a shop"), (ITEM_KEYS, "before an item")):
        keys += [
            f"{letter_name(key)} {when}"
            for key, verb in table.items()
            if verb is word.does and key.isalpha()
        ]
    takes = f" You may add {word.takes}." if word.takes else ""
    short = f" Key: {listed(keys, 'or')}." if keys else ""
    return f"{capitalised(word.names[0])}: {word.purpose}.{takes}{short}"
