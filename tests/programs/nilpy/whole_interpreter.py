"""A small language with functions and loops: its lexer, its parser and a tree-walking evaluator."""

from __future__ import annotations

from typing import Iterator, Optional

KEYWORDS = {"let", "fn", "if", "else", "while", "return", "print"}
PRECEDENCE = {"==": 1, "!=": 1, "<": 2, ">": 2, "+": 3, "-": 3, "*": 4, "/": 4, "%": 4}


class ScriptError(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"line {line}: {message}")
        self.line = line


class Returned(Exception):
    def __init__(self, value: int) -> None:
        super().__init__()
        self.value = value


class Token:
    def __init__(self, kind: str, text: str, line: int) -> None:
        self.kind = kind
        self.text = text
        self.line = line


def tokens_of(source: str) -> Iterator[Token]:
    line = 0
    for line, text in enumerate(source.splitlines(), 1):
        at = 0
        while at < len(text):
            start, char = at, text[at]
            at += 1
            if char.isspace():
                continue
            if char.isalnum():
                while at < len(text) and text[at].isalnum():
                    at += 1
                word = text[start:at]
                yield Token("number" if word.isdigit() else word if word in KEYWORDS else "name", word, line)
            elif text[start : at + 1] in PRECEDENCE and at < len(text):
                at += 1
                yield Token(text[start:at], text[start:at], line)
            elif char in "+-*/%<>=(){},;":
                yield Token(char, char, line)
            else:
                raise ScriptError(line, f"unexpected character {char!r}")
    yield Token("end", "the end", line)


class Scope:
    def __init__(self, outer: Optional[Scope] = None) -> None:
        self.outer = outer
        self.values: dict[str, int] = {}

    def owner(self, name: Token) -> Scope:
        scope: Optional[Scope] = self
        while scope is not None:
            if name.text in scope.values:
                return scope
            scope = scope.outer
        raise ScriptError(name.line, f"{name.text} is not defined")


class Node:
    def run(self, scope: Scope) -> int:
        raise NotImplementedError


functions: dict[str, tuple[list[str], Node]] = {}


class Atom(Node):
    def __init__(self, token: Token) -> None:
        self.token = token

    def run(self, scope: Scope) -> int:
        if self.token.kind == "number":
            return int(self.token.text)
        return scope.owner(self.token).values[self.token.text]

    def __str__(self) -> str:
        return self.token.text


class Binary(Node):
    def __init__(self, sign: Token, left: Node, right: Node) -> None:
        self.sign, self.left, self.right = sign, left, right

    def run(self, scope: Scope) -> int:
        a, b, sign = self.left.run(scope), self.right.run(scope), self.sign.kind
        if sign in ("/", "%"):
            try:
                return a // b if sign == "/" else a % b
            except ZeroDivisionError:
                raise ScriptError(self.sign.line, f"{self} divides by zero") from None
        if sign in "+-*":
            return a + b if sign == "+" else a - b if sign == "-" else a * b
        return int({"==": a == b, "!=": a != b, "<": a < b, ">": a > b}[sign])

    def __str__(self) -> str:
        return f"({self.left} {self.sign.text} {self.right})"


class Call(Node):
    def __init__(self, name: Token, arguments: list[Node]) -> None:
        self.name = name
        self.arguments = arguments

    def run(self, scope: Scope) -> int:
        found = functions.get(self.name.text)
        if found is None or len(found[0]) != len(self.arguments):
            raise ScriptError(self.name.line, f"no function fits {self}")
        names, body = found
        inner = Scope()
        inner.values = {name: argument.run(scope) for name, argument in zip(names, self.arguments)}
        try:
            body.run(inner)
        except Returned as result:
            return result.value
        return 0

    def __str__(self) -> str:
        return f"{self.name.text}({', '.join(map(str, self.arguments))})"


