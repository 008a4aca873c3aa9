//! Gives each English message a struct with a field for each of its arguments, so that `t!` fails to
//! compile with an id or an argument that `locales/en` does not have.

use std::{collections::BTreeSet, env, error::Error, fmt::Write, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

const ENGLISH: &str = "locales/en";

fn main() -> Result<(), Box<dyn Error>> {
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // The splitter follows relocations.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    // The worker has no words, and need not be built again when they change.
    if env::var_os("CARGO_FEATURE_WORKER").is_some() && env::var_os("CARGO_FEATURE_APP").is_none() {
        println!("cargo::rerun-if-changed=build.rs");
        return Ok(());
    }
    println!("cargo::rerun-if-changed={ENGLISH}");

    let mut files = BTreeSet::new();
    for entry in fs::read_dir(ENGLISH)? {
        files.extend(Some(entry?.path()).filter(|path| path.extension() == Some("ftl".as_ref())));
    }
    let (mut all_text, mut structs) = (String::new(), String::new());
    for file in files {
        let text = fs::read_to_string(&file)?;
        let resource = parser::parse(text.as_str()).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            format!("{}:{line}: {}", file.display(), errors[0])
        })?;
        for entry in &resource.body {
            // An id with a hyphen is looked up by `i18n::content`.
            if let Entry::Message(message) = entry
                && !message.id.name.contains('-')
            {
                let mut names = BTreeSet::new();
                for pattern in message.value.iter() {
                    pattern_arguments(pattern, &mut names);
                }
                let fields: String = names.iter().map(|it| format!("pub {it}: (), ")).collect();
                writeln!(structs, "pub struct {} {{ {fields}}}", message.id.name)?;
            }
        }
        writeln!(all_text, "{text}")?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("en.ftl"), all_text)?;
    fs::write(Path::new(&out).join("messages.rs"), structs)?;
    Ok(())
}

fn pattern_arguments<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => inline_arguments(inline, names),
                Expression::Select { selector, variants } => {
                    inline_arguments(selector, names);
                    for variant in variants {
                        pattern_arguments(&variant.value, names);
                    }
                }
            },
        }
    }
}

fn inline_arguments<'a>(inline: &InlineExpression<&'a str>, names: &mut BTreeSet<&'a str>) {
    match inline {
        InlineExpression::VariableReference { id } => names.extend([id.name]),
        InlineExpression::FunctionReference { arguments, .. } => {
            for argument in &arguments.positional {
                inline_arguments(argument, names);
            }
        }
        _ => {}
    }
}
