"""A game in progress: the one path that keys, text, the bot and tests all take."""

import copy
from collections.abc import Callable, Mapping, Sequence
from typing import Self

from arion.content.catalogue import Content
from arion.content.extension import base_of, extended
from arion.content.places import Place
from arion.content.vocabulary import Difficulty
from arion.core.errors import CommandError
from arion.game.commands import Command, Outcome, Page
from arion.game.creation import new_state
from arion.game.fight_views import FeatView
from arion.game.item_views import CloseLook, Handy
from arion.game.levels import check_own_areas, open_gates, shipped_adventures
from arion.game.playing import play
from arion.game.presenting import feats, present, sheet
from arion.game.presenting.handy import handy
from arion.game.presenting.items import inspect, item_view
from arion.game.presenting.story import story_page
from arion.game.travel import swap_maps, travel
from arion.game.views import (
    ChartView,
    Epitaph,
    ItemView,
    KnownLevel,
    LogLine,
    Sheet,
    SpellView,
    View,
)
from arion.rules.context import Context, Journey
from arion.rules.heroes.creation import deal_looks, outfit
from arion.rules.heroes.experience import known_spells
from arion.rules.heroes.seasoning import season
from arion.rules.heroes.spells import casting_chance, loudness
from arion.rules.heroes.talents import known_actions
from arion.rules.items.own_looks import deal_own_looks
from arion.rules.items.pack import carried
from arion.rules.places.definitions import drop_unused
from arion.rules.places.ghosts import bones_of
from arion.rules.services import journeys
from arion.rules.shops import trade
from arion.rules.turn import look_and_listen
from arion.world.actors import Hero
from arion.world.blueprint import Adventure, Blueprint
from arion.world.bones import Bones
from arion.world.items import Item
from arion.world.knowledge import Memory
from arion.world.state import GameState, Line

JOURNAL_LENGTH = 200


