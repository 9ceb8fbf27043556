import pytest

from arion.ui.render.viewport import Viewport


@pytest.fixture(autouse=True)
def no_scenery(monkeypatch):
    """It is most of the cost of a frame, and no key or click depends on it."""
    monkeypatch.setattr(Viewport, "draw", lambda *_: None)
