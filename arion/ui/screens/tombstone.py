"""The end of a hero who could not be raised, or who has retired as a winner."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from arion.application.session import Session
from arion.frontend.record import record_opening, record_sections
from arion.frontend.remarks import fate_of
from arion.game.commands import Page
from arion.game.game import Game
from arion.ui.gui import Gui, Screen
from arion.ui.input.keymap import Keymap
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Block, Facts, Heading, Prose
from arion.ui.kit.menu import Menu, Row
from arion.ui.kit.theme import TextStyle
from arion.ui.panels.messages import LogMessage
from arion.ui.screens.dialogs import PageDialog
from arion.ui.screens.leaving import leave_game
from arion.ui.screens.scores import ScoresScreen

SIZE = (1000, 660)
MOONLIGHT, CANDLELIGHT = (10, 12, 16), (40, 26, 10)  # added to the stone, at its head and its foot
LAST_WORDS = 5


class TombstoneScreen(Screen):
    def __init__(
        self,
        gui: Gui,
        session: Session,
        last_words: Sequence[LogMessage],
        load: Callable[[], object],
    ) -> None:
        super().__init__(gui)
        self._epitaph = session.game.epitaph()
        self._retired = session.game.view().retired
        self._last_words = last_words[-LAST_WORDS:]
        record = _record_blocks(session.game, gui.keymap)
        if session.record:
            record.append(Prose(f"A copy is in {session.record}", theme.SMALL))
        page = partial(PageDialog, gui, Page(title="The record"), blocks=record)
        rows = [
            Row("Read the record", lambda: gui.push(page()), "r"),
            Row("High scores", lambda: gui.push(ScoresScreen(gui, session.hero_id)), "h"),
            *([Row("Go back to the last save", load, "l")] if session.can_reload else []),
            Row("Go to the title", partial(leave_game, gui, gui.unwind), "t"),
        ]
        self.menu = self._menu = Menu(rows, row_height=44, style=theme.HEADING)

    def back(self) -> None:
        leave_game(self.gui, self.gui.unwind)

    def draw(self, canvas: Canvas) -> None:
        canvas.stone(canvas.box)
        canvas.dim(canvas.box, 220)
        body = canvas.box.inset(12).centred(*SIZE)
        slab = body.cut_left(body.width // 2, gap=body.width // (30 if canvas.cramped else 12))
        (_draw_scroll if self._retired else _draw_slab)(canvas, slab)
        self._draw_epitaph(canvas, slab.inset(48, 44 if canvas.cramped else 60))
        self._menu.draw(canvas, body.cut_bottom(self._menu.height + 40, gap=10))
        canvas.flourish(body.cut_bottom(10, gap=20), theme.ON_STONE)
        style = theme.ASIDE._replace(size=19, leading=26)
        words = "\n".join(message.shown(canvas.keymap) for message in self._last_words)
        height = min(canvas.height_of(words, style, body.width), body.height)
        canvas.paragraph(words, body.cut_bottom(height), style, theme.ASH)

    def _draw_epitaph(self, canvas: Canvas, face: Box) -> None:
        epitaph = self._epitaph
        colour = theme.ON_PARCHMENT.text if self._retired else theme.BONE

        def chisel(words: str, style: TextStyle, lines: int, gap: int) -> None:
            place = face.cut_top(lines * style.leading, 0 if canvas.cramped else gap)
            canvas.paragraph(words, place, style, colour, "centre")

        emblem = face.cut_top(56 if canvas.cramped else 76, gap=18)
        if self._retired:
            canvas.icon("crown", emblem, theme.ON_PARCHMENT.accent)
        else:
            canvas.icon("skull", emblem.move(1, 1), theme.BLACK)
            canvas.icon("skull", emblem, theme.ASH)
        chisel("LONG LIVE" if self._retired else "HERE LIES", theme.HEADING, 1, 6)
        chisel(epitaph.name, theme.DISPLAY, 1, 4)
        chisel(f"{epitaph.title}, level {epitaph.level}", theme.HEADING, 1, 36)
        chisel(fate_of(epitaph), theme.TITLE._replace(size=25, leading=34), 3, 14)
        chisel(f"Deepest level {epitaph.deepest} · {epitaph.kills:,} slain", theme.HEADING, 1, 4)
        chisel("1 turn" if epitaph.turns == 1 else f"{epitaph.turns:,} turns", theme.HEADING, 1, 14)
        chisel(f"Score {epitaph.score:,}", theme.TITLE, 1, 0)


def _record_blocks(game: Game, keymap: Keymap) -> list[Block]:
    blocks: list[Block] = [Prose("\n".join(record_opening(game)))]
    for section in record_sections(game, keymap.filled):
        blocks += [Heading(section.title), Facts(section.facts)]
    return blocks


def _draw_scroll(canvas: Canvas, sheet: Box) -> None:
    canvas.shadow(sheet)
    canvas.parchment(sheet)
    for inset in (16, 20):
        canvas.outline(sheet.inset(inset), theme.ON_PARCHMENT.accent)


def _draw_slab(canvas: Canvas, slab: Box) -> None:
    """A round-headed stone on a plinth. Its outline is drawn at twice the size, to be smooth."""
    area = canvas.pixels(slab)
    large = pygame.Surface((2 * area.width, 2 * area.height), pygame.SRCALPHA)
    unit, whole = 2 * canvas.scale, large.get_rect()
    for inset, shade in ((14, 150), (17, 255), (34, 140), (37, 245)):
        shape = whole.inflate(-2 * inset * unit, 0).move(0, (inset - 14) * unit)
        round_head = {f"border_top_{side}_radius": shape.width // 2 for side in ("left", "right")}
        pygame.draw.rect(large, (shade,) * 3, shape, **round_head)
    plinth = pygame.Rect(0, whole.bottom - 34 * unit, whole.width, 34 * unit)
    large.fill((110,) * 3, plinth.move(0, -3 * unit))
    large.fill((200,) * 3, plinth)
    stone = pygame.transform.smoothscale(large, area.size)
    grain = pygame.Surface(area.size, 0, 32)
    canvas.assets.materials.lay_stone(grain, grain.get_rect())
    grain.blit(grain.copy(), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    light = pygame.Surface((1, 3), 0, 32)
    light.fill(MOONLIGHT)
    light.set_at((0, 2), CANDLELIGHT)
    light = pygame.transform.smoothscale(light, area.size)
    grain.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    stone.blit(grain, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    canvas.surface.blit(stone, area)
