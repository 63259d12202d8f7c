//! Notation is read back as it was written, and read as people type it.

use std::collections::HashSet;

use proptest::prelude::*;
use tostadas_rules::{Move, ParseMoveError, ParseRulesError, ParseSetupError};
use tostadas_rules::{Position, Reader, Record, Rules, Setup};

use crate::random::{config, games, records};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn moves_and_positions_round_trip(game in games()) {
        for &m in game.moves() {
            prop_assert_eq!(m.to_string().parse(), Ok(m));
        }
        for position in game.positions() {
            prop_assert_eq!(Position::parse(&position.to_string(), game.rules()), Ok(position));
        }
    }

    #[test]
    fn files_of_records_round_trip(records in prop::collection::vec(records(), 1..4)) {
        let file: String = records.iter().map(Record::to_string).collect();
        let read: Result<Vec<_>, _> = Reader::new(file.as_bytes()).collect();
        prop_assert_eq!(read, Ok(records), "{}", file);
    }

    #[test]
    fn any_text_is_read_or_refused_in_printable_words(
        text in "([a-f][0-6]|1\\.|1-0|1/2|\\[|Rules|[\\]\"{}*$ \n\r.…→xo/-]|.){0,40}"
    ) {
        let mut refusals: Vec<String> =
            Reader::new(text.as_bytes()).filter_map(|game| Some(game.err()?.to_string())).collect();
        refusals.extend(text.parse::<Move>().err().map(|error| error.to_string()));
        refusals.extend(text.parse::<Rules>().err().map(|error| error.to_string()));
        refusals.extend(text.parse::<Setup>().err().map(|error| error.to_string()));
        prop_assert!(!refusals.concat().contains(char::is_control), "{:?}", refusals);
    }
}

#[test]
fn all_48_rules_strings_round_trip() {
    let truth = include_str!("../../../../testdata/truth/starts.tsv").lines().skip(1);
    let names: Vec<&str> = truth.map(|row| row.split('\t').next().unwrap()).collect();
    assert_eq!(Rules::all().map(|rules| rules.to_string()).collect::<Vec<_>>(), names);
    assert_eq!(Rules::all().collect::<HashSet<_>>().len(), 48);
    for rules in Rules::all() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}

#[test]
fn rules_are_read_as_people_type_them() {
    for (typed, written) in [
        ("", "tostadas"),
        ("\u{feff} “CLASSIC” ", "classic"),
        ("no\u{a0}centre", "tostadas,no-center"),
        ("NoCenter; Tilted", "tilted,no-center"),
        ("classic standard–2 no_center", "classic,standard-2,no-center"),
        ("alternate3，tilted，tilted", "tilted,alternate-3"),
        ("teeko", "classic"),
        ("standard", "classic"),
        ("Standard Teeko, no center", "classic,no-center"),
        ("advanced", "tostadas"),
        ("Teeko Advanced", "tostadas"),
        ("standard 2", "tostadas,standard-2"),
        ("standard, standard-2", "classic,standard-2"),
    ] {
        assert_eq!(typed.parse::<Rules>().unwrap().to_string(), written);
    }
}

#[test]
fn bad_rules_name_the_word() {
    let unknown = |word: &str| Err(ParseRulesError::Unknown(word.to_owned()));
    assert_eq!("classic,spicy".parse::<Rules>(), unknown("spicy"));
    assert_eq!("alternate-4".parse::<Rules>(), unknown("alternate-4"));
    assert_eq!("standard-4".parse::<Rules>(), unknown("standard-4"));
    assert_eq!(
        "standard advanced".parse::<Rules>(),
        Err(ParseRulesError::Conflict("classic", "tostadas"))
    );
    assert_eq!(
        "classic,tilted".parse::<Rules>(),
        Err(ParseRulesError::Conflict("classic", "tilted"))
    );
}

#[test]
fn moves_are_read_as_people_type_them() {
    for typed in ["C3D2", " c3 - d2 ", "c3->d2", "c3—d2!!", "c3 to d2", "ｃ３－ｄ２", "c3 d2"]
    {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), "c3-d2", "{typed}");
    }
    for typed in ["f4", "a6", "a0", "c33", "c3-c6"] {
        assert_eq!(typed.parse::<Move>(), Err(ParseMoveError::OffBoard), "{typed}");
    }
    for typed in ["", "c", "3c", "c3-", "c3xd2", "c3-d2-e1", "é3"] {
        assert_eq!(typed.parse::<Move>(), Err(ParseMoveError::Syntax), "{typed}");
    }
}

#[test]
fn positions_are_read_as_people_type_them() {
    for typed in [
        "\"O..../.XOX./..XO./.XO../.....\u{a0}X\"",
        "o…./.xox./..xo./.xo../….. x",
        "o....\r\n.xox.\r\n..xo.\r\n.xo..\r\n.....\r\nx to move",
        "o . . . . . x o x . . . x o . . x o . . . . . . . x",
        "o----|-xox-|--xo-|-xo--|-----, x",
        "o.....xox...xo..xo.......x",
        "o..../.xox./..xo./.xo../.....x",
        "o4/1xox1/2xo1/1xo2/5 x",
        "\u{43e}..../.\u{445}\u{3bf}\u{425}./..xo./.xo../..... \u{3a7}",
    ] {
        let read = typed.parse::<Setup>().map(|setup| setup.to_string());
        assert_eq!(read.as_deref(), Ok("o..../.xox./..xo./.xo../..... x"), "{typed}");
    }
}

#[test]
fn the_counts_settle_a_missing_side_to_move() {
    for (typed, written) in [
        ("5/5/5/5/5", "...../...../...../...../..... x"),
        ("...../...../..x../...../.....", "...../...../..x../...../..... o"),
        ("5/5/2x2/2o2/5", "...../...../..x../..o../..... x"),
        ("...../.xox./..xo./.xo../.....", "...../.xox./..xo./.xo../..... o"),
    ] {
        assert_eq!(typed.parse::<Setup>().unwrap().to_string(), written);
    }
}

#[test]
fn bad_positions_name_the_fault() {
    for (typed, fault) in [
        ("", ParseSetupError::RankCount(0)),
        ("...../...../...../..... x", ParseSetupError::RankCount(4)),
        ("...../...../...../...../...../..... x", ParseSetupError::RankCount(6)),
        ("...../..../...../...../...... x", ParseSetupError::RankLength { rank: 4, squares: 4 }),
        ("...../...../...../...../....xo o", ParseSetupError::RankLength { rank: 1, squares: 6 }),
        ("...../...../..q../...../..... x", ParseSetupError::Character("q".to_owned())),
        ("o..../.xox./..xo./.xo../.....", ParseSetupError::NoTurn),
        ("o...........x...........x", ParseSetupError::NoTurn),
        ("...../...../...../...../......", ParseSetupError::RankLength { rank: 1, squares: 6 }),
        ("5/5/2x3/5/5 o", ParseSetupError::RankLength { rank: 3, squares: 6 }),
        ("1..../...../...../...../..... o", ParseSetupError::Character("1".to_owned())),
        ("00000/00000/00100/00000/00000", ParseSetupError::Character("0".to_owned())),
    ] {
        assert_eq!(typed.parse::<Setup>(), Err(fault), "{typed}");
    }
}
