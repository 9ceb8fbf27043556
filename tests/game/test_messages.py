"""Holds the source and the messages' data files to each other, by reading both."""

import ast
import string
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import get_args

import arion
from arion.content.blanks import supplied
from arion.rules.heroes.feats import Want
from support.scenes import content

ALWAYS_GIVEN = {"name", "amount", "they", "them", "their"}
WANTS = {f"talent_needs_{want}" for wants in get_args(Want) for want in get_args(wants)}
NOT_WORDS = {"at", "by", "to", "element", "cue"}


@cache
def functions():
    root = Path(arion.__file__).parent
    paths = [path for package in ("rules", "game") for path in (root / package).rglob("*.py")]
    modules = [ast.parse(path.read_text(encoding="utf-8")) for path in paths]
    return [node for module in modules for node in module.body]


def strings(node):
    """Those that an expression can come to, leaving out what a condition only compares."""
    if isinstance(node, ast.Constant):
        return {node.value} if isinstance(node.value, str) else set()
    if isinstance(node, ast.IfExp):
        return strings(node.body) | strings(node.orelse)
    return set()


@cache
def calls():
    """Each place that tells or refuses: its ids, and the words that it gives."""
    found = []
    for top in functions():
        assigned = defaultdict(set)
        for node in ast.walk(top):
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                assigned[node.targets[0].id] |= strings(node.value)
        for node in (node for node in ast.walk(top) if isinstance(node, ast.Call)):
            called = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
            if called in ("tell", "tell_once", "Refusal"):
                ids = strings(node.args[0]) | assigned[getattr(node.args[0], "id", None)]
                found.append((called, ids, {word.arg for word in node.keywords} - NOT_WORDS))
            elif called == "choose_item":
                found.append(("Refusal", strings(node.args[4]), set()))
    return found


def blanks(message):
    return {field for _, field, _, _ in string.Formatter().parse(message.text) if field}


def test_every_message_that_the_source_names_exists():
    named = {name for _, ids, _ in calls() for name in ids}
    named |= {region.greeting for region in content().regions.values() if region.greeting}
    named |= WANTS
    assert len(named) > 200
    assert named - content().messages.keys() == set()


def test_every_message_is_given_the_words_that_it_needs():
    lacking = [
        (name, missing)
        for _, ids, words in calls()
        for name in ids
        if (missing := blanks(content().messages[name]) - ALWAYS_GIVEN - words)
    ]
    assert lacking == []


def test_a_players_message_is_allowed_no_word_that_its_event_lacks():
    lacking = [
        (name, missing)
        for _, ids, words in calls()
        for name in ids
        if (missing := supplied(name, content().messages) - ALWAYS_GIVEN - words)
    ]
    assert lacking == []


def test_every_refusal_and_nothing_else_has_the_tone_of_one():
    wrong = [
        name
        for called, ids, _ in calls()
        for name in ids
        if (called == "Refusal") != (content().messages[name].tone == "refusal")
    ]
    assert wrong == []


def test_no_message_is_unused():
    nodes = (node for top in functions() for node in ast.walk(top))
    used = {node.value for node in nodes if isinstance(node, ast.Constant)}
    used |= {region.greeting for region in content().regions.values()}
    used |= WANTS
    assert content().messages.keys() - used == set()
