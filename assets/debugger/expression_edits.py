"""Small edits within a line. Each function yields whole programs that differ from the student's by one edit."""

import ast
import builtins
import difflib
import itertools
import re
from typing import Iterator, List

from twistack_source import Node, Source, parameters

OPERATORS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Pow: "**",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitXor: "^",
    ast.BitAnd: "&",
}
COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
METHODS = ["append", "extend", "pop", "popleft", "appendleft"]
# With more items than this, only two are swapped at a time.
MAX_PERMUTED = 4
# The tallest tower that an edit is tested on. The tests cannot tell a limit above this, such as a judge's 20, from any other.
MAX_TESTED_DISKS = 6


def is_number(node: Node) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is int


def is_untested_limit(source: Source, node: Node) -> bool:
    return is_number(node) and node.value > MAX_TESTED_DISKS and isinstance(source.parents[node], ast.Compare)


def is_read(node: Node) -> bool:
    return isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


def variables_read(source: Source) -> List[ast.Name]:
    """The names whose values are used, other than as the function of a call."""
    return [n for n in source.find(ast.Name) if is_read(n) and getattr(source.parents[n], "func", None) is not n]


def may_be_power(source: Source, node: Node) -> bool:
    """A power in the argument of a recursive call grows so fast that Python hangs on it."""
    return not any(source.own_callee(outer) for outer in source.ancestors(node))


def reorderings(texts: List[str]) -> Iterator[List[str]]:
    for first, second in itertools.combinations(range(len(texts)), 2):
        swapped = list(texts)
        swapped[first], swapped[second] = texts[second], texts[first]
        yield swapped
    if len(texts) <= MAX_PERMUTED + 1:
        for start in range(len(texts) - 2):
            three = texts[start : start + 3]
            for shift in (1, 2):
                yield texts[:start] + three[shift:] + three[:shift] + texts[start + 3 :]


def reorder(source: Source, items: List[Node]) -> Iterator[str]:
    for texts in reorderings([source.of(item) for item in items]):
        yield source.replace(*zip(items, texts))


def reorder_arguments(source: Source) -> Iterator[str]:
    for call in source.find(ast.Call):
        if source.own_callee(call):
            yield from reorder(source, call.args + [keyword.value for keyword in call.keywords])


def reorder_values(source: Source) -> Iterator[str]:
    """Swaps the values of any one line, such as the two pegs that it prints."""
    leaves = variables_read(source) + [node for node in source.find(ast.Constant) if len(str(node.value)) == 1]
    for _, line in itertools.groupby(sorted(leaves, key=source.span), lambda node: node.lineno):
        yield from reorder(source, list(line)[:8])
    # The base case's line and the recursion's are often copies, with the same mistake.
    calls = sorted(source.find(ast.Call), key=source.of)
    for copies in (list(group) for _, group in itertools.groupby(calls, source.of)):
        for texts in reorderings([source.of(argument) for argument in copies[0].args]) if len(copies) > 1 else ():
            yield source.replace(*[pair for call in copies for pair in zip(call.args, texts)])
    for node in source.find((ast.Tuple, ast.List)):
        yield from reorder(source, node.elts[:6])


def reorder_parameters(source: Source) -> Iterator[str]:
    for function in source.functions.values():
        yield from reorder(source, function.args.args)


def convert_types(source: Source) -> Iterator[str]:
    for call in source.find(ast.Call):
        if re.search(r"input|read|pow", source.of(call.func)):
            yield source.replace((call, "int(%s)" % source.of(call)))
        elif isinstance(source.parents[call], (ast.Assign, ast.Call, ast.BinOp)):
            yield source.replace((call, "list(%s)" % source.of(call)))
    for node in source.find(ast.BinOp):
        for operand in (node.left, node.right):
            if isinstance(node.op, ast.Add) and not isinstance(operand, (ast.Constant, ast.BinOp)):
                yield source.replace((operand, "str(%s)" % source.of(operand)))
                yield source.replace((operand, "[%s]" % source.of(operand)))
        operands = [inner for inner in ast.walk(node) if isinstance(inner, ast.Name)]
        yield source.replace(*[(name, "str(%s)" % name.id) for name in operands if name in source.nodes])
    for node in source.find(ast.Constant):
        if isinstance(node.value, str) and "{" in node.value:
            yield source.replace((node, "f" + source.of(node)))
        elif isinstance(node.value, str) and (node.value.isdigit() or node.value in source.variables(node)):
            yield source.replace((node, node.value))
    for call in source.find(ast.Call):
        for argument in call.args:
            if isinstance(argument, ast.Name):
                yield source.replace((argument, "*" + source.of(argument)))
            if getattr(call.func, "attr", None) in ("join", "write"):
                yield source.replace((argument, "map(str, %s)" % source.of(argument)))
                yield source.replace((argument, "str(%s)" % source.of(argument)))


