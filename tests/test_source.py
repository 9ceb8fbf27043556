"""Holds the source to the conventions that no linter knows."""

import ast
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import arion

ROOT = Path(arion.__file__).parent


@cache
def modules():
    def name(path):
        return ".".join(path.relative_to(ROOT.parent).with_suffix("").parts)

    return {
        name(path).removesuffix(".__init__"): ast.parse(path.read_text(encoding="utf-8"))
        for path in ROOT.rglob("*.py")
    }


def imported_by(tree):
    """Inside functions and under TYPE_CHECKING too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            for each in node.names:
                whole = f"{node.module}.{each.name}"
                yield whole if whole in modules() else node.module
        elif isinstance(node, ast.Import):
            yield from (each.name for each in node.names)


def test_no_modules_import_each_other_in_a_circle():
    graph = {name: set(imported_by(tree)) & modules().keys() for name, tree in modules().items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(modules())


def test_no_class_name_is_used_twice():
    homes = defaultdict(list)
    for name, tree in modules().items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(name)
    assert {name: where for name, where in homes.items() if len(where) > 1} == {}


def is_words_or_list(node):
    is_string = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return is_string or isinstance(node, ast.JoinedStr | ast.List | ast.Tuple)


def is_a_truth(node):
    is_negation = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    is_cast = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("bool", "any", "all")
    return is_negation or is_cast or isinstance(node, ast.Compare | ast.BoolOp)


def test_no_string_or_list_is_multiplied_by_a_truth():
    products = [
        f"{name}, line {node.lineno}"
        for name, tree in modules().items()
        for node in ast.walk(tree)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)
        if is_words_or_list(node.left) and is_a_truth(node.right)
    ]
    assert products == []


def changes_a_state(node):
    """A game's own `state` is only ever set on `self`."""
    is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    return is_set and node.attr == "state" and getattr(node.value, "id", "") != "self"


def test_only_one_module_changes_the_state_of_a_group():
    changers = {
        name for name, tree in modules().items() if any(map(changes_a_state, ast.walk(tree)))
    }
    assert changers == {"arion.rules.monsters.states"}
