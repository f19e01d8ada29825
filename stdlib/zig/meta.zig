const builtin = @import("builtin.zig");
const mem = @import("mem.zig");

/// The comparison that Pascal's records have. Pointers and slices are equal if they have the same address and length.
pub inline fn eql(a: anytype, b: @TypeOf(a)) bool {
    comptime requireTags(@TypeOf(a));
    return @partsAreEqual(a, b);
}

fn requireTags(T: type) void {
    switch (@typeInfo(T)) {
        .array, .optional => requireTags(Child(T)),
        .error_union => |info| requireTags(info.payload),
        .@"struct", .@"union" => {
            if (@typeInfo(T) == .@"union" and @typeInfo(T).@"union".tag_type == null) {
                @compileError("`" ++ @typeName(T) ++ "` has no tag, so it cannot be compared");
            }
            for (fields(T)) |field| requireTags(field.type);
        },
        else => {},
    }
}

pub fn Int(comptime signedness: builtin.Signedness, comptime bits: u16) type {
    return @integerType(signedness == .signed, bits);
}

pub fn Child(T: type) type {
    return switch (@typeInfo(T)) {
        inline .array, .pointer, .optional => |info| info.child,
        else => @compileError("expected an array, a pointer or an optional, found `" ++ @typeName(T) ++ "`"),
    };
}

pub fn Elem(T: type) type {
    const info = @typeInfo(T);
    return if (info == .optional or info == .pointer and info.pointer.size == .one) Elem(Child(T)) else Child(T);
}

pub fn Tag(T: type) type {
    return if (@typeInfo(T) == .@"enum") @typeInfo(T).@"enum".tag_type else @typeInfo(T).@"union".tag_type.?;
}

pub fn activeTag(value: anytype) Tag(@TypeOf(value)) {
    return value;
}

pub fn fields(T: type) @TypeOf(@field(@typeInfo(T), @tagName(@typeInfo(T))).fields) {
    return @field(@typeInfo(T), @tagName(@typeInfo(T))).fields;
}

pub fn stringToEnum(T: type, name: []const u8) ?T {
    inline for (fields(T)) |field| if (mem.eql(u8, name, field.name)) return @field(T, field.name);
    return null;
}

pub fn sentinel(T: type) ?Elem(T) {
    const info = @typeInfo(T);
    if (info == .pointer and info.pointer.size == .one) return sentinel(Child(T));
    const found = (if (info == .array) info.array.sentinel_ptr else info.pointer.sentinel_ptr) orelse return null;
    return @as(*const Elem(T), @ptrCast(found)).*;
}

pub fn intToEnum(T: type, number: anytype) error{InvalidEnumTag}!T {
    return @import("enums.zig").fromInt(T, number) orelse error.InvalidEnumTag;
}
