//! One cell's elements, kept level with its look.

use web_sys::{Element, Node};

use super::{
    label::{Label, Phrases},
    look::{CellLook, numeral, numerals},
};
use crate::{
    platform::dom,
    sudoku::{Cell, Digit},
};

pub struct CellView {
    cell: Cell,
    element: Element,
    takes_input: bool,
    /// What is on screen, once anything is.
    drawn: Option<CellLook>,
    label: Label,
    digit: Text,
    centred_notes: Text,
    notes: [Option<Element>; 9],
    corner_rows: [Text; 2],
}

impl CellView {
    pub fn new(cell: Cell, element: Element, takes_input: bool) -> Self {
        Self {
            cell,
            element,
            takes_input,
            drawn: None,
            label: Label::default(),
            digit: Text::default(),
            centred_notes: Text::default(),
            notes: Default::default(),
            corner_rows: Default::default(),
        }
    }

    pub fn draw(&mut self, look: &CellLook, phrases: &mut Phrases) {
        if self.drawn.as_ref() == Some(look) {
            return;
        }
        let drawn = self.drawn.replace(*look);
        let (first, old) = (drawn.is_none(), drawn.unwrap_or_default());
        let set = |name, value| dom::set(&self.element, name, value);
        if first || look.classes() != old.classes() {
            self.element.set_class_name(&look.classes().concat());
        }
        if look.in_error != old.in_error {
            let name = if self.takes_input {
                "aria-invalid"
            } else {
                "data-error"
            };
            set(name, look.in_error.then_some("true"));
        }
        if self.takes_input {
            if first || look.selected != old.selected {
                set(
                    "aria-selected",
                    Some(if look.selected { "true" } else { "false" }),
                );
            }
            if first || look.takes_tab != old.takes_tab {
                set("tabindex", Some(if look.takes_tab { "0" } else { "-1" }));
            }
            if let Some(label) = self.label.update(self.cell, look, phrases) {
                dom::set(&self.element, "aria-label", Some(&label));
            }
        }
        if look.digit != old.digit {
            let text = look.digit.map_or("", numeral);
            self.digit.write(&self.element, "digit", text);
        }
        let (rows, old_rows) = (look.corner_rows(), old.corner_rows());
        for (row, class) in ["corners top", "corners bottom"].into_iter().enumerate() {
            if rows[row] != old_rows[row] {
                let text = numerals(rows[row]);
                self.corner_rows[row].write(&self.element, class, &text);
            }
        }
        if (look.notes, look.is_centred) != (old.notes, old.is_centred) {
            let (class, text) = look.centred_notes();
            self.centred_notes.write(&self.element, class, &text);
            let (notes, old_notes) = (look.single_notes(), old.single_notes());
            for note in Digit::all().filter(|it| notes[it.index()] != old_notes[it.index()]) {
                self.draw_note(note, notes[note.index()].map(|it| it.class(note)));
            }
        }
    }

    /// For when `phrases` has other rules.
    pub fn relabel(&mut self, phrases: &mut Phrases) {
        self.label = Label::default();
        if let Some(look) = self.drawn.filter(|_| self.takes_input) {
            let label = self.label.update(self.cell, &look, phrases);
            dom::set(&self.element, "aria-label", label.as_deref());
        }
    }

    fn draw_note(&mut self, note: Digit, class: Option<String>) {
        let span = self.notes[note.index()].take();
        let Some(class) = class else {
            return span.iter().for_each(Element::remove);
        };
        let next = self.notes[note.index()..].iter().flatten().next();
        let span = span.or_else(|| new_span(&self.element, numeral(note), next));
        self.notes[note.index()] = span.inspect(|span| span.set_class_name(&class));
    }
}

/// A span that is made for its first text, and then kept: a new one would have to be styled.
#[derive(Default)]
struct Text {
    nodes: Option<(Element, Node)>,
    class: &'static str,
}

impl Text {
    fn write(&mut self, cell: &Element, class: &'static str, text: &str) {
        match &self.nodes {
            Some((_, node)) => node.set_node_value(Some(text)),
            None if text.is_empty() => return,
            None => {
                let span = new_span(cell, text, None);
                self.nodes = span.and_then(|span| Some((span.clone(), span.first_child()?)));
            }
        }
        if let Some((span, _)) = &self.nodes
            && std::mem::replace(&mut self.class, class) != class
        {
            span.set_class_name(class);
        }
    }
}

fn new_span(cell: &Element, text: &str, next: Option<&Element>) -> Option<Element> {
    dom::insert(cell, "span", next).inspect(|span| span.set_text_content(Some(text)))
}
