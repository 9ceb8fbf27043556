"""What is wrong with an adventure's pictures and sounds, which reading its maps never opens."""

from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any, get_args

from arion.content.loader import complaint, read_file
from arion.content.media import PICTURE_SUFFIXES, SOUND_SUFFIXES, SOUNDS_FOLDER, media_files
from arion.content.vocabulary import Cue
from arion.core.bundle import picture_files
from arion.core.words import suggestion
from arion.tiled.adventures import AdventureSurvey
from arion.tiled.media_files import read_picture, read_sound
from arion.tiled.problems import WHOLE_MAP, Problem, Report, quoted
from arion.world.wiring import Sound

_PICTURE_FOLDERS = ("monsters", "items", "things", "people", "traps", "clouds", "textures")
_UNREAD_PICTURES = (".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_UNREAD_SOUNDS = (".mp3", ".flac", ".m4a", ".aif", ".aiff", ".opus")
_ONLY_IN_PACKS = ("wall", "floor", "ceiling", "pillar")
_NAMING_FIELDS = ("picture", "spent_picture", "texture", "voice")
_OUTSIDE = "is outside the adventure; copy the file into its {} folder, and give its name alone"


def pack_problems(folder: Path, survey: AdventureSurvey) -> list[Problem]:
    """The survey's, and those of the pictures and sounds."""
    of_files = [problem for path in media_files(folder) for problem in _of_file(path, folder)]
    return [
        *_named_outside(folder, survey),
        *survey.problems,
        *_of_sound_objects(survey),
        *of_files,
    ]


def _of_file(path: Path, folder: Path) -> list[Problem]:
    report, suffix = Report(path), path.suffix.casefold()
    top, *within, _ = path.relative_to(folder).as_posix().casefold().split("/")
    with report.noting():
        if top == SOUNDS_FOLDER and not within:
            if suffix in SOUND_SUFFIXES:
                read_sound(path, folder)
            elif suffix in _UNREAD_SOUNDS:
                report.warn("it is not used; export it as WAV or Ogg Vorbis")
        elif top != SOUNDS_FOLDER and within and within[0] in _PICTURE_FOLDERS:
            if suffix in PICTURE_SUFFIXES:
                read_picture(path, folder)
                _check_texture_name(within, path.stem.casefold(), report)
            elif suffix in _UNREAD_PICTURES:
                report.warn("it is not used; save it as a PNG")
    return report.problems


def _check_texture_name(within: list[str], name: str, report: Report) -> None:
    if len(within) == 2 and within[0] == "textures" and within[1] != "surfaces":
        sets = (f"textures/{door.parent.name}/*" for door in picture_files("textures/*/door"))
        known = {*_ONLY_IN_PACKS, *(path.stem for each in sets for path in picture_files(each))}
        if name.removesuffix("_glow") not in known:
            hint = suggestion(name, known) or ", such as wall, floor, ceiling or door"
            report.warn(f"it is not used, since no texture has that name{hint}")


def _named_outside(folder: Path, survey: AdventureSurvey) -> Iterator[Problem]:
    """The data is read afresh, since the survey has dropped each name that it could not find."""
    for section, path in dict.fromkeys((s, path) for (s, _), path in survey.pack.origins.items()):
        entries: dict[str, Any] = {}
        read_file(path, section, entries, {}, lambda _: None)
        for key, entry in entries.items():
            names = {field: getattr(entry, field, None) for field in _NAMING_FIELDS}
            for field, name in names.items():
                if name and _climbs(name):
                    cure = _OUTSIDE.format("sounds" if field == "voice" else "pictures")
                    text = complaint(path.relative_to(folder), key, field, f"{quoted(name)} {cure}")
                    yield Problem(folder, WHOLE_MAP, text)


def _of_sound_objects(survey: AdventureSurvey) -> Iterator[Problem]:
    media, cues = survey.pack.media, get_args(Cue)
    for draft in survey.drafts.values():
        for thing, place in draft.placed():
            if not isinstance(thing, Sound) or thing.sound in cues or media.sound(thing.sound):
                continue
            name, is_outside = quoted(thing.sound), _climbs(thing.sound)
            hint = suggestion(thing.sound, [*media.sounds, *cues])
            text = (
                f"the sound {name} {_OUTSIDE.format('sounds')}"
                if is_outside
                else f"neither the game nor the adventure's sounds folder has a sound {name}{hint}"
            )
            yield Problem(draft.report.path, place, text, is_error=is_outside)


def _climbs(name: str) -> bool:
    path = PureWindowsPath(name.strip())
    return bool(path.anchor) or ".." in path.parts
