//! Writes what a header declares as the source of a Pascal unit.
//!
//! Pascal ignores letter case and has one space for all names, so a name that is taken gets `_` until it is free.
//! Functions and variables choose first, then types, then constants.

use std::fmt::Write;

use pxx_base::{Map, Set, Span};
use pxx_ir::Scalar;

use crate::constant;
use crate::lower::link_name;
use crate::parse::{Binding, Parser};
use crate::preprocess::Offered;
use crate::records::Position;
use crate::tree::*;
use crate::types::{Kind, Length, Signature, Ty, Types};

struct Writer<'t, 'a> {
    types: &'t Types<'a>,
    is_reserved: fn(&str) -> bool,
    taken: Set<String>,
    /// The name of each type that has one. It may not have been declared yet.
    names: Map<Ty, String>,
    /// The name of the pointer to each type.
    pointers: Map<Ty, String>,
    declared: Set<Ty>,
    /// The targets of pointers, which may be declared after them.
    postponed: Vec<Ty>,
    type_section: String,
}

pub fn translate<'a>(
    parser: &mut Parser<'a>,
    offered: Offered<'a>,
    unit: &str,
    is_reserved: fn(&str) -> bool,
) -> String {
    let is_offered = |name: &str, span: Span| {
        offered.ranges.iter().any(|range| range.contains(&span.start)) && name.is_ascii() && !name.contains('$')
    };
    let names = parser.scopes[0].names.iter().map(|(&name, &(binding, span))| (name, binding, span));
    let tags = parser.scopes[0].tags.iter().map(|(&name, &(ty, _, span))| (name, Binding::Type(ty), span));
    let mut declared: Vec<_> = names
        .map(|entry| (false, entry))
        .chain(tags.map(|entry| (true, entry)))
        .filter(|(_, (name, _, span))| is_offered(name, *span))
        .collect();
    declared.sort_by_key(|&(is_tag, (name, binding, span))| {
        (!matches!(binding, Binding::Global(_)), matches!(binding, Binding::Constant(..)), is_tag, span.start, name)
    });
    let macros: Vec<_> = offered
        .macros
        .iter()
        .filter_map(|(name, tokens)| Some((*name, parser.try_expression(tokens.clone())?)))
        .collect();

    let (taken, names, pointers, declared_types, postponed, type_section) = Default::default();
    let mut writer = Writer {
        types: &parser.types,
        is_reserved,
        taken,
        names,
        pointers,
        declared: declared_types,
        postponed,
        type_section,
    };
    writer.taken.extend([unit.to_ascii_lowercase(), "system".into(), "cruntime".into()]);
    let is_shadowed = |name: &str| declared.iter().any(|(_, (known, ..))| *known == name);
    let mut named: Vec<_> = Vec::new();
    for &(is_tag, (name, binding, _)) in &declared {
        // `typedef struct point point` needs one name.
        if !(is_tag
            && named.iter().any(|(known, own, _)| {
                *known == name && matches!((own, binding), (&Binding::Type(a), Binding::Type(b)) if a == b)
            }))
        {
            named.push((name, binding, writer.fresh(name)));
        }
    }
    for (_, binding, name) in &named {
        if let &Binding::Type(ty) = binding
            && writer.types.scalar(ty).is_none()
                | writer.types.target(ty).is_some_and(|target| writer.types.signature(target).is_some())
        {
            writer.names.entry(ty.plain()).or_insert_with(|| name.clone());
        }
    }
    let (mut constants, mut rest, mut bodies) = (String::new(), String::new(), String::new());
    for (_, binding, name) in &named {
        match *binding {
            Binding::Type(ty) => writer.alias(name, ty),
            Binding::Constant(value, _) => _ = writeln!(constants, "const {name} = {value};"),
            Binding::Global(id) => _ = writer.global(name, &parser.tree.globals[id], &mut rest, &mut bodies),
            Binding::Local(_) => {}
        }
    }
    for (name, value) in
        macros.into_iter().filter(|(name, _)| name.is_ascii() && !name.contains('$') && !is_shadowed(name))
    {
        if let Some(text) = writer.constant(&parser.tree, value) {
            _ = writeln!(constants, "const {} = {text};", writer.fresh(name));
        }
    }
    while let Some(ty) = writer.postponed.pop() {
        writer.type_name(ty);
    }
    let types = if writer.type_section.is_empty() { String::new() } else { format!("type\n{}", writer.type_section) };
    format!(
        "unit {unit};\n{{$mode objfpc}}{{$H+}}{{$packrecords c}}{{$warnings off}}\ninterface\n{constants}{types}{rest}implementation\nuses CRuntime;\n{bodies}end.\n"
    )
}

impl Writer<'_, '_> {
    fn unique(&self, name: &str, taken: &mut Set<String>) -> String {
        let mut name = name.to_owned();
        while !taken.insert(name.to_ascii_lowercase()) {
            name.push('_');
        }
        if (self.is_reserved)(&name) { format!("&{name}") } else { name }
    }

