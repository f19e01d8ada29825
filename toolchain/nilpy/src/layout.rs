//! How values lie in memory.
//!
//! An object starts with its count and the address of its class's descriptor, and `None` for one is null. A `str` is an
//! AnsiString whose code page says whether it is all ASCII. A function or an iterator is code and an object for it.

use pxx_base::Map;
use pxx_typed::{
    Expr, ExprKind, FunctionId, Global, GlobalData, Hooks, Inlining, Kind, Link, Op, Relation, Result, Tree, Ty,
};

use crate::Checker;
use crate::body::{Slot, Value};
use crate::classes::ClassId;
use crate::modules::ModuleId;
use crate::types::Type;

const ASCII: i128 = 20127;
const UTF8: i128 = 65001;

/// How many parts of an object come before its fields.
pub const HEADER: usize = 2;

/// The parts of a descriptor. Before them is the function that `pxxpython.pas` calls to drop the fields.
#[derive(Clone, Copy)]
pub enum Described {
    Number = 1,
    LastSubclass,
    Name,
}

#[derive(PartialEq, Eq, Hash)]
pub enum GlobalKey {
    Variable(Slot),
    HasStarted(ModuleId),
    /// How many calls are under way, and by how many their limit has been raised.
    Depth,
    ExtraDepth,
}

pub struct Layouts {
    pub object: Ty,
    pub text: Ty,
    pub closure: Ty,
    descriptor: Ty,
    header: Ty,
    values: Map<Type, Ty>,
    blocks: Map<Type, Ty>,
    descriptors: Map<Type, Expr>,
    literals: Map<String, Expr>,
    globals: Map<GlobalKey, Global>,
}

fn record(tree: &mut Tree, name: &str, parts: &[Ty]) -> Ty {
    tree.types.add(name, Kind::Record(parts.iter().enumerate().map(|(index, &ty)| (index.to_string(), ty)).collect()))
}

/// The hook that changes the count of an object, if there is one.
fn counter(tree: &mut Tree, name: &str, by: i128) -> Option<FunctionId> {
    let function = tree.helper(name, &[Ty::WORD], Ty::VOID, |tree, object| {
        let count = tree.add(ExprKind::Heap { address: object[0], is_element: false }, Ty::WORD);
        let mut steps = vec![tree.increment(count, by)];
        if by < 0 {
            let is_last = tree.compare_with(Relation::Eq, count, 0);
            let destroy = tree.call_library("pxx_py_destroy", vec![object[0]], Ty::VOID);
            steps.push(tree.when(is_last, destroy));
        }
        let (is_present, change) = (tree.compare_with(Relation::Ne, object[0], 0), tree.steps(steps));
        tree.when(is_present, change)
    });
    tree.functions[function].inlining = Inlining::Hinted;
    Some(function)
}

impl Layouts {
    pub fn new(tree: &mut Tree) -> Layouts {
        let [object, text] = ["object", "str"].map(|name| tree.types.add(name, tree.types[Ty::WORD].kind.clone()));
        tree.types[object].hooks =
            Hooks { drop: counter(tree, "release", -1), retain: counter(tree, "retain", 1), equal: None };
        let equal = tree.helper("equal", &[Ty::WORD; 2], Ty::BOOL, |tree, sides| {
            let strings = sides.iter().map(|&side| tree.deref(side, Ty::WORD)).collect();
            tree.call_library("pxx_py_equal", strings, Ty::BOOL)
        });
        let [drop, retain] = ["pxx_release_string", "pxx_retain"].map(|link| Some(tree.library(link)));
        tree.types[text].hooks = Hooks { drop, retain, equal: Some(equal) };
        let (closure, descriptor) =
            (record(tree, "function", &[Ty::WORD, object]), record(tree, "class", &[Ty::WORD; 4]));
        let (values, blocks, descriptors, literals, globals) = Default::default();
        let header = record(tree, "header", &[Ty::WORD; HEADER]);
        Layouts { object, text, closure, descriptor, header, values, blocks, descriptors, literals, globals }
    }
}

