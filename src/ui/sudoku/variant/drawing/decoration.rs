//! What a setter has drawn, in colours that leave the digits readable in either theme.

use super::{
    cage::dashed,
    canvas::{Canvas, Layer, Point, ellipse, rectangle, through},
};
use crate::sudoku::variant::{Decoration, Figure, Paint, Spot};

/// A shape that is no larger, and stands between cells, hides no digit.
const SMALL: u16 = 50;

pub fn decoration(it: &Decoration, canvas: &mut Canvas) {
    let points: Vec<Point> = it.spots.iter().copied().map(centre).collect();
    let mean =
        |part: fn(&Point) -> i32| points.iter().map(part).sum::<i32>() / points.len().max(1) as i32;
    let at = (mean(|it| it.0), mean(|it| it.1));
    let [width, height] = it.size.map(i32::from);
    let is_outside = it.spots.iter().any(|spot| spot.cell().is_none());
    let is_between = at.0 % 100 != 50 || at.1 % 100 != 50;
    let is_solid = it.size[0].max(it.size[1]) <= SMALL && is_between;
    let turn = (it.angle != 0).then(|| format!("rotate({} {} {})", it.angle, at.0, at.1));
    canvas.uses_margin |= is_outside;
    // A rule may speak of black and white dots, so those keep their colours.
    let mut colour: fn(Paint) -> String = themed;
    match it.figure {
        Figure::Shade => {
            canvas
                .path(Layer::Shades, "shape", rectangle(at, 100, 100))
                .fill = it.fill.map(themed)
        }
        Figure::Line => {
            let line = canvas.path(Layer::Lines, "drawn", through(points));
            // The format gives twice the width.
            line.size = Some((it.size[0] / 2).max(2));
            line.stroke = it.outline.or(it.fill).map(themed);
        }
        Figure::Cage => {
            let cells = it.spots.iter().filter_map(|spot| spot.cell()).collect();
            return dashed(cells, it.label.clone(), it.outline.map(themed), canvas);
        }
        Figure::Circle | Figure::Rectangle => {
            let path = match it.figure {
                Figure::Circle => ellipse(at, width / 2, height / 2),
                _ => rectangle(at, width, height),
            };
            let layer = if is_solid { Layer::Marks } else { Layer::Lines };
            if is_solid && it.fill.is_some() {
                colour = |paint| paint.to_string();
            }
            canvas.uses_edges |= is_solid;
            let shape = canvas.path(layer, "shape", path);
            (shape.fill, shape.stroke) = (it.fill.map(colour), it.outline.map(themed));
            shape.transform = turn.clone();
        }
        Figure::Text => {}
    }
    if !it.label.is_empty() {
        let text = canvas.text("label", at, it.label.clone());
        text.size = Some(match it.figure {
            Figure::Text => it.size[0] * 4 / 5,
            _ => (it.size[0].min(it.size[1]) * 3 / 4).min(60),
        });
        text.fill = Some(colour(it.ink.unwrap_or(Paint([0, 0, 0, u8::MAX]))));
        text.transform = turn;
    }
}

fn centre(Spot(row, column): Spot) -> Point {
    (i32::from(column) * 100 - 50, i32::from(row) * 100 - 50)
}

/// Setters draw on white, so a grey is that much of the theme's ink on its paper.
fn themed(paint @ Paint([red, green, blue, opacity]): Paint) -> String {
    let (darkest, lightest) = (red.min(green).min(blue), red.max(green).max(blue));
    if lightest - darkest > 16 || opacity == 0 {
        return paint.to_string();
    }
    // The layers are translucent, which would leave nothing of a light grey.
    let ink = (u32::from(u8::MAX - lightest) * u32::from(opacity) / 325).min(100);
    format!("color-mix(in srgb,var(--ink) {ink}%,var(--surface))")
}
