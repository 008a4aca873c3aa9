//! A contact sheet, for judging many levels at a glance.

use triptych::one_line::{Level, Point};

const COLUMNS: usize = 6;
const FRAME: Point = Point::new(330.0, 460.0);
const STYLE: &str = "text{font:22px sans-serif}.board{fill:#fffdf6;stroke:#999}\
    .shape{fill:#2a7f9e;fill-opacity:.2;stroke:#2a7f9e;stroke-width:2}\
    .final{fill:#d9a400;fill-opacity:.5}.red{fill:#cc3b30}.dot{fill:#333}\
    .start{fill:none;stroke:#1a9850;stroke-width:4}\
    .line{fill:none;stroke:#222;stroke-width:3;stroke-linejoin:round}";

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
        let name = level.name.replace('&', "&amp;").replace('<', "&lt;");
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
    for shape in level.shapes() {
        let class = if shape.is_final {
            "shape final"
        } else {
            "shape"
        };
        svg += &figure("polygon", class, shape.vertices);
    }
    svg.extend(
        level
            .reds()
            .map(|red| figure("polygon", "red", red.vertices)),
    );
    svg.extend(
        level
            .dots()
            .map(|dot| circle("dot", dot.centre, dot.radius)),
    );
    svg.extend((level.start_hint).map(|at| circle("start", at, 17.0 * level.unit())));
    if solution {
        svg += &figure("polyline", "line", &level.solution_path);
    }
    svg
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
