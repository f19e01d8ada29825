//! The WebAssembly back end, for version 2.0 of the standard.
//!
//! - Values are locals, or stay on the operand stack. Slots are on a stack in memory.
//! - No exception instruction runs on every engine. A raise sets a global and returns, and each call is followed by
//!   a test of that global. A long jump travels the same way, with the lowest bit set so that pads let it pass.
//! - Nothing faults but a trap, which ends the program, so what would trap is tested first or saturates.

mod code;
mod flow;
mod values;

use pxx_base::Id;
use pxx_codegen::{Abilities, Lack, Legaliser, Options, Output};
use pxx_ir::{Data, Linkage, Module, Type};
use pxx_link::wasm::{Address, Datum, Object, PENDING, Routine, Signature};
use rayon::prelude::*;
use wasm_encoder::InstructionSink;

const ABILITIES: Abilities =
    Abilities::lacking(&[Lack::DivisionFault, Lack::MultiplyHigh, Lack::Overflows, Lack::SwapBytes, Lack::Atomics]);

pub fn compile(mut module: Module, options: &Options) -> Output {
    let legaliser = Legaliser::new(&ABILITIES, &mut module.symbols);
    // (exception, frame): tells the run time that a pad has been reached.
    let land = module.symbols.intern("pxx_land");
    let functions = module.functions.into_par_iter().with_min_len(16);
    let object = Object {
        names: (0..module.symbols.len()).map(|index| module.symbols.name(pxx_ir::Symbol::at(index)).into()).collect(),
        routines: functions.map(|function| code::compile(legaliser.run(function).0, land)).collect(),
        data: module.data.into_iter().map(datum).collect(),
        aliases: module.aliases.iter().map(|(alias, target)| (alias.index() as u32, target.index() as u32)).collect(),
    };
    Output {
        object: object.encode(),
        listing: if options.listing { pxx_link::wasm::listing(object) } else { String::new() },
    }
}

/// There is one thread, so its variables are like any others.
fn datum(Data { symbol, linkage, size, align, bytes, relocations, .. }: Data) -> Datum {
    let addresses = relocations.iter().map(|link| Address {
        offset: link.offset as u32,
        symbol: link.target.index() as u32,
        addend: link.addend as i32,
    });
    Datum { symbol: symbol.index() as u32, linkage, size, align, bytes, addresses: addresses.collect() }
}

/// The object with the routines that the IR cannot express.
pub fn startup() -> Vec<u8> {
    let mut object = Object::default();
    let mut add = |name: &str, result, write: fn(&mut InstructionSink)| {
        let (mut code, signature) = (Vec::new(), Signature { params: vec![Type::I32], result });
        write(InstructionSink::new(&mut code).local_get(0));
        let symbol = object.names.len() as u32;
        object.names.push(name.into());
        object.routines.push(Routine {
            symbol,
            linkage: Linkage::Global,
            signature,
            locals: vec![],
            code,
            links: vec![],
        });
    };
    add("pxx_unwind", None, |code| _ = code.global_set(PENDING).end());
    add("pxx_grow_memory", Some(Type::I32), |code| _ = code.memory_grow(0).end());
    object.encode()
}
