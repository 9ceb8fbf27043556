"""The inside of a shop, which takes the place of the view."""

from collections.abc import Callable
from functools import partial

from arion.core.words import capitalised
from arion.frontend.phrases import NO_WARES
from arion.game.commands import Command, Verb
from arion.game.views import ShopView
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.menu import Menu, Row

KEEPER_SIDE, CRAMPED_KEEPER_SIDE = 124, 76
GREETING_STYLE = theme.ASIDE._replace(size=19, leading=25)


def ware_rows(shop: ShopView, gold: int, perform: Callable[[Command], object]) -> list[Row]:
    """Without their letters, which in a shop are commands. What is too dear is dim."""
    return [
        Row(
            capitalised(ware.name),
            partial(perform, Command(Verb.BUY, ware.letter)),
            note=f"{ware.price:,} gold",
            picture=ware.picture,
            dim=(ware.price or 0) > gold,
        )
        for ware in shop.wares
    ]


def draw_keeper(canvas: Canvas, body: Box, shop: ShopView) -> None:
    """Cuts the keeper, the name of the house and the greeting off the top of the box."""
    side = CRAMPED_KEEPER_SIDE if canvas.cramped else KEEPER_SIDE
    head = body.cut_top(side, gap=4)
    canvas.portrait(shop.picture, head.cut_left(side, gap=18))
    if canvas.cramped:
        line = head.cut_top(theme.HEADING.leading, gap=2)
        line.cut_left(canvas.text(shop.name, line, theme.HEADING, theme.BONE) + 12)
        canvas.text(shop.keeper, line, theme.BODY, theme.ACCENT)
    else:
        if canvas.assets.pictures.exists(emblem := f"shops/{shop.front}"):
            canvas.picture(emblem, head.cut_right(100, gap=12))
        canvas.text(shop.name, head.cut_top(theme.TITLE.leading), theme.TITLE, theme.BONE)
        canvas.text(shop.keeper, head.cut_top(26, gap=4), theme.BODY, theme.ACCENT)
    style = theme.ASIDE if canvas.cramped else GREETING_STYLE
    canvas.paragraph(shop.greeting, head, style, theme.ASH)
    canvas.rule(body.cut_top(14), theme.EDGE)


def draw_shop(canvas: Canvas, box: Box, shop: ShopView, wares: Menu) -> None:
    canvas.stone(box)
    body = box.inset(theme.PADDING)
    draw_keeper(canvas, body, shop)
    if not wares.rows:
        canvas.text(NO_WARES, body, theme.PROSE, theme.ASH, "centre")
    wares.columns = 1 if canvas.cramped else 2
    wares.row_height = max(32, min(52, body.height // wares.lines))
    wares.draw(canvas, body)
