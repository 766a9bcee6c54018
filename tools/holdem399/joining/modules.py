"""Reading a module for what it defines, what it imports, and where it mentions either."""

import ast
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from holdem399.errors import UserError

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_FLAG = "TYPE_CHECKING"


class Origin(NamedTuple):
    """Where a thing is defined. With no name, the thing is the module itself."""

    module: str
    name: str = ""


class Import(NamedTuple):
    node: ast.stmt
    names: dict[str, Origin]
    is_global: bool
    in_generator: bool


class Mention(NamedTuple):
    """Of a global or an imported name. `dotted` is the `name.attribute` that it begins, if any."""

    node: ast.AST
    name: str
    origin: Origin
    is_global: bool
    dotted: ast.Attribute | None


@dataclass
class _Scope:
    outer: "_Scope | None" = None
    is_class: bool = False
    is_generator: bool = False
    names: dict[str, Origin | None] = field(default_factory=dict)  # None unless it is imported
    globals: set[str] = field(default_factory=set)


class Module:
    def __init__(self, path: str, source: bytes, known: Collection[str]) -> None:
        self.path, self.name, self._known = path, name_of(path), known
        self.lines = source.removeprefix(b"\xef\xbb\xbf").splitlines()
        self.has_viper = b"@micropython.viper" in source
        self.has_saved_class = False
        self.imports: list[Import] = []
        self.for_types: list[ast.stmt] = []  # statements that only a type checker needs
        self.constants: set[str] = set()
        self.locals: set[str] = set()  # of all its functions and classes
        try:
            self.body = ast.parse(source).body
        except SyntaxError as error:
            raise UserError(f"{path} does not compile: {error.msg}, line {error.lineno}") from None

        self._top = _Scope()
        self._seen: list[tuple[ast.AST, str, _Scope, ast.Attribute | None]] = []
        for node in self.body:
            match node:
                case ast.If(test=ast.Name(id=name), orelse=[]) if name == _FLAG:
                    self.for_types.append(node)
                case ast.Assign(targets=[ast.Name(id=name)]) if name == _FLAG:
                    self.for_types.append(node)
                case _:
                    self._visit(node, self._top)
        self.globals = {
            name: origin or Origin(self.name, name) for name, origin in self._top.names.items()
        }
        self.nodes = [node for top in self.body for node in ast.walk(top)]
        self.mentions = [mention for seen in self._seen if (mention := self._look_up(*seen))]

    def hides(self, name: str) -> bool:
        """MicroPython compiles a private constant away."""
        return name in self.constants and name.startswith("_")

    def refuse(self, node: ast.AST, reason: str) -> UserError:
        return UserError(f"{self.path}, line {vars(node)['lineno']}, cannot be joined: {reason}")

    def _look_up(
        self, node: ast.AST, name: str, scope: _Scope, dotted: ast.Attribute | None
    ) -> Mention | None:
        while scope.outer and name not in scope.globals:
            if name in scope.names and not scope.is_class:
                origin = scope.names[name]
                return Mention(node, name, origin, False, dotted) if origin else None
            scope = scope.outer
        return Mention(node, name, self.globals.get(name, Origin("builtins", name)), True, dotted)

    def _see(
        self, node: ast.AST, name: str, scope: _Scope, dotted: ast.Attribute | None = None
    ) -> None:
        # In a class's body, a name is the class's own only once it has been given a value there.
        if not (scope.is_class and name in scope.names):
            self._seen.append((node, name, scope, dotted))

    def _bind(self, node: ast.AST, name: str, scope: _Scope, origin: Origin | None = None) -> None:
        owner = self._top if name in scope.globals else scope
        if owner.names.setdefault(name, origin) != origin:
            raise self.refuse(node, f"'{name}' is imported, and is also given another value")
        if owner is not self._top:
            self.locals.add(name)
        if not origin:
            self._see(node, name, scope)

    def _visit(self, node: ast.AST | None, scope: _Scope) -> None:
        """Annotations are passed over, as MicroPython does."""
        if isinstance(node, ast.Name):
            (self._see if isinstance(node.ctx, ast.Load) else self._bind)(node, node.id, scope)
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            self._see(node.value, node.value.id, scope, node)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            self._visit_assignment(node, scope)
        elif isinstance(node, _FUNCTIONS):
            self._visit_function(node, scope)
        elif isinstance(node, ast.ClassDef):
            self._visit_all([*node.decorator_list, *node.bases, *node.keywords], scope)
            self._visit_all(node.body, own := _Scope(scope, is_class=True))
            self.has_saved_class |= "SAVED" in own.names
            self._bind(node, node.name, scope)
        elif isinstance(node, _COMPREHENSIONS):
            outermost = node.generators[0]
            self._visit(outermost.iter, scope)
            inner = [child for child in ast.iter_child_nodes(node) if child is not outermost]
            self._visit_all([outermost.target, *outermost.ifs, *inner], _Scope(scope))
        elif isinstance(node, ast.Import | ast.ImportFrom):
            self._visit_import(node, scope)
        elif isinstance(node, ast.Global):
            scope.globals.update(node.names)
            for name in node.names:
                self._see(node, name, scope)
        elif node and not isinstance(node, ast.Constant):
            if isinstance(node, ast.ExceptHandler) and node.name:
                self._bind(node, node.name, scope)
            self._visit_all(ast.iter_child_nodes(node), scope)

    def _visit_all(self, nodes: Iterable[ast.AST | None], scope: _Scope) -> None:
        for node in nodes:
            self._visit(node, scope)

    def _visit_assignment(self, node: ast.Assign | ast.AnnAssign, scope: _Scope) -> None:
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        self._visit_all([node.value, *targets], scope)
        match node.value, targets:
            case ast.Call(func=ast.Name(id="const")), [ast.Name(id=name)]:
                if scope is not self._top:  # MicroPython would apply it to the rest of the file
                    raise self.refuse(node, "a const() belongs at the top level of its module")
                self.constants.add(name)

    def _visit_function(
        self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, scope: _Scope
    ) -> None:
        inner, given = _Scope(scope, is_generator=_yields(node)), node.args
        self._visit_all([*given.defaults, *given.kw_defaults], scope)
        for each in (*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg):
            if each:
                self._bind(each, each.arg, inner)
        if isinstance(node, ast.Lambda):
            self._visit(node.body, inner)
        else:
            self._visit_all(node.decorator_list, scope)
            self._visit_all(node.body, inner)
            self._bind(node, node.name, scope)

    def _visit_import(self, node: ast.Import | ast.ImportFrom, scope: _Scope) -> None:
        names = {}
        for alias in node.names:
            name = alias.asname or alias.name
            if not name.isidentifier() or vars(node).get("level"):
                raise self.refuse(node, "write `from holdem.folder.module import name`")
            if isinstance(node, ast.Import):
                names[name] = Origin(alias.name)
            elif f"{node.module}.{alias.name}" in self._known:
                names[name] = Origin(f"{node.module}.{alias.name}")
            else:
                names[name] = Origin(node.module or "", alias.name)
            self._bind(node, name, scope, names[name])
        self.imports.append(Import(node, names, scope is self._top, scope.is_generator))


def _yields(node: ast.AST) -> bool:
    own = [child for child in ast.iter_child_nodes(node) if not isinstance(child, _FUNCTIONS)]
    return any(isinstance(child, ast.Yield | ast.YieldFrom) or _yields(child) for child in own)


def name_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def read(sources: dict[str, bytes]) -> dict[str, Module]:
    known = {name_of(path) for path in sources}
    return {name_of(path): Module(path, source, known) for path, source in sources.items()}
