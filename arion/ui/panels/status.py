"""The hero's portrait, bars, stats, means and afflictions."""

from typing import NamedTuple

from arion.game.views import MemberView, View
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour

PORTRAIT_SIDE = 76
BADLY_HURT = 0.3
CHIP_HEIGHT = 22


class Means(NamedTuple):
    """What the whole party shares."""

    gold: int
    light: int
    load: int
    load_limit: int
    recalling: bool

    @classmethod
    def of(cls, view: View) -> "Means":
        return cls(view.gold, view.light, round(view.load), view.load_limit, view.recalling)


def paint_status(canvas: Canvas, member: MemberView, means: Means) -> None:
    canvas.stone(canvas.box)
    body = canvas.box.inset(theme.PADDING)
    head = body.cut_top(PORTRAIT_SIDE, gap=10)
    canvas.portrait(member.portrait, head.cut_left(PORTRAIT_SIDE, gap=12))
    canvas.text(member.name, head.cut_top(30), theme.HEADING._replace(size=24), theme.BONE)
    canvas.text(f"{member.title}, level {member.level}", head.cut_top(22), theme.SMALL, theme.ASH)
    start, end = member.level_span
    progress = (member.experience - start) / (end - start) if end > start else 1.0
    canvas.text("XP", head.cut_left(24), theme.LABEL, theme.ASH)
    canvas.bar(head.centred(head.width, 8), progress, theme.ACCENT)
    draw_pools(canvas, body, member)
    _draw_stats(canvas, body.cut_top(46, gap=6), member)
    canvas.rule(body.cut_top(2, gap=6), theme.EDGE)
    _draw_means(canvas, body, member.armour, means)
    canvas.rule(body.cut_top(12, gap=4), theme.EDGE)
    chips = [(each.name, each.harmful) for each in member.conditions]
    chips += [("overloaded", True)] * (means.load > means.load_limit)
    chips += [("recalling", False)] * means.recalling
    _draw_chips(canvas, body, sorted(chips, key=lambda chip: not chip[1]))


def draw_pools(canvas: Canvas, body: Box, member: MemberView) -> None:
    """Cuts bars for hit points and mana off the top of the box."""
    hurt = member.hp <= member.max_hp * BADLY_HURT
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


def _draw_means(canvas: Canvas, body: Box, armour: int, means: Means) -> None:
    figures = [
        ("shield", "Armour", str(armour)),
        ("coin", "Gold", f"{means.gold:,}"),
        ("flame", "Light", str(means.light or "none")),
        ("weight", "Load", f"{means.load}/{means.load_limit}"),
    ]
    places = [place for _ in range(2) for place in body.cut_top(25).columns(2, gap=20)]
    for (icon, name, figure), place in zip(figures, places, strict=True):
        canvas.icon(icon, place.cut_left(18, gap=8), theme.ACCENT)
        place.cut_left(canvas.text(name, place, theme.SMALL, theme.ASH) + 4)
        canvas.text(figure, place, theme.STRONG, theme.BONE, "right")


def _draw_chips(canvas: Canvas, box: Box, chips: list[tuple[str, bool]]) -> None:
    """Afflictions are in capitals, as in the original, and boons are not."""
    row = box.cut_top(CHIP_HEIGHT, gap=4)
    if not chips:
        canvas.text("No afflictions.", row, theme.ASIDE, theme.ASH)
    for shown, (name, harmful) in enumerate(chips):
        words = name.upper() if harmful else name.capitalize()
        width = canvas.width_of(words, theme.LABEL) + 12
        last_row = box.height < CHIP_HEIGHT
        if last_row and width > row.width - 28 * (shown + 1 < len(chips)):
            canvas.text(f"+{len(chips) - shown}", row, theme.LABEL, theme.BONE)
            return
        if width > row.width:
            row = box.cut_top(CHIP_HEIGHT, gap=4)
        chip = row.cut_left(min(width, row.width), gap=4)
        colour = theme.ON_STONE.bad if harmful else theme.ON_STONE.good
        canvas.fill(chip, theme.blend(theme.BLACK, colour, 0.2), radius=3)
        canvas.text(words, chip, theme.LABEL, colour, "centre")
