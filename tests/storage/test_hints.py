from arion.storage.home import Home


def test_a_hint_is_shown_once_between_games_until_all_are_forgotten(tmp_path):
    first, second = Home(tmp_path).hints, Home(tmp_path).hints
    assert second.first_time("fight")
    assert [first.first_time("sound"), first.first_time("sound")] == [True, False]
    assert second.first_time("shop")
    later = Home(tmp_path).hints
    assert not any(map(later.first_time, ["fight", "sound", "shop"]))
    later.forget()
    assert later.first_time("sound")
    assert Home(tmp_path).hints.first_time("fight")


def test_hints_that_are_switched_off_are_not_used_up(tmp_path):
    home = Home(tmp_path)
    home.change_settings(hints=False)
    assert not home.hints.first_time("sound")
    home.change_settings(hints=True)
    assert home.hints.first_time("sound")


def test_a_damaged_file_is_named_and_left_and_no_hint_nags(tmp_path):
    (tmp_path / "hints.json").write_bytes(b"[1")
    home = Home(tmp_path)
    assert [home.hints.first_time("sound"), home.hints.first_time("sound")] == [True, False]
    [notice] = home.take_notices()
    assert "hints.json" in notice
    assert (tmp_path / "hints.json").read_bytes() == b"[1"
