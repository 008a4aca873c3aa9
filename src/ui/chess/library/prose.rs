//! Text from a player's file. It only ever becomes text nodes and links to the web.

use leptos::prelude::*;

use super::parts::{element, text_element};
use crate::chess::library::markdown::{self, Block, Inline};

pub fn prose(text: &str) -> AnyView {
    let blocks: Vec<AnyView> = markdown::parse(text).into_iter().map(block).collect();
    view! { <div class="library-prose">{blocks}</div> }.into_any()
}

/// A link if the source is a web address, and otherwise plain text.
#[component]
pub fn SourceLink(source: String) -> AnyView {
    match markdown::is_web_address(&source) {
        true => link(source.clone(), source),
        false => source.into_any(),
    }
}

fn block(block: Block) -> AnyView {
    match block {
        // A real heading would break into the outline of the page around it.
        Block::Heading(text) => element("p", inlines(vec![Inline::Strong(text)])),
        Block::Paragraph(text) => element("p", inlines(text)),
        Block::List { numbered, items } => {
            let items = items.into_iter().map(|item| element("li", inlines(item)));
            element(if numbered { "ol" } else { "ul" }, items.collect())
        }
    }
}

fn inlines(inlines: Vec<Inline>) -> Vec<AnyView> {
    let view = |inline| match inline {
        Inline::Text(text) => text.into_any(),
        Inline::Code(text) => text_element("code", &text),
        Inline::Strong(inside) => element("strong", self::inlines(inside)),
        Inline::Emphasis(inside) => element("em", self::inlines(inside)),
        Inline::Link { text, address } => link(text, address),
    };
    inlines.into_iter().map(view).collect()
}

fn link(text: String, address: String) -> AnyView {
    view! { <a href=address target="_blank" rel="noopener noreferrer">{text}</a> }.into_any()
}
