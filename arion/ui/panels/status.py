"""The hero's level, bars and afflictions, the companions, and what they all share."""

from collections.abc import Sequence
from typing import NamedTuple

from arion.frontend.remarks import is_badly_hurt
from arion.game.views import Burden, MemberView, View
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import BUTTON, button
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.cached_panel import Places
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour
from arion.ui.panels.layout import STATS_HEIGHT
from arion.ui.panels.party import (
    FINE_STYLE,
    StatusLabel,
    draw_fallen,
    draw_member,
    post_of,
    states_of,
)

HEAD_HEIGHT, CRAMPED_HEAD_HEIGHT = 54, 38
POOL_HEIGHT, CRAMPED_POOL_HEIGHT = 26, 18
TOTALS_ROW = 20
TALLEST_MEMBER = 38
CHIP_HEIGHT = 20
_STAMINA = (66, 124, 54)  # dark enough to bear their figures
_EXPERIENCE = theme.blend(theme.ACCENT, theme.BLACK, 0.55)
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


def sheet_key(member: int) -> str:
    """What a click on that one of the party stands for."""
    return f"{BUTTON}sheet {member}"


def paint_status(
    canvas: Canvas, party: Sequence[MemberView], fallen: Sequence[MemberView], totals: PartyTotals
) -> Places:
    """The hero comes first, and the stats have what room is left. Returns what can be clicked."""
    canvas.stone(canvas.box)
    body, (hero, *companions) = canvas.box.inset(9, 5 if canvas.cramped else 8), party
    places = _draw_totals(canvas, body.cut_bottom(2 * TOTALS_ROW), hero.armour, totals)
    canvas.rule(body.cut_bottom(6), theme.EDGE)
    whole = body.copy()
    _draw_hero(canvas, body, hero)
    rows = len(companions) + len(fallen)
    height = min(TALLEST_MEMBER, (body.height - CHIP_HEIGHT - 2) // max(1, rows))
    below = body.cut_bottom(rows * height)
    if body.height >= STATS_HEIGHT + CHIP_HEIGHT:
        _draw_stats(canvas, body.cut_bottom(STATS_HEIGHT).inset(0, 2), hero)
    states = states_of(hero) + [StatusLabel(f"{stat} drained", True) for stat in hero.drained]
    states += [StatusLabel("recalling", harmful=False)] if totals.recalling else []
    _draw_chips(canvas, body, states, post_of(hero) if rows else "No afflictions.")
    places.append((whole.cut_top(below.top - whole.top), button(Action.SHEET)))
    for number, member in enumerate(companions, 1):
        places.append((row := below.cut_top(height), sheet_key(number)))
        draw_member(canvas, row.copy(), member)
    for member in fallen:
        draw_fallen(canvas, below.cut_top(height), member)
    return places


def _draw_hero(canvas: Canvas, body: Box, hero: MemberView) -> None:
    """Cuts the name, the level and the bars off the top of the box."""
    cramped = canvas.cramped
    side = CRAMPED_HEAD_HEIGHT if cramped else HEAD_HEIGHT
    head = body.cut_top(side, gap=3 if cramped else 6)
    canvas.portrait(hero.portrait, head.cut_left(side, gap=8))
    line, level = head.cut_top(20), f"Level {hero.level}"
    place = line.cut_right(canvas.width_of(level, theme.LABEL) + 1, gap=4)
    canvas.text(level, place, theme.LABEL, theme.ACCENT)
    canvas.text(hero.name, line, theme.HEADING._replace(size=18), theme.BONE)
    _draw_experience(canvas, head.cut_bottom(17), hero)
    if not cramped:
        canvas.text(hero.title, head, FINE_STYLE._replace(face="sans"), theme.ASH)
    height, gap = (CRAMPED_POOL_HEIGHT, 2) if cramped else (POOL_HEIGHT, 4)
    heart = "alert" if is_badly_hurt(hero) else "heart"
    _draw_pool(canvas, body.cut_top(height, gap), heart, hero.hp, hero.max_hp, theme.BLOOD)
    row = body.cut_top(min(height, 22), gap)
    if hero.max_mana:
        place = row.cut_left(row.width // 2, gap=6) if cramped else row
        _draw_pool(canvas, place, "star", hero.mana, hero.max_mana, theme.MANA)
        row = row if cramped else body.cut_top(CRAMPED_POOL_HEIGHT, gap)
    _draw_pool(canvas, row, "bolt", hero.stamina, hero.max_stamina, _STAMINA)


def _draw_experience(canvas: Canvas, bar: Box, hero: MemberView) -> None:
    start, end = hero.level_span
    rising = end > max(start, hero.experience)
    canvas.bar(bar, (hero.experience - start) / (end - start) if rising else 1.0, _EXPERIENCE)
    words = f"XP {hero.experience:,} / {end:,}" if rising else f"XP {hero.experience:,}"
    canvas.text(words, bar.inset(2, 0), FINE_STYLE, theme.BONE, "centre")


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
    canvas.icon(icon, row.cut_left(18, gap=5), theme.blend(colour, theme.BONE, 0.3))
    canvas.bar(row, left / max(1, most), colour)
    style = theme.STRONG if row.height > CHIP_HEIGHT else theme.LABEL
    canvas.text(f"{max(0, left)} / {most}", row, style, theme.BONE, "centre")


def _draw_stats(canvas: Canvas, box: Box, member: MemberView) -> None:
    places = box.columns(len(member.stats))
    for (stat, value), place in zip(member.stats.items(), places, strict=True):
        colour = theme.ON_STONE.bad if stat in member.drained else theme.ASH
        name = place.cut_top(place.height // 2)
        canvas.text(stat.capitalize(), name, FINE_STYLE._replace(face="sans"), colour, "centre")
        canvas.text(str(value), place, FINE_STYLE, colour, "centre")


def _draw_totals(canvas: Canvas, body: Box, armour: int, totals: PartyTotals) -> Places:
    figures = [
        ("shield", "Armour", str(armour), Action.EQUIPMENT),
        ("coin", "Gold", f"{totals.gold:,}", Action.INVENTORY),
        ("flame", "Light", str(totals.light or "none"), Action.EQUIPMENT),
        ("weight", _BURDENS[totals.burden], f"{totals.load}/{totals.load_limit}", Action.INVENTORY),
    ]
    rows = [body.cut_top(TOTALS_ROW) for _ in range(2)]
    places = [place for row in rows for place in (row.cut_left(row.width * 9 // 20, gap=12), row)]
    buttons = []
    for (icon, name, figure, opens), place in zip(figures, places, strict=True):
        buttons.append((place.copy(), button(opens)))
        canvas.icon(icon, place.cut_left(14, gap=4), theme.ACCENT)
        place.cut_right(canvas.text(figure, place, theme.LABEL, theme.BONE, "right"))
        is_warning = icon == "weight" and totals.burden != "light"
        style = FINE_STYLE if is_warning else FINE_STYLE._replace(face="sans")
        if is_warning or canvas.width_of(name, style) <= place.width:
            canvas.text(name, place, style, theme.ON_STONE.bad if is_warning else theme.ASH)
    return buttons


def _draw_chips(canvas: Canvas, box: Box, chips: Sequence[StatusLabel], otherwise: str) -> None:
    row = box.cut_top(CHIP_HEIGHT, gap=3)
    if not chips:
        canvas.text(otherwise, row, theme.ASIDE._replace(size=15), theme.ASH)
    for shown, state in enumerate(chips):
        words, colour = state.words, state.colour
        width = canvas.width_of(words, theme.LABEL) + 12
        last_row = box.height < CHIP_HEIGHT
        if last_row and width > row.width - (28 if shown + 1 < len(chips) else 0):
            canvas.text(f"+{len(chips) - shown}", row, theme.LABEL, theme.BONE)
            return
        if width > row.width:
            row = box.cut_top(CHIP_HEIGHT, gap=3)
        chip = row.cut_left(min(width, row.width), gap=4)
        canvas.fill(chip, theme.blend(theme.BLACK, colour, 0.2), radius=3)
        canvas.text(words, chip, theme.LABEL, colour, "centre")
