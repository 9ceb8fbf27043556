"""Scenes for the hunt: a monster that walks, and a party that it has not yet noticed."""

from arion.world.blueprint import Beat, Masker
from support.rigging import don, group, plain
from support.scenes import do, monster

BITE = {"verb": "bites", "damage": 1}


def lair(*rows, foe=None, torch=0, **options):
    """Dark, unless the hero has a `torch` of that radius. Its dummy walks, and is heard from afar.

    `m` keeps its post facing the party, `e` facing east and `w` west, and `z` sleeps.
    """
    legend = {"e": monster(facing="east"), "w": monster(facing="west"), "z": monster(asleep=True)}
    foe = {"habits": [], "loudness": 20} | (foe or {})
    game = plain(*rows, aware=False, foe=foe, **{"light": "dark"} | legend | options)
    if torch:
        game.state.level.groups, groups = [], game.state.level.groups
        don(game, "amulet", called="glow", grants={"light": torch})
        game.state.level.groups = groups
    return game


def corridor(cells, glyph="m", *, behind=0, beyond=0):
    """With the monster that many cells ahead of the party."""
    return f"#{'.' * behind}@{'.' * (cells - 1)}{glyph}{'.' * beyond}#"


def pacing(cells, kind="dummy"):
    """For a legend: it walks that far east, and back."""
    return lambda at: [monster(kind)(at), Beat(at=at, corners=(at._replace(x=at.x + cells),))]


def masker(kind="falls"):
    return lambda at: Masker(at=at, kind=kind)


def follow(game, turns, verb="wait"):
    """The first group's state and place after each of that many commands."""
    return [do(game, verb) and (group(game).state, group(game).at) for _ in range(turns)]


def stages(story):
    """The states that a group went through."""
    states = [state for state, _ in story]
    return [state for n, state in enumerate(states) if n == 0 or states[n - 1] != state]


def experience(game):
    return game.state.party.members[0].experience
