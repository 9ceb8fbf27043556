import random
import tomllib

import msgspec
import pytest

from arion.storage.home import Home
from arion.storage.settings import Settings

CLEAN = "# Mine, café\nclassic_view = true\nautomatic = false\nnoises_volume = 35\n"
CHANGED = Settings(classic_view=True, automatic=False, noises_volume=35)


def home_with(tmp_path, data):
    (tmp_path / "settings.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return Home(tmp_path)


def test_no_file_gives_the_defaults_and_writes_nothing(tmp_path):
    home = Home(tmp_path)
    assert home.settings == Settings()
    assert home.take_notices() == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN.upper(),
        'Classic View=Yes\n\t"automatic" = "Off"  # why not\nnoises-volume\u00a0= 35 %',
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one_and_can_be_changed(tmp_path, data):
    home = home_with(tmp_path, data)
    assert home.settings == CHANGED
    home.change_settings(automatic=True, instant_steps=True)
    again = Home(tmp_path)
    assert again.settings == msgspec.structs.replace(CHANGED, automatic=True, instant_steps=True)
    assert home.take_notices() == again.take_notices() == []


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("effects_volume = 101", "effects_volume must be a whole number from 0 to 100, not '101'"),
        ("effects_volume = 0.5", "not '0.5'; using 80"),
        ("effects_volume = true", "not 'true'"),
        ("reduced_motion = sometimes", "reduced_motion must be true or false"),
        ("reduced_motion =", "not ''"),
        ("reduce_motion = true", "did you mean 'reduced_motion'"),
        ("text_size = 200", "from 80 to 150, not '200'; using 100"),
        ("key_preset = vi", "must be keypad or laptop, not 'vi'; using \"keypad\""),
        ("[sound]", "expected a setting"),
    ],
)
def test_a_mistake_is_named_costs_one_setting_and_is_not_overwritten(tmp_path, line, named):
    home = home_with(tmp_path, f"{line}\n{CLEAN}")
    assert home.settings == CHANGED
    [notice] = home.take_notices()
    assert "settings.toml, line 1" in notice
    assert named in notice
    home.change_settings(noises_volume=50)
    assert home.settings_file.read_bytes() == f"{line}\n{CLEAN}".replace("35", "50").encode()


def test_a_setting_given_twice_is_pointed_out(tmp_path):
    home = home_with(tmp_path, "noises_volume = 1\nNoises_Volume = 2\n")
    assert home.settings.noises_volume == 2
    assert "set twice" in home.take_notices()[0]


def test_the_first_change_writes_every_setting_as_toml(tmp_path):
    home = Home(tmp_path / "new")
    home.change_settings(relative_marks=True)
    written = tomllib.loads(home.settings_file.read_text(encoding="utf-8"))
    assert written == {"version": 1} | msgspec.structs.asdict(Settings(relative_marks=True))


def test_a_file_that_is_not_text_is_left_alone_and_a_change_still_takes_effect(tmp_path):
    home = home_with(tmp_path, b"\x89PNG\0\0")
    home.change_settings(classic_view=True)
    assert home.settings.classic_view
    assert all("not a text file" in notice for notice in home.take_notices())
    assert home.settings_file.read_bytes() == b"\x89PNG\0\0"


def test_any_damage_still_gives_settings_in_range(tmp_path):
    rng, text = random.Random(1), f'{CLEAN}[keys]\nshout = ["#", "\\""] # loud\nrun = r, f5\n'
    for _ in range(300):
        data = bytearray(text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"])))
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 2)] = rng.randbytes(rng.randint(0, 3))
        assert 0 <= home_with(tmp_path, bytes(data)).settings.noises_volume <= 100


def test_the_settings_of_access_are_as_forgiving(tmp_path):
    home = home_with(tmp_path, "Text Size = 125%\nkey_preset = “Laptop”\ncolour-blind = ON\n")
    assert home.settings == Settings(text_size=125, key_preset="laptop", colour_blind=True)


@pytest.mark.parametrize(
    "text",
    [
        '[keys]\nstep_left = ["A", "keypad 8"]\nhints = false\n',
        "hints = no\r\n[ Keys ] # mine\r\nStep Left = A, keypad 8 # left hand",
        "[keys]\nstep-left = [“A”, ‘keypad 8’]\nhints = off\n",
        "Keys.step_left = [A, keypad 8]\nhints = false\n",
    ],
)
def test_bindings_read_as_people_type_them_and_can_be_changed(tmp_path, text):
    home = home_with(tmp_path, text)
    assert home.settings == Settings(hints=False, keys={"step_left": ("A", "keypad 8")})
    home.change_settings(keys={"step_left": ("q",), "shout": ()}, text_size=90, hints=True)
    again = Home(tmp_path)
    assert again.settings == home.settings
    assert home.take_notices() == again.take_notices() == []


def test_any_key_can_be_bound_and_the_file_stays_toml(tmp_path):
    home = Home(tmp_path)
    keys = {f"action_{n}": (key, "f5") for n, key in enumerate("#=\"'\\,[]é“Ж ")}
    home.change_settings(keys=keys)
    assert Home(tmp_path).settings.keys == keys
    written = tomllib.loads(home.settings_file.read_text(encoding="utf-8"))
    assert written["keys"] == {action: list(names) for action, names in keys.items()}
    home.change_settings(keys={})
    assert Home(tmp_path).settings == Settings()


def test_an_accented_key_survives_an_older_windows_editor(tmp_path):
    home = home_with(tmp_path, "keys.shout = [“é”]".encode("cp1252"))
    home.change_settings(keys=home.settings.keys | {"run": ("ж",)})
    assert Home(tmp_path).settings.keys == {"shout": ("é",), "run": ("ж",)}


def test_a_bad_binding_is_named_and_outlasts_changes_to_the_others(tmp_path):
    text = '[keys]\nshout = ["y\nrun = R # fast\n'
    home = home_with(tmp_path, text)
    assert home.settings.keys == {"run": ("R",)}
    assert "line 2: the keys of 'shout' must be a list" in home.take_notices()[0]
    home.change_settings(keys={})
    assert home.settings_file.read_bytes() == text.replace("run = R ", "").encode()


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_list_may_be_spread_over_lines_and_can_be_changed(tmp_path, ending):
    text = "[keys]\nshout = [ # loud\n  \"]\",  # [sic]\n\n  '#',\n]\nrun = [\nhints = maybe\n"
    home = home_with(tmp_path, text.replace("\n", ending))
    assert home.settings.keys == {"shout": ("]", "#"), "run": ("[",)}
    [notice] = home.take_notices()
    assert "line 8: hints must be" in notice
    home.change_settings(keys={"shout": ("y",)}, hints=False)
    written = home.settings_file.read_text(encoding="utf-8")
    assert written == '[keys]\nshout = ["y"]  # loud # [sic]\nhints = false\n'
