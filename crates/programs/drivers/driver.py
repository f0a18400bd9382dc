"""Calls a bare function, and prints its time and its answer.

Arguments: the source file, the function's name, the folder that its imports are in, and n.
With NQUEENS_CALLS in its environment, it also says whether that many calls give the same answer.
"""

from __future__ import annotations

import ast
import contextlib
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

# What LeetCode imports for a solution. The last line takes back pow, which math hides.
IMPORTS = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from typing import *
from builtins import *
"""
# A slower call is not repeated, and repeats that take longer are given up.
QUICK_CALL_NS = 100_000_000
REPEATS_NS = 500_000_000


def definitions(module: ast.Module, function: str) -> ast.Module:
    """Leaves out the statements that try the function, and those that use their results."""
    tried = {function, "Solution"}
    kept: list[ast.stmt] = []
    for statement in module.body:
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            kept.append(statement)
        elif any(name.id in tried for name in names):
            tried.update(name.id for name in names if isinstance(name.ctx, ast.Store))
        else:
            kept.append(statement)
    return ast.Module(kept, [])


def plain(value: Any) -> Any:
    """What JSON lacks: NumPy's arrays and numbers, and sets."""
    return value.tolist() if hasattr(value, "tolist") else list(value)


def repeat(call: Callable[[], Any], first: str) -> str:
    """Gives "same", "varies" or, if there was no time for every call, "unfinished"."""
    end = time.perf_counter_ns() + REPEATS_NS
    with open(os.devnull, "w", encoding="utf-8") as nowhere, contextlib.redirect_stdout(nowhere):
        for _ in range(1, int(os.environ["NQUEENS_CALLS"])):
            if time.perf_counter_ns() > end:
                return "unfinished"
            try:
                if json.dumps(call(), default=plain) != first:
                    return "varies"
            except Exception:
                return "varies"
    return "same"


def needs_more_than_n(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and len(node.args.args) - len(node.args.defaults) > 1


def main() -> None:
    file, function, folder, size = sys.argv[1:]
    n = int(size)
    names: dict[str, Any] = {"__name__": "solution"}
    exec(IMPORTS, names)
    sys.argv = [file]
    sys.path.append(folder)
    with open(file, "rb") as source:
        module = definitions(ast.parse(source.read(), file), function)
    # `copy` and `bisect` name both a module and a function, and only the source can tell which.
    for node in ast.walk(module):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in ("copy", "bisect"):
            names[node.value.id] = sys.modules[node.value.id]
    exec(compile(module, file, "exec", dont_inherit=True), names)

    # A notebook may keep an earlier attempt, so the later definition counts.
    attempts = [node for node in module.body if not needs_more_than_n(node)]
    defined = [name for node in attempts if (name := getattr(node, "name", "")) in ("Solution", function)]
    is_method = hasattr(names.get("Solution"), function) and defined[-1:] != [function]

    def fresh() -> Any:
        return getattr(names["Solution"](), function) if is_method else names[function]

    solve = fresh()
    print("\nnqueens-call")
    start = time.perf_counter_ns()
    answer = solve(n)
    if isinstance(answer, Iterator):
        answer = list(answer)
    elapsed = time.perf_counter_ns() - start
    text = json.dumps(answer, default=plain)
    print("\nnqueens-answer", elapsed, text, flush=True)
    if "NQUEENS_CALLS" in os.environ and elapsed < QUICK_CALL_NS:
        print("nqueens-calls", repeat(lambda: fresh()(n), text))


main()
