//! A small language with variables, loops and functions: scanner, parser and evaluator.

use std::fmt;

#[derive(Debug, Clone, PartialEq)]
enum Token {
    Number(i64),
    Name(String),
    Symbol(char),
    End,
}

#[derive(Debug)]
enum Error {
    Character(char),
    Expected(String, Token),
    Unknown(String),
    DivisionByZero,
    Overflow,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Character(found) => write!(f, "unexpected {found:?}"),
            Error::Expected(wanted, found) => write!(f, "expected {wanted}, found {found:?}"),
            Error::Unknown(name) => write!(f, "`{name}` is unknown"),
            Error::DivisionByZero => f.write_str("division by zero"),
            Error::Overflow => f.write_str("overflow"),
        }
    }
}

fn scan(source: &str) -> Result<Vec<Token>, Error> {
    let mut tokens = Vec::new();
    let mut chars = source.chars().peekable();
    while let Some(&next) = chars.peek() {
        if next.is_ascii_digit() {
            let mut value = 0i64;
            while let Some(digit) = chars.peek().and_then(|c| c.to_digit(10)) {
                value = value * 10 + i64::from(digit);
                chars.next();
            }
            tokens.push(Token::Number(value));
        } else if next.is_ascii_alphabetic() {
            let mut name = String::new();
            while let Some(letter) = chars.next_if(|c| c.is_ascii_alphanumeric()) {
                name.push(letter);
            }
            tokens.push(Token::Name(name));
        } else if "+-*/%<=(){};,?:".contains(next) {
            tokens.push(Token::Symbol(next));
            chars.next();
        } else if next.is_whitespace() {
            chars.next();
        } else {
            return Err(Error::Character(next));
        }
    }
    tokens.push(Token::End);
    Ok(tokens)
}

#[derive(Debug, Clone)]
enum Expr {
    Number(i64),
    Variable(String),
    Binary(Box<Expr>, char, Box<Expr>),
    Choice { condition: Box<Expr>, arms: Box<(Expr, Expr)> },
    Call(String, Vec<Expr>),
}

#[derive(Debug, Clone)]
enum Statement {
    Assign(String, Expr),
    Print(Expr),
    While(Expr, Vec<Statement>),
    Define { name: String, params: Vec<String>, body: Expr },
}

struct Parser {
    tokens: Vec<Token>,
    position: usize,
}

impl Parser {
    fn advance(&mut self) -> Token {
        let token = self.tokens[self.position].clone();
        self.position = (self.position + 1).min(self.tokens.len() - 1);
        token
    }

    fn eat(&mut self, symbol: char) -> bool {
        let is_there = self.tokens[self.position] == Token::Symbol(symbol);
        if is_there {
            self.advance();
        }
        is_there
    }

    fn expect(&mut self, symbol: char) -> Result<(), Error> {
        if self.eat(symbol) { Ok(()) } else { Err(Error::Expected(format!("`{symbol}`"), self.advance())) }
    }

    fn name(&mut self) -> Result<String, Error> {
        match self.advance() {
            Token::Name(name) => Ok(name),
            other => Err(Error::Expected("a name".into(), other)),
        }
    }

    fn list<T>(&mut self, item: fn(&mut Parser) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        while !self.eat(')') {
            items.push(item(self)?);
            self.eat(',');
        }
        Ok(items)
    }

    fn operand(&mut self) -> Result<Expr, Error> {
        Ok(match self.advance() {
            Token::Number(value) => Expr::Number(value),
            Token::Name(name) => {
                if self.eat('(') {
                    Expr::Call(name, self.list(Parser::expression)?)
                } else {
                    Expr::Variable(name)
                }
            }
            Token::Symbol('(') => {
                let inner = self.expression()?;
                self.expect(')')?;
                inner
            }
            other => return Err(Error::Expected("an operand".into(), other)),
        })
    }

    fn binary(&mut self, level: usize) -> Result<Expr, Error> {
        const LEVELS: [&str; 3] = ["<", "+-", "*/%"];
        let Some(symbols) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(symbol) = symbols.chars().find(|&symbol| self.eat(symbol)) {
            left = Expr::Binary(Box::new(left), symbol, Box::new(self.binary(level + 1)?));
        }
        Ok(left)
    }

    fn expression(&mut self) -> Result<Expr, Error> {
        let condition = self.binary(0)?;
        if !self.eat('?') {
            return Ok(condition);
        }
        let yes = self.expression()?;
        self.expect(':')?;
        Ok(Expr::Choice { condition: Box::new(condition), arms: Box::new((yes, self.expression()?)) })
    }