    fn fresh(&mut self, name: &str) -> String {
        let mut taken = std::mem::take(&mut self.taken);
        let name = self.unique(name, &mut taken);
        self.taken = taken;
        name
    }

    fn constant(&self, tree: &Tree, value: ExprId) -> Option<String> {
        let Expr { ref kind, ty, .. } = tree.exprs[value];
        match *kind {
            ExprKind::Int(value) if self.types.target(ty).is_some() => Some(format!("System.Pointer({value})")),
            ExprKind::Int(value) if self.types.is_signed(ty) => Some(value.to_string()),
            ExprKind::Int(value) => Some((value as u64).to_string()),
            ExprKind::Float(bits) => {
                let value = f64::from_bits(constant::change_format(bits, self.types.scalar(ty)?, Scalar::F64) as u64);
                value.is_finite().then(|| format!("System.Double({value:e})"))
            }
            ExprKind::Global(id) if tree.globals[id].name.is_none() && self.types.innermost(ty) == Ty::CHAR => {
                let Definition::Data(image) = &tree.globals[id].definition else { return None };
                Some(image.bytes.split_last()?.1.iter().fold("''".to_owned(), |text, byte| format!("{text}#{byte}")))
            }
            _ => None,
        }
    }

    fn alias(&mut self, name: &str, ty: Ty) {
        if let Some(own) = self.type_name(ty).filter(|own| own != name) {
            _ = writeln!(self.type_section, "  {name} = {own};");
        }
        if self.types.record(ty).is_some() {
            self.pointer_name(ty.plain());
        }
    }

