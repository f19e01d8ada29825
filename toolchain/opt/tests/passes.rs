//! Each `passes/PASS-NAME.ir` is a module, the line `; becomes`, and what level 3 makes of it. With the pass
//! switched off the result must differ. `UPDATE_EXPECT=1` records the results anew.

use std::sync::Arc;

use pxx_ir::{Module, Type, parse};
use pxx_opt::{Library, Optimiser, Options, Vectors};

const OPTIONS: Options = Options { level: 3, trace_inlining: false, verify: true, vectors: VECTORS };
const VECTORS: Vectors = Vectors { ty: Some(Type::V128), multiplies_words: true };

/// The bodies of the one other module.
#[derive(Default)]
struct Bodies(Vec<(Arc<str>, Vec<u8>)>);

impl Library for Bodies {
    fn body(&mut self, _: &str, name: &str) -> Option<Arc<[u8]>> {
        self.0.iter().find(|body| &*body.0 == name).map(|body| body.1.as_slice().into())
    }
}

fn optimised(text: &str, without: Option<&str>) -> String {
    let (mut module, mut optimiser) = (parse(text).unwrap(), Optimiser::new(&OPTIONS));
    optimiser.without = without;
    optimiser.prepare(&mut module);
    optimiser.optimise(&mut module, &mut Bodies::default());
    module.to_string()
}

#[test]
fn each_pass_earns_its_result() {
    for path in std::fs::read_dir("tests/passes").unwrap().map(|entry| entry.unwrap().path()) {
        let (name, text) = (path.file_name().unwrap().to_str().unwrap(), std::fs::read_to_string(&path).unwrap());
        let (input, expected) = text.split_once("; becomes\n").unwrap();
        let result = optimised(input, None);
        if std::env::var_os("UPDATE_EXPECT").is_some() {
            std::fs::write(&path, format!("{input}; becomes\n{result}")).unwrap();
        } else {
            assert!(result == expected, "{name} became\n{result}");
        }
        assert!(optimised(input, name.split('-').next()) != result, "{name} does not need its pass");
    }
}

const LIBRARY: &str = "alias @other_name = @next
data @counter local writable size 4 align 4
function @next global () -> i32 {
b0:
  v0: i32 = load s32 [@counter]
  v1: i32 = add v0, 1
  store s32 [@counter], v1
  return v1
}
function @shy global noinline () -> void {
b0:
  return
}
";

fn library(text: &str) -> (Module, Bodies) {
    let mut module = parse(text).unwrap();
    module.name = "library".into();
    let bodies = Bodies(pxx_opt::prepare(&mut module, &OPTIONS));
    (module, bodies)
}

#[test]
fn a_body_is_inlined_into_another_module_and_the_trace_says_so() {
    let (library, mut bodies) = library(LIBRARY);
    assert!(library.to_string().contains("data @counter global"));
    let mut module =
        parse("function @f global () -> i32 {\nb0:\ncall @shy()\nv0: i32 = call @other_name()\nreturn v0\n}").unwrap();
    module.symbols.import("other_name", "library");
    module.symbols.import("shy", "library");
    let options = Options { trace_inlining: true, ..OPTIONS };
    let mut optimiser = Optimiser::new(&options);
    optimiser.optimise(&mut module, &mut bodies);
    assert!(module.to_string().contains("store s32 [@counter], v1"), "{module}");
    assert_eq!(
        optimiser.trace,
        "a.inline: inlined other_name in f at line 4: its size is 3, and the limit here is 45\n\
         a.inline: declined shy in f at line 3: its unit offers no body for it\n"
    );
}

#[test]
fn a_body_does_not_change_when_the_code_before_it_does() {
    let edited = format!("function @first local () -> void {{\nb0:\ncall @elsewhere()\nreturn\n}}\n{LIBRARY}");
    assert_eq!(library(&edited).1.0, library(LIBRARY).1.0);
}
