//! Turns the bytes of a file into text, in the encodings that editors and spreadsheets write.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A file with no byte order mark is judged by this much of its start.
const SAMPLE_BYTES: usize = 1 << 20;

/// The file as a stream of UTF-8, without its byte order mark.
pub fn reader(mut input: impl Read) -> io::Result<impl Read> {
    let mut sample = Vec::new();
    (input.by_ref().take(SAMPLE_BYTES as u64)).read_to_end(&mut sample)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    Ok(DecodeReaderBytesBuilder::new()
        .encoding(Some(detector.guess(None, Utf8Detection::Allow)))
        .bom_override(true)
        .build(Cursor::new(sample).chain(input)))
}

/// [`reader`], for a file that is already in memory.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    let read = reader(bytes).and_then(|mut reader| reader.read_to_string(&mut text));
    read.map(|_| text).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "Réti’s study";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes(),
            &[b"\xef\xbb\xbf", text.as_bytes()].concat(),
            b"R\xe9ti\x92s study",
            &[b"\xff\xfe", little.as_slice()].concat(),
            &[b"\xfe\xff", big.as_slice()].concat(),
        ] {
            assert_eq!(decode(bytes), text);
        }
    }

    #[test]
    fn a_cyrillic_code_page_is_recognised() {
        let text = "Белые начинают и выигрывают";
        assert_eq!(decode(&encoding_rs::WINDOWS_1251.encode(text).0), text);
    }
}
