//! Links the objects of a program's units with its start-up code.

use pxx_ir::{Data, Linkage, Module, Relocation, Section};
use pxx_link::{Error, Executable, Foreign, Object, Request};

use crate::unit::generator_options;
use crate::{Board, Excerpt, OutputKind, Report, Settings, Target, UnitInfo};

pub struct LinkedUnit<'a> {
    pub key: &'a str,
    pub info: &'a UnitInfo,
    pub object: &'a [u8],
    /// Whether it is of the standard library.
    pub is_standard: bool,
}

/// The choices that affect only linking.
#[derive(Clone, Debug, Default)]
pub struct Linking {
    /// A bare target needs one.
    pub board: Option<Board>,
    pub kind: OutputKind,
    pub writes_map: bool,
}

/// `units` are in the order of their initialisation, and `file_name` is the output's.
pub fn link(
    target: &Target,
    linking: &Linking,
    units: &[LinkedUnit],
    foreign: &[Foreign],
    file_name: &str,
) -> Result<Executable, Vec<Report>> {
    let (board, kind, root) = (linking.board.as_ref(), linking.kind, units.last().expect("the root is a unit").info);
    let (startup, table) = ((target.back_end.startup)(), unit_table(target, board, units));
    let mut objects = vec![Object { name: "start-up", bytes: &startup }, Object { name: "unit table", bytes: &table }];
    objects.extend(units.iter().map(|unit| Object { name: unit.key, bytes: unit.object }));
    let offers_public = kind == OutputKind::Relocatable || kind == OutputKind::SharedLibrary && !root.is_library;
    let public =
        units.iter().filter(|unit| offers_public && !unit.is_standard).flat_map(|unit| &unit.info.foreign.public);
    let main =
        (kind == OutputKind::Relocatable && root.is_program && !root.is_library).then_some(("main", "pxx_c_main"));
    let exports: Vec<_> = public.map(|name| (name.as_str(), name.as_str())).chain(main).collect();
    let request = Request {
        kind,
        objects: &objects,
        foreign,
        memory: board.map(|board| &board.memory),
        entry: "_start",
        exports: &exports,
        own_name: file_name,
        lists_contents: linking.writes_map,
    };
    (target.back_end.link)(&request).map_err(|errors| errors.iter().map(|error| report(error, units)).collect())
}

/// The path of each excerpt is relative to its own unit's package.
fn report(error: &Error, units: &[LinkedUnit]) -> Report {
    let place =
        |object: &str, symbol: &str| units.iter().find(|unit| unit.key == object)?.info.foreign.place_of(symbol);
    let mut report = Report::error(error.to_string());
    match error {
        Error::Undefined { symbol, object, .. } if pxx_base::link_names::lacking(symbol).is_none() => {
            // The use may have been inlined from another unit.
            report.place =
                place(object, symbol).or_else(|| units.iter().find_map(|unit| unit.info.foreign.place_of(symbol)));
            report.help("name the library with `external 'NAME'` or `{$linklib NAME}`, or the object with `{$L FILE}`")
        }
        Error::Duplicate { symbol, objects: [first, second] } => {
            let mut places = [second, first].into_iter().filter_map(|object| place(object, symbol));
            report.place = places.next();
            report.related.extend(places.map(|place| Excerpt { label: "first defined here".into(), ..place }));
            report
        }
        _ => report,
    }
}

/// The object that defines `pxx_units`: a count, then each unit's initialization and finalization, or nil.
/// A native library's main block is the last initialization. `pxx_board` points at the routine that sets a board up.
fn unit_table(target: &Target, board: Option<&Board>, units: &[LinkedUnit]) -> Vec<u8> {
    let is_library =
        units.iter().any(|unit| unit.info.is_library) && target.machine.platform != pxx_base::Platform::Wasi;
    let main = is_library.then(|| pxx_ir::MAIN.to_owned());
    let pairs = units.iter().map(|unit| [&unit.info.initialization, &unit.info.finalization]).chain([[&main, &None]]);
    let routines: Vec<_> = pairs.filter(|pair| pair.iter().any(|name| name.is_some())).flatten().collect();
    let word = u64::from(target.machine.pointer_bytes);
    let mut module = Module::new("units", &target.machine);
    let relocations = (1..).zip(&routines).filter_map(|(index, name)| {
        Some(Relocation { offset: index * word, target: module.symbols.intern(name.as_ref()?), addend: 0 })
    });
    let table = Data {
        relocations: relocations.collect(),
        symbol: module.symbols.intern("pxx_units"),
        linkage: Linkage::Global,
        section: Section::ReadOnly,
        size: (1 + routines.len() as u64) * word,
        align: word as u32,
        bytes: (routines.len() as u32 / 2).to_le_bytes().into(),
    };
    if let Some(board) = board {
        let relocations = vec![Relocation { offset: 0, target: module.symbols.intern(board.setup), addend: 0 }];
        let symbol = module.symbols.intern("pxx_board");
        module.data.push(Data { symbol, size: word, bytes: Vec::new(), relocations, ..table });
    }
    module.data.push(table);
    (target.back_end.compile)(module, &generator_options(Settings::default())).object
}
