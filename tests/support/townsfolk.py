"""Calling on the isle's people where their maps put them."""

from functools import cache

from arion.game.levels import drawn_level
from arion.storage.snapshot import as_json, decode_state
from arion.world.terrain import Terrain
from support.country import sent_to
from support.scenes import content, do

TOWNS = [area.id for area in content().areas.values() if area.kind == "town"]


@cache
def whereabouts():
    """The area and the cell of each kind of thing that is drawn once."""
    areas = (area.id for area in content().areas.values() if area.map)
    return {
        getattr(thing, "kind", ""): (area, thing.at)
        for area in areas
        for thing in drawn_level(content(), area).objects
    }


def stand_by(game, area, at):
    """Facing that cell, with no monster near."""
    if game.state.level.area != area:
        sent_to(game, area)
    level, party = game.state.level, game.state.party
    level.groups, party.foe = [g for g in level.groups if g.kind == "old_bramble"], None
    party.at = next(cell for cell in at.neighbours() if level.terrain(cell) is Terrain.FLOOR)
    party.facing, party.talking = party.at.direction_to(at), None


def approach(game, kind):
    stand_by(game, *whereabouts()[kind])
    return do(game, "interact")


def offered(outcome):
    return [option.label for option in outcome.question.options if option.command]


def talk(game, kind, *answers):
    """Each answer is some words of just one of the choices."""
    outcome = approach(game, kind)
    for words in answers:
        (option,) = (option for option in outcome.question.options if words in option.label)
        outcome = game.send(option.command)
        assert not outcome.refused
    return outcome


def reloaded(game):
    game.state = decode_state(as_json(game.state))
    return game