class Game:
    """`state` is for storage and tests, never for a front end or the bot."""

    def __init__(
        self,
        state: GameState,
        content: Content,
        vaults: Sequence[Blueprint] = (),
        adventures: Callable[[], Sequence[Adventure]] = tuple,
    ) -> None:
        """Resumes a game. `vaults` and `adventures` are the player's own, besides those shipped."""
        self.state, self._content, self._vaults = state, content, vaults
        self._own_adventures = adventures
        check_own_areas(base_of(content))
        open_gates(state, base_of(content))
        deal_looks(Context(state, base_of(content)))
        deal_own_looks(self._context())

    @property
    def content(self) -> Content:
        """With whatever adventures have brought into this game."""
        self._content = extended(self._content, self.state.definitions, self.state.adventure)
        return self._content

    @content.setter
    def content(self, content: Content) -> None:
        self._content = content

    @classmethod
    def begin(
        cls,
        hero: Hero,
        content: Content,
        seed: int,
        *,
        maps: Mapping[str, Blueprint] | None = None,
        adventure: Adventure | None = None,
        level: int = 1,
        vaults: Sequence[Blueprint] = (),
        adventures: Callable[[], Sequence[Adventure]] = tuple,
        bones: Sequence[Bones] = (),
        memories: Mapping[str, Memory] | None = None,
        keep_after_death: bool = False,
        difficulty: Difficulty = "standard",
    ) -> Self:
        """In town; or for a trial, on some linked `maps` or an `adventure`, and at any `level`."""
        state = new_state(hero, seed)
        state.maps, state.keep_after_death = dict(maps or {}), keep_after_death
        state.difficulty = difficulty
        state.knowledge.monsters = copy.deepcopy(dict(memories or {}))
        state.first_map, state.bones = next(iter(state.maps), None), list(bones)
        game = cls(state, content, vaults, adventures)
        ctx = game._context()
        outfit(ctx)
        season(ctx, level)
        if adventure:
            state.tried = adventure.id
            journeys.embark(ctx, adventure)
        travel(ctx, ctx.journey or Journey(Place(state.first_map or content.first_town.id)), vaults)
        look_and_listen(ctx)
        game._record(ctx)
        return game

    def send(self, command: Command) -> Outcome:
        ctx, unfinished = self._context(), set(self.state.begun)
        outcome = play(ctx, command, self._vaults)
        if unfinished - self.state.begun.keys():  # only now, when no rule has any of it in hand
            drop_unused(self.state, self.content)
        self._record(ctx)
        return outcome

    def view(self) -> View:
        return present.view(self._context())

    def chart(self) -> ChartView:
        return present.chart_view(self._context(), self.state.level)

    def charts(self) -> dict[str, KnownLevel]:
        """Every level that the party has seen, by its key."""
        return present.known_levels(self._context())

    def items(self) -> tuple[ItemView, ...]:
        """Held, worn and in the pack. In a shop, each that the keeper would buy has its price."""
        ctx = self._context()
        return tuple(item_view(ctx, item, price=_offer(ctx, item)) for item in carried(ctx))

    def inspect(self, letter: str) -> CloseLook:
        """One of `items`, closely. Raises CommandError."""
        ctx = self._context()
        for item in carried(ctx):
            if item.letter == letter:
                return inspect(ctx, item)
        raise CommandError(f"the party has no item {letter!r}")

    def handy(self) -> Handy:
        return handy(self._context())

    def spells(self, member: int = 0) -> tuple[SpellView, ...]:
        ctx, hero = self._context(), self._member(member)
        return tuple(
            SpellView(
                id=spell.id,
                name=spell.name,
                description=spell.description,
                mana=spell.mana,
                chance=casting_chance(ctx, hero, spell),
                heard_from=loudness(ctx, hero, spell),
            )
            for spell in known_spells(self.content, hero)
        )

    def bar(self) -> tuple[FeatView, ...]:
        """The hero's best few talents and spells, for `Verb.QUICK`."""
        return feats.fight_bar(self._context())

    def talents(self, member: int = 0) -> tuple[FeatView, ...]:
        """Those that are actions."""
        ctx, hero = self._context(), self._member(member)
        known = known_actions(self.content, hero)
        return tuple(feats.talent_view(ctx, hero, talent) for talent in known)

    def sheet(self, member: int = 0) -> Sheet:
        return sheet.sheet(self._context(), self._member(member))

    def log(self) -> tuple[LogLine, ...]:
        """The latest messages, oldest first."""
        return tuple(
            LogLine(turn=x.turn, text=x.text, tone=x.tone, kind=x.kind) for x in self.state.journal
        )

    def opening(self) -> Page:
        return story_page(self._context(), "opening")

    def epitaph(self) -> Epitaph:
        return sheet.epitaph(self._context())

    def bones(self) -> Bones | None:
        """What a hero lost for good leaves to later games."""
        return bones_of(self._context())

    def set_automatic(self, automatic: bool) -> None:
        self.state.automatic = automatic

    def reload_maps(self, maps: Mapping[str, Blueprint]) -> None:
        """Takes edited maps in place of those on which the game was begun."""
        ctx = self._context()
        swap_maps(ctx, maps, self._vaults)
        look_and_listen(ctx)
        self._record(ctx)

    def reload_adventure(self, adventure: Adventure) -> None:
        """Takes an edited adventure in place of the one under trial, unless that has been ended."""
        ctx = self._context()
        if journeys.is_begun(ctx, adventure):
            journeys.begin(ctx, adventure)
            swap_maps(ctx, journeys.linked_maps(adventure), self._vaults, adventure.id)
            look_and_listen(ctx)
            self._record(ctx)

    def _member(self, place: int) -> Hero:
        members = self.state.party.members
        if not (isinstance(place, int) and -len(members) <= place < len(members)):
            raise CommandError(f"the party has no member {place!r}")
        return members[place]

    def _context(self) -> Context:
        return Context(self.state, self.content, self._adventures)

    def _adventures(self) -> list[Adventure]:
        every = [*shipped_adventures(base_of(self._content)), *self._own_adventures()]
        tried = [one for one in every if one.id == self.state.tried]
        return [*tried[-1:], *every]  # the first of an id counts

    def _record(self, ctx: Context) -> None:
        journal = self.state.journal
        journal += (Line(self.state.turn, e.text, e.tone, e.kind) for e in ctx.events if e.text)
        del journal[:-JOURNAL_LENGTH]


def _offer(ctx: Context, item: Item) -> int | None:
    if not ctx.party.shopping or trade.objection(ctx, trade.present_shop(ctx), item):
        return None
    return trade.sale_quote(ctx, trade.present_shop(ctx), item).fair
