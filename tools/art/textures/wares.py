"""What each kind of shop has in its window, arranged from the pictures of items."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import numpy as np
from PIL import Image, ImageDraw

from arion.core.bundle import PICTURES
from tools.art.files import ENDING
from tools.art.textures.details import DARK_OAK, OAK

_SIZE = (282, 192)
_SHELF = 8  # pixels thick
_LAMPLIGHT, _SHADOWS = (255, 226, 156), (196, 124, 58)

# By the shop's picture: what stands on each shelf, from the top.
_DISPLAYS = {
    "general_store": ["lantern torch shovel flask", "bread waterskin cheese spike"],
    "armoury": ["helm gauntlets leather_cap iron_boots", "kite_shield plate mail round_shield"],
    "weaponsmith": ["sword battle_axe mace", "bow dagger arrow crossbow"],
    "temple": ["candle golden_amulet goblet candle", "bandage sealed_scroll white_potion mace"],
    "alchemist": [
        "red_potion bubbling_potion blue_potion fuming_potion violet_potion",
        "spotted_mushroom green_potion amber_potion starry_potion blue_mushroom",
    ],
    "magic_shop": [
        "ruby_ring crystal_amulet runic_scroll opal_ring",
        "crystal_wand runed_staff jade_wand",
    ],
    "pedlar": ["lantern boots dagger bottle", "scroll cheese red_potion lockpick"],
    "hall": ["bottle goblet bottle goblet", "page meat page"],
    "guild": ["helm crossbow hood", "sword round_shield spear"],
    "inn": ["bottle candle goblet apple", "bread meat cheese"],
    "mystic": ["candle rock_crystal mask candle", "feathered_amulet glowstone sealed_scroll"],
    "waystation": ["lantern waterskin torch", "ration fur_cloak bandage"],
    "bank": ["ingot key ingot", "gold page gold"],
    "meal_loft": ["bread bread bread", "bag_of_flour bag_of_flour bag_of_flour"],
    "net_loft": ["casting_net casting_net"],
    "trappers_hut": ["deadfall fur_cloak"],
    "bee_garden": [
        "candle amber_potion candle amber_potion",
        "skep_of_bees skep_of_bees skep_of_bees",
    ],
    "rendering_shed": [
        "flask candle flask",
        "pot_of_eel_grease pot_of_eel_grease pot_of_eel_grease",
    ],
    "foundry": ["hand_gong hand_gong"],
    "scriptorium": ["scroll page papyrus_scroll page", "pale_chalk runic_scroll pale_chalk"],
    "vestry": ["cowl_of_the_order cowl_of_the_order"],
    "salvage_yard": ["lantern goblet bottle silk", "wreckers_grapnel idol wreckers_grapnel"],
    "mead_cellar": [
        "bottle goblet bottle",
        "horn_of_stone_mead horn_of_stone_mead horn_of_stone_mead",
    ],
}


def pictures() -> Mapping[str, Callable[[], Image.Image]]:
    return {f"wares/{shop}": partial(_display, shelves) for shop, shelves in _DISPLAYS.items()}


def _display(shelves: Sequence[str]) -> Image.Image:
    width, height = _SIZE
    down, across = np.indices((height, width))
    dusk = (np.hypot(across / width - 0.5, down / height - 0.4) * 1.5).clip(0, 1)[..., None] ** 2
    light = np.multiply(_LAMPLIGHT, 1 - dusk) + np.multiply(_SHADOWS, dusk)
    window = Image.fromarray(light.astype(np.uint8))
    pen, room = ImageDraw.Draw(window), height // len(shelves)
    for number, shelf in enumerate(shelves, 1):
        foot, names = number * room - _SHELF, shelf.split()
        pen.rectangle((-1, foot, width, foot + _SHELF), OAK, DARK_OAK)
        pitch = (width - 12) / len(names)
        for place, name in enumerate(names):
            with Image.open(PICTURES / "items" / f"{name}{ENDING}") as picture:
                ware = picture.crop(picture.getchannel("A").point(lambda a: a // 64).getbbox())
            ware.thumbnail((pitch * 0.96, room - 16))
            left = round(6 + pitch * (place + 0.5) - ware.width / 2)
            window.paste(ware, (left, foot + 1 - ware.height), ware)
    return window
