//! The keys of `[target.NAME]` that describe a machine with no operating system.

use pxx_compiler::{Board, Region, Target};

use crate::document::{Table, Value, any};

const ADDRESSES: u64 = 1 << 32;

/// A board's name, and what differs from its memory map.
#[derive(Clone, Default)]
pub struct BoardKeys {
    name: Option<String>,
    code: Option<Region>,
    constants: Option<Region>,
    data: Option<Region>,
    stack: Option<u64>,
}

impl BoardKeys {
    pub(super) fn read(table: &Table) -> BoardKeys {
        let mut keys = BoardKeys { name: table.text("board", any), ..BoardKeys::default() };
        if let Some(memory) = table.table("memory") {
            [keys.code, keys.constants, keys.data] =
                ["code", "constants", "data"].map(|name| read_region(&memory.get(name)?));
            keys.stack = memory.get("stack").and_then(|stack| stack.number(ADDRESSES));
        }
        keys
    }

    /// Later keys win, and `chosen` wins over the names among them. Only a bare target has a board.
    pub fn board(all: &[&BoardKeys], chosen: Option<&str>, target: &Target) -> Result<Option<Board>, String> {
        let name = chosen.or_else(|| all.iter().rev().find_map(|keys| keys.name.as_deref()));
        let Some(name) = name.or(target.boards.first().map(|board| board.name)) else { return Ok(None) };
        let mut board = target.board(name)?;
        for keys in all {
            let memory = &mut board.memory;
            (memory.code, memory.data) = (keys.code.unwrap_or(memory.code), keys.data.unwrap_or(memory.data));
            (memory.constants, memory.stack) =
                (keys.constants.or(memory.constants), keys.stack.unwrap_or(memory.stack));
        }
        if board.memory.code.length == 0 || board.memory.data.length == 0 {
            return Err(format!("the board `{name}` needs `code` and `data` under `[target.{}.memory]`", target.name));
        }
        Ok(Some(board))
    }
}

fn read_region(value: &Value) -> Option<Region> {
    let table = value.table()?;
    let [origin, length] = ["origin", "length"].map(|key| table.require(key)?.number(ADDRESSES));
    Some(Region { origin: origin?, length: length? })
}
