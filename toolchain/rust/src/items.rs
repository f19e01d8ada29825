//! Reads a crate's files, and lists what they declare.

use pxx_base::{Arena, Map, Span, define_id};
use pxx_typed::{File, Input, Result, error, refuse};
use syn::ext::IdentExt;
use syn::visit::Visit;

use crate::{Checker, derive};

define_id!(ScopeId);
define_id!(AdtId);
define_id!(TraitId);
define_id!(ImplId);
define_id!(ItemId);

/// The root of the standard library.
pub const STD: ScopeId = ScopeId::at(0);

const HARMLESS_ATTRIBUTES: [&str; 16] = [
    "allow",
    "cold",
    "default",
    "deny",
    "derive",
    "doc",
    "expect",
    "forbid",
    "inline",
    "link",
    "must_use",
    "no_mangle",
    "repr",
    "rustfmt",
    "unsafe",
    "warn",
];

#[derive(Default)]
pub struct Items<'a> {
    pub scopes: Arena<ScopeId, Scope<'a>>,
    pub adts: Arena<AdtId, Adt<'a>>,
    pub traits: Arena<TraitId, Trait<'a>>,
    pub impls: Arena<ImplId, Impl<'a>>,
    pub all: Arena<ItemId, Item<'a>>,
    /// Of traits, and of impls that are for no trait.
    pub members: Map<String, Vec<ItemId>>,
}

/// A module, or the items inside a function.
#[derive(Clone, Default)]
pub struct Scope<'a> {
    pub parent: Option<ScopeId>,
    /// Whether it sees the names of its parent.
    pub is_inner: bool,
    /// The position of its file.
    pub base: u32,
    pub is_library: bool,
    /// The derive that it was made for.
    pub origin: Option<Span>,
    /// With whether the name is of a type or module.
    pub names: Map<(String, bool), Def<'a>>,
    /// Each with its name, unless it takes all.
    pub imports: Vec<(Option<String>, Vec<&'a syn::Ident>)>,
}

#[derive(Clone, Copy)]
pub enum Def<'a> {
    Module(ScopeId),
    Adt(AdtId),
    Variant(AdtId, usize),
    Trait(TraitId),
    Alias(&'a syn::ItemType, ScopeId),
    Item(ItemId),
}

pub struct Adt<'a> {
    pub name: String,
    pub span: Span,
    pub scope: ScopeId,
    pub generics: &'a syn::Generics,
    pub attributes: &'a [syn::Attribute],
    /// A struct has one.
    pub variants: Vec<Variant<'a>>,
    pub is_enum: bool,
}

#[derive(Clone, Copy)]
pub struct Variant<'a> {
    pub name: &'a syn::Ident,
    pub fields: &'a syn::Fields,
    pub discriminant: Option<&'a syn::Expr>,
}

pub struct Trait<'a> {
    pub scope: ScopeId,
    pub source: &'a syn::ItemTrait,
    pub items: Map<String, ItemId>,
    pub impls: Vec<ImplId>,
}

pub struct Impl<'a> {
    pub scope: ScopeId,
    pub source: &'a syn::ItemImpl,
    pub items: Map<String, ItemId>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    None,
    Impl(ImplId),
    Trait(TraitId),
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub name: &'a syn::Ident,
    pub scope: ScopeId,
    pub owner: Owner,
    pub attributes: &'a [syn::Attribute],
    pub kind: ItemKind<'a>,
}

#[derive(Clone, Copy)]
pub enum ItemKind<'a> {
    Function(&'a syn::Signature, Option<&'a syn::Block>),
    Const(&'a syn::Type, Option<&'a syn::Expr>),
    Static(&'a syn::ItemStatic),
    Type(Option<&'a syn::Type>),
}

pub fn text(name: &syn::Ident) -> String {
    name.unraw().to_string()
}

/// The text between the brackets of an attribute, if it is there.
pub fn attribute(attributes: &[syn::Attribute], name: &str) -> Option<String> {
    let found = attributes.iter().find(|attribute| attribute.path().is_ident(name))?;
    Some(found.meta.require_list().map(|list| list.tokens.to_string()).unwrap_or_default())
}

#[derive(Default)]
struct InnerItems<'a>(Vec<&'a syn::Item>);

impl<'a> Visit<'a> for InnerItems<'a> {
    fn visit_item(&mut self, item: &'a syn::Item) {
        self.0.push(item);
    }
}

/// Where the files of a module's own modules are: in `folder`, from that of `file`.
#[derive(Clone)]
struct Folder {
    file: std::sync::Arc<str>,
    folder: String,
}

