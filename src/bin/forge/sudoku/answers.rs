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
        variant::generate::level_of,
    },
    t,
};

use crate::io;

/// The classic puzzles of a file.
pub fn read(path: &Path) -> Result<Vec<Entry>> {
    let entries = import::read(&io::read(path, SIZE_LIMIT)?).map_err(|it| anyhow!(it.words()))?;
    Ok(entries
        .into_iter()
        .filter(|it| it.variant.is_none())
        .collect())
}

/// A puzzle that cannot be read still gets its line, so that the answers stay in step. So does one
/// that `answer` refuses.
fn answer_each(path: &Path, answer: impl Fn(&Entry) -> (String, Option<Refusal>)) -> Result<()> {
    let file = io::read(path, SIZE_LIMIT)?;
    let progress = io::progress(file.split(|&byte| byte == b'\n').count(), "Solving");
    let (mut output, mut written) = (io::output(), Ok(()));
    let (mut total, mut unreadable) = (0_usize, 0_usize);
    let read = import::read_each(&file, &mut |entry| {
        if written.is_err() {
            return;
        }
        let (text, refusal) = answer(&entry);
        if let Some(refusal) = entry.clues.err().or(refusal) {
            unreadable += 1;
            progress.suspend(|| report(entry.line, &refusal));
        }
        total += 1;
        progress.set_position(entry.line.into());
        written = writeln!(output, "{text}");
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

/// A classic puzzle's refusal names its own line.
fn report(line: u32, refusal: &Refusal) {
    match refusal {
        Refusal::Variant(_) => eprintln!("forge: line {line}: {}", refusal.words()),
        _ => eprintln!("forge: {}", refusal.words()),
    }
}

pub fn solve(path: &Path) -> Result<()> {
    answer_each(path, |entry| {
        let solutions = match &entry.variant {
            Some(setting) => setting.solutions().map_err(Refusal::Variant),
            None => entry.clues.clone().map(|clues| sudoku::solve(&clues)),
        };
        if let (Some(setting), Ok(solutions)) = (&entry.variant, &solutions)
            && setting.variant.may_have_other_rules()
            && let Err(remark) = setting.only_of(*solutions)
        {
            report(entry.line, &Refusal::Variant(remark));
        }
        let text = match solutions {
            Ok(Solutions::One(solution)) => solution.to_string(),
            Ok(Solutions::Multiple(..)) => "multiple".to_owned(),
            Ok(Solutions::None) | Err(_) => "none".to_owned(),
        };
        (text, solutions.err())
    })
}

pub fn grade(path: &Path, with_steps: bool) -> Result<()> {
    answer_each(path, |Entry { clues, variant, .. }| {
        let graded = match variant {
            Some(setting) => setting.grade().map(|it| it.1).map_err(Refusal::Variant),
            None => (clues.clone())
                .and_then(|clues| import::only_solution(&clues).map(|_| Grade::of(&clues))),
        };
        let (grade, kind) = (
            graded.as_ref().ok(),
            variant.as_ref().map(|it| it.variant.kind()),
        );
        let level = |(grade, clues): (&Grade, &Grid)| match kind {
            Some(kind) => level_of(kind, grade.rating()),
            None => Level::of_puzzle(clues.filled().len(), grade.rating()),
        };
        let mut answer = json!({
            "puzzle": clues.as_ref().ok().map(Grid::to_string),
            "solved": grade.is_some_and(|it| it.solved),
            "rating": grade.map(|it| number(it.rating())),
            "level": grade.zip(clues.as_ref().ok()).map(|it| level(it).get()),
            "hardest": grade.and_then(Grade::hardest).map(|step| step.technique.words()),
            "forcing": grade.is_some_and(Grade::needs_forcing),
        });
        if let Some(kind) = kind {
            answer["variant"] = kind.id().into();
        }
        match graded {
            Ok(grade) if with_steps => answer["steps"] = grade.steps.iter().map(step).collect(),
            Ok(_) => {}
            Err(refusal) => answer["error"] = refusal.words().into(),
        }
        (answer.to_string(), None)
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
