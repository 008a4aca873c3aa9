//! An engine that sees mates in one and counts material, and speaks UCI.

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position};
use triptych::chess::{
    engine::{
        mate,
        material::{after, haul, settled_balance},
    },
    fen, notation,
    uci::{Answer, Question, Replay, Result, Score, Step},
};

fn variation(position: &Chess, m: Move) -> (Score, Vec<Move>) {
    let next = after(position, m);
    let worth = |it: &Chess| settled_balance(it, position.turn());
    if next.is_checkmate() {
        return (Score::Mate(1), vec![m]);
    }
    if let Some(reply) = mate::in_one(&next) {
        return (Score::Mate(-1), vec![m, reply]);
    }
    let reply = next.legal_moves().into_iter().max_by_key(|&it| haul(it));
    (
        Score::Centipawns(100 * worth(&next)),
        [m].into_iter().chain(reply).collect(),
    )
}

pub fn answer(question: &Question) -> Answer {
    let position = fen::parse(&question.fen).unwrap();
    let mut variations = Vec::from_iter(
        position
            .legal_moves()
            .into_iter()
            .map(|m| variation(&position, m)),
    );
    variations.sort_by_key(|(score, _)| Reverse(score.centipawns()));
    let mut answer = Answer::to(question);
    for (rank, (score, moves)) in (1..).zip(variations) {
        let score = match score {
            Score::Mate(moves) => format!("mate {moves}"),
            Score::Centipawns(centipawns) => format!("cp {centipawns}"),
        };
        let moves = Vec::from_iter(moves.into_iter().map(notation::uci)).join(" ");
        answer.hear(format!(
            "info depth 9 multipv {rank} score {score} pv {moves}"
        ));
    }
    answer
}

/// Runs work as the page and the worker do between them, and gives every question that it asked.
pub fn run<T>(work: impl Fn(&mut Replay) -> Result<T>) -> (T, Vec<Question>) {
    let (mut answers, mut asked) = (Vec::new(), Vec::new());
    loop {
        match Replay::run(&answers, &work) {
            Step::Done(outcome) => return (outcome, asked),
            Step::Ask(questions) => {
                answers.extend(questions.iter().map(answer));
                asked.extend(questions);
            }
        }
    }
}
