//! One cell's elements, kept level with its look.

use web_sys::Element;

use super::look::{CellLook, numeral};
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
    digit: Option<Element>,
    notes: [Option<Element>; 9],
}

impl CellView {
    pub fn new(cell: Cell, element: Element, takes_input: bool) -> Self {
        Self {
            cell,
            element,
            takes_input,
            drawn: None,
            digit: None,
            notes: Default::default(),
        }
    }

    pub fn draw(&mut self, look: CellLook) {
        let drawn = self.drawn.replace(look);
        if drawn == Some(look) {
            return;
        }
        let (first, old) = (drawn.is_none(), drawn.unwrap_or_default());
        let set = |name, value| dom::set(&self.element, name, value);
        let class = look.class();
        if first || class != old.class() {
            self.element.set_class_name(&class);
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
            if first || spoken(&look) != spoken(&old) {
                dom::set(&self.element, "aria-label", Some(&look.label(self.cell)));
            }
        }
        if look.digit != old.digit {
            self.draw_digit(look.digit);
        }
        for note in Digit::all().filter(|it| look.notes[it.index()] != old.notes[it.index()]) {
            self.draw_note(note, look.notes[note.index()].map(|it| it.class(note)));
        }
    }

    fn draw_digit(&mut self, digit: Option<Digit>) {
        match (digit, &self.digit) {
            (Some(digit), Some(span)) => {
                (span.first_child()).inspect(|text| text.set_node_value(Some(numeral(digit))));
            }
            (Some(digit), None) => {
                self.digit = (self.span(digit, None)).inspect(|span| span.set_class_name("digit"));
            }
            (None, _) => self.digit.take().iter().for_each(Element::remove),
        }
    }

    fn draw_note(&mut self, note: Digit, class: Option<String>) {
        let span = self.notes[note.index()].take();
        let Some(class) = class else {
            return span.iter().for_each(Element::remove);
        };
        let next = self.notes[note.index()..].iter().flatten().next();
        let span = span.or_else(|| self.span(note, next));
        self.notes[note.index()] = span.inspect(|span| span.set_class_name(&class));
    }

    fn span(&self, digit: Digit, next: Option<&Element>) -> Option<Element> {
        let span = dom::insert(&self.element, "span", next)?;
        span.set_text_content(Some(numeral(digit)));
        Some(span)
    }
}

/// All that a cell's label depends on.
fn spoken(look: &CellLook) -> impl PartialEq {
    let notes = look.notes.map(|note| note.is_some());
    (look.digit, notes, look.clue, look.in_error, look.paused)
}
