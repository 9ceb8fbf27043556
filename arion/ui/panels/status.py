"""The hero's portrait, bars, stats, means and afflictions."""

from collections.abc import Sequence
from typing import NamedTuple

from arion.frontend.remarks import is_badly_hurt
from arion.game.views import Burden, MemberView, View
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour
from arion.ui.panels.party import StatusLabel, draw_fallen, draw_member, states_of

PORTRAIT_SIDE = 76
STATS_HEIGHT = 46
TOTALS_ROW = 25
TALLEST_MEMBER = 52
CHIP_HEIGHT = 22
_BURDENS: dict[Burden, str] = {"light": "Load", "encumbered": "LADEN", "heavy": "HEAVY"}


class PartyTotals(NamedTuple):
    """What the whole party shares."""

    gold: int
    light: int
    load: int
    load_limit: int
    burden: Burden
    recalling: bool

    @classmethod
    def of(cls, view: View) -> "PartyTotals":
        load = round(view.load)
        return cls(view.gold, view.light, load, view.load_limit, view.burden, view.recalling)


def paint_status(
    canvas: Canvas, party: Sequence[MemberView], fallen: Sequence[MemberView], totals: PartyTotals
) -> None:
    """A lone hero in full, or else a row for each of the party."""
    canvas.stone(canvas.box)
    body, hero = canvas.box.inset(10 if canvas.cramped else theme.PADDING), party[0]
    recalling = [StatusLabel("recalling", harmful=False)] if totals.recalling else []
    if len(party) > 1 or fallen:
        _draw_totals(canvas, body.cut_bottom(2 * TOTALS_ROW), hero.armour, totals)
        canvas.rule(body.cut_bottom(8), theme.EDGE)
        height = min(TALLEST_MEMBER, body.height // (len(party) + len(fallen)))
        for member in party:
            states = states_of(member) + (recalling if member is hero else [])
            draw_member(canvas, body.cut_top(height), member, states)
        for member in fallen:
            draw_fallen(canvas, body.cut_top(height), member)
        if body.height >= STATS_HEIGHT:
            _draw_stats(canvas, body.cut_bottom(STATS_HEIGHT), hero)
        return
    _draw_head(canvas, body.cut_top(PORTRAIT_SIDE, gap=10), hero)
    draw_pools(canvas, body, hero)
    _draw_stats(canvas, body.cut_top(STATS_HEIGHT, gap=6), hero)
    canvas.rule(body.cut_top(2, gap=6), theme.EDGE)
    _draw_totals(canvas, body, hero.armour, totals)
    canvas.rule(body.cut_top(12, gap=4), theme.EDGE)
    _draw_chips(canvas, body, states_of(hero) + recalling)


def _draw_head(canvas: Canvas, head: Box, hero: MemberView) -> None:
    canvas.portrait(hero.portrait, head.cut_left(PORTRAIT_SIDE, gap=12))
    canvas.text(hero.name, head.cut_top(30), theme.HEADING._replace(size=24), theme.BONE)
    canvas.text(f"{hero.title}, level {hero.level}", head.cut_top(22), theme.SMALL, theme.ASH)
    start, end = hero.level_span
    progress = (hero.experience - start) / (end - start) if end > start else 1.0
    gauges = (
        ("XP", progress, theme.ACCENT, head.cut_left(head.width * 2 // 5, gap=8)),
        ("Stamina", hero.stamina / max(1, hero.max_stamina), theme.STAMINA, head),
    )
    for name, share, colour, place in gauges:
        place.cut_left(canvas.text(name, place, theme.LABEL, theme.ASH) + 4)
        canvas.bar(place.centred(place.width, 8), share, colour)


def draw_pools(canvas: Canvas, body: Box, member: MemberView) -> None:
    """Cuts bars for hit points and mana off the top of the box."""
    hurt = is_badly_hurt(member)
    _draw_pool(
        canvas,
        body.cut_top(24, gap=6),
        "alert" if hurt else "heart",
        member.hp,
        member.max_hp,
        theme.BLOOD,
    )
    if member.max_mana:
        _draw_pool(
            canvas, body.cut_top(24, gap=6), "star", member.mana, member.max_mana, theme.MANA
        )


def _draw_pool(canvas: Canvas, row: Box, icon: str, left: int, most: int, colour: Colour) -> None:
    canvas.icon(icon, row.cut_left(20, gap=8), theme.blend(colour, theme.BONE, 0.2))
    canvas.bar(row, left / max(1, most), colour)
    canvas.text(f"{max(0, left)} / {most}", row, theme.STRONG, theme.BONE, "centre")


def _draw_stats(canvas: Canvas, box: Box, member: MemberView) -> None:
    for (stat, value), place in zip(
        member.stats.items(), box.columns(len(member.stats)), strict=True
    ):
        drained = stat in member.drained
        canvas.text(stat.capitalize(), place.cut_top(20), theme.SMALL, theme.ASH, "centre")
        colour = theme.ON_STONE.bad if drained else theme.BONE
        canvas.text(str(value), place, theme.HEADING, colour, "centre")
        if drained:
            canvas.icon("arrow_south", place.cut_right(12), colour)


def _draw_totals(canvas: Canvas, body: Box, armour: int, totals: PartyTotals) -> None:
    figures = [
        ("shield", "Armour", str(armour)),
        ("coin", "Gold", f"{totals.gold:,}"),
        ("flame", "Light", str(totals.light or "none")),
        ("weight", _BURDENS[totals.burden], f"{totals.load}/{totals.load_limit}"),
    ]
    gap = 8 if canvas.cramped else 20
    places = [place for _ in range(2) for place in body.cut_top(TOTALS_ROW).columns(2, gap=gap)]
    for (icon, name, figure), place in zip(figures, places, strict=True):
        canvas.icon(icon, place.cut_left(18, gap=8), theme.ACCENT)
        is_warning = icon == "weight" and totals.burden != "light"
        colour = theme.ON_STONE.bad if is_warning else theme.ASH
        if is_warning or canvas.width_of(f"{name} {figure}", theme.BODY) <= place.width:
            place.cut_left(canvas.text(name, place, theme.SMALL, colour) + 4)
        canvas.text(figure, place, theme.STRONG, theme.BONE, "right")


def _draw_chips(canvas: Canvas, box: Box, chips: Sequence[StatusLabel]) -> None:
    row = box.cut_top(CHIP_HEIGHT, gap=4)
    if not chips:
        canvas.text("No afflictions.", row, theme.ASIDE, theme.ASH)
    for shown, state in enumerate(chips):
        words, colour = state.words, state.colour
        width = canvas.width_of(words, theme.LABEL) + 12
        last_row = box.height < CHIP_HEIGHT
        if last_row and width > row.width - (28 if shown + 1 < len(chips) else 0):
            canvas.text(f"+{len(chips) - shown}", row, theme.LABEL, theme.BONE)
            return
        if width > row.width:
            row = box.cut_top(CHIP_HEIGHT, gap=4)
        chip = row.cut_left(min(width, row.width), gap=4)
        canvas.fill(chip, theme.blend(theme.BLACK, colour, 0.2), radius=3)
        canvas.text(words, chip, theme.LABEL, colour, "centre")
