//! Declarations. The members of a record, class or interface are declarations like any other.

use pxx_base::Wire;

use super::{DeclId, ExprId, Ident, Param, Routine, TypeExprId};

#[derive(Clone, Debug, Wire)]
pub enum DeclKind {
    Labels(Box<[Ident]>),
    /// With a type, `value` may take the forms of a typed constant.
    Const {
        name: Ident,
        ty: Option<TypeExprId>,
        value: ExprId,
        hints: Hints,
    },
    ResourceString {
        name: Ident,
        value: ExprId,
        hints: Hints,
    },
    Type(Box<TypeDecl>),
    /// Variables, or inside a `Struct` fields.
    Var(Box<VarDecl>),
    Routine(Box<Routine>),
    /// Also a global property.
    Property(Box<Property>),
    /// Holds for the members that follow.
    Visibility(Visibility),
    /// The `case` part of a record.
    Variants(Box<Variants>),
    /// `procedure IFoo.Method = Implementation;`
    MethodResolution {
        interface: TypeExprId,
        method: Ident,
        implementation: Ident,
    },
    /// One entry of an `exports` clause.
    Export {
        target: ExprId,
        name: Option<ExprId>,
        index: Option<ExprId>,
    },
}

#[derive(Clone, Debug, Wire)]
pub struct TypeDecl {
    pub name: Ident,
    pub generics: Box<[GenericParam]>,
    pub ty: TypeExprId,
    pub hints: Hints,
    /// Whether the keyword `type` comes just before: forward references end with their section.
    pub opens_section: bool,
}

#[derive(Clone, Debug, Wire)]
pub struct GenericParam {
    pub name: Ident,
    pub constraints: Box<[Constraint]>,
}

#[derive(Clone, Copy, Debug, Wire)]
pub enum Constraint {
    Class,
    Record,
    Constructor,
    Type(TypeExprId),
}

#[derive(Clone, Debug, Wire)]
pub struct VarDecl {
    pub names: Box<[Ident]>,
    pub ty: TypeExprId,
    /// May take the forms of a typed constant.
    pub value: Option<ExprId>,
    pub absolute: Option<ExprId>,
    pub is_thread_local: bool,
    /// A field under `class var`, or marked `static`.
    pub is_static: bool,
    /// `cvar`: the link name is the name as spelled.
    pub is_c_named: bool,
    pub external: Option<External>,
    /// `public` or `export`, with its `name` if it has one.
    pub public: Option<Option<ExprId>>,
    pub section: Option<ExprId>,
    pub hints: Hints,
}

/// `external 'library' name 'name' index 1`.
#[derive(Clone, Copy, Debug, Default, Wire)]
pub struct External {
    pub library: Option<ExprId>,
    pub name: Option<ExprId>,
    pub index: Option<ExprId>,
    /// `weakexternal`.
    pub is_weak: bool,
}

#[derive(Clone, Debug, Wire)]
pub struct Property {
    pub name: Ident,
    pub is_class: bool,
    pub params: Box<[Param]>,
    /// Absent where an inherited property is redeclared.
    pub ty: Option<TypeExprId>,
    pub index: Option<ExprId>,
    pub read: Option<ExprId>,
    pub write: Option<ExprId>,
    pub stored: Option<ExprId>,
    pub default_value: Option<ExprId>,
    pub no_default: bool,
    pub implements: Box<[TypeExprId]>,
    /// `; default;`
    pub is_default: bool,
    /// The name after `; enumerator`.
    pub enumerator: Option<Ident>,
    pub hints: Hints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Wire)]
pub enum Visibility {
    StrictPrivate,
    Private,
    StrictProtected,
    Protected,
    Public,
    Published,
}

#[derive(Clone, Debug, Wire)]
pub struct Variants {
    pub tag: Option<Ident>,
    pub tag_type: TypeExprId,
    pub arms: Box<[VariantArm]>,
}

#[derive(Clone, Debug, Wire)]
pub struct VariantArm {
    pub labels: Box<[ExprId]>,
    /// `Var` declarations, and perhaps a last `Variants`.
    pub members: Box<[DeclId]>,
}

/// Hint directives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub struct Hints {
    pub deprecated: bool,
    /// The `String` expression after `deprecated`.
    pub message: Option<ExprId>,
    pub platform: bool,
    pub library: bool,
    pub experimental: bool,
    pub unimplemented: bool,
}