    fn statement(&mut self) -> Result<Statement, Error> {
        let word = self.name()?;
        let statement = match word.as_str() {
            "print" => Statement::Print(self.expression()?),
            "while" => {
                let (condition, mut body) = (self.expression()?, Vec::new());
                self.expect('{')?;
                while !self.eat('}') {
                    body.push(self.statement()?);
                }
                return Ok(Statement::While(condition, body));
            }
            "def" => {
                let name = self.name()?;
                self.expect('(')?;
                let params = self.list(Parser::name)?;
                Statement::Define { name, params, body: self.expression()? }
            }
            _ => {
                self.expect('=')?;
                Statement::Assign(word, self.expression()?)
            }
        };
        self.expect(';')?;
        Ok(statement)
    }
}

#[derive(Default)]
struct Machine {
    variables: Vec<(String, i64)>,
    functions: Vec<(String, Vec<String>, Expr)>,
}

impl Machine {
    fn evaluate(&self, expr: &Expr, locals: &[(&str, i64)]) -> Result<i64, Error> {
        match expr {
            Expr::Number(value) => Ok(*value),
            Expr::Variable(name) => {
                let globals = self.variables.iter().map(|(name, value)| (name.as_str(), *value));
                let found = locals.iter().copied().chain(globals).find(|(known, _)| known == name);
                found.map(|(_, value)| value).ok_or_else(|| Error::Unknown(name.clone()))
            }
            Expr::Binary(left, symbol, right) => {
                let (left, right) = (self.evaluate(left, locals)?, self.evaluate(right, locals)?);
                match symbol {
                    '/' | '%' if right == 0 => Err(Error::DivisionByZero),
                    '/' => Ok(left / right),
                    '%' => Ok(left % right),
                    '+' => left.checked_add(right).ok_or(Error::Overflow),
                    '-' => left.checked_sub(right).ok_or(Error::Overflow),
                    '*' => left.checked_mul(right).ok_or(Error::Overflow),
                    _ => Ok((left < right) as i64),
                }
            }
            Expr::Choice { condition, arms } => {
                let arm = if self.evaluate(condition, locals)? != 0 { &arms.0 } else { &arms.1 };
                self.evaluate(arm, locals)
            }
            Expr::Call(name, args) => {
                let found = self.functions.iter().find(|function| &function.0 == name);
                let (_, params, body) = found.ok_or_else(|| Error::Unknown(name.clone()))?;
                let mut frame = Vec::new();
                for (param, arg) in params.iter().zip(args) {
                    frame.push((param.as_str(), self.evaluate(arg, locals)?));
                }
                self.evaluate(body, &frame)
            }
        }
    }

    fn execute(&mut self, statement: &Statement) -> Result<(), Error> {
        match statement {
            Statement::Print(expr) => println!("{}", self.evaluate(expr, &[])?),
            Statement::Assign(name, expr) => {
                let value = self.evaluate(expr, &[])?;
                match self.variables.iter_mut().find(|(known, _)| known == name) {
                    Some((_, slot)) => *slot = value,
                    None => self.variables.push((name.clone(), value)),
                }
            }
            Statement::While(condition, body) => {
                while self.evaluate(condition, &[])? != 0 {
                    body.iter().try_for_each(|inner| self.execute(inner))?;
                }
            }
            Statement::Define { name, params, body } => {
                self.functions.push((name.clone(), params.clone(), body.clone()))
            }
        }
        Ok(())
    }
}

fn run(source: &str) -> Result<(), Error> {
    let mut parser = Parser { tokens: scan(source)?, position: 0 };
    let mut machine = Machine::default();
    while parser.tokens[parser.position] != Token::End {
        machine.execute(&parser.statement()?)?;
    }
    Ok(())
}

fn main() {
    let programs = [
        "def fib(n) n < 2 ? n : fib(n - 1) + fib(n - 2); print fib(15);",
        "def gcd(a, b) b ? gcd(b, a % b) : a; i = 1; while i < 4 { print gcd(i * 12, 18); i = i + 1; }",
        "n = 1; while 1 { n = n * 1000000; print n; }",
        "print 1 / (2 - 2);",
        "print (1 + x);",
        "x = (1 + 2;",
        "print 1 # 2;",
    ];
    for source in programs {
        if let Err(error) = run(source) {
            println!("error: {error}");
        }
    }
}
