"""The view of the present moment, and of the automap."""

import itertools
from collections.abc import Iterator
from typing import get_args

from arion.content.places import Place
from arion.core.geometry import DIRECTIONS, Cell
from arion.formulas.stealth import BOILING, FORGOTTEN_AFTER, SEEN_IN_DARK
from arion.game.fight_views import CloudView
from arion.game.presenting.actions import actions
from arion.game.presenting.country import gates, landmark_views, place_views, zone_views
from arion.game.presenting.dins import dins, timers
from arion.game.presenting.intents import wind_up_views
from arion.game.presenting.items import item_view
from arion.game.presenting.monsters import encounter_view, foe_view
from arion.game.presenting.sheet import member_view
from arion.game.presenting.sights import glints, hands, remains
from arion.game.views import (
    Burden,
    ChartView,
    Hunger,
    KnownLevel,
    ShopView,
    SoundView,
    StealthView,
    Thirst,
    View,
    WayOut,
)
from arion.rules.combat.melee import within_a_lunge
from arion.rules.context import Context
from arion.rules.exploring import swimming
from arion.rules.ground.clouds import cloud_at
from arion.rules.ground.surfaces import is_dead_ground
from arion.rules.heroes import needs
from arion.rules.items import pack
from arion.rules.monsters.perception import exposure
from arion.rules.places import clock, unrest, weather
from arion.rules.places.areas import area_of, beyond_ladder, stand_in
from arion.rules.senses import captions, charting, hearing, noise
from arion.rules.senses.acoustics import carried, loudest_masker
from arion.rules.senses.diversion import has_diversion
from arion.rules.senses.fixtures import tells
from arion.rules.senses.sight import Sight, groups_in_sight, sight
from arion.rules.shops import prices, stock, trade
from arion.world.actors import Group
from arion.world.blueprint import Exit
from arion.world.level import Level
from arion.world.terrain import WALKABLE, Terrain


def view(ctx: Context) -> View:
    state, party, level, eyes = ctx.state, ctx.party, ctx.level, sight(ctx)
    area, in_sight = ctx.area, groups_in_sight(ctx)
    loose = charting.loose_marks(ctx, eyes.lit)
    return View(
        turn=state.turn,
        level=level.key,
        depth=level.danger,
        place=level.name,
        area=level.area,
        area_kind=area.kind,
        haven=area.haven,
        safe=area.is_safe,
        region=level.region,
        look=ctx.content.regions[level.region].look,
        lighting=level.light,
        daylight=0.0 if level.night else clock.daylight(state.turn),
        time="Endless night" if level.night else clock.time_in_words(state.turn),
        date=clock.date_in_words(state.turn),
        full_moon=clock.moon_is_due(state.turn),
        weather=level.weather,
        forecast=weather.forecast(ctx),
        at=party.at,
        facing=party.facing,
        light=eyes.radius,
        blind=eyes.blind,
        deaf=hearing.keenness(ctx) is None,
        exits=tuple(_exits(ctx)),
        hunger=get_args(Hunger)[needs.stage(party.food)],
        thirst=get_args(Thirst)[needs.stage(party.water)],
        gold=party.gold,
        load=pack.load(ctx),
        load_limit=pack.load_limit(ctx),
        burden=get_args(Burden)[pack.burden(ctx)],
        breath=max(0, swimming.breath(ctx)) if party.submerged else None,
        fallen=tuple(member_view(ctx, companion) for companion in party.fallen),
        party=tuple(member_view(ctx, member) for member in party.members),
        sounds=tuple(_sounds(ctx, in_sight)),
        dins=dins(ctx),
        foes=tuple(foe_view(ctx, group) for group in in_sight),
        things=(*charting.fixed_marks(ctx, eyes.outlined), *loose, *tells(ctx)),
        landmarks=tuple(landmark_views(ctx)),
        remains=tuple(remains(ctx, eyes)),
        glints=tuple(glints(ctx, eyes)),
        hands=hands(ctx),
        underfoot=tuple(item_view(ctx, item) for item in level.pile(party.at)),
        actions=tuple(actions(ctx)),
        wind_ups=wind_up_views(ctx),
        clouds=tuple(_clouds(ctx, eyes)),
        timers=timers(ctx),
        errands=tuple(entry.name for entry in state.errands.values() if not entry.done),
        dead_ground=is_dead_ground(ctx, party.at),
        difficulty=state.difficulty,
        can_lunge=party.foe is None and within_a_lunge(ctx) is not None,
        encounter=encounter_view(ctx),
        shop=_shop(ctx) if party.shopping else None,
        stealth=_stealth(ctx),
        recalling=party.recall_in > 0,
        won=state.won,
        dead=state.is_over,
        retired=state.retired,
        alarms=state.alarms,
    )


def _clouds(ctx: Context, eyes: Sight) -> Iterator[CloudView]:
    for at in map(ctx.level.cell, ctx.level.clouds):
        if (at in eyes.outlined or at == ctx.party.at) and (kind := cloud_at(ctx, at)):
            yield CloudView(
                at=at,
                kind=kind.id,
                name=kind.name,
                picture=f"clouds/{kind.picture or kind.id}",
                harmful=bool(kind.effects) and not kind.spares_party,
                burns=kind.burns,
            )


def _exits(ctx: Context) -> Iterator[WayOut]:
    for direction in DIRECTIONS:
        terrain = ctx.level.terrain(ctx.party.at.step(direction))
        if terrain in WALKABLE or terrain in (Terrain.DOOR, Terrain.DEEP_WATER):
            yield WayOut(direction=direction, terrain=terrain)


