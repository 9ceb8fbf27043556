"""Turns the system's text input on only for typing: an input method swallows letters meanwhile."""

import pygame

_ALT_GR = pygame.KMOD_RALT | pygame.KMOD_MODE


class TextInput:
    def __init__(self) -> None:
        self._is_on = False
        pygame.key.stop_text_input()

    def follow(self, in_a_field: bool) -> None:
        """It is also on while AltGr is held, since only the layout knows what that types."""
        wanted = in_a_field or bool(pygame.key.get_mods() & _ALT_GR)
        if wanted != self._is_on:
            self._is_on = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()
