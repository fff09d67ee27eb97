"""Writes constants in where they are used, across modules.

That is done with each whole number, and with each text that its own module uses just once.
"""

import ast
import functools
from collections import Counter

from foxfire_host.install.shrink.module import Module

_ARITHMETIC = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop)
_SMALL = range(-(2**30), 2**30)  # A larger number would be an object in each module.


def write_in(modules: list[Module]) -> None:
    trees = {module.name: module.tree for module in modules}

    @functools.cache
    def constants_of(name: str) -> dict[str, int | str]:
        """By the names that they have in that module, such as `CELLS` or `wiring.ROWS`."""
        tree = trees.pop(name, ast.Module([], []))
        writer = _Writer(tree)
        for statement in tree.body:
            match writer.visit(statement):
                case ast.Assign([ast.Name(constant)], value) if constant.isupper():
                    writer.define(constant, value)
                case ast.ImportFrom(source, aliases):
                    for alias in aliases:
                        local = alias.asname or alias.name
                        if alias.name.isupper() and alias.name in constants_of(source):
                            writer.constants[local] = constants_of(source)[alias.name]
                        for inner, known in constants_of(f"{source}.{alias.name}").items():
                            writer.constants[f"{local}.{inner}"] = known
        return writer.constants

    for module in modules:
        constants_of(module.name)


class _Writer(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.constants: dict[str, int | str] = {}
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        self._uses = Counter(node.id for node in names if isinstance(node.ctx, ast.Load))

    def define(self, name: str, expression: ast.expr) -> None:
        if all(isinstance(node, _ARITHMETIC) for node in ast.walk(expression)):
            value = eval(ast.unparse(expression))
            is_small = type(value) is int and value in _SMALL
            if is_small or (type(value) is str and self._uses[name] == 1):
                self.constants[name] = value

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            value = self.constants.get(ast.unparse(node))
            if value is not None:
                return ast.parse(repr(value), mode="eval").body  # A minus sign is an operator.
        return self.generic_visit(node)