def _sounds(ctx: Context, in_sight: list[Group]) -> Iterator[SoundView]:
    at = ctx.party.at
    for heard in hearing.listen(ctx):
        group, source = heard.group, captions.source_name(ctx, heard)
        yield SoundView(
            bearing=at.bearing_to(group.at),
            noise=heard.kind.noise,
            volume=heard.volume,
            muffled=hearing.is_muffled(ctx, heard),
            source=source,
            kind=heard.kind.id if source else None,
            text=captions.caption(ctx, heard),
            id=group.id,
            side=at.side_of(group.at, ctx.party.facing),
            story=heard.story,
            threat=hearing.threat_heard(ctx, heard),
            seen=group in in_sight,
            at=group.at if heard.is_placed else None,
            count=len(group.members) if heard.is_placed else None,
            facing=heard.facing,
            huge="warden" in heard.kind.habits,
            voice=heard.kind.voice or "",
        )


def _stealth(ctx: Context) -> StealthView:
    party, level, shown = ctx.party, ctx.level, exposure(ctx)
    masking, masker = loudest_masker(level, party.at)
    return StealthView(
        sneaking=party.sneaking,
        hooded=party.hooded,
        listening=party.still_for > 0,
        heard_from=max(0, carried(level, noise.footsteps(ctx, known_only=True)) - masking),
        seen_from=shown.body,
        light_seen_from=shown.light,
        hidden=shown.body == SEEN_IN_DARK and not any(g.state == "hunting" for g in level.groups),
        surface=level.surfaces.get(level.index(party.at)),
        masker=masker.kind if masker else None,
        diversion=has_diversion(ctx),
        unrest=min(level.unrest, BOILING) if ctx.area.is_wild else None,
        safe_camp=party.still_for > 0 and unrest.is_safe_camp(ctx),
    )


def _shop(ctx: Context) -> ShopView:
    shop = trade.present_shop(ctx)
    kind, wares = ctx.content.shops[shop.kind], []
    for ware in shop.wares:
        count = stock.lot(ctx, shop, ware)
        price = prices.buying_quote(ctx, shop, ware, count).fair
        wares.append(item_view(ctx, ware.item, count=count, price=price))
    return ShopView(
        kind=kind.id,
        name=kind.name,
        keeper=kind.keeper.name,
        greeting=kind.keeper.greeting,
        picture=kind.portrait,
        front=kind.front,
        wares=tuple(wares),
    )


def known_levels(ctx: Context) -> dict[str, KnownLevel]:
    state, content = ctx.state, ctx.content
    visited = {key: level for key, level in state.levels.items() if level.visited}
    lowest = max(level.floor for level in visited.values())

    def chain(place: Place, climb: int) -> Iterator[str]:
        """The keys of the levels that ladders lead to in turn, as far as any can have been seen."""
        passed = {place}
        while (onward := beyond_ladder(state, content, place, climb)) and onward not in passed:
            area, floor = stand_in(state, content, onward)
            yield area_of(state, content, area).level_key(floor)
            if floor > lowest:
                return
            passed.add(place := onward)

    def beyond(level: Level, climb: int) -> str | None:
        """The next that has been seen, past any that a fall or a recall skipped."""
        keys = iter(()) if level.area in state.maps else chain(level.place, climb)
        first = next(keys, None)
        return next((key for key in itertools.chain([first], keys) if key in visited), first)

    def known(level: Level) -> KnownLevel:
        area = area_of(state, content, level.area)
        return KnownLevel(
            depth=area.danger if area.is_country else level.danger,
            place=area.name if area.is_country else level.name,
            chart=chart_view(ctx, level),
            above=beyond(level, -1),
            below=beyond(level, 1),
            kind=area.kind,
            gates=gates(ctx, level) if area.kind in ("town", "country") else {},
        )

    return {key: known(level) for key, level in visited.items()}


def _prize(level: Level) -> Cell | None:
    at = level.chart.prize
    marks = level.chart.marks.get(level.index(at), []) if at else []
    return at if any(mark.kind in ("item", "chest") for mark in marks) else None


def chart_view(ctx: Context, level: Level) -> ChartView:
    turn, known = ctx.state.turn, level.chart.terrain
    is_country = area_of(ctx.state, ctx.content, level.area).is_country
    freshness = ((e, 1 - (turn - e.turn) / FORGOTTEN_AFTER) for e in level.chart.echoes)
    return ChartView(
        width=level.width,
        height=level.height,
        cells=bytes(level.chart.terrain),
        marks=tuple(mark for marks in level.chart.marks.values() for mark in marks),
        echoes=tuple((echo, fresh) for echo, fresh in freshness if fresh > 0),
        lurkers=tuple(level.chart.lurkers.values()),
        beat=tuple(level.chart.beat),
        noisemakers=tuple(maker.at for maker in level.noisemakers),
        prize=_prize(level),
        surfaces=_charted_surfaces(level),
        places=tuple(place_views(ctx, level)) if is_country else (),
        zones=zone_views(level) if is_country else (),
        branches={
            way.at: ctx.content.areas[way.map].level_key(1)
            for way in level.fittings
            if isinstance(way, Exit) and way.map in ctx.content.areas
            if known[level.index(way.at)] != Terrain.UNKNOWN
        },
    )


def _charted_surfaces(level: Level) -> dict[Cell, str]:
    """The open country has thousands, and is charted at every step."""
    cell, known, unknown = level.cell, level.chart.terrain, Terrain.UNKNOWN.value
    return {cell(at): kind for at, kind in level.surfaces.items() if known[at] != unknown}
