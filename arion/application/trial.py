"""A map or an adventure that is being tried out while its author edits it, or the data files."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from arion.application.heroes import checked_level
from arion.content.catalogue import Content
from arion.content.loader import load_content
from arion.content.vocabulary import Difficulty
from arion.core.bundle import DATA
from arion.core.errors import ContentError, MapError
from arion.core.words import as_typed
from arion.game.game import Game
from arion.game.levels import check_own_areas
from arion.storage.home import Home
from arion.tiled.adventures import adventure_id
from arion.tiled.files import Stamp, stamp
from arion.tiled.shelves import UNPACKED_FOLDER
from arion.tiled.watcher import AdventureWatcher, MapWatcher, means_an_adventure
from arion.world.actors import Hero
from arion.world.blueprint import Adventure, Blueprint

POLL_SECONDS = 0.25

_DATA_SUFFIXES = (".toml", ".tmx", ".tmj")  # an area's map is kept with the data


Subject = dict[str, Blueprint] | Adventure  # linked maps, or a whole adventure


class Edit(NamedTuple):
    """What can be played with that content."""

    subject: Subject
    content: Content


def begin_trial(
    home: Home,
    subject: Subject,
    hero: Hero,
    seed: int,
    difficulty: Difficulty,
    level: int | None,
    adventures: Callable[[], list[Adventure]],
) -> Game:
    """With no `level`, the hero has the lowest that an adventure is meant for."""
    adventure = subject if isinstance(subject, Adventure) else None
    usual = adventure.levels[0] if adventure and adventure.levels else 1
    return Game.begin(
        hero,
        home.content,
        seed,
        maps=None if isinstance(subject, Adventure) else subject,
        adventure=adventure,
        level=usual if level is None else checked_level(level),
        vaults=home.vaults,
        adventures=adventures,
        difficulty=difficulty,
    )


class MapTrial:
    def __init__(self, path: Path, home: Home, *, is_adventure: bool | None = None) -> None:
        """Whether it is of an adventure follows from the path, unless the game is under way."""
        self.source = as_typed(str(path.absolute()))
        self.edited: Subject | None = None  # the latest good change
        self.media_edition = 0
        self._path, self._home, self._data_folder = path, home, home.data_folder
        self._is_adventure = means_an_adventure(path) if is_adventure is None else is_adventure
        self._data_problem = self._map_problem = ""
        self._data_stamps = self._stamp_data()
        self._watch_with(home.content)
        self._first = self._look()
        self._media = self._stamp_media()
        self._polled_at = time.monotonic()

    @property
    def problem(self) -> str:
        """With the latest version of the data files or of the map."""
        return self._data_problem or self._map_problem

    @property
    def folders(self) -> dict[str, Path]:
        """That of the adventure, by its id."""
        if isinstance(self._watcher, AdventureWatcher):
            return {adventure_id(self._watcher.folder): self._watcher.folder}
        return {}

    def first(self) -> Subject:
        """As it was when the trial began. A game that is resumed has its own."""
        if isinstance(self._first, MapError):
            raise self._first
        assert self._first is not None
        return self._first

    def adventures(self) -> list[Adventure]:
        """For the hall: the player's own, and last the one under trial."""
        latest = self.edited or self._first
        return self._home.adventures(latest if isinstance(latest, Adventure) else None)

    def changes(self) -> Edit | None:
        """New content waits until the maps fit it, since a renamed id has to change in both."""
        if time.monotonic() - self._polled_at < POLL_SECONDS:
            return None
        self._read_edited_data()
        subject, media = self._look(), self._stamp_media()
        self._polled_at = time.monotonic()
        if media != self._media:
            self._media, self.media_edition = media, self.media_edition + 1
        if isinstance(subject, MapError):
            self._map_problem = str(subject)
        elif subject:
            self._map_problem, before = "", self.edited or self._first
            # A repainted picture leaves the game as it is.
            if (
                subject != before
                or not self._is_adventure
                or self._content is not self._home.content
            ):
                self.edited = subject
                return Edit(subject, self._content)
        return None

    def _look(self) -> Subject | MapError | None:
        found = self._watcher.poll()
        if found and isinstance(self._watcher, AdventureWatcher):
            self._home.notify(*self._watcher.warnings)
        return found

    def _stamp_media(self) -> dict[Path, Stamp]:
        return self._watcher.media if isinstance(self._watcher, AdventureWatcher) else {}

    def _read_edited_data(self) -> None:
        """Stamps the files first, so that one caught half written is read again."""
        stamps = self._stamp_data()
        if stamps == self._data_stamps:
            return
        self._data_stamps, self._data_problem = stamps, ""
        try:
            content = load_content(self._data_folder)
            check_own_areas(content)
        except (ContentError, MapError) as error:
            self._data_problem = str(error)
        else:
            self._watch_with(content)

    def _watch_with(self, content: Content) -> None:
        self._content, copies = content, self._home.trials_folder / UNPACKED_FOLDER
        self._watcher: MapWatcher | AdventureWatcher = (
            AdventureWatcher(self._path, content, copies)
            if self._is_adventure
            else MapWatcher(self._path, content)
        )

    def _stamp_data(self) -> dict[Path, object]:
        folders = (DATA, self._data_folder)
        files = (path for folder in folders for path in folder.rglob("[!.]*"))
        return {path: stamp(path) for path in files if path.suffix.lower() in _DATA_SUFFIXES}
