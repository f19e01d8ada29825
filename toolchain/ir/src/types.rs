//! The types of values, and how a load or store sees memory.

use pxx_base::Wire;

use crate::named_enum;

named_enum! {
    Type {
        Void = "void",
        I32 = "i32",
        I64 = "i64",
        F32 = "f32",
        F64 = "f64",
        F80 = "f80",
        /// Lanes. Only the optimiser makes these, and only as wide as the target has them.
        V128 = "v128",
        V256 = "v256",
    }
}

impl Type {
    #[inline]
    pub fn is_int(self) -> bool {
        matches!(self, Type::I32 | Type::I64)
    }

    #[inline]
    pub fn is_float(self) -> bool {
        matches!(self, Type::F32 | Type::F64 | Type::F80)
    }

    #[inline]
    pub fn bytes(self) -> u32 {
        match self {
            Type::Void => 0,
            Type::I32 | Type::F32 => 4,
            Type::I64 | Type::F64 => 8,
            Type::F80 => 10,
            Type::V128 => 16,
            Type::V256 => 32,
        }
    }

    #[inline]
    pub fn is_vector(self) -> bool {
        matches!(self, Type::V128 | Type::V256)
    }

    #[inline]
    pub fn bits(self) -> u32 {
        self.bytes() * 8
    }

    /// The form in which a constant of this type is kept: 32 bits are sign-extended.
    #[inline]
    pub fn wrap(self, value: i64) -> i64 {
        if self.bytes() == 4 { i64::from(value as i32) } else { value }
    }

    /// A constant of this type, read as unsigned.
    #[inline]
    pub fn unsigned(self, value: i64) -> u64 {
        if self.bytes() == 4 { u64::from(value as u32) } else { value as u64 }
    }
}

named_enum! {
    /// What lies in memory. Loading an integer extends it as its sign says; storing one truncates it.
    Scalar {
        U8 = "u8",
        S8 = "s8",
        U16 = "u16",
        S16 = "s16",
        U32 = "u32",
        S32 = "s32",
        I64 = "i64",
        F32 = "f32",
        F64 = "f64",
        F80 = "f80",
        V128 = "v128",
        V256 = "v256",
    }
}

impl Scalar {
    /// The integer of 1, 2, 4 or 8 bytes.
    pub fn int(bytes: u32, signed: bool) -> Scalar {
        match (bytes, signed) {
            (1, false) => Scalar::U8,
            (1, true) => Scalar::S8,
            (2, false) => Scalar::U16,
            (2, true) => Scalar::S16,
            (4, false) => Scalar::U32,
            (4, true) => Scalar::S32,
            (8, _) => Scalar::I64,
            _ => panic!("no integer has {bytes} bytes"),
        }
    }

    #[inline]
    pub fn bytes(self) -> u32 {
        match self {
            Scalar::U8 | Scalar::S8 => 1,
            Scalar::U16 | Scalar::S16 => 2,
            Scalar::U32 | Scalar::S32 | Scalar::F32 => 4,
            Scalar::I64 | Scalar::F64 => 8,
            Scalar::F80 => 10,
            Scalar::V128 => 16,
            Scalar::V256 => 32,
        }
    }

    #[inline]
    pub fn is_signed(self) -> bool {
        matches!(self, Scalar::S8 | Scalar::S16 | Scalar::S32)
    }

    /// The narrowest type that holds it.
    #[inline]
    pub fn ty(self) -> Type {
        match self {
            Scalar::I64 => Type::I64,
            Scalar::F32 => Type::F32,
            Scalar::F64 => Type::F64,
            Scalar::F80 => Type::F80,
            Scalar::V128 => Type::V128,
            Scalar::V256 => Type::V256,
            _ => Type::I32,
        }
    }

    /// What storing the integer `value` as this scalar and loading it again gives.
    pub fn extend(self, value: i64) -> i64 {
        let unused = 64 - self.bytes() * 8;
        if self.is_signed() { value << unused >> unused } else { ((value as u64) << unused >> unused) as i64 }
    }
}

impl From<Type> for Scalar {
    #[inline]
    fn from(ty: Type) -> Scalar {
        match ty {
            Type::I32 => Scalar::S32,
            Type::I64 => Scalar::I64,
            Type::F32 => Scalar::F32,
            Type::F64 => Scalar::F64,
            Type::F80 => Scalar::F80,
            Type::V128 => Scalar::V128,
            Type::V256 => Scalar::V256,
            Type::Void => panic!("void is not kept in memory"),
        }
    }
}

named_enum! {
    /// What a front end promises about the memory that an access touches.
    Region {
        /// Nothing.
        Any = "any",
        /// An element of an array or string that was allocated on its own: no slot, named data, `Instance` or `Header`.
        Element = "element",
        /// A field of an object that was allocated on its own: no slot, named data, `Element` or `Header`.
        Instance = "instance",
        /// The length or count that comes before `Element`s: at least -1, and less than the greatest integer.
        Header = "header",
        /// It never changes, like a table of virtual methods.
        Constant = "constant",
        /// The access happens exactly as written, and keeps its order with every other.
        Volatile = "volatile",
    }
}

named_enum! {
    Form {
        Plain = "plain",
        /// The address may not be a multiple of the scalar's size.
        Unaligned = "unaligned",
        /// A counted reference, which the program never reads or writes as a float or a narrower number.
        Reference = "reference",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub struct Access {
    pub scalar: Scalar,
    pub region: Region,
    pub form: Form,
}

impl Access {
    pub fn within(self, region: Region) -> Access {
        Access { region, ..self }
    }

    #[inline]
    pub fn is_volatile(self) -> bool {
        self.region == Region::Volatile
    }
}

impl From<Scalar> for Access {
    #[inline]
    fn from(scalar: Scalar) -> Access {
        Access { scalar, region: Region::Any, form: Form::Plain }
    }
}

impl From<Type> for Access {
    #[inline]
    fn from(ty: Type) -> Access {
        Scalar::from(ty).into()
    }
}
