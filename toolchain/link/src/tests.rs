use object::write::{self, Relocation, StandardSection, SymbolSection};
use object::{Object as _, ObjectSection, ObjectSegment, ObjectSymbol, RelocationFlags, SectionKind, SymbolKind, elf};

use crate::{Error, Executable, Object, Request, Sizes, X86_64, link};

/// Each routine is a name (`?` first if shared), its first byte, and the routines whose addresses follow that.
fn object(routines: &[(&str, u8, &[&str])]) -> Vec<u8> {
    let mut object = write::Object::new(object::BinaryFormat::Elf, object::Architecture::X86_64, Default::default());
    let text = object.section_id(StandardSection::Text);
    let unwind = object.add_section(vec![], b"pxx_unwind".into(), SectionKind::ReadOnlyData);
    let declare = |object: &mut write::Object, name: &str| {
        let plain = name.trim_start_matches('?').as_bytes();
        object.symbol_id(plain).unwrap_or_else(|| {
            object.add_symbol(write::Symbol {
                name: plain.into(),
                value: 0,
                size: 0,
                kind: SymbolKind::Text,
                scope: object::SymbolScope::Linkage,
                weak: name.starts_with('?'),
                section: SymbolSection::Undefined,
                flags: object::SymbolFlags::None,
            })
        })
    };
    let relocation =
        |offset, symbol, r_type| Relocation { offset, symbol, addend: 0, flags: RelocationFlags::Elf { r_type } };
    for &(name, first, callees) in routines {
        let symbol = declare(&mut object, name);
        let start = object.add_symbol_data(symbol, text, &vec![first; 1 + 8 * callees.len()], 16);
        for (index, callee) in callees.iter().enumerate() {
            let callee = declare(&mut object, callee);
            object.add_relocation(text, relocation(start + 1 + 8 * index as u64, callee, elf::R_X86_64_64)).unwrap();
        }
        let record = object.append_section_data(unwind, &[first; 16], 4);
        object.add_relocation(unwind, relocation(record, symbol, elf::R_X86_64_PC32)).unwrap();
    }
    object.write().unwrap()
}

fn link_all(objects: &[Vec<u8>]) -> Result<Executable, Vec<Error>> {
    let objects: Vec<_> = objects.iter().zip(["a", "b", "c"]).map(|(bytes, name)| Object { name, bytes }).collect();
    link(&X86_64, &Request { objects: &objects, entry: "start", ..Request::default() })
}

fn messages(objects: &[Vec<u8>]) -> Vec<String> {
    link_all(objects).err().unwrap().iter().map(Error::to_string).collect()
}

#[test]
fn only_what_is_reachable_is_kept_with_its_unwind_record() {
    let first = object(&[("dead", 1, &["missing"]), ("start", 2, &["used"])]);
    let linked = link_all(&[first, object(&[("unused", 3, &[]), ("used", 4, &[])])]).unwrap();
    let file = object::File::parse(&*linked.bytes).unwrap();
    assert_eq!(file.symbols().map(|symbol| symbol.name().unwrap()).collect::<Vec<_>>(), ["start", "used"]);
    assert_eq!(linked.sizes, Sizes { code: 10, data: 0, bss: 0 });

    let used = file.symbol_by_name("used").unwrap().address();
    let text = file.section_by_name(".text").unwrap();
    assert_eq!(text.data_range(file.entry() + 1, 8).unwrap().unwrap(), used.to_le_bytes());
    let unwind = file.section_by_name("pxx_unwind").unwrap();
    let records = unwind.data().unwrap();
    assert_eq!((records.len(), records[4], records[20]), (32, 2, 4));
    assert_eq!(records[16..20], ((used - unwind.address() - 16) as u32).to_le_bytes());
}

#[test]
fn the_first_shared_definition_serves_every_object() {
    let objects = [object(&[("?shared", 1, &[])]), object(&[("?shared", 2, &[]), ("start", 3, &["shared"])])];
    let linked = link_all(&objects).unwrap();
    let file = object::File::parse(&*linked.bytes).unwrap();
    assert_eq!(file.section_by_name(".text").unwrap().data().unwrap()[0], 1);
    assert_eq!(linked.sizes.code, 10);
}

#[test]
fn segments_with_different_permissions_share_no_page() {
    let linked = link_all(&[object(&[("start", 1, &["pxx_main_thread"])])]).unwrap();
    let file = object::File::parse(&*linked.bytes).unwrap();
    let segments: Vec<_> = file.segments().collect();
    let permissions: Vec<_> =
        segments.iter().map(|s| (s.permissions().writable(), s.permissions().executable())).collect();
    assert_eq!(permissions, [(false, false), (false, true), (true, false)]);
    for pair in segments.windows(2) {
        assert!((pair[0].address() + pair[0].size() - 1) / 4096 < pair[1].address() / 4096);
    }
}

#[test]
fn errors_name_the_symbol_and_the_objects() {
    let calls_missing = object(&[("start", 1, &["missing", "missing"])]);
    assert_eq!(messages(&[calls_missing]), ["undefined symbol `missing`, used by `start` in `a`"]);
    let start = object(&[("start", 1, &[])]);
    assert_eq!(messages(&[start.clone(), start]), ["symbol `start` is defined in both `a` and `b`"]);
    assert_eq!(messages(&[object(&[])]), ["the entry point `start` is not defined"]);
    assert!(messages(&[b"text".to_vec()])[0].starts_with("cannot link `a`: "));
}
