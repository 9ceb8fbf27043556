"""Looking after heroes between games. Nothing here overwrites or destroys a file."""

import itertools
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from arion.core.errors import SaveError
from arion.core.writing import write_whole
from arion.game.creation import checked_name
from arion.game.game import Game
from arion.game.views import ItemView, Sheet
from arion.storage.envelope import Summary
from arion.storage.files import cause, locked, move
from arion.storage.home import Home
from arion.storage.listing import SUFFIX, SavedGame, background_path, backup_path, list_saves
from arion.storage.names import safe_stem, unused_path
from arion.storage.savefile import Save, SaveFile, read_newest
from arion.storage.snapshot import new_hero_id, summarise


class HeroFile(msgspec.Struct, frozen=True, kw_only=True):
    """A saved hero, as far as they know themselves."""

    summary: Summary
    sheets: tuple[Sheet, ...]  # one for each member of the party
    items: tuple[ItemView, ...]
    record: str  # the hero's sheet and the pack, as plain text


def view(home: Home, path: Path) -> HeroFile:
    save = read_newest(path, home.content)
    game = Game(save.state, home.content)
    return HeroFile(
        summary=save.summary,
        sheets=tuple(map(game.sheet, range(len(save.state.party.members)))),
        items=game.items(),
        record=game.epitaph().record,
    )


def delete(home: Home, path: Path) -> Path:
    """Moves a save, whole or damaged, to the bin with its spares, and says where it now is."""
    with _failing_as(f"Cannot delete {path}"):
        if not path.is_file() or path.suffix.lower() != SUFFIX:
            raise OSError("there is no such save")
        with locked(home.bin_folder):
            binned = unused_path(home.bin_folder, safe_stem(path.stem), SUFFIX)
            move(path, binned)
            for spare_path in (backup_path, background_path):
                if spare_path(path).is_file():
                    move(spare_path(path), spare_path(binned))
    return binned


def export(home: Home, path: Path, to: Path | None = None) -> Path:
    """Copies a save to a new file, or into a folder: by default, the exchange folder."""
    save = _real_hero(path, read_newest(path, task="export"), "export")
    target = to or home.exchange_folder
    with _failing_as(f"Cannot export to {target}"):
        if to is None or to.is_dir():
            target = unused_path(target, safe_stem(save.summary.name), SUFFIX)
        elif os.path.lexists(to):
            raise OSError("there is already a file of that name")
        write_whole(target, save.data)
    return target


def importable(home: Home) -> list[SavedGame]:
    with home.reporting("list the heroes to import"):
        return list_saves(home.exchange_folder)
    return []


def import_hero(home: Home, file: Path) -> Path:
    return _add_as_new_hero(
        home, _real_hero(file, read_newest(file, home.content, "import"), "import")
    )


def clone(home: Home, path: Path, name: str = "") -> Path:
    """Without a name, the twin takes the hero's, with a number."""
    save = _real_hero(path, read_newest(path, home.content, "clone"), "clone")
    hero = save.state.party.members[0]
    hero.name = checked_name(name) or _numbered(home, hero.name)
    return _add_as_new_hero(home, save)


def _real_hero(path: Path, save: Save, task: str) -> Save:
    if save.summary.trial or save.state.trial:
        raise SaveError(f"Cannot {task} {path}: it is the trial of a map, and not a real hero.")
    if save.state.killed_by:
        raise SaveError(f"Cannot {task} {path}: that hero has died for good.")
    if save.state.retired:
        raise SaveError(f"Cannot {task} {path}: that hero has retired.")
    return save


def _add_as_new_hero(home: Home, save: Save) -> Path:
    """As someone new, so that no death, score or replay of theirs touches another hero."""
    summary = summarise(save.state, home.content, new_hero_id())
    file = SaveFile.new(home.saves_folder, summary.name)
    file.write(save.state, summary)
    return file.path


def _numbered(home: Home, name: str) -> str:
    taken = {saved.summary.name for saved in home.saves() if saved.summary}
    stem, _, last = name.rpartition(" ")
    names = (f"{stem if stem and last.isdecimal() else name} {n}" for n in itertools.count(2))
    return next(each for each in names if each not in taken)


@contextmanager
def _failing_as(complaint: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"{complaint}: {cause(error)}.") from error
