//! The symbols that are defined at the top of every file: `PXX`, and those of Free Pascal for the target.

use pxx_base::Platform;

use super::{Preprocessor, Symbol};
use crate::{Mode, Switch, Value};

pub const FPC_VERSION: [i128; 3] = [3, 2, 2];

const EVERYWHERE: &str = "\
    pxx fpc ver3 ver3_2 ver3_2_2 console endian_little fpc_little_endian fpc_abi_default fpc_link_static regcall \
    str_concat_procs internal_backtrace fpc_staticripfixed fpc_variantcopy_fixed fpc_dynarraycopy_fixed \
    fpc_setbase_used fpc_rtti_packset1 fpc_widestring_equal_unicodestring fpc_has_operator_enumerator \
    fpc_has_constref fpc_has_membar fpc_has_unicodestring fpc_has_cpstring fpc_has_resstrinits \
    fpc_has_internal_abs_long fpc_has_internal_abs_int64 fpc_has_internal_rox fpc_has_internal_sar \
    fpc_has_internal_bsf fpc_has_internal_bsr fpc_has_type_single fpc_has_type_double fpc_has_winlikeresources \
    fpc_has_indirect_entry_information fpc_has_feature_support fpc_has_feature_heap fpc_has_feature_initfinal \
    fpc_has_feature_rtti fpc_has_feature_classes fpc_has_feature_exceptions fpc_has_feature_exitcode \
    fpc_has_feature_ansistrings fpc_has_feature_widestrings fpc_has_feature_textio fpc_has_feature_consoleio \
    fpc_has_feature_fileio fpc_has_feature_random fpc_has_feature_variants fpc_has_feature_objects \
    fpc_has_feature_dynarrays fpc_has_feature_commandargs fpc_has_feature_stackcheck \
    fpc_has_feature_softfpu fpc_has_feature_objectivec1 \
    fpc_has_feature_resources fpc_has_feature_unicodestrings";

const LINUX: &str = "unix hasunix fpc_has_feature_threading fpc_has_feature_processes fpc_has_feature_dynlibs";
const WITHOUT_FLOAT80: &str = "fpc_currency_is_int64 fpc_comp_is_int64";

const BY_CPU: &[(&str, &str)] = &[
    (
        "x86_64",
        "cpux86_64 cpuamd64 cpux64 cpuathlon64 fpusse64 cpux86_has_cmov cpux86_has_sseunit cpux86_has_sse2 \
         fpc_has_rip_relative",
    ),
    ("i386", "cpui386 cpu386 cpu86 cpu87 cpux86 fpusse2 cpux86_has_cmov cpux86_has_sseunit cpux86_has_sse2"),
    ("aarch64", "cpuaarch64 fpuvfp"),
    ("arm32", "cpuarm cpuarmhf cpuarmv7a fpc_abi_eabihf fpc_armhf fpuvfpv3_d16 fpc_requires_proper_alignment"),
    ("riscv32", "cpuriscv cpuriscv32 fpusoft fpc_requires_proper_alignment"),
    ("xtensa", "cpuxtensa fpusoft fpc_requires_proper_alignment"),
    ("wasm32", "cpuwasm cpuwasm32"),
];

const BY_MODE: &[(Mode, &str)] = &[
    (Mode::ObjFpc, "fpc_objfpc"),
    (Mode::Delphi, "fpc_delphi"),
    (Mode::Tp, "fpc_tp"),
    (Mode::Iso, "fpc_iso"),
    (Mode::ExtendedPascal, "fpc_extendedpascal"),
    (Mode::MacPas, "fpc_macpas"),
];

pub fn system_name(platform: Platform) -> &'static str {
    match platform {
        Platform::Linux => "Linux",
        Platform::Wasi => "Wasi",
        Platform::Bare => "Embedded",
    }
}

impl Preprocessor<'_> {
    pub(super) fn predefine(&mut self) {
        let machine = self.machine;
        let lists = [
            EVERYWHERE,
            system_name(machine.platform),
            BY_CPU.iter().find(|(cpu, _)| *cpu == machine.cpu).map_or("", |(_, list)| list),
            if machine.platform == Platform::Linux { LINUX } else { "" },
            if machine.pointer_bytes == 8 { "cpu64 cpuint64" } else { "cpu32 cpuint32" },
            if machine.has_float80 { "fpc_has_type_extended fpc_has_cextended" } else { WITHOUT_FLOAT80 },
        ];
        for name in lists.into_iter().flat_map(str::split_ascii_whitespace) {
            self.define(name, Symbol::Defined);
        }
        let [version, release, patch] = FPC_VERSION;
        for (name, value) in [
            ("fpc_version", version),
            ("fpc_release", release),
            ("fpc_patch", patch),
            ("fpc_fullversion", version * 10_000 + release * 100 + patch),
            ("fpc_stackalignment", 16),
        ] {
            self.define(name, Symbol::Variable(Value::Integer(value)));
        }
        self.define_mode_symbols();
    }

    pub(super) fn define_mode_symbols(&mut self) {
        let (current, is_unicode) = (self.switches.mode, self.switches.has(Switch::UnicodeStrings));
        let modes = BY_MODE.iter().map(|&(mode, name)| (name, mode == current));
        for (name, is_defined) in modes.chain([("unicode", is_unicode), ("fpc_unicodestrings", is_unicode)]) {
            if is_defined { self.define(name, Symbol::Defined) } else { self.undefine(name) }
        }
    }
}
