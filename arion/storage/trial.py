"""A map that is being tried out while its author edits it."""

import os
from pathlib import Path

from arion.content.catalogue import Content
from arion.world.blueprint import Blueprint


class Trial:
    def __init__(self, path: Path, content: Content) -> None:
        self.path = path.absolute()
        self.source = os.fsencode(self.path).decode(errors="replace")
        self.problem = ""
        self._content = content

    def read(self) -> dict[str, Blueprint]:
        from arion.tiled.reader import read_map

        return {self.path.name: read_map(self.path)}

    def changes(self) -> dict[str, Blueprint] | None:
        return None
