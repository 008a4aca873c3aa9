use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;

use crate::source::{Source, library, parse};

/// A module may name itself and those of lower rows, but none beside or above it.
const LAYERS: &[&[&str]] = &[
    &["ui::shell"],
    &["ui::sudoku", "ui::chess", "ui::one_line"],
    &["ui::game", "ui::packs", "ui::today"],
    &["ui::runner"],
    &["ui::widgets"],
    &["ui::saved"],
    &["jobs", "i18n"],
    &["store"],
    &["platform"],
    &["app"],
    &["sudoku", "chess", "one_line"],
    &["common"],
];
/// The rows from `app` down are plain Rust.
const PLAIN_ROWS: usize = 3;
const BROWSER_CRATES: [&str; 5] = [
    "leptos",
    "web_sys",
    "js_sys",
    "wasm_bindgen",
    "gloo_storage",
];

/// The row and the name of the layer that holds `path`.
fn layer_of(path: &[String]) -> Option<(usize, &'static str)> {
    let holds = |layer: &&&str| {
        let parts: Vec<&str> = layer.split("::").collect();
        path.get(..parts.len()).is_some_and(|start| start == parts)
    };
    (LAYERS.iter().enumerate()).find_map(|(row, layers)| Some((row, *layers.iter().find(holds)?)))
}

/// Every path in `tokens`, with `a::{b, c}` spelled out. Tokens also show what is inside macros.
fn paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Vec<String>>) {
    let (mut path, mut continues) = (prefix.to_vec(), true);
    for token in tokens {
        let is_colon = matches!(&token, TokenTree::Punct(it) if it.as_char() == ':');
        match token {
            TokenTree::Ident(name) if continues => path.push(name.to_string()),
            TokenTree::Group(it) if continues && it.delimiter() == Delimiter::Brace => {
                paths(it.stream(), &std::mem::take(&mut path), found);
            }
            TokenTree::Punct(it) if is_colon && it.spacing() == proc_macro2::Spacing::Joint => {
                continues = true;
                continue;
            }
            TokenTree::Punct(_) if is_colon && continues => continue,
            other => {
                found.push(std::mem::replace(&mut path, prefix.to_vec()));
                match other {
                    TokenTree::Ident(name) => path.push(name.to_string()),
                    TokenTree::Group(it) => paths(it.stream(), &[], found),
                    _ => {
                        continues = true;
                        continue;
                    }
                }
            }
        }
        continues = false;
    }
    found.push(path);
}

fn wrong_imports(source: &Source) -> Vec<String> {
    let Some((own_row, own_layer)) = layer_of(&source.module) else {
        let is_root = source.module == ["ui"];
        return Vec::from_iter((!is_root).then(|| format!("{} is in no layer", source.name())));
    };
    let mut found = Vec::new();
    paths(source.syntax.to_token_stream(), &[], &mut found);
    let is_wrong = |path: &&Vec<String>| {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let absolute = match path.first().map(String::as_str) {
            Some("crate") => path[1..].to_vec(),
            Some("super") => [&source.module[..source.module.len() - ups], &path[ups..]].concat(),
            Some(name) => {
                return own_row >= LAYERS.len() - PLAIN_ROWS && BROWSER_CRATES.contains(&name);
            }
            None => return false,
        };
        layer_of(&absolute).is_some_and(|(row, layer)| layer != own_layer && row <= own_row)
    };
    let describe = |path: &Vec<String>| format!("{} names {}", source.name(), path.join("::"));
    found.iter().filter(is_wrong).map(describe).collect()
}

#[test]
fn imports_run_one_way() {
    let wrong: Vec<String> = library().iter().flat_map(wrong_imports).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn an_import_that_runs_backwards_or_sideways_is_found() {
    for (module, text, count) in [
        (
            "chess/rules",
            "use crate::{common::undo, sudoku::{Grid, Cell}};",
            2,
        ),
        (
            "app/flow",
            "fn f() -> web_sys::Event { crate::platform::now() }",
            2,
        ),
        ("ui/widgets/dialog", "use super::super::shell::Part;", 1),
        (
            "ui/chess/board",
            "fn f() { view! { <b>{crate::ui::sudoku::name()}</b> } }",
            1,
        ),
        (
            "ui/chess/board",
            "use crate::{app::flow, ui::widgets::Button}; use super::Square;",
            0,
        ),
    ] {
        assert_eq!(wrong_imports(&parse(module, text)).len(), count, "{text}");
    }
}
