//! The names that one module defines, imports and uses, read from its syntax.

use proc_macro2::{TokenStream, TokenTree};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, Meta, Token, UseTree, Visibility};

/// A path as it is written, such as `super`, `canvas`, `Pen`.
pub(super) type Segments = Vec<String>;

/// What a module's own text says, without its child modules and its tests.
#[derive(Debug, Default)]
pub(super) struct Names {
    pub(super) defined: Vec<String>,
    /// Each name that a `use` brings in, with the path that it stands for.
    pub(super) imported: Vec<(String, Segments)>,
    /// The paths before each `::*`.
    pub(super) globs: Vec<Segments>,
    /// The paths that the module's own code needs.
    pub(super) used: Vec<Segments>,
    /// The paths that it offers to others by `pub use`.
    pub(super) reexported: Vec<Segments>,
}

impl Names {
    pub(super) fn of(items: &[Item]) -> Self {
        let mut names = Self::default();
        for item in items {
            if let (attributes, Some(name)) = header(item)
                && !is_for_tests(attributes)
            {
                names.defined.push(name.to_string());
            }
            names.visit_item(item);
        }
        names
    }

    fn add_use(&mut self, tree: &UseTree, mut path: Segments, is_public: bool) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.add_use(&step.tree, path, is_public);
                return;
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(tree, path.clone(), is_public);
                }
                return;
            }
            UseTree::Glob(_) => {
                self.globs.push(path);
                return;
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        if let Some(name) = alias.or_else(|| path.last().cloned()) {
            self.imported.push((name, path.clone()));
        }
        if is_public {
            self.reexported.push(path);
        } else {
            self.used.push(path);
        }
    }

    /// A macro's arguments have no grammar, so any words that `::` joins are taken for a path.
    fn add_paths_among(&mut self, tokens: TokenStream) {
        let mut colons = 0;
        for token in tokens {
            match &token {
                TokenTree::Ident(word) => match self.used.last_mut() {
                    Some(path) if colons == 2 => path.push(word.to_string()),
                    _ => self.used.push(vec![word.to_string()]),
                },
                TokenTree::Group(group) => self.add_paths_among(group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
            let is_colon = matches!(&token, TokenTree::Punct(sign) if sign.as_char() == ':');
            colons = if is_colon { colons + 1 } else { 0 };
        }
    }
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &Item) {
        if !matches!(item, Item::Mod(_)) && !is_for_tests(header(item).0) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        if !is_for_tests(&function.attrs) {
            visit::visit_impl_item_fn(self, function);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&item.tree, Vec::new(), !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_paths_among(call.tokens.clone());
    }

    /// `pub(in crate::app)` says who may use an item, and needs nothing from there.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

/// An item's attributes, and the name that it defines. A module is not counted as a name.
fn header(item: &Item) -> (&[Attribute], Option<&Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Union(item) => (&item.attrs, Some(&item.ident)),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

/// Whether these attributes leave an item out of every build but the tests'.
pub(super) fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes
        .iter()
        .any(|attribute| attribute.path().is_ident("cfg") && needs_test(&attribute.meta))
}

fn needs_test(condition: &Meta) -> bool {
    match condition {
        Meta::Path(name) => name.is_ident("test"),
        Meta::List(list) if list.path.is_ident("cfg") || list.path.is_ident("all") => list
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .is_ok_and(|parts| parts.iter().any(needs_test)),
        _ => false,
    }
}
