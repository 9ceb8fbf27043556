"""The small JSON files that outlive a hero. Each holds a `version`; one without is version 1."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from arion.core.errors import SaveError
from arion.storage.files import read_json, write_json

T = TypeVar("T")

Table = dict[str, Any]


def why_too_new(version: int, known: int) -> str:
    return f"it is from a newer version of Arion (version {version}; this one reads up to {known})"


@dataclass(frozen=True)
class VersionedFile(Generic[T]):
    """One kind of file. Each migration turns the JSON of one version into that of the next."""

    shape: type[T]
    migrations: Sequence[Callable[[Table], Table]] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def read(self, path: Path) -> T:
        table = read_json(path, Table)
        is_numbered = type(table.get("version")) is int and table["version"] > 0
        version = table.pop("version") if is_numbered else 1
        if version > self.version:
            raise SaveError(f"Cannot read {path}: {why_too_new(version, self.version)}.")
        try:
            for migration in self.migrations[version - 1 :]:
                table = migration(table)
            return msgspec.convert(table, self.shape, str_keys=True)
        except (msgspec.ValidationError, LookupError, TypeError) as error:
            raise SaveError(f"Cannot read {path}: {error}. Mend or remove it.") from error

    def read_each(self, folder: Path) -> tuple[list[T], list[str]]:
        """What each file in the folder holds, and a line for each that cannot be read."""
        values, problems = [], []
        for path in sorted(folder.glob("[!.]*.json")):
            try:
                values.append(self.read(path))
            except SaveError as error:
                problems.append(str(error))
        return values, problems

    def write(self, path: Path, value: T) -> None:
        """Never over a file that cannot be read. May raise OSError too."""
        if path.exists():
            self.read(path)
        write_json(path, {"version": self.version} | msgspec.to_builtins(value))

    def remove(self, path: Path) -> None:
        """Never a file that cannot be read."""
        if path.exists():
            self.read(path)
            path.unlink(missing_ok=True)
