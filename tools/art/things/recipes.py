"""Reads the entries that describe the pictures, and checks them against their shapes."""

import importlib
import inspect
import pkgutil
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, get_args

import msgspec
from PIL import Image

from arion.core.errors import ContentError
from tools.art.sculpt import Camera, Material, Sculpture, bake
from tools.art.things.materials import parse_material
from tools.art.things.shape import Shape
from tools.art.things.spotlight import spotlit

SOURCES = Path(__file__).parents[3] / "assets" / "art" / "things"


class Folder(NamedTuple):
    size: int
    camera: Camera
    spotlight: bool = False


_BUST = Folder(256, Camera(pitch=2, grounded=False, outline=0.5), spotlight=True)
FOLDERS = {
    "things": Folder(256, Camera(yaw=24, pitch=12)),
    "landmarks": Folder(512, Camera()),  # they stand several cells high
    "traps": Folder(192, Camera(pitch=25, margin=0.04)),
    "items": Folder(192, Camera(pitch=10, grounded=False, margin=0.07)),
    "shops": Folder(192, Camera(pitch=4, grounded=False, margin=0.05)),
    "portraits": _BUST,
    "keepers": _BUST,
    "people": Folder(384, Camera(yaw=10, pitch=4, scale=1 / 228)),  # one scale: a lad is short
    ".": Folder(256, Camera(pitch=0, grounded=False, margin=0.02)),
}


@dataclass(frozen=True)
class Recipe:
    path: PurePosixPath  # under the pictures folder, without its ending
    shape: Shape
    parameters: Mapping[str, Any]

    def answers_to(self, name: str) -> bool:
        return name in (str(self.path), self.path.name, str(self.path.parent))

    def sculpture(self) -> Sculpture:
        figure = Sculpture()
        with figure.at(turn=(0, 0, self.shape.roll)):
            self.shape.sculpt(figure, **self.parameters)
        return figure

    def bake(self) -> Image.Image:
        size, camera, spotlight = FOLDERS[str(self.path.parent)]
        camera = replace(camera, **self.shape.camera)
        if "spent" in inspect.signature(self.shape.sculpt).parameters:
            camera = replace(camera, scale=min(camera.fits(self._fresh_and_spent())))
        picture = bake(self.sculpture(), size, camera)
        return spotlit(picture) if spotlight else picture

    def _fresh_and_spent(self) -> list[Sculpture]:
        """Both forms of a piece of scenery, which must not change its size when it is used."""
        forms = ({**self.parameters, "spent": spent} for spent in (False, True))
        return [replace(self, parameters=form).sculpture() for form in forms]


def load_recipes(sources: Path = SOURCES) -> list[Recipe]:
    shapes = _shapes()
    recipes = []
    for file in sorted(sources.glob("*.toml")):
        place = file.name
        try:
            tables = tomllib.loads(file.read_text(encoding="utf-8-sig"))
            folders = msgspec.convert(tables, dict[str, dict[str, dict[str, Any]]])
            for folder, entries in folders.items():
                if folder not in FOLDERS:
                    raise ValueError(f"there is no folder called {folder!r}")
                for name, entry in entries.items():
                    place = f"{file.name}, {name}"
                    recipes.append(_recipe(PurePosixPath(folder, name), entry, shapes))
        except (ValueError, TypeError, msgspec.ValidationError) as error:
            raise ContentError(f"{place}: {error}") from error
    return recipes


def _recipe(path: PurePosixPath, entry: dict[str, Any], shapes: Mapping[str, Shape]) -> Recipe:
    name = entry.pop("shape", path.name)
    if name not in shapes:
        raise ValueError(f"there is no shape called {name!r}")
    signature = inspect.signature(shapes[name].sculpt)
    signature.bind(Sculpture(), **entry)
    values = {
        key: _converted(value, signature.parameters[key].annotation) for key, value in entry.items()
    }
    return Recipe(path, shapes[name], values)


def _converted(value: object, kind: Any) -> object:
    if Material in (kind, *get_args(kind)):
        return parse_material(msgspec.convert(value, str))
    return msgspec.convert(value, kind)


def _shapes() -> dict[str, Shape]:
    modules = (
        importlib.import_module(f"{__package__}.{module.name}")
        for module in pkgutil.iter_modules([str(Path(__file__).parent)])
    )
    return {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, Shape)
    }
