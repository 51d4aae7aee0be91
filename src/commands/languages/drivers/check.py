"""Compiles the Python source that the first argument names, and runs none of it.

If it compiles, it prints the first thing in it that Python 3.5 refuses, which is UVa's version.
"""

import ast
import io
import sys
import tokenize
import traceback
from typing import Iterator, Tuple

# The parser of a new Python no longer knows when these came.
NEW_NODES = {
    "JoinedStr": "an f-string needs Python 3.6",
    "AnnAssign": "a type for a variable needs Python 3.6",
}


def is_built_in_generic(node: ast.AST) -> bool:
    name = getattr(node.value, "id", "") if isinstance(node, ast.Subscript) else ""
    return name in ("list", "dict", "set", "tuple")


def too_new(text: str) -> Iterator[Tuple[int, str]]:
    try:
        ast.parse(text, feature_version=(3, 7))
    except SyntaxError as error:
        yield error.lineno or 1, error.msg
    for node in ast.walk(ast.parse(text)):
        line = getattr(node, "lineno", 1)
        if type(node).__name__ in NEW_NODES:
            yield line, NEW_NODES[type(node).__name__]
        hint = getattr(node, "annotation", None) or getattr(node, "returns", None)
        if hint and any(map(is_built_in_generic, ast.walk(hint))):
            yield line, "a type such as list[int] needs Python 3.9"
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.NUMBER and "_" in token.string:
            yield token.start[0], "an underscore in a number needs Python 3.6"


def read_text(path: str) -> str:
    """compile() lets a comment in another encoding pass, and Python itself does not."""
    with open(path, "rb") as file:
        source = file.read()
    try:
        encoding = tokenize.detect_encoding(io.BytesIO(source).readline)[0]
    except SyntaxError:
        encoding = "utf-8"
    try:
        return io.StringIO(source.decode(encoding), newline=None).read()
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        sys.exit(
            f"{path}:{line}: error: the byte 0x{source[error.start]:X} is not in the encoding "
            f"{encoding}. Save the file as UTF-8."
        )


def main() -> None:
    path = sys.argv[1]
    text = read_text(path)
    try:
        compile(text, path, "exec")
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
    for line, reason in sorted(too_new(text))[:1]:
        print(f"{path}:{line}: error: {reason}.")


main()
