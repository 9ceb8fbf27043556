import pytest

from arion.content.fields import fields_of
from arion.content.loader import SECTIONS, load_content
from arion.content.reference import shapes_in, tables_in
from arion.core.dice import Dice
from arion.core.errors import ContentError
from support.mods import CONDITION, MONSTER, RACE, SPELL, write


def spell(effect):
    return SPELL.replace('effect = "bolt", damage = 3', effect)


def refusal(folder, **files):
    with pytest.raises(ContentError) as error:
        load_content(write(folder, **files))
    return str(error.value).removeprefix(str(folder))[1:]


def test_every_number_dice_text_list_and_table_has_a_limit():
    """Give a new field one of the types in `arion/content/limits.py`."""
    tables = tables_in(SECTIONS)
    unlimited = [
        f"{table.__name__}.{field.name}"
        for table in tables
        for field in fields_of(table).values()
        for shape in shapes_in(field.type)
        if shape.base in (int, float, Dice, str, dict) or ... in shape.parts
        if shape.limit is None
    ]
    assert len(tables) > 50
    assert unlimited == []


@pytest.mark.parametrize(
    ("section", "text", "start", "allowed"),
    [
        ("monsters", MONSTER + 'name = ""', '[bell_toad] name: ""', "1 to 200 letters"),
        ("monsters", MONSTER + 'name = " "', '[bell_toad] name: " "', "1 to 200 letters"),
        ("monsters", MONSTER + f'name = "{"x" * 201}"', '[bell_toad] name: "xxx', "not 201"),
        ("monsters", MONSTER + 'name = "a\\u0000"', '[bell_toad] name: "a', "plain text"),
        ("monsters", MONSTER + "pace = 0", "[bell_toad] pace: 0", "1 to 1,000"),
        ("monsters", MONSTER + "pace = 1.5", "[bell_toad] pace: 1.5", "a whole number"),
        ("monsters", MONSTER + "pace = true", "[bell_toad] pace: true", "a whole number"),
        ("monsters", MONSTER + "size = nan", "[bell_toad] size: NaN", "0 to 4"),
        ("monsters", MONSTER + "casts = 101", "[bell_toad] casts: 101", "0 to 100"),
        ("monsters", MONSTER + 'group = "9999d6"', "[bell_toad] group: '9999d6'", "999d99999"),
        ("monsters", MONSTER + "habits = 3", "[bell_toad] habits: 3", "a list"),
        ("monsters", MONSTER + "attacks = [3]", "[bell_toad] attacks[0]: 3", "a table"),
        (
            "monsters",
            MONSTER + 'resists = ["fier"]',
            '[bell_toad] resists[0]: "fier"',
            "acid, cold",
        ),
        ("monsters", MONSTER.replace("[1, 3]", "[1]"), "[bell_toad] depth: [1]", "2 values"),
        ("monsters", "pace = 3", "[pace]: 3", "a table"),
        ("races", RACE.replace('["Pip"]', "[]"), "[imp] names: []", "1 to 10,000 values"),
        (
            "spells",
            spell('effect = "teleport", distance = -5'),
            "[nettle] effects[0].distance: -5",
            "0 to 1,000",
        ),
        (
            "spells",
            spell('effect = "conjure", monsters = [], turns = 3'),
            "[nettle] effects[0].monsters: []",
            "1 to",
        ),
        (
            "spells",
            spell('effect = "chance", of = [[{ ' * 30 + 'effect = "dig"' + " }]]" * 30),
            "[nettle] effects:",
            "40 deep",
        ),
        ("conditions", CONDITION + 'brings = ["itch"]', "[itch] brings:", "itch brings itch"),
    ],
    ids=range(20),
)
def test_a_refusal_names_file_entry_field_value_and_what_is_allowed(
    bare, section, text, start, allowed
):
    message = refusal(bare, **{section: text})
    assert message.startswith(f"{section}.toml: {start}")
    assert allowed in message


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("pace = 1e9", "pace", 1000),
        ("pace = 1000000000", "pace", 1000),
        ("hearing = -99999", "hearing", -1000),
        ("size = inf", "size", 4),
        ('group = "999d99999"', "group", Dice(bonus=10_000_000)),
    ],
)
def test_too_much_of_a_capped_field_counts_as_the_most_with_a_warning(bare, line, field, value):
    warnings = []
    data = load_content(write(bare, monsters=MONSTER + line), warn=warnings.append)
    assert getattr(data.monsters["bell_toad"], field) == value
    (warning,) = warnings
    assert warning.startswith(f"{bare / 'monsters.toml'}: [bell_toad] {field}: ")


