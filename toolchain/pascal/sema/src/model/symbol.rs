//! What a name can stand for.

use pxx_base::{Name, Span, Wire};

use super::{Constant, Field, ScopeId, SymbolId, TemplateId, TypeId};

#[derive(Clone, Debug, Wire)]
pub struct Symbol {
    /// As spelled.
    pub name: Name,
    pub kind: SymbolKind,
    /// No place, for a symbol from another unit: moving a declaration must not change the header.
    #[wire(skip)]
    pub span: Span,
    /// The record, class or interface that it is a member of.
    pub owner: Option<TypeId>,
    pub visibility: Visibility,
    /// The previous routine of this name in the same scope.
    pub overloads: Option<SymbolId>,
    /// The warning for a use, from a hint directive.
    pub hint: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Wire)]
pub enum Visibility {
    StrictPrivate,
    Private,
    StrictProtected,
    Protected,
    Public,
    Published,
}

/// The tree names only variables and routines.
#[derive(Clone, Debug, Wire)]
pub enum SymbolKind {
    Variable(Variable),
    Routine(Box<Routine>),
    Constant(Constant),
    Type(TypeId),
    Field(Field),
    Property(Box<Property>),
    /// A variable declared `absolute`: bytes of another variable or, without one, of memory.
    Overlay {
        ty: TypeId,
        base: Option<SymbolId>,
        offset: u64,
    },
    GenericType(TemplateId),
    GenericRoutine(TemplateId),
    Unit(ScopeId),
    /// A routine that the compiler expands, by its place in sema's table.
    Builtin(u8),
    /// A label, and the routine that declares it.
    Label(SymbolId),
}

#[derive(Clone, Copy, Debug, Wire)]
pub struct Variable {
    pub ty: TypeId,
    pub storage: Storage,
    /// The program may not assign to it.
    pub read_only: bool,
    /// A routine nested in its owner uses it.
    pub captured: bool,
    /// What `{$codealign}` asks for.
    pub least_align: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Wire)]
pub enum Storage {
    Global {
        link: Name,
    },
    Thread {
        link: Name,
    },
    /// Lives in a frame of the routine `owner`. Its [`Body`](crate::tree::Body) says whether it is
    /// a parameter, the receiver, the result or a local.
    Frame {
        owner: SymbolId,
    },
}

#[derive(Clone, Debug, Default, Wire)]
pub struct Signature {
    /// Without the receiver or any other hidden parameter.
    pub params: Vec<Param>,
    pub result: Option<TypeId>,
    pub convention: Convention,
    /// Takes further arguments as a C function does.
    pub varargs: bool,
}

#[derive(Clone, Debug, Wire)]
pub struct Param {
    pub name: Name,
    /// Void for an untyped parameter, which is always passed by address.
    pub ty: TypeId,
    pub mode: ParamMode,
    pub default: Option<Constant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum ParamMode {
    Value,
    Const,
    ConstRef,
    Var,
    Out,
}

/// Procedural values of different conventions are incompatible, even where the target treats them alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub enum Convention {
    #[default]
    Register,
    Cdecl,
    Stdcall,
    Pascal,
    Safecall,
}

#[derive(Clone, Debug, Wire)]
pub struct Routine {
    pub signature: Signature,
    pub link: Name,
    pub kind: RoutineKind,
    pub receiver: Receiver,
    /// The routine that it is nested in.
    pub parent: Option<SymbolId>,
    /// Its place among the virtual methods, or in its interface, from 0.
    pub slot: Option<u32>,
    /// From the directive `intrinsic 'name'`: there is no code, and a call is a machine primitive.
    pub intrinsic: Option<Name>,
    /// The key of the unit that has its code. An external or specialised routine has none.
    pub home: Option<Name>,
    /// The library of an `external` routine.
    pub library: Option<Name>,
    pub flags: RoutineFlags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum RoutineKind {
    Plain,
    /// Has no `result` in its signature; the [`Lifecycle`](crate::tree::Lifecycle) of a call says what it yields.
    /// A record's constructor only fills its receiver.
    Constructor,
    Destructor,
}

/// What a method gets as Self.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum Receiver {
    None,
    /// A class instance, an interface or a class reference: one pointer.
    Value(TypeId),
    /// A record, an object or a value that a helper extends, as a `var` parameter.
    Address(TypeId),
}

#[derive(Clone, Copy, Debug, Default, Wire)]
pub struct RoutineFlags {
    pub inline: bool,
    pub no_inline: bool,
    pub no_return: bool,
    pub external: bool,
    pub overload: bool,
    pub is_abstract: bool,
    pub is_final: bool,
    pub io_check: bool,
    pub is_message: bool,
}

#[derive(Clone, Debug, Wire)]
pub struct Property {
    pub ty: TypeId,
    pub params: Vec<Param>,
    /// From `index`: passed to the accessors after `params`.
    pub index: Option<Constant>,
    pub read: Option<Accessor>,
    pub write: Option<Accessor>,
    pub stored: Stored,
    pub default: Option<i64>,
    /// A class property, or one outside any type.
    pub is_static: bool,
}

#[derive(Clone, Copy, Debug, Wire)]
pub enum Accessor {
    /// Bytes of the instance.
    Field(Field),
    /// Bytes of a global or class variable, from an offset.
    Variable(SymbolId, u64),
    Routine(SymbolId),
}

#[derive(Clone, Copy, Debug, Wire)]
pub enum Stored {
    Constant(bool),
    Computed(Accessor),
}
