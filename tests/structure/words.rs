use std::collections::HashSet;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

use crate::source::{files_under, library, parse};

/// What these are given is for a programmer.
const FOR_PROGRAMMERS: [&str; 8] = [
    "doc",
    "expect",
    "assert",
    "debug_assert",
    "panic",
    "unreachable",
    "class",
    "allow",
];

/// Its words are stored the same in every language, and each is shown through a message.
const FILE_FORMAT: &str = "chess::library::default_text";
const SMALL_WORDS: [&str; 9] = ["the", "a", "is", "not", "no", "of", "to", "in", "has"];

/// Two plain words in a row, in a text that is more than a list of class names.
fn is_english(text: &str) -> bool {
    let is_word = |word: &&str| {
        let word = word.trim_end_matches(['.', ',', '!', '?', ':', '…']);
        word.starts_with(char::is_alphabetic) && word.chars().skip(1).all(char::is_lowercase)
    };
    let words: Vec<&str> = text.split(' ').collect();
    let is_sentence = text.starts_with(char::is_uppercase)
        || text.ends_with('.')
        || words.iter().any(|word| SMALL_WORDS.contains(word));
    is_sentence && words.windows(2).any(|pair| pair.iter().all(is_word))
}

fn english_in(tokens: TokenStream) -> Vec<String> {
    let (mut found, mut last_name) = (Vec::new(), String::new());
    for token in tokens {
        match token {
            TokenTree::Ident(name) => last_name = name.to_string(),
            TokenTree::Punct(_) => {}
            _ if FOR_PROGRAMMERS.contains(&std::mem::take(&mut last_name).as_str()) => {}
            TokenTree::Group(group) => found.extend(english_in(group.stream())),
            TokenTree::Literal(literal) => {
                if let syn::Lit::Str(text) = syn::Lit::new(literal) {
                    found.extend(Some(text.value()).filter(|text| is_english(text)));
                }
            }
        }
    }
    found
}

#[test]
fn the_library_holds_no_english() {
    let mut found = Vec::new();
    for source in library().iter().filter(|it| it.name() != FILE_FORMAT) {
        let texts = english_in(source.syntax.to_token_stream());
        found.extend(
            texts
                .iter()
                .map(|text| format!("{}: {text}", source.name())),
        );
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_sentence_is_told_from_a_key_or_a_comment() {
    let count = |text| english_in(parse("app/x", text).syntax.to_token_stream()).len();
    assert_eq!(
        count(r#"fn f() { Err(format!("No such puzzle: {id}")) }"#),
        1
    );
    assert_eq!(count(r#"#[error("the file is empty")] struct Empty;"#), 1);
    assert_eq!(
        count("/// The key of it.\nconst KEY: &str = \"sudoku:history\";"),
        0
    );
}

/// A missing message is a compile error, which `build.rs` sees to.
#[test]
fn every_message_is_used() {
    let sources = [("src", "rs"), ("web", "js"), ("scripts/site", "js")];
    let sources = sources
        .map(|(folder, kind)| files_under(folder, kind))
        .concat();
    let names: HashSet<&str> = (sources.iter())
        .flat_map(|(_, text)| text.split(|it: char| it != '_' && !it.is_alphanumeric()))
        .collect();
    let messages = files_under("locales/en", "ftl");
    let unused: Vec<&str> = (messages.iter().flat_map(|(_, text)| text.lines()))
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| Some(line.split_once(['=', '-'])?.0.trim()))
        .filter(|id| !names.contains(id))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}
