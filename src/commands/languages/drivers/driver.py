"""Runs the LeetCode solution in Python that the first argument names.

It calls getSkyline for each line of stdin, as LeetCode does in one process, and prints what the
last call returns. What the solution itself prints goes to stderr.
"""

import importlib
import json
import sys
from typing import Any, Dict, NoReturn

# LeetCode imports all the names of each of these, and then the modules themselves. Later names
# replace earlier ones, so that pow is the built-in function again.
WITH_NAMES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json builtins typing sortedcontainers"
).split()
AS_MODULES = "array decimal fractions queue time".split()


def give_up(reason: str) -> NoReturn:
    sys.exit(f"uvad's driver: {reason}")


def leetcode_names(source: str) -> Dict[str, Any]:
    names: Dict[str, Any] = {"__name__": "solution"}
    modules = {name: importlib.import_module(name) for name in AS_MODULES if name in source}
    for name in WITH_NAMES:
        try:
            modules[name] = importlib.import_module(name)
            exec(f"from {name} import *", names)
        except ModuleNotFoundError:  # sortedcontainers is not part of Python
            pass
    return {**names, **modules}


def as_json(value: Any) -> Any:
    """For what JSON lacks, such as a generator, or a number of another library."""
    if hasattr(value, "__iter__"):
        return list(value)
    return int(value) if hasattr(value, "__index__") else repr(value)


def solve_all(path: str, lines: Any) -> Any:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    names = leetcode_names(source)
    exec(compile(source, path, "exec"), names)
    if not hasattr(names.get("Solution"), "getSkyline"):
        give_up("It needs a class Solution with a method getSkyline.")
    return [names["Solution"]().getSkyline(json.loads(line)) for line in lines][-1]


def main() -> None:
    answer, sys.stdout = sys.stdout, sys.stderr
    sys.setrecursionlimit(100_000)
    try:
        points = solve_all(sys.argv[1], sys.stdin.readlines())
    except (NameError, ModuleNotFoundError) as error:
        missing = ("'SortedList'", "'SortedDict'", "'SortedSet'", "'sortedcontainers'")
        if "sortedcontainers" not in sys.modules and any(name in str(error) for name in missing):
            give_up("It uses sortedcontainers, which is not installed for this Python.")
        raise
    print(json.dumps(points, separators=(",", ":"), default=as_json), file=answer)


main()
