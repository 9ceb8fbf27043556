import io

import numpy as np
import pygame
import pytest

from arion.application.session import Session, default_hero
from arion.core.geometry import Bearing
from arion.ui.audio.director import EffectDirector, NoiseDirector
from arion.ui.audio.library import CueClip
from arion.ui.audio.speaker import Speaker
from arion.ui.audio.waves import RATE
from arion.ui.pack_files import PackFiles
from arion.ui.pictures import ATTACK, GROUND_LINE, Pictures
from arion.world.events import Event
from support.workshop import (
    BLUE,
    GREEN,
    OGG,
    RED,
    png,
    share_of,
    tannery,
    wav,
    within,
    written,
    zip_of,
)

BOGLE = "monsters/tannery:bogle"
WALLS = "textures/tannery:vats"


@pytest.fixture
def complaints():
    return []


@pytest.fixture
def files(tmp_path, complaints):
    def files(contents):
        folder = written(tmp_path / "tannery", contents)
        return PackFiles(lambda: {"tannery": folder}, complaints.append)

    return files


@pytest.fixture
def own(files):
    def own(**contents):
        """With `__` for a slash."""
        pictures = Pictures()
        paths = (f"pictures/{name.replace('__', '/')}.png" for name in contents)
        pictures.draw_on(files(dict(zip(paths, contents.values(), strict=True))))
        return pictures

    return own


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def is_about(surface, at, colour):
    return np.allclose(surface.get_at(at), (*colour, 255), atol=26)


@pytest.mark.parametrize(
    "picture",
    [
        png(size=(16, 16)),
        png(size=(900, 1400)),
        png(size=(200, 100)),
        png(mode="P"),
        png(backdrop="white", mode="RGB"),
    ],
    ids=["tiny", "large", "wide", "palette", "on white"],
)
def test_one_plain_picture_makes_a_monster_that_stands_on_the_ground(own, picture):
    pictures = own(monsters__bogle=picture)
    frame = pictures.get(BOGLE)
    bounds = frame.get_bounding_rect(8)
    assert frame.get_size() == (256, 256)
    assert bounds.bottom == round(256 * GROUND_LINE)
    assert abs(bounds.centerx - 128) < 12
    assert 110 < max(bounds.size) < 140
    assert is_about(frame, bounds.center, RED)
    assert pixels(pictures.get(BOGLE, frame=ATTACK)) == pixels(frame)
    assert not pictures.exists(f"{BOGLE}_side")


def test_other_poses_are_used_if_they_are_there(own):
    pictures = own(
        monsters__bogle=png(), monsters__bogle_attack=png(BLUE), monsters__Bogle_Windup=png(GREEN)
    )
    assert share_of(pictures.get(BOGLE, frame=ATTACK), BLUE) > 0.05
    wind_up, front = pictures.get(f"{BOGLE}_windup"), pictures.get(BOGLE)
    assert wind_up.get_size() == (320, 320)
    assert wind_up.get_bounding_rect().size == front.get_bounding_rect().size


def test_a_copy_of_a_shipped_strip_keeps_its_two_poses(own, shared_pictures):
    strip = io.BytesIO()
    pygame.image.save(shared_pictures.whole("monsters/kobold"), strip, "png")
    assert own(monsters__bogle=strip.getvalue()).whole(BOGLE).get_size() == (512, 256)


def test_one_wall_serves_for_every_wall_and_surrounds_the_shipped_door(own, shared_pictures):
    pictures = own(
        textures__vats__wall=png(GREEN, figure=False),
        textures__vats__wall_2=png(BLUE, figure=False),
    )
    assert share_of(pictures.load(f"{WALLS}/feature_1"), GREEN) == 1
    assert not pictures.exists(f"{WALLS}/feature_1_glow")
    assert share_of(pictures.load(f"{WALLS}/wall_2"), BLUE) == 1
    assert 0.2 < share_of(pictures.load(f"{WALLS}/door"), GREEN) < 0.4
    assert pictures.load(f"{WALLS}/frame").get_at((128, 200)).a == 0
    shipped = shared_pictures.load("textures/deep_mines/floor_1")
    assert pixels(pictures.load(f"{WALLS}/floor_1")) == pixels(shipped)
    assert pictures.exists(f"{WALLS}/magma_glow")


@pytest.mark.parametrize(
    ("path", "stand_in"),
    [
        ("monsters/gone:bogle", "monsters/unknown"),
        ("monsters/gone:kobold", "monsters/kobold"),
        ("items/gone:hide", "items/parcel"),
        ("things/gone:vat", "things/statue"),
        ("people/gone:tanner", "people/ghost"),
        ("traps/gone:hook", "traps/snare"),
        ("clouds/gone:reek", "clouds/smoke"),
        ("textures/surfaces/gone:slime", "textures/surfaces/gravel"),
        ("textures/gone:sewers/door", "textures/sewers/door"),
        ("textures/gone:vats/house_1", "textures/town/house_1"),
        ("things/pillar_gone:vats", "things/pillar_deep_mines"),
    ],
)
def test_what_is_gone_has_a_fitting_stand_in(shared_pictures, path, stand_in):
    assert shared_pictures.exists(stand_in)
    assert pixels(shared_pictures.get(path)) == pixels(shared_pictures.get(stand_in))


