//! Links the objects of a program's units with its start-up code.

use pxx_ir::{Data, Linkage, Module, Relocation, Section};
use pxx_link::{Executable, Object};

use crate::unit::generator_options;
use crate::{Report, Settings, Target, UnitInfo};

pub struct LinkedUnit<'a> {
    pub key: &'a str,
    pub info: &'a UnitInfo,
    pub object: &'a [u8],
}

/// `units` are in the order of their initialisation.
pub fn link(target: &Target, units: &[LinkedUnit]) -> Result<Executable, Vec<Report>> {
    let (startup, table) = ((target.back_end().startup)(), unit_table(target, units));
    let mut objects = vec![Object { name: "start-up", bytes: &startup }, Object { name: "unit table", bytes: &table }];
    objects.extend(units.iter().map(|unit| Object { name: unit.key, bytes: unit.object }));
    (target.back_end().link)(&objects)
        .map_err(|errors| errors.iter().map(|error| Report::error(error.to_string())).collect())
}

/// The object that defines `pxx_units`: a count, then each unit's initialization and finalization, or nil.
fn unit_table(target: &Target, units: &[LinkedUnit]) -> Vec<u8> {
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
    module.data.push(table);
    (target.back_end().compile)(module, &generator_options(Settings::default())).object
}
