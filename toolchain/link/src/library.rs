//! Reads what a shared library offers, and what it wants of the program that loads it.

use object::read::elf::{FileHeader, Sym};
use object::{LittleEndian, elf};
use pxx_base::Map;

use crate::input::{LE, Parsed};
use crate::{Architecture, Foreign};

#[derive(Clone, Copy, Default)]
pub struct Offer<'a> {
    pub version: Option<&'a [u8]>,
    pub is_variable: bool,
    pub address: u64,
    pub size: u64,
}

pub struct Library<'a> {
    /// By which the loader finds it.
    pub name: &'a [u8],
    pub is_optional: bool,
    /// Of several versions, the default.
    pub offers: Map<&'a [u8], Offer<'a>>,
    pub wants: Vec<&'a [u8]>,
}

pub fn is_shared_library(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x7fELF") && bytes.get(16..18) == Some(&elf::ET_DYN.0.to_le_bytes())
}

impl<'a> Library<'a> {
    pub fn parse(architecture: &Architecture, Foreign { file, is_optional }: Foreign<'a>) -> Parsed<Self> {
        let name = file.name.rsplit('/').next().unwrap_or_default().as_bytes();
        let mut library = Library { name, is_optional, offers: Map::default(), wants: Vec::new() };
        match architecture.is_64 {
            _ if architecture.loading.is_none() => {
                return Err("not implemented: shared libraries on this target".into());
            }
            true => library.read::<elf::FileHeader64<_>>(architecture, file.bytes)?,
            false => library.read::<elf::FileHeader32<_>>(architecture, file.bytes)?,
        }
        Ok(library)
    }

    fn read<Header: FileHeader<Endian = LittleEndian>>(
        &mut self,
        architecture: &Architecture,
        bytes: &'a [u8],
    ) -> Parsed<()> {
        let fits = |header: &&Header| header.e_machine(LE) == architecture.elf_machine;
        let header = Header::parse(bytes).ok().filter(fits).ok_or("it is a library for another target")?;
        let table = header.sections(LE, bytes)?;
        let entries = table.dynamic_table(LE, bytes)?;
        if let Some(entry) = entries.iter().find(|entry| entry.tag == elf::DT_SONAME) {
            self.name = entries.string(entry)?;
        }
        let (symbols, versions) = (table.symbols(LE, bytes, elf::SHT_DYNSYM)?, table.versions(LE, bytes)?);
        let versions = versions.unwrap_or_default();
        for (index, symbol) in symbols.enumerate().filter(|(_, symbol)| !symbol.is_local()) {
            let (name, version) = (symbols.symbol_name(LE, symbol)?, versions.version_index(LE, index));
            if symbol.is_undefined(LE) {
                self.wants.push(name);
            } else if !version.is_hidden() && symbol.st_type() != elf::STT_TLS {
                let version = versions.version(version.index())?.map(|version| version.name());
                let (address, size) = (symbol.st_value(LE).into(), symbol.st_size(LE).into());
                let is_variable = symbol.st_type() == elf::STT_OBJECT;
                self.offers.insert(name, Offer { version, is_variable, address, size });
            }
        }
        Ok(())
    }

    /// Every name of the variable at this address, in order.
    pub fn names_at(&self, address: u64) -> Vec<&'a [u8]> {
        let found = self.offers.iter().filter(|(_, offer)| offer.is_variable && offer.address == address);
        let mut names: Vec<_> = found.map(|(&name, _)| name).collect();
        names.sort_unstable();
        names
    }
}
