import time

from arion.application.session import Session, default_hero
from arion.world.terrain import Terrain
from support.maps import write_map
from tools.scenes import drawn


def test_an_edited_map_is_reloaded_and_a_broken_one_gets_a_banner(launch, home, tmp_path, lettered):
    def until(has_happened):
        deadline = time.monotonic() + 10
        while not has_happened():
            assert time.monotonic() < deadline
            time.sleep(0.02)
            player.app.frame(0.02)

    def banner_is_shown():
        return any("cave.tmx" in text for text, *_ in lettered)

    path = tmp_path / "cave.tmx"
    write_map(drawn(("#####", "#@..#", "#####"), {}), path)
    player = launch(Session.trial(home, default_hero(home.content), path))
    player.press("up")
    at, seen = player.view.at, player.play.controller

    write_map(drawn(("#####", "#@.~#", "#####"), {}), path)
    until(lambda: Terrain.WATER in seen.chart.cells)
    assert player.view.at == at
    assert any("reloaded" in text for text, *_ in lettered)
    player.wait(3)
    assert "reloaded" in seen.messages.latest[-1].words

    path.write_text("<map", encoding="utf-8")
    until(banner_is_shown)
    assert Terrain.WATER in seen.chart.cells
