//! The settings that directives change from place to place, and the modes that preset them.

use pxx_base::Wire;

use crate::ast::Convention;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Wire)]
pub enum Mode {
    Fpc,
    #[default]
    ObjFpc,
    Tp,
    /// Also `delphiunicode`, which adds [`Switch::UnicodeStrings`].
    Delphi,
    Iso,
    ExtendedPascal,
    MacPas,
}

/// Everything that is either on or off: first the mode switches, then the local ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Switch {
    Class,
    /// Unit `objpas` is used, so Integer has 32 bits.
    ObjPas,
    Result,
    PCharToString,
    CVar,
    NestedComments,
    /// A procedural variable is called, and a routine assigned to one, without `@` or `()`.
    ClassicProcVars,
    MacProcVars,
    /// A body must repeat the parameters of its forward declaration.
    RepeatForward,
    PointerToProcVar,
    AutoDeref,
    InitFinal,
    Out,
    DefaultParameters,
    HintDirective,
    DuplicateLocals,
    Properties,
    DefaultInline,
    Exceptions,
    NestedProcVars,
    NonLocalGoto,
    AdvancedRecords,
    IsoUnaryMinus,
    SystemCodePage,
    FinalFields,
    /// `Char` is WideChar, and a long `string` is UnicodeString.
    UnicodeStrings,
    TypeHelpers,
    IsoIo,
    IsoProgramParameters,
    IsoMod,
    ArrayOperators,
    MultiHelpers,
    ArrayToDynArray,
    PrefixedAttributes,

    /// `{$B}`
    CompleteBooleans,
    /// `{$C}`
    Assertions,
    /// `{$H}`, and the mode switch `ansistrings`.
    LongStrings,
    /// `{$I}`
    IoChecks,
    /// `{$J}`
    WritableConstants,
    /// `{$M}`
    TypeInfo,
    /// `{$P}`
    OpenStrings,
    /// `{$Q}`
    OverflowChecks,
    /// `{$R}`
    RangeChecks,
    /// `{$S}`
    StackChecks,
    /// `{$T}`
    TypedAddress,
    /// `{$V}`
    VarStringChecks,
    /// `{$X}`
    ExtendedSyntax,
    BitPacking,
    COperators,
    /// `{$interfaces corba}`
    CorbaInterfaces,
    Goto,
    Inline,
    Macros,
    ObjectChecks,
    PointerMath,
    ScopedEnums,
    VarPropSetter,
    ZeroBasedStrings,
    Warnings,
    Notes,
    Hints,
}

/// The warnings that `{$warn NAME off}` and `{$warn NAME error}` control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    Deprecated,
    Platform,
    Library,
    Experimental,
    Unimplemented,
    ConstructingAbstract,
    NoResult,
    HiddenVirtual,
    ImplicitStringCast,
    Uninitialized,
    Unreachable,
    Unused,
}

/// `{$packrecords}` and `{$align}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum RecordAlignment {
    Natural,
    C,
    AtMost(u8),
}

pub const CODE_PAGE_UTF8: u16 = 65001;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub struct Switches {
    pub mode: Mode,
    on: u64,
    silenced: u16,
    raised: u16,
    pub record_alignment: RecordAlignment,
    /// `{$codealign}` with `recordmin`, `varmin`, `constmin` and `localmin`.
    pub least_field_alignment: u8,
    pub least_variable_alignment: u8,
    pub least_constant_alignment: u8,
    pub least_local_alignment: u8,
    /// The least size of an enumeration: 1, 2 or 4.
    pub enum_bytes: u8,
    /// What a set's size is a multiple of, or 0 for the fixed sizes 4 and 32.
    pub set_bytes: u8,
    /// `{$minfpconstprec}`: 32 or 64.
    pub least_real_bits: u8,
    pub convention: Convention,
    /// The source's encoding, if a BOM or `{$codepage}` names it.
    pub code_page: Option<u16>,
}

const fn bits(switches: &[Switch]) -> u64 {
    match switches {
        [] => 0,
        [first, rest @ ..] => 1 << *first as u8 | bits(rest),
    }
}

const MODE_SWITCHES: u64 = ((1 << Switch::CompleteBooleans as u8) - 1) | bits(&[Switch::LongStrings]);

