//! One declaration's syntax tree as bytes that stand alone, with the lines of source that it came from.

use std::collections::BTreeMap;
use std::sync::Arc;

use pxx_base::wire::{NAME_SPACE, POSITION_SPACE, Reader, Renumber, Space, Writer, decode, encode};
use pxx_base::{Id, Map, Name, Wire};
use pxx_syntax::ast::{Ast, DeclId};

use crate::checker::Checker;

#[derive(Wire)]
struct Snippet {
    names: Vec<String>,
    excerpts: Vec<Excerpt>,
    tree: Arc<[u8]>,
}

#[derive(Wire)]
struct Excerpt {
    path: Arc<str>,
    first_line: u32,
    bytes: Arc<[u8]>,
    /// The position that the tree gives its first byte.
    start: u32,
}

/// Moves each position by the last of these that starts at or before it: an old start, and the new.
fn moved(moves: &[(u32, u32)], position: u32) -> u32 {
    moves.iter().rev().find(|(old, _)| *old <= position).map_or(0, |(old, new)| position - old + new)
}

#[derive(Default)]
struct Packer {
    numbers: Map<u32, u32>,
    names: Vec<Name>,
    positions: Vec<u32>,
    moves: Vec<(u32, u32)>,
}

impl Renumber for Packer {
    fn renumber(&mut self, space: Space, id: u32) -> u32 {
        match space {
            NAME_SPACE => *self.numbers.entry(id).or_insert_with(|| {
                self.names.push(Name::new(id as usize));
                self.names.len() as u32 - 1
            }),
            POSITION_SPACE => {
                self.positions.push(id);
                moved(&self.moves, id)
            }
            _ => id,
        }
    }
}

struct Unpacker {
    names: Vec<Name>,
    moves: Vec<(u32, u32)>,
}

impl Renumber for Unpacker {
    fn renumber(&mut self, space: Space, id: u32) -> u32 {
        match space {
            NAME_SPACE => self.names[id as usize].index() as u32,
            POSITION_SPACE => moved(&self.moves, id),
            _ => id,
        }
    }
}

impl<'a> Checker<'a> {
    pub fn write_snippet(&self, ast: &Ast, decl: DeclId) -> Vec<u8> {
        let (tree, _) = ast.extract(&[decl]);
        let (mut packer, mut bytes) = (Packer::default(), Vec::new());
        // A first pass learns which lines the tree mentions.
        tree.put(&mut Writer::new(&mut bytes, Some(&mut packer)));
        let mut lines = BTreeMap::new();
        for place in packer.positions.iter().filter_map(|&position| self.sources.place(position)) {
            let (first, last) = lines.entry(place.file).or_insert((place.line, place.line));
            (*first, *last) = (place.line.min(*first), place.line.max(*last));
        }
        let (mut excerpts, mut start) = (Vec::new(), 1);
        for (file, (first_line, last_line)) in lines {
            let file = &self.sources.files[file];
            let range = file.line_range(first_line).start..file.line_range(last_line).end;
            packer.moves.push((file.base + range.start as u32, start));
            excerpts.push(Excerpt {
                path: file.path.clone(),
                first_line,
                bytes: file.bytes[range.clone()].into(),
                start,
            });
            start += range.len() as u32 + 1;
        }
        bytes.clear();
        tree.put(&mut Writer::new(&mut bytes, Some(&mut packer)));
        let names = packer.names.iter().map(|&name| self.text(name).to_owned()).collect();
        encode(&Snippet { names, excerpts, tree: bytes.into() })
    }

    pub fn read_snippet(&mut self, bytes: &[u8]) -> (&'a Ast, DeclId) {
        let snippet: Snippet = decode(bytes);
        let names = snippet.names.iter().map(|name| self.intern(name)).collect();
        let moves = snippet.excerpts.into_iter().map(|excerpt| {
            let file = self.sources.add_excerpt(excerpt.path, excerpt.bytes, excerpt.first_line);
            (excerpt.start, self.sources.files[file].base)
        });
        let mut unpacker = Unpacker { names, moves: moves.collect() };
        let tree = Ast::get(&mut Reader::new(&snippet.tree, Some(&mut unpacker)));
        (self.imported_asts.alloc(tree), DeclId::at(0))
    }
}
