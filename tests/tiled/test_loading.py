import pytest
from tiled.sketches import KIT, properties, thing, tmx

from arion.core.errors import MapError
from arion.core.geometry import Cell
from arion.tiled.loading import load_maps, load_vaults
from arion.tiled.survey import survey_all
from arion.tiled.watcher import MapWatcher
from arion.world.blueprint import Start


def test_exits_name_their_maps_by_key_and_their_starts_exactly(desk, content):
    down = thing("exit", 1, 0, map=r"deep\Cave.tmx", start="back door")
    first = desk.map("<>", down, thing("key", 0, 0, label="Brass"))
    cave = [thing("start", 0, 0, label="Back-Door"), thing("lock", 1, 0, label="brass")]
    cave.append(thing("exit", 2, 0, map="../deep/../map.tmx"))
    desk.map(".+<", *cave, name="deep/cave.tmx", head=KIT.replace("arion", "../arion"))
    maps = load_maps(first, content)
    assert list(maps) == ["map.tmx", "deep/cave.tmx"]
    way = maps["map.tmx"].objects[0]
    start, lock, back = maps[way.map].objects
    assert (way.start, back.map, lock.label) == (start.label, "map.tmx", "Brass")


def test_an_error_in_a_linked_map_names_that_map(desk, content):
    desk.map("<.", thing("monster", 1, 0, kind="kobbold"), name="cave.tmx")
    with pytest.raises(MapError, match=r"cave\.tmx: .*did you mean 'kobold'"):
        load_maps(desk.map("<>", thing("exit", 1, 0, map="cave.tmx")), content)


def test_a_map_that_another_leads_to_is_checked_from_there(desk, content):
    cave = desk.map("<+>", thing("lock", 1, 0), name="cave.tmx")
    first = desk.map("<>", thing("key", 0, 0), thing("exit", 1, 0, map="cave.tmx"))
    (survey,) = survey_all([cave, first], content)
    assert (survey.path, survey.problems) == (first, [])


def test_a_vault_can_be_tried_out_as_a_map(desk, content):
    path = desk.map("#+# #.# ###", head=properties(vault="true") + KIT)
    assert load_maps(path, content)["map.tmx"].objects == (Start(at=Cell(1, 1), facing="south"),)


def test_a_bad_vault_does_not_spoil_the_good_ones(desk, content):
    desk.map("#+# #.# ###", name="good.TMX")
    desk.map("### #.# ###", name="shut.tmx")
    desk.save('{"type": "tileset"}', "tiles.json")
    desk.save(b"\0", "._good.tmx")
    vaults, (complaint,) = load_vaults(desk.folder, content)
    assert [vault.rows for vault in vaults] == [("#+#", "#.#", "###")]
    assert "shut.tmx: the vault has no entrance" in complaint
    assert load_vaults(desk.folder / "nowhere", content) == ([], [])


def test_the_watcher_speaks_only_when_a_file_changes(desk, content):
    watcher = MapWatcher(desk.map("<."), content)
    assert watcher.poll()["map.tmx"].rows == ("<.",)
    assert watcher.poll() is None
    desk.map("<~~")
    assert watcher.poll()["map.tmx"].rows == ("<~~",)
    assert watcher.poll() is None


def test_a_missing_or_half_written_map_is_a_problem_that_clears(desk, content):
    watcher = MapWatcher(desk.folder / "map.tmx", content)
    assert "missing" in str(watcher.poll())
    desk.save(tmx()[:200])
    assert "cut short" in str(watcher.poll())
    assert watcher.poll() is None
    desk.map()
    assert list(watcher.poll()) == ["map.tmx"]


def test_tilesets_templates_and_linked_maps_are_watched_too(desk, content):
    objects = [thing("exit", 2, 0, map="cave.tmx"), '<object template="it.tx" x="40" y="9"/>']
    watcher = MapWatcher(desk.map("<.>", *objects), content)
    assert "it.tx" in str(watcher.poll())
    desk.save('<template><object type="chest"/></template>', "it.tx")
    assert "cave.tmx" in str(watcher.poll())
    desk.map("<~", name="cave.tmx")
    assert watcher.poll()["cave.tmx"].rows == ("<~",)
    tileset = (desk.folder / "arion.tsx").read_text(encoding="utf-8")
    desk.save(tileset.replace('"water"', '"pillar"'), "arion.tsx")
    assert watcher.poll()["cave.tmx"].rows == ("<O",)
