//! The library's source files, parsed.

use std::{fs, path::Path};

use syn::{Attribute, Item};
use walkdir::WalkDir;

pub struct Source {
    /// Such as `["ui", "chess", "board"]`.
    pub module: Vec<String>,
    /// Without its unit tests.
    pub syntax: syn::File,
}

impl Source {
    pub fn name(&self) -> String {
        self.module.join("::")
    }
}

pub fn files_under(folder: &str, extension: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let paths = WalkDir::new(&root).sort_by_file_name().into_iter();
    let files: Vec<_> = (paths.map(|entry| entry.unwrap().into_path()))
        .filter(|path| path.extension().is_some_and(|it| it == extension))
        .map(|path| {
            let name = path.strip_prefix(&root).unwrap().with_extension("");
            let name = name.to_string_lossy().replace('\\', "/");
            (name, fs::read_to_string(path).unwrap())
        })
        .collect();
    assert!(!files.is_empty(), "nothing in {folder}");
    files
}

pub fn library() -> Vec<Source> {
    let is_library = |name: &str| {
        !name.starts_with("bin/") && !name.ends_with("/tests") && !["main", "lib"].contains(&name)
    };
    (files_under("src", "rs").into_iter())
        .filter(|(name, _)| is_library(name))
        .map(|(name, text)| parse(name.trim_end_matches("/mod"), &text))
        .collect()
}

pub fn parse(name: &str, text: &str) -> Source {
    let mut syntax = syn::parse_file(text).unwrap();
    (syntax.items)
        .retain(|item| !matches!(item, Item::Mod(it) if it.attrs.iter().any(is_for_tests)));
    let module = name.split('/').map(String::from).collect();
    Source { module, syntax }
}

fn is_for_tests(attribute: &Attribute) -> bool {
    (attribute.meta.require_list()).is_ok_and(|it| it.tokens.to_string() == "test")
}
