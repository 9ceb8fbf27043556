import random
import re

import pytest

from arion.application.heroes import rolled_hero
from arion.application.session import Session
from arion.core.errors import SaveError
from arion.core.geometry import Cell
from arion.game.commands import Verb
from arion.rules.heroes.experience import HIGHEST_LEVEL
from arion.textui.vocabulary import WORDS, instruction
from arion.ui.input.bindings import BY_NAME
from arion.world.blueprint import ChestSpot, ItemSpot, Sign, SurfaceSpot
from support import company
from support.fates import die_for_good
from support.garbling import garble, scrambled
from support.scenes import arena, content, give, scene, strip

CROSSING = ("#######", "###.###", "#@....+", "####.##", "#######")
SPEAKABLE = re.compile(r"[\w\s.,;:!?'\"()%/-]*")


def lying(kind):
    return lambda at: ItemSpot(at=at, kind=kind)


def counts(game):
    return {item.kind: item.count for item in game.items() if not item.equipped}


@pytest.fixture
def in_town(home):
    return lambda pair="human:fighter", seed=7: Session.begin(
        home, rolled_hero(home.content, pair, seed), seed
    )


def test_every_verb_reaches_the_game(at_title, session_of, monkeypatch):
    sent, send = set(), Session.send
    monkeypatch.setattr(Session, "send", lambda s, c: sent.add(c.verb) or send(s, c))
    lines = [line for verb in Verb for line in (WORDS[verb].names[0], "cancel")]
    at_title("run", "bar 1", *lines, session=session_of(arena("#.@m#")))
    at_title("e", "run", session=session_of(arena("#.@.m#")))
    assert sent >= set(Verb) - {Verb.LEAVE}  # which needs a shop, and is tested in one


def test_the_way_ahead_is_told_with_its_openings(say):
    look = say(scene(*CROSSING, light="lit"), "look")[0]
    assert "Facing east: 4 steps, then a shut door." in look
    assert "After 2, an opening left; after 3, an opening right." in look
    assert "Left, north: a wall." in look


def test_compass_letters_face_and_step_and_a_bump_is_put_into_words(say):
    game = scene(*CROSSING)
    replies = say(game, "e 2", "n", "n", "back 5")
    assert "A wall is in the way." in replies[2]
    assert replies[3].count("A wall is in the way.") == 1
    assert (game.view().at, game.view().facing) == (Cell(3, 2), "north")


def test_only_what_has_changed_is_told(say):
    game = scene("#@.......i+", light="lit", i=lying("dagger"))
    assert say(game, "e", "e", "wait")[1:] == [
        "Facing east: 6 steps, then a shut door.\n",
        "You listen, and hear nothing new.\n",
    ]


def test_a_long_walk_stops_for_a_foe_and_tells_where_it_is(say):
    game = arena("#@.........m#")
    assert re.search(r"A dummy, \d east, hostile", say(game, "e 20")[0])
    assert not game.view().encounter


def test_following_ends_at_a_wall_or_a_shop_door(say, at_title, in_town):
    assert say(scene("#.@#"), "follow")[0].count("\n") == 1
    session = in_town()
    replies = at_title("enter general", "leave", "follow north", session=session)
    assert not session.game.view().shop
    assert "no way ahead" in replies[3]


def test_directions_can_be_relative(say):
    game = arena("#@.m#", facing="north")
    before, _, after = say(game, "foes", "settings relative on", "foes")
    assert "2 east" in before
    assert "2 right" in after
    game = scene("#@..#", facing="north")
    say(game, "travel 2 right")
    assert game.view().at == Cell(3, 1)


def test_the_odds_of_a_fight_are_told_on_request(say):
    game = arena("#@..m#", light="lit")
    replies = say(game, "a", "approach", "approach", "odds")
    assert "approach" in replies[0]
    assert "chance to hit" not in replies[2]
    assert f"chance to hit is {game.view().encounter.odds.percent}%" in replies[3]
    assert "dexterity plus 24" in replies[3]


