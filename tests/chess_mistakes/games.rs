//! Reading a file of games.

use triptych::{
    chess::{
        mistakes::{Games, GamesError, Names, PlayedGame, Players, Who},
        uci::Score,
    },
    i18n::Words,
};

use crate::{SAMPLE, player, read};

fn players(file: &[u8]) -> Result<Players, GamesError> {
    let (mut games, mut names) = (Games::open(file)?, Names::default());
    while let Some(game) = games.read()? {
        names.note(&game);
    }
    Ok(names.finish())
}

#[test]
fn the_player_is_the_name_that_most_games_share_in_any_case() {
    let found = players(SAMPLE.as_bytes()).unwrap();
    assert_eq!((found.games, &found.names[0]), (6, &("Player".into(), 5)));
    assert_eq!(found.likeliest(), Some(player()));
}

#[test]
fn one_game_or_a_match_leaves_the_player_open() {
    let game = "[White \"A\"]\n[Black \"B\"]\n\n1. e4 *\n\n";
    let one = players(game.as_bytes()).unwrap();
    assert!(one.go_by_side() && one.likeliest().is_none());
    let two = players(game.repeat(2).as_bytes()).unwrap();
    assert!(!two.go_by_side() && two.likeliest().is_none());
    assert!(players(b"1. e4 *\n\n1. d4 *").unwrap().go_by_side());
}

#[test]
fn an_illegal_game_is_skipped_with_its_reason_and_the_others_come_in() {
    let (games, intake) = read(SAMPLE, &player());
    assert_eq!(
        (games.len(), intake.variants, intake.others, intake.skipped),
        (3, 1, 1, 1)
    );
    let reason = intake.problems[0].words();
    assert!(
        reason.contains("game 3") && reason.contains("2. Ke3"),
        "{reason}"
    );
}

#[test]
fn what_is_not_games_is_refused() {
    for file in [
        "{\"puzzles\": []}",
        "Dear friend,",
        "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;",
    ] {
        assert_eq!(
            players(file.as_bytes()),
            Err(GamesError::NotGames),
            "{file}"
        );
    }
}

#[test]
fn the_three_exports_of_a_game_are_one_game() {
    let exports = [
        "[Site \"https://lichess.org/abcdefgh\"]\n[UTCDate \"2026.03.09\"]\n[White \"Player\"]\n[Black \"Other, A\"]\n\n\
         1. e4 { [%eval 0.2] [%clk 0:01:00] } 1... e5 { [%eval #-3] } 2. Nf3?! (2. d4) 1-0",
        "[Site \"Chess.com\"]\n[Date \"2026.03.09\"]\n[White \"player\"]\n[Black \"Other,A\"]\n\
         [Link \"https://www.chess.com/game/live/1\"]\n\n1. e4 {[%clk 0:02:59.9]} 1... e5 2. Nf3 1-0",
        "\u{feff}[Site \"javascript:alert(1)\"]\r\n[Date \"2026.3.9\"]\r\n[White \"Player\"]\r\n[Black \"Other, A\"]\r\n\r\n\
         {[%evp 0,3,20,20,20]} 1. e4 e5 2. Sf3 $1 1-0",
    ];
    let [lichess, chess_com, chessbase] = exports.map(|file| read(file, &player()).0.remove(0));
    assert!(lichess.id() == chess_com.id() && lichess.id() == chessbase.id());
    assert_eq!(
        lichess.evals,
        [Some(Score::Centipawns(20)), Some(Score::Mate(-3)), None]
    );
    assert_eq!(chess_com.link.unwrap(), "https://www.chess.com/game/live/1");
    assert_eq!((chessbase.link, &*chessbase.date), (None, "2026-03-09"));
    assert_eq!(
        read(exports[0].to_owned() + "\n\n" + exports[1], &player())
            .1
            .known,
        1
    );
}

const CHESS_COM: &[u8] = include_bytes!("../fixtures/chess/games/chess-com.pgn");
const CHESSBASE: &[u8] = include_bytes!("../fixtures/chess/games/chessbase.pgn");

#[test]
fn a_chess_com_archive_gives_its_standard_games_in_order_of_time() {
    let (games, intake) = read(CHESS_COM, &player());
    assert_eq!((games.len(), intake.variants, intake.skipped), (2, 2, 0));
    assert_eq!(games[0].moves, "f2f3 e7e5 g2g4 d8h4");
    assert!(games[1].rank() < games[0].rank());
}

#[test]
fn a_chessbase_file_gives_its_names_rounds_and_centipawns() {
    let (games, intake) = read(CHESSBASE, &player());
    assert_eq!((games.len(), intake.skipped), (2, 1));
    assert_eq!(games[0].opponent, "Müller, Jörg");
    assert!(games[1].rank() < games[0].rank());
    let centipawns = [
        Some(28),
        Some(31),
        Some(-22),
        None,
        Some(-30),
        Some(9000),
        None,
    ];
    assert_eq!(
        games[0].evals,
        centipawns.map(|it| it.map(Score::Centipawns))
    );
}

#[test]
fn files_that_are_joined_give_the_games_of_each() {
    let joined = [
        CHESS_COM,
        "\n\n\u{feff}".as_bytes(),
        SAMPLE.as_bytes(),
        b"\n\n",
        CHESSBASE,
    ];
    let (games, intake) = read(joined.concat(), &player());
    assert_eq!((games.len(), intake.variants, intake.skipped), (7, 3, 2));
}

#[test]
fn lichess_evaluations_are_read_beside_its_advice() {
    let file = "1. f3?! { (0.18 → -0.70) Inaccuracy. e4 was best. } { [%eval -0.7] [%clk 0:03:00] } \
                (1. e4 e5) 1... e5 { [%eval -0.65] } { A00 Barnes Opening } *";
    let evals = read(file, &Who::White).0.remove(0).evals;
    assert_eq!(evals, [-70, -65].map(|it| Some(Score::Centipawns(it))));
}

#[test]
fn the_newest_game_ranks_first_and_an_undated_one_last() {
    let game = |date, time| format!("[Date \"{date}\"]\n[UTCTime \"{time}\"]\n\n1. e4 *");
    let dated = [
        ("2026.03.09", "10:00:00"),
        ("2026.03.09", "09:59:59"),
        ("2026.03.??", "?"),
        ("09.03.2026", "?"),
        ("2025.12.31", "23:59:59"),
        ("????.??.??", "?"),
    ];
    let games = dated.map(|(date, time)| read(game(date, time), &Who::White).0.remove(0));
    assert!(
        games
            .each_ref()
            .map(PlayedGame::rank)
            .is_sorted_by(|a, b| a < b)
    );
    assert_eq!([&*games[2].date, &*games[3].date], ["2026-03", "2026"]);
}

#[test]
fn a_position_that_would_crash_the_engine_is_skipped() {
    let file = "[FEN \"7k/8/8/8/8/P7/PPPPPPPP/K7 w - - 0 1\"]\n\n1. a4 *";
    assert_eq!(read(file, &Who::White).1.skipped, 1);
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_export_has_one_player_and_five_variants() {
    let file = std::fs::read("../shared/corpus/chess/games/one-player-export.pgn").unwrap();
    let who = players(&file).unwrap().likeliest().unwrap();
    let (games, intake) = read(&file, &who);
    assert_eq!((games.len(), intake.variants, intake.skipped), (294, 5, 1));
}
