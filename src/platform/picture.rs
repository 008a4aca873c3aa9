//! Turning a drawing on the page into a PNG file, and passing that on.

use js_sys::{Array, Function, Object, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DomException, Element};

use super::{ask_navigator, try_call};

/// In pixels: the drawing's longer side, the margin around it, and the strip for the captions.
const SIZE: f64 = 1280.0;
const MARGIN: f64 = 60.0;
const STRIP: f64 = 130.0;
const LEAST_WIDTH: f64 = 720.0;

#[wasm_bindgen]
extern "C" {
    type Path2D;

    #[wasm_bindgen(constructor)]
    fn new(data: &str) -> Path2D;

    #[wasm_bindgen(js_name = File)]
    type PngFile;

    #[wasm_bindgen(constructor, js_class = "File")]
    fn new(parts: &Array, name: &str, options: &JsValue) -> PngFile;
}

struct Canvas(JsValue);

impl Canvas {
    fn set(&self, property: &str, value: impl Into<JsValue>) -> Result<(), JsValue> {
        Reflect::set(&self.0, &property.into(), &value.into()).map(drop)
    }

    fn call(&self, method: &str, arguments: &[JsValue]) -> Result<(), JsValue> {
        try_call(&self.0, method, arguments).map(drop)
    }

    /// Fills and strokes a `<path>` as the style sheet does.
    fn copy(&self, path: &Element) -> Result<(), JsValue> {
        let shape = JsValue::from(Path2D::new(&path.get_attribute("d").unwrap_or_default()));
        let width = style(path, "stroke-width")?;
        self.set(
            "lineWidth",
            js_sys::parse_float(width.trim_start_matches("calc(")),
        )?;
        for (paint, property) in [("fill", "fillStyle"), ("stroke", "strokeStyle")] {
            let colour = style(path, paint)?;
            if colour != "none" {
                self.set(property, colour)?;
                self.call(paint, std::slice::from_ref(&shape))?;
            }
        }
        Ok(())
    }
}

fn style(element: &Element, property: &str) -> Result<String, JsValue> {
    let style = window().get_computed_style(element)?;
    style.ok_or(JsValue::NULL)?.get_property_value(property)
}

/// The paths in `frame`, which are in a view box of `size`, on the frame's background and over two
/// captions. The Content-Security-Policy lets no image be made of the SVG itself.
pub fn to_png(
    frame: &Element,
    size: (f64, f64),
    captions: [String; 2],
) -> impl Future<Output = Result<Blob, JsValue>> + use<> {
    let canvas = paint(frame, size, &captions);
    async move {
        let canvas = canvas?;
        let png = Promise::new(&mut |resolve: Function, reject: Function| {
            if let Err(error) = try_call(&canvas, "toBlob", &[resolve.into()]) {
                drop(reject.call1(&JsValue::NULL, &error));
            }
        });
        JsFuture::from(png).await?.dyn_into()
    }
}

fn paint(frame: &Element, size: (f64, f64), captions: &[String; 2]) -> Result<Element, JsValue> {
    let scale = SIZE / size.0.max(size.1);
    let width = ((size.0 * scale).max(LEAST_WIDTH) + 2.0 * MARGIN).round();
    let foot = (size.1 * scale + MARGIN).round();
    let element = document().create_element("canvas")?;
    element.set_attribute("width", &width.to_string())?;
    element.set_attribute("height", &(foot + STRIP + MARGIN / 2.0).to_string())?;
    let canvas = Canvas(try_call(&element, "getContext", &["2d".into()])?);
    let numbers = |all: &[f64]| Vec::from_iter(all.iter().map(|&it| JsValue::from(it)));

    canvas.set("fillStyle", style(frame, "background-color")?)?;
    canvas.call("fillRect", &numbers(&[0.0, 0.0, width, 2.0 * SIZE]))?;
    canvas.set("fillStyle", style(frame, "color")?)?;
    canvas.set("textAlign", "center")?;
    let family = style(frame, "font-family")?;
    for (text, (font, down)) in captions.iter().zip([("600 48px", 72.0), ("28px", 118.0)]) {
        canvas.set("font", format!("{font} {family}"))?;
        let place = numbers(&[width / 2.0, foot + down, width - MARGIN]);
        canvas.call("fillText", &[&[text.into()], &place[..]].concat())?;
    }

    let left = (width - size.0 * scale) / 2.0;
    canvas.call(
        "setTransform",
        &numbers(&[scale, 0.0, 0.0, scale, left, MARGIN]),
    )?;
    canvas.call("rect", &numbers(&[0.0, 0.0, size.0, size.1]))?;
    canvas.call("clip", &[])?;
    canvas.set("lineCap", "round")?;
    canvas.set("lineJoin", "round")?;
    for path in Array::from(&frame.query_selector_all("path")?.into()) {
        canvas.copy(path.unchecked_ref())?;
    }
    Ok(element)
}

/// Says whether there was a share sheet for files, even if the player then closed it.
pub async fn share(png: &Blob, file_name: &str) -> bool {
    let with = |key: &str, value: JsValue| {
        let object = JsValue::from(Object::new());
        drop(Reflect::set(&object, &key.into(), &value));
        object
    };
    let file = PngFile::new(
        &Array::of1(png),
        file_name,
        &with("type", "image/png".into()),
    );
    match ask_navigator("share", &[with("files", Array::of1(&file).into())]).await {
        Ok(_) => true,
        Err(error) => (error.dyn_ref::<DomException>()).is_some_and(|it| it.name() == "AbortError"),
    }
}
