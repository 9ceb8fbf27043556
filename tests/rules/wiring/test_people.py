import pytest

from arion.core.geometry import Cell
from arion.storage.snapshot import as_json, decode_state
from arion.world.blueprint import PersonSpot
from arion.world.placement import Wire
from support.scenes import alerted, amended, content, do, give, kinds, scene, truth
from support.wiring import play

FETCH = {"text": "Bring two spikes.", "notes": {"told": "Try the forge."}, "done": "He has them."}
LINES = {
    "thanks": {"text": "Thanks again.", "needs": {"done": "spikes"}},
    "hello": {
        "text": "Well met,\n{name}.\n\nMind the {step}.",
        "choices": [
            {"text": "Work?", "to": "job", "needs": {"unasked": "spikes"}},
            {
                "text": "Here.",
                "to": "thanks",
                "needs": {"errand": "spikes", "item": "iron_spike", "count": 2},
                "does": {"takes": True, "finishes": "spikes", "gold": 30, "signals": True},
            },
            {"text": "Where?", "once": True, "does": {"price": 5, "sets": ["told"]}},
        ],
    },
    "job": {"text": "Spikes.", "choices": [{"text": "Yes.", "does": {"begins": "spikes"}}]},
}


def meeting(lines=LINES, row="#@p=#", **fields):
    smith = {"picture": "miner", "opens": [*lines][:2], "lines": lines} | fields
    data = amended(content(), people={"smith": smith}, errands={"spikes": FETCH})
    spot = PersonSpot(at=Cell(row.index("p"), 1), kind="smith", id=1, wires=(Wire(Cell(3, 1)),))
    return scene(row, data=data, p=lambda _: spot, k="kobold")


def offered(question):
    return [option.label for option in question.options if option.command]


def say(game, *labels):
    outcome = do(game, "interact")
    for label in labels:
        outcome = game.send(next(o for o in outcome.question.options if o.label == label).command)
        game.state = decode_state(as_json(game.state))
    return outcome


def test_a_person_speaks_in_paragraphs_and_takes_no_time():
    game = meeting()
    turn, question = game.view().turn, say(game).question
    assert (question.kind, question.picture) == ("talk", "people/miner")
    assert question.prompt == "Well met, Edda.\nMind the {step}."
    assert offered(say(game, "Work?").question) == ["Yes."]
    assert game.view().turn == turn


def test_an_errand_is_noted_followed_and_handed_in():
    game = meeting()
    assert kinds(do(game, "journal")) == ["no_errands"]
    say(game, "Work?", "Yes.")
    assert "errand_noted" in kinds(say(game, "Where?"))
    give(game, "iron_spike")
    assert (offered(say(game).question), game.view().errands) == ([], ("spikes",))
    give(game, "iron_spike", count=2)
    gold, outcome = game.view().gold, say(game, "Here.")
    assert {"errand_done", "way_opened"} <= set(kinds(outcome))
    assert [item.count for item in game.items() if item.kind == "iron_spike"] == [1]
    assert (game.view().gold - gold, say(game).question.prompt) == (30, "Thanks again.")
    (entry,) = do(game, "journal").question.options
    assert game.send(entry.command).page.paragraphs == (
        "Bring two spikes.",
        "Try the forge.",
        "He has them.",
    )


def test_what_cannot_be_paid_for_changes_nothing():
    game = meeting()
    truth(game).party.gold = 4
    assert kinds(say(game, "Where?")) == ["too_dear"]
    assert "Where?" in offered(say(game).question)


def test_no_command_reaches_a_line_that_the_talk_has_not_come_to():
    game = meeting()
    assert do(game, "interact", choice="talk", target="job", text="0").refused
    assert do(game, "interact", choice="talk", target="hello", text="1").question
    yes = say(game, "Work?").question.options[0].command
    play(game, ".")
    assert game.send(yes).refused


