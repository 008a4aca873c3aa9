//! Changing elements directly. A board is redrawn by one effect that compares its cells, because
//! waking an effect for each attribute of each cell would take most of a frame on a slow phone.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// Sets an attribute, or removes it.
pub fn set(element: &Element, name: &str, value: Option<&str>) {
    drop(match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    });
}

/// A new element in `parent`: before `next`, or last.
pub fn insert(parent: &Element, tag: &str, next: Option<&Element>) -> Option<Element> {
    let child = document().create_element(tag).ok()?;
    parent.insert_before(&child, next.map(AsRef::as_ref)).ok()?;
    Some(child)
}

/// A new last child of an SVG element.
pub fn append_svg(parent: &Element, tag: &str) -> Option<Element> {
    let child = (document().create_element_ns(parent.namespace_uri().as_deref(), tag)).ok()?;
    parent.append_child(&child).ok()?;
    Some(child)
}

/// Fills `grid` with `size` rows of `size` empty cells, and returns the cells in reading order.
pub fn fill_grid(grid: &Element, size: usize, with_roles: bool) -> Vec<Element> {
    let add = |parent: &Element, role| {
        let child = insert(parent, "div", None)?;
        if with_roles {
            set(&child, "role", Some(role));
        }
        Some(child)
    };
    let mut cells = Vec::new();
    for row in (0..size).filter_map(|_| add(grid, "row")) {
        cells.extend((0..size).filter_map(|_| add(&row, "gridcell")));
    }
    cells
}

/// The place in reading order of the cell that an event happened in.
pub fn cell_of(event: &Event, size: usize) -> Option<usize> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let cell = target.closest("[role=gridcell]").ok()??;
    let place = |element: &Element| {
        std::iter::successors(
            element.previous_element_sibling(),
            Element::previous_element_sibling,
        )
        .count()
    };
    Some(place(&cell.parent_element()?) * size + place(&cell))
}

/// What the page's scripts have noted on the root element. Empty if there is nothing.
pub fn root_attribute(name: &str) -> String {
    let root = leptos::prelude::document().document_element();
    (root.and_then(|root| root.get_attribute(name))).unwrap_or_default()
}
