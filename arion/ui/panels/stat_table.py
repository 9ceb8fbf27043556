"""A new hero's stats: what race and class add to each, and then its use or its roll."""

from collections.abc import Mapping

from arion.content.vocabulary import STAT_NAMES, Stat
from arion.frontend.creation import STAT_USES
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas

BEST_ROLL = 21  # the length of a stat's bar


def draw_stat_table(
    canvas: Canvas,
    box: Box,
    of_race: Mapping[Stat, int],
    of_class: Mapping[Stat, int],
    rolled: Mapping[Stat, int],
) -> None:
    palette, height = theme.ON_PARCHMENT, box.height // (len(STAT_NAMES) + 1)
    head = box.cut_top(height)
    name_width, width = (112, 46) if canvas.cramped else (150, 90)
    head.cut_left(name_width)
    for words in ("Race", "Class", "Total" if rolled else ""):
        canvas.text(words, head.cut_left(width), theme.LABEL, palette.dim, "centre")
    for stat, name in STAT_NAMES.items():
        canvas.rule(box.copy().cut_top(1), palette.rule)
        row = box.cut_top(height)
        canvas.text(name.capitalize(), row.cut_left(name_width), theme.PROSE, palette.text)
        for change in (of_race.get(stat, 0), of_class.get(stat, 0)):
            colour = palette.good if change > 0 else palette.bad if change else palette.rule
            signed = f"{change:+}".replace("-", "−") if change else "·"
            canvas.text(signed, row.cut_left(width), theme.STRONG, colour, "centre")
        if rolled:
            canvas.text(
                str(rolled[stat]), row.cut_left(width), theme.HEADING, palette.text, "centre"
            )
            track = row.centred(row.width, 8)
            canvas.fill(track, palette.rule, 90)
            length = track.width * min(rolled[stat], BEST_ROLL) // BEST_ROLL
            canvas.fill(track.cut_left(length), palette.accent)
        else:
            canvas.text(STAT_USES[stat], row.inset(8, 0), theme.ASIDE, palette.dim)