impl Checker<'_> {
    pub fn layout(&mut self, ty: &Type) -> Ty {
        let ty = self.inference.shallow(ty);
        let cases = |tree: &mut Tree, name, [a, b]: [Ty; 2]| {
            tree.types.add(name, Kind::Variants { tag: Ty::BOOL, cases: vec![(0, a), (1, b)] })
        };
        match &ty {
            Type::Hole(_) | Type::Never | Type::None => return Ty::VOID,
            Type::Bool => return Ty::BOOL,
            Type::Int => return Ty::I64,
            Type::Float => return Ty::F64,
            Type::Address => return Ty::WORD,
            Type::Str => return self.layouts.text,
            Type::Function(_) | Type::Iterator(_) => return self.layouts.closure,
            _ if self.is_reference(&ty) => return self.layouts.object,
            _ => {}
        }
        let ty = self.inference.resolved(&ty);
        if let Some(&known) = self.layouts.values.get(&ty) {
            return known;
        }
        let (name, parts) = (self.show(&ty), Vec::from_iter(ty.parts().iter().map(|part| self.layout(part))));
        let layout = match ty {
            Type::Number => cases(&mut self.tree, name, [Ty::I64, Ty::F64]),
            Type::Optional(_) => cases(&mut self.tree, name, [Ty::VOID, parts[0]]),
            _ => record(&mut self.tree, &name, &parts),
        };
        self.layouts.values.insert(ty, layout);
        layout
    }

    /// Whether it is the address of an object, or null.
    pub fn is_reference(&self, ty: &Type) -> bool {
        match self.inference.shallow(ty) {
            Type::Optional(inner) => self.is_reference(&inner),
            other => matches!(other, Type::Object(..)),
        }
    }

    /// What an instance has on the heap. A checked field is followed by its flag.
    pub fn block_layout(&mut self, class: ClassId, arguments: &[Type]) -> Result<Ty> {
        let ty = self.inference.resolved(&Type::Object(class, arguments.into()));
        if let Some(&known) = self.layouts.blocks.get(&ty) {
            return Ok(known);
        }
        let mut parts = vec![Ty::WORD; HEADER];
        for field in self.all_fields(class) {
            let ty = self.field_type(field, arguments)?;
            parts.push(self.layout(&ty));
            parts.extend(field.is_checked.then_some(Ty::BOOL));
        }
        let block = record(&mut self.tree, self.classes[class].name, &parts);
        self.layouts.blocks.insert(ty, block);
        Ok(block)
    }

    pub fn part_of_block(&mut self, object: Expr, block: Ty, index: usize, ty: Ty) -> Expr {
        let whole = self.tree.add(ExprKind::Heap { address: object, is_element: false }, block);
        self.tree.part(whole, index, ty)
    }

    /// `finish` is the code that runs before the fields are dropped, given the object.
    pub fn descriptor(&mut self, block: Ty, numbers: (u64, u64), name: &str, finish: Option<FunctionId>) -> Expr {
        let destroy = self.tree.helper("destroy", &[Ty::WORD], Ty::VOID, |tree, object| {
            let mut steps = Vec::from_iter(finish.map(|finish| tree.call(finish, vec![object[0]], Ty::VOID)));
            let whole = tree.deref(object[0], block);
            steps.push(tree.step(ExprKind::Drop(whole)));
            tree.steps(steps)
        });
        let destroy = self.tree.add(ExprKind::Function(destroy), Ty::WORD);
        let parts = vec![destroy, self.tree.word(numbers.0), self.tree.word(numbers.1), self.literal_record(name)];
        let whole = self.tree.record(self.layouts.descriptor, parts);
        let whole = self.tree.add(ExprKind::Static(whole), self.layouts.descriptor);
        self.tree.address(whole)
    }

    /// All zeros, with a count of one.
    pub fn allocate_block(&mut self, block: Ty, descriptor: Expr) -> Expr {
        let size = self.tree.add(ExprKind::SizeOf(block), Ty::WORD);
        self.tree.call_library("pxx_py_new", vec![size, descriptor], self.layouts.object)
    }

    pub fn allocate(&mut self, class: ClassId, arguments: Vec<Type>) -> Result<Value> {
        let (block, ty) = (self.block_layout(class, &arguments)?, Type::Object(class, arguments));
        let key = self.inference.resolved(&ty);
        if !self.layouts.descriptors.contains_key(&key) {
            let finish = match self.find_method(class, "__del__") {
                Some(decls) => self.function_for(decls[0], &self.class_env(class, ty.parts()), &[])?.map(|it| it.1),
                None => None,
            };
            let descriptor = self.descriptor(block, self.classes[class].numbers, &self.qualified_name(class), finish);
            self.layouts.descriptors.insert(key.clone(), descriptor);
        }
        Ok(Value { code: self.allocate_block(block, self.layouts.descriptors[&key]), ty })
    }

    /// A part of the descriptor of an object's class.
    pub fn described(&mut self, object: Expr, part: Described) -> Expr {
        let descriptor = self.part_of_block(object, self.layouts.header, 1, Ty::WORD);
        let descriptor = self.tree.deref(descriptor, self.layouts.descriptor);
        let word = self.tree.part(descriptor, part as usize, Ty::WORD);
        if matches!(part, Described::Name) { self.after_header(word) } else { word }
    }

    /// The address of an AnsiString's header, which has the bytes after it.
    fn literal_record(&mut self, text: &str) -> Expr {
        if let Some(&known) = self.layouts.literals.get(text) {
            return known;
        }
        let tree = &mut self.tree;
        let (byte, half) = (tree.types.int(8, false), tree.types.int(16, false));
        let array = tree.types.add("bytes", Kind::Array(byte, text.len() as u64 + 1));
        let layout = record(tree, "literal", &[half, half, Ty::WORD, Ty::WORD, array]);
        let bytes = text.bytes().chain([0]).map(|value| tree.int(byte, value.into())).collect();
        let parts = vec![
            tree.int(half, if text.is_ascii() { ASCII } else { UTF8 }),
            tree.int(half, 1),
            tree.int(Ty::WORD, -1),
            tree.word(text.len() as u64),
            tree.add(ExprKind::Array(bytes), array),
        ];
        let whole = tree.record(layout, parts);
        let whole = tree.add(ExprKind::Static(whole), layout);
        let address = tree.address(whole);
        self.layouts.literals.insert(text.into(), address);
        address
    }

    fn after_header(&mut self, header: Expr) -> Expr {
        let size = self.tree.word(3 * u64::from(self.tree.types.machine.pointer_bytes));
        self.tree.binary(Op::Add, header, size)
    }

    /// Its code is a plain word, as a constant needs no release.
    pub fn literal(&mut self, text: &str) -> Value {
        let header = (!text.is_empty()).then(|| self.literal_record(text));
        let code = match header {
            Some(header) => self.after_header(header),
            None => self.tree.word(0),
        };
        Value { code, ty: Type::Str }
    }

    pub fn global(&mut self, key: GlobalKey, name: &str, ty: Ty) -> Expr {
        let data = || GlobalData { name: name.into(), link: Link::Private, ty, value: None, is_writable: true };
        let global = *self.layouts.globals.entry(key).or_insert_with(|| self.tree.globals.push(data()));
        self.tree.add(ExprKind::Global(global), ty)
    }

    pub fn global_flag(&mut self, module: ModuleId) -> Expr {
        self.global(GlobalKey::HasStarted(module), "started", Ty::BOOL)
    }

    pub fn release_globals(&mut self) -> FunctionId {
        self.tree.helper("finish", &[], Ty::VOID, |tree, _| {
            let mut steps = Vec::new();
            for global in tree.globals.ids().rev() {
                let ty = tree.globals[global].ty;
                if tree.types.needs_drop(ty) {
                    let (place, zero) = (tree.add(ExprKind::Global(global), ty), tree.add(ExprKind::Zero, ty));
                    steps.push(tree.assign(place, zero));
                }
            }
            tree.steps(steps)
        })
    }
}
