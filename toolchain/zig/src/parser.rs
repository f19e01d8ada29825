//! Tokens to the syntax tree. The first error ends it.

use std::rc::Rc;

use pxx_base::Span;
use pxx_typed::{Result, error, refuse};

use crate::syntax::*;
use crate::tokens::{Token, tokens};

/// From the loosest to the tightest.
const OPERATORS: [&str; 7] =
    ["or", "and", "== != < > <= >=", "& ^ | orelse catch", "<< >> <<|", "+ - ++ +% -% +| -|", "* / % ** *% *| ||"];

const UNSUPPORTED: &str =
    "addrspace align allowzero anyframe asm linksection nosuspend opaque packed resume suspend threadlocal volatile";

const DEEPEST: u32 = 1000;

struct Parser {
    tokens: Vec<(Token, Span)>,
    at: usize,
    depth: u32,
}

pub fn parse(text: &str, base: u32) -> Result<Container> {
    Parser { tokens: tokens(text, base)?, at: 0, depth: 0 }.members(Container::default(), "")
}

impl Parser {
    fn ahead(&self, count: usize) -> &(Token, Span) {
        &self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    fn fixed(&self, count: usize) -> &'static str {
        if let Token::Fixed(text) = self.ahead(count).0 { text } else { "operand" }
    }

    fn span(&self) -> Span {
        self.ahead(0).1
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_here = self.fixed(0) == text;
        self.at += usize::from(is_here && !text.is_empty());
        is_here
    }

