//! What `@typeInfo` gives. The compiler fills the fields in this order.

pub const Signedness = enum { signed, unsigned };
pub const Endian = enum { big, little };

pub const Type = union(enum) {
    type,
    void,
    bool,
    noreturn,
    int: Int,
    float: Float,
    pointer: Pointer,
    array: Array,
    @"struct": Struct,
    comptime_float,
    comptime_int,
    undefined,
    null,
    optional: Optional,
    error_union: ErrorUnion,
    error_set: ?[]const Error,
    @"enum": Enum,
    @"union": Union,
    @"fn": Fn,
    @"opaque",
    frame,
    @"anyframe",
    vector,
    enum_literal,

    pub const Int = struct { signedness: Signedness, bits: u16 };
    pub const Float = struct { bits: u16 };
    pub const Array = struct { len: comptime_int, child: type, sentinel_ptr: ?*const anyopaque };
    pub const Optional = struct { child: type };
    pub const ErrorUnion = struct { error_set: type, payload: type };
    pub const Error = struct { name: [:0]const u8 };
    pub const Declaration = struct { name: [:0]const u8 };
    pub const Struct = struct { fields: []const StructField, decls: []const Declaration, is_tuple: bool };
    pub const EnumField = struct { name: [:0]const u8, value: comptime_int };
    pub const Enum = struct {
        fields: []const EnumField,
        decls: []const Declaration,
        tag_type: type,
        is_exhaustive: bool,
    };
    pub const UnionField = struct { name: [:0]const u8, type: type };
    pub const Union = struct { fields: []const UnionField, decls: []const Declaration, tag_type: ?type };

    pub const Pointer = struct {
        size: Size,
        is_const: bool,
        child: type,
        sentinel_ptr: ?*const anyopaque,

        pub const Size = enum { one, many, slice, c };
    };

    pub const StructField = struct {
        name: [:0]const u8,
        type: type,
        default_value_ptr: ?*const anyopaque,
        is_comptime: bool,

        pub fn defaultValue(comptime field: StructField) ?field.type {
            return @as(*const field.type, @ptrCast(field.default_value_ptr orelse return null)).*;
        }
    };

    pub const Fn = struct {
        return_type: ?type,
        params: []const Param,

        pub const Param = struct { type: ?type };
    };
};
