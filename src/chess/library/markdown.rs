//! The subset of Markdown that a description may use. The result is a tree of text, never HTML.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(Vec<Inline>),
    Paragraph(Vec<Inline>),
    List {
        numbered: bool,
        items: Vec<Vec<Inline>>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inline {
    Text(String),
    Code(String),
    Strong(Vec<Inline>),
    Emphasis(Vec<Inline>),
    /// The address is always http or https.
    Link {
        text: String,
        address: String,
    },
}

/// How far a closing mark is looked for, which keeps unclosed marks from taking quadratic time.
const MAX_SPAN_BYTES: usize = 1000;
const MAX_NESTING: u8 = 3;

pub fn is_web_address(text: &str) -> bool {
    let rest = text.strip_prefix("https://");
    rest.or_else(|| text.strip_prefix("http://"))
        .is_some_and(|rest| !rest.is_empty() && !rest.contains(char::is_whitespace))
}

pub fn parse(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut paragraph = Vec::new();
    // The empty line at the end closes the last paragraph.
    for line in text.lines().map(str::trim).chain([""]) {
        let (heading, item) = (heading(line), list_item(line));
        if !line.is_empty() && heading.is_none() && item.is_none() {
            paragraph.push(line);
            continue;
        }
        if !paragraph.is_empty() {
            blocks.push(Block::Paragraph(inlines(&paragraph.join(" "), 0)));
            paragraph.clear();
        }
        blocks.extend(heading.map(|text| Block::Heading(inlines(text, 0))));
        if let Some((is_numbered, text)) = item {
            let item = inlines(text, 0);
            match blocks.last_mut() {
                Some(Block::List { numbered, items }) if *numbered == is_numbered => {
                    items.push(item);
                }
                _ => blocks.push(Block::List {
                    numbered: is_numbered,
                    items: vec![item],
                }),
            }
        }
    }
    blocks
}

fn heading(line: &str) -> Option<&str> {
    line.trim_start_matches('#').strip_prefix(' ')
}

fn list_item(line: &str) -> Option<(bool, &str)> {
    let (marker, text) = line.split_once(' ')?;
    let number = marker.strip_suffix('.').and_then(|n| n.parse::<u8>().ok());
    (number.is_some() || matches!(marker, "-" | "*" | "+")).then_some((number.is_some(), text))
}

fn inlines(mut text: &str, depth: u8) -> Vec<Inline> {
    let mut out = Vec::new();
    let mut in_word = false;
    while let Some(first) = text.chars().next() {
        let near = &text[..text.floor_char_boundary(MAX_SPAN_BYTES)];
        // An underscore inside a word, as in `Queens_Gambit_Declined`, is just that.
        let may_open = depth < MAX_NESTING && !(in_word && first == '_');
        if let Some((inline, length)) = may_open.then(|| span(near, depth)).flatten() {
            out.push(inline);
            text = &text[length..];
            continue;
        }
        text = &text[first.len_utf8()..];
        let literal = match text.chars().next() {
            Some(mark) if first == '\\' && mark.is_ascii_punctuation() => {
                text = &text[1..];
                mark
            }
            _ => first,
        };
        in_word = literal.is_alphanumeric();
        match out.last_mut() {
            Some(Inline::Text(run)) => run.push(literal),
            _ => out.push(Inline::Text(literal.into())),
        }
    }
    out
}

/// The marked span that `text` starts with, and its length.
fn span(text: &str, depth: u8) -> Option<(Inline, usize)> {
    for mark in ["`", "**", "__", "*", "_"] {
        let inside = text.strip_prefix(mark).and_then(|r| r.split_once(mark));
        if let Some((inside, _)) = inside.filter(|(s, _)| !s.is_empty() && s.trim() == *s) {
            let inline = match mark {
                "`" => Inline::Code(inside.into()),
                "**" | "__" => Inline::Strong(inlines(inside, depth + 1)),
                _ => Inline::Emphasis(inlines(inside, depth + 1)),
            };
            return Some((inline, inside.len() + 2 * mark.len()));
        }
    }
    let (label, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (address, _) = rest.strip_prefix('(')?.split_once(')')?;
    let link = || Inline::Link {
        text: label.into(),
        address: address.into(),
    };
    (!label.is_empty() && is_web_address(address))
        .then(|| (link(), label.len() + address.len() + "[]()".len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(text: &str) -> Inline {
        Inline::Text(text.into())
    }

    #[test]
    fn headings_paragraphs_and_lists_are_told_apart() {
        let blocks = parse("## Pins\nOne\ntwo\n\n- a\n- b\n1. c");
        let list = |numbered, items: &[&str]| Block::List {
            numbered,
            items: items.iter().map(|item| vec![text(item)]).collect(),
        };
        let expected = [
            Block::Heading(vec![text("Pins")]),
            Block::Paragraph(vec![text("One two")]),
            list(false, &["a", "b"]),
            list(true, &["c"]),
        ];
        assert_eq!(blocks, expected);
    }

    #[test]
    fn marks_nest() {
        let expected = [
            Inline::Strong(vec![text("a "), Inline::Emphasis(vec![text("b")])]),
            Inline::Code("*c*".into()),
            Inline::Link {
                text: "d".into(),
                address: "https://example.org".into(),
            },
        ];
        assert_eq!(
            inlines("**a _b_**`*c*`[d](https://example.org)", 0),
            expected
        );
    }

    #[test]
    fn html_and_other_schemes_stay_text() {
        for plain in [
            "<img src=x onerror=alert(1)>",
            "[x](javascript:alert(1))",
            "[x](data:text/html,hi)",
            "Queens_Gambit_Declined",
            "2 * 3 * 4",
        ] {
            assert_eq!(parse(plain), [Block::Paragraph(vec![text(plain)])]);
        }
    }
}
