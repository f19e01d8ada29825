//! The macros that every file starts with.

use pxx_base::Platform;

use crate::Input;

/// `__GNUC__` is left out: code that sees it also expects inline assembler and 128-bit integers.
const ALWAYS: &str = "__pxx__ __STDC__ __STDC_HOSTED__ __STDC_VERSION__=201710L __STDC_NO_ATOMICS__ __STDC_NO_COMPLEX__ \
    __STDC_NO_THREADS__ __STDC_UTF_16__ __STDC_UTF_32__ __CHAR_BIT__=8 __ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 \
    __BYTE_ORDER__=1234 __SIZEOF_SHORT__=2 __SIZEOF_INT__=4 __SIZEOF_LONG_LONG__=8 __INT_MAX__=2147483647 __WCHAR_TYPE__=int";
const WITH_64_BITS: &str =
    "__LP64__ _LP64 __SIZEOF_POINTER__=8 __SIZEOF_LONG__=8 __SIZEOF_SIZE_T__=8 __LONG_MAX__=9223372036854775807L";
const WITH_32_BITS: &str =
    "__ILP32__ __SIZEOF_POINTER__=4 __SIZEOF_LONG__=4 __SIZEOF_SIZE_T__=4 __LONG_MAX__=2147483647L";

pub fn text(input: &Input) -> String {
    let machine = &input.machine;
    let groups = [
        ALWAYS,
        if machine.pointer_bytes == 8 { WITH_64_BITS } else { WITH_32_BITS },
        if machine.c_char_is_signed { "" } else { "__CHAR_UNSIGNED__" },
        if machine.has_float80 { "__LDBL_MANT_DIG__=64" } else { "__LDBL_MANT_DIG__=53" },
        match machine.platform {
            Platform::Linux => "__linux__ __unix__ __ELF__",
            Platform::Wasi => "__wasi__",
            Platform::Bare => "__ELF__",
        },
        match machine.cpu {
            "x86_64" => "__x86_64__ __amd64__",
            "i386" => "__i386__",
            "aarch64" => "__aarch64__",
            "arm32" => "__arm__ __ARMEL__",
            "riscv32" => "__riscv __riscv_xlen=32",
            "xtensa" => "__xtensa__ __XTENSA__",
            _ => "__wasm__ __wasm32__",
        },
    ];
    let pairs = groups
        .iter()
        .flat_map(|group| group.split_whitespace())
        .map(|pair| pair.split_once('=').unwrap_or((pair, "1")));
    let mut text: String = pairs.map(|(name, value)| format!("#define {name} {value}\n")).collect();
    text += "#define __SIZE_TYPE__ __typeof__(sizeof 0)\n#define __PTRDIFF_TYPE__ __typeof__((char *)0 - (char *)0)\n";
    for (name, value) in &input.defines {
        text += &format!("#undef {name}\n");
        text.extend(value.as_ref().map(|value| format!("#define {name} {}\n\n", value.replace('\n', " "))));
    }
    text
}

const SECONDS_A_DAY: u32 = 86_400;

/// As `Jan  1 1970`.
pub fn date(seconds: u32) -> String {
    const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let (mut day, mut month, mut year) = (seconds / SECONDS_A_DAY, 0, 1970_u32);
    loop {
        let is_leap = year.is_multiple_of(4) && year != 2100;
        let days = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
        if day < days {
            return format!("{} {:2} {year}", MONTHS[month], day + 1);
        }
        (day, month, year) = (day - days, (month + 1) % 12, year + u32::from(month == 11));
    }
}

pub fn time(seconds: u32) -> String {
    format!("{:02}:{:02}:{:02}", seconds % SECONDS_A_DAY / 3600, seconds / 60 % 60, seconds % 60)
}
