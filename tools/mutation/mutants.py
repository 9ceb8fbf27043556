"""Every small way in which one file of source could be wrong."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

_COMPARISONS: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is,
    ast.In: ast.NotIn, ast.NotIn: ast.In,
}  # fmt: skip
_ARITHMETIC: dict[type[ast.operator], type[ast.operator]] = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.FloorDiv, ast.FloorDiv: ast.Mult,
    ast.Div: ast.Mult, ast.Mod: ast.FloorDiv, ast.Pow: ast.Mult,
}  # fmt: skip
_ONLY_TYPES = ("annotation", "returns")


@dataclass(frozen=True)
class Mutant:
    path: Path  # from the root of the checkout
    module: ast.Module
    statement: ast.stmt  # the innermost that holds `old`
    old: ast.stmt | ast.expr
    new: ast.stmt | ast.expr

    @property
    def lines(self) -> range:
        """A test that runs none of these cannot notice."""
        return range(self.statement.lineno, (self.old.end_lineno or self.old.lineno) + 1)

    def source(self) -> str:
        # A deep copy takes what its memo holds for a node as that node's copy.
        return ast.unparse(copy.deepcopy(self.module, {id(self.old): self.new}))

    def __str__(self) -> str:
        change = f"{ast.unparse(self.old)}  ->  {ast.unparse(self.new)}"
        return f"{self.path.as_posix()}:{self.old.lineno}: {change}"


def mutants_of(root: Path, path: Path) -> Iterator[Mutant]:
    module = ast.parse((root / path).read_bytes())
    for top in module.body:
        for statement, old in _walk(top, top):
            changes = _wrong_statements(old) if isinstance(old, ast.stmt) else _wrong_values(old)
            for new in changes:
                yield Mutant(path, module, statement, old, ast.copy_location(new, old))
            for condition in _conditions(old):
                if not isinstance(condition, ast.UnaryOp):  # which loses its `not` anyway
                    negated = ast.UnaryOp(ast.Not(), condition)
                    yield Mutant(path, module, statement, condition, negated)


def _walk(node: ast.AST, statement: ast.stmt) -> Iterator[tuple[ast.stmt, ast.stmt | ast.expr]]:
    if isinstance(node, ast.stmt):
        statement = node
    if isinstance(node, ast.stmt | ast.expr):
        yield statement, node
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and field not in _ONLY_TYPES:
                yield from _walk(child, statement)


def _conditions(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.If() | ast.IfExp():
            return [node.test]
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            return [condition for loop in node.generators for condition in loop.ifs]
    return []


def _wrong_statements(node: ast.stmt) -> Iterator[ast.stmt | ast.expr]:
    match node:
        case ast.AugAssign():
            yield ast.Pass()
            if swapped := _ARITHMETIC.get(type(node.op)):
                yield ast.AugAssign(node.target, swapped(), node.value)
        case (
            ast.Expr(ast.Call() | ast.Yield() | ast.YieldFrom())
            | ast.Assign([ast.Attribute() | ast.Subscript()])  # a lost local would only crash
            | ast.Return(None)
            | ast.Raise()
            | ast.Delete()
            | ast.Break()
            | ast.Continue()
        ):
            yield ast.Pass()
        case ast.Return(value) if not isinstance(value, ast.Constant):
            yield ast.Return(ast.Constant(None))


def _wrong_values(node: ast.expr) -> Iterator[ast.stmt | ast.expr]:
    match node:
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number) | float(number)):
            yield ast.Constant(number + 1)
        case ast.Compare(left, operators, others):
            for index, operator in enumerate(operators):
                changed = list(operators)
                changed[index] = _COMPARISONS[type(operator)]()
                yield ast.Compare(left, changed, others)
        case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC and not _joins_a_path(node):
            yield ast.BinOp(left, _ARITHMETIC[type(sign)](), right)
        case ast.BoolOp(joint, values):
            yield ast.BoolOp(ast.Or() if isinstance(joint, ast.And) else ast.And(), values)
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield copy.copy(operand)


def _joins_a_path(node: ast.BinOp) -> bool:
    """Multiplying `folder / "name"` is a type error, which would flatter the tests."""
    match node:
        case ast.BinOp(_, ast.Div(), ast.Constant(str()) | ast.JoinedStr()):
            return True
    return False