def test_mortal_danger_comes_first(say):
    game = scene("#@.#")
    hero = game.state.party.members[0]
    hero.hp, hero.conditions["poison"] = 6, 9
    assert say(game, "wait 3")[0].startswith("Danger! Edda has")


def test_nothing_unseen_is_told(say):
    asked = ("look", "map", "grid", "things", "foes", "travel")
    hidden = arena("#@......im#", i=lying("dagger"))
    assert say(hidden, *asked) == say(arena("#@........#"), *asked)


def test_questions_mistakes_and_cancelling_cost_no_turn(say):
    game = scene("#@.#")
    lines = ("xyzzy", "", "drop", "", "eat sword", "cancel", "n 0", "drop rations", "cancel")
    replies = say(game, *lines, "look", "status", "i", "l", "sheet", "map", "grid", "history")
    assert game.view().turn == 0
    assert all(replies)


@pytest.mark.parametrize(
    "lines",
    [["drop 2 rations"], ["drop the RATION 2"], ["d {} 2"], ["drop", "{}", "2"], ["drop rat", "2"]],
)
def test_an_item_is_named_or_lettered_on_the_same_line_or_the_next(say, lines):
    game = strip(scene("#@.#"))
    letter = give(game, "ration", count=5).letter
    give(game, "torch", count=2, known=True)
    say(game, *(line.format(letter) for line in lines))
    assert counts(game) == {"ration": 3, "torch": 2}


def test_a_name_that_fits_two_items_is_asked_about(say):
    game = strip(scene("#@.#", stats={"str": 20}))
    for kind in ("short_sword", "ration", "long_sword"):
        give(game, kind, known=True)
    question = say(game, "hold sword", "long")[0]
    assert question.startswith("Which one?") and "ration" not in question
    assert [item.kind for item in game.items() if item.equipped] == ["long_sword"]


def test_nothing_else_is_taken_in_place_of_what_was_named(say):
    game = strip(scene("#@i#", i=lying("dagger")))
    give(game, "ration")
    replies = say(game, "e", "get sword", "fire sword", "")
    assert "only a dagger" in replies[1]
    assert counts(game) == {"ration": 1}


def test_a_command_in_full_breaks_out_of_a_question(say):
    game = scene("#@.#")
    say(game, "drop", "east")
    assert game.view().at == Cell(2, 1)


def test_a_chest_is_tried_through_its_menu(say):
    game = scene("#@c#", c=lambda at: ChestSpot(at=at, locked=True))
    replies = say(game, "do", "about bash", "pick", "1")
    assert "loud" in replies[1]
    assert "1: Bare hands" in replies[2]
    assert game.view().turn == 1


def test_a_note_is_kept_as_typed_and_can_be_travelled_to(say):
    game = scene("#@....#")
    replies = say(game, "note Café d'Ольга", "travel 2 east", "map", "travel cafe")
    assert """Your note "Café d'Ольга", 2 west.""" in replies[2]
    assert game.view().at == Cell(1, 1)


def test_the_grid_has_a_legend_for_what_it_shows(say):
    rows = say(scene("#@.>#", light="lit"), "grid")[0].splitlines()
    assert rows[2] == "#@.>#"
    assert "> is a ladder down" in rows[-1] and "door" not in rows[-1]


def test_shopping_by_words_and_by_the_windows_letters(at_title, in_town):
    session = in_town()
    before = counts(session.game)
    lines = ("enter general", "p torch", "p", "buy oil", "haggle", "1", "a", "s ration", "e")
    replies = at_title(*lines, session=session)[1:]
    after = counts(session.game)
    assert (after["torch"], after["ration"]) == (before["torch"] + 1, before["ration"] - 1)
    assert "You buy a flask of oil" in replies[6]
    assert "Sell what?" not in replies[7]
    assert session.game.view().shop is None


