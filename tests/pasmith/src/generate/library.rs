//! The declarations that a program's types need, and for each a routine that makes a value and one that hashes it.

use super::Generator;
use super::types::{Kind, TypeId};
use crate::program::Section;

impl Generator {
    pub(super) fn basics(&mut self) {
        self.group(|this| this.declare("var Sum: DWord;".into()));
        self.group(|this| this.declare("type EStop = class Code: LongInt end;".into()));
        self.helper(
            "function Mix(A, B: DWord): DWord;",
            "begin Result := DWord((A xor (A shr 13)) * DWord(40503) + B) end;",
        );
        self.helper(
            "function Note(Site, X: LongInt): LongInt;",
            "begin Sum := DWord(Sum + Mix(DWord(X), DWord(Site))); Result := X end;",
        );
        self.helper("function Opaque(X: Int64): Int64;", "begin Result := X end;");
        self.helper("function Stop(Code: LongInt): EStop;", "begin Result := EStop.Create; Result.Code := Code end;");
    }

    pub(super) fn hash(&self, ty: TypeId, value: &str) -> String {
        match self.types[ty].kind {
            Kind::Integer { bits: ..=32, .. } => format!("DWord({value})"),
            Kind::Boolean => format!("DWord(Ord({value}))"),
            _ => format!("Hash{ty}({value})"),
        }
    }

    /// `seed` is a LongInt.
    pub(super) fn make(&self, ty: TypeId, seed: &str) -> String {
        match self.types[ty].kind {
            Kind::Integer { .. } => format!("{}({seed})", self.types[ty].name),
            Kind::Boolean => format!("Odd({seed})"),
            _ => format!("Make{ty}({seed})"),
        }
    }

    fn maker(&mut self, ty: TypeId, body: &str) {
        self.helper(&format!("function Make{ty}(S: LongInt): {};", self.types[ty].name), body);
    }

    fn hasher(&mut self, ty: TypeId, body: &str) {
        self.helper(&format!("function Hash{ty}(const V: {}): DWord;", self.types[ty].name), body);
    }

    /// Hashes `item` for each I of `range`.
    fn loop_hasher(&mut self, ty: TypeId, range: &str, item: &str) {
        self.hasher(
            ty,
            &format!("var I: LongInt; begin Result := 1; for I := {range} do Result := Mix(Result, {item}) end;"),
        );
    }

    fn type_line(&mut self, ty: TypeId, definition: &str) {
        self.declare(format!("type {} = {definition};", self.types[ty].name));
    }

    pub(super) fn support(&mut self, ty: TypeId) {
        let name = self.types[ty].name.clone();
        self.group(|this| match this.types[ty].kind.clone() {
            Kind::Integer { bits: 64, .. } => this.hasher(ty, "begin Result := Mix(DWord(QWord(V) shr 32), DWord(V)) end;"),
            Kind::Integer { .. } | Kind::Boolean => {}
            Kind::Float => this.float_support(ty, &name),
            Kind::Text { is_short } => {
                if is_short {
                    this.type_line(ty, "string[12]");
                }
                this.maker(ty, "var I: LongInt; begin Result := ''; for I := 1 to S and 7 do Result := Result + Chr(97 + (S shr I) and 3) end;");
                this.loop_hasher(ty, "1 to Length(V)", "Ord(V[I])");
            }
            Kind::Set(size) => {
                this.type_line(ty, &format!("set of 0..{}", size - 1));
                this.maker(ty, &format!("begin Result := [Byte(Byte(S) mod {size}), Byte(Byte(S shr 3) mod {size})..Byte(Byte(S shr 5) mod {size})] end;"));
                this.hasher(ty, "var I: Byte; begin Result := 1; for I in V do Result := Mix(Result, I) end;");
            }
            Kind::Record(fields) => this.record_support(ty, &fields),
            Kind::Generic(value) => this.generic_support(ty, value),
            Kind::Array { low, length, element } => {
                this.type_line(ty, &format!("array[{low}..{}] of {}", low + length as i32 - 1, this.types[element].name));
                this.elements_support(ty, element, "");
            }
            Kind::Dynamic(element) => {
                this.type_line(ty, &format!("array of {}", this.types[element].name));
                this.elements_support(ty, element, "Result := nil; SetLength(Result, 1 + S and 7); ");
                let heading = format!("function At{ty}(const V: {name}; I: LongInt): {};", this.types[element].name);
                this.helper(&heading, "begin Result := V[Word(I) mod Length(V)] end;");
            }
            Kind::Variant { is_text } => {
                this.group(|this| this.put(0, Section::Uses, "Variants".into()));
                let (value, hash) = match is_text {
                    true => ("AnsiString(HexStr(S, 1 + S and 3))", "var T: AnsiString; C: Char; begin T := V; Result := 1; for C in T do Result := Mix(Result, Ord(C)) end;"),
                    false => ("LongInt(SmallInt(S))", "var N: Int64; begin N := V; Result := DWord(N) end;"),
                };
                this.maker(ty, &format!("begin Result := {value} end;"));
                this.hasher(ty, hash);
            }
            Kind::Class { value } => this.class_support(ty, value),
            Kind::Interface { value } => this.interface_support(ty, value),
        });
    }

