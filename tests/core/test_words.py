import pytest

from arion.core.words import as_id, listed, plural, suggestion, with_article


@pytest.mark.parametrize("typed", ["giant_rat", "Giant Rat", " giant-rat\n", "GIANT  RAT"])
def test_a_name_as_people_type_it_gives_the_id(typed):
    assert as_id(typed) == "giant_rat"


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("torch", "torches"),
        ("key", "keys"),
        ("jelly", "jellies"),
        ("potion of healing", "potions of healing"),
        ("scroll titled ex of ul", "scrolls titled ex of ul"),
    ],
)
def test_the_head_of_a_phrase_takes_the_plural(one, many):
    assert plural(one) == many


def test_articles_and_lists_read_as_english():
    assert [with_article(noun) for noun in ("Elf", "rat")] == ["an Elf", "a rat"]
    assert [listed("abc"[:n], "or") for n in range(4)] == ["", "a", "a or b", "a, b or c"]


def test_only_a_near_miss_earns_a_suggestion():
    assert suggestion("Gohul", ["ghoul", "rat"]) == " (did you mean 'ghoul'?)"
    assert suggestion("teapot", ["ghoul", "rat"]) == ""
