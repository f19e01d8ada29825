//! Binutils do not know Xtensa's optional instructions, so its listing is compared with what Capstone reads.

use std::collections::HashMap;

use object::{Object, ObjectSection, ObjectSymbol};
use pxx_codegen::Output;

use crate::platforms::output_of;

/// The words of an instruction, with numbers in decimal.
fn words(text: &str) -> Vec<String> {
    let decimal = |word: &str| {
        let magnitude = i64::from_str_radix(word.trim_start_matches('-').strip_prefix("0x")?, 16).ok()?;
        Some(if word.starts_with('-') { -magnitude } else { magnitude }.to_string())
    };
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    words.map(|word| decimal(word).unwrap_or(word.into())).collect()
}

fn disassemble(object: &[u8], routines: &[&str]) -> Vec<Vec<String>> {
    let file = object::File::parse(object).unwrap();
    let text = file.section_by_name(".text").unwrap();
    let in_hex = |name: &&str| {
        let symbol = file.symbol_by_name(name).unwrap();
        let bytes = text.data_range(symbol.address(), symbol.size()).unwrap().unwrap();
        bytes.iter().map(|byte| format!("{byte:02x}")).chain(["\n".into()]).collect::<String>()
    };
    let (folder, here) = (tempfile::tempdir().unwrap(), env!("CARGO_MANIFEST_DIR"));
    std::fs::write(folder.path().join("code"), routines.iter().map(in_hex).collect::<String>()).unwrap();
    let (python, script) = (format!("{here}/../../target/tools/bin/python"), format!("{here}/disassemble-xtensa"));
    output_of(&python, &[&script, "code"], folder.path()).unwrap().lines().map(words).collect()
}

/// Capstone shows a target as `. +N`.
fn target_of(read: &[String]) -> i64 {
    let distance = read.last().unwrap().trim_start_matches('+');
    read[0].parse::<i64>().unwrap() + words(distance)[0].parse::<i64>().unwrap_or_else(|_| panic!("{read:?}"))
}

pub fn check(output: &Output) {
    let names = output.listing.lines().filter_map(|line| line.strip_suffix(':'));
    let all = disassemble(&output.object, &names.filter(|name| !name.starts_with(".L")).collect::<Vec<_>>());
    assert!(all.len() > 100);
    let (mut theirs, mut labels, mut jumps) = (all.iter().peekable(), HashMap::new(), Vec::new());
    for line in output.listing.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(label) = line.strip_suffix(':') {
            labels.extend(theirs.peek().map(|next| (label.to_owned(), next[0].parse::<i64>().unwrap())));
            continue;
        }
        let (ours, mut read) = (words(line), theirs.next().unwrap_or_else(|| panic!("`{line}` was not read")));
        let (last, before_last) = ours.split_last().unwrap();
        if last.starts_with(".L") {
            assert_eq!(before_last[1..], read[2..ours.len()], "{line}");
            // A branch that cannot reach is its opposite over a jump.
            if ours[0] != read[1] {
                read = theirs.next().unwrap();
                assert_eq!(read[1], "j", "{line}");
            }
            jumps.push((last.clone(), target_of(read)));
        } else if ours[0] == "movi.n" && last == "47" {
            // Capstone has the wrong code for `break.n`, and finds it here. The GNU assembler agrees with us.
            assert_eq!(read[1..], ["break.n", &ours[1][1..]]);
        } else if let Some((mnemonic @ ("wsr" | "rur" | "wur"), special)) = ours[0].split_once('.') {
            assert_eq!(read[1..], [mnemonic, last, special]);
        } else if ours[0] == "l32r" {
            assert_eq!(before_last, &read[1..3]);
        } else {
            assert_eq!(ours, read[1..]);
        }
    }
    assert_eq!(theirs.next(), None);
    jumps.iter().for_each(|(label, target)| assert_eq!(labels[label], *target, "{label}"));
}
