import pytest

from arion.content.items import DISGUISED_WEIGHTS
from arion.rules.items.deduction import candidates
from support.company import arena
from support.scenes import content, do, give, kinds, truth


def page_for(game):
    return game.send(do(game, "notebook").question.options[0].command).page


def test_the_notebook_is_empty_until_there_is_a_riddle():
    assert kinds(do(arena("#@.#"), "notebook")) == ["no_riddles"]


def test_a_fruitless_try_rules_out_what_would_have_shown():
    game = arena("#@.#")
    potion = give(game, "potion_of_cure_poison", count=3)
    untried = page_for(game).paragraphs
    do(game, "swig", potion)
    at_leisure = page_for(game).paragraphs
    truth(game).hero.hp = 5
    do(game, "swig", potion)
    hurt = page_for(game).paragraphs
    assert untried[0] == "Not yet tried."
    assert hurt[:2] == ("Tried at leisure: nothing seen.", "Tried while hurt: nothing seen.")
    assert len(untried[-1]) > len(at_leisure[-1]) > len(hurt[-1])
    assert "healing" in at_leisure[-1]
    assert "healing" not in hurt[-1]
    assert "cure poison" in hurt[-1]


def test_no_command_of_the_notebook_names_the_kind():
    game = arena("#@.#")
    give(game, "potion_of_cure_poison")
    assert "poison" not in repr(do(game, "notebook"))


@pytest.mark.parametrize("category", DISGUISED_WEIGHTS)
@pytest.mark.parametrize("row", ["#@...#", "#@.p.#"])
def test_the_truth_is_never_ruled_out(category, row):
    for kind in (kind for kind in content().items.values() if kind.category == category):
        game = arena(row, p="post", hero="human:mage", level=30)
        ctx, item = truth(game), give(game, kind.id)
        ctx.hero.hp, ctx.hero.mana = ctx.hero.hp - 30, 1
        do(game, "wear" if kind.slot else "use", item, choice="1")
        if kind.id not in game.state.knowledge.known_kinds:
            assert kind.id in [each.id for each in candidates(ctx, ctx.content.items[kind.id])]


def test_a_note_stays_on_the_map_until_it_is_rubbed_out():
    game = arena("#@...#")
    do(game, "note", choice="2,1", text=" {rats} ↓\n")
    do(game, "forward")
    assert [(mark.at, mark.label) for mark in game.chart().marks] == [((2, 1), "{rats} ↓")]
    do(game, "note", text="")
    assert not game.chart().marks
