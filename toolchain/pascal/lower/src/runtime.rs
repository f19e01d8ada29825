//! The routines of System that generated code calls, and the places in its records that generated code reads.

macro_rules! routines {
    ($($(#[$doc:meta])* $routine:ident = $link:literal,)*) => {
        #[derive(Clone, Copy)]
        pub enum Runtime { $($(#[$doc])* $routine,)* }

        impl Runtime {
            pub const LINK_NAMES: &[&str] = &[$($link,)*];
        }
    };
}

routines! {
    /// Of a string or a dynamic array.
    Retain = "pxx_retain",
    ReleaseString = "pxx_release_string",
    ReleaseArray = "pxx_release_array",
    RetainInterface = "pxx_retain_interface",
    ReleaseInterface = "pxx_release_interface",
    InitializeAll = "pxx_initialize_all",
    RetainAll = "pxx_retain_all",
    FinalizeAll = "pxx_finalize_all",
    RetainVariant = "pxx_retain_variant",
    FinalizeVariant = "pxx_finalize_variant",
    AssignManaged = "pxx_assign_managed",

    UniqueString = "pxx_unique_string",
    Concat = "pxx_concat",
    Append = "pxx_append",
    AppendString = "pxx_append_string",
    AppendChar = "pxx_append_char",
    ViewShort = "pxx_view_short",
    AssignShort = "pxx_assign_short",
    AppendShort = "pxx_append_short",
    AppendShortChar = "pxx_append_short_char",
    EqualAnsi = "pxx_equal_ansi",
    EqualUnicode = "pxx_equal_unicode",
    EqualShort = "pxx_equal_short",
    EqualVariants = "pxx_variants_equal",

    ResizeArray = "pxx_resize_array",
    ExtendArray = "pxx_extend_array",
    IncludeRange = "pxx_include_range",
    GetBits = "pxx_get_bits",
    SetBits = "pxx_set_bits",

    RangeError = "pxx_range_error",
    OverflowError = "pxx_overflow_error",
    AbstractError = "pxx_abstract_error",

    NewObject = "pxx_new_object",
    DisposeObject = "pxx_dispose_object",
    AbandonInstance = "pxx_abandon_instance",
    Inherits = "pxx_inherits",
    CheckInherits = "pxx_check_inherits",
    InstanceOfInterface = "pxx_instance_of_interface",
    Query = "pxx_query",
    CastError = "pxx_cast_error",

    Raise = "pxx_raise",
    Reraise = "pxx_reraise",
    Resume = "pxx_resume",
    EndHandler = "pxx_end_handler",
    SafeCallFailure = "pxx_safecall_failure",
    CheckSafeCall = "pxx_check_safecall",
}

/// The routine behind SetJmp, which returns twice.
pub const SAVE_CONTEXT: &str = "pxx_save_context";

/// The code page of UnicodeString.
pub const CODE_PAGE_UTF16: u16 = 1200;

/// Words from the first element of a string or dynamic array back to the fields of its header.
pub mod header {
    /// A string's length, or an array's highest index.
    pub const EXTENT: i32 = -1;
    /// Negative for a constant.
    pub const COUNT: i32 = -2;
    /// A string's code page and the size of its characters.
    pub const ENCODING: i32 = -3;
}

/// Words from the start of a VMT.
pub mod vmt {
    pub const PARENT: i32 = 9;
    pub const CLASS_METHODS: i32 = 12;
    pub const OBJECT_METHODS: i32 = 4;
    pub const NEW_INSTANCE: i32 = CLASS_METHODS + 1;
    pub const FREE_INSTANCE: i32 = CLASS_METHODS + 2;
    pub const AFTER_CONSTRUCTION: i32 = CLASS_METHODS + 5;
    pub const BEFORE_DESTRUCTION: i32 = CLASS_METHODS + 6;
}

/// What `pxx_query` is given, and is asked for.
pub mod query {
    pub const COM_OF_INSTANCE: i64 = 0;
    pub const COM_OF_INTERFACE: i64 = 1;
    pub const CORBA_OF_INSTANCE: i64 = 2;
    pub const CORBA_OF_INTERFACE: i64 = 3;
}