impl<'a> Checker<'a> {
    pub fn load(&mut self, input: &Input) -> Result<ScopeId> {
        let library = self.host.library_file("rust/lib.rs").expect("the library has it");
        self.load_file(&library, Scope { is_library: true, ..Scope::default() }, "")?;
        self.load_generated(STD, &derive::for_tuples(), Span::NONE)?;
        let root = self.load_file(&input.file, Scope::default(), "")?;
        for id in self.items.impls.ids() {
            let Impl { scope, source, ref items } = self.items.impls[id];
            match &source.trait_ {
                Some((_, path, _)) => {
                    let implemented = self.trait_named(scope, path)?;
                    self.items.traits[implemented].impls.push(id);
                }
                None => items
                    .iter()
                    .for_each(|(name, &item)| self.items.members.entry(name.clone()).or_default().insert(0, item)),
            }
        }
        Ok(root)
    }

    fn load_file(&mut self, file: &File, scope: Scope<'a>, folder: &str) -> Result<ScopeId> {
        let (base, source) = self.unit.add_source(file)?;
        let scope = self.items.scopes.push(Scope { base, ..scope });
        let parsed =
            syn::parse_str(&source).or_else(|cause| error(self.span(scope, cause.span()), cause.to_string()))?;
        let parsed = &*self.syntax.files.alloc(parsed);
        self.is_wanted(scope, &parsed.attrs)?;
        let folder = Folder { file: file.path.clone(), folder: folder.into() };
        parsed.items.iter().try_for_each(|item| self.declare(scope, item, &folder))?;
        Ok(scope)
    }

    fn load_generated(&mut self, parent: ScopeId, source: &str, origin: Span) -> Result<()> {
        let scope =
            Scope { parent: Some(parent), is_inner: true, is_library: true, origin: Some(origin), ..Scope::default() };
        self.load_file(&File { path: "derive".into(), bytes: source.as_bytes().into() }, scope, "").map(drop)
    }

