//! The memory that code sees at compile time: constants, `comptime` variables, and the addresses of global ones.

use std::rc::Rc;

use pxx_base::{Arena, Map, define_id};
use pxx_typed::{Expr, ExprKind, Global, GlobalData, Link, Op};

use crate::constants::Const;
use crate::syntax::{Class, Reach};
use crate::types::{Shape, Type};
use crate::values::{Data, Value};
use crate::{Checker, Flow};

define_id!(CellId);

/// Of a part of a cell. A pointer to many items, or to an array, leads to an array and starts at one of its elements.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Address {
    cell: CellId,
    path: Vec<usize>,
    pub start: usize,
}

impl Address {
    /// That of the whole, and which part of it this is.
    pub fn outer(&self) -> Option<(Address, usize)> {
        let (&index, path) = self.path.split_last()?;
        Some((Address { cell: self.cell, path: path.into(), start: 0 }, index))
    }

    pub fn inner(&self, index: usize) -> Address {
        Address { cell: self.cell, path: [&self.path[..], &[self.start + index]].concat(), start: 0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Constant,
    /// With the number of run-time conditions around its declaration.
    ComptimeVariable(u32),
    GlobalVariable,
}

struct Cell {
    ty: Type,
    value: Const,
    role: Role,
    /// Its address in the program, once that is needed.
    address: Option<Expr>,
}

#[derive(Default)]
pub struct Memory {
    cells: Arena<CellId, Cell>,
    constants: Map<(Type, Const), CellId>,
}

fn whole(cell: CellId) -> Address {
    Address { cell, path: Vec::new(), start: 0 }
}

impl Memory {
    pub fn constant(&mut self, ty: Type, value: Const) -> Address {
        let cell = |key: &(Type, Const)| {
            self.cells.push(Cell { ty, value: key.1.clone(), role: Role::Constant, address: None })
        };
        whole(*self.constants.entry((ty, value)).or_insert_with_key(cell))
    }

    fn variable(&mut self, ty: Type, value: Const, role: Role, address: Option<Expr>) -> Value {
        let address = whole(self.cells.push(Cell { ty, value, role, address }));
        Value { ty, data: Data::Pointed { address, is_const: false } }
    }

    /// Whether a `comptime` variable can be reached from it.
    pub fn can_change(&self, constant: &Const) -> bool {
        match constant {
            Const::Pointer(address) => match &self.cells[address.cell] {
                Cell { role: Role::Constant, value, .. } => self.can_change(value),
                cell => cell.role != Role::GlobalVariable,
            },
            Const::Parts(parts) => parts.iter().any(|part| self.can_change(part)),
            Const::Repeat(part) | Const::Case(_, part) => self.can_change(part),
            _ => false,
        }
    }
}

impl Checker<'_> {
    pub fn comptime_variable(&mut self, ty: Type, value: Const) -> Value {
        self.memory.variable(ty, value, Role::ComptimeVariable(self.limits.conditions), None)
    }

    fn add_global(&mut self, name: &str, ty: Type, is_writable: bool) -> Flow<(Global, Expr)> {
        let ty = self.layout(ty)?;
        let global =
            self.tree.globals.push(GlobalData { name: name.into(), link: Link::Private, ty, value: None, is_writable });
        let place = self.tree.add(ExprKind::Global(global), ty);
        Ok((global, self.tree.address(place)))
    }

    pub fn global_variable(&mut self, name: &str, ty: Type) -> Flow<(Global, Value)> {
        let (global, address) = self.add_global(name, ty, true)?;
        Ok((global, self.memory.variable(ty, Const::Undefined, Role::GlobalVariable, Some(address))))
    }

    pub fn is_comptime_variable(&self, address: &Address) -> bool {
        matches!(self.memory.cells[address.cell].role, Role::ComptimeVariable(_))
    }

    /// A string literal.
    pub fn text(&mut self, bytes: &[u8]) -> Value {
        let array = self.types.array(Type::U8, bytes.len(), Some(Const::int(0)));
        let address = self.memory.constant(array, Const::parts(bytes.iter().map(|&byte| Const::int(byte)).collect()));
        Value::new(self.types.pointer(Reach::One, true, array), Const::Pointer(address))
    }

    pub fn require_text(&mut self, value: Value) -> Flow<String> {
        let slice = self.coerce(value, Type::TEXT)?;
        let byte = |element: &Value| element.as_count().map(|byte| byte as u8);
        let bytes: Option<Vec<_>> = self.elements(slice)?.iter().map(byte).collect();
        bytes.map_or_else(
            || self.error("this text is not known at compile time"),
            |it| Ok(String::from_utf8_lossy(&it).into()),
        )
    }

    fn type_at(&mut self, address: &Address) -> Flow<Type> {
        address.path.iter().try_fold(self.memory.cells[address.cell].ty, |ty, &index| self.part_type(ty, index))
    }

    /// Not so after a cast, which leaves the access to run time.
    pub fn is_of_type(&mut self, address: &Address, ty: Type) -> Flow<bool> {
        match self.types.as_array(ty) {
            Some(array) => self.has_elements(address, array.element),
            None => Ok(self.type_at(address)? == ty),
        }
    }

    pub fn has_elements(&mut self, address: &Address, element: Type) -> Flow<bool> {
        let ty = self.type_at(address)?;
        Ok(self.types.as_array(ty).is_some_and(|array| array.element == element))
    }

    /// Absent for a global variable, and beyond the end of an array.
    pub fn read(&mut self, address: &Address, ty: Type) -> Option<Const> {
        if self.memory.cells[address.cell].role == Role::GlobalVariable {
            return None;
        }
        if let Some((outer, index)) = address.outer()
            && let Ok(whole) = self.type_at(&outer)
            && let Some(array) = self.types.as_array(whole).filter(|array| index >= array.count)
        {
            return array.sentinel.filter(|_| index == array.count);
        }
        let cell = &self.memory.cells[address.cell];
        let found = address.path.iter().fold(&cell.value, |whole, &index| whole.part(index));
        Some(match (&self.types[ty], found) {
            (Shape::Array(array), Const::Parts(parts)) if parts.len() != array.count => {
                Const::parts((0..array.count).map(|index| found.part(address.start + index).clone()).collect())
            }
            _ => found.clone(),
        })
    }

    pub fn write(&mut self, address: &Address, ty: Type, value: Const) -> Flow<()> {
        let cell = &self.memory.cells[address.cell];
        if matches!(cell.role, Role::ComptimeVariable(conditions) if conditions < self.limits.conditions) {
            return self.error("this store to a `comptime` variable depends on a run-time condition");
        }
        let (mut whole, mut counts) = (cell.ty, Vec::new());
        for &index in &address.path {
            counts.push(self.part_count(whole)?);
            whole = self.part_type(whole, index)?;
        }
        if let Some(array) = self.types.as_array(ty).filter(|_| whole != ty) {
            return (0..array.count)
                .try_for_each(|at| self.write(&address.inner(at), array.element, value.part(at).clone()));
        }
        let mut target = &mut self.memory.cells[address.cell].value;
        for (&index, count) in address.path.iter().zip(counts) {
            if !matches!(target, Const::Parts(_) | Const::Case(..)) {
                let part = target.part(0).clone();
                *target =
                    count.map_or(Const::Case(index, part.clone().into()), |count| Const::parts(vec![part; count]));
            }
            target = match target {
                Const::Parts(parts) if index < parts.len() => &mut Rc::make_mut(parts)[index],
                Const::Case(_, part) => Rc::make_mut(part),
                _ => return Ok(pxx_typed::error(self.tree.span, "this store is out of bounds")?),
            };
        }
        *target = value;
        Ok(())
    }

    /// Absent for a type that has cases.
    fn part_count(&mut self, ty: Type) -> Flow<Option<usize>> {
        Ok(match &self.types[ty] {
            Shape::Array(array) => Some(array.count),
            Shape::Pointer(_) => Some(2),
            _ if self.class(ty) == Some(Class::Struct) => Some(self.fields(ty)?.len()),
            _ => None,
        })
    }

    fn cell_address(&mut self, id: CellId) -> Flow<Expr> {
        let Cell { ty, ref value, role, address } = self.memory.cells[id];
        if let Some(address) = address {
            return Ok(address);
        }
        if role != Role::Constant {
            return self.error("a run-time value cannot refer to a `comptime` variable");
        }
        let value = value.clone();
        let is_text = |it: crate::types::Array| it.element == Type::U8 && it.sentinel == Some(Const::int(0));
        let address = match &value {
            Const::Parts(parts) if self.types.as_array(ty).is_some_and(is_text) => {
                self.tree.bytes(&parts.iter().map(|byte| byte.as_count().unwrap_or(0) as u8).collect::<Vec<_>>())
            }
            _ => {
                let (global, address) = self.add_global("constant", ty, false)?;
                self.tree.globals[global].value = Some(self.constant(ty, &value)?);
                address
            }
        };
        self.memory.cells[id].address = Some(address);
        Ok(address)
    }

    /// The address in the program.
    pub fn locate(&mut self, address: &Address) -> Flow<Expr> {
        let (base, mut ty, mut offset) = (self.cell_address(address.cell)?, self.memory.cells[address.cell].ty, 0);
        for &index in address.path.iter().chain(Some(&address.start).filter(|&&start| start > 0)) {
            offset += self.offset(ty, index)?;
            ty = self.part_type(ty, index)?;
        }
        let distance = self.tree.word(offset);
        Ok(if offset == 0 { base } else { self.tree.binary(Op::Add, base, distance) })
    }
}
