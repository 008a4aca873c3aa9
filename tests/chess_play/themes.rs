//! How many puzzles the themes are said to have.

use triptych::{
    app::chess::themes::{Intent, ThemeCounts},
    chess::{
        Theme,
        library::{LibraryError, query::TagCount},
        play::Preferences,
    },
};

use crate::device::Device;

fn counted(
    with_imported: bool,
    imported: Option<Result<Vec<u32>, LibraryError>>,
) -> [Option<u32>; 2] {
    let (mut device, mut counts) = (Device::new(), ThemeCounts::default());
    (device.memory).put(
        Preferences::KEY,
        &format!(r#"{{"trainOnImported":{with_imported}}}"#),
    );
    let bundled = [("fork".into(), TagCount { all: 40, remote: 0 })].into();
    for intent in [Intent::Count, Intent::Bundled(Ok(bundled))]
        .into_iter()
        .chain(imported.map(Intent::Imported))
    {
        device.tab.send(&mut counts, intent);
    }
    ["fork", "pin"].map(|tag| Some(counts.count(Theme::from_tag(tag)?)?.all))
}

#[test]
fn imported_puzzles_add_to_the_counts_once_they_take_part() {
    assert_eq!(counted(false, None), [Some(40), Some(0)]);
    assert_eq!(
        counted(true, Some(Ok(vec![2; Theme::ALL.len()]))),
        [Some(42), Some(2)]
    );
}

#[test]
fn no_theme_is_called_empty_while_imports_are_uncounted() {
    assert_eq!(counted(true, None), [Some(40), None]);
    assert_eq!(
        counted(true, Some(Err(LibraryError::Stopped))),
        [Some(40), None]
    );
}
