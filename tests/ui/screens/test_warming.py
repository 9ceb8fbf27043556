from concurrent.futures import ThreadPoolExecutor
from threading import Event

from arion.ui.screens.warming import WarmUp


def test_the_title_does_not_wait_for_its_scene(dummy_display, home, shared_pictures):
    with ThreadPoolExecutor(1) as worker:
        held_up, warm_up = Event(), WarmUp(home, worker)
        worker.submit(held_up.wait, 10)
        assert warm_up.scene(shared_pictures, (200, 100)) is None
        held_up.set()
    assert warm_up.scene(shared_pictures, (200, 100)).get_size() == (200, 100)
    assert "content" in vars(home)
