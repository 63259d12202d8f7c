//! Other programs' tags, comments, numerals and closing words.

use tostadas_rules::{Outcome, ParseMoveError, ParseRulesError, Record, RecordErrorKind as Kind};
use tostadas_rules::{Side, TagError, Termination};

use crate::records::{X_WON, assert_is_the_usual_game, assert_refused, lengths};

const O_WON: Outcome = Outcome::Win { winner: Side::O };

#[test]
fn the_tags_of_chess_are_read() {
    assert_is_the_usual_game("[SetUp \"1\"]\n[FEN \"5/5/2x2/2o2/5 x\"]\nb2 c4 d4 d3 b4 a5 c3-d2");
    let text = "[Variant \"classic\"] [White \"One\"] [Black \"Two\"] b2 a1 d2 a2 b4 e5 d4 *";
    let record: Record = text.parse().unwrap();
    assert_eq!((record.game().rules().to_string(), record.outcome()), ("classic".into(), None));
    assert_eq!(Side::ALL.map(|side| record.name(side)), [Some("One"), Some("Two")]);
    assert_eq!(record.to_string().parse(), Ok(record));
    assert_eq!(lengths("[Rules \"tilted\"] [Variant \"party\"] c3"), [Ok(1)]);
}

#[test]
fn tags_that_disagree_or_cannot_be_followed_are_refused() {
    assert_refused("[Rules tilted]\n[Variant classic] c3", 2, "classic", TagError::Repeated);
    assert_refused(
        "[Position 5/5/5/5/5]\n[FEN x4/5/5/5/5] c3",
        2,
        "x4/5/5/5/5",
        TagError::Repeated,
    );
    assert_refused("[Starter blue]\n[Starter gold] c3", 2, "gold", TagError::Repeated);
    assert_refused("[Variant atomic] c3", 1, "atomic", ParseRulesError::Unknown("atomic".into()));
    assert_refused("[Starter red] c3", 1, "red", Kind::UnknownStarter);
    assert_refused("[Rule classic] c3", 1, "[Rule classic]", Kind::MisspelledTag("Rules"));
    assert_eq!(lengths("[Started \"19:30\"] [Rule \"be kind\"] c3"), [Ok(1)]);
}

#[test]
fn bullets_variations_and_comments_are_no_moves() {
    for text in [
        "* c3 c2\n* b2 c4\n* d4 d3 b4 a5\n* c3-d2",
        "- c3 c2\n• b2 c4\n> - 3. d4 d3 b4 a5\n– c3-d2\n*",
        "1. c3 c2 2. b2 c4 (2... d4 (2... a1 {:)} 1-0) 3. b3\n(game 1)) 3. d4 d3(oops) b4 a5 c3-d2",
        "; by Ana\n1. c3 c2 ; a quiet start :(\n2. b2 c4; forced\n3. d4 d3 ; threatens b3\n4. b4 a5 c3-d2",
        "1. c3 c2 ; b2 is now best\n2. b2 c4 d4 d3 b4 a5 c3-d2",
        "c3;c2;b2 ; c4 ; a quiet start\nd4 ; d3\nb4; a5; c3-d2;",
    ] {
        assert_is_the_usual_game(text);
    }
}

#[test]
fn a_semicolon_between_moves_hides_no_damage() {
    assert_refused("c3; oops; b2", 1, "oops", ParseMoveError::Syntax);
    assert_refused("c3;c2\nb2;oops\nd4", 2, "oops", ParseMoveError::Syntax);
    assert_refused("c3 ; cc2\nb2", 1, "cc2", ParseMoveError::Syntax);
    assert_refused("c3 ; c2 good move", 1, "good", ParseMoveError::Syntax);
}

#[test]
fn squares_may_be_numbered() {
    for text in [
        "13 18 17 8 9 14 7 1 13-19",
        "1. 13 18 2. 17 8 3. 9 14 4. 7 1 5. 13 - 19 1-0",
        "1.13 18\n2.17 8\n3.9 14\n4.7 1\n5.13-19",
        "13 18\n17\n8\n9\n14\n7\n1\n13→19\nGold wins",
        "25 December\nGame 1: 13, 18, 17, 8\n9, 14, 7, 1, 13-19",
    ] {
        assert_is_the_usual_game(text);
    }
    assert_eq!(lengths("1 25 2 24 3 23 4\n13 18"), [Ok(7), Ok(2)]);
    assert_eq!(lengths("13 18\nresigns"), [Ok(2)]);
}

#[test]
fn numbers_that_may_not_be_squares_are_refused() {
    assert_refused("1 13 18\n2 17 8", 2, "2", Kind::NumbersOrSquares);
    assert_refused("1 13 18 2 17 8 3 9 14 4 7 1 5 13-19", 1, "2", Kind::NumbersOrSquares);
    assert_refused("26 18\n17 8", 1, "26", ParseMoveError::Syntax);
    assert_refused("13 18 17 8 0", 1, "0", ParseMoveError::Syntax);
    assert_refused("c3 c2 17", 1, "17", ParseMoveError::Syntax);
}

#[test]
fn closing_words_give_the_result() {
    let resigned = Some(Termination::Resignation);
    for (text, outcome, termination) in [
        ("Gold v Blue: c3 c2 b2 c4 d4 d3 b4 a5 c3-d2\nGold wins", X_WON, Some(Termination::Goal)),
        ("a1 c3 a5 c2 e5 c4 e1, Ana wins!", X_WON, Some(Termination::Goal)),
        ("c3 c2 Gold wins", X_WON, None),
        ("c3 c2; Blue resigns.", X_WON, resigned),
        ("c3 c2 resigns", O_WON, resigned),
        ("c3 c2 resigns 1-0", X_WON, resigned),
        ("[Rules alternate] c3 resigns", O_WON, resigned),
        ("[Starter blue] c3 c2\nBlue resigns", O_WON, resigned),
        ("Blue v Gold\nc3 c2\nBlue wins", X_WON, None),
        ("[X Ana] [O \"Ana (2)\"] c3 Ana (2) wins on time", O_WON, Some(Termination::Time)),
        ("c3 c2 Black wins by resignation\n0-1", O_WON, resigned),
        ("c3 c2 draw agreed", Outcome::Draw, Some(Termination::Agreement)),
    ] {
        let ending = text.parse::<Record>().map(|it| (it.outcome(), it.termination()));
        assert_eq!(ending, Ok((Some(outcome), termination)), "{text}");
    }
    assert_eq!(lengths("c3 resigns\nb2 c3 resigns"), [Ok(1), Ok(2)]);
}

#[test]
fn closing_words_are_checked() {
    let won = "a1 c3 a5 c2 e5 c4 e1";
    let wrong = Kind::WrongResult { board: X_WON };
    assert_refused(format!("{won}\nBlue wins"), 2, "Blue wins", wrong.clone());
    assert_refused(format!("[Starter blue] {won} Gold wins"), 1, "Gold wins", wrong.clone());
    assert_refused(format!("Ana v Ben: {won} Ben wins"), 1, "Ben wins", wrong);
    let resigned = Kind::WrongTermination(Termination::Resignation);
    assert_refused(format!("{won} resigns"), 1, "resigns", resigned);
    assert_refused("c3 Blue wins 1-0", 1, "Blue wins", Kind::TwoResults { tag: X_WON });
    assert_refused("c3 Ana resigns", 1, "Ana resigns", Kind::UnknownPlayer);
    assert_refused(format!("[X Bo] {won} Ana wins"), 1, "Ana wins", Kind::UnknownPlayer);
}
