//! Writes the JSON of saves and events. A save is written inside the input event, so its long
//! lists go straight to text.

use serde_json::Value;

use crate::common::fields::Extra;

pub fn object(fields: Vec<(&str, Value)>) -> Value {
    let mut object = Extra::new();
    for (name, value) in fields {
        object.insert(name.into(), value);
    }
    object.into()
}

pub fn push_string(out: &mut String, text: &str) {
    if text
        .bytes()
        .any(|byte| matches!(byte, ..b' ' | b'"' | b'\\'))
    {
        *out += &Value::from(text).to_string();
    } else {
        out.push('"');
        out.push_str(text);
        out.push('"');
    }
}

pub fn push_list<T>(
    out: &mut String,
    items: impl IntoIterator<Item = T>,
    push_item: impl Fn(&mut String, T),
) {
    out.push('[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        push_item(out, item);
    }
    out.push(']');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_is_written_as_serde_writes_it() {
        let texts = ["", "plain", "a\"b", "a\\b", "a\nb", "\u{1f}", "\u{7f} é♞"];
        let mut out = String::new();
        push_list(&mut out, texts, push_string);
        assert_eq!(out, serde_json::to_string(&texts).unwrap());
    }
}