    fn eat_any(&mut self, texts: &str) -> Option<&'static str> {
        Some(self.fixed(0)).filter(|_| texts.split(' ').any(|text| self.eat(text)))
    }

    fn unexpected<T>(&self, wanted: &str) -> Result<T> {
        match UNSUPPORTED.split(' ').find(|&word| word == self.fixed(0)) {
            Some(word) => refuse(self.span(), format!("`{word}`")),
            None => error(self.span(), format!("expected {wanted}")),
        }
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { self.unexpected(&format!("`{text}`")) }
    }

    fn node(&self, start: Span, kind: Kind) -> Node {
        Rc::new(Spanned { kind, span: start.to(self.tokens[self.at - 1].1) })
    }

    fn name(&mut self) -> Result<Name> {
        let Token::Operand(Kind::Name(name)) = self.ahead(0).0.clone() else { return self.unexpected("a name") };
        self.at += 1;
        Ok(name)
    }

    fn after<T>(&mut self, text: &str, item: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        self.eat(text).then(|| item(self)).transpose()
    }

    fn before<T>(&mut self, item: impl FnOnce(&mut Self) -> Result<T>, text: &str) -> Result<T> {
        item(self).and_then(|item| self.expect(text).map(|()| item))
    }

    fn list<T>(&mut self, end: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(end) {
            items.push(item(self)?);
            if self.fixed(0) != end {
                self.expect(",")?;
            }
        }
        Ok(items)
    }

    fn parenthesised(&mut self) -> Result<Node> {
        self.expect("(")?;
        self.before(Self::assignment, ")")
    }

    /// A name that is followed by `:`.
    fn label(&mut self) -> Result<Option<Name>> {
        (self.fixed(1) == ":").then(|| self.before(Self::name, ":")).transpose()
    }

    fn descend(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > DEEPEST {
            error(self.span(), format!("this is nested more than {DEEPEST} deep"))
        } else {
            Ok(())
        }
    }

    fn nested<T>(&mut self, item: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let depth = self.depth;
        self.descend()?;
        item(self).inspect(|_| self.depth = depth)
    }

    /// A test may use anything, as it is no part of the program.
    fn skip_test(&mut self) -> Result<()> {
        self.at += usize::from(self.fixed(0) == "operand");
        self.expect("{")?;
        let mut open = 1;
        while open > 0 {
            match self.fixed(0) {
                "{" => open += 1,
                "}" => open -= 1,
                "" => return self.unexpected("`}`"),
                _ => {}
            }
            self.at += 1;
        }
        Ok(())
    }

    fn members(&mut self, mut container: Container, end: &str) -> Result<Container> {
        while !self.eat(end) {
            let (is_public, start) = (self.eat("pub"), self.span());
            let (variable, value) = match self.fixed(0) {
                "const" | "var" => (self.before(Self::variable, "=")?, self.before(Self::expression, ";")?),
                "fn" | "export" | "extern" | "inline" | "noinline" => self.function_declaration()?,
                _ => {
                    self.other_member(&mut container, end)?;
                    continue;
                }
            };
            if container.declarations.iter().any(|other| other.variable.name == variable.name) {
                return error(start, format!("`{}` is declared twice", variable.name));
            }
            container.declarations.push(Declaration { variable, is_public, value });
        }
        Ok(container)
    }

    fn other_member(&mut self, container: &mut Container, end: &str) -> Result<()> {
        let start = self.span();
        match self.eat_any("test comptime") {
            Some("test") => return self.skip_test(),
            Some(_) if self.fixed(0) != "{" => return refuse(start, "a `comptime` field"),
            Some(_) => return self.block(None).map(|block| container.comptime_blocks.push(block)),
            None => {}
        }
        let (name, ty) = match container.class {
            Class::Struct | Class::ExternStruct => (self.label()?, Some(self.type_expression()?)),
            _ => (Some(self.name()?), self.after(":", Self::type_expression)?),
        };
        if name.is_some() && container.fields.iter().any(|other| other.name == name) {
            return error(start, "this field is declared twice");
        }
        if container.class == Class::Enum && name.as_deref() == Some("_") {
            container.is_open = true;
        } else {
            container.fields.push(Field { name, ty, value: self.after("=", Self::expression)? });
        }
        if self.fixed(0) == end { Ok(()) } else { self.expect(",") }
    }

    fn is_at_variable(&self) -> bool {
        matches!(self.fixed(usize::from(self.fixed(0) == "comptime")), "const" | "var")
    }

    fn variable(&mut self) -> Result<Variable> {
        let (is_comptime, is_const) = (self.eat("comptime"), self.eat_any("const var") == Some("const"));
        Ok(Variable { name: self.name()?, is_const, is_comptime, ty: self.after(":", Self::type_expression)? })
    }

    fn function_declaration(&mut self) -> Result<(Variable, Node)> {
        let linkage = match (self.eat_any("export extern inline noinline"), self.ahead(0).0.clone()) {
            (Some("export"), _) => Linkage::Export,
            (Some("extern"), Token::Operand(Kind::Text(unit))) => {
                self.at += 1;
                Linkage::Extern(Some(String::from_utf8_lossy(&unit).into()))
            }
            (Some("extern"), _) => Linkage::Extern(None),
            (Some("inline"), _) => Linkage::Inline,
            (Some(_), _) => Linkage::NoInline,
            (None, _) => Linkage::Own,
        };
        if self.is_at_variable() {
            return refuse(self.span(), "a variable that is `export` or `extern`");
        }
        self.expect("fn")?;
        let (span, name) = (self.span(), self.name()?);
        let mut function = Function { name: Some(name.clone()), linkage, ..self.signature()? };
        match function.linkage {
            Linkage::Extern(_) => self.expect(";")?,
            _ => function.body = Some(self.block(None)?),
        }
        let value = Spanned { kind: Kind::Function(function.into()), span }.into();
        Ok((Variable { name, is_const: true, is_comptime: false, ty: None }, value))
    }

    fn signature(&mut self) -> Result<Function> {
        self.expect("(")?;
        let params = self.list(")", |this| {
            let is_comptime = this.eat_any("comptime noalias") == Some("comptime");
            let name = this.label()?.unwrap_or("_".into());
            if this.fixed(0) == "..." {
                return refuse(this.span(), "a variadic function");
            }
            let ty = (!this.eat("anytype")).then(|| this.type_expression()).transpose()?;
            Ok(Parameter { name, is_comptime, ty })
        })?;
        if let Some(convention) = self.after("callconv", Self::parenthesised)?
            && !matches!(&convention.kind, Kind::Tag(name) if &**name == "c")
        {
            return refuse(convention.span, "this calling convention");
        }
        let (infers_errors, result) = (self.eat("!"), self.type_expression()?);
        Ok(Function { name: None, linkage: Linkage::Own, params, infers_errors, result, body: None })
    }

    fn block(&mut self, label: Option<Name>) -> Result<Node> {
        let (start, mut statements) = (self.span(), Vec::new());
        self.expect("{")?;
        while !self.eat("}") {
            statements.push(self.nested(Self::statement)?);
        }
        Ok(self.node(start, Kind::Block(label, statements)))
    }

    fn statement(&mut self) -> Result<Node> {
        let start = self.span();
        if self.is_at_variable() {
            let first = Receiver::New(self.variable()?);
            return self.receivers(start, first);
        }
        let word = self.eat_any("defer errdefer comptime");
        let captures = if word == Some("errdefer") { self.captures()? } else { Vec::new() };
        let (is_compound, body) = (self.is_at_compound(), self.body()?);
        if is_compound && matches!(self.tokens[self.at - 1].0, Token::Fixed("}")) {
            self.eat(";");
        } else if word.is_none() && self.fixed(0) == "," {
            return self.receivers(start, Receiver::Place(body));
        } else {
            self.expect(";")?;
        }
        let kind = match word {
            Some("comptime") => Kind::Unary("comptime", body),
            Some(word) => Kind::Defer { is_for_errors: word == "errdefer", action: Branch { captures, body } },
            None => return Ok(body),
        };
        Ok(self.node(start, kind))
    }

    /// The rest of a declaration or of a destructuring.
    fn receivers(&mut self, start: Span, first: Receiver) -> Result<Node> {
        let mut all = vec![first];
        while self.eat(",") {
            all.push(match self.is_at_variable() {
                true => Receiver::New(self.variable()?),
                false => Receiver::Place(self.expression()?),
            });
        }
        self.expect("=")?;
        let value = self.before(Self::expression, ";")?;
        let kind = match &all[..] {
            [Receiver::New(variable)] => Kind::Declare(variable.clone(), value),
            _ => Kind::Destructure(all, value),
        };
        Ok(self.node(start, kind))
    }

    fn is_at_compound(&self) -> bool {
        let is_labelled = self.fixed(1) == ":" && matches!(self.fixed(2), "{" | "while" | "for" | "switch" | "inline");
        match self.fixed(0) {
            "operand" => is_labelled,
            word => matches!(word, "{" | "if" | "while" | "for" | "switch" | "inline"),
        }
    }

    /// No operator continues a statement that has ended with a block.
    fn body(&mut self) -> Result<Node> {
        if self.is_at_compound() { self.nested(Self::compound) } else { self.assignment() }
    }

    fn captures(&mut self) -> Result<Vec<Capture>> {
        let capture = |this: &mut Self| Ok(Capture { is_pointer: this.eat("*"), name: this.name()? });
        Ok(self.after("|", |this| this.list("|", capture))?.unwrap_or_default())
    }

    fn branch(&mut self) -> Result<Branch> {
        Ok(Branch { captures: self.captures()?, body: self.body()? })
    }

    fn range(&mut self, mark: &str) -> Result<Node> {
        let first = self.expression()?;
        if !self.eat(mark) {
            return Ok(first);
        }
        let last = (!self.is_at_end() && self.fixed(0) != ":").then(|| self.expression()).transpose()?;
        Ok(self.node(first.span, Kind::Range(first, last)))
    }

    fn compound(&mut self) -> Result<Node> {
        let (start, label) = (self.span(), if self.fixed(0) == "operand" { self.label()? } else { None });
        let is_inline = self.eat("inline");
        let finish = |this: &mut Self, captures| {
            let body = Branch { captures, body: this.body()? };
            this.after("else", Self::branch).map(|otherwise| Loop { label: label.clone(), is_inline, body, otherwise })
        };
        let kind = match self.eat_any("if while for switch") {
            Some("if") => Kind::If(self.parenthesised()?, self.branch()?, self.after("else", Self::branch)?),
            Some("while") => {
                let (condition, captures) = (self.parenthesised()?, self.captures()?);
                let step = self.after(":", Self::parenthesised)?;
                Kind::While(finish(self, captures)?, condition, step)
            }
            Some("for") => {
                self.expect("(")?;
                let (inputs, captures) = (self.list(")", |this| this.range(".."))?, self.captures()?);
                Kind::For(finish(self, captures)?, inputs)
            }
            Some(_) => Kind::Switch(label, self.before(Self::parenthesised, "{")?, self.list("}", Self::prong)?),
            None => return self.block(label),
        };
        Ok(self.node(start, kind))
    }

    fn prong(&mut self) -> Result<Prong> {
        let is_inline = self.eat("inline");
        if !self.eat("else") && self.fixed(0) == "=>" {
            return self.unexpected("an expression");
        }
        Ok(Prong { is_inline, items: self.list("=>", |this| this.range("..."))?, branch: self.branch()? })
    }

    fn assignment(&mut self) -> Result<Node> {
        let target = self.expression()?;
        let Some(sign) = self.eat_any("= += -= *= /= %= &= |= ^= <<= >>= +%= -%= *%= +|= -|= *|= <<|=") else {
            return Ok(target);
        };
        let value = self.expression()?;
        Ok(self.node(target.span, Kind::Assign(&sign[..sign.len() - 1], target, value)))
    }

    fn expression(&mut self) -> Result<Node> {
        self.operation(0)
    }

    fn operation(&mut self, level: usize) -> Result<Node> {
        let Some(operators) = OPERATORS.get(level) else { return self.nested(Self::prefixed) };
        let (depth, mut left) = (self.depth, self.operation(level + 1)?);
        while let Some(sign) = self.eat_any(operators) {
            self.descend()?;
            let captures = if sign == "catch" { self.captures()? } else { Vec::new() };
            let (start, body) = (left.span, self.operation(level + 1)?);
            left = match sign {
                "orelse" | "catch" => self.node(start, Kind::Fallback(sign, left, Branch { captures, body })),
                _ => self.node(start, Kind::Binary(sign, left, body)),
            };
        }
        self.depth = depth;
        Ok(left)
    }

    fn is_at_end(&self) -> bool {
        matches!(self.fixed(0), ";" | "," | ")" | "]" | "}" | "else")
    }

    fn operand_if_any(&mut self) -> Result<Option<Node>> {
        (!self.is_at_end()).then(|| self.expression()).transpose()
    }

    fn prefixed(&mut self) -> Result<Node> {
        let start = self.span();
        let kind = match self.eat_any("! - ~ -% & try comptime break continue return") {
            Some("break") => Kind::Break(self.after(":", Self::name)?, self.operand_if_any()?),
            Some("continue") => Kind::Continue(self.after(":", Self::name)?, self.operand_if_any()?),
            Some("comptime") => Kind::Unary("comptime", self.expression()?),
            Some("return") => Kind::Return(self.operand_if_any()?),
            Some(sign) => Kind::Unary(sign, self.nested(Self::prefixed)?),
            None if self.is_at_compound() => return self.compound(),
            None => match (self.type_expression()?, self.eat("{")) {
                (ty, true) => self.literal(Some(ty))?,
                (operand, false) => return Ok(operand),
            },
        };
        Ok(self.node(start, kind))
    }

    fn literal(&mut self, ty: Option<Node>) -> Result<Kind> {
        let item = |this: &mut Self| {
            let is_named = this.fixed(2) == "=" && this.eat(".");
            Ok((is_named.then(|| this.before(Self::name, "=")).transpose()?, this.expression()?))
        };
        Ok(Kind::Literal(ty, self.list("}", item)?))
    }

    fn pointer(&mut self, reach: Reach, sentinel: Option<Node>) -> Result<Kind> {
        Ok(Kind::Pointer { reach, is_const: self.eat("const"), sentinel, to: self.nested(Self::type_expression)? })
    }

    /// Ends a pair of brackets.
    fn sentinel(&mut self) -> Result<Option<Node>> {
        self.before(|this| this.after(":", Self::expression), "]")
    }

    fn type_expression(&mut self) -> Result<Node> {
        let start = self.span();
        let kind = match self.eat_any("? * ** [") {
            Some("?") => Kind::Unary("?", self.nested(Self::type_expression)?),
            Some("*") => self.pointer(Reach::One, None)?,
            Some("**") => {
                let inner = self.pointer(Reach::One, None)?;
                Kind::Pointer { reach: Reach::One, is_const: false, sentinel: None, to: self.node(start, inner) }
            }
            Some(_) if self.fixed(0) == "*" && self.fixed(1) == "operand" => return refuse(start, "a C pointer"),
            Some(_) if matches!(self.fixed(0), "]" | ":" | "*") => {
                let (reach, sentinel) = (if self.eat("*") { Reach::Many } else { Reach::Slice }, self.sentinel()?);
                self.pointer(reach, sentinel)?
            }
            Some(_) => {
                let (count, sentinel) = (self.expression()?, self.sentinel()?);
                Kind::Array { count, sentinel, element: self.nested(Self::type_expression)? }
            }
            None => match (self.nested(Self::suffixed)?, self.eat("!")) {
                (errors, true) => Kind::Fallible(errors, self.nested(Self::type_expression)?),
                (operand, false) => return Ok(operand),
            },
        };
        Ok(self.node(start, kind))
    }

    fn suffixed(&mut self) -> Result<Node> {
        let (start, mut operand) = (self.span(), self.primary()?);
        while let Some(sign) = self.eat_any(". .* .? ( [") {
            self.descend()?;
            let kind = match sign {
                "." => Kind::Field(operand, self.name()?),
                "(" => Kind::Call(operand, self.list(")", Self::expression)?),
                "[" => {
                    let (index, sentinel) = (self.range("..")?, self.sentinel()?);
                    match index.kind.clone() {
                        Kind::Range(start, end) => Kind::Slice { of: operand, start, end, sentinel },
                        _ => Kind::Index(operand, index),
                    }
                }
                _ => Kind::Unary(sign, operand),
            };
            operand = self.node(start, kind);
        }
        Ok(operand)
    }

    fn primary(&mut self) -> Result<Node> {
        let (token, start) = self.ahead(0).clone();
        match self.fixed(0) {
            "(" => return self.parenthesised(),
            "switch" => return self.compound(),
            _ => {}
        }
        self.at += 1;
        let kind = match token {
            Token::Operand(kind) => kind,
            Token::Builtin(name) => {
                self.expect("(")?;
                Kind::Builtin(name, self.list(")", Self::expression)?)
            }
            Token::Fixed("unreachable") => Kind::Unreachable,
            Token::Fixed(".") if self.eat("{") => self.literal(None)?,
            Token::Fixed(".") => Kind::Tag(self.name()?),
            Token::Fixed("error") if self.eat("{") => Kind::ErrorSet(self.list("}", Self::name)?),
            Token::Fixed("error") if self.eat(".") => Kind::Error(self.name()?),
            Token::Fixed("fn") => Kind::Function(self.nested(Self::signature)?.into()),
            Token::Fixed("if") => {
                let branch = |this: &mut Self| this.type_expression().map(|body| Branch { captures: Vec::new(), body });
                Kind::If(self.parenthesised()?, branch(self)?, self.after("else", branch)?)
            }
            Token::Fixed("extern") if self.eat("struct") => self.container(Class::ExternStruct)?,
            Token::Fixed("extern") if self.eat("union") => return refuse(start, "an `extern union`"),
            Token::Fixed("union") if self.fixed(0) != "(" => self.container(Class::BareUnion)?,
            Token::Fixed("union") => self.container(Class::Union)?,
            Token::Fixed("struct") => self.container(Class::Struct)?,
            Token::Fixed("enum") => self.container(Class::Enum)?,
            Token::Fixed(_) => {
                self.at -= 1;
                return self.unexpected("an expression");
            }
        };
        Ok(self.node(start, kind))
    }

    fn container(&mut self, class: Class) -> Result<Kind> {
        let (first, mut container) = (self.at, Container { class, ..Container::default() });
        if self.eat("(") {
            container.names_enum = class == Class::Union && !self.eat("enum");
            let is_given = container.names_enum || class != Class::Union;
            container.tag = match is_given {
                true => Some(self.expression()?),
                false => self.after("(", |this| this.before(Self::expression, ")"))?,
            };
            self.expect(")")?;
        }
        self.expect("{")?;
        let mut container = self.members(container, "}")?;
        let mention = |pair: &[(Token, Span)]| match (&pair[0].0, &pair[1].0) {
            (Token::Fixed("."), _) => None,
            (_, Token::Operand(Kind::Name(name))) => Some(name.clone()),
            _ => None,
        };
        container.mentions = self.tokens[first..self.at].windows(2).filter_map(mention).collect();
        container.mentions.sort();
        container.mentions.dedup();
        Ok(Kind::Container(container.into()))
    }
}
