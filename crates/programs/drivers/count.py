"""Runs a program, and writes how often each of its lines ran to `counts.info`, in LCOV's format.

Arguments: the file to count, then the script to run and its arguments. The script is that file, or our driver.
A line can hide a loop, so two records of our own count the items that a line searches and copies.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import inspect
import operator
import os
import runpy
import sys
import threading
import types
from collections import deque
from typing import Any

FILE = sys.argv[1]
REPORT = os.path.abspath("counts.info")
with open(FILE, "rb") as source:
    TEXT = source.read()
runs, calls, searched, copied = ([0] * (len(TEXT.splitlines()) + 2) for _ in range(4))
# A function's code starts at its first decorator, which may be above its `def`.
def_lines: dict[int, int] = {}
# The parameters of each lambda that is given a name, by its line.
named_lambdas: dict[int, tuple[str, ...]] = {}

# Each of these goes through its one argument, or through the list that it is a method of.
READERS = {"sum", "any", "all", "max", "min"}
SEARCHING_METHODS = {"count", "index", "remove"}
# Each of these gives a new list, or the like.
COPIERS = {"list", "tuple", "set", "frozenset", "dict", "sorted", "copy", "join"}
JOINS = (ast.Add, ast.Sub, ast.BitOr, ast.BitAnd, ast.BitXor)
LISTS: tuple[type, ...] = (list, tuple, str, deque, bytearray, type({}.values()))


def length(value: Any, kinds: tuple[type, ...]) -> int:
    """NumPy's arrays are known by their shape."""
    if isinstance(value, kinds):
        return len(value)  # type: ignore[arg-type]
    return int(value.size) if hasattr(value, "shape") else 0


def within(line: int, item: Any, items: Any) -> bool:
    is_found = item in items
    if type(items) is not set:
        stops_early = is_found and isinstance(items, LISTS) and not isinstance(items, (str, bytearray))
        searched[line] += operator.indexOf(items, item) + 1 if stops_early else length(items, LISTS)
    return is_found


def read(line: int, items: Any) -> Any:
    searched[line] += length(items, LISTS)
    return items


def made(line: int, items: Any) -> Any:
    # A slice of NumPy's has a base, and copies nothing.
    if type(items) is not int and getattr(items, "base", None) is None:
        copied[line] += length(items, (*LISTS, set, frozenset, dict))
    return items


def made_deeply(line: int, items: Any) -> Any:
    if isinstance(items, (list, tuple)):
        for item in items:
            if not isinstance(item, (int, str)):
                made_deeply(line, item)
    elif isinstance(items, dict) or hasattr(items, "__dict__"):
        for value in (items if isinstance(items, dict) else vars(items)).values():
            if isinstance(value, (list, set, dict)):
                made_deeply(line, value)
    return made(line, items)


def counted(counter: str, at: ast.expr, *values: ast.expr) -> ast.expr:
    name = ast.Name(f"__nqueens_{counter}__", ast.Load())
    return ast.copy_location(ast.Call(name, [ast.Constant(at.lineno), *values], []), at)


class HiddenLoops(ast.NodeTransformer):
    """Passes each value that is searched or copied through one of the counters above."""

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if isinstance(node, ast.FunctionDef) and node.decorator_list:
            def_lines[node.decorator_list[0].lineno] = node.lineno
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            named_lambdas[node.value.lineno] = tuple(parameter.arg for parameter in node.value.args.args)
        if isinstance(node, ast.Compare):
            return self.membership(node)
        if isinstance(node, ast.Call):
            return self.call(node)
        return counted("made", node, node) if isinstance(node, ast.expr) and self.copies(node) else node

    def membership(self, node: ast.Compare) -> ast.expr:
        # A list that is written out has a fixed length.
        is_fixed = isinstance(node.comparators[0], (ast.List, ast.Tuple, ast.Constant))
        if len(node.ops) > 1 or is_fixed or not isinstance(node.ops[0], (ast.In, ast.NotIn)):
            return node
        test = counted("within", node, node.left, node.comparators[0])
        return test if isinstance(node.ops[0], ast.In) else ast.copy_location(ast.UnaryOp(ast.Not(), test), node)

    def call(self, node: ast.Call) -> ast.expr:
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        has_one_argument = len(node.args) == 1 and not isinstance(node.args[0], ast.Starred)
        if name in SEARCHING_METHODS and isinstance(node.func, ast.Attribute):
            node.func.value = counted("read", node, node.func.value)
        elif name in READERS and has_one_argument:
            node.args[0] = counted("read", node, node.args[0])
        elif name == "deepcopy":
            return counted("made_deeply", node, node)
        elif name in COPIERS:
            return counted("made", node, node)
        return node

    def copies(self, node: ast.expr) -> bool:
        """Such as `row[:]`, `queens + [col]`, `cols | more`, `"." * n` and `[*queens, col]`."""
        if isinstance(node, ast.BinOp):
            has_a_number = any(isinstance(getattr(side, "value", None), int) for side in (node.left, node.right))
            return isinstance(node.op, ast.Mult) or isinstance(node.op, JOINS) and not has_a_number
        if not isinstance(getattr(node, "ctx", None) or ast.Load(), ast.Load):
            return False
        if isinstance(node, ast.Subscript):
            return any(isinstance(part, ast.Slice) for part in ast.walk(node.slice))
        return isinstance(node, (ast.List, ast.Tuple, ast.Set)) and any(isinstance(it, ast.Starred) for it in node.elts)


def rewrite(module: ast.Module) -> ast.Module:
    HiddenLoops().visit(module)
    return ast.fix_missing_locations(module)


def on_call(frame: types.FrameType, _event: str, _value: Any) -> Any:
    code = frame.f_code
    if code.co_filename != FILE:
        return None
    # A generator that goes on is traced already. Comprehensions have names such as <listcomp>.
    if frame.f_trace is None and code.co_flags & inspect.CO_OPTIMIZED:
        line = code.co_firstlineno
        if code.co_name[0] != "<" or named_lambdas.get(line) == code.co_varnames[: code.co_argcount]:
            calls[line] += 1
    return on_line


def on_line(frame: types.FrameType, event: str, _value: Any) -> Any:
    if event == "line":
        runs[frame.f_lineno] += 1
    return on_line


def report() -> None:
    with open(REPORT, "w", encoding="ascii") as file:
        for line in range(1, len(runs)):
            file.write(f"FN:{def_lines.get(line, line)},{line}\nFNDA:{calls[line]},{line}\nDA:{line},{runs[line]}\n")
            file.write(f"SEARCHED:{line},{searched[line]}\nCOPIED:{line},{copied[line]}\n")


def main() -> None:
    for counter in (within, read, made, made_deeply):
        setattr(builtins, f"__nqueens_{counter.__name__}__", counter)
    atexit.register(report)
    sys.argv = sys.argv[2:]
    threading.settrace(on_call)
    sys.settrace(on_call)
    if sys.argv[0] != FILE:
        runpy.run_path(sys.argv[0], {"rewrite": rewrite}, "__main__")
        return
    sys.path[0] = os.getcwd()
    sys.modules["nqueens_count"] = sys.modules["__main__"]
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program.__file__ = os.path.abspath(FILE)
    exec(compile(rewrite(ast.parse(TEXT, FILE)), FILE, "exec", dont_inherit=True), vars(program))


main()
