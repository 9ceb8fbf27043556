import pytest
from tiled.sketches import thing

from arion.tiled.survey import Survey


def wired(class_name, x, target):
    return thing(class_name, x, 0, target=100 + target) + thing("target", target, 0, 100 + target)


def key(x, label="iron"):
    return thing("key", x, 0, label=label)


def lock(x, label="iron"):
    return thing("lock", x, 0, label=label)


def errors(path, content):
    return [problem.text for problem in Survey(path, content).problems if problem.is_error]


@pytest.mark.parametrize(
    ("row", "objects"),
    [
        ("<+S~W'/>", []),
        ("<.+>", [thing("jam", 2, 0)]),
        ("<.+>", [key(1, "Old Brass"), lock(2, "old-brass")]),
        ("<.+.+>", [key(1), lock(2), key(3, "b"), lock(4, "b")]),
        ("<.+>", [wired("lever", 1, 2), lock(2)]),
        ("<.=>", [wired("plate", 1, 2)]),
        ("<.#>", [wired("lever", 1, 2)]),
        ("<.#.>", [wired("teleporter", 1, 3)]),
        ("..#.<+>", [wired("teleporter", 3, 0), key(0), wired("teleporter", 1, 4), lock(5)]),
    ],
)
def test_the_ladder_can_be_reached(desk, content, row, objects):
    assert errors(desk.map(row, *objects), content) == []


@pytest.mark.parametrize(
    ("row", "objects"),
    [
        *((f"<{glyph}>", []) for glyph in "#O=%$"),
        ("<# #>", []),
        ("<.+>", [key(1, "brass"), lock(2)]),
        ("<=.>", [wired("lever", 2, 1)]),
        ("<..>", [wired("teleporter", 2, 1)]),
        ("<.#.>", [wired("teleporter", 3, 1)]),
        ("<.>", [thing("exit", 1, 0, map="map.tmx")]),
        # The key and the lever can be reached, but there is no coming back from them.
        (".#.<+>", [wired("teleporter", 2, 0), key(0), lock(4)]),
        (".#.<=>", [wired("teleporter", 2, 0), wired("lever", 0, 4)]),
    ],
)
def test_the_ladder_cannot_be_reached(desk, content, row, objects):
    (error,) = errors(desk.map(row, *objects), content)
    assert error.startswith("the ladder_down cannot be reached")


def test_a_key_behind_its_own_lock_is_an_error_even_with_no_ladder_there(desk, content):
    assert errors(desk.map("<+.", lock(1), key(2)), content) == [
        "the key 'iron' is behind its own lock; move it to the near side"
    ]


@pytest.mark.parametrize(
    ("row", "objects", "words"),
    [
        ("<+.", [lock(1)], "nothing opens the lock 'iron'"),
        ("<#.", [thing("chest", 2, 0)], "the chest cannot be reached"),
        ("<.#.", [wired("teleporter", 1, 3)], "the teleporter strands the party"),
    ],
)
def test_what_only_disappoints_is_a_warning(desk, content, row, objects, words):
    (problem,) = Survey(desk.map(row, *objects), content).problems
    assert words in problem.text
    assert not problem.is_error


def test_treasure_may_be_sealed_in_a_vein(desk, content):
    assert Survey(desk.map("<%.", thing("chest", 2, 0)), content).problems == []


def test_a_key_may_be_fetched_from_another_map(desk, content):
    first = desk.map("<+>", thing("exit", 0, 0, map="b.tmx"), lock(1))
    desk.map("<.", key(1), thing("exit", 0, 0, map="map.tmx"), name="b.tmx")
    assert errors(first, content) == []
    desk.map("<.", key(1), name="b.tmx")
    assert "ladder_down cannot be reached" in errors(first, content)[0]


def test_a_later_map_of_a_story_can_be_opened_on_its_own(desk, content):
    desk.map("<>", key(0), thing("exit", 1, 0, map="b.tmx"))
    later = desk.map("<+<", lock(1), thing("exit", 2, 0, map="map.tmx"), name="b.tmx")
    (problem,) = Survey(later, content).problems
    assert "begin on 'map.tmx'" in problem.text
    assert not problem.is_error


def test_a_vaults_key_fits_its_lock_however_each_is_spelt(desk, content):
    walled = (
        "##### +.+.# #####",
        thing("key", 1, 1, label="Old Brass"),
        thing("lock", 2, 1, label="old-brass"),
    )
    assert Survey(desk.map(*walled), content, as_vault=True).problems == []
