"""Joining the firmware's modules into a few files, which a Pico loads three times as fast.

modules.py reads a module, parts.py decides which modules share a file, rewriting.py makes them
share its names, names.py finds names that can be spared, and mentioning.py puts the rest in a good
order. docs/code.md says what that means for somebody who writes the firmware.
"""

from holdem399.joining import mentioning, modules, names, parts
from holdem399.joining.rewriting import Rewriter

LINES = "holdem/joined.txt"
_NAMES = parts.FORGOTTEN + "names"


def join(sources: dict[str, bytes]) -> dict[str, bytes]:
    """From the firmware's Python files to those that are flashed, both by flash path."""
    firmware = modules.read(sources)
    divided = parts.divide(firmware)
    rewriter = Rewriter(firmware, divided)
    numbers = names.private_numbers(firmware)
    files, lines = {}, ""
    for part in divided:
        texts = [names.numbered(rewriter.rewritten(module), numbers) for module in part.modules]
        text = mentioning.commonest_first(b"".join(texts)) if len(texts) > 1 else b""
        for module, rewritten in zip(part.modules, texts):
            if part.prefix:
                files[module.path] = rewriter.stand_in(module)
                lines += "{} {} {}\n".format(part.name, text.count(b"\n"), module.path)
            text += rewritten
        files[part.path] = text
    if later := {part.name: files[part.path] for part in parts.loaded_later(firmware, divided)}:
        app = next(part.path for part in divided if part.modules[-1].name == parts.STAGES[-1])
        files[_NAMES.replace(".", "/") + ".py"] = mentioning.ahead(later, files[app])
        files[app] += f'__import__("{_NAMES}")\n'.encode()
    return files | {LINES: lines.encode()}


def source_of(path: str, line: int, files: dict[str, bytes]) -> tuple[str, int]:
    """Where that line of one of the flashed files was written."""
    for part, before, source in map(str.split, reversed(files[LINES].decode().splitlines())):
        if part == modules.name_of(path) and int(before) < line:
            return source, line - int(before)
    return path, line


def file_of(module: str, files: dict[str, bytes]) -> str:
    """The flash path, less its suffix, of the file that has that module's code."""
    rows = map(str.split, files[LINES].decode().splitlines())
    found = (part for part, _, source in rows if modules.name_of(source) == module)
    return next(found, module).replace(".", "/")