def add_newlines(source: Source) -> Iterator[str]:
    """Mends text that is returned, collected or written without its line break."""
    written = [call.args[0] for call in source.find(ast.Call) if call.args and source.of(call.func).endswith("write")]
    for node in written + [statement.value for statement in source.find((ast.Return, ast.AugAssign, ast.Assign))]:
        if node and re.search("[\"']", source.of(node)):
            yield source.replace((node, source.of(node) + ' + "\\n"'))


def change_conditions(source: Source) -> Iterator[str]:
    for node in source.find(ast.Compare):
        right = node.comparators[0]
        if is_untested_limit(source, right) and type(node.ops[0]) in COMPARISONS:
            for symbol in ("<=", ">"):
                yield source.replace_between(node.left, right, COMPARISONS[type(node.ops[0])], symbol)
            continue
        for value in (0, 1, 2) if is_number(right) else ():
            yield source.replace((right, str(value)))
        for symbol in COMPARISONS.values() if type(node.ops[0]) in COMPARISONS else ():
            yield source.replace_between(node.left, right, COMPARISONS[type(node.ops[0])], symbol)
    for node in source.find((ast.If, ast.While)):
        old, new = ("while", "if") if isinstance(node, ast.While) else ("if", "while")
        yield source.replace((node, source.of(node).replace(old, new, 1)))
    for node in source.find(ast.BoolOp):
        old, new = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
        yield source.replace_between(node.values[0], node.values[1], old, new)
    for node in source.find((ast.If, ast.While, ast.IfExp)):
        is_negated = isinstance(node.test, ast.UnaryOp)
        yield source.replace((node.test, source.of(node.test.operand) if is_negated else "not " + source.of(node.test)))


def change_numbers(source: Source) -> Iterator[str]:
    for node in filter(is_number, source.nodes):
        if is_untested_limit(source, node):
            continue
        # `n - 0` and `pop(-1)` would work, but other edits write them as `n` and `pop()`.
        least = 1 if isinstance(source.parents[node], ast.BinOp) else 0
        for value in (node.value - 1, node.value + 1, 0, 1, 2, 3, 6):
            if value >= least:
                yield source.replace((node, str(value)))
    letters = [node for node in source.find(ast.Constant) if isinstance(node.value, str) and len(node.value) == 1]
    for node in letters:
        for other in [source.of(letter) for letter in letters] + ['"A"', '"B"', '"C"', '" "', '"\\n"']:
            yield source.replace((node, other))


def change_arithmetic(source: Source) -> Iterator[str]:
    for node in source.find(ast.BinOp):
        # Text is joined with `+` too, and dropping a part of it would hide a wrong value.
        if any(isinstance(getattr(inner, "value", None), str) for inner in ast.walk(node)):
            continue
        yield source.replace((node, source.of(node.left)))
        yield source.replace((node, source.of(node.right)))
        for symbol in OPERATORS.values() if type(node.op) in OPERATORS else ():
            if symbol not in ("**", "<<") or may_be_power(source, node):
                yield source.replace_between(node.left, node.right, OPERATORS[type(node.op)], symbol)
    for node in source.find(ast.BinOp) + variables_read(source) + source.find(ast.Call):
        if not isinstance(source.parents[node], ast.Expr):
            for form in ("%s - 1", "%s + 1", "(%s) - 1", "(%s)", "(%s) %% 3"):
                yield source.replace((node, form % source.of(node)))
    for node in source.find(ast.AugAssign):
        for symbol in ("=", "+=", "-=") if type(node.op) in OPERATORS else ():
            yield source.replace_between(node.target, node.value, OPERATORS[type(node.op)] + "=", symbol)
    for node in source.find(ast.Assign):
        yield source.replace_between(node.targets[-1], node.value, "=", "+=")


def write_formulas(source: Source) -> Iterator[str]:
    """Replaces a calculation with one of the two that Hanoi needs: the count, and the spare peg."""
    for node in source.find((ast.BinOp, ast.Call, ast.Name, ast.Constant)):
        is_function = getattr(source.parents[node], "func", None) is node
        if is_read(node) and not is_function and not isinstance(source.parents[node], (ast.Expr, ast.BinOp)):
            used = [inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)]
            is_undefined = isinstance(node, ast.Name) and node.id not in source.variables(node)
            # A counter that is printed before the moves has to give way to the formula.
            is_printed = not source.function_of(node) and source.of(source.parents[node]).startswith("print(")
            for name in [name for name in source.variables(node) if name in used or is_undefined or is_printed]:
                if may_be_power(source, node):
                    yield source.replace((node, "2 ** %s - 1" % name))
            function = source.function_of(node)
            for pair in itertools.combinations(parameters(function)[1:4] if function else [], 2):
                yield source.replace((node, "6 - %s - %s" % pair))