def test_a_companion_is_addressed_by_name(say):
    game = company.arena("#@.#")
    companion = company.enlist(game)
    companion.name = "Åsa Björk"
    give(game, "dagger", known=True)
    replies = say(game, "order asa parry", "give dagger to Åsa", "status", "sheet bjork")
    assert re.search(r"Åsa Björk: .* order parry", replies[2])
    assert re.search(r"Gear: .*dagger", replies[3]) and "Edda" not in replies[3]


def test_a_house_does_not_repeat_its_menu(say):
    game = company.at_house("hall")
    menu, drunk, _, listed = say(game, "enter", "drink", "about drink", "list")
    assert "Go on an adventure" in menu and "Go on an adventure" in listed
    assert "Choose again" in drunk and "Go on an adventure" not in drunk


def test_each_hint_is_given_once(at_title, in_town, home):
    home.change_settings(hints=True)
    assert "Hint" in at_title(session=in_town())[0]
    assert "Hint" not in at_title(session=in_town())[0]


def test_hints_that_are_turned_on_again_start_afresh(at_title, in_town, home):
    home.change_settings(hints=True)
    replies = at_title(*(f"settings hints {x}" for x in ("on", "off", "on")), session=in_town())
    assert ["Hint: type enter" in reply for reply in replies] == [True, False, False, True]


def test_the_sheet_promises_no_level_beyond_the_last(say):
    assert "next level" in say(scene("#@#"), "sheet")[0]
    assert "next level" not in say(scene("#@#", level=HIGHEST_LEVEL + 1), "sheet")[0]


def test_a_hero_who_was_spared_is_loaded_from_the_tombstone(at_title, in_town):
    session = in_town()
    session.game.state.keep_after_death = True
    session.save()
    die_for_good(session)
    assert "Facing" in at_title("load", session=session)[1]
    assert not session.is_over


@pytest.mark.parametrize("question", ["settings", "load", "sheet"])
def test_a_command_in_full_cancels_the_front_ends_own_questions_too(say, question):
    game = scene("#@#")
    game.state.party.members.append(rolled_hero(game.content, "elf:mage", 1))
    assert "All is quiet." in say(game, question, "listen")[1]


def test_loading_asks_first(at_title, in_town):
    session = in_town()
    at_title("s", "save", "s", "load", "no", "load", "yes", session=session)
    assert session.game.view().turn == 1


def test_the_dead_get_a_tombstone_a_record_and_a_score(at_title, in_town):
    session = in_town()
    die_for_good(session)
    tombstone, record, scores, _ = at_title("record", "h", "q", session=session)
    assert "Here lies" in tombstone and "Facing" not in tombstone
    assert "Strength: " in record
    assert scores.startswith(f"1: {session.game.epitaph().name}")


def test_a_failed_save_is_told_and_nothing_is_left_unasked(at_title, in_town, monkeypatch):
    def fail(session):
        raise SaveError("The disk is full.")

    session = in_town()
    monkeypatch.setattr(Session, "save", fail)
    replies = at_title("save", "quit", "n", "quit", "y", session=session)
    assert replies[1] == "The disk is full.\n"
    assert "Leave without saving?" in replies[2] and "play on" in replies[3]
    with pytest.raises(SaveError, match="full"):
        at_title(session=in_town())


@pytest.mark.parametrize(("seed", "pair"), [(1, "elf:mage"), (2, "human:ranger")])
def test_random_lines_always_get_a_reply_that_can_be_spoken(at_title, in_town, seed, pair):
    rng = random.Random(seed)
    names = [w.names[0] for w in WORDS.values() if w.does not in ("grid", "quit", "title")]
    extras = [*"abcdefy123", "all", "north", "torch", "potion", "down", "0", "9" * 30, "²", "İ"]
    lines = ["enter general", "buy", "about", "", "travel down", "down"]
    for _ in range(250):
        typed = [rng.choice(names), rng.choice(extras), "explore", "a", ""]
        lines.append(
            " ".join([rng.choice(typed), *rng.choices(extras, k=rng.choice([0, 0, 1, 2]))])
        )
    for reply in at_title(*lines, session=in_town(pair, seed)):
        assert reply and SPEAKABLE.fullmatch(reply), reply


