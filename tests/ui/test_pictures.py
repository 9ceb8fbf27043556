import pygame
import pytest
from PIL import Image

from arion.ui.pictures import ATTACK, Pictures, SurfaceCache

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 128), (0, 0, 255, 255)


@pytest.fixture
def pictures(tmp_path):
    (tmp_path / "monsters").mkdir()
    for name, frames in {"rat": [RED, GREEN], "unknown": [BLUE]}.items():
        strip = pygame.Surface((16 * len(frames), 16), pygame.SRCALPHA)
        for number, colour in enumerate(frames):
            strip.fill(colour, (16 * number, 0, 16, 16))
        pygame.image.save(strip, tmp_path / "monsters" / f"{name}.png")
    (tmp_path / "monsters" / "damaged.png").write_bytes(b"not a picture")
    return Pictures(tmp_path)


def test_each_frame_keeps_its_colour_and_its_transparency(pictures):
    assert pictures.get("monsters/rat").get_at((8, 8)) == RED
    assert pictures.get("monsters/rat", frame=ATTACK).get_at((8, 8)) == GREEN


def test_a_players_png_is_shown_in_place_of_the_shipped_webp(pictures):
    for name in ("rat", "bat"):
        Image.new("RGB", (16, 16), "white").save(pictures.root / f"monsters/{name}.webp")
    assert pictures.get("monsters/bat").get_at((8, 8)) == (255, 255, 255, 255)
    assert pictures.get("monsters/rat").get_at((8, 8)) == RED


def test_a_name_too_long_for_a_file_is_only_a_missing_picture(pictures):
    assert pictures.get(f"monsters/{'w' * 2000}").get_at((8, 8)) == BLUE


def test_a_picture_is_scaled_once(pictures):
    assert pictures.get("monsters/rat", 40).get_size() == (40, 40)
    assert pictures.get("monsters/rat", 40) is pictures.get("monsters/rat", 40)


def test_a_missing_frame_gives_way_to_the_last(pictures):
    assert pictures.get("monsters/unknown", frame=ATTACK).get_at((8, 8)) == BLUE


def test_a_missing_picture_gives_way_to_its_fallback_and_then_to_unknown(pictures):
    assert pictures.get("monsters/yeti", fallback="monsters/rat").get_at((8, 8)) == RED
    assert pictures.get("monsters/yeti", fallback="monsters/bat").get_at((8, 8)) == BLUE


@pytest.mark.parametrize("path", ["", "items/nothing", "monsters/damaged"])
def test_there_is_always_something_to_see(pictures, path):
    assert pictures.get(path, 32).get_bounding_rect().width > 10


def test_the_cache_forgets_what_has_gone_unused_for_longest():
    cache, made = SurfaceCache(budget=2 * 10 * 10 * 4), []

    def want(name):
        cache.get(name, lambda: made.append(name) or pygame.Surface((10, 10), 0, 32))

    for name in "abacab":
        want(name)
    assert made == ["a", "b", "c", "b"]
    assert cache.bytes <= cache.budget
