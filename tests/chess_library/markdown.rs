use triptych::chess::library::markdown::{Block, Span, Style, parse};

fn span(text: &str, style: Style) -> Span {
    Span {
        text: text.into(),
        style,
        link: None,
    }
}

#[test]
fn headings_paragraphs_and_lists_are_told_apart() {
    let list = |numbered, items: &[&str]| Block::List {
        numbered,
        items: items
            .iter()
            .map(|it| vec![span(it, Style::Plain)])
            .collect(),
    };
    let expected = [
        Block::Paragraph(vec![span("Pins", Style::Strong)]),
        Block::plain("One two"),
        list(false, &["a", "b"]),
        list(true, &["c"]),
    ];
    assert_eq!(parse("## Pins\nOne\ntwo\n\n- a\n- b\n1. c"), expected);
}

#[test]
fn marks_and_web_links_are_kept() {
    let expected = vec![
        span("a ", Style::Strong),
        span("b", Style::Emphasis),
        span(" ", Style::Plain),
        span("*c*", Style::Code),
        Span {
            link: Some("https://example.org".into()),
            ..span("d", Style::Plain)
        },
    ];
    let blocks = parse("**a _b_** `*c*`[d](https://example.org)");
    assert_eq!(blocks, [Block::Paragraph(expected)]);
}

#[test]
fn html_stays_text_and_other_schemes_are_no_links() {
    for (markdown, text) in [
        (
            "<img src=x onerror=alert(1)>",
            "<img src=x onerror=alert(1)>",
        ),
        ("a <b>c</b>", "a <b>c</b>"),
        ("[x](javascript:alert(1))", "x"),
        ("<data:text/html,hi>", "data:text/html,hi"),
        ("![x](https://example.org/a.png)", "x"),
        ("Queens_Gambit_Declined", "Queens_Gambit_Declined"),
    ] {
        assert_eq!(parse(markdown), [Block::plain(text)]);
    }
}