def test_binary_junk_is_survived_and_the_game_saved(at_title, in_town, home):
    session = in_town()
    at_title(random.Random(1).randbytes(30_000), session=session)
    assert Session.load(home, session.path).game.view() == session.game.view()


def at_sign(text):
    return scene("#@s#", s=lambda at: Sign(at=at, text=text))


def test_a_sign_names_the_word_to_type_wherever_it_is_read(say):
    game = at_sign("{Press:swig}, or {press:dash}.")
    for reply in say(game, "e", "read", "history"):
        assert 'Type "drink", or type "follow".' in reply


def test_other_braces_on_a_sign_stay_as_they_are(say):
    text = "So {rest} {0} {press:fly} } {press:rest"
    assert all(text in reply for reply in say(at_sign(text), "e", "read", "history"))


def test_every_command_that_a_sign_can_name_has_a_word():
    assert [name for name in BY_NAME if not instruction(name)] == []


def test_a_name_and_a_note_are_no_templates(say):
    game = scene("#@.#")
    game.state.party.members[0].name = "{press:rest}"
    *told, _ = say(game, "search", "status", "history", "note to {press:wear}", "map", "wait")
    assert all("{press:rest}" in reply for reply in told[:3])
    assert "to {press:wear}" in told[-1]


def test_surfaces_are_named_underfoot_and_on_walls(say):
    game = scene("#@c.#", c=lambda at: [SurfaceSpot(at=at), SurfaceSpot(at=at._replace(x=4))])
    on, look, off, bump = say(game, "e", "look", "e", "e")[:4]
    assert "Underfoot: cobbles." in on and "Underfoot: cobbles." in look
    assert "1 step, then a wall of cobbles" in look
    assert "You leave the cobbles." in off
    assert "A wall of cobbles is in the way." in bump


def test_a_game_whose_words_are_all_garbled_is_still_played_and_told(say, monkeypatch):
    garble(monkeypatch)
    daggers = lambda at: [ItemSpot(at=at, kind="dagger"), ItemSpot(at=at, kind="cloak")]  # noqa: E731
    game = scene("#@ds#", d=daggers, s=lambda at: Sign(at=at, text="Stop."))
    carried = len(game.items())
    sign = say(game, "e", "get all", "e", "read")[3]
    assert len(game.items()) == carried + 2
    assert f'"{scrambled("Stop.")}"' in sign


def test_a_winner_who_retires_is_cheered_and_not_buried(at_title, in_town):
    session = in_town()
    session.game.state.won = True
    *_, ending, record, _ = at_title("retire", "y", "record", "q", session=session)
    assert "Long live" in ending and "and retired" in ending and "Here lies" not in ending
    assert "Strength: " in record


def test_a_thing_past_the_letters_is_taken_by_its_number(say):
    kinds = [kind.id for kind in content().items.values() if kind.category != "gold"][:60]
    game = scene("#@p#", p=lambda at: [ItemSpot(at=at, kind=kind) for kind in kinds])
    _, listed, taken = say(game, "e", "get", "55")[:3]
    assert "55: " in listed
    assert len(game.view().underfoot) == len(kinds) - 1, taken


@pytest.mark.parametrize("line", ["wait 99", "search 99", "e 20", "rest", "follow"])
def test_whatever_repeats_stops_at_the_first_hurt(say, line):
    game = scene("#@" + "." * 25 + "#")
    hero = game.state.party.members[0]
    hero.hp -= 1
    hero.conditions["poison"], full = 99, hero.hp
    say(game, line)
    assert hero.hp == full - 1
