"""Draws in units, at the window's own resolution."""

from __future__ import annotations

from copy import copy
from functools import lru_cache, partial
from typing import Literal

import pygame

from arion.ui.input.keymap import Keymap
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.fonts import Fonts
from arion.ui.kit.icons import ICONS
from arion.ui.kit.materials import Materials
from arion.ui.kit.pen import ink
from arion.ui.kit.theme import Colour, Palette, TextStyle
from arion.ui.pictures import Pictures

Align = Literal["left", "centre", "right"]
CAP_HEIGHT = 0.66  # of the type's size
SCROLLBAR = 4
SMOKE = 200  # of 255


class CanvasAssets:
    """Everything that is made for one size of window, and kept until that changes."""

    def __init__(
        self,
        window_size: tuple[int, int],
        pictures: Pictures,
        text_size: int = 100,  # per cent
        colour_blind: bool = False,
    ) -> None:
        fit = min(have / need for have, need in zip(window_size, theme.DESIGN_SIZE, strict=True))
        self.scale = fit * text_size / 100
        width, height = (round(side / self.scale) for side in window_size)
        self.cramped = theme.is_cramped((width, height))
        self.tint = theme.tint_for(colour_blind)
        self.fonts = Fonts(self.scale)
        self.materials = Materials(self.scale)
        self.pictures = pictures
        self.icon = lru_cache(512)(partial(_icon, self.tint))
        self.keymap = Keymap()

    def showing(self, keymap: Keymap) -> CanvasAssets:
        """With other keys to show. It is a new object, so that kept drawings are painted again."""
        assets = copy(self)
        assets.keymap = keymap
        return assets


def _icon(tint: theme.Tint, name: str, side: int, colour: Colour) -> pygame.Surface:
    return ink(ICONS[name], side, tint(colour))