    fn inner_scope(&mut self, parent: ScopeId, is_inner: bool) -> Scope<'a> {
        let Scope { base, is_library, origin, .. } = self.items.scopes[parent];
        Scope { parent: Some(parent), is_inner, base, is_library, origin, ..Scope::default() }
    }

    /// Tests are left out, as rustc does.
    pub fn is_wanted(&self, scope: ScopeId, attributes: &[syn::Attribute]) -> Result<bool> {
        if attribute(attributes, "cfg").is_some_and(|text| text == "test") || attribute(attributes, "test").is_some() {
            return Ok(false);
        }
        for attribute in attributes {
            let name = text(&attribute.path().segments[0].ident);
            if !HARMLESS_ATTRIBUTES.contains(&name.as_str()) {
                return refuse(self.whole(scope, attribute), format!("the attribute `{name}`"));
            }
        }
        Ok(true)
    }

    fn name(&mut self, scope: ScopeId, name: &syn::Ident, is_type: bool, def: Def<'a>) -> Result<()> {
        match self.items.scopes[scope].names.insert((text(name), is_type), def) {
            Some(_) if name != "_" => {
                error(self.span(scope, name.span()), format!("`{name}` is defined more than once"))
            }
            _ => Ok(()),
        }
    }

    fn add_item(&mut self, mut item: Item<'a>, folder: &Folder) -> Result<()> {
        let (scope, mut inner) = (item.scope, InnerItems::default());
        if !self.is_wanted(scope, item.attributes)? {
            return Ok(());
        }
        if let ItemKind::Function(signature, body) = item.kind {
            if signature.asyncness.is_some() || signature.variadic.is_some() {
                let what = if signature.variadic.is_some() { "variadic functions" } else { "`async` functions" };
                return refuse(self.span(scope, item.name.span()), what);
            }
            body.into_iter().for_each(|body| inner.visit_block(body));
        }
        if !inner.0.is_empty() {
            let own = self.inner_scope(scope, true);
            item.scope = self.items.scopes.push(own);
            inner.0.into_iter().try_for_each(|nested| self.declare(item.scope, nested, folder))?;
        }
        let (id, name) = (self.items.all.push(item), text(item.name));
        match item.owner {
            Owner::None => return self.name(scope, item.name, false, Def::Item(id)),
            Owner::Impl(owner) => _ = self.items.impls[owner].items.insert(name, id),
            Owner::Trait(owner) => {
                self.items.traits[owner].items.insert(name.clone(), id);
                self.items.members.entry(name).or_default().insert(0, id);
            }
        }
        Ok(())
    }

    fn declare(&mut self, scope: ScopeId, source: &'a syn::Item, folder: &Folder) -> Result<()> {
        let item = |name, attributes: &'a Vec<_>, kind| Item { name, scope, owner: Owner::None, attributes, kind };
        let adt = |name: &syn::Ident, generics, attributes: &'a Vec<_>, variants, is_enum| Adt {
            name: text(name),
            span: self.span(scope, name.span()),
            scope,
            generics,
            attributes,
            variants,
            is_enum,
        };
        match source {
            syn::Item::Fn(it) => {
                self.add_item(item(&it.sig.ident, &it.attrs, ItemKind::Function(&it.sig, Some(&it.block))), folder)
            }
            syn::Item::Const(it) => {
                self.add_item(item(&it.ident, &it.attrs, ItemKind::Const(&it.ty, Some(&it.expr))), folder)
            }
            syn::Item::Static(it) => self.add_item(item(&it.ident, &it.attrs, ItemKind::Static(it)), folder),
            syn::Item::Type(it) if self.is_wanted(scope, &it.attrs)? => {
                self.name(scope, &it.ident, true, Def::Alias(it, scope))
            }
            syn::Item::Struct(it) => {
                let variant = Variant { name: &it.ident, fields: &it.fields, discriminant: None };
                self.declare_adt(&it.ident, adt(&it.ident, &it.generics, &it.attrs, vec![variant], false), &[])
            }
            syn::Item::Enum(it) => {
                let variants = it.variants.iter().map(|variant| Variant {
                    name: &variant.ident,
                    fields: &variant.fields,
                    discriminant: variant.discriminant.as_ref().map(|it| &it.1),
                });
                self.declare_adt(
                    &it.ident,
                    adt(&it.ident, &it.generics, &it.attrs, variants.collect(), true),
                    &Vec::from_iter(&it.variants),
                )
            }
            syn::Item::Use(it) if self.is_wanted(scope, &it.attrs)? => {
                self.import(scope, &it.tree, Vec::new());
                Ok(())
            }
            syn::Item::Mod(it) if self.is_wanted(scope, &it.attrs)? => self.declare_module(scope, it, folder),
            syn::Item::Trait(it) if self.is_wanted(scope, &it.attrs)? => self.declare_trait(scope, it, folder),
            syn::Item::Impl(it) if self.is_wanted(scope, &it.attrs)? => self.declare_impl(scope, it, folder),
            syn::Item::ForeignMod(it) if self.is_wanted(scope, &it.attrs)? => {
                if let Some(unit) = attribute(&it.attrs, "link").as_deref().and_then(|text| text.split('"').nth(1)) {
                    self.host.use_unit(unit, self.whole(scope, &it.attrs[0]))?;
                }
                it.items.iter().try_for_each(|foreign| match foreign {
                    syn::ForeignItem::Fn(it) => {
                        self.add_item(item(&it.sig.ident, &it.attrs, ItemKind::Function(&it.sig, None)), folder)
                    }
                    _ => refuse(self.whole(scope, foreign), "`extern` items other than plain functions"),
                })
            }
            syn::Item::Type(_)
            | syn::Item::Use(_)
            | syn::Item::Mod(_)
            | syn::Item::Trait(_)
            | syn::Item::Impl(_)
            | syn::Item::ForeignMod(_) => Ok(()),
            syn::Item::Macro(it) => {
                refuse(self.whole(scope, &it.mac.path), "`macro_rules!`, and macros that make items")
            }
            syn::Item::Union(it) => refuse(self.span(scope, it.union_token.span), "unions"),
            syn::Item::ExternCrate(_) => refuse(self.whole(scope, source), "other crates"),
            _ => refuse(self.whole(scope, source), "this kind of item"),
        }
    }

    fn declare_adt(&mut self, name: &syn::Ident, adt: Adt<'a>, variants: &[&syn::Variant]) -> Result<()> {
        let scope = adt.scope;
        if !self.is_wanted(scope, adt.attributes)? {
            return Ok(());
        }
        let fields = adt.variants.iter().flat_map(|variant| variant.fields).map(|field| &field.attrs);
        for attributes in fields.chain(variants.iter().map(|variant| &variant.attrs)) {
            if !self.is_wanted(scope, attributes)? {
                return refuse(self.whole(scope, &attributes[0]), "`cfg` on a field or a variant");
            }
        }
        let default = variants.iter().position(|variant| attribute(&variant.attrs, "default").is_some());
        for attribute in adt.attributes.iter().filter(|attribute| attribute.path().is_ident("derive")) {
            let traits =
                attribute.parse_args_with(syn::punctuated::Punctuated::<syn::Path, syn::Token![,]>::parse_terminated);
            for path in traits.or_else(|cause| error(self.whole(scope, attribute), cause.to_string()))? {
                let (span, wanted) =
                    (self.whole(scope, &path), path.segments.last().map(|last| text(&last.ident)).unwrap_or_default());
                let Some(source) = derive::for_adt(&adt, &wanted, default) else {
                    return refuse(span, format!("`derive({wanted})`"));
                };
                self.load_generated(scope, &source, span)?;
            }
        }
        let is_value = !adt.is_enum && !matches!(adt.variants[0].fields, syn::Fields::Named(_));
        let id = self.items.adts.push(adt);
        if is_value {
            self.name(scope, name, false, Def::Variant(id, 0))?;
        }
        self.name(scope, name, true, Def::Adt(id))
    }

    fn declare_module(&mut self, parent: ScopeId, source: &'a syn::ItemMod, outer: &Folder) -> Result<()> {
        let (name, scope) = (text(&source.ident), self.inner_scope(parent, false));
        let path = format!("{}{name}", outer.folder);
        let module = if let Some((_, items)) = &source.content {
            let (module, folder) =
                (self.items.scopes.push(scope), Folder { folder: format!("{path}/"), ..outer.clone() });
            items.iter().try_for_each(|item| self.declare(module, item, &folder))?;
            module
        } else if let Some(file) = self.host.file(&format!("{path}.rs"), &outer.file) {
            self.load_file(&file, scope, &format!("{name}/"))?
        } else if let Some(file) = self.host.file(&format!("{path}/mod.rs"), &outer.file) {
            self.load_file(&file, scope, "")?
        } else {
            return error(
                self.span(parent, source.ident.span()),
                format!("cannot find `{path}.rs` or `{path}/mod.rs`"),
            );
        };
        self.name(parent, &source.ident, true, Def::Module(module))
    }

    fn declare_trait(&mut self, scope: ScopeId, source: &'a syn::ItemTrait, folder: &Folder) -> Result<()> {
        let id = self.items.traits.push(Trait { scope, source, items: Map::default(), impls: Vec::new() });
        for item in &source.items {
            let (name, attributes, kind) = match item {
                syn::TraitItem::Fn(it) => (&it.sig.ident, &it.attrs, ItemKind::Function(&it.sig, it.default.as_ref())),
                syn::TraitItem::Const(it) => {
                    (&it.ident, &it.attrs, ItemKind::Const(&it.ty, it.default.as_ref().map(|it| &it.1)))
                }
                syn::TraitItem::Type(it) if it.generics.params.is_empty() => {
                    (&it.ident, &it.attrs, ItemKind::Type(None))
                }
                _ => return refuse(self.whole(scope, item), "macros and generic associated types in traits"),
            };
            self.add_item(Item { name, scope, owner: Owner::Trait(id), attributes, kind }, folder)?;
        }
        self.name(scope, &source.ident, true, Def::Trait(id))
    }

    fn declare_impl(&mut self, scope: ScopeId, source: &'a syn::ItemImpl, folder: &Folder) -> Result<()> {
        let owner = Owner::Impl(self.items.impls.push(Impl { scope, source, items: Map::default() }));
        source.items.iter().try_for_each(|item| {
            let (name, attributes, kind) = match item {
                syn::ImplItem::Fn(it) => (&it.sig.ident, &it.attrs, ItemKind::Function(&it.sig, Some(&it.block))),
                syn::ImplItem::Const(it) => (&it.ident, &it.attrs, ItemKind::Const(&it.ty, Some(&it.expr))),
                syn::ImplItem::Type(it) => (&it.ident, &it.attrs, ItemKind::Type(Some(&it.ty))),
                _ => return refuse(self.whole(scope, item), "macros in an `impl`"),
            };
            self.add_item(Item { name, scope, owner, attributes, kind }, folder)
        })
    }

    fn import(&mut self, scope: ScopeId, tree: &'a syn::UseTree, mut path: Vec<&'a syn::Ident>) {
        let (last, alias) = match tree {
            syn::UseTree::Path(it) => return self.import(scope, &it.tree, [path, vec![&it.ident]].concat()),
            syn::UseTree::Group(it) => return it.items.iter().for_each(|tree| self.import(scope, tree, path.clone())),
            syn::UseTree::Glob(_) => return self.items.scopes[scope].imports.push((None, path)),
            syn::UseTree::Name(it) => (&it.ident, None),
            syn::UseTree::Rename(it) => (&it.ident, Some(&it.rename)),
        };
        path.extend((last != "self" || path.is_empty()).then_some(last));
        self.items.scopes[scope].imports.push((alias.or(path.last().copied()).map(text), path));
    }
}
