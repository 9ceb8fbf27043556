"""Getting away on foot."""

from arion.assist.bot.player import Player
from arion.assist.bot.walking import perilous, step_along
from arion.core.geometry import Cell


def retreat_from(player: Player, cells: list[Cell]) -> bool:
    ground, view = player.ground, player.view
    foes = ground.cells(cells)
    far = ground.passable & ~ground.near(foes, 12)
    avoided = foes | ground.traps() | perilous(player) | ground.barriers(player.items)
    route = ground.route(view.at, view.facing, far, avoided)
    return step_along(player, route)


def keep_running(player: Player) -> bool:
    """Out of sight is not yet out of reach."""
    pursuer = player.notes.pursuer
    if pursuer and retreat_from(player, [pursuer]):
        return True
    player.notes.pursuer = None
    return False
