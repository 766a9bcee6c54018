"""Using fewer different names.

MicroPython keeps every name that it meets in the heap for good, and the firmware's would take
33 KB. So a global borrows a name that is there anyway, and a private attribute gets a number.
"""

import ast
import itertools
import keyword
import re
from collections import defaultdict

from holdem399.joining.modules import Module

LONGEST_NAME = 10  # of a string that MicroPython keeps among the names


def needed_anyway(firmware: dict[str, Module]) -> set[str]:
    """What stays a name whatever the globals are called."""
    names = set()
    modules = {name.rpartition(".")[2] for name in firmware if "." in name}
    for node in _nodes(*firmware.values()):
        match node:
            case ast.Attribute(value=ast.Name(id=owner)) if owner in modules:
                pass  # another module's global
            case ast.Attribute(attr=name):
                names.add(name)
            case ast.arg(arg=name) | ast.Constant(value=str(name)):
                names.add(name)
            case ast.ClassDef(name=name) if name.endswith("Error"):  # a traceback shows it
                names.add(name)
    return names


def spare(modules: list[Module]) -> list[str]:
    """The names of attributes and the short strings in these modules: a global may borrow one."""
    found = set()
    for node in _nodes(*modules):
        match node:
            case ast.Attribute(attr=name) | ast.Constant(value=str(name)):
                found.add(name)
    usable = [name for name in sorted(found) if is_identifier(name) and name[0] != "_"]
    return [name for name in usable if len(name) <= LONGEST_NAME]


def keywords(modules: list[Module]) -> set[str]:
    return {node.arg for node in _nodes(*modules) if isinstance(node, ast.keyword) and node.arg}


def private_numbers(firmware: dict[str, Module]) -> dict[str, str]:
    """For each name that is only ever `self._name`. No object gets one number for two names."""
    own: dict[str, set[str]] = defaultdict(set)
    barred = {name for module in firmware.values() for name in module.globals}
    for module in firmware.values():
        for node in _nodes(module):
            match node:
                case ast.Attribute(attr=name, value=ast.Name(id="self")):
                    own[module.name] |= {name} if re.match("_[a-z]", name) else set()
                case ast.Attribute(attr=name) | ast.arg(arg=name) | ast.keyword(arg=str(name)):
                    barred.add(name)
                case ast.Constant(value=str(text)):
                    barred.update(re.findall(r"\w+", text))
    rivals: dict[str, set[str]] = defaultdict(set)
    for module in firmware.values():
        together = {name for each in _with_bases(module, firmware) for name in own[each]}
        for name in together:
            rivals[name] |= together
    numbers: dict[str, str] = {}
    for name in sorted(rivals.keys() - barred):
        taken = {numbers.get(rival) for rival in rivals[name]}
        numbers[name] = next(f"_{n}" for n in itertools.count() if f"_{n}" not in taken)
    return numbers


def numbered(text: bytes, numbers: dict[str, str]) -> bytes:
    return re.sub(r"\b_\w+", lambda found: numbers.get(found[0], found[0]), text.decode()).encode()


def is_identifier(name: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII)) and not keyword.iskeyword(name)


def _nodes(*modules: Module) -> list[ast.AST]:
    return [node for module in modules for node in module.nodes]


def _with_bases(module: Module, firmware: dict[str, Module]) -> set[str]:
    """The module, and those that its classes descend from."""
    found = {module.name}
    classes = [node for node in _nodes(module) if isinstance(node, ast.ClassDef)]
    in_bases = {part for node in classes for base in node.bases for part in ast.walk(base)}
    for mention in module.mentions:
        owner = firmware.get(mention.origin.module)
        if mention.node in in_bases and owner and owner is not module:
            found |= _with_bases(owner, firmware)
    return found
