//! Rust, NilPy and Zig files as units. Pascal sees one as a unit that declares the routines that it exports.

use pxx_base::{Diagnostic, Span};
use pxx_sema::model::{Float, Model, OrdinalClass, ParamMode, Symbol, SymbolKind, TypeId, TypeKind, Value};
use pxx_typed::{Constant, File, Member, Passed, Routine, Unit};

use crate::unit::Lowered;
use crate::{Host, Input, Outcome, Settings, UnitInfo};

pub type FrontEnd = fn(&pxx_typed::Input, &mut dyn pxx_typed::Host) -> Unit;

struct Surroundings<'a> {
    input: &'a Input,
    host: &'a mut dyn Host,
    uses: Vec<String>,
}

impl pxx_typed::Host for Surroundings<'_> {
    fn file(&mut self, path: &str, from: &str) -> Option<File> {
        let file = self.host.source_file(path, Some(from)).ok()?;
        Some(File { path: file.path, bytes: file.bytes })
    }

    fn library_file(&mut self, path: &str) -> Option<File> {
        let from = self.host.library_folder();
        self.file(path, &from)
    }

    fn use_unit(&mut self, name: &str, span: Span) -> pxx_typed::Result<()> {
        let found = self.host.find_unit(name, None);
        let key = found.map_err(|cause| Diagnostic { help: cause.help, ..Diagnostic::error(span, cause.message) })?;
        self.uses.extend((!self.uses.contains(&key)).then_some(key));
        Ok(())
    }

    fn members(&mut self, unit: &str, name: &str, span: Span) -> pxx_typed::Result<Vec<Member>> {
        let user = self.input.with_pascal(format!("unit pxx_user; interface uses &{unit}; implementation end."));
        let pxx_sema::Outcome { value, diagnostics, .. } = pxx_sema::find_used(&user, self.host, name);
        let Some((checked, symbols)) = value else { return Err(Diagnostic { span, ..diagnostics[0].clone() }.into()) };
        Ok(symbols.into_iter().rev().map(|symbol| member(&checked.model, &checked.model[symbol])).collect())
    }
}

fn passed(model: &Model, ty: TypeId) -> Result<Passed, String> {
    Ok(match &model[ty].kind {
        TypeKind::Ordinal(it) if it.class == OrdinalClass::Integer => {
            Passed::Int { bits: model[ty].size as u32 * 8, is_signed: it.low < 0 }
        }
        TypeKind::Ordinal(it) if it.class == OrdinalClass::Boolean => Passed::Bool,
        TypeKind::Float(Float::Single) => Passed::Float { bits: 32 },
        TypeKind::Float(Float::Double) => Passed::Float { bits: 64 },
        TypeKind::AnsiString { .. } => Passed::Text,
        TypeKind::Pointer { .. } => Passed::Pointer,
        _ => return Err(format!("it has the type `{}`", model.describe(ty))),
    })
}

fn member(model: &Model, symbol: &Symbol) -> Member {
    let routine = |routine: &pxx_sema::model::Routine| {
        let params = routine.signature.params.iter().map(|param| match param.mode {
            ParamMode::Value | ParamMode::Const => passed(model, param.ty),
            _ => Err(format!("its parameter `{}` is passed by reference", model.text(param.name))),
        });
        let (params, result) =
            (params.collect::<Result<_, _>>()?, routine.signature.result.map(|ty| passed(model, ty)).transpose()?);
        Ok(Member::Routine(Routine {
            name: model.text(symbol.name).into(),
            link: model.text(routine.link).into(),
            params,
            result,
        }))
    };
    match &symbol.kind {
        SymbolKind::Routine(it) if it.intrinsic.is_none() && !it.signature.varargs => {
            routine(it).unwrap_or_else(Member::Other)
        }
        SymbolKind::Constant(constant) => Member::Constant(match (&constant.value, passed(model, constant.ty)) {
            (&Value::Int(truth), Ok(Passed::Bool)) => Constant::Bool(truth != 0),
            (&Value::Int(number), Ok(Passed::Int { .. })) if let Ok(number) = number.try_into() => {
                Constant::Int(number)
            }
            (Value::Real(real), _) => Constant::Float(f64::from_bits(real.bits(Float::Double) as u64)),
            (Value::Text(text), _) => Constant::Text(text.to_vec()),
            _ => return Member::Other(format!("it has the type `{}`", model.describe(constant.ty))),
        }),
        _ => Member::Other("it is neither a plain routine nor a constant".into()),
    }
}

fn check(front_end: FrontEnd, input: &Input, host: &mut dyn Host) -> (Unit, Vec<String>) {
    let file = File { path: input.path.clone(), bytes: input.bytes.clone() };
    let own = pxx_typed::Input { key: &input.key, file, machine: input.options.machine, is_program: host.is_program() };
    let mut surroundings = Surroundings { uses: vec![host.standard_unit("system")], input, host };
    (front_end(&own, &mut surroundings), surroundings.uses)
}

fn name_of(input: &Input) -> &str {
    input.path.rsplit('/').next().unwrap_or_default()
}

pub fn as_pascal(front_end: FrontEnd, input: &Input, host: &mut dyn Host) -> Outcome<Input> {
    let (Unit { exports, diagnostics, sources, .. }, _) = check(front_end, input, host);
    let name = name_of(input).split('.').next().unwrap_or_default();
    let text = pxx_typed::as_pascal(&format!("&{name}"), exports.iter().map(|(_, routine)| routine));
    Outcome::new(diagnostics.is_empty().then(|| input.with_pascal(text)), diagnostics, &sources)
}

pub fn lower(front_end: FrontEnd, input: &Input, host: &mut dyn Host, settings: Settings) -> Outcome<Lowered> {
    let (unit, mut uses) = check(front_end, input, host);
    let options = pxx_typed::Options {
        key: &input.key,
        keeps_variables: settings.level == 0,
        describes_source: settings.describes_source(),
    };
    let lowered =
        if unit.diagnostics.is_empty() { pxx_typed::lower(&unit, &options) } else { Err(unit.diagnostics.clone()) };
    match lowered {
        Ok(pxx_typed::Lowered { module, uses: needed, initialization, finalization }) => {
            uses.splice(1..1, needed.iter().filter(|&&key| key != "system").map(|key| host.standard_unit(key)));
            let (name, is_program) = (name_of(input).into(), unit.main.is_some());
            let info = UnitInfo { name, is_program, uses, initialization, finalization, ..UnitInfo::default() };
            Outcome { value: Some(Lowered { module, info }), reports: Vec::new() }
        }
        Err(errors) => Outcome::new(None, errors, &unit.sources),
    }
}
