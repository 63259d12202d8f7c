//! Titles and labels are skipped, and a game's first moves never are.

use tostadas_rules::{ParseMoveError, Piece, Record, RecordErrorKind as Kind, Side, TagError};

use crate::records::{assert_is_the_usual_game, assert_refused, lengths};

const WON: &str = "c3 c2 b2 c4 d4 d3 b4 a5 c3-d2";
const WON_BY_DROPS: &str = "b2 a1 d2 a2 b4 e5 d4";

#[test]
fn the_moves_after_a_label_are_read() {
    for label in [
        "Game 1: 1.",
        "Game 1:",
        "Game 7",
        "Game 2 -",
        "Gold v Blue:",
        "Moves:",
        "Table B2:",
        "Table B2 1.",
        "B2: 1.",
        "Friday 19:30: Ana vs. Ben:",
        "#3:",
        "第1局：",
    ] {
        assert_is_the_usual_game(format!("{label} c3 c2 b2 c4\nd4 d3 b4 a5 c3-d2"));
        assert_eq!(lengths(&format!("{label} c3 c2\nb2 c4")), [Ok(4)], "{label}");
    }
    assert_is_the_usual_game("Game 1: 1. c3 c2 2. b2 c4\n3. d4 d3 4. b4 a5 5. c3-d2");
}

#[test]
fn a_label_names_the_players() {
    let record: Record = "Final: Blue v Ana: c3 c2".parse().unwrap();
    assert_eq!(Side::ALL.map(|side| record.name(side)), [Some("Blue"), Some("Ana")]);
    assert_eq!(record.starter(), Piece::Blue);
}

#[test]
fn a_title_may_hold_a_square() {
    for title in ["Table B2", "The c3 opening", "Best move: e5", "A c3-d2 trap", "R1", "12", "3-2"]
    {
        assert_is_the_usual_game(format!("{title}\n{WON}"));
        assert_eq!(lengths(&format!("{title}\n1. a1 a2")), [Ok(2)], "{title}");
    }
    for title in ["Table B2", "Score: 3 2", "Saved 2026-12-25T10:00:00Z"] {
        assert_eq!(lengths(&format!("{title}\na1 a2")), [Ok(2)], "{title}");
    }
    assert_eq!(lengths("Opening: c3 c2\n1. c3 c2 2. b2"), [Ok(3)]);
    assert_eq!(lengths("# 1. a1 a2 2. a3 a4\n1. c3"), [Ok(1)]);
}

#[test]
fn a_first_line_that_may_hold_moves_is_refused() {
    assert_refused("c33 c2\nb2 c4", 1, "c33", ParseMoveError::OffBoard);
    assert_refused("c33\nc2\nb2", 1, "c33", ParseMoveError::OffBoard);
    for typo in ["cc3", "3c", "ce", "\u{446}3", "c3/a1", "*c3"] {
        assert_refused(format!("{typo} c2\nb2 c4"), 1, typo, ParseMoveError::Syntax);
        assert_refused(format!("{typo}\nc2\nb2"), 1, typo, ParseMoveError::Syntax);
    }
    assert_refused("Game 1: cc3 c2\nb2 c4", 1, "Game", Kind::TitleOrMoves);
    assert_refused("Ana c3 Ben c2\nb2 c4", 1, "Ana", Kind::TitleOrMoves);
    assert_refused("[c3, c2]\nb2 c4", 1, "[c3, c2]", TagError::Syntax);
    assert_refused("Ana: c3\nc2\nb2", 1, "Ana", Kind::TitleOrMoves);
    assert_eq!(lengths(&format!("Ana and Ben {WON}\n1. c3")), [Err(1), Ok(1)]);
}

#[test]
fn rows_from_zero_are_called_that() {
    assert_refused("A0 C2\nB1 C3", 1, "A0", Kind::RowZero);
    assert_refused("1. c2 b1\n2. d0", 2, "d0", Kind::RowZero);
}

#[test]
fn cyrillic_and_greek_look_alikes_are_read() {
    assert_is_the_usual_game("\u{441}3 c2\n\u{412}2 \u{421}4\nd4 d3 \u{392}4 \u{430}5 \u{3f2}3-d2");
}

