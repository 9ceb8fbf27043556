import pygame

from arion.ui.screens.backdrop import FURNITURE, PLAIN_FURNITURE, paint_room


def test_each_house_has_a_room_of_its_own(launch):
    pictures = launch().app.canvas.assets.pictures
    for names in (*FURNITURE.values(), PLAIN_FURNITURE):
        assert all(pictures.exists(f"things/{name}") for name in names)
    rooms = [paint_room(pictures, (200, 100), house) for house in (*FURNITURE, "a_mods_house")]
    assert len({pygame.image.tobytes(room, "RGB") for room in rooms}) == len(rooms)
