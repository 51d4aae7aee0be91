"""Runs the LeetCode solution in Python that the first argument names.

It gives getSkyline the buildings on stdin, and prints what that returns. What the solution itself
prints goes to stderr.
"""

import importlib
import json
import sys
from typing import Any, Dict

# LeetCode imports all the names of each of these, and then the modules themselves. Later names
# replace earlier ones, so that pow is the built-in function again.
MODULES = (
    "string re collections heapq bisect copy math random itertools functools operator sys builtins "
    "typing sortedcontainers"
).split()


def leetcode_names() -> Dict[str, Any]:
    names: Dict[str, Any] = {"__name__": "solution"}
    modules = {}
    for name in MODULES:
        try:
            modules[name] = importlib.import_module(name)
        except ModuleNotFoundError:  # sortedcontainers is not part of Python
            continue
        exec(f"from {name} import *", names)
    return {**names, **modules}


def main() -> None:
    buildings = json.load(sys.stdin)
    answer, sys.stdout = sys.stdout, sys.stderr
    sys.setrecursionlimit(100_000)
    names = leetcode_names()
    with open(sys.argv[1], "rb") as source:
        exec(compile(source.read(), sys.argv[1], "exec"), names)
    if "Solution" not in names:
        sys.exit("The source has no class named Solution.")
    points = names["Solution"]().getSkyline(buildings)
    print(json.dumps(points, separators=(",", ":"), default=list), file=answer)


main()
