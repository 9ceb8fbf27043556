"""A function that sculpts something, together with the angle that shows it best."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Shape:
    sculpt: Callable[..., None]  # takes a sculpture, and then its parameters by name
    roll: float  # degrees by which its top leans to the left
    camera: dict[str, Any]  # what differs from its folder's camera


def shape(roll: float = 0, **camera: Any) -> Callable[[Callable[..., None]], Shape]:
    """Lets recipes name the function. Other shapes reach it as `name.sculpt`."""
    return lambda sculpt: Shape(sculpt, roll, camera)
