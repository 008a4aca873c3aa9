use std::io::{self, Read};

use super::*;

#[test]
fn encodings_line_ends_and_code_fences_change_nothing() {
    for file in [SAMPLE_JSON, SAMPLE_PGN, SAMPLE_CSV, SAMPLE_EPD] {
        let wide = format!("\u{feff}{file}");
        let legacy = file.chars().map(|c| if c == '’' { 0x92 } else { c as u8 });
        for bytes in [
            file.replace('\n', "\r\n").into_bytes(),
            file.replace('\n', "\r").into_bytes(),
            wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            wide.into_bytes(),
            legacy.collect(),
            format!("```text\n// From a chat\n{file}```\n").into_bytes(),
        ] {
            assert_eq!(read(bytes), read(file));
        }
    }
}

/// The sample is packed as Lichess packs its download: each frame follows a skippable one.
#[test]
fn every_frame_of_a_zst_file_is_read() {
    assert_eq!(read(SAMPLE_ZST), read(SAMPLE_CSV));
}

#[test]
fn a_zst_file_that_is_cut_short_or_altered_is_refused() {
    let mut altered = SAMPLE_ZST.to_vec();
    *altered.last_mut().unwrap() ^= 1;
    for file in [&SAMPLE_ZST[..SAMPLE_ZST.len() - 9], &altered] {
        assert!(refusal(file).words().contains("damaged or cut short"));
    }
}

#[test]
fn a_zst_file_cannot_ask_for_gigabytes() {
    let header: &[u8] = &[0x28, 0xb5, 0x2f, 0xfd, 0, 21 << 3, 1, 0, 0];
    assert_eq!(refusal(header), ImportError::LargeWindow);
}

#[test]
fn a_zst_file_made_with_long_27_is_read() {
    // A window of 2^27 bytes, and then one last block that is stored as it is.
    let block_header = ((SAMPLE_CSV.len() as u32) << 3 | 1).to_le_bytes();
    let file = [
        &[0x28, 0xb5, 0x2f, 0xfd, 0, 17 << 3],
        &block_header[..3],
        SAMPLE_CSV.as_bytes(),
    ];
    assert_eq!(read(file.concat()), read(SAMPLE_CSV));
}

#[test]
fn an_endless_entry_is_refused() {
    for start in ["[{\"id\": \"", "[Event \"x\"] {", SAMPLE_CSV, SAMPLE_EPD] {
        for filler in [b'x', b'\n'] {
            let error = refusal(start.as_bytes().chain(io::repeat(filler)));
            assert!(
                matches!(error, ImportError::LongEntry(_)),
                "{start}: {error:?}"
            );
        }
    }
}

#[test]
fn other_files_are_refused_by_name() {
    assert_eq!(refusal(&b" \n"[..]), ImportError::Empty);
    assert_eq!(refusal(io::repeat(b'x')), ImportError::UnknownFormat);
    assert!(refusal(&b"PK\x03\x04..."[..]).words().contains("ZIP"));
}