#[test]
fn move_numbers_that_show_missing_moves_are_refused() {
    assert_refused("3. d4 d3 4. b4 a5", 1, "3.", Kind::MissingMoves);
    assert_refused("1... c2 2. b2", 1, "1...", Kind::MissingMoves);
    assert_refused("1. c3 2. b2 c4 3. d4", 1, "3.", Kind::MissingMoves);
    assert_refused("1. c3 c2\n3. d4 d3", 2, "3.", Kind::MissingMoves);
    assert_eq!(lengths("1. c3 2. c2 3. b2"), [Ok(3)]);
    assert_is_the_usual_game("1. c3 c2 22. b2 c4 2. d4 d3 4. b4 a5 5. c3-d2");
}

#[test]
fn a_title_may_stand_between_games() {
    assert_eq!(lengths(&format!("Game 1\n{WON}\n\nGame 2\n{WON_BY_DROPS}")), [Ok(9), Ok(7)]);
    assert_eq!(lengths(&format!("{WON_BY_DROPS}\n-----\nThe rematch\n{WON}\nBye")), [Ok(7), Ok(9)]);
    assert_eq!(lengths("1. c3 c2\nThe rematch\n1. b2"), [Ok(2), Ok(1)]);
    assert_eq!(lengths("Game 1: c3 c2\nGame 2: b2 c3 a1\nBo v Cy\nc3"), [Ok(2), Ok(3), Ok(1)]);
}

#[test]
fn words_in_an_unfinished_game_do_not_split_it() {
    assert_refused("c3 c2\n\nSecond page\nb2 c4", 3, "Second", ParseMoveError::Syntax);
    assert_refused("Move 1: c3 c2\nMove 2: b2 c4", 2, "Move", ParseMoveError::Syntax);
    assert_refused("c3 c2\nthanks", 2, "thanks", ParseMoveError::Syntax);
    assert_eq!(lengths("1. c3 c2\nbb2\n1. b2"), [Err(2), Ok(1)]);
}

#[test]
fn each_line_may_be_a_finished_game() {
    assert_eq!(lengths(&format!("{WON}\n{WON_BY_DROPS}\n{WON}")), [Ok(9), Ok(7), Ok(9)]);
    assert_eq!(lengths(&format!("1. {WON}\n2. {WON_BY_DROPS}")), [Ok(9), Ok(7)]);
    assert_eq!(lengths(&format!("{WON}\n\nc3\nc2")), [Ok(9), Ok(2)]);
    assert_eq!(lengths(&format!("{WON}\na5-a4")), [Err(2)]);
    assert_eq!(lengths(&format!("{WON_BY_DROPS}\nb1")), [Err(2)]);
}

#[test]
fn rules_and_positions_are_not_skipped_as_titles() {
    for heading in ["Rules: classic\n", "variant teeko\n", "Game 1 [Rules \"classic\"] "] {
        let record: Record = format!("{heading}{WON_BY_DROPS}").parse().unwrap();
        assert_eq!(record.game().rules().to_string(), "classic", "{heading}");
    }
    assert_is_the_usual_game("Position: o..../.xox./..xo./.xo../..... x\nc3-d2");
    assert_is_the_usual_game(format!("o..../.xox./...o./.xox./..... o\n{WON}"));
    assert_refused("5/5/2x2/2o2/5 x\n1. b2", 1, "5/5/2x2/2o2/5", Kind::StrayPosition);
    let diagram = ".....\n.....\n. . x . .\n.....\n.....\no to move";
    assert_refused(format!("{diagram}\n1. b2"), 3, ". . x . .", Kind::StrayPosition);
    assert_eq!(lengths(&format!("[FEN 5/5/2x2/5/5]\n{diagram}\nb2")), [Ok(1)]);
    assert_refused("Starter \"blue\"]\nc3", 1, "Starter \"blue\"]", TagError::Syntax);
}

#[test]
fn lines_that_say_who_played_with_which_piece_are_not_dropped() {
    let record: Record = "X: Ana Lee\nO: Ben\nStarter: blue\nc3 c2 b2".parse().unwrap();
    assert_eq!(Side::ALL.map(|side| record.name(side)), [Some("Ana Lee"), Some("Ben")]);
    assert_eq!((record.starter(), record.game().moves().len()), (Piece::Blue, 3));

    assert_eq!("Blue v Gold\nc3 c2".parse::<Record>().unwrap().starter(), Piece::Blue);
    assert!("X: c3\nb2 c4".parse::<Record>().is_err());
}
