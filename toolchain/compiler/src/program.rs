//! Links the objects of a program's units with its start-up code.

use pxx_ir::{Data, Linkage, Module, Relocation, Section};
use pxx_link::{Executable, Object};

use crate::unit::generator_options;
use crate::{Board, Report, Settings, Target, UnitInfo};

pub struct LinkedUnit<'a> {
    pub key: &'a str,
    pub info: &'a UnitInfo,
    pub object: &'a [u8],
}

/// The choices that affect only linking.
#[derive(Clone, Debug, Default)]
pub struct Linking {
    /// A bare target needs one.
    pub board: Option<Board>,
}

/// `units` are in the order of their initialisation.
pub fn link(target: &Target, linking: &Linking, units: &[LinkedUnit]) -> Result<Executable, Vec<Report>> {
    let board = linking.board.as_ref();
    let (startup, table) = ((target.back_end.startup)(), unit_table(target, board, units));
    let mut objects = vec![Object { name: "start-up", bytes: &startup }, Object { name: "unit table", bytes: &table }];
    objects.extend(units.iter().map(|unit| Object { name: unit.key, bytes: unit.object }));
    (target.back_end.link)(board.map(|board| &board.memory), &objects)
        .map_err(|errors| errors.iter().map(|error| Report::error(error.to_string())).collect())
}

/// The object that defines `pxx_units`: a count, then each unit's initialization and finalization, or nil.
/// `pxx_board` points at the routine that sets a board up.
fn unit_table(target: &Target, board: Option<&Board>, units: &[LinkedUnit]) -> Vec<u8> {
    let pairs = units.iter().map(|unit| [&unit.info.initialization, &unit.info.finalization]);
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
