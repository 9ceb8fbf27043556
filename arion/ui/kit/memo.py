"""A cache for a method that does not keep the method's object alive."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast
from weakref import WeakMethod

P = ParamSpec("P")
R = TypeVar("R")


def memoised(method: Callable[P, R], size: int | None = None) -> Callable[P, R]:
    """For an object to keep. `lru_cache` would make a cycle, in which its surfaces linger."""
    weak = WeakMethod(method)

    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        return cast("Callable[P, R]", weak())(*args, **kwargs)

    return cast("Callable[P, R]", lru_cache(size)(call))
