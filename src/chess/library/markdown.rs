//! A collection's description, as text with a few styles. It is never HTML.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Block {
    Paragraph(Vec<Span>),
    List {
        numbered: bool,
        items: Vec<Vec<Span>>,
    },
}

/// A run of text in one style.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    pub text: String,
    pub style: Style,
    /// Always http or https.
    pub link: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Style {
    #[default]
    Plain,
    Emphasis,
    Strong,
    Code,
}

impl Block {
    pub fn plain(text: &str) -> Self {
        Self::Paragraph(vec![Span {
            text: text.into(),
            ..Span::default()
        }])
    }
}

/// Each span of a link holds a copy of its address.
const MAX_ADDRESS_BYTES: usize = 2000;

pub fn is_web_address(text: &str) -> bool {
    let rest = text.strip_prefix("https://");
    rest.or_else(|| text.strip_prefix("http://"))
        .filter(|rest| rest.len() <= MAX_ADDRESS_BYTES)
        .is_some_and(|rest| !rest.is_empty() && !rest.contains(char::is_whitespace))
}

/// Headings become strong paragraphs, and a nested list joins the list around it.
#[cfg(feature = "engines")]
pub fn parse(markdown: &str) -> Vec<Block> {
    use pulldown_cmark::{Event, Parser, Tag};

    let mut blocks = Vec::new();
    // The look of the text inside each element that is open, and whether that is part of a list.
    let mut open: Vec<(Span, bool)> = Vec::new();
    for event in Parser::new(markdown) {
        let (mut span, mut in_list) = open.last().cloned().unwrap_or_default();
        match event {
            Event::Start(tag) => {
                match &tag {
                    Tag::Strong | Tag::Heading { .. } => span.style = Style::Strong,
                    Tag::Emphasis => span.style = Style::Emphasis,
                    Tag::CodeBlock(_) => span.style = Style::Code,
                    Tag::Link { dest_url, .. } if is_web_address(dest_url) => {
                        span.link = Some(dest_url.to_string());
                    }
                    _ => {}
                }
                match (tag, blocks.last_mut()) {
                    (Tag::Item, Some(Block::List { items, .. })) => items.push(Vec::new()),
                    (Tag::List(first), _) if !in_list => {
                        let (numbered, items) = (first.is_some(), Vec::new());
                        blocks.push(Block::List { numbered, items });
                        in_list = true;
                    }
                    (
                        Tag::Paragraph | Tag::Heading { .. } | Tag::CodeBlock(_) | Tag::HtmlBlock,
                        _,
                    ) => match in_list {
                        true => append(&mut blocks, Span::default(), " "),
                        false => blocks.push(Block::Paragraph(Vec::new())),
                    },
                    _ => {}
                }
                open.push((span, in_list));
            }
            Event::End(_) => drop(open.pop()),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                append(&mut blocks, span, &text);
            }
            Event::Code(text) => {
                span.style = Style::Code;
                append(&mut blocks, span, &text);
            }
            Event::SoftBreak | Event::HardBreak => append(&mut blocks, span, " "),
            _ => {}
        }
    }
    blocks
}

/// Adds text with the style and link of `look` to the last paragraph or item.
#[cfg(feature = "engines")]
fn append(blocks: &mut [Block], look: Span, text: &str) {
    let spans = match blocks.last_mut() {
        Some(Block::Paragraph(spans)) => Some(spans),
        Some(Block::List { items, .. }) => items.last_mut(),
        None => None,
    };
    let Some(spans) = spans else { return };
    match spans.last_mut() {
        Some(last) if last.style == look.style && last.link == look.link => last.text += text,
        _ => spans.push(Span {
            text: text.into(),
            ..look
        }),
    }
}
