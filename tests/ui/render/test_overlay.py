import pygame

from arion.ui.render.overlay import Overlay


def test_words_written_on_one_spot_do_not_overlap(dummy_display):
    overlay, taken = Overlay(), []
    for words in ("Parried!", "12", "Wide open!"):
        overlay.write(pygame.Surface((400, 400)), words, (200, 100), 40, (255, 255, 255), 1, taken)
    assert [len(place.collidelistall(taken)) for place in taken] == [1, 1, 1]
