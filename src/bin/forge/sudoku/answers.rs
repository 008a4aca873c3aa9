//! `solve` and `grade`, which answer every puzzle of a file in order.

use std::{io::Write, path::Path};

use anyhow::{Result, anyhow, ensure};
use serde_json::{Value, json};
use triptych::{
    i18n::Words,
    sudoku::{
        self, Candidate, Grid, Level, Rating, Solutions,
        hint::Statement,
        import::{self, Entry, Refusal, SIZE_LIMIT},
        logic::{Grade, Step},
    },
    t,
};

use crate::io;

pub fn read(path: &Path) -> Result<Vec<Entry>> {
    import::read(&io::read(path, SIZE_LIMIT)?).map_err(|refusal| anyhow!(refusal.words()))
}

/// A puzzle that cannot be read still gets its line, so that the answers stay in step.
fn answer_each(path: &Path, answer: impl Fn(&Result<Grid, Refusal>) -> String) -> Result<()> {
    let file = io::read(path, SIZE_LIMIT)?;
    let progress = io::progress(file.split(|&byte| byte == b'\n').count(), "Solving");
    let (mut output, mut written) = (io::output(), Ok(()));
    let (mut total, mut unreadable) = (0_usize, 0_usize);
    let read = import::read_each(&file, &mut |Entry { clues, line, .. }| {
        if written.is_err() {
            return;
        }
        if let Err(refusal) = &clues {
            unreadable += 1;
            progress.suspend(|| eprintln!("forge: {}", refusal.words()));
        }
        total += 1;
        progress.set_position(line.into());
        written = writeln!(output, "{}", answer(&clues));
    });
    progress.finish_and_clear();
    written.and_then(|()| output.flush())?;
    read.map_err(|refusal| anyhow!(refusal.words()))?;
    ensure!(
        unreadable == 0,
        t!(
            sudoku_import_forge_unreadable,
            count = unreadable,
            total = total
        )
    );
    Ok(())
}

pub fn solve(path: &Path) -> Result<()> {
    answer_each(path, |clues| match clues.as_ref().map(sudoku::solve) {
        Ok(Solutions::One(solution)) => solution.to_string(),
        Ok(Solutions::Multiple(..)) => "multiple".to_owned(),
        Ok(Solutions::None) | Err(_) => "none".to_owned(),
    })
}

pub fn grade(path: &Path, with_steps: bool) -> Result<()> {
    answer_each(path, |clues| {
        let graded = clues
            .clone()
            .and_then(|clues| import::only_solution(&clues).map(|_| Grade::of(&clues)));
        let grade = graded.as_ref().ok();
        let mut answer = json!({
            "puzzle": clues.as_ref().ok().map(Grid::to_string),
            "solved": grade.is_some_and(|it| it.solved),
            "rating": grade.map(|it| number(it.rating())),
            "level": grade.zip(clues.as_ref().ok()).map(|(it, clues)| Level::of_puzzle(clues.filled().len(), it.rating()).get()),
            "hardest": grade.and_then(Grade::hardest).map(|step| step.technique.words()),
            "forcing": grade.is_some_and(Grade::needs_forcing),
        });
        match graded {
            Ok(grade) if with_steps => answer["steps"] = grade.steps.iter().map(step).collect(),
            Ok(_) => {}
            Err(refusal) => answer["error"] = refusal.words().into(),
        }
        answer.to_string()
    })
}

fn number(rating: Rating) -> f64 {
    f64::from(rating.0) / 10.0
}

fn step(step: &Step) -> Value {
    let candidate = |it: Candidate| json!({ "cell": it.cell.to_string(), "digit": it.digit.get() });
    let links = step.marks.links.iter();
    let links = links.map(
        |it| json!({ "from": candidate(it.from), "to": candidate(it.to), "strong": it.strong }),
    );
    json!({
        "technique": step.technique.words(),
        "rating": number(step.rating),
        "cells": step.marks.cells.iter().map(|cell| cell.to_string()).collect::<Value>(),
        "candidates": step.marks.candidates.iter().map(|&(it, _)| candidate(it)).collect::<Value>(),
        "links": links.collect::<Value>(),
        "placements": step.placed.into_iter().map(candidate).collect::<Value>(),
        "eliminations": step.removed.iter().map(candidate).collect::<Value>(),
        "text": format!("{} {}", step.reason.words(), Statement::Conclusion(step.changes()).words()),
    })
}
