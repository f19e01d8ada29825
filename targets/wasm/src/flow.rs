//! Arranges any graph of blocks as nested sequences and loops.
//!
//! The strongly connected parts of a graph, in topological order, are a sequence in which every edge leads forwards.
//! A part with a cycle becomes a loop, and is arranged in turn without the edges to its entries. A loop that a `goto`
//! gives several entries starts by dispatching on a variable, so no code is ever duplicated.
//!
//! Cost: the edges times the depth of the loops.

pub type Node = usize;

pub enum Shape {
    Node(Node),
    Loop { entries: Vec<Node>, body: Vec<Step> },
}

/// One of a sequence. Branches to it leave a `block` that ends just before it.
pub struct Step {
    pub shape: Shape,
    /// The steps of the sequence whose `block`s start here, outermost first.
    pub opens: Vec<usize>,
    pub has_block: bool,
}

impl Step {
    pub fn entries(&self) -> &[Node] {
        match &self.shape {
            Shape::Node(node) => std::slice::from_ref(node),
            Shape::Loop { entries, .. } => entries,
        }
    }
}

struct Graph<'a> {
    successors: &'a [Vec<Node>],
    predecessors: Vec<Vec<Node>>,
    /// The last part that each node was found to be in.
    part: Vec<usize>,
    parts: usize,
    /// Of an enclosing loop, so that edges to it are that loop's affair.
    is_entry: Vec<bool>,
}

/// Starts at node 0, to which no edge leads, and leaves out what that does not reach.
pub fn arrange(successors: &[Vec<Node>]) -> Vec<Step> {
    let count = successors.len();
    let mut graph = Graph {
        successors,
        predecessors: vec![vec![]; count],
        part: vec![0; count],
        parts: 0,
        is_entry: vec![false; count],
    };
    let reached = graph.postorder(&[0]);
    for from in reached {
        successors[from].iter().for_each(|&to| graph.predecessors[to].push(from));
    }
    graph.sequence(&[0])
}

impl Graph<'_> {
    /// Of the part that the entries are in, whose nodes it moves to a new one.
    fn postorder(&mut self, entries: &[Node]) -> Vec<Node> {
        let (within, mut order, mut stack) = (self.part[entries[0]], Vec::new(), Vec::new());
        self.parts += 1;
        for &entry in entries.iter().rev() {
            self.part[entry] = self.parts;
            stack.push((entry, self.successors[entry].iter()));
            while let Some((node, rest)) = stack.last_mut() {
                match rest.rfind(|&&to| self.part[to] == within && !self.is_entry[to]) {
                    Some(&to) => {
                        self.part[to] = self.parts;
                        stack.push((to, self.successors[to].iter()));
                    }
                    None => {
                        order.push(*node);
                        stack.pop();
                    }
                }
            }
        }
        order
    }

    /// Kosaraju's algorithm. The parts get consecutive numbers.
    fn strong_parts(&mut self, entries: &[Node]) -> Vec<Vec<Node>> {
        let (order, unassigned, mut parts) = (self.postorder(entries), self.parts, Vec::new());
        for &first in order.iter().rev() {
            if self.part[first] != unassigned {
                continue;
            }
            self.parts += 1;
            self.part[first] = self.parts;
            let (mut members, mut done) = (vec![first], 0);
            while let Some(&node) = members.get(done).filter(|&&node| !self.is_entry[node]) {
                done += 1;
                for &from in &self.predecessors[node] {
                    if self.part[from] == unassigned {
                        self.part[from] = self.parts;
                        members.push(from);
                    }
                }
            }
            parts.push(members);
        }
        parts
    }

    fn sequence(&mut self, entries: &[Node]) -> Vec<Step> {
        let parts = self.strong_parts(entries);
        let first_part = self.parts + 1 - parts.len();
        let mut plans = Vec::new();
        for members in &parts {
            let own = self.part[members[0]];
            let outside = |node: Node| {
                self.predecessors[node].iter().map(|&from| self.part[from]).filter(move |&part| part != own)
            };
            // The dispatch of the enclosing loop comes before the first step.
            let earliest = match members[0] {
                entry if self.is_entry[entry] => (entries.len() > 1).then_some(0),
                _ => members.iter().flat_map(|&node| outside(node)).min().map(|part| part - first_part),
            };
            let is_loop =
                !self.is_entry[members[0]] && (members.len() > 1 || self.successors[members[0]].contains(&members[0]));
            let entries = members.iter().copied().filter(|&node| outside(node).next().is_some());
            plans.push((members[0], earliest, is_loop.then(|| entries.collect::<Vec<_>>())));
        }
        let (mut steps, mut blocks): (Vec<Step>, Vec<(usize, usize)>) = (Vec::new(), Vec::new());
        for (index, (node, earliest, entries)) in plans.into_iter().enumerate() {
            let shape = entries.map_or(Shape::Node(node), |entries| {
                entries.iter().for_each(|&entry| self.is_entry[entry] = true);
                Shape::Loop { body: self.sequence(&entries), entries }
            });
            steps.push(Step { shape, opens: Vec::new(), has_block: earliest.is_some() });
            if let Some(mut start) = earliest {
                // Blocks nest, so this one takes in the whole of each that it overlaps.
                while let Some((inner, _)) = blocks.pop_if(|&mut (_, end)| end > start) {
                    start = start.min(inner);
                }
                blocks.push((start, index));
                steps[start].opens.push(index);
            }
        }
        steps.iter_mut().for_each(|step| step.opens.reverse());
        steps
    }
}