    fn basic_name(&self, ty: Ty) -> Option<&'static str> {
        let is_signed = self.types.is_signed(ty);
        Some(match self.types.scalar(ty)? {
            _ if let Some(target) = self.types.target(ty) => match target.plain() {
                Ty::VOID => "System.Pointer",
                Ty::CHAR => "System.PAnsiChar",
                _ => return None,
            },
            _ if ty == Ty::BOOL => "System.Boolean",
            _ if ty == Ty::CHAR => "System.AnsiChar",
            Scalar::U8 => "System.Byte",
            Scalar::S8 => "System.ShortInt",
            Scalar::U16 => "System.Word",
            Scalar::S16 => "System.SmallInt",
            Scalar::U32 => "System.LongWord",
            Scalar::S32 => "System.LongInt",
            Scalar::I64 if is_signed => "System.Int64",
            Scalar::I64 => "System.QWord",
            Scalar::F32 => "System.Single",
            Scalar::F64 => "System.Double",
            _ => "System.CExtended",
        })
    }

    /// The name that a type has or will have.
    fn reserve(&mut self, ty: Ty) -> String {
        if let Some(name) = self.basic_name(ty).map(String::from).or_else(|| self.names.get(&ty).cloned()) {
            return name;
        }
        let wanted = match self.types.record(ty).and_then(|record| record.tag) {
            Some(tag) => tag.into(),
            None => format!("c_type{}", self.names.len()),
        };
        let name = self.fresh(&wanted);
        self.names.insert(ty, name.clone());
        name
    }

    fn pointer_name(&mut self, target: Ty) -> String {
        if let Some(name) = self.pointers.get(&target) {
            return name.clone();
        }
        let pointee = if self.types.target(target).is_some() {
            self.type_name(target).unwrap_or("System.Pointer".into())
        } else {
            self.reserve(target)
        };
        let name = match pointee.strip_prefix("System.") {
            Some("CExtended") | None => {
                self.fresh(&format!("P{}", pointee.trim_start_matches("System.").trim_start_matches('&')))
            }
            Some(basic) => return format!("System.P{basic}"),
        };
        _ = writeln!(self.type_section, "  {name} = ^{pointee};");
        self.pointers.insert(target, name.clone());
        self.postponed.push(target);
        name
    }

    /// Declares the type if need be. Absent where Pascal cannot express it.
    fn type_name(&mut self, ty: Ty) -> Option<String> {
        let ty = ty.plain();
        if let Some(name) = self.basic_name(ty) {
            return Some(name.into());
        }
        let signature = self.types.signature(self.types.target(ty).unwrap_or(ty));
        if let Some(target) = self.types.target(ty).filter(|_| signature.is_none()) {
            return Some(self.pointer_name(target.plain()));
        }
        if ty == Ty::VOID {
            return None;
        }
        let name = self.reserve(ty);
        if self.declared.insert(ty) {
            let text = match (self.types.kind(ty), signature) {
                (_, Some(signature)) => self
                    .heading("", &signature)
                    .filter(|_| !signature.is_variadic)
                    .map_or("System.Pointer".into(), |heading| heading + "; cdecl"),
                (&Kind::Array(element, Length::Fixed(count @ 1..)), _) => {
                    format!("array[0..{}] of {}", count - 1, self.type_name(element)?)
                }
                (Kind::Record(_), _) => self.record(ty),
                _ => "record end".into(),
            };
            _ = writeln!(self.type_section, "  {name} = {text};");
        }
        Some(name)
    }

    fn flatten(&self, ty: Ty, position: Position, fields: &mut Vec<(String, Ty, Position)>) {
        for field in self.types.record(ty).iter().flat_map(|record| &record.fields) {
            match field.name {
                Some(name) => fields.push((name.into(), field.ty, position.then(field.position))),
                None => self.flatten(field.ty, position.then(field.position), fields),
            }
        }
    }

    /// Where C's own rules do not give the layout, each field is a variant of its own, after as many bytes as its offset.
    fn record(&mut self, ty: Ty) -> String {
        let (record, mut fields, mut taken) =
            (self.types.record(ty).expect("it is a record"), Vec::new(), Set::default());
        self.flatten(ty, Position::default(), &mut fields);
        let (mut parts, is_natural) = (Vec::new(), self.is_passable(ty));
        let is_packed = fields.iter().any(|(_, _, position)| position.is_unaligned && position.bits.is_none());
        for (index, (name, ty, position)) in fields.into_iter().enumerate().filter(|(_, field)| field.2.bits.is_none())
        {
            let Some(field) = self.type_name(ty).map(|own| format!("{}: {own}", self.unique(&name, &mut taken))) else {
                continue;
            };
            parts.push(match position.offset {
                _ if is_natural && !record.is_union => format!("{field};"),
                0 => format!("{index}: ({field});"),
                offset => format!("{index}: (c_gap{index}: array[1..{offset}] of System.Byte; {field});"),
            });
        }
        let parts = parts.join(" ");
        match record.size {
            Some(size @ 1..) if !is_natural => {
                let unit = ["Byte", "Word", "LongWord", "QWord"][record.align.min(8).ilog2() as usize];
                let count = size / u64::from(record.align.min(8));
                let packed = if is_packed { "packed " } else { "" };
                format!(
                    "{packed}record case System.LongInt of -1: (c_whole: array[1..{count}] of System.{unit}); {parts} end"
                )
            }
            _ if record.is_union && !parts.is_empty() => format!("record case System.LongInt of {parts} end"),
            _ => format!("record {parts} end"),
        }
    }

    /// By value, a struct travels by its fields, so Pascal's must be the same.
    fn is_passable(&self, ty: Ty) -> bool {
        let ty = self.types.innermost(ty);
        self.types.record(ty).is_none_or(|record| {
            record.is_natural && record.size > Some(0) && record.fields.iter().all(|field| self.is_passable(field.ty))
        })
    }

    fn heading(&mut self, name: &str, signature: &Signature) -> Option<String> {
        let params = signature.params.as_deref().unwrap_or_default();
        if !params.iter().chain([&signature.result]).all(|&ty| self.is_passable(ty)) {
            return None;
        }
        let mut listed = params
            .iter()
            .enumerate()
            .map(|(index, &ty)| Some(format!("c_arg{index}: {}", self.type_name(ty)?)))
            .collect::<Option<Vec<_>>>()?;
        listed.extend(signature.is_variadic.then(|| "c_rest: System.Pointer".into()));
        Some(match signature.result {
            Ty::VOID => format!("procedure {name}({})", listed.join("; ")),
            result => format!("function {name}({}): {}", listed.join("; "), self.type_name(result)?),
        })
    }

    fn global(&mut self, name: &str, global: &Global, interface: &mut String, bodies: &mut String) -> Option<()> {
        let link = link_name(global, self.types).replace('\'', "''");
        if global.reach != Reach::Program || global.is_thread_local {
            return None;
        }
        let Some(signature) = self.types.signature(global.ty) else {
            return writeln!(interface, "var {name}: {}; external name '{link}';", self.type_name(global.ty)?).ok();
        };
        if !signature.is_variadic {
            return writeln!(interface, "{}; cdecl; external name '{link}';", self.heading(name, &signature)?).ok();
        }
        let heading = self.heading(name, &signature)?.replace("c_rest: System.Pointer", "const c_rest: array of const");
        let raw = self.fresh(&format!("c_raw_{}", name.trim_start_matches('&')));
        let args: String = (0..signature.params.as_ref()?.len()).map(|index| format!("c_arg{index}, ")).collect();
        let (raw_heading, assigns) =
            (self.heading(&raw, &signature)?, if signature.result == Ty::VOID { "" } else { "Result := " });
        _ = writeln!(interface, "{heading};");
        writeln!(bodies, "{raw_heading}; cdecl; external name '{link}';\n{heading};\nbegin {assigns}{raw}({args}System.Pointer(CRuntime.PackArguments(c_rest))) end;").ok()
    }
}