impl Mode {
    fn switches(self) -> u64 {
        use Switch::*;
        let modern = bits(&[PCharToString, InitFinal, HintDirective, Properties, DefaultInline]);
        let fpc = modern | bits(&[NestedComments, RepeatForward, CVar]);
        let objects = bits(&[Class, ObjPas, Result, Out, DefaultParameters, Exceptions]);
        let classic = bits(&[ClassicProcVars, DuplicateLocals]);
        let iso = classic | bits(&[NestedProcVars, NonLocalGoto, IsoUnaryMinus, IsoIo, IsoProgramParameters, IsoMod]);
        match self {
            Mode::Fpc => fpc,
            Mode::ObjFpc => fpc | objects,
            Mode::Tp => classic,
            Mode::Delphi => {
                let own = bits(&[PointerToProcVar, AutoDeref, LongStrings, AdvancedRecords, ArrayOperators]);
                modern | objects | classic | own | bits(&[PrefixedAttributes])
            }
            Mode::Iso | Mode::ExtendedPascal => iso | bits(&[ObjPas]),
            Mode::MacPas => {
                bits(&[CVar, MacProcVars, NestedProcVars, NonLocalGoto, IsoUnaryMinus, DefaultInline, Result])
            }
        }
    }
}

impl Default for Switches {
    /// Those of a file that names no mode: objfpc with long strings.
    fn default() -> Self {
        use Switch::*;
        let checks = bits(&[IoChecks, Warnings, Notes, Hints]);
        let syntax = bits(&[LongStrings, WritableConstants, ExtendedSyntax, COperators, Goto, Inline, PointerMath]);
        Switches {
            mode: Mode::ObjFpc,
            on: Mode::ObjFpc.switches() | checks | syntax,
            silenced: 0,
            raised: 0,
            record_alignment: RecordAlignment::Natural,
            least_field_alignment: 1,
            least_variable_alignment: 1,
            least_constant_alignment: 1,
            least_local_alignment: 1,
            enum_bytes: 4,
            set_bytes: 0,
            least_real_bits: 32,
            convention: Convention::Register,
            code_page: None,
        }
    }
}

impl Switches {
    #[inline]
    pub fn has(&self, switch: Switch) -> bool {
        self.on >> switch as u8 & 1 != 0
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        self.on = self.on & !(1 << switch as u8) | u64::from(on) << switch as u8;
    }

    pub fn is_delphi(&self) -> bool {
        self.mode == Mode::Delphi
    }

    /// Whether `warning` is to be reported at all.
    pub fn warns(&self, warning: Warning) -> bool {
        self.is_error(warning) || self.has(Switch::Warnings) && self.silenced >> warning as u8 & 1 == 0
    }

    pub fn is_error(&self, warning: Warning) -> bool {
        self.raised >> warning as u8 & 1 != 0
    }

    pub fn set_warning(&mut self, warning: Warning, on: bool, is_error: bool) {
        let bit = 1 << warning as u8;
        self.silenced = if on { self.silenced & !bit } else { self.silenced | bit };
        self.raised = if is_error { self.raised | bit } else { self.raised & !bit };
    }

    /// Enters the mode that `{$mode}` or `-M` calls `name`. Returns false if there is none.
    pub fn set_mode(&mut self, name: &str) -> bool {
        let name = name.to_ascii_lowercase();
        self.mode = match name.as_str() {
            "fpc" | "default" => Mode::Fpc,
            "objfpc" => Mode::ObjFpc,
            "tp" => Mode::Tp,
            "delphi" | "delphiunicode" => Mode::Delphi,
            "iso" => Mode::Iso,
            "extendedpascal" => Mode::ExtendedPascal,
            "macpas" => Mode::MacPas,
            _ => return false,
        };
        self.on = self.on & !MODE_SWITCHES | self.mode.switches();
        if name == "delphiunicode" {
            self.on |= bits(&[Switch::UnicodeStrings, Switch::SystemCodePage]);
        }
        let is_borland = matches!(self.mode, Mode::Tp | Mode::Delphi);
        (self.enum_bytes, self.set_bytes) = if is_borland { (1, 1) } else { (4, 0) };
        self.set(Switch::PointerMath, !self.is_delphi());
        self.set(Switch::OpenStrings, self.is_delphi());
        self.set(Switch::VarStringChecks, self.is_delphi() || self.mode == Mode::Tp);
        match self.mode {
            Mode::Tp => self.record_alignment = RecordAlignment::AtMost(1),
            Mode::MacPas => (self.enum_bytes, self.on) = (2, self.on | bits(&[Switch::BitPacking])),
            Mode::Iso | Mode::ExtendedPascal => self.set(Switch::BitPacking, true),
            _ => {}
        }
        true
    }
}
