//! A contact sheet, for judging many levels at a glance.

use triptych::one_line::{Element, Kind, Level, Point};

const COLUMNS: usize = 6;
const FRAME: Point = Point::new(330.0, 460.0);
const STYLE: &str = "text{font:22px sans-serif}.board{fill:#fffdf6;stroke:#999}\
    .shape{fill:#2a7f9e;fill-opacity:.2;stroke:#2a7f9e;stroke-width:2}\
    .final{fill:#d9a400;fill-opacity:.5}.red{fill:#cc3b30}.dot{fill:#333}\
    .start{fill:none;stroke:#1a9850;stroke-width:4}\
    .line{fill:none;stroke:#222;stroke-width:3;stroke-linejoin:round}\
    .gate{fill:#f0a020;stroke:#cc3b30;stroke-width:2}.twice{fill:#7a3fb0;fill-opacity:.4}\
    .key{fill:#b06a00}.arrow{fill:#1040c0}.one-way{fill:none;stroke:#1040c0;stroke-width:4}\
    .light{fill:#fff}";

pub fn draw(levels: &[Level], solutions: bool) -> String {
    let width = FRAME.x * COLUMNS as f64;
    let height = FRAME.y * levels.len().div_ceil(COLUMNS) as f64;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'>\
         <style>{STYLE}</style><rect width='100%' height='100%' fill='white'/>\n"
    );
    for (index, level) in levels.iter().enumerate() {
        let x = FRAME.x * (index % COLUMNS) as f64 + 15.0;
        let y = FRAME.y * (index / COLUMNS) as f64 + 45.0;
        let name = escaped(&level.name);
        let (id, difficulty) = (level.id, level.difficulty);
        svg += &format!(
            "<text x='{x}' y='{}'>{id} {name} ({difficulty})</text>\
             <svg x='{x}' y='{y}' width='300' height='400' viewBox='0 0 {} {}'>{}</svg>\n",
            y - 10.0,
            level.width,
            level.height,
            board(level, solutions),
        );
    }
    svg + "</svg>\n"
}

fn board(level: &Level, solution: bool) -> String {
    let mut svg = figure("polygon", "board", &level.board().corners());
    let mut elements: Vec<&Element> = level.elements.iter().collect();
    elements.sort_by_key(|element| match element.kind {
        Kind::Shape { .. } => 0,
        Kind::Red { .. } | Kind::OneWay { .. } => 1,
        Kind::Dot { .. } => 2,
    });
    svg.extend(elements.into_iter().map(|it| element(it, level.unit())));
    svg.extend((level.start_hint).map(|at| circle("start", at, 17.0 * level.unit())));
    if solution {
        svg += &figure("polyline", "line", &level.solution_path);
    }
    svg
}

fn element(element: &Element, unit: f64) -> String {
    let (at, polygon) = (element.position, |class| {
        figure("polygon", class, element.vertices())
    });
    match &element.kind {
        Kind::Dot { radius, order, key } => {
            let number = order.map(|order| order.to_string()).unwrap_or_default();
            let text = number + key.as_deref().unwrap_or_default();
            circle(if key.is_some() { "key" } else { "dot" }, at, *radius)
                + &label("light", at, &text, unit)
        }
        Kind::Shape {
            is_final, is_twice, ..
        } => {
            let shape = polygon(if *is_final { "shape final" } else { "shape" });
            match is_twice {
                true => shape + &polygon("twice") + &label("", at, "2x", unit),
                false => shape,
            }
        }
        Kind::Red { gate: None, .. } => polygon("red"),
        Kind::Red {
            gate: Some(name), ..
        } => polygon("gate") + &label("", at, name, unit),
        Kind::OneWay { ends } => {
            let along = (ends[1] - ends[0]) * (9.0 * unit / ends[0].distance(ends[1]));
            let head = [
                at - along,
                at + Point::new(-along.y, along.x) * 1.5,
                at + along,
            ];
            figure("polyline", "one-way", ends) + &figure("polygon", "arrow", &head)
        }
    }
}

fn label(class: &str, at: Point, text: &str, unit: f64) -> String {
    let (x, y, size) = (at.x, at.y + 6.0 * unit, 18.0 * unit);
    match text {
        "" => String::new(),
        _ => format!(
            "<text class='{class}' x='{x}' y='{y}' text-anchor='middle' style='font-size:{size}px'>{}</text>",
            escaped(text)
        ),
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn figure(tag: &str, class: &str, points: &[Point]) -> String {
    let points: Vec<String> = points
        .iter()
        .map(|at| format!("{},{}", at.x, at.y))
        .collect();
    format!("<{tag} class='{class}' points='{}'/>", points.join(" "))
}

fn circle(class: &str, Point { x, y }: Point, radius: f64) -> String {
    format!("<circle class='{class}' cx='{x}' cy='{y}' r='{radius}'/>")
}
