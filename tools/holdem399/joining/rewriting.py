"""Editing a module's text so that it can share a file with others. Every line keeps its number."""

import ast
import itertools
import re
from collections import defaultdict

from holdem399.joining.modules import Import, Mention, Module, Origin
from holdem399.joining.names import keywords, needed_anyway, spare
from holdem399.joining.parts import Part, needed_later

_OF_THE_FILE = {"__name__", "__file__", "globals", "TYPE_CHECKING"}
# With a "u" before its name, MicroPython does not first search the flash for 4 ms.
_BUILT_IN = {"array", "binascii", "collections", "hashlib", "json", "machine", "re", "struct"}
_LOAD = Origin("holdem.on_demand", "load")
_Edit = tuple[int, int, int, int, str]  # from a line and column to a line and column, and the text


class Rewriter:
    def __init__(self, firmware: dict[str, Module], parts: list[Part]) -> None:
        self._firmware = firmware
        self._part_of = {module.name: part for part in parts for module in part.modules}
        self._needed_later = needed_later(firmware, parts)
        self._needed_anyway = needed_anyway(firmware)
        self._spare = spare(max(parts, key=lambda part: len(part.modules)).modules)
        self._spellings = {part: self._spell(part) for part in parts if part.is_joined}
        self._imported: set[tuple[Part, Origin]] = set()

    def rewritten(self, module: Module) -> bytes:
        """To be asked of a part's modules in their order: only the first repeats an import."""
        edits = [_over(each.node, self._import(module, each)) for each in module.imports]
        edits += filter(None, (self._mention(module, each) for each in module.mentions))
        if self._part_of[module.name].is_joined:
            edits += [_over(node, "") for node in module.for_types]
        lines = list(module.lines)
        for first, start, last, end, text in sorted(edits, reverse=True):
            edited = lines[first - 1][:start] + text.encode() + lines[last - 1][end:]
            lines[first - 1 : last] = [edited] + [b""] * (last - first)
        return b"".join(line + b"\n" for line in lines)

    def stand_in(self, module: Module) -> bytes:
        """What is left at a joined module's path, for programs that import it by its own name."""
        names = {
            name: self._defined_at(origin)
            for name, origin in module.globals.items()
            if origin.name and origin.module in self._firmware and not module.hides(name)
        }
        return (self._statements(names) + "\n").encode()

    def _spell(self, part: Part) -> dict[Origin, str]:
        """A name of its own for each thing that the part defines or imports."""
        users = defaultdict(set)
        for module in part.modules:
            for mention in module.mentions:
                if mention.is_global:
                    origin, whole = self._meaning(module, mention)
                    users[origin].add((module, mention.name if whole is mention.node else ""))
        spelling = {origin: origin.name for origin in users if origin.module == "builtins"}
        taken = set(spelling.values())
        # MicroPython would put a const() in the place of a keyword argument's name, too.
        reserved = keywords(part.modules).union(*(module.globals for module in part.modules))
        on_offer = self._needed_anyway - reserved
        to_borrow = [name for name in (*spare(part.modules), *self._spare) if name in on_offer]
        for module in part.modules:
            for name, origin in module.globals.items():
                origin = self._defined_at(origin)
                if origin in spelling or self._is_module_of(part, origin):
                    continue
                # A local must not hide the new name. MicroPython even replaces locals by a const.
                is_const = name in module.constants
                readers = part.modules if is_const else [user for user, _ in users[origin]]
                rivals = [user for user, written in users[origin] if written != name]
                is_lost = not _is_free(name, taken, readers if is_const else rivals)
                if module.hides(name):  # it takes no room, whatever it is called
                    spelling[origin] = f"{name}_{len(spelling)}" if is_lost else name
                elif is_lost or self._is_dispensable(origin):
                    numbered = (f"{name}_{number}" for number in itertools.count(2))
                    choices = itertools.chain(to_borrow, numbered)
                    spelling[origin] = next(new for new in choices if _is_free(new, taken, readers))
                else:
                    spelling[origin] = name
                taken.add(spelling[origin])
        return spelling

    def _is_dispensable(self, origin: Origin) -> bool:
        """Whether that name would be gone from the heap if every part borrowed another."""
        owner = self._firmware.get(origin.module)
        if not owner or not self._part_of[owner.name].is_joined:
            return False
        return origin.name not in self._needed_anyway

    def _is_module_of(self, part: Part, origin: Origin) -> bool:
        return not origin.name and self._part_of.get(origin.module) is part

    def _defined_at(self, origin: Origin) -> Origin:
        """One module may pass on what it imported from another."""
        owner = self._firmware.get(origin.module)
        further = owner.globals.get(origin.name, origin) if owner else origin
        return origin if further == origin else self._defined_at(further)

    def _meaning(self, module: Module, mention: Mention) -> tuple[Origin, ast.AST]:
        """What is meant, and by which node: within a part, `words.chips` is just `chips`."""
        origin = self._defined_at(mention.origin)
        part = self._part_of.get(origin.module)
        if origin.name or not part or not part.is_joined:
            return origin, mention.node
        if not mention.dotted:
            raise module.refuse(mention.node, f"use this module only as `{mention.name}.name`")
        if mention.is_global and part is self._part_of[module.name]:
            return self._attribute(module, origin, mention.dotted), mention.dotted
        return origin, mention.node

    def _attribute(self, module: Module, owner: Origin, node: ast.Attribute) -> Origin:
        if node.attr not in self._firmware[owner.module].globals:
            raise module.refuse(node, f"{owner.module} has no '{node.attr}'")
        return self._defined_at(Origin(owner.module, node.attr))

    def _mention(self, module: Module, mention: Mention) -> _Edit | None:
        origin, node = self._meaning(module, mention)
        spelling = self._spellings.get(self._part_of[module.name])
        text = mention.name
        if spelling and mention.is_global:
            if mention.name in _OF_THE_FILE:
                raise module.refuse(node, f"'{mention.name}' would mean the joined file's")
            text = spelling[origin]
        theirs = self._spellings.get(self._part_of.get(origin.module))  # type: ignore[arg-type]
        if theirs and not origin.name and mention.dotted:
            node = mention.dotted
            text += "." + theirs[self._attribute(module, origin, node)]
        if node is mention.node and text == mention.name:
            return None
        return _in_place_of(module, node, mention.name, text)

    def _import(self, module: Module, statement: Import) -> str:
        part = self._part_of[module.name]
        names = {}
        for name, origin in statement.names.items():
            owner = self._firmware.get(origin.module)
            if owner and origin.name and origin.name not in owner.globals:
                raise module.refuse(statement.node, f"{origin.module} has no '{origin.name}'")
            names[name] = self._defined_at(origin)
        if not (part.is_joined and statement.is_global):
            return self._in_slices(statement) + self._statements(names)
        if statement.node not in module.body:
            raise module.refuse(statement.node, "an import belongs at the top or in a function")
        outside = [each for each in names.values() if self._part_of.get(each.module) is not part]
        new = [origin for origin in outside if (part, origin) not in self._imported]
        self._imported |= {(part, origin) for origin in new}
        return self._statements({self._spellings[part][origin]: origin for origin in new})

    def _in_slices(self, statement: Import) -> str:
        """In a generator, what loads each file that the import needs, and yields after each."""
        wanted = [self._needed_later.get(each.module, ()) for each in statement.names.values()]
        files = tuple(part.name for parts in wanted for part in parts)
        if not (files and statement.in_generator and _LOAD.module in self._firmware):
            return ""
        return f"{self._statements({'_': _LOAD})}; yield from _({files}); "

    def _statements(self, names: dict[str, Origin]) -> str:
        """One line that gives each name its thing, from wherever that now is."""
        by_source = defaultdict(list)
        for name, origin in names.items():
            source, there = origin
            if part := self._part_of.get(source):
                source, there = part.name, self._spellings.get(part, {}).get(origin, there)
            if source in _BUILT_IN:
                source = "u" + source
            if not there:
                source, _, there = source.rpartition(".")
            by_source[source].append(there if there == name else f"{there} as {name}")
        return "; ".join(
            f"from {source} " * bool(source) + "import " + ", ".join(items)
            for source, items in by_source.items()
        )


def _is_free(name: str, taken: set[str], readers: list[Module]) -> bool:
    return name not in taken and not any(name in module.locals for module in readers)


def _over(node: ast.AST, text: str) -> _Edit:
    at = vars(node)
    return at["lineno"], at["col_offset"], at["end_lineno"], at["end_col_offset"], text


def _in_place_of(module: Module, node: ast.AST, name: str, text: str) -> _Edit:
    """A `def`, `class`, `global` or `except` has the name somewhere on its first line."""
    line, start, *_ = edit = _over(node, text)
    found = re.compile(rb"\b%b\b" % name.encode()).search(module.lines[line - 1], start)
    if found and not isinstance(node, ast.expr):
        return line, found.start(), line, found.end(), text
    if not found or found.start() != start:  # Python 3.11 misplaces some parts of f-strings
        raise module.refuse(node, f"'{name}' must be renamed: take it out of the f-string")
    return edit
