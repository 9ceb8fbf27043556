"""A tour of the isle: out of the gate, into each town as it is sighted, and home again."""

from arion.assist.bot import exploring, houses, plan, shopping, upkeep
from arion.assist.bot.player import Player
from arion.assist.bot.playing import MOST_IDLE_DECISIONS
from arion.assist.bot.walking import follow, go, route_to
from arion.assist.ground import Cells
from arion.assist.overland import roads
from arion.core.geometry import Cell

_IN_TOWN = (
    houses.before_shopping,
    shopping.look_round,
    houses.before_buying,
    shopping.spend,
    shopping.clear_out,
)


class Tour:
    def __init__(self, player: Player) -> None:
        self.player, self.home = player, player.view.area
        self.towns = {area.id for area in player.content.areas.values() if area.kind == "town"}
        self.visited = [self.home]
        self._scouted: Cells = 0

    @property
    def is_done(self) -> bool:
        return self.towns <= set(self.visited) and self.player.view.area == self.home

    def make(self, most_turns: int) -> bool:
        """Whether it has seen every town and come home."""
        player, turn, idle = self.player, 0, 0
        while not (self.is_done or player.view.dead):
            idle, turn = idle + 1 if player.view.turn == turn else 0, player.view.turn
            if turn >= most_turns or idle > MOST_IDLE_DECISIONS:
                break
            self.take_turn()
        return self.is_done

    def take_turn(self) -> None:
        player = self.player
        if not (any(habit(player) for habit in plan.ANYWHERE) or self._go_on()):
            upkeep.pause(player, 1)

    def _go_on(self) -> bool:
        player, view = self.player, self.player.view
        if not view.safe:
            return self._make_for_a_town()
        if view.area not in self.visited:
            self.visited.append(view.area)
        return (
            exploring.explore(player)
            or any(habit(player) for habit in _IN_TOWN)
            or self._enter(player.ground.marked("exit"))
        )

    def _make_for_a_town(self) -> bool:
        """The nearest that it has sighted, by whatever known ground comes closest to it."""
        ground, at = self.player.ground, self.player.view.at
        wanted = self.towns - set(self.visited) or {self.home}
        gates = [place.at for place in ground.chart.places if place.id in wanted]
        gate = min(gates, key=at.steps_to, default=None)
        if gate and self._enter(ground.cell(gate)):
            return True
        self._scouted |= ground.cell(at)
        edges = ground.edges() & ~self._scouted
        edges &= ground.spread(ground.cell(at), ground.passable)
        return self._scout(edges, gate)

    def _scout(self, edges: Cells, gate: Cell | None) -> bool:
        """With no town in sight it follows the road, which must lead to one."""
        player, ground = self.player, self.player.ground
        if gate and edges:
            at = player.view.at
            best = min(ground.each(edges), key=lambda c: 2 * c.steps_to(gate) + c.steps_to(at))
            if go(player, ground.cell(best), bravely=True):
                return True
            self._scouted |= ground.cell(best)
            return True
        ends = edges & roads(ground, player.content)
        return go(player, ends, bravely=True) or go(player, edges, bravely=True)

    def _enter(self, gates: Cells) -> bool:
        route = route_to(self.player, gates, bravely=True, unbarred=gates)
        return follow(self.player, route) if route else False