def test_a_bad_picture_is_told_of_and_stood_in_for(own, complaints, shared_pictures):
    drawn = own(monsters__bogle=png()[:50]).get(BOGLE)
    assert pixels(drawn) == pixels(shared_pictures.get("monsters/unknown"))
    assert complaints[0].startswith("tannery/pictures/monsters/bogle.png: the picture is damaged")


def test_no_name_leads_to_a_picture_elsewhere(tmp_path):
    written(tmp_path, {"private.png": png(), "shipped/items/a.png": png()})
    pictures = Pictures(tmp_path / "shipped")
    assert pictures.exists("items/a")
    assert not pictures.exists("items/../../private")
    assert not pictures.exists(str(tmp_path / "private"))


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    Speaker()
    yield
    pygame.mixer.quit()


def pitch_of(stereo):
    return np.abs(np.fft.rfft(stereo.sum(axis=1), RATE)).argmax()


def sounded(view, files):
    event = Event(kind="sounded", text="", at=view.at._replace(y=0), args={"file": "tannery:gong"})
    ((_, clip),) = EffectDirector(files).plan(view, [event], 0)
    return clip


@pytest.fixture
def trial(home, tmp_path):
    folder = written(tmp_path / "tannery", tannery())
    return Session.trial(home, default_hero(home.content), folder / "vats.tmx", 1)


@pytest.mark.parametrize(
    "sound",
    [{"gong.wav": wav()}, {"Gong.WAV": wav(rate=96_000, channels=2)}, {"gong.ogg": OGG}],
    ids=["mono", "stereo", "ogg"],
)
def test_a_sound_object_plays_its_file_from_its_side(mixer, files, session, sound):
    view = session.game.view()
    clip = sounded(view, files(within("sounds/", sound)))
    stereo = clip._replace(spot=clip.spot._replace(bearing=Bearing.WEST)).render()
    assert abs(pitch_of(stereo) - 440) < 4
    assert stereo[:, 0].std() > 3 * stereo[:, 1].std()


# Its codebook is altered and its checksum mended, which makes SDL_mixer 2.8 divide by zero.
FORGED = OGG[:80] + bytes([0o326, 0o255, 0o115, 0o255]) + OGG[84:357] + bytes([0o112]) + OGG[358:]


@pytest.mark.parametrize(
    "sound", [{}, {"gong.wav": b"RIFF"}, {"gong.wav": wav(pitch=0)}, {"gong.ogg": FORGED}]
)
def test_a_sound_that_is_gone_bad_or_silent_is_stood_in_for(
    mixer, files, session, complaints, sound
):
    clip = sounded(session.game.view(), files(within("sounds/", sound)))
    assert np.array_equal(clip.render(), CueClip("clatter", clip.spot).render())
    assert len(complaints) == len(sound)


def test_a_monster_speaks_in_its_own_voice_but_not_in_its_sleep(mixer, trial):
    ((_, clip),) = NoiseDirector(PackFiles(trial.pack_folders)).plan(trial.game.view(), 0)
    assert abs(pitch_of(clip._replace(story="still").render()) - 440) < 4
    asleep = clip._replace(story="snoring")
    assert np.array_equal(asleep.render(), asleep._replace(recording=None).render())


def test_the_window_shows_a_packs_pictures_and_follows_edits(launch, trial, tmp_path, monkeypatch):
    monkeypatch.setattr("arion.application.trial.POLL_SECONDS", 0)
    player = launch(trial)
    window = player.app.canvas.surface
    assert share_of(window, GREEN) > 0.1
    assert share_of(window, BLUE) < 0.001 < share_of(window, RED)
    written(tmp_path / "tannery", {"pictures/textures/vats/wall.png": png(BLUE, figure=False)})
    player.wait(0.5)
    player.wait(0.5)
    assert share_of(window, GREEN) < 0.01
    assert share_of(window, BLUE) > 0.1


def test_a_zip_that_is_dropped_in_play_is_installed(launch, session, home, tmp_path):
    player = launch(session)
    player.send(pygame.DROPFILE, file=str(zip_of(tmp_path / "tannery.zip", tannery())))
    assert player.gui.top.page.title == "The Tannery is installed"
    player.press("escape")
    assert player.screen == "PlayScreen"
    assert [each.name for each in home.adventures()] == ["The Tannery"]


def test_a_folder_that_is_dropped_on_the_list_joins_it(launch, tmp_path):
    player = launch()
    player.choose("Adventures")
    written(tmp_path / "download" / "tannery", tannery())
    player.send(pygame.DROPFILE, file=str(tmp_path / "download"))
    player.press("escape")
    assert "The Tannery" in player.labels


@pytest.mark.parametrize("name", ["a.zip", "a.rar"])
def test_a_refusal_is_shown(launch, home, tmp_path, name):
    player = launch()
    player.send(pygame.DROPFILE, file=str(written(tmp_path, {name: b"Rar!"}) / name))
    page = player.gui.top.page
    assert page.title == "This cannot be installed"
    assert "this is not a zip" in page.paragraphs[0]
    assert not home.adventures_folder.exists()
