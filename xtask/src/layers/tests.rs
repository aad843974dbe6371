use std::path::Path;

use super::modules::Modules;
use super::{circles, shell};

/// A crate of these files, each with its text.
fn modules(files: &[(&str, &str)]) -> Modules {
    let read = |wanted: &Path| {
        files.iter().find(|(file, _)| Path::new(file) == wanted).map(|&(_, text)| text.to_owned())
    };
    Modules::load(Path::new("lib.rs"), &read).unwrap()
}

#[track_caller]
fn check_circles(files: &[(&str, &str)], expected: &[&str]) {
    let found = circles::find(&modules(files)).join("\n").replace('\\', "/");
    assert_eq!(found.lines().map(str::trim).collect::<Vec<_>>(), expected);
}

/// Whether there is a circle when `b.rs` needs `a.rs`, and `a.rs` also says `text`.
fn closes_a_circle(text: &str) -> bool {
    let a = format!("pub struct A; {text}");
    let b = "use crate::a::A; pub struct B; pub fn make() {}";
    let root = "mod a; mod b; pub use b::B as Renamed;";
    !circles::find(&modules(&[("lib.rs", root), ("a.rs", &a), ("b.rs", b)])).is_empty()
}

#[track_caller]
fn check_shell(source: &str, expected: &[&str]) {
    let faults = shell::faults(&modules(&[("lib.rs", source)]));
    let faults: Vec<_> = faults.iter().map(|fault| fault.trim_start_matches("lib.rs: ")).collect();
    assert_eq!(faults, expected);
}

#[test]
fn a_circle_names_its_files_and_no_others() {
    check_circles(
        &[
            ("lib.rs", "mod a; mod b; mod c; mod d; pub use c::C;"),
            ("a.rs", "pub struct A(super::b::B);"),
            ("b.rs", "pub struct B(crate::C);"),
            ("c.rs", "pub struct C(crate::a::A, crate::d::D);"),
            ("d.rs", "pub struct D;"),
        ],
        &[
            "a circle of a, b, c:",
            "a.rs uses B from b.rs",
            "b.rs uses C from c.rs",
            "c.rs uses A from a.rs",
        ],
    );
}

#[test]
fn every_way_to_name_an_item_counts() {
    for text in [
        "use crate::{b::{B as _}};",
        "use crate::Renamed;",
        "use super::b::{self}; fn f() { b::make() }",
        "use super::b::*; fn f() { make() }",
        "fn f() { use crate::b::make; }",
        "fn f() -> Vec<Option<crate::b::B>> {}",
        "fn f() { vec![(1, crate::b::make())]; }",
        "#[cfg(any(windows, test))] use crate::b::B;",
        "#[cfg(not(test))] use crate::b::B;",
    ] {
        assert!(closes_a_circle(text), "{text}");
    }
}

#[test]
fn tests_comments_and_local_names_do_not_count() {
    for text in [
        "#[cfg(test)] mod tests;",
        "#[cfg(all(test, unix))] mod tests { use crate::b::B; }",
        "#[cfg(test)] use crate::b::B;",
        "impl A { #[cfg(test)] fn f() { crate::b::make() } }",
        "/// See [`crate::b::B`].\nconst TEXT: &str = \"crate::b::B\";",
        "fn f(b: u8, make: u8) -> u8 { b + make }",
    ] {
        assert!(!closes_a_circle(text), "{text}");
    }
}

#[test]
fn a_parent_may_pass_on_its_childrens_items_but_not_use_them_in_a_circle() {
    let files = |parent| {
        [
            ("lib.rs", "mod m;"),
            ("m/mod.rs", parent),
            ("m/run.rs", "pub fn run(_: super::Shared) {}"),
        ]
    };
    check_circles(&files("mod run; pub use run::run; pub struct Shared;"), &[]);
    check_circles(
        &files("mod run; pub use run::run; pub struct Shared; fn go() { run(Shared) }"),
        &[
            "a circle of m, m::run:",
            "m/mod.rs uses run from m/run.rs",
            "m/run.rs uses Shared from m/mod.rs",
        ],
    );
}

#[test]
fn two_folders_form_a_circle_through_different_files() {
    check_circles(
        &[
            ("lib.rs", "mod a; mod b;"),
            ("a.rs", "mod one; mod two; pub use two::*;"),
            ("a/one.rs", "use crate::b::B;"),
            ("a/two.rs", "pub struct Two;"),
            ("b.rs", "pub struct B(crate::a::Two);"),
        ],
        &["a circle of a, b:", "a/one.rs uses B from b.rs", "b.rs uses Two from a/two.rs"],
    );
}

#[test]
fn a_layer_imports_only_from_its_own_and_those_below() {
    let below = "mod scene { pub struct Rect; } mod input { use crate::scene::Rect; }";
    check_shell(&format!("{below} mod app {{ use crate::scene::Rect; }}"), &[]);
    let above = "mod app { pub struct App; pub use crate::scene::Rect; } pub use app::App;";
    for import in ["use crate::App;", "pub use crate::app::App;", "use crate::app::Rect;"] {
        check_shell(
            &format!("{below} {above} mod ui {{ mod menu {{ {import} }} }}"),
            &["`ui` imports from `app`, which is above it"],
        );
    }
}

#[test]
fn every_top_level_module_has_a_layer() {
    check_shell(
        "mod misc { mod more {} }",
        &["`misc` is in no layer; see xtask/src/layers/shell.rs"],
    );
    check_shell(
        "struct Loose; mod ui { use crate::Loose; }",
        &["`ui` imports Loose from the crate's root, which is above it"],
    );
}

#[test]
fn the_games_do_not_know_each_other() {
    check_shell(
        "mod games { use mines::Board; mod mines { pub struct Board; } mod blocks { use super::Board; } }",
        &["`games::blocks` imports from `games::mines`"],
    );
}

#[test]
fn the_middle_layers_leave_the_system_to_the_host() {
    let host = "mod host { use std::fs; pub use std::time::Instant as Moment; }";
    let check = |text: &str, expected: &[&str]| {
        check_shell(&format!("{host} mod library {{ {text} }}"), expected);
    };
    check("use std::time::Duration; fn f() { env!(\"CARGO_PKG_VERSION\"); }", &[]);
    check("use std::{fmt, fs::File};", &["`library` uses std::fs; go through the host"]);
    check(
        "fn f() { std::thread::spawn(f); }",
        &["`library` uses std::thread; go through the host"],
    );
    for clock in ["use std::time; fn f() { time::Instant::now(); }", "use crate::host::Moment;"] {
        check(clock, &["`library` uses std::time::Instant; go through the host"]);
    }
}
