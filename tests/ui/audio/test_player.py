import threading
import time
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from arion.core.geometry import Bearing
from arion.game.views import DinView
from arion.ui.audio import speaker
from arion.ui.audio.player import Audio
from arion.ui.audio.speaker import Speaker
from arion.ui.audio.waves import RATE, clock
from arion.world.events import Event


@pytest.fixture(autouse=True)
def dummy_device(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.mixer.quit()


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [sound for channel in channels if (sound := channel.get_sound())]


def eventually(find):
    deadline = time.monotonic() + 30
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def test_with_no_device_everything_is_silent(monkeypatch, view, sound):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    threads = threading.active_count()
    audio = Audio()
    audio.set_volumes(1, 1, 1)
    audio.title()
    audio.click()
    audio.hear(view(sound()), [Event(kind="step", text="", cue="step")])
    audio.pause()
    audio.resume()
    audio.hush()
    assert pygame.mixer.get_init() is None
    assert threading.active_count() == threads
    audio.close()


def test_a_noise_reaches_the_device_on_its_own_side(view, sound):
    threads = threading.active_count()
    audio = Audio()
    audio.set_volumes(effects=1, noises=0.5, ambience=0)
    audio.hear(view(sound()))
    [noise] = eventually(lambda: [each for each in playing() if each.get_volume() > 0])
    left, right = np.abs(pygame.sndarray.array(noise)).mean(axis=0)
    assert left > 3 * right
    assert noise.get_volume() == 0.25
    audio.close()
    assert not pygame.mixer.get_busy()
    assert threading.active_count() == threads


def test_a_din_loops_until_it_is_out_of_earshot(view):
    audio = Audio()
    audio.set_volumes(effects=1, noises=1, ambience=0)
    audio.hear(view(dins=(DinView(kind="bell", bearing=Bearing.WEST, volume=4),)))
    [bell] = eventually(lambda: [each for each in playing() if each.get_volume() > 0])
    audio.hear(view())
    eventually(lambda: bell not in playing())
    audio.close()


def test_the_ambience_follows_its_volume_and_stops_for_the_deaf(view):
    audio = Audio()
    audio.hear(view(region="town"))
    [loop] = eventually(playing)
    audio.set_volumes(1, 1, ambience=-3)
    assert loop.get_volume() == 0
    audio.hear(view(deaf=True))
    eventually(lambda: not playing())
    audio.close()


@pytest.mark.parametrize(
    "device", [(44100, -16, 2), (48000, 32, 2), (22050, 8, 1), (44100, 16, 2), (48000, -16, 6)]
)
def test_a_tone_keeps_its_pitch_and_length_in_any_format(device):
    pygame.mixer.init(*device, allowedchanges=0)
    tone = 0.5 * np.sin(2 * np.pi * 440 * clock(1))
    loaded = Speaker().load(np.stack([tone, tone], axis=1))
    first = pygame.sndarray.array(loaded).reshape(device[0], -1)[:, 0].astype(float)
    spectrum = np.abs(np.fft.rfft(first - first.mean()))
    assert spectrum.argmax() == 440
    assert spectrum[440] > 0.99 * np.linalg.norm(spectrum)


def test_a_loop_that_has_only_just_begun_can_be_faded_out():
    device = Speaker()
    device.set_paused(True)
    device.play("ambience", device.load(np.zeros((RATE, 2))), loops=-1, fade_ms=60_000)
    device.fade_out("ambience", 10)
    device.set_paused(False)
    eventually(lambda: not pygame.mixer.get_busy())


def test_windows_is_not_left_to_seek_a_device_that_it_lacks(monkeypatch):
    monkeypatch.setattr(speaker, "sys", SimpleNamespace(platform="win32"))
    Speaker()
    assert pygame.mixer.get_init(), "with a device"
    pygame.mixer.quit()
    monkeypatch.setattr(speaker.audio, "get_audio_device_names", lambda _: [])
    monkeypatch.setattr(pygame.mixer, "init", lambda *_: pytest.fail("this would take 8 s"))
    with pytest.raises(pygame.error, match="no sound device"):
        Speaker()
