use std::io::{self, Read};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use triptych::{
    app::backup::{
        BackupError,
        file::{END, ENTRY_LIMIT, Entry, Header, Reader, Store},
    },
    common::time::Timestamp,
};

const SAMPLE: &str = include_str!("../fixtures/shell/backup-v1.json");

fn read(input: impl Read) -> Result<Vec<Entry>, BackupError> {
    let (_, mut reader) = Reader::open(input)?;
    std::iter::from_fn(|| reader.next_entry().transpose()).collect()
}

#[test]
fn the_first_format_opens() {
    let entries = read(SAMPLE.as_bytes()).unwrap();
    assert!(
        entries
            .iter()
            .any(|entry| entry.key == "one-line-progress" && entry.store == Store::Local)
    );
}

#[test]
fn a_backup_saved_again_by_an_editor_reads_the_same() {
    let value: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
    let pretty = format!("\u{feff}{value:#}").replace('\n', "\r\n");
    let utf16: Vec<u8> = pretty.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [pretty.as_bytes(), &utf16] {
        assert_eq!(read(bytes).unwrap(), read(SAMPLE.as_bytes()).unwrap());
    }
}

#[test]
fn other_files_and_newer_backups_are_named_as_such() {
    for text in [
        "",
        "{}",
        "[]",
        r#"[{"format":"other","version":1}]"#,
        "id,fen",
    ] {
        assert_eq!(
            read(text.as_bytes()),
            Err(BackupError::NotABackup),
            "{text}"
        );
    }
    let newer = r#"[{"format":"triptych-backup","version":2}]"#;
    assert_eq!(read(newer.as_bytes()), Err(BackupError::Newer));
}

#[test]
fn an_endless_entry_is_refused_at_the_limit() {
    let start =
        Header::new(Timestamp(0), false).start() + r#",{"store":"local","key":"k","value":""#;
    let mut endless = start
        .as_bytes()
        .chain(io::repeat(b'x'))
        .take(2 * ENTRY_LIMIT);
    assert_eq!(read(&mut endless), Err(BackupError::EntryTooLarge(1)));
    assert!(endless.limit() > ENTRY_LIMIT / 2);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_entries_round_trip(pairs in any::<Vec<(String, String)>>()) {
        let entries: Vec<_> = pairs.into_iter().map(|(key, value)| Entry { store: Store::Database, key, value }).collect();
        let mut file = Header::new(Timestamp(0), false).start();
        entries.iter().for_each(|entry| entry.append_to(&mut file));
        file += END;
        prop_assert_eq!(read(file.as_bytes()), Ok(entries));
    }

    #[test]
    fn a_file_cut_anywhere_is_refused(length in 0..SAMPLE.trim_end().len()) {
        let refused = read(&SAMPLE.as_bytes()[..length]);
        prop_assert!(matches!(refused, Err(BackupError::CutShort(_) | BackupError::NotABackup)), "{refused:?}");
    }

    #[test]
    fn a_mangled_byte_never_loses_an_entry_unnoticed(at in 0..SAMPLE.len(), byte in any::<u8>()) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes[at] = byte;
        if let Ok(entries) = read(bytes.as_slice()) {
            prop_assert_eq!(entries.len(), read(SAMPLE.as_bytes()).unwrap().len());
        }
    }
}
