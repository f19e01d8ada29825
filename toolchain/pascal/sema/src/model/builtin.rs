//! The types that exist before unit System, with the same ids in every compilation.

use pxx_base::{Id, Machine, Names};

use super::*;

/// How to make a built-in type.
enum Recipe {
    Ordinal(OrdinalClass, u64, bool),
    Word(TypeKind),
    Sized(TypeKind, u64, u32),
    Extended,
}

const fn signed(size: u64) -> Recipe {
    Recipe::Ordinal(OrdinalClass::Integer, size, true)
}

const fn unsigned(size: u64) -> Recipe {
    Recipe::Ordinal(OrdinalClass::Integer, size, false)
}

const fn pointer(target: TypeId) -> Recipe {
    Recipe::Word(TypeKind::Pointer { target, arithmetic: true })
}

macro_rules! builtin_types {
    (|$machine:ident| $($(#[$meta:meta])* $id:ident $name:literal $recipe:expr;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Position { $($id,)* End }

        impl TypeId {
            $($(#[$meta])* pub const $id: TypeId = TypeId::at(Position::$id as usize);)*
            pub const BUILTIN_COUNT: usize = Position::End as usize;
        }

        fn recipes($machine: Machine) -> [(&'static str, Recipe); TypeId::BUILTIN_COUNT] {
            [$(($name, $recipe),)*]
        }
    };
}

// A name that is no identifier keeps its type out of the program's reach.
builtin_types! { |machine|
    ERROR "<error>" Recipe::Sized(TypeKind::Error, 1, 1);
    VOID "<untyped>" Recipe::Sized(TypeKind::Void, 0, 1);
    SHORTINT "ShortInt" signed(1);
    SMALLINT "SmallInt" signed(2);
    LONGINT "LongInt" signed(4);
    INT64 "Int64" signed(8);
    BYTE "Byte" unsigned(1);
    WORD "Word" unsigned(2);
    LONGWORD "LongWord" unsigned(4);
    QWORD "QWord" unsigned(8);
    BOOLEAN "Boolean" Recipe::Ordinal(OrdinalClass::Boolean, 1, false);
    BOOLEAN8 "Boolean8" Recipe::Ordinal(OrdinalClass::Boolean, 1, false);
    BOOLEAN16 "Boolean16" Recipe::Ordinal(OrdinalClass::Boolean, 2, false);
    BOOLEAN32 "Boolean32" Recipe::Ordinal(OrdinalClass::Boolean, 4, false);
    BOOLEAN64 "Boolean64" Recipe::Ordinal(OrdinalClass::Boolean, 8, false);
    BYTEBOOL "ByteBool" Recipe::Ordinal(OrdinalClass::CBoolean, 1, true);
    WORDBOOL "WordBool" Recipe::Ordinal(OrdinalClass::CBoolean, 2, true);
    LONGBOOL "LongBool" Recipe::Ordinal(OrdinalClass::CBoolean, 4, true);
    QWORDBOOL "QWordBool" Recipe::Ordinal(OrdinalClass::CBoolean, 8, true);
    CHAR "Char" Recipe::Ordinal(OrdinalClass::Char, 1, false);
    WIDECHAR "WideChar" Recipe::Ordinal(OrdinalClass::WideChar, 2, false);
    SINGLE "Single" Recipe::Sized(TypeKind::Float(Float::Single), 4, 4);
    DOUBLE "Double" Recipe::Sized(TypeKind::Float(Float::Double), 8, 8);
    EXTENDED "Extended" Recipe::Extended;
    CURRENCY "Currency" Recipe::Sized(TypeKind::Currency, 8, 8);
    COMP "Comp" Recipe::Sized(TypeKind::Comp, 8, 8);
    POINTER "Pointer" pointer(TypeId::VOID);
    /// The type of `nil`, until it is converted.
    NIL "<nil>" pointer(TypeId::VOID);
    CHAR_POINTER "^Char" pointer(TypeId::CHAR);
    WIDECHAR_POINTER "^WideChar" pointer(TypeId::WIDECHAR);
    SHORTSTRING "ShortString" Recipe::Sized(TypeKind::ShortString { max: 255 }, 256, 1);
    OPENSTRING "OpenString" Recipe::Sized(TypeKind::OpenString, 256, 1);
    ANSISTRING "AnsiString" Recipe::Word(TypeKind::AnsiString { code_page: CODE_PAGE_DEFAULT });
    RAW_STRING "<RawByteString>" Recipe::Word(TypeKind::AnsiString { code_page: CODE_PAGE_RAW });
    UNICODESTRING "UnicodeString" Recipe::Word(TypeKind::UnicodeString);
    WIDESTRING "WideString" Recipe::Word(TypeKind::UnicodeString);
    /// The type of a string literal, until it is converted. Left as it is, it acts as an AnsiString.
    TEXT_LITERAL "<string constant>" Recipe::Word(TypeKind::AnsiString { code_page: CODE_PAGE_DEFAULT });
    WIDE_LITERAL "<Unicode string constant>" Recipe::Word(TypeKind::UnicodeString);
    /// The type of `[]`, until it is converted.
    EMPTY_SET "<empty set>" Recipe::Sized(TypeKind::Set { element: TypeId::VOID, first: 0 }, 4, 4);
    VARIANT "Variant" Recipe::Sized(TypeKind::Variant, 8 + 2 * u64::from(machine.pointer_bytes), 8);
    OLEVARIANT "OleVariant" Recipe::Sized(TypeKind::Variant, 8 + 2 * u64::from(machine.pointer_bytes), 8);
    // Files take their size from the library's TextRec and FileRec, when those are first seen.
    TEXT "Text" Recipe::Word(TypeKind::File(File::Text));
    FILE "<file>" Recipe::Word(TypeKind::File(File::Untyped));
    TYPED_FILE "TypedFile" Recipe::Word(TypeKind::File(File::Typed(TypeId::VOID)));
}

impl TypeId {
    pub fn is_builtin(self) -> bool {
        self.index() < TypeId::BUILTIN_COUNT
    }
}

impl Model {
    /// A model that holds only the built-in types.
    pub fn new(machine: Machine, mut names: Names) -> Model {
        let word = machine.pointer_bytes;
        let mut types = Arena::default();
        for (name, recipe) in recipes(machine) {
            let (kind, size, align) = match recipe {
                Recipe::Ordinal(class, size, signed) => {
                    let (low, high) = if class == OrdinalClass::Boolean { (0, 1) } else { storage_range(size, signed) };
                    let ordinal = Ordinal { class, low, high, base: types.next_id(), members: Vec::new() };
                    (TypeKind::Ordinal(Box::new(ordinal)), size, size as u32)
                }
                Recipe::Word(kind) => (kind, word.into(), word.into()),
                Recipe::Sized(kind, size, align) => (kind, size, align),
                Recipe::Extended if machine.has_float80 => (TypeKind::Float(Float::Extended), 10, 16),
                Recipe::Extended => (TypeKind::Float(Float::Double), 8, 8),
            };
            let key = names.intern(name);
            types.push(Type { kind, name: Some(key), key, unit: None, size, align, shared: false });
        }
        Model { machine, names, types, symbols: Arena::default() }
    }
}

/// The least and the greatest integer that `size` bytes hold.
pub fn storage_range(size: u64, signed: bool) -> (i128, i128) {
    let count = 1i128 << (size * 8);
    if signed { (-count / 2, count / 2 - 1) } else { (0, count - 1) }
}
