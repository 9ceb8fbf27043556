"""What `map check` makes of an adventure's people."""

import pytest
from tiled.sketches import thing

from arion.cli.main import main
from arion.tiled.adventures import AdventureSurvey

ROWS = "########## #.....+..# ##########"
WAY = [thing("start", 1, 1), thing("exit", 8, 1, map="hall")]
MILLER = thing("person", 3, 1, kind="miller")
COG = thing("item", 2, 1, kind="cog")
ITEMS = '[cog]\nkind = "tool"\ndepth = [1, 1]\nfrequency = 0\npicture = "agate_ring"\n'
ERRANDS = '[mend]\ntext = "Find the cog."\n'
HEAD = '[miller]\npicture = "old_man"\n'
FETCH = """opens = ["back", "hello"]
lines.hello = {text = "Help!", choices = [{text = "Yes", does.begins = "mend"}]}
[miller.lines.back]
text = "Well?"
needs.errand = "mend"
choices = [{text = "Here", needs.item = "cog", does = {finishes = "mend", key = "mill"}}]
"""
LOCK = thing("lock", 6, 1, label="mill")


@pytest.fixture
def told(desk, content):
    def lines(person, *things, errands=""):
        desk.save('author = "Nobody"', "adventure.toml")
        for name, text in {"people": HEAD + person, "items": ITEMS, "errands": errands}.items():
            desk.save(text, f"data/{name}.toml")
        desk.map(ROWS, *WAY, *things)
        survey = AdventureSurvey(desk.folder, content)
        return "\n".join(each.line for each in survey.problems + survey.notes)

    return lines


def test_an_errand_earns_the_key_to_the_way_out(told):
    assert told(FETCH, MILLER, COG, LOCK, errands=ERRANDS) == ""


def test_an_item_that_is_asked_for_must_be_had_before_the_door_that_it_opens(told):
    lines = told(FETCH, MILLER, thing("item", 7, 1, kind="cog"), LOCK, errands=ERRANDS)
    assert "error: the exit cannot be reached" in lines
    assert "choice 'Here' in the line 'back' of 'miller' is never offered: it needs 'cog'" in lines
    assert "cell (3, 1): warning: the errand 'mend' cannot be finished" in lines


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ('["back", "hello"]', '["hello", "back"]', "'hello' comes before it in opens"),
        (
            '["back", "hello"]',
            '["back"]',
            "can never speak, since the line 'back' needs the errand",
        ),
        (', does.begins = "mend"', "", "the errand 'mend' cannot be begun"),
        ('needs.item = "cog"', 'needs = {item = "cog", count = 2}', "there are only 1"),
        (
            'key = "mill"',
            'key = "Mil"',
            "gives the key 'Mil', which fits no lock; did you mean 'mill'",
        ),
        (
            'key = "mill"',
            'key = "mill", sets = ["paid"]',
            "sets the flag 'paid', which nothing tests",
        ),
        ('key = "mill"', 'key = "mill", signals = true', "signals, but the person leads nowhere"),
        ("opens", 'needs.flags = ["dusk"]\nopens', "never there, for needing the flag 'dusk'"),
        ("opens", 'lines.lost.text = "Hm."\nopens', "'lost' of 'miller' is never said: no choice"),
        ('needs.item = "cog"', 'needs = {errand = "mend", done = "mend"}', "cannot both be so"),
        ('needs.item = "cog"', 'needs.slain = "giant_rat"', "only a unique's is counted"),
        (
            'needs.item = "cog"',
            "needs.level = 9",
            "note: for 'miller', the hero's race, class, level",
        ),
        ('needs.item = "cog"', 'needs.item = "dagger"', "note: 'miller' asks about 'dagger'"),
    ],
)
def test_each_slip_in_talk_is_named(told, before, after, words):
    assert words in told(FETCH.replace(before, after), MILLER, COG, LOCK, errands=ERRANDS)


def test_people_and_errands_that_are_left_out_are_named(told):
    lines = told(FETCH, errands=ERRANDS)
    assert "'miller' is on no map" in lines
    assert "nobody on these maps begins the errand 'mend'" in lines


def test_a_choice_that_signals_opens_the_way(told):
    wired = [thing("person", 3, 1, kind="miller", target=9), thing("target", 6, 1, 9), LOCK]
    talk = (
        'opens = ["a"]\nlines.a = {text = "Hm.", choices = [{text = "Open", does.signals = true}]}'
    )
    assert told(talk, *wired) == ""
    assert "no choice of 'miller' signals" in told(talk.replace("true", "false"), *wired)


def test_the_command_prints_notes_and_counts_none_as_a_problem(told, desk, capsys):
    told(FETCH.replace('needs.item = "cog"', "needs.level = 9"), MILLER, LOCK, errands=ERRANDS)
    assert main(["map", "check", str(desk.folder)]) == 0
    *notes, last = capsys.readouterr().out.splitlines()
    assert [": note: " in note for note in notes] == [True, True]
    assert last == "Checked 1 map: no problems."
