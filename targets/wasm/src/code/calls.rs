//! Calls and intrinsics.

use pxx_base::Id;
use pxx_ir::{Block, BlockData, Exit, Function, Inst, Intrinsic, Scalar, Type, Value};
use pxx_link::wasm::{Link, STACK_POINTER, Signature, at_offset};

use super::control::jump_buffer;
use super::{STACK_ALIGN, Writer};

/// Code has no addresses. This is not nil, which would say that there was no error.
const UNKNOWN_CODE_ADDRESS: i32 = -1;

/// Makes each call that returns twice the last of its block. Returns them, with the blocks that follow.
pub(super) fn split_after_returning_twice(function: &mut Function) -> Vec<(Value, Block)> {
    let mut resumptions = Vec::new();
    if !function.calls_returning_twice() {
        return resumptions;
    }
    for block in function.blocks.ids() {
        for position in (0..function[block].insts.len()).rev() {
            let call = function[block].insts[position];
            if matches!(function[call], Inst::Call(_, Some(abi)) if function.call_abis[abi].returns_twice) {
                let (rest, data) = (function.blocks.next_id(), &mut function[block]);
                let (insts, exit) =
                    (data.insts.split_off(position + 1), std::mem::replace(&mut data.exit, Exit::Jump(rest.into())));
                let handler = data.handler;
                function.blocks.push(BlockData { insts, exit, handler, ..BlockData::default() });
                resumptions.push((call, rest));
            }
        }
    }
    resumptions
}

impl Writer<'_> {
    pub(super) fn call(&mut self, call: Value) {
        let function = self.function;
        let (&callee, args) = function.operands(call).split_first().expect("a call has a callee");
        if let Some(number) = self.resumptions.iter().position(|resumption| resumption.0 == call) {
            return self.save_context(args[0], number as i32);
        }
        let params = args.iter().map(|&arg| function.ty(arg)).collect();
        let signature = Signature { params, result: Some(function.ty(call)).filter(|&ty| ty != Type::Void) };
        self.push_all(args);
        match function.callee(call) {
            Some(symbol) => self.link(Link::Call(symbol.index() as u32, signature)),
            None => {
                self.push(callee);
                self.link(Link::CallIndirect(signature));
            }
        }
    }

    fn save_context(&mut self, buffer: Value, resumption: i32) {
        let (frame, local) = (self.frame.base, self.new_local(Type::I32));
        self.push(buffer);
        self.code().local_tee(local).local_get(frame).i32_store(at_offset(jump_buffer::FRAME));
        self.code().local_get(local).i32_const(resumption).i32_store(at_offset(jump_buffer::RESUMPTION)).i32_const(0);
    }

    pub(super) fn intrinsic(&mut self, value: Value, intrinsic: Intrinsic) {
        use Intrinsic::*;
        let (args, bottom) = (self.function.operands(value), self.frame.bottom);
        match (intrinsic, args) {
            (Fence | Pause, []) => {}
            (ReturnAddress, []) => _ = self.code().i32_const(UNKNOWN_CODE_ADDRESS),
            (FrameAddress | StackPointer, []) => _ = self.code().global_get(STACK_POINTER),
            (StackAllocate, &[bytes]) => {
                self.code().local_get(bottom);
                self.push(bytes);
                self.code().i32_sub().i32_const(-(STACK_ALIGN as i32)).i32_and();
                self.code().local_tee(bottom).global_set(STACK_POINTER).local_get(bottom);
            }
            (CopyBytes, [_, _, _]) => {
                self.push_all(args);
                self.code().memory_copy(0, 0);
            }
            (FillBytes, [_, _, _]) => {
                self.push_all(args);
                self.code().memory_fill(0);
            }
            (Fill16, &[target, pattern]) => {
                let place = self.address(target, 0);
                self.push(pattern);
                self.code().i64x2_splat();
                self.store(Scalar::V128, Type::V128, place);
            }
            (Match16 | Equal16, &[left, right]) => {
                self.load(Scalar::V128, Type::V128, left, 0);
                if intrinsic == Match16 {
                    self.push(right);
                    self.code().i8x16_splat();
                } else {
                    self.load(Scalar::V128, Type::V128, right, 0);
                }
                self.code().i8x16_eq().i8x16_bitmask();
            }
            _ => panic!("wasm32 has no intrinsic `{}` with {} arguments", intrinsic.name(), args.len()),
        }
    }
}
