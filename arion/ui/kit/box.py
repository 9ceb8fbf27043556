"""Layout by cutting pieces off a rectangle."""

from __future__ import annotations

import pygame


class Box(pygame.Rect):
    """A rectangle in units. Each `cut_` method returns the piece and keeps what is left."""

    def cut_top(self, height: int, gap: int = 0) -> Box:
        piece = Box(self.x, self.y, self.width, height)
        self.y += height + gap
        self.height -= height + gap
        return piece

    def cut_bottom(self, height: int, gap: int = 0) -> Box:
        piece = Box(self.x, self.bottom - height, self.width, height)
        self.height -= height + gap
        return piece

    def cut_left(self, width: int, gap: int = 0) -> Box:
        piece = Box(self.x, self.y, width, self.height)
        self.x += width + gap
        self.width -= width + gap
        return piece

    def cut_right(self, width: int, gap: int = 0) -> Box:
        piece = Box(self.right - width, self.y, width, self.height)
        self.width -= width + gap
        return piece

    def inset(self, across: int, down: int | None = None) -> Box:
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: int, height: int) -> Box:
        """A box of that size, or as much of it as fits, in the middle of this one."""
        box = Box(0, 0, min(width, self.width), min(height, self.height))
        box.center = self.center
        return box

    def columns(self, count: int, gap: int = 0) -> list[Box]:
        width = (self.width - gap * (count - 1)) // count
        return [Box(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]
