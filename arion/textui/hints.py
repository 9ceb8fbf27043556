"""Words of advice, each given once ever, at the moment that it first applies."""

from collections.abc import Iterator

from arion.assist.overland import is_overland
from arion.formulas.stealth import UNEASY
from arion.frontend.novelties import Novelty, novelties
from arion.game.game import Game
from arion.game.views import View
from arion.storage.home import Home

_NOVELTIES: dict[Novelty, str] = {
    "country": "type places for where you can go, and travel with a name. Type help isle for more.",
    "timer": "a countdown is in turns. A step or a wait takes one, and turning or looking none.",
    "ear": "a stone ear sets something off at a noise. Sneak past it, or toss a pebble for it.",
    "crack": "a secret door has a crack like that. Stand beside it, and type search.",
    "draught": "a draught comes from a secret door. Go that way, and search beside any crack.",
    "held_plate": "a spring-loaded plate needs the right weight: you, a foe, or what you drop.",
    "person": "go up to a person, and type talk. It takes no time.",
    "scenery": "face what is worth a try, and type try to hear the odds before you risk anything.",
    "rider": "that tread is a Black Knight's, on the road. Get three steps off it, and wait.",
    "weather": "rain drowns every sound, and mist hides you. Type look for what is coming.",
    "entrance": "face the way in to an adventure, and type enter. You are asked before you go.",
    "errand": "type journal for all that you have learnt of your errands.",
}


def hint(home: Home, game: Game) -> str:
    """One at a time. They are remembered apart from the window's, which name keys."""
    fresh = (text for name, text in _fitting(game) if home.hints.first_time(f"text_{name}"))
    return next((f"Hint: {text}" for text in fresh), "")


def _fitting(game: Game) -> Iterator[tuple[str, str]]:
    view = game.view()
    hero, at_hand = view.party[0], novelties(view)
    yield from ((name, advice) for name, advice in _NOVELTIES.items() if name in at_hand)
    unaware = [foe for foe in view.foes if foe.hostile and foe.surprise > 1]
    if any(sound.huge for sound in view.sounds) and not (view.encounter or is_overland(view)):
        yield "warden", "that is a warden, too strong for now. Type help wardens to get by it."
    if any(condition.id == "off_guard" for condition in hero.conditions):
        yield (
            "off_guard",
            "it saw you first, so wounds are doubled for 12 turns. Sneak near noises.",
        )
    if any(wind_up.threatens for wind_up in view.wind_ups):
        yield "wind_up", "type one of those answers, or take the blow. Type help wind-ups for more."
    elif view.encounter:
        yield "fight", "type attack, or just a. You can also run, cast, or ask for the odds."
        yield "bar", "type bar for your talents. What a foe does next is told only when it changes."
        if 2 * hero.hp <= hero.max_hp:
            yield "losing", "this is going badly. Type drink to choose a potion, or run."
    elif unaware:
        yield (
            "sneak",
            "it has not seen you. Type sneak and hood, then slip past or strike by surprise.",
        )
        if any(foe.state == "busy" for foe in unaware):
            yield "lure", "to draw it off, toss a pebble away from you, as in: pebble north."
    elif any(foe.hostile for foe in view.foes):
        yield "foe", "type wait to let it come, approach to go to it, or fire or cast from here."
    elif view.shop:
        yield "shop", "buy lists the wares. Name one on the same line, as in: buy torch."
    elif view.safe:
        yield "town", "type enter to visit a shop, or travel down and then down for the dungeon."
    else:
        yield from _while_exploring(game, view)


def _while_exploring(game: Game, view: View) -> Iterator[tuple[str, str]]:
    yield "dungeon", "type explore to walk on until something turns up, or step with n, e, s, w."
    if view.party[0].hp < view.party[0].max_hp:
        yield "hurt", "type rest to heal, and status to hear how you fare."
    if any(sound.source is None for sound in view.sounds):
        yield "sound", "noises are monsters in the dark. Type listen to hear them again."
    if view.sounds and not view.stealth.listening:
        yield "listening", "type wait to stand and listen, which places and counts near noises."
    if (view.stealth.unrest or 0) >= UNEASY:
        yield "unrest", "din and long rests raise the unrest, and bring hunters. Type help unrest."
    if any(item.kind is None for item in game.items()):
        yield "unknown", "try an unknown item to learn it. The notebook lists what it can be."
