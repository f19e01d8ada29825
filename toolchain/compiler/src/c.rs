//! C files as units. A header is compiled as the Pascal unit that declares the same things.

use pxx_base::Diagnostic;
use pxx_c::{File, Use};
use pxx_syntax::Define;

use crate::unit::Lowered;
use crate::{Host, Input, Outcome, Settings, UnitInfo};

/// Uses every part of the C library.
const LIBRARY_UNIT: &str = "libc.c";

struct Files<'a>(&'a mut dyn Host);

impl pxx_c::Host for Files<'_> {
    fn include(&mut self, name: &str, from: Option<&str>) -> Result<File, String> {
        self.0.source_file(name, from)
    }

    fn source_date(&mut self) -> Option<u32> {
        self.0.source_date()
    }
}

fn c_input<'a>(input: &'a Input, host: &dyn Host) -> pxx_c::Input<'a> {
    let defines = input.options.defines.iter().map(|define| match define {
        Define::Set { name, value } => (name.clone(), Some(value.clone().unwrap_or("1".into()))),
        Define::Unset(name) => (name.clone(), None),
    });
    let file = File { path: input.path.clone(), bytes: input.bytes.clone(), is_standard: host.is_standard() };
    pxx_c::Input {
        key: &input.key,
        file,
        machine: input.options.machine,
        defines: defines.collect(),
        is_library: host.is_standard(),
        keeps_variables: false,
        describes_source: false,
    }
}

/// Adds the keys of the units that a file needs to its result.
fn with_uses<T>(outcome: pxx_c::Outcome<T>, host: &mut dyn Host) -> Outcome<(T, Vec<String>)> {
    let pxx_c::Outcome { mut value, uses, sources, mut diagnostics } = outcome;
    let mut keys = vec![host.standard_unit("system")];
    for Use { name, is_file, span } in uses {
        match host.find_unit(&name, is_file.then_some(&name)) {
            Ok(key) => keys.push(key),
            Err(cause) => {
                diagnostics.push(Diagnostic { help: cause.help, ..Diagnostic::error(span, cause.message) });
                value = None;
            }
        }
    }
    Outcome::new(value.map(|value| (value, keys)), diagnostics, &sources)
}

pub fn lower(input: &Input, host: &mut dyn Host, settings: Settings) -> Outcome<Lowered> {
    let (keeps_variables, describes_source) = (settings.level == 0, settings.describes_source());
    let outcome =
        pxx_c::compile(&pxx_c::Input { keeps_variables, describes_source, ..c_input(input, host) }, &mut Files(host));
    with_uses(outcome, host).map(|(pxx_c::Compiled { module, is_program, initialization, finalization }, mut uses)| {
        if !host.is_standard() {
            uses.insert(1, host.standard_unit(LIBRARY_UNIT));
        }
        let name = input.path.rsplit('/').next().unwrap_or_default().into();
        Lowered {
            module,
            info: UnitInfo { name, is_program, uses, initialization, finalization, ..UnitInfo::default() },
        }
    })
}

/// Also returns the keys of what must be linked with it: the library, and the file of its name beside it.
pub fn header_as_pascal(input: &Input, host: &mut dyn Host) -> Outcome<(Input, Vec<String>)> {
    let name = input.key.trim_end_matches(".h").split('$').next().unwrap_or_default();
    let outcome = pxx_c::as_pascal(&c_input(input, host), &mut Files(host), name, pxx_syntax::is_reserved_word);
    with_uses(outcome, host).map(|(text, mut uses)| {
        uses.push(host.standard_unit(LIBRARY_UNIT));
        if !host.is_standard() {
            let beside = format!("{}c", &input.path.rsplit('/').next().unwrap_or_default().trim_end_matches('h'));
            uses.extend(host.find_unit(&beside, Some(&beside)));
        }
        (input.with_pascal(text), uses)
    })
}
