const math = @import("math.zig");
const meta = @import("meta.zig");

pub fn values(E: type) []const E {
    const all = comptime all: {
        var all: [meta.fields(E).len]E = undefined;
        for (&all, meta.fields(E)) |*value, field| value.* = @enumFromInt(field.value);
        break :all all;
    };
    return &all;
}

/// Absent for a value without a name.
pub fn tagName(E: type, value: E) ?[:0]const u8 {
    inline for (meta.fields(E)) |field| if (@intFromEnum(value) == field.value) return field.name;
    return null;
}

pub fn fromInt(E: type, number: anytype) ?E {
    if (!@typeInfo(E).@"enum".is_exhaustive) return @enumFromInt(math.cast(meta.Tag(E), number) orelse return null);
    inline for (meta.fields(E)) |field| if (number == field.value) return @field(E, field.name);
    return null;
}