def fix_spelling(source: Source) -> Iterator[str]:
    """Changes only names that are not defined, so that `print` is never turned into another function."""
    attributes = sorted({node.attr for node in source.find(ast.Attribute)} | set(source.functions))
    for node in source.find(ast.Name):
        known = list(source.functions) + source.variables(node)
        if node.id not in known and not hasattr(builtins, node.id):
            for name in difflib.get_close_matches(node.id, known + ["print", "input", "int", "range", "len"]):
                yield source.replace((node, name))
        if node.id in attributes:
            yield source.replace((node, "self." + node.id))


def change_names(source: Source) -> Iterator[str]:
    for node in variables_read(source):
        for name in source.variables(node):
            yield source.replace((node, name))
    attributes = sorted({node.attr for node in source.find(ast.Attribute)})
    for node in source.find(ast.Attribute):
        for name in attributes + list(source.functions) + METHODS * (node.attr in METHODS):
            yield source.replace((node, "%s.%s" % (source.of(node.value), name)))
    for call in source.find(ast.Call):
        for name in source.functions if getattr(call.func, "id", None) in source.functions else ():
            yield source.replace((call.func, name))


def use_variables(source: Source) -> Iterator[str]:
    """Replaces fixed values with variables: one value, or both pegs of a line."""
    fixed = [node for node in source.find(ast.Constant) if len(str(node.value)) <= 2]
    for node in fixed:
        for name in source.variables(node):
            yield source.replace((node, name))
    for first, second in itertools.combinations(fixed + variables_read(source), 2):
        function = source.function_of(first)
        if function and first.lineno == second.lineno and type(first) is type(second):
            is_global = lambda node: getattr(node, "id", None) not in parameters(function)
            for a, b in (
                itertools.permutations(parameters(function), 2) if is_global(first) and is_global(second) else ()
            ):
                yield source.replace((first, a), (second, b))


def change_calls(source: Source) -> Iterator[str]:
    """Adds or drops an argument, and mends the usual slips with lists and with functions that are not called."""
    for call in source.find(ast.Call):
        name, texts = source.of(call.func), [source.of(argument) for argument in call.args]
        rest = ["%s=%s" % (keyword.arg, source.of(keyword.value)) for keyword in call.keywords]
        # Printing less would hide a wrong value.
        variants = [texts[:index] + texts[index + 1 :] for index in range(len(texts)) if name != "print"]
        function = source.own_callee(call)
        if function and len(texts + rest) < len(parameters(function)):
            extras = source.variables(call) + ["1", "2", "3", '"A"', '"B"', '"C"']
            variants += [texts[:i] + [extra] + texts[i:] for i in range(len(texts) + 1) for extra in extras]
        elif name.endswith(".pop"):
            variants.append(["0"])
        elif name == "range":
            variants += (
                [texts[:2] + ["-1"]]
                + [[n, "0", "-1"] for n in source.variables(call)]
                + [["1", n + " + 1"] for n in source.variables(call)]
            )
        elif name.endswith(".insert"):
            yield source.replace((call, "%s.append(%s)" % (source.of(call.func.value), ", ".join(texts[1:]))))
        for arguments in variants:
            yield source.replace((call, "%s(%s)" % (name, ", ".join(arguments + rest))))
        if rest:
            yield source.replace((call, "%s(%s)" % (name, ", ".join(texts))))
    for node in source.find((ast.Name, ast.Attribute)):
        is_function = getattr(node, "id", None) in source.functions or isinstance(node, ast.Attribute)
        if is_function and getattr(source.parents[node], "func", None) is not node:
            yield source.replace((node, source.of(node) + "()"))
    for node in source.find(ast.For):
        yield source.replace((node.iter, "reversed(%s)" % source.of(node.iter)))
    for node in source.find(ast.Subscript):
        for index in ("", "[0]", "[-1]", "[1:]", "[:-1]"):
            yield source.replace((node, source.of(node.value) + index))
    for node in source.find(ast.BinOp):
        if isinstance(node.op, ast.Mult) and isinstance(node.left, ast.List) and len(node.left.elts) == 1:
            yield source.replace(
                (node, "[%s for _ in range(%s)]" % (source.of(node.left.elts[0]), source.of(node.right)))
            )
