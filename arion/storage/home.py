"""The player's folder, and all that it holds. Nothing is read before it is asked for."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import msgspec

from arion.core.bundle import MAPS
from arion.core.errors import ArionError, MapError, SaveError
from arion.core.words import as_id, suggestion
from arion.storage.files import cause, denial
from arion.storage.hints import Hints
from arion.storage.listing import SavedGame, backup_path, by_name, list_saves
from arion.storage.names import named, typed_path
from arion.storage.scores import Score, read_scores
from arion.storage.settings import Change, Settings
from arion.storage.settings_file import read_settings, write_settings

if TYPE_CHECKING:
    from arion.content.catalogue import Content
    from arion.world.blueprint import Adventure, Blueprint


def default_root() -> Path:
    if chosen := os.environ.get("ARION_HOME"):
        return typed_path(chosen)
    import platformdirs

    return platformdirs.user_data_path("arion", appauthor=False)


class GameInPlay(Protocol):
    """As much of a session as is needed to save or end it from outside."""

    @property
    def is_over(self) -> bool: ...
    def whereabouts(self) -> str: ...
    def close(self) -> None: ...
    def close_unseen(self) -> None: ...
    def save_if_due(self) -> None: ...
    def rescue(self) -> Path: ...


class Home:
    def __init__(self, root: Path | None = None) -> None:
        self.root = (root or default_root()).absolute()
        self.saves_folder = self.root / "saves"
        self.trials_folder = self.root / "trials"
        self.graveyard_folder = self.root / "graveyard"
        self.replays_folder = self.root / "replays"
        self.exchange_folder = self.root / "exchange"
        self.bin_folder = self.root / "bin"
        self.records_folder = self.root / "records"
        self.scores_folder = self.root / "scores"
        self.logs_folder = self.root / "logs"
        self.data_folder = self.root / "data"
        self.maps_folder = self.root / "maps"
        self.vaults_folder = self.root / "vaults"
        self.puzzles_folder = self.root / "puzzles"
        self.adventures_folder = self.root / "adventures"
        self.bones_folder = self.root / "bones"
        self.settings_file = self.root / "settings.toml"
        self.memory_file = self.root / "memory.json"
        self.hints = Hints(self.root / "hints.json", lambda: self.settings.hints, self.reporting)
        self.adventures_on_offer: tuple[Adventure, ...] = ()  # when they were last asked for
        self.playing: GameInPlay | None = None  # the game to rescue if anything goes wrong
        self._notices: list[str] = []
        self._notices_lock = threading.Lock()  # a background save may add one

    @cached_property
    def content(self) -> Content:
        """The shipped content, with the player's own laid over it. May raise ContentError."""
        from arion.content.loader import load_content

        return load_content(self.data_folder, warn=self.notify)

    def use_content(self, content: Content) -> None:
        """In place of what was loaded, once the data files have been edited."""
        self.content, self.rules = content, self._fingerprint()
        vars(self).pop("vaults", None)

    @cached_property
    def rules(self) -> str:
        """A fingerprint of everything but the player's maps that decides how a game plays out."""
        return self._fingerprint()

    @cached_property
    def vaults(self) -> tuple[Blueprint, ...]:
        """The player's own, with their puzzles. Each that cannot be used gives a notice."""
        found: list[Blueprint] = []
        for folder in filter(Path.is_dir, (self.vaults_folder, self.puzzles_folder)):
            from arion.tiled.loading import load_vaults

            vaults, problems = load_vaults(folder, self.content)
            self.notify(*problems)
            found += vaults
        return tuple(found)

    def adventures(self, on_trial: Adventure | None = None) -> list[Adventure]:
        """The player's own, as they now stand. Each that cannot be played gives a notice."""
        from arion.tiled.shelves import load_adventures

        adventures, problems = load_adventures(self.adventures_folder, self.content)
        self.notify(*problems)
        adventures += [on_trial] if on_trial else []
        self.adventures_on_offer = tuple(adventures)
        return adventures

    def pack_folders(self) -> dict[str, Path]:
        """Of every adventure, shipped or the player's own, by its id."""
        from arion.tiled.adventures import ADVENTURES_FOLDER
        from arion.tiled.shelves import adventure_folders

        shipped = adventure_folders(MAPS / ADVENTURES_FOLDER)[0]
        return adventure_folders(self.adventures_folder)[0] | shipped

    @cached_property
    def settings(self) -> Settings:
        settings, problems = read_settings(self.settings_file)
        self.notify(*problems)
        return settings

    def change_settings(self, **changes: Change) -> None:
        """They take effect even if they cannot be written down. `keys` is the whole table."""
        old_keys = self.settings.keys
        self.settings = msgspec.structs.replace(self.settings, **changes)
        with self.reporting("save the settings"):
            write_settings(self.settings_file, changes, old_keys)

    def saves(self) -> list[SavedGame]:
        return self._listed(self.saves_folder)

    def trials(self) -> list[SavedGame]:
        return self._listed(self.trials_folder)

    def maps(self) -> list[Path]:
        if not self.maps_folder.is_dir():
            return []
        from arion.tiled.loading import map_files

        return map_files(self.maps_folder)

    def find_save(self, typed: str) -> Path:
        """The file at that path or, if there is none, the player's save of that name."""
        path = typed_path(typed)
        if _is_meant(path) or _is_meant(backup_path(path)):
            return path
        saves = self.saves()
        if found := by_name(typed, saves) or by_name(typed, self.trials()):
            return found
        hint = suggestion(path.stem, (as_id(saved.path.stem) for saved in saves))
        missing = f"There is no save '{typed}', here or in {self.saves_folder}{hint}."
        raise SaveError(denial(path, self.saves_folder) or missing)

    def find_map(self, typed: str) -> Path:
        """The map or the adventure at that path or, if there is none, the one of that name."""
        from arion.tiled.adventures import is_adventure
        from arion.tiled.loading import map_files

        path = typed_path(typed)
        if _is_meant(path) or (typed and is_adventure(path)):
            return path
        maps = self.maps()
        if found := named(typed, maps) or self.pack_folders().get(as_id(typed)):
            return found
        if typed and map_files(path):  # an adventure needs no cover
            return path
        if os.path.lexists(typed):
            raise MapError(f"{typed} is a folder with no map in it: choose a map or an adventure.")
        hint = suggestion(path.stem, (each.stem for each in maps))
        missing = f"There is no map {typed}, here or in {self.maps_folder}{hint}."
        raise MapError(denial(path, self.maps_folder) or missing)

    def scores(self) -> list[Score]:
        scores, problems = read_scores(self.scores_folder)
        self.notify(*problems)
        return scores

    def notify(self, *notices: str) -> None:
        with self._notices_lock:
            self._notices = list(dict.fromkeys([*self._notices, *notices]))

    def take_notices(self) -> list[str]:
        """What has gone wrong, short of stopping play, since this was last called."""
        with self._notices_lock:
            notices, self._notices = self._notices, []
        return notices

    @contextmanager
    def reporting(self, task: str) -> Iterator[None]:
        """Turns a failure of the block into a notice."""
        try:
            yield
        except ArionError as error:
            self.notify(str(error))
        except OSError as error:
            self.notify(f"Cannot {task} in {self.root}: {cause(error)}.")

    def _fingerprint(self) -> str:
        from arion.storage.fingerprint import fingerprint

        return fingerprint(self.data_folder, self.root / ".edition.json")

    def _listed(self, folder: Path) -> list[SavedGame]:
        with self.reporting("list the saves"):
            return list_saves(folder)
        return []


def _is_meant(path: Path) -> bool:
    """A folder that happens to share the name must not hide a save or a map."""
    return os.path.lexists(path) and not path.is_dir()
