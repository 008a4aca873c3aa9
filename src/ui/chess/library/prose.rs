//! Text from a player's file. It only ever becomes text nodes and links to the web.

use leptos::{
    either::{Either, EitherOf3, EitherOf4},
    prelude::*,
};

use crate::chess::library::markdown::{Block, Span, Style, is_web_address};

#[component]
pub fn Prose(blocks: Vec<Block>) -> impl IntoView {
    let block = |block| match block {
        Block::Paragraph(spans) => EitherOf3::A(view! { <p><Spans spans /></p> }),
        Block::List { numbered, items } => {
            let item = |spans| view! { <li><Spans spans /></li> };
            let items = items.into_iter().map(item).collect_view();
            match numbered {
                true => EitherOf3::B(view! { <ol>{items}</ol> }),
                false => EitherOf3::C(view! { <ul>{items}</ul> }),
            }
        }
    };
    view! { <div class="library-prose">{blocks.into_iter().map(block).collect_view()}</div> }
}

/// A link if the source is a web address, and otherwise plain text.
#[component]
pub fn SourceLink(source: String) -> impl IntoView {
    linked(is_web_address(&source).then(|| source.clone()), source)
}

#[component]
fn Spans(spans: Vec<Span>) -> impl IntoView {
    let span = |Span { text, style, link }| {
        let text = linked(link, text);
        match style {
            Style::Plain => EitherOf4::A(text),
            Style::Emphasis => EitherOf4::B(view! { <em>{text}</em> }),
            Style::Strong => EitherOf4::C(view! { <strong>{text}</strong> }),
            Style::Code => EitherOf4::D(view! { <code>{text}</code> }),
        }
    };
    spans.into_iter().map(span).collect_view()
}

fn linked(address: Option<String>, text: String) -> impl IntoView {
    match address {
        Some(href) => Either::Left(
            view! { <a href=href target="_blank" rel="noopener noreferrer">{text}</a> },
        ),
        None => Either::Right(text),
    }
}
