//! Copies declarations, with all that they refer to, into a tree of their own.

use pxx_base::wire::{Reader, Renumber, Space, Writer};
use pxx_base::{Arena, Id, Map, Wire};

use super::{Ast, DECL_SPACE, DeclId, EXPR_SPACE, FIRST_SPACE_AFTER_AST, STMT_SPACE, SWITCHES_SPACE, TYPE_SPACE};

/// Gives each node its new id when it is first mentioned, and queues it to be copied.
#[derive(Default)]
struct Copier {
    new_ids: Map<(Space, u32), u32>,
    counts: [u32; FIRST_SPACE_AFTER_AST as usize],
    queue: Vec<(Space, u32)>,
    bytes: Vec<u8>,
}

impl Renumber for Copier {
    fn renumber(&mut self, space: Space, id: u32) -> u32 {
        if space < EXPR_SPACE {
            return id;
        }
        *self.new_ids.entry((space, id)).or_insert_with(|| {
            self.queue.push((space, id));
            self.counts[usize::from(space)] += 1;
            self.counts[usize::from(space)] - 1
        })
    }
}

impl Copier {
    fn copy<I: Id, T: Wire>(&mut self, from: &Arena<I, T>, id: u32, to: &mut Arena<I, T>) {
        let mut bytes = std::mem::take(&mut self.bytes);
        bytes.clear();
        from[I::new(id as usize)].put(&mut Writer::new(&mut bytes, Some(self)));
        to.push(T::get(&mut Reader::new(&bytes, None)));
        self.bytes = bytes;
    }
}

impl Ast {
    /// Returns the copy and the ids that `roots` have in it. Names and spans stay as they are.
    pub fn extract(&self, roots: &[DeclId]) -> (Ast, Vec<DeclId>) {
        let (mut copier, mut copy) = (Copier::default(), Ast::default());
        let roots = roots.iter().map(|root| DeclId::at(copier.renumber(DECL_SPACE, root.index() as u32) as usize));
        let roots = roots.collect();
        let mut done = 0;
        while let Some(&(space, id)) = copier.queue.get(done) {
            match space {
                EXPR_SPACE => copier.copy(&self.exprs, id, &mut copy.exprs),
                STMT_SPACE => copier.copy(&self.stmts, id, &mut copy.stmts),
                TYPE_SPACE => copier.copy(&self.types, id, &mut copy.types),
                DECL_SPACE => copier.copy(&self.decls, id, &mut copy.decls),
                SWITCHES_SPACE => copier.copy(&self.switches, id, &mut copy.switches),
                _ => unreachable!("the tree has no wire space {space}"),
            }
            done += 1;
        }
        (copy, roots)
    }
}
