"""Words of advice, each given once ever, at the moment that it first applies."""

from collections.abc import Iterator

from arion.game.game import Game
from arion.storage.home import Home


def hint(home: Home, game: Game) -> str:
    """One at a time. They are remembered apart from the window's, which name keys."""
    fresh = (text for name, text in _fitting(game) if home.hints.first_time(f"text_{name}"))
    return next((f"Hint: {text}" for text in fresh), "")


def _fitting(game: Game) -> Iterator[tuple[str, str]]:
    view = game.view()
    hero = view.party[0]
    if view.encounter:
        yield "fight", "type attack, or just a. You can also run, cast, or ask for the odds."
        if 2 * hero.hp <= hero.max_hp:
            yield "losing", "this is going badly. Type drink to choose a potion, or run."
    elif any(foe.hostile for foe in view.foes):
        yield "foe", "type wait to let it come, approach to go to it, or fire or cast from here."
    elif view.shop:
        yield "shop", "buy lists the wares. Name one on the same line, as in: buy torch."
    elif view.safe:
        yield "town", "type enter to visit a shop, or travel down and then down for the dungeon."
    else:
        yield (
            "dungeon",
            "type explore to walk on until something turns up, or step with n, e, s, w.",
        )
        if hero.hp < hero.max_hp:
            yield "hurt", "type rest to heal, and status to hear how you fare."
        if any(sound.source is None for sound in view.sounds):
            yield "sound", "noises are monsters in the dark. Type listen to hear them again."
        if any(item.kind is None for item in game.items()):
            yield "unknown", "try an unknown item to learn it. The notebook lists what it can be."
