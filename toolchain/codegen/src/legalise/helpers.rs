//! The routines of the run-time library that stand in for instructions.
//!
//! Floats travel as integers of their size, so the routines need no float registers.

macro_rules! helpers {
    ($($(#[$doc:meta])* $helper:ident = $link:literal,)*) => {
        #[derive(Clone, Copy)]
        pub(super) enum Helper { $($(#[$doc])* $helper,)* }

        pub(super) const LINK_NAMES: &[&str] = &[$($link,)*];
    };
}

helpers! {
    DivideError = "pxx_divide_error",
    /// (target, source, size)
    Copy = "pxx_copy",
    /// (target, size)
    Clear = "pxx_clear",

    /// These four test for zero themselves.
    Divide64 = "pxx_divide64",
    Remainder64 = "pxx_remainder64",
    DivideUnsigned64 = "pxx_divide_unsigned64",
    RemainderUnsigned64 = "pxx_remainder_unsigned64",
    AtomicAdd64 = "pxx_atomic_add64",
    AtomicExchange64 = "pxx_atomic_exchange64",
    AtomicCompareExchange64 = "pxx_atomic_compare_exchange64",

    AddSingles = "pxx_add_singles",
    MultiplySingles = "pxx_multiply_singles",
    DivideSingles = "pxx_divide_singles",
    SingleRoot = "pxx_single_root",
    /// Yields -1, 0 or 1, and 2 if either is a NaN.
    CompareSingles = "pxx_compare_singles",
    AddDoubles = "pxx_add_doubles",
    MultiplyDoubles = "pxx_multiply_doubles",
    DivideDoubles = "pxx_divide_doubles",
    DoubleRoot = "pxx_double_root",
    CompareDoubles = "pxx_compare_doubles",

    GetFloatControl = "pxx_get_float_control",
    SetFloatControl = "pxx_set_float_control",

    SingleToDouble = "pxx_single_to_double",
    DoubleToSingle = "pxx_double_to_single",
    /// These two take an `i64`, and whether it is signed.
    IntegerToSingle = "pxx_integer_to_single",
    IntegerToDouble = "pxx_integer_to_double",
    TruncateDouble = "pxx_truncate_double",
    RoundDouble = "pxx_round_double",
}
