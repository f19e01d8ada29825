//! Places the sections in the memory of a machine that has no operating system.

use crate::Error;
use crate::layout::OutputSection;
use crate::part::{ByPart, Part};

const STACK_ALIGN: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub origin: u64,
    pub length: u64,
}

/// Two regions are either the same, and then share their room, or apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryMap {
    pub code: Region,
    /// For constants, and for the initial values that start-up copies into `data`. Without it both are loaded there.
    pub constants: Option<Region>,
    /// The variables, then the heap, and the stack at the end.
    pub data: Region,
    /// In bytes.
    pub stack: u64,
}

/// What start-up must know beyond the sections' addresses.
#[derive(Clone, Copy, Default)]
pub struct Bare {
    /// Where the contents of `.data` are loaded.
    pub data_image: u64,
    pub heap_start: u64,
    pub heap_end: u64,
    pub stack_end: u64,
}

/// A region, and how much of it is given out.
struct Room {
    name: &'static str,
    region: Region,
    next: u64,
}

impl Region {
    fn end(self) -> u64 {
        self.origin.saturating_add(self.length)
    }
}

impl MemoryMap {
    fn rooms(&self) -> Result<Vec<Room>, String> {
        let mut rooms: Vec<Room> = Vec::new();
        for (name, region) in [("code", Some(self.code)), ("constants", self.constants), ("data", Some(self.data))] {
            let Some(region) = region.filter(|&region| rooms.iter().all(|room| room.region != region)) else {
                continue;
            };
            if region.end() > 1 << 32 {
                return Err(format!("the region `{name}` ends beyond 4 GB"));
            }
            let overlaps = |room: &&Room| room.region.origin < region.end() && region.origin < room.region.end();
            if let Some(other) = rooms.iter().find(overlaps) {
                return Err(format!("the regions `{}` and `{name}` overlap", other.name));
            }
            rooms.push(Room { name, region, next: region.origin });
        }
        Ok(rooms)
    }

    /// The sections have their places in the file, where the unwind table follows the constants.
    pub(crate) fn assign_addresses(&self, sections: &mut ByPart<OutputSection>) -> Result<Bare, Error> {
        let mut rooms = self.rooms().map_err(|cause| Error::Memory { cause })?;
        let mut take = |region: Region, size: u64, align: u64| {
            let room = rooms.iter_mut().find(|room| room.region == region).expect("each region has a room");
            let start = room.next.next_multiple_of(align);
            room.next = start.saturating_add(size);
            start
        };
        let (constants, data) = (self.constants.unwrap_or(self.data), self.data);
        for (part, region) in [(Part::Text, self.code), (Part::ReadOnly, constants), (Part::Unwind, constants)] {
            sections[part].address = take(region, sections[part].size, sections[part].align.max(4));
        }
        let image = self.constants.map(|region| take(region, sections[Part::Data].size, 4));
        for part in [Part::Data, Part::Bss] {
            sections[part].address = take(data, sections[part].size, sections[part].align);
        }
        let (stack_end, heap_start) = (data.end() / STACK_ALIGN * STACK_ALIGN, take(data, 0, STACK_ALIGN));
        take(data, self.stack.saturating_add(data.end() - stack_end), 1);
        if let Some(Room { name, region, next }) = rooms.iter().find(|room| room.next > room.region.end()) {
            let with = if *region == data { ", with the stack," } else { "" };
            let (needed, length) = (next - region.origin, region.length);
            let cause = format!("the program needs{with} {needed} bytes of the region `{name}`, which has {length}");
            return Err(Error::Memory { cause });
        }
        let data_image = image.unwrap_or(sections[Part::Data].address);
        Ok(Bare { data_image, heap_start, heap_end: stack_end - self.stack, stack_end })
    }
}