@pytest.mark.parametrize(
    ("met", "unmet"),
    [
        ({"race": "human"}, {"race": "elf"}),
        ({"hero_class": "fighter"}, {"hero_class": "mage"}),
        ({"level": 1}, {"level": 2}),
        ({"stats": {"cha": 12}}, {"stats": {"cha": 13}}),
        ({"not_flags": ["x"]}, {"flags": ["x"]}),
        ({}, {"slain": "rat_king"}),
    ],
)
def test_a_choice_is_offered_only_if_its_needs_are_met(met, unmet):
    choices = [{"text": "Met", "needs": met}, {"text": "Unmet", "needs": unmet}]
    assert offered(say(meeting({"hi": {"text": "Hm.", "choices": choices}})).question) == ["Met"]


def test_a_choice_does_not_name_an_unknown_potion():
    potion = next(kind.id for kind in content().items.values() if kind.category == "potion")
    game = meeting(
        {"hi": {"text": "Hm.", "choices": [{"text": "Here", "needs": {"item": potion}}]}}
    )
    game.state.knowledge.known_kinds.clear()
    give(game, potion)
    assert offered(say(game).question) == []
    give(game, potion, known=True)
    assert offered(say(game).question) == ["Here"]


def test_a_choice_may_give_things_work_magic_and_send_its_speaker_away():
    does = {"gives": ["dagger"], "key": "brass", "experience": 3, "sets": ["gone"]}
    does["effects"] = [{"effect": "condition", "condition": "blessing", "turns": 9}]
    lines = {"hi": {"text": "Hm.", "choices": [{"text": "Go", "does": does}]}}
    game = meeting(lines, needs={"not_flags": ["gone"]})
    assert kinds(say(game, "Go")).count("received") == 2
    hero = game.view().party[0]
    assert (hero.experience, [c.id for c in hero.conditions]) == (3, ["blessing"])
    assert (game.view().things, game.view().actions) == ((), ())


def test_nobody_talks_in_a_fight():
    game = alerted(meeting(row="#k@p#"))
    do(game, "turn_left")
    do(game, "turn_left")
    assert kinds(do(game, "interact", choice="talk")) == ["no_time_to_talk"]


PARTING = {
    "hello": {
        "text": "{They} will do.",
        "choices": [{"text": "Go.", "to": "gift", "once": True, "does": {"sets": ["gone"]}}],
    },
    "unsaid": {"text": "Hm."},
    "gift": {"text": "Shall I?", "choices": [{"text": "Do.", "does": {"signals": True}}]},
}


def test_a_blank_may_begin_a_sentence():
    assert say(meeting(PARTING)).question.prompt == "She will do."


def test_one_whom_a_choice_sends_away_stays_until_the_talk_is_over():
    game = meeting(PARTING, needs={"not_flags": ["gone"]})
    assert "way_opened" in kinds(say(game, "Go.", "Do."))
    assert say(game).question is None


@pytest.mark.parametrize("needs", [{}, {"not_flags": ["gone"]}])
def test_a_talk_that_was_broken_off_goes_on_if_nothing_else_leads_back_to_it(needs):
    game = meeting(PARTING, needs=needs)
    say(game, "Go.")
    assert "way_opened" in kinds(say(game, "Do."))


def test_a_talk_that_was_broken_off_begins_again_if_that_loses_nothing():
    game = meeting()
    say(game, "Work?")
    assert offered(say(game).question) == ["Work?", "Where?"]


def _given_a_page():
    game = meeting(
        {"hello": {"text": "Read.", "choices": [{"text": "Ta.", "does": {"page": "tale"}}]}}
    )
    game.content = amended(game.content, lore={"tale": {"text": "One,\n{name}.\n\nTwo."}})
    return game, say(game, "Ta.")


def test_a_page_of_lore_is_shown_when_it_is_first_given():
    game, outcome = _given_a_page()
    assert (outcome.page.title, outcome.page.paragraphs) == ("Tale", ("One, Edda.", "Two."))
    assert say(game, "Ta.").page is None


def test_the_journal_keeps_a_page_whose_data_has_gone():
    game, outcome = _given_a_page()
    game.content = content()
    (entry,) = do(game, "journal").question.options
    assert game.send(entry.command).page == outcome.page
