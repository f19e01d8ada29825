//! Tokens, and which words each mode reserves.

use pxx_base::{Name, Span};

use crate::ast::SwitchesId;
use crate::{Mode, Switch, Switches};

macro_rules! tokens {
    (
        classes: $($class:ident $description:literal)*;
        symbols: $($symbol:ident $text:literal)*;
        reserved: $($reserved:ident)*;
        contextual: $($word:ident)*;
    ) => {
        /// A word is spelled like its variant.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Tok { $($class,)* $($symbol,)* $($reserved,)* $($word,)* }

        impl Tok {
            pub const WORDS: &[(Tok, &str)] =
                &[$((Tok::$reserved, stringify!($reserved)),)* $((Tok::$word, stringify!($word)),)*];
            const FIRST_CONTEXTUAL: Tok = [$(Tok::$word),*][0];

            /// How a message names this token.
            pub fn describe(self) -> String {
                match self {
                    $(Tok::$class => $description.into(),)*
                    $(Tok::$symbol => concat!("`", $text, "`").into(),)*
                    word => format!("`{word:?}`").to_ascii_lowercase(),
                }
            }
        }
    };
}

tokens! {
    classes:
        Unread "nothing" Eof "the end of the file" Directive "a directive" Ident "an identifier"
        Integer "a number" Real "a number" Text "a string";
    symbols:
        Plus "+" Minus "-" Star "*" Slash "/" StarStar "**" Equal "=" NotEqual "<>" Less "<" LessEqual "<="
        Greater ">" GreaterEqual ">=" LessLess "<<" GreaterGreater ">>" GreaterLess "><" Assign ":="
        PlusAssign "+=" MinusAssign "-=" StarAssign "*=" SlashAssign "/=" LeftParen "(" RightParen ")"
        LeftBracket "[" RightBracket "]" Dot "." DotDot ".." Ellipsis "..." Comma "," Colon ":" Semicolon ";"
        Caret "^" AtSign "@" Ampersand "&" Bar "|";
    reserved:
        And Array As Asm Begin Bitpacked Case Class Const Constructor Destructor DispInterface Div Do Downto Else End
        Except Exports File Finalization Finally For Function Goto If Implementation In Inherited Initialization
        Interface Is Label Library Mod Nil Not Object Of Operator Or Otherwise Packed Procedure Program Property
        Raise Record Repeat ResourceString Set Shl Shr String Then ThreadVar To Try Type Unit Until Uses Var While
        With Xor;
    contextual:
        Absolute Abstract Alias Assembler At ConstRef CVar Cycle Default Deprecated DispId Dynamic Enumerator
        Experimental Export External Far Final Forward Generic Helper Implements Index Inline Interrupt Intrinsic
        IoCheck Leave Local Message Name Near Nested NoDefault NoInline NoReturn NoStackFrame ObjCCategory ObjCClass
        ObjCProtocol On Out Overload Override Platform Private Protected Public Published Read ReadOnly Reference
        Reintroduce Resident Return Sealed Section Specialize Static Stored Strict Unimplemented Univ VarArgs Virtual
        WeakExternal Write WriteOnly;
}

impl Tok {
    /// Whether this word cannot be an identifier.
    #[inline]
    pub fn is_reserved(self, switches: &Switches) -> bool {
        match self {
            Tok::As | Tok::Is | Tok::Class | Tok::DispInterface => switches.has(Switch::Class),
            Tok::Try | Tok::Except | Tok::Finally | Tok::Raise => switches.has(Switch::Exceptions),
            Tok::Initialization | Tok::Finalization => switches.has(Switch::InitFinal),
            Tok::Property => switches.has(Switch::Properties),
            Tok::Operator => matches!(switches.mode, Mode::Fpc | Mode::ObjFpc),
            Tok::Return => switches.mode == Mode::MacPas,
            Tok::Otherwise | Tok::String | Tok::Unit | Tok::Uses | Tok::Interface | Tok::Implementation => {
                switches.mode != Mode::Iso
            }
            _ => (Tok::And..Tok::FIRST_CONTEXTUAL).contains(&self),
        }
    }

    pub fn is_word(self) -> bool {
        self == Tok::Ident || self >= Tok::And
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    /// `Ident` for a word that the mode does not reserve.
    pub kind: Tok,
    /// As `kind`, but tells the unreserved words apart too.
    pub word: Tok,
    /// Of an `Integer`.
    pub radix: u8,
    /// Of a word, in lower case.
    pub name: Name,
    /// An `Integer`'s value, or the index of a `Text` among the preprocessor's literals.
    pub value: u64,
    pub span: Span,
    pub switches: SwitchesId,
}

const _: () = assert!(size_of::<Token>() == 32);

impl Token {
    #[inline]
    pub const fn new(kind: Tok, span: Span) -> Token {
        Token { kind, word: kind, radix: 10, name: Name::at(0), value: 0, span, switches: SwitchesId::at(0) }
    }
}
