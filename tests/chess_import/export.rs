use triptych::chess::library::export::Stream;

use super::*;

const FORMATS: [ExportFormat; 2] = [ExportFormat::Json, ExportFormat::Pgn];

/// Everything in it is something that plain PGN would lose or change.
const AWKWARD: &str = r#"{
  "id": "club", "title": "Club “night”", "description": "Two\nlines, “quoted”] and \\",
  "puzzles": [{
    "id": " 1 ", "title": "?", "fen": "7k/8/8/8/8/8/R7/1R2K3 w - -", "solution": ["a2a7", "Kg8", "Rb8"],
    "variants": [{"id": "mirror", "label": "The other rook", "moves": ["Rb7"]}],
    "tags": ["one, two"], "author": "https://lichess.org/@/x", "hint": "“Look”] up\nthere",
    "task": "Mate {in}  two [%x]", "feedback": [{"moves": ["Ra3"], "text": "Too slow"}]
  }, {
    "id": "selfmate", "fen": "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1", "solution": ["Kh8", "Ra8#"]
  }]
}"#;

#[test]
fn an_export_comes_back_with_the_same_name_ids_and_fields() {
    for file in [SAMPLE_JSON, SAMPLE_PGN, SAMPLE_CSV, SAMPLE_EPD, AWKWARD] {
        let (collection, _) = read(file);
        for format in FORMATS {
            assert_eq!(
                read(write(format, &collection)),
                (collection.clone(), Vec::new())
            );
        }
    }
}

#[test]
fn so_does_one_that_is_written_while_it_is_read() {
    let (collection, _) = read(AWKWARD);
    for format in FORMATS {
        let mut stream = Stream::new(format);
        let puzzles: String = collection
            .puzzles
            .iter()
            .map(|it| stream.push(it.clone()))
            .collect();
        assert_eq!(read(puzzles + &stream.finish(&collection)).0, collection);
    }
}

#[test]
fn an_exported_game_that_was_edited_reads_as_it_now_stands() {
    let exported = write(ExportFormat::Pgn, &read(AWKWARD).0);
    let edited = puzzles(exported.replace("2. Rb8#", "2. Rb2"));
    assert_eq!(lines(&edited[0]), ["Ra7 Kg8 Rb2", "Rb7"]);
}
