import pygame
import pytest

from arion.ui.input.keys import key_name

SHIFT, CAPS, NUM, CTRL = pygame.KMOD_LSHIFT, pygame.KMOD_CAPS, pygame.KMOD_NUM, pygame.KMOD_LCTRL


def name(key, text="", mod=0, scancode=0):
    return key_name(
        pygame.event.Event(pygame.KEYDOWN, key=key, unicode=text, mod=mod, scancode=scancode)
    )


@pytest.mark.parametrize(("text", "mod"), [("8", NUM), ("", 0), ("", NUM | SHIFT), ("8", SHIFT)])
def test_the_keypad_is_the_same_whatever_the_locks(text, mod):
    assert name(pygame.K_KP8, text, mod) == "keypad 8"


def test_caps_lock_does_not_swap_a_command():
    assert name(pygame.K_l, "L", CAPS) == "l"
    assert name(pygame.K_l, "l", CAPS | SHIFT) == "L"


def test_a_cyrillic_layout_falls_back_to_the_letters_of_a_us_one():
    assert name(ord("ш"), "ш", scancode=pygame.KSCAN_I) == "i"
    assert name(ord("у"), "У", SHIFT, pygame.KSCAN_E) == "E"
    assert name(ord("ю"), "Ю", SHIFT, pygame.KSCAN_PERIOD) == ">"
    assert name(ord("ы"), "", CTRL, pygame.KSCAN_S) == "ctrl+s"


def test_a_latin_layout_keeps_its_own_letters_and_punctuation():
    assert name(pygame.K_a, "a", scancode=pygame.KSCAN_Q) == "a"
    assert name(pygame.K_COMMA, "?", SHIFT, pygame.KSCAN_M) == "?"
    assert name(ord("ö"), "ö", scancode=pygame.KSCAN_SEMICOLON) is None


def test_altgr_types_punctuation_although_windows_calls_it_ctrl():
    assert name(pygame.K_7, "{", CTRL | pygame.KMOD_RALT) == "{"


def test_cmd_stands_for_ctrl():
    assert name(pygame.K_q, "q", pygame.KMOD_LGUI) == "ctrl+q"


def test_modifiers_and_the_desktops_shortcuts_mean_nothing():
    assert name(pygame.K_LSHIFT, "", SHIFT, pygame.KSCAN_LSHIFT) is None
    assert name(pygame.K_d, "d", pygame.KMOD_LALT) is None
    assert name(pygame.K_TAB, "\t", pygame.KMOD_LALT) is None


@pytest.mark.parametrize(
    ("sign", "place", "meant"),
    [
        ("/", pygame.KSCAN_SLASH, "?"),
        (".", pygame.KSCAN_PERIOD, ">"),
        ("<", pygame.KSCAN_NONUSBACKSLASH, ">"),
        ("ß", pygame.KSCAN_MINUS, "?"),
        (",", pygame.KSCAN_M, "?"),
        ("+", pygame.KSCAN_RIGHTBRACKET, "*"),
    ],
)
def test_shift_makes_a_sign_even_with_text_input_off(sign, place, meant):
    assert name(ord(sign), sign if sign.isascii() else "", SHIFT, place) == meant


def test_text_input_is_on_only_in_a_field(scene, monkeypatch):
    switches = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switches.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switches.append("off"))
    player = scene("####", "#@.#", "####")
    player.press("up", "i", "escape")
    assert switches == ["off"]
    player.press("N", "x")
    assert switches == ["off", "on"]
    player.press("enter")
    assert switches == ["off", "on", "off"]