    fn float_support(&mut self, ty: TypeId, name: &str) {
        let tame = format!("begin if Abs(X) < 1000000 then Result := X else Result := {name}(1.25) end;");
        self.helper(&format!("function Tame{ty}(X: {name}): {name};"), &tame);
        self.helper(&format!("function Narrow{ty}(X: Double): {name}; inline;"), "begin Result := X end;");
        self.helper(&format!("function Widen{ty}(X: {name}): Double; inline;"), "begin Result := X end;");
        self.maker(ty, &format!("begin Result := SmallInt(S); Result := Result / {name}(7.0) end;"));
        let hash = "var D: Double; Q: QWord absolute D; begin D := V; Result := Mix(DWord(Q shr 32), DWord(Q)) end;";
        self.hasher(ty, hash);
    }

    fn elements_support(&mut self, ty: TypeId, element: TypeId, start: &str) {
        let value = self.make(element, "LongInt(S * 5 + I)");
        self.maker(
            ty,
            &format!("var I: LongInt; begin {start}for I := Low(Result) to High(Result) do Result[I] := {value} end;"),
        );
        self.loop_hasher(ty, "Low(V) to High(V)", &self.hash(element, "V[I]"));
    }

    /// Whether pxx's `=` on records reaches nothing that the helpers for Free Pascal leave out.
    pub(super) fn is_comparable_record(&self, ty: TypeId) -> bool {
        matches!(self.types[ty].kind, Kind::Record(_))
            && self.has_default(ty)
            && !self.holds(ty, &|kind| matches!(kind, Kind::Generic(_)))
    }

    fn sameness(&self, ty: TypeId, path: &str) -> String {
        match &self.types[ty].kind {
            &Kind::Array { low, length, element } => {
                let each = (low..low + length as i32).map(|index| self.sameness(element, &format!("{path}[{index}]")));
                each.collect::<Vec<_>>().join(" and ")
            }
            _ => format!("(A{path} = B{path})"),
        }
    }

    fn record_support(&mut self, ty: TypeId, fields: &[(String, TypeId)]) {
        let name = self.types[ty].name.clone();
        let each = |text: &dyn Fn(usize, &str, TypeId) -> String| -> Vec<String> {
            fields.iter().enumerate().map(|(index, (field, ty))| text(index, field, *ty)).collect()
        };
        let declared = each(&|_, field, ty| format!("{field}: {}; ", self.types[ty].name)).concat();
        let made = each(&|index, field, ty| {
            format!("Result.{field} := {}; ", self.make(ty, &format!("LongInt(S + {index})")))
        });
        let hashed = each(&|_, field, ty| format!("Result := Mix(Result, {}); ", self.hash(ty, &format!("V.{field}"))));
        let same = each(&|_, field, ty| self.sameness(ty, &format!(".{field}"))).join(" and ");
        let is_plain = self.has_default(ty) && !self.holds(ty, &|kind| *kind == Kind::Text { is_short: false });
        let packing = if is_plain && self.parts(ty).iter().all(|&part| self.is_scalar(part)) && self.random.percent(15)
        {
            "packed "
        } else {
            ""
        };
        self.type_line(ty, &format!("{packing}record {declared}end"));
        // The padding differs between equal records.
        let dirt = if is_plain { "FillChar(Result, SizeOf(Result), Byte(Sum)); " } else { "" };
        self.maker(ty, &format!("begin {dirt}{}end;", made.concat()));
        self.hasher(ty, &format!("begin Result := 1; {}end;", hashed.concat()));
        if self.is_comparable_record(ty) {
            let heading = format!("operator =(const A, B: {name}): Boolean;");
            self.group(|this| {
                this.heading(&format!("{{$ifndef PXX}} {heading} {{$endif}}"));
                this.line(format!("{{$ifndef PXX}} {heading} begin Result := {same} end; {{$endif}}"));
            });
        }
        let (field, part) =
            if self.random.percent(70) { fields[fields.len() - 1].clone() } else { self.random.pick(fields) };
        let body = format!(
            "begin Result := Make{ty}(S); {}Result.{field} := {} end;",
            Self::copies(fields),
            self.make(part, "S")
        );
        self.helper(&format!("function Tweak{ty}(const V: {name}; S: LongInt): {name};"), &body);
    }

