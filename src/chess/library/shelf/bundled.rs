//! Reads a bundled collection, as the repository holds it or as `scripts/site/puzzles.js` packs it.

use std::rc::Rc;

use serde_json::Value;

use super::{ShelfError, stored};
use crate::{chess::PuzzleDefinition, common::fields::Extra};

pub fn read(text: &str) -> Result<Rc<[PuzzleDefinition]>, ShelfError> {
    let collection = stored::parse(text)?;
    let puzzles: Result<Vec<_>, _> = match &collection["puzzles"] {
        Value::Array(rows) => rows.iter().map(stored::read_puzzle).collect(),
        Value::Object(columns) => unpack(columns, &collection["squares"]),
        _ => Err(ShelfError::Damaged),
    };
    Ok(puzzles?.into())
}

/// `columns` has a list of values for each field but the id, and each `fen` there lacks its board.
fn unpack(columns: &Extra, squares: &Value) -> Result<Vec<PuzzleDefinition>, ShelfError> {
    let positions = columns.get("fen").and_then(Value::as_array);
    let mut puzzles = Vec::new();
    for (index, rest) in positions.ok_or(ShelfError::Damaged)?.iter().enumerate() {
        let (board, rest) =
            (board(squares, index).zip(rest.as_str())).ok_or(ShelfError::Damaged)?;
        let fen = board + rest;
        let mut row = Extra::new();
        for (field, values) in columns {
            row.insert(field.clone(), values[index].clone());
        }
        row.insert("id".into(), PuzzleDefinition::bundled_id(&fen).into());
        row.insert("fen".into(), fen.into());
        puzzles.push(stored::read_puzzle(&row.into())?);
    }
    Ok(puzzles)
}

/// `squares` has a text for each square, with a letter for each puzzle: its piece, or 1 for none.
fn board(squares: &Value, puzzle: usize) -> Option<String> {
    let mut board = Vec::new();
    for square in 0..64 {
        if square > 0 && square % 8 == 0 {
            board.push(b'/');
        }
        let letter = *squares[square].as_str()?.as_bytes().get(puzzle)?;
        match (letter, board.last_mut()) {
            (b'1', Some(gap @ b'1'..=b'7')) => *gap += 1,
            _ => board.push(letter),
        }
    }
    String::from_utf8(board).ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_packed_collection_gives_the_same_puzzles_as_a_plain_one() {
        let fens = [
            "k7/8/8/8/8/8/8/6QK w - - 0 1",
            "1k6/8/8/8/8/8/8/R6K b - - 2 9",
        ];
        let [first, second] = fens.map(PuzzleDefinition::bundled_id);
        let plain = json!({"puzzles": [
            {"id": first, "fen": fens[0], "solution": ["Qg8+"], "rating": 550},
            {"id": second, "fen": fens[1], "solution": ["Kb7"]},
        ]});
        let mut squares = vec!["11"; 64];
        for (square, letters) in [(0, "k1"), (1, "1k"), (56, "1R"), (62, "Q1"), (63, "KK")] {
            squares[square] = letters;
        }
        let mut packed = json!({"squares": squares, "puzzles": {
            "fen": [" w - - 0 1", " b - - 2 9"],
            "solution": [["Qg8+"], ["Kb7"]],
            "rating": [550, null],
        }});
        let read = |collection: &Value| read(&collection.to_string());
        assert_eq!(read(&packed).unwrap(), read(&plain).unwrap());
        packed["squares"][63] = "K".into();
        assert!(read(&packed).is_err());
    }
}
