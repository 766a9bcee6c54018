"""Lines that do nothing but mention names, so that MicroPython meets those names first."""

import ast
from collections import Counter

from holdem399.joining.names import LONGEST_NAME, is_identifier

_SHORT_INDEXES = 120  # a file's first 128 names take one byte to mention, and the others two
_COMMON_BUILTINS = {"len", "range", "min", "max", "sum", "super", "list", "bool", "str"}


def commonest_first(text: bytes) -> bytes:
    """A line that does nothing but mention the commonest names, to give them the short indexes."""
    counts: Counter[str] = Counter()
    tree = ast.parse(text)
    outermost = {
        node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=name) | ast.arg(arg=name):
                counts[name] += 1
            case ast.Name(id=name) if name in outermost or name in _COMMON_BUILTINS:
                counts[name] += 1
    return _mention([name for name, _ in counts.most_common(_SHORT_INDEXES)])


def ahead(later: dict[str, bytes], at_the_start: bytes) -> bytes:
    """A module that only has MicroPython take in the names of the files that load later.

    Names are kept in pools, and each pool is twice the last. A heap long in use has no gap for the
    next one, so all the names go in at the start. `later` has the texts by their modules' names.
    """
    names = set().union(*map(_names_in, later.values())) - _names_in(at_the_start)
    for module in later:
        names |= {module, module.rpartition(".")[2], module.replace(".", "/") + ".mpy"}
    plain = {name for name in names if is_identifier(name)}
    others = "".join(f"hasattr(None, {name!r})\n" for name in sorted(names - plain))
    return _mention(sorted(plain)) + others.encode()


def _mention(names: list[str]) -> bytes:
    return (".".join(["__name__ or __name__", *names]) + "\n").encode()


def _names_in(text: bytes) -> set[str]:
    """A few too many rather than too few. A tuple of constants is compiled as it stands."""
    nodes = list(ast.walk(ast.parse(text)))
    tuples = [node.elts for node in nodes if isinstance(node, ast.Tuple)]
    constant = [row for row in tuples if all(isinstance(each, ast.Constant) for each in row)]
    in_tuples = {each for row in constant for each in row}
    names = set()
    for node in nodes:
        match node:
            case ast.Attribute(attr=name) | ast.arg(arg=name) | ast.alias(name=name):
                names.add(name)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names.add(name)
            case ast.Constant(value=str(name)) if node not in in_tuples:
                names |= {name} if len(name) <= LONGEST_NAME else set()
    return names
