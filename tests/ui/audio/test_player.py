import threading
import time
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from arion.core.geometry import Bearing
from arion.game.views import DinView
from arion.ui.audio import background, speaker
from arion.ui.audio.player import Audio
from arion.ui.audio.speaker import Speaker
from arion.ui.audio.waves import RATE, Stretch, clock
from arion.ui.audio.worker import Worker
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


def test_with_no_device_everything_is_silent(monkeypatch, view, sound, chart):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    threads = threading.active_count()
    audio = Audio()
    audio.set_volumes(1, 1, 1, 1)
    audio.title()
    audio.click()
    audio.hear(view(sound()), chart, [Event(kind="step", text="", cue="step")])
    audio.pause()
    audio.resume()
    audio.hush()
    assert pygame.mixer.get_init() is None
    assert threading.active_count() == threads
    audio.close()


def test_a_noise_reaches_the_device_on_its_own_side(view, sound, chart):
    threads = threading.active_count()
    audio = Audio()
    audio.set_volumes(effects=1, noises=0.5, ambience=0, music=0)
    audio.hear(view(sound()), chart)
    [noise] = eventually(lambda: [each for each in playing() if each.get_volume() > 0])
    left, right = np.abs(pygame.sndarray.array(noise)).mean(axis=0)
    assert left > 3 * right
    assert noise.get_volume() == 0.25
    audio.close()
    assert not pygame.mixer.get_busy()
    assert threading.active_count() == threads


def test_a_din_loops_until_it_is_out_of_earshot(view, chart):
    audio = Audio()
    audio.set_volumes(effects=1, noises=1, ambience=0, music=0)
    audio.hear(view(dins=(DinView(kind="bell", bearing=Bearing.WEST, volume=4),)), chart)
    [bell] = eventually(lambda: [each for each in playing() if each.get_volume() > 0])
    audio.hear(view(), chart)
    eventually(lambda: bell not in playing())
    audio.close()


def test_the_ambience_follows_its_volume_and_stops_for_the_deaf(view, chart):
    audio = Audio()
    audio.hear(view(), chart)
    [loop] = eventually(playing)
    audio.set_volumes(1, 1, ambience=-3, music=0)
    assert loop.get_volume() == 0
    audio.hear(view(deaf=True), chart)
    eventually(lambda: not playing())
    audio.close()


def test_the_music_and_the_bed_give_way_to_a_noise_and_come_back(monkeypatch, view, sound, chart):
    monkeypatch.setattr(background, "_RISE", 2)
    audio = Audio()
    audio.set_volumes(effects=1, noises=1, ambience=0.5, music=1)
    audio.hear(view(region="town"), chart)
    both = eventually(lambda: len(playing()) == 2 and playing())
    assert [each.get_volume() for each in both] == [0.25, 1]
    audio.hear(view(sound("croaking", volume=1), region="town"), chart)
    eventually(lambda: both[0].get_volume() < 0.2 and both[1].get_volume() < 0.05)
    eventually(lambda: [each.get_volume() for each in both] == [0.25, 1])
    audio.close()


def test_a_stream_goes_on_but_makes_nothing_while_it_is_paused_or_turned_off(monkeypatch):
    monkeypatch.setattr(background, "_DELAY", 0)
    monkeypatch.setattr(background, "_IDLE", 0.01)
    device, worker, made = Speaker(), Worker("test"), []

    def stretches():
        while True:
            made.append(device.clock())
            yield Stretch(np.zeros((100, 2)), 0.01)

    stream = background.Stream(device, "music", worker, worker)
    for silence in (device.set_paused, lambda off: device.set_volume("music", not off)):
        silence(True)
        stream.change(stretches())
        time.sleep(0.05)
        made.clear()
        time.sleep(0.05)
        assert not made
        silence(False)
        eventually(lambda: len(made) > 3)
    worker.stop()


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