class Canvas:
    def __init__(self, surface: pygame.Surface, assets: CanvasAssets) -> None:
        self.surface = surface
        self.assets = assets
        self.scale = assets.scale
        self.keymap = assets.keymap
        self.cramped = assets.cramped
        self.width_of = assets.fonts.width
        self.wrap = assets.fonts.wrap

    @property
    def box(self) -> Box:
        return Box(0, 0, *(round(side / self.scale) for side in self.surface.get_size()))

    def pixels(self, box: pygame.Rect) -> pygame.Rect:
        scale = self.scale
        left, top = round(box.x * scale), round(box.y * scale)
        width, height = round(box.right * scale) - left, round(box.bottom * scale) - top
        return pygame.Rect(left, top, max(1, width), max(1, height))

    def units(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return int(pixel[0] / self.scale), int(pixel[1] / self.scale)

    def dim(self, box: Box, brightness: int) -> None:
        shade = pygame.Surface(self.pixels(box).size, 0, self.surface)
        shade.set_alpha(255 - brightness)
        self.surface.blit(shade, self.pixels(box))

    def fill(self, box: Box, colour: Colour, alpha: int = 255, radius: int = 0) -> None:
        area, corner = self.pixels(box), round(radius * self.scale)
        colour = self.assets.tint(colour)
        if alpha == 255:
            pygame.draw.rect(self.surface, colour, area, border_radius=corner)
            return
        veil = pygame.Surface(area.size, pygame.SRCALPHA)
        pygame.draw.rect(veil, (*colour, alpha), veil.get_rect(), border_radius=corner)
        self.surface.blit(veil, area)

    def outline(self, box: Box, colour: Colour, radius: int = 0) -> None:
        thickness, colour = max(1, round(self.scale)), self.assets.tint(colour)
        pygame.draw.rect(
            self.surface, colour, self.pixels(box), thickness, round(radius * self.scale)
        )

    def rule(self, box: Box, colour: Colour) -> None:
        """A hairline through the middle of the box, along its longer side."""
        area, thickness = self.pixels(box), max(1, round(self.scale))
        if area.width >= area.height:
            self.surface.fill(colour, (area.x, area.centery, area.width, thickness))
        else:
            self.surface.fill(colour, (area.centerx, area.y, thickness, area.height))

    def flourish(self, box: Box, palette: Palette) -> None:
        """A rule with a diamond in the middle."""
        for half in box.columns(2, gap=28):
            self.rule(half, palette.rule)
        self.icon("diamond", box.centred(10, 10), palette.accent)

    def shadow(self, box: Box) -> None:
        for spread in (3, 6, 9):
            self.fill(box.inset(-spread).move(0, 3), theme.BLACK, 60, radius=spread)

    def stone(self, box: Box) -> None:
        self.assets.materials.lay_stone(self.surface, self.pixels(box))
        self.outline(box, theme.EDGE)
        self.outline(box.inset(1), theme.BLACK)

    def smoke(self, box: Box, edge: Colour = theme.EDGE) -> None:
        """A plate for words that lie on the view, which shows through it."""
        self.fill(box, theme.BLACK, SMOKE, radius=5)
        self.outline(box, edge, radius=5)

    def parchment(self, box: Box) -> None:
        area = self.pixels(box)
        self.surface.blit(self.assets.materials.parchment(area.size), area)
        self.outline(box, theme.EDGE)

    def icon(self, name: str, box: Box, colour: Colour) -> None:
        area = self.pixels(box)
        image = self.assets.icon(name, min(area.size), colour)
        self.surface.blit(image, image.get_rect(center=area.center))

    def picture(self, path: str, box: Box) -> None:
        if path:
            area = self.pixels(box)
            image = self.assets.pictures.get(path, min(area.size))
            self.surface.blit(image, image.get_rect(center=area.center))

    def portrait(self, path: str, box: Box) -> None:
        """A picture in a niche."""
        area = self.pixels(box)
        self.surface.blit(self.assets.materials.niche(area.size), area)
        self.picture(path, box.inset(1))
        self.outline(box, theme.EDGE)

    def text(
        self, text: str, box: Box, style: TextStyle, colour: Colour, align: Align = "left"
    ) -> int:
        """One line, which never leaves its box. Returns the width that it took."""
        if not text:
            return 0
        fonts = self.assets.fonts
        text, style = fonts.fit(text, style, box.width)
        image = fonts.render(text, style, self.assets.tint(colour))
        area = self.pixels(box)
        spare = area.width - image.get_width()
        baseline = area.centery + round(style.size * self.scale * CAP_HEIGHT / 2)
        place = image.get_rect(
            x=area.x + {"left": 0, "centre": spare // 2, "right": spare}[align],
            y=baseline - fonts.font(style.face, style.size).get_ascent(),
        )
        self.letter(text, image, place, area)
        return fonts.width(text, style)

    def letter(
        self, text: str, image: pygame.Surface, place: pygame.Rect, area: pygame.Rect
    ) -> None:
        """Puts a rendered line in its place. Every word on the screen passes through here."""
        shown = place.clip(area.inflate(0, area.height // 2))  # accents may be stacked without end
        self.surface.blit(image, shown, shown.move(-place.x, -place.y))

    def paragraph(
        self, text: str, box: Box, style: TextStyle, colour: Colour, align: Align = "left"
    ) -> int:
        """Wrapped text, cut short if the box is full. Returns the height that it took."""
        lines = list(self.wrap(text, style, box.width))
        room = max(1, box.height // style.leading)
        if len(lines) > room:
            lines[room - 1 :] = [" ".join(lines[room - 1 : room + 2])]
        rest = box.copy()
        for line in lines:
            self.text(line, rest.cut_top(style.leading), style, colour, align)
        return len(lines) * style.leading

    def height_of(self, text: str, style: TextStyle, width: int) -> int:
        return len(self.wrap(text, style, width)) * style.leading

    def bar(self, box: Box, share: float, colour: Colour) -> None:
        self.fill(box, theme.BLACK)
        inner = box.inset(1)
        if share > 0:
            full = inner.cut_left(max(2, round(inner.width * min(1.0, share))))
            self.fill(full, colour)
            self.fill(full.cut_top(max(1, full.height // 4)), theme.blend(colour, theme.BONE, 0.2))
        self.outline(box, theme.EDGE)

    def scrollbar(self, box: Box, first: float, last: float, palette: Palette) -> None:
        """Shows which part is in sight, as shares of the whole."""
        self.fill(box, palette.rule, 110, radius=2)
        height = max(16, round(box.height * (last - first)))
        top = min(box.y + round(box.height * first), box.bottom - height)
        self.fill(Box(box.x, top, box.width, height), palette.accent, radius=2)