class Simple(Node):
    def __init__(self, kind: str, name: Token, value: Node) -> None:
        self.kind, self.name, self.value = kind, name, value

    def run(self, scope: Scope) -> int:
        value = self.value.run(scope)
        if self.kind == "return":
            raise Returned(value)
        if self.kind == "print":
            print(f"{self.value} = {value}")
        else:
            (scope if self.kind == "let" else scope.owner(self.name)).values[self.name.text] = value
        return value


class Block(Node):
    def __init__(self, statements: list[Node]) -> None:
        self.statements = statements

    def run(self, scope: Scope) -> int:
        inner = Scope(scope)
        for statement in self.statements:
            statement.run(inner)
        return 0


class Branch(Node):
    def __init__(self, repeats: bool, test: Node, body: Node, otherwise: Node | None) -> None:
        self.repeats, self.test, self.body, self.otherwise = repeats, test, body, otherwise

    def run(self, scope: Scope) -> int:
        while self.test.run(scope):
            self.body.run(scope)
            if not self.repeats:
                break
        else:
            if self.otherwise is not None:
                self.otherwise.run(scope)
        return 0


class Parser:
    def __init__(self, source: str) -> None:
        self.tokens = tokens_of(source)
        self.next = next(self.tokens)

    def accept(self, *kinds: str) -> Token | None:
        if self.next.kind not in kinds:
            return None
        token, self.next = self.next, next(self.tokens, self.next)
        return token

    def expect(self, *kinds: str) -> Token:
        if token := self.accept(*kinds):
            return token
        raise ScriptError(self.next.line, f"expected {' or '.join(kinds)}, found {self.next.text}")

    def arguments(self) -> list[Node]:
        found = []
        while not self.accept(")"):
            if found:
                self.expect(",")
            found.append(self.expression())
        return found

    def expression(self, least: int = 1) -> Node:
        token = self.expect("number", "name", "(")
        if token.kind == "(":
            left = self.expression()
            self.expect(")")
        else:
            left = Call(token, self.arguments()) if self.accept("(") else Atom(token)
        while PRECEDENCE.get(self.next.kind, 0) >= least:
            sign = self.expect(self.next.kind)
            left = Binary(sign, left, self.expression(PRECEDENCE[sign.kind] + 1))
        return left

    def block(self, last: str = "}") -> Node:
        if last == "}":
            self.expect("{")
        statements: list[Node] = []
        while not self.accept(last):
            token = self.expect("let", "fn", "if", "while", "return", "print", "name")
            if token.kind == "fn":
                name = self.expect("name").text
                self.expect("(")
                functions[name] = [str(parameter) for parameter in self.arguments()], self.block()
            elif token.kind in ("if", "while"):
                test, body = self.expression(), self.block()
                otherwise = self.block() if self.accept("else") else None
                statements.append(Branch(token.kind == "while", test, body, otherwise))
            else:
                target = self.expect("name") if token.kind == "let" else token
                if target.kind == "name":
                    self.expect("=")
                statements.append(Simple(token.kind, target, self.expression()))
                self.expect(";")
        return Block(statements)


SCRIPTS = [
    """fn fib(n) { if n < 2 { return n; } return fib(n - 1) + fib(n - 2); }
    fn gcd(a, b) { while b != 0 { let rest = a % b; a = b; b = rest; } return a; }
    print fib(12); print gcd(fib(9), 2 * (8 + 9));""",
    """let n = 27; let steps = 0;
    while n > 1 { if n % 2 == 0 { n = n / 2; } else { n = 3 * n + 1; } steps = steps + 1; }
    print steps - 1 - 1;""",
    "let a = 1;\nprint 7 / (a - 1);",
    "if 1 { let hidden = 2; }\nprint hidden;",
    "print gcd(1);",
    "let x = 1 +;",
    "let x = $;",
]

for script in SCRIPTS:
    try:
        Parser(script).block("end").run(Scope())
    except ScriptError as error:
        print("error in", error)
