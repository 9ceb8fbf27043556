"""Finds the files behind the names of adventures' own pictures and sounds."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from arion.core.words import as_typed

# What reads the files is imported only once one is wanted, so that the title comes up at once.


class PackFile(NamedTuple):
    path: Path
    pack: Path
    edition: int  # so that nothing made from an older file is taken for it


def split_name(name: str) -> tuple[str, str]:
    """`monsters/mill:miller` is `mill`'s `monsters/miller`. A shipped name has no adventure."""
    before, _, after = name.rpartition(":")
    above, slash, adventure = before.rpartition("/")
    return adventure, above + slash + after


class PackFiles:
    """`complain` is told why a file cannot be used, and may be called from any thread."""

    def __init__(
        self,
        folders: Callable[[], Mapping[str, Path]] = dict,
        complain: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._folders = folders
        self._complain = complain
        self._edition = 0
        self._indexes: dict[str, dict[str, PackFile]] = {}

    def picture(self, name: str) -> PackFile | None:
        return self._find(name, "pictures/{}.png")

    def sound(self, name: str) -> PackFile | None:
        return self._find(name, "sounds/{}.wav") or self._find(name, "sounds/{}.ogg")

    def has_drawn_on(self, adventure: str) -> bool:
        return adventure in self._indexes

    def forget(self) -> None:
        self._edition += 1
        self._indexes = {}

    def read(self, file: PackFile) -> bytes | None:
        """Only if it is fit for a decoder."""
        from arion.tiled.media_files import read_picture, read_sound
        from arion.tiled.problems import Fault

        is_picture = file.path.suffix.casefold() == ".png"
        try:
            return (read_picture if is_picture else read_sound)(file.path, file.pack)
        except Fault as fault:
            self.reject(file, fault.text)
            return None

    def reject(self, file: PackFile, cause: str) -> None:
        within = file.path.relative_to(file.pack.parent).as_posix()
        self._complain(f"{as_typed(within)}: {cause}.")

    def _find(self, name: str, pattern: str) -> PackFile | None:
        adventure, plain = split_name(name)
        if not adventure:
            return None
        from arion.tiled.files import folded

        if adventure not in self._indexes:
            self._indexes[adventure] = self._index(adventure)
        return self._indexes[adventure].get(folded(pattern.format(plain)))

    def _index(self, adventure: str) -> dict[str, PackFile]:
        from arion.content.media import media_files
        from arion.tiled.files import folded

        folder = self._folders().get(adventure)
        if folder is None:
            return {}
        return {
            folded(path.relative_to(folder).as_posix()): PackFile(path, folder, self._edition)
            for path in media_files(folder)
        }
