"""Calls a bare function once, and prints its time and its answer.

Arguments: the source file, the function's name, the folder that its imports are in, and n.
"""

from __future__ import annotations

import ast
import json
import sys
import time
from collections.abc import Iterator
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


def main() -> None:
    file, function, folder, size = sys.argv[1:]
    n = int(size)
    names: dict[str, Any] = {"__name__": "solution"}
    exec(IMPORTS, names)
    sys.argv = [file]
    sys.path.append(folder)
    with open(file, encoding="utf-8") as source:
        module = definitions(ast.parse(source.read(), file), function)
    exec(compile(module, file, "exec", dont_inherit=True), names)
    is_method = hasattr(names.get("Solution"), function)
    solve = getattr(names["Solution"](), function) if is_method else names[function]

    print("\nnqueens-call")
    start = time.perf_counter_ns()
    answer = solve(n)
    if isinstance(answer, Iterator):
        answer = list(answer)
    elapsed = time.perf_counter_ns() - start
    print("\nnqueens-answer", elapsed, json.dumps(answer, default=plain))


main()
