//! Shortest routes, spanning trees and a sorted map, on a generic heap and a balanced tree.

use std::cmp::Ordering;
use std::fmt;

struct Heap<T> {
    items: Vec<T>,
}

impl<T: Ord> Heap<T> {
    fn new() -> Self {
        Heap { items: Vec::new() }
    }

    fn push(&mut self, item: T) {
        self.items.push(item);
        let mut at = self.items.len() - 1;
        while at > 0 && self.items[at] < self.items[(at - 1) / 2] {
            self.items.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
    }

    fn pop(&mut self) -> Option<T> {
        if self.items.is_empty() {
            return None;
        }
        let least = self.items.swap_remove(0);
        let mut at = 0;
        loop {
            let children = (2 * at + 1..self.items.len()).take(2);
            match children.min_by(|&a, &b| self.items[a].cmp(&self.items[b])) {
                Some(child) if self.items[child] < self.items[at] => {
                    self.items.swap(at, child);
                    at = child;
                }
                _ => return Some(least),
            }
        }
    }
}

type Link<K, V> = Option<Box<Node<K, V>>>;

struct Node<K, V> {
    key: K,
    value: V,
    height: i32,
    children: [Link<K, V>; 2],
}

fn height<K, V>(link: &Link<K, V>) -> i32 {
    link.as_ref().map_or(0, |node| node.height)
}

impl<K: Ord, V> Node<K, V> {
    fn measure(&mut self) {
        self.height = 1 + height(&self.children[0]).max(height(&self.children[1]));
    }

    fn rotate(mut self: Box<Self>, side: usize) -> Box<Self> {
        let mut child = self.children[side].take().unwrap();
        self.children[side] = child.children[1 - side].take();
        self.measure();
        child.children[1 - side] = Some(self);
        child.measure();
        child
    }

    fn balance(mut self: Box<Self>) -> Box<Self> {
        self.measure();
        let lean = height(&self.children[1]) - height(&self.children[0]);
        if lean.abs() < 2 {
            return self;
        }
        let side = usize::from(lean > 0);
        let mut child = self.children[side].take().unwrap();
        if height(&child.children[1 - side]) > height(&child.children[side]) {
            child = child.rotate(1 - side);
        }
        self.children[side] = Some(child);
        self.rotate(side)
    }
}

struct Map<K, V> {
    root: Link<K, V>,
}

impl<K: Ord, V> Map<K, V> {
    fn insert(&mut self, key: K, value: V) {
        self.root = Some(Self::insert_at(self.root.take(), key, value));
    }

    fn insert_at(link: Link<K, V>, key: K, value: V) -> Box<Node<K, V>> {
        let Some(mut node) = link else { return Box::new(Node { key, value, height: 1, children: [None, None] }) };
        match key.cmp(&node.key) {
            Ordering::Equal => node.value = value,
            order => {
                let side = (order == Ordering::Greater) as usize;
                node.children[side] = Some(Self::insert_at(node.children[side].take(), key, value));
            }
        }
        node.balance()
    }

    fn get(&self, key: &K) -> Option<&V> {
        let mut link = &self.root;
        while let Some(node) = link {
            match key.cmp(&node.key) {
                Ordering::Less => link = &node.children[0],
                Ordering::Equal => return Some(&node.value),
                Ordering::Greater => link = &node.children[1],
            }
        }
        None
    }

    fn iter(&self) -> InOrder<'_, K, V> {
        let mut walk = InOrder { path: Vec::new() };
        walk.descend(&self.root);
        walk
    }
}

struct InOrder<'a, K, V> {
    path: Vec<&'a Node<K, V>>,
}

impl<'a, K, V> InOrder<'a, K, V> {
    fn descend(&mut self, mut link: &'a Link<K, V>) {
        while let Some(node) = link {
            self.path.push(node);
            link = &node.children[0];
        }
    }
}

impl<'a, K, V> Iterator for InOrder<'a, K, V> {
    type Item = (&'a K, &'a V);

    fn next(&mut self) -> Option<Self::Item> {
        let node = self.path.pop()?;
        self.descend(&node.children[1]);
        Some((&node.key, &node.value))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
struct Road {
    length: u32,
    from: usize,
    to: usize,
}

struct Country {
    names: Vec<String>,
    numbers: Map<String, usize>,
    roads: Vec<Vec<Road>>,
}

struct Route<'a> {
    length: u32,
    stops: Vec<&'a str>,
}

impl fmt::Display for Route<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>4} km: {}", self.length, self.stops.join(" > "))
    }
}

impl Country {
    fn town(&mut self, name: &str) -> usize {
        let name = name.to_string();
        if let Some(&number) = self.numbers.get(&name) {
            return number;
        }
        self.numbers.insert(name.clone(), self.names.len());
        self.names.push(name);
        self.roads.push(Vec::new());
        self.names.len() - 1
    }

    fn connect(&mut self, a: &str, b: &str, length: u32) {
        let (from, to) = (self.town(a), self.town(b));
        self.roads[from].push(Road { length, from, to });
        self.roads[to].push(Road { length, from: to, to: from });
    }

    fn route(&self, start: usize, goal: usize) -> Option<Route<'_>> {
        let mut came_from = vec![None; self.names.len()];
        let mut frontier = Heap::new();
        frontier.push(Road { length: 0, from: start, to: start });
        while let Some(Road { length, from, to }) = frontier.pop() {
            if came_from[to].is_some() {
                continue;
            }
            came_from[to] = Some(from);
            if to == goal {
                let (mut stops, mut at) = (vec![self.names[goal].as_str()], goal);
                while at != start {
                    at = came_from[at]?;
                    stops.insert(0, &self.names[at]);
                }
                return Some(Route { length, stops });
            }
            for road in &self.roads[to] {
                frontier.push(Road { length: length + road.length, ..*road });
            }
        }
        None
    }

    fn spanning_length(&self) -> u32 {
        fn root(parents: &mut [usize], town: usize) -> usize {
            if parents[town] != town {
                parents[town] = root(parents, parents[town]);
            }
            parents[town]
        }
        let mut parents: Vec<usize> = (0..self.names.len()).collect();
        let mut roads: Vec<Road> = self.roads.concat();
        roads.sort();
        let mut total = 0;
        for road in roads {
            let (a, b) = (root(&mut parents, road.from), root(&mut parents, road.to));
            if a != b {
                parents[a] = b;
                total += road.length;
            }
        }
        total
    }
}

fn main() {
    let mut country = Country { names: vec![], numbers: Map { root: None }, roads: vec![] };
    let mut seed = 2024u64;
    let mut random = |limit: u64| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) % limit
    };
    for _ in 0..70 {
        let (a, b) = (format!("T{:02}", random(30)), format!("T{:02}", random(30)));
        country.connect(&a, &b, 5 + random(95) as u32);
    }
    let island = country.town("Island");
    for goal in [3, 11, 19, 27, island] {
        match country.route(0, goal) {
            Some(route) => println!("{route}"),
            None => println!("no road to {}", country.names[goal]),
        }
    }
    println!("spanning tree {} km, index of height {}", country.spanning_length(), height(&country.numbers.root));
    let busy: Vec<_> = country.numbers.iter().filter(|&(_, &town)| country.roads[town].len() > 6).collect();
    println!("{busy:?}");
}
