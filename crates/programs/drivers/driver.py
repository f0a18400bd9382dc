"""Calls a bare function, and prints its time and its answer.

Arguments: the source file, the function's name, the folder that its imports are in, and sizes such as `4,6`.
"""

from __future__ import annotations

import ast
import json
import os
import sys
import time
import types
from collections.abc import Iterator
from typing import Any

# What LeetCode imports for a solution. The last line takes back the names that those hide, such as pow.
IMPORTS = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
from string import *
from re import *
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from random import *
from operator import *
from typing import *
from builtins import *
"""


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


def needs_more_than_n(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and len(node.args.args) - len(node.args.defaults) > 1


def main() -> None:
    # multiprocessing may start this file again, without its arguments, to find the source's functions.
    file, function, folder, sizes = json.loads(os.environ.setdefault("NQUEENS_DRIVER", json.dumps(sys.argv[1:])))
    sys.modules["solution"] = types.ModuleType("solution")
    names: dict[str, Any] = vars(sys.modules["solution"])
    names["__file__"] = os.path.abspath(file)
    exec(IMPORTS, names)
    sys.argv = [file]
    sys.path.append(folder)
    with open(file, "rb") as source:
        module = definitions(ast.parse(source.read(), file), function)
    # These name both a module and a function, and only the source can tell which.
    shared = ("copy", "bisect", "random")
    for node in ast.walk(module):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in shared:
            names[node.value.id] = sys.modules[node.value.id]
    # count.py runs this file with a `rewrite` of its own.
    if "rewrite" in globals():
        module = globals()["rewrite"](module)
    exec(compile(module, file, "exec", dont_inherit=True), names)

    if __name__ != "__main__":
        return

    # A notebook may keep an earlier attempt, so the later definition counts.
    attempts = [node for node in module.body if not needs_more_than_n(node)]
    defined = [name for node in attempts if (name := getattr(node, "name", "")) in ("Solution", function)]
    is_method = hasattr(names.get("Solution"), function) and defined[-1:] != [function]

    for n in map(int, sizes.split(",")):
        solve = getattr(names["Solution"](), function) if is_method else names[function]
        print("\nnqueens-call")
        start = time.perf_counter_ns()
        answer = solve(n)
        if isinstance(answer, Iterator):
            answer = list(answer)
        elapsed = time.perf_counter_ns() - start
        print("\nnqueens-answer", elapsed, json.dumps(answer, default=plain), flush=True)


main()