    fn copies(fields: &[(String, TypeId)]) -> String {
        fields.iter().map(|(field, _)| format!("Result.{field} := V.{field}; ")).collect()
    }

    fn generic_support(&mut self, ty: TypeId, value: TypeId) {
        let method = "Choose(Own: Boolean; const Other: T): T;";
        let inline = if self.random.percent(50) { " inline;" } else { "" };
        self.declare(format!("type generic TBox<T> = record Tag: Byte; Value: T; function {method}{inline} end;"));
        self.type_line(ty, &format!("specialize TBox<{}>", self.types[value].name));
        self.line(format!("function TBox.{method} begin if Own then Result := Value else Result := Other end;"));
        self.maker(ty, &format!("begin Result.Tag := Byte(S); Result.Value := {} end;", self.make(value, "S")));
        self.hasher(ty, &format!("begin Result := Mix(V.Tag, {}) end;", self.hash(value, "V.Value")));
    }

    fn class_support(&mut self, ty: TypeId, value: TypeId) {
        let (name, inner) = (self.types[ty].name.clone(), self.types[value].name.clone());
        let method = format!("Get(S: LongInt): {inner};");
        self.type_line(ty, &format!("class Next: {name}; Value: {inner}; function {method} virtual; end"));
        self.declare(format!("type {name}Child = class({name}) function {method} override; end; var Kept: {name};"));
        self.line(format!("function {name}.{method} begin Result := Value end;"));
        let other = self.make(value, "S");
        self.line(format!(
            "function {name}Child.{method} begin if Odd(S) then Result := inherited Get(S) else Result := {other} end;"
        ));
        let create = format!("if Odd(S) then Result := {name}.Create else Result := {name}Child.Create;");
        self.maker(ty, &format!("begin {create} Result.Value := {other}; Result.Next := Kept; Kept := Result end;"));
        self.hasher(ty, &format!("begin Result := Mix(Ord(V is {name}Child), {}) end;", self.hash(value, "V.Value")));
        let free =
            format!("var V: {name}; begin while Kept <> nil do begin V := Kept; Kept := V.Next; V.Free end end;");
        self.helper("procedure FreeKept;", &free);
    }

    fn interface_support(&mut self, ty: TypeId, value: TypeId) {
        let (name, inner) = (self.types[ty].name.clone(), self.types[value].name.clone());
        let methods = format!("function Get: {inner}; function Inner: {name};");
        self.type_line(ty, &format!("interface {methods} end"));
        self.declare(format!(
            "type {name}Object = class(TInterfacedObject, {name}) Value: {inner}; Held: {name}; {methods} end;"
        ));
        self.line(format!("function {name}Object.Get: {inner}; begin Result := Value end;"));
        self.line(format!(
            "function {name}Object.Inner: {name}; begin if Held = nil then Result := Self else Result := Held end;"
        ));
        let fill = format!("V.Value := {}; if Odd(S) then V.Held := Make{ty}(LongInt(S + 1))", self.make(value, "S"));
        self.maker(ty, &format!("var V: {name}Object; begin V := {name}Object.Create; Result := V; {fill} end;"));
        self.hasher(ty, &format!("begin Result := {} end;", self.hash(value, "V.Get")));
    }
}
