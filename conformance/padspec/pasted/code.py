"""Walk the syntax tree of pasted code, and work out the tensor that it ends with. Nothing is imported or run."""

import ast
import operator
from dataclasses import replace

from padspec.errors import Mistake
from padspec.pasted import arithmetic, frameworks
from padspec.pasted.arithmetic import calculate, limited
from padspec.pasted.binding import Layer, bind, whole_numbers
from padspec.pasted.frameworks.arrays import METHODS, in_sequence, real_shape
from padspec.pasted.syntax import quoted
from padspec.pasted.values import InputNamed, Tensor, Unknown, check_size, leaves, unknown_in


class CodeReader:
    """One reading of pasted code. `inputs` has the input by its name, once that is known. `dtype` is --dtype."""

    def __init__(self, inputs: dict[str, Tensor], dtype: str | None) -> None:
        self._known: dict[str, object] = dict(inputs)  # the values of expressions, by their text
        self._has_input = bool(inputs)
        self._dtype = dtype
        self._has_returned = False
        self._assigned: set[str] = set()  # by the code itself, which hides what --let gave
        self._unused_lets: list[str] = []
        self._unused: set[str] = set()  # names of layers and of their outputs that no later line has read

    def let(self, name: ast.expr, node: ast.expr) -> None:
        """Take in one --let. `w.shape=...` makes `w` a tensor of that shape."""
        value = self._value(node)
        if isinstance(value, Unknown) and isinstance(node, ast.Name) and frameworks.full_name(node.id) == node.id:
            value = node.id  # the shell has taken the quotes off a word
        if isinstance(name, ast.Attribute) and name.attr == "shape":
            shape = whole_numbers(value if isinstance(value, list) else [value], f"--let {ast.unparse(name)}")
            check_size(shape, f"tensor `{ast.unparse(name.value)}`")
            name, value = name.value, Tensor(tuple(shape))
        self._known[ast.unparse(name)] = value
        self._unused_lets.append(ast.unparse(name))

    def result(self, statements: list[ast.stmt]) -> Tensor:
        """Return what the last line gives. Layers that are listed and never called are applied to `x` in turn."""
        results = list(leaves(self._run_all(statements, ends_code=True)))
        if self._unused:
            raise Mistake(f"the last line does not use `{min(self._unused)}`; paste one of them, or join them up")
        if unknown := unknown_in(results):
            raise Mistake(unknown.why or f"padspec cannot follow `{quoted(statements[-1])}`: {unknown.message}")
        is_one_tensor = len(results) == 1 and isinstance(results[0], Tensor)
        result = results[0] if is_one_tensor else in_sequence(results, self._name("x"), self._dtype)
        if not isinstance(result, Tensor) or not result.steps:
            raise Mistake("there is no pad, convolution or pool in it")
        for name in self._unused_lets:
            result = result.noting(f"The value that --let gives to `{name}` is not used.")
        return result

    def _run_all(self, statements: list[ast.stmt], ends_code: bool) -> list[object]:
        """Take in statements as far as a `return`, and return the values that they leave as results."""
        results: list[object] = []
        for statement in statements:
            if not self._has_returned:
                results += self._run(statement, is_last=ends_code and statement is statements[-1])
        return results

    def _run(self, statement: ast.stmt, is_last: bool) -> list[object]:
        """Take in one statement, and return the values that it leaves as results."""
        match statement:
            case ast.Import(names=names) | ast.ImportFrom(names=names):
                module = f"{statement.module}." if isinstance(statement, ast.ImportFrom) else ""
                for one in names:
                    if module or one.asname:
                        self._known[one.asname or one.name] = _named(module + one.name)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name() | ast.Attribute(), "add" | "append" as how), [node], [])):
                added = self._value(node)
                if how != "append" and isinstance(added, Tensor) and added.steps:
                    raise Mistake(f"padspec cannot follow `{quoted(statement)}`, which adds tensors")
                return [added]
            case ast.AugAssign(op=ast.Add(), value=ast.List() as layers):
                return [self._value(layers)]
            case ast.FunctionDef(args=ast.arguments() as parameters, body=body, decorator_list=[]) if is_last:
                if hidden := self._assigned & {one.arg for one in ast.walk(parameters) if isinstance(one, ast.arg)}:
                    raise Mistake(f"`{min(hidden)}` is both assigned and a parameter; give its value with --let")
                return self._run_all(body, ends_code=True)
            case ast.Expr(ast.Constant(str())):  # a docstring
                pass
            case ast.Expr(node) | ast.Return(ast.expr() as node):
                self._has_returned = isinstance(statement, ast.Return)
                return [self._value(node)]
            case ast.If(test, if_true, if_false):
                return self._run_all(if_true if self._holds(test) else if_false, is_last)
            case ast.Assign([target], node) | ast.AnnAssign(target, value=ast.expr() as node):
                if is_last:
                    return [self._value(node)]
                self._assign(target, self._value(node))
            case _:
                raise Mistake(f"padspec reads assignments and calls, and not `{quoted(statement)}`")
        return []

    def _assign(self, target: ast.expr, value: object) -> None:
        if isinstance(target, ast.Tuple | ast.List):
            parts = [unknown_in(value)] * len(target.elts) if isinstance(value, Unknown) else value
            if not isinstance(parts, list) or len(parts) != len(target.elts):
                raise Mistake(f"`{quoted(target)}` takes {len(target.elts)} values")
            for inner, part in zip(target.elts, parts, strict=True):
                self._assign(inner, part)
            return
        name = ast.unparse(target)
        if not isinstance(target, ast.Name | ast.Attribute):
            raise Mistake(f"padspec cannot follow an assignment to `{quoted(target)}`")
        if name in self._unused:
            raise Mistake(f"`{name}` is assigned again before it is used; paste one of the two lines")
        if any(isinstance(leaf, Layer) or (isinstance(leaf, Tensor) and leaf.steps) for leaf in leaves(value)):
            self._unused.add(name)
        self._known[name] = value
        self._assigned.add(name)

    def _value(self, node: ast.expr) -> object:
        """Work out an expression: plain Python, a Tensor, a Layer, or else Unknown."""
        value = self._work_out(node)
        return replace(value, text=quoted(node)) if isinstance(value, Unknown) else value

    def _work_out(self, node: ast.expr) -> object:
        if isinstance(node, ast.Constant):
            return limited(node.value, "a constant")
        if isinstance(node, ast.Tuple | ast.List):
            return limited(self._values(node.elts), "a list")
        text, quote = ast.unparse(node), quoted(node)
        if text in self._known or isinstance(node, ast.Name):
            return self._name(text)
        match node:
            case ast.Attribute(owner):
                return self._attribute(self._value(owner), node)
            case ast.Call():
                return self._call(node)
            case ast.Subscript(owner, index):
                return self._entry(self._value(owner), index, quote)
            case ast.UnaryOp(op, operand) if type(op) in arithmetic.OPERATORS:
                return calculate(arithmetic.OPERATORS[type(op)], [self._value(operand)], quote)
            case ast.BinOp(left, op, right) if type(op) in arithmetic.OPERATORS:
                return calculate(arithmetic.OPERATORS[type(op)], [self._value(left), self._value(right)], quote)
            case ast.Compare(left, [comparison], [right]) if type(comparison) in arithmetic.OPERATORS:
                return calculate(arithmetic.OPERATORS[type(comparison)], [self._value(left), self._value(right)], quote)
            case ast.BoolOp(op, operands):
                return self._first_that_decides(operands, isinstance(op, ast.Or), quote)
            case ast.IfExp(test, if_true, if_false):
                holds = calculate(bool, [self._value(test)], quote)
                return holds if isinstance(holds, Unknown) else self._value(if_true if holds else if_false)
        return Unknown(f"padspec cannot work out `{quote}`", (text,))

    def _holds(self, test: ast.expr) -> bool:
        holds = calculate(bool, [self._value(test)], quoted(test))
        if isinstance(holds, Unknown):
            raise Mistake(holds.message)
        return bool(holds)

    def _first_that_decides(self, operands: list[ast.expr], deciding: bool, quote: str) -> object:
        """Work out `or`, which stops at an operand that is true, or `and`, which stops at one that is false."""
        for operand in operands[:-1]:
            value = self._value(operand)
            holds = calculate(bool, [value], quote)
            if isinstance(holds, Unknown):
                return holds
            if holds == deciding:
                return value
        return self._value(operands[-1])

    def _values(self, nodes: list[ast.expr]) -> list[object]:
        """Work out the entries of a list or the arguments of a call, with `*entries` spread."""
        values: list[object] = []
        for node in nodes:
            if not isinstance(node, ast.Starred):
                values.append(self._value(node))
            elif isinstance(spread := self._value(node.value), list):
                values += spread
                limited(values, quoted(node))
            else:
                raise Mistake(spread.message if isinstance(spread, Unknown) else f"`{quoted(node)}` spreads no list")
        return values

    def _name(self, name: str) -> object:
        self._unused.discard(name)
        if name not in self._assigned:
            self._unused_lets = [let for let in self._unused_lets if let != name]
        return self._known[name] if name in self._known else _named(name)

    def _attribute(self, owner: object, node: ast.Attribute) -> object:
        attribute, quote = node.attr, quoted(node)
        if isinstance(owner, Unknown) and owner.name and (attribute != "shape" or frameworks.is_module(owner.name)):
            return _named(f"{owner.name}.{attribute}")
        if isinstance(owner, Unknown) and owner.name:
            return self._unknown_shape(owner.name)
        if isinstance(owner, Tensor) and attribute in ("shape", "ndim"):
            shape = real_shape(owner)
            return shape if attribute == "shape" else calculate(len, [shape], quote)
        if isinstance(owner, Tensor) and attribute == "dtype":
            return owner.dtype
        return Unknown(f"padspec cannot work out `{quote}`", (ast.unparse(node),))

    def _unknown_shape(self, name: str) -> Unknown:
        """Return the shape of a name that has no value. Until a call shows otherwise, that name may be the input."""
        if not self._has_input:
            raise InputNamed(name, is_guess=True)
        return Unknown(missing=(f"{name}.shape",))

    def _entry(self, owner: object, index: ast.expr, quote: str) -> object:
        """Work out `owner[index]`, which may be a slice."""
        if not isinstance(owner, list):
            return unknown_in(owner) or Unknown(f"padspec cannot follow `{quote}`, since it indexes only lists")
        if isinstance(index, ast.Slice):
            bounds = [part and self._value(part) for part in (index.lower, index.upper, index.step)]
            position = calculate(slice, bounds, quote)
        else:
            position = self._value(index)
        # Only the entries that are taken need values, so the list is indexed by way of their places.
        places = calculate(range(len(owner)).__getitem__, [position], quote)
        if isinstance(places, range):
            return [owner[place] for place in places]
        return owner[places] if isinstance(places, int) else places

    def _call(self, node: ast.Call) -> object:
        positional = self._values(node.args)
        keywords = {word.arg: self._value(word.value) for word in node.keywords if word.arg}
        if spread := [word for word in node.keywords if not word.arg]:
            return Unknown(f"padspec cannot follow `{quoted(spread[0])}`; write those arguments out")
        if isinstance(node.func, ast.Attribute) and node.func.attr in METHODS:
            # `np.reshape(...)` has a method's name too, but its owner is a module.
            owner, method = self._value(node.func.value), node.func.attr
            if isinstance(owner, Tensor):
                return bind(method, METHODS[method], [owner, *positional], keywords).apply(owner, self._dtype)
            if isinstance(owner, Unknown) and not frameworks.is_module(owner.name):
                if owner.name and method == "size":
                    return self._unknown_shape(owner.name)
                return Unknown(missing=(f"{owner.name}.shape",), tensor_name=owner.name) if owner.name else owner
            called = self._attribute(owner, node.func)
        else:
            called = self._value(node.func)
        if isinstance(called, Layer):
            inputs = positional + [keywords.pop(key) for key in ("input", "inputs") if key in keywords]
            if len(inputs) != 1 or keywords:
                raise Mistake(f"padspec reads a call of {called.name} with its input alone, and not `{quoted(node)}`")
            return called.apply(inputs[0], self._dtype)
        if not isinstance(called, Unknown) or not called.name:
            why = called.why if isinstance(called, Unknown) else ""
            return Unknown(why or f"padspec cannot follow `{quoted(node)}`", (ast.unparse(node),))
        return self._call_by_name(called.name, positional, keywords, node)

    def _call_by_name(self, name: str, positional: list[object], keywords: dict[str, object], node: ast.Call) -> object:
        match name, positional:
            case "len", [Tensor() as x] if not keywords:
                return calculate(operator.getitem, [real_shape(x), 0], quoted(node))
        if (calculation := arithmetic.FUNCTIONS.get(frameworks.full_name(name))) and not keywords:
            return calculate(calculation, positional, quoted(node))
        function = frameworks.FUNCTIONS.get(frameworks.full_name(name))
        if function is None:
            why = f"padspec does not read `{name}`{frameworks.hint(name)}"
            return Unknown(why, (ast.unparse(node),))
        layer = bind(name, function, positional, keywords)
        if function.is_layer and "." not in name:
            return replace(layer, note=f"{name} is read as {frameworks.full_name(name)}.")
        if function.is_layer:
            return layer
        return layer.apply(layer.given.get(next(iter(function.signature.parameters))), self._dtype)


def _named(name: str) -> object:
    """Return a framework's constant, such as `np.inf`, or else the name as a value that is not known."""
    return frameworks.CONSTANTS.get(frameworks.full_name(name), Unknown(missing=(name,), name=name))
