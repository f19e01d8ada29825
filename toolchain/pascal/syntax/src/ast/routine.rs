//! Routines: one heading shape serves declarations, methods, operators and procedural types.

use pxx_base::{Span, Wire};

use super::{BinaryOp, DeclId, ExprId, External, GenericParam, Hints, Ident, StmtId, TypeExprId, UnaryOp};

#[derive(Clone, Debug, Wire)]
pub struct Routine {
    /// `TOuter<T>.TInner.Name`: the last part names the routine. An operator's is its symbol or word as written.
    /// Empty for an anonymous routine.
    pub path: Box<[PathPart]>,
    /// `class procedure`, `class constructor`, `class operator` and so on.
    pub is_class: bool,
    pub heading: Heading,
    /// Absent in an interface section or a type, and with `forward`, `external` or `intrinsic`.
    pub body: Option<Body>,
}

#[derive(Clone, Debug, Wire)]
pub struct PathPart {
    pub name: Ident,
    pub generics: Box<[GenericParam]>,
}

#[derive(Clone, Debug, Wire)]
pub struct Heading {
    pub kind: RoutineKind,
    pub params: Box<[Param]>,
    /// Whether parentheses were written: some modes let a body leave out what was declared before.
    pub has_params: bool,
    pub result: Option<TypeExprId>,
    /// `operator + (a, b: T) name: T`.
    pub result_name: Option<Ident>,
    pub directives: Box<[(Directive, Span)]>,
    pub hints: Hints,
}

impl Heading {
    pub fn has(&self, flag: Flag) -> bool {
        self.directives.iter().any(|(directive, _)| matches!(directive, Directive::Flag(other) if *other == flag))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum RoutineKind {
    Procedure,
    Function,
    Constructor,
    Destructor,
    Operator(Operator),
}

/// Delphi's words map to the same values as the symbols. `+` and `-` with one parameter are `Unary`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum Operator {
    Unary(UnaryOp),
    Binary(BinaryOp),
    /// Also `:=`.
    Implicit,
    Explicit,
    Enumerator,
    Inc,
    Dec,
    Initialize,
    Finalize,
    AddRef,
    Copy,
}

/// `a, b: T` is two of these with one `ty`.
#[derive(Clone, Copy, Debug, Wire)]
pub struct Param {
    pub name: Ident,
    pub mode: ParamMode,
    /// Absent for an untyped parameter.
    pub ty: Option<TypeExprId>,
    pub default: Option<ExprId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum ParamMode {
    Value,
    Const,
    /// Also `const [ref]`.
    ConstRef,
    Var,
    Out,
}

#[derive(Clone, Debug, Wire)]
pub struct Body {
    pub decls: Box<[DeclId]>,
    /// A `Block`, or `Asm`.
    pub block: StmtId,
}

#[derive(Clone, Copy, Debug, Wire)]
pub enum Directive {
    Flag(Flag),
    Convention(Convention),
    Message(ExprId),
    DispId(ExprId),
    External(External),
    /// `public` or `export`, with its `name` if it has one.
    Public(Option<ExprId>),
    Alias(ExprId),
    Section(ExprId),
    /// `intrinsic 'name'`: a machine primitive.
    Intrinsic(ExprId),
    /// `enumerator MoveNext`.
    Enumerator(Ident),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum Flag {
    Abstract,
    Assembler,
    Dynamic,
    Far,
    Final,
    Forward,
    Inline,
    Interrupt,
    IoCheck,
    Local,
    Near,
    NoInline,
    NoReturn,
    NoStackFrame,
    Overload,
    Override,
    Reintroduce,
    Static,
    VarArgs,
    Virtual,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Wire)]
pub enum Convention {
    /// Also `default`.
    #[default]
    Register,
    Cdecl,
    Cppdecl,
    MsAbi,
    MwPascal,
    OldFpcCall,
    Pascal,
    SafeCall,
    SoftFloat,
    StdCall,
    SysVAbi,
    VectorCall,
    WinApi,
}

impl Convention {
    /// The convention that a directive calls `name`, which is in lower case.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "register" | "default" => Self::Register,
            "cdecl" => Self::Cdecl,
            "cppdecl" => Self::Cppdecl,
            "ms_abi_default" | "ms_abi_cdecl" => Self::MsAbi,
            "mwpascal" => Self::MwPascal,
            "oldfpccall" => Self::OldFpcCall,
            "pascal" => Self::Pascal,
            "safecall" => Self::SafeCall,
            "softfloat" => Self::SoftFloat,
            "stdcall" => Self::StdCall,
            "sysv_abi_default" | "sysv_abi_cdecl" => Self::SysVAbi,
            "vectorcall" => Self::VectorCall,
            "winapi" => Self::WinApi,
            _ => return None,
        })
    }
}