def bringing(**chains):
    entries = (CONDITION.replace("itch]", f"{one}]") + f"brings = {chains[one]}" for one in chains)
    return "\n".join(entries)


def test_conditions_cannot_bring_each_other_round_a_loop_or_without_number(bare):
    looped = bringing(a=["b"], b=["c"], c=["d"], d=["b"])
    assert "b brings c brings d brings b" in refusal(bare, conditions=looped)
    doubling = bringing(**{f"c{n}": [f"c{n + 1}"] * 2 for n in range(40)}, c40=[])
    assert "[c0] brings" in refusal(bare, conditions=doubling)
    assert load_content(write(bare, conditions=bringing(a=["b", "c"], b=["c"], c=[]))).conditions


@pytest.fixture
def over_a_message(bare):
    """A folder to lay over shipped data that has two messages."""
    shipped = 'missed = { text = "{who} misses." }\nopening = { text = "Hail, {name}." }'
    (bare / "none").mkdir()
    write(bare / "none", messages=shipped)
    (bare / "own").mkdir()
    return bare / "own"


@pytest.mark.parametrize(
    "text", ["{hero} steps.", "{}", "{who", "}", "{who.x}", "{who:d}", "{who:s}", "{name:9999999}"]
)
def test_a_message_may_hold_only_what_can_be_filled_in(over_a_message, text):
    message = refusal(over_a_message, messages=f'missed.text = "{text}"')
    assert message.startswith("messages.toml: [missed] text: ")
    assert "{name}" in message


def test_a_message_may_use_the_heros_words_and_those_of_its_event(over_a_message):
    text = "{who} and {name} {{miss}} {them} by {amount:,}."
    data = load_content(write(over_a_message, messages=f'missed.text = "{text}"'))
    assert data.messages["missed"].text == text
    assert "{amount} cannot" in refusal(over_a_message, messages='opening.text = "{amount}"')


def test_a_message_that_nothing_tells_earns_a_warning(over_a_message):
    warnings = []
    load_content(write(over_a_message, messages='mised.text = "{x}"'), warn=warnings.append)
    (warning,) = warnings
    assert "[mised]" in warning
    assert "'missed'?" in warning


def test_a_greeting_cannot_be_a_message_that_needs_words_of_its_own(tmp_path):
    look = "{ textures = 'sewers', ambience = 'sewers', torch = [1, 1, 1], gloom = [1, 1, 1], "
    region = f"[moor]\ngreeting = 'insulted'\nlook = {look}lamp = [1, 1, 1] }}"
    assert "[moor] greeting: in 'insulted', {keeper}" in refusal(tmp_path, regions=region)


def test_a_style_must_be_one_that_its_textures_have(tmp_path):
    look = "{ textures = 'sewers', ambience = 'sewers', torch = [1, 1, 1], gloom = [1, 1, 1], "
    region = f"[moor]\nlook = {look}lamp = [1, 1, 1], styles = [{{ textures = 'caves' }}] }}"
    assert "no style 'caves': choose cistern or old_drains" in refusal(tmp_path, regions=region)


def test_what_every_game_needs_cannot_be_taken_away(bare):
    assert "[imp] classes: no race" in refusal(bare, races=RACE)
    assert "[gold] kind" in refusal(
        bare, races="", items='gold = { kind = "ring", depth = [1, 1] }'
    )
    (bare / "inn.tmx").touch()
    inn = 'inn = { kind = "outpost", danger = 0, map = "inn.tmx" }'
    assert "[inn] kind: no area is left that is a town" in refusal(bare, items="", areas=inn)
