"""Every picture that is not a monster: furniture, signs, people, portraits, items and traps.

A shape is a function in one of this package's modules. A picture is an entry in
assets/art/things/*.toml that names a shape and gives its parameters:

    [items]
    ruby_ring = { shape = "ring", band = "gold", stone = "gem #d01838" }
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from arion.core.errors import ArionError
from tools.art.files import save
from tools.art.things.recipes import load_recipes


def build(names: Sequence[str], root: Path) -> Iterator[Path]:
    """Bakes pictures by path (`items/dagger`), name (`dagger`) or folder (`items`); or all."""
    recipes = load_recipes()
    for name in names:
        if not any(recipe.answers_to(name) for recipe in recipes):
            raise ArionError(f"No picture or folder of things is called {name!r}.")
    for recipe in recipes:
        if not names or any(recipe.answers_to(name) for name in names):
            yield save(recipe.bake(), root / recipe.path)
