"""Help, made from the vocabulary."""

from collections.abc import Sequence

from arion.core.words import capitalised, listed, spaced
from arion.frontend.creation import DIFFICULTIES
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
        "A sneaking step also places the nearest noises, and finds any trap beside you. If a foe "
        "sees you first while you walk, you are caught off guard: wounds are doubled for 12 turns.",
    ),
    ("lures",): (
        "A monster that hears a noise goes to look, lingers, and goes back. Type pebble north to "
        "toss one up to 9 cells that way, and then keep out of its path. There is always another.",
        "While it looks, you walk as quietly as you sneak, you are seen from half as far, and "
        "patrols stop to listen.",
        "Use a slow match for a bang later, or a clockwork rattle for a racket that lasts.",
    ),
    ("wardens", "warden", "prize"): (
        "A warden is too strong to fight at first, and walks a beat near the level's prize.",
        "Wait within earshot to learn the beat, which map then tells. Slip in behind it, lure it "
        "off, shut it in or lead it over a trap. If it bellows, run: it is slow.",
    ),
    ("wind-ups", "wind-up", "wind up", "windups", "windup", "fights"): (
        "Each round ends with what a foe will do next, if that has changed. Once you have felt it, "
        "you hear about how hard. Type intent to hear it again.",
        "A heavy move is wound up first, and you are told where it will fall and what to type. "
        "Step clear, or type dodge, and a foe who swings at nothing is left exposed. Parry, and "
        "only part of the damage gets through, less with a shield.",
        "A pebble breaks a frail wind-up, such as a chant. A stun or a shove breaks most others.",
    ),
    ("paths", "path"): (
        "Each class begins with one talent, and chooses another at every second level, from the "
        "next on each of three paths. Type learn to choose. It takes no turn, and can wait.",
        "To use one, type its name, or talent and part of its name, or bar and its place. Some "
        "work by themselves. Companions choose their own, unless you order otherwise.",
    ),
    ("weapons", "weapon", "styles"): (
        "Spears reach two cells, axes cleave, maces stun, daggers do more to the exposed, and "
        "swords riposte after a parry. Type odds to hear what yours does.",
        "Type style thrust for one sure blow, style slash for more and wilder ones, or style lunge "
        "to reach further. A style lasts until you change it.",
    ),
    ("ground", "clouds", "oil", "webs"): (
        "The ground harms both sides. Shove a foe into a wall, a trap or deep water: you are told "
        "what is behind it. Fire spreads over oil and webs, gas drifts, water carries lightning, "
        "and no magic works on dead ground. Your own traps never catch you.",
        "Type look for what is near, and map or grid for the rest.",
    ),
    ("mechanisms", "wiring", "plates", "alcoves", "pits"): (
        "Stand on the cell of a lever, a button, an alcove or a stone face to work it, whichever "
        "way you face. Type pull, press, put and an item, take, or answer and your answer.",
        "A spring-loaded plate needs a weight. A stone ear answers to noise. A countdown is "
        "told on every turn. You are asked before you step into a pit, whose fall never kills.",
    ),
    ("secrets", "secret", "cracks", "draughts"): (
        "A secret door has a crack, which shows in the light from close by, and a draught, which "
        "is heard from further off if you wait. It rings hollow if you walk into it.",
        "Type search beside it, and it is found at once.",
    ),
    ("scenery", "people"): (
        "Face a tomb, an altar or the like, and type try, or use and its name. You hear the odds, "
        "price and noise of each use before you choose. Listening first may tell more.",
        "Face a person, and type talk. Type journal for what you have been asked to do.",
    ),
    ("isle", "roads", "riders", "weather"): (
        "The isle lies out of each town's gate. Type places for those that you have sighted or "
        "been told of, and travel with a name, as in: travel to quernby, or travel to bank in "
        "quernby. Type follow to keep to a road as far as its next fork.",
        "No hunters come on a road, but Black Knights ride it. At a heavy tread, get three steps "
        "off it and wait. Each zone has a danger, which you can match with your level.",
        "Sound carries far in clear air, and a third as far in rain. Mist hides you and your foes "
        "alike. Type look for the weather, and for what is coming.",
    ),
    ("bosses", "boss", "phases"): (
        "A boss fights in phases, and changes its moves as it is wounded. Its lair is part of the "
        "fight, and the diary hints at its trick. Leave the level, and it heals.",
    ),
    ("bribes", "followers"): (
        "Give gold to a foe before you hurt it. Only the first fair offer counts, and the great "
        "are very dear. One monster may follow you, if it is not above your level.",
    ),
    ("difficulty",): (
        *(f"{capitalised(spaced(name))}: {meaning}" for name, meaning in DIFFICULTIES.items()),
        "It is chosen when a hero is made. Type sheet to hear yours.",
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
        return [
            *map(_entry, TOPICS[subject]),
            _GUIDE_LIST if subject in ("stealth", "tactics", "puzzles") else "",
        ]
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
