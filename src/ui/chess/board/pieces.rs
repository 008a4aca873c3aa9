//! What is drawn over the squares: the pieces, and the verdict on a move.

use leptos::{html, prelude::*};
use shakmaty::Position;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{
    input::BoardInput,
    layout::{Layout, Point},
    look::picture_in,
};
use crate::{
    chess::play::{Mark, PieceSet, PieceStyle, Token},
    platform::dom,
    ui::widgets::Icon,
};

/// Where a piece is drawn.
#[derive(Clone, Copy, PartialEq)]
struct Pose {
    token: Token,
    style: PieceStyle,
    layout: Layout,
    dragged_to: Option<Point>,
}

impl Pose {
    fn draw(self, image: &Element, drawn: Option<Self>) {
        let Self {
            token,
            style,
            layout,
            dragged_to,
        } = self;
        if drawn.is_none_or(|old| (old.token.piece, old.style) != (token.piece, style)) {
            dom::set(image, "alt", Some(""));
            dom::set(image, "src", Some(&picture_in(style, token.piece)));
        }
        image.set_class_name(match dragged_to {
            _ if token.captured => "chess-piece captured",
            Some(_) => "chess-piece dragged",
            None => "chess-piece",
        });
        let place = dragged_to.map_or_else(|| layout.translate(token.square), Point::translate);
        set_style(image, "transform", &place);
    }
}

fn set_style(image: &Element, name: &str, value: &str) {
    drop(HtmlElement::style(image.unchecked_ref()).set_property(name, value));
}

/// The pieces of one puzzle. The one that made the move before it acts that move out.
#[component]
pub fn Pieces(input: BoardInput, style: Memo<PieceStyle>) -> impl IntoView {
    let layer = NodeRef::<html::Div>::new();
    let mut arrival = input.scene.read_untracked().last_move;
    let mut set = PieceSet::default();
    let mut images: Vec<(Element, Option<Pose>)> = Vec::new();
    Effect::new(move || {
        let Some(layer) = layer.get() else { return };
        set.arrange(input.scene.read().position.board());
        let missing = images.len()..set.tokens().len();
        images.extend(missing.filter_map(|_| Some((dom::insert(&layer, "img", None)?, None))));
        let (layout, selected) = (input.layout.get(), input.selected.get());
        let dragged_to = input.dragged_to.get();
        for (&token, (image, drawn)) in set.tokens().iter().zip(&mut images) {
            let dragged_to =
                dragged_to.filter(|_| !token.captured && selected == Some(token.square));
            let pose = Pose {
                token,
                style: style.get(),
                layout,
                dragged_to,
            };
            if *drawn != Some(pose) {
                pose.draw(image, drawn.replace(pose));
            }
            if let Some(last) = arrival.take_if(|last| last.to == token.square) {
                dom::set(image, "data-arriving", Some(""));
                set_style(image, "--origin", &layout.translate(last.from));
            }
        }
    });
    view! { <div class="chess-pieces" node_ref=layer /> }
}

/// It is always there, with both icons, so that a move only has to change its class and its place.
#[component]
pub fn Verdict(input: BoardInput) -> impl IntoView {
    let class = move || match input.scene.read().mark {
        None => "chess-verdict",
        Some(Mark::Right) => "chess-verdict right",
        Some(Mark::Wrong) => "chess-verdict wrong",
    };
    let transform = move || {
        let last = input.scene.read().last_move;
        last.map_or(String::new(), |last| input.layout.get().translate(last.to))
    };
    view! { <div class=class style:transform=transform>{Icon::CHECK.view()} {Icon::CLOSE.view()}</div> }
}
