//! Writes a game, which happens at every key press.

use super::PAUSES;
use crate::{
    common::{fields::Extra, json::Json},
    sudoku::play::{
        Session,
        mistakes::Checkpoint,
        saved::{steps::write_steps, writing},
    },
};

/// Enough for all but the undo steps of a game that is full of notes.
const ROOM: usize = 16 << 10;
/// Enough for most steps.
const ROOM_PER_STEP: usize = 1280;

pub fn session(json: &mut Json, game: &Session) {
    // Growing by doubling would copy the text again and again.
    json.next_value()
        .reserve(ROOM + ROOM_PER_STEP * game.history.steps().len());
    json.object(&game.extra, |json| {
        documented_fields(json, game);
        own_fields(json, game);
    });
}

fn documented_fields(json: &mut Json, game: &Session) {
    let timer = &game.timer;
    json.field("sessionId").text(&game.id);
    puzzle(json.field("puzzle"), game);
    writing::grid(json.field("board"), &game.sheet.board);
    cells(json.field("cells"), game);
    json.field("startTime").integer(&game.started_at.0);
    json.field("elapsedTime").integer(&timer.watch.banked());
    json.field("isPaused").flag(timer.pause.is_some());
    json.field("pausedAt")
        .or_null(timer.pause, |json, (_, at)| json.integer(&at.0));
    json.field("difficultyLevel").integer(&game.puzzle.level);
    json.field("errorCount").integer(&game.errors.count);
    json.field("isCompleted").flag(game.is_completed());
    json.field("lastActivityAt").integer(&timer.last_activity.0);
    json.field("selectedCell")
        .or_null(game.selected, writing::position);
    json.field("showAutoCandidates").flag(game.show_auto);
    write_steps(json.field("history"), &game.history, &game.history_extra);
}

fn own_fields(json: &mut Json, game: &Session) {
    let pause = PAUSES
        .iter()
        .find(|(pause, _)| Some(*pause) == game.pause());
    json.field("revision").integer(&game.revision);
    json.field("pauseReason")
        .or_null(pause, |json, (_, name)| json.text(name));
    json.field("daily")
        .or_null(game.origin.daily, |json, day| json.text(&day.to_string()));
    json.mark("isReplay", game.origin.replay);
    json.mark("usedHints", game.used_hints);
    json.mark("usedCheck", game.used_check);
    json.field("entryPending").flag(game.errors.entry_pending);
    json.field("countedErrors")
        .text(&game.errors.counted.to_string());
    writing::notes(json.field("ruledOut"), &game.ruled_out);
    json.field("checkpoints").array(|json| {
        game.checkpoints
            .0
            .iter()
            .for_each(|it| checkpoint(json, it))
    });
}

fn puzzle(json: &mut Json, game: &Session) {
    json.object(&game.puzzle_extra, |json| {
        writing::grid(json.field("grid"), &game.puzzle.clues);
        writing::grid(json.field("solution"), &game.puzzle.solution);
        writing::rows(json.field("clues"), &|json, cell| {
            json.flag(game.is_clue(cell))
        });
        json.field("difficultyRating")
            .integer(&game.puzzle.clue_count());
        json.field("puzzleId").text(&game.puzzle_id);
        json.field("generatedAt").integer(&game.generated_at.0);
    });
}

/// The names are spelled out with their punctuation, since there are 567 of them.
fn cells(json: &mut Json, game: &Session) {
    let (conflicts, auto) = (game.sheet.board.conflicts(), game.auto_candidates());
    let no_extra = Extra::new();
    writing::rows(json, &|json, cell| {
        let extra = game.cell_extras.get(cell.index()).unwrap_or(&no_extra);
        json.object(extra, |json| {
            writing::row_and_column(json, cell);
            let out = json.next_value();
            out.push_str(r#""value":"#);
            out.push(writing::value_numeral(game.sheet.board[cell]));
            out.push_str(match game.is_clue(cell) {
                true => r#","isClue":true"#,
                false => r#","isClue":false"#,
            });
            out.push_str(match conflicts.contains(cell) {
                true => r#","isError":true"#,
                false => r#","isError":false"#,
            });
            out.push_str(r#","manualCandidates":"#);
            writing::digits(json, game.sheet.notes[cell]);
            json.raw(r#""autoCandidates":"#);
            json.or_null(auto.as_ref().map(|auto| auto[cell]), writing::digits);
        });
    });
}

fn checkpoint(json: &mut Json, checkpoint: &Checkpoint) {
    let Checkpoint {
        cells,
        before,
        before_json,
    } = checkpoint;
    let snapshot = before_json.get_or_init(|| Json::of(|json| writing::snapshot(json, before)));
    json.object(&Extra::new(), |json| {
        json.field("cells")
            .array(|json| cells.iter().for_each(|cell| writing::position(json, cell)));
        json.field("snapshot").raw(snapshot);
    });
}
