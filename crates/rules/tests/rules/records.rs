//! Game records, as people save and paste them.

use std::io::{BufReader, Read};
use std::path::Path;

use tostadas_rules::{
    IllegalMove, LineError, Lines, Outcome, ParseMoveError, Reader, Record, RecordError,
};
use tostadas_rules::{RecordErrorKind as Kind, Side, TagError, Termination};

const END: &str = "o..../.xox./...o./.xox./..... o";
pub const X_WON: Outcome = Outcome::Win { winner: Side::X };

pub fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, RecordError>> {
    Reader::new(bytes.as_ref()).collect()
}

fn sample(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/records");
    std::fs::read(folder.join(format!("{name}.txt"))).unwrap()
}

#[track_caller]
pub fn assert_is_the_usual_game(bytes: impl AsRef<[u8]>) {
    let games = read(&bytes)
        .into_iter()
        .map(|game| game.map(|record| (record.game().position().to_string(), record.outcome())));
    let text = String::from_utf8_lossy(bytes.as_ref());
    assert_eq!(games.collect::<Vec<_>>(), [Ok((END.to_owned(), Some(X_WON)))], "{text}");
}

#[track_caller]
pub fn assert_refused(bytes: impl AsRef<[u8]>, line: usize, token: &str, kind: impl Into<Kind>) {
    let errors = read(bytes).into_iter().map(|game| game.map_err(|e| (e.line, e.token, e.kind)));
    assert_eq!(errors.collect::<Vec<_>>(), [Err((line, Some(token.to_owned()), kind.into()))]);
}

/// Each game as its number of moves, or as the line of its error.
pub fn lengths(text: &str) -> Vec<Result<usize, usize>> {
    let length = |record: Record| record.game().moves().len();
    read(text).into_iter().map(|game| game.map(length).map_err(|error| error.line)).collect()
}

#[test]
fn the_same_samples_are_one_game() {
    for name in ["clean", "from-position", "notepad", "pasted", "typed", "utf16"] {
        assert_is_the_usual_game(sample(&format!("same-{name}")));
    }
}

#[test]
fn the_sample_of_several_holds_three_games() {
    let games: Vec<Record> = read(sample("several")).into_iter().map(Result::unwrap).collect();
    let summary = |record: &Record| {
        let game = record.game();
        (game.rules().to_string(), game.moves().len(), record.outcome(), record.termination())
    };
    let o_won = Some(Outcome::Win { winner: Side::O });
    assert_eq!(
        games.iter().map(summary).collect::<Vec<_>>(),
        [
            ("classic".into(), 10, Some(Outcome::Draw), Some(Termination::Agreement)),
            ("tostadas,no-center".into(), 2, o_won, Some(Termination::Resignation)),
            ("tostadas".into(), 7, Some(X_WON), Some(Termination::Goal)),
        ]
    );
}

#[test]
fn the_bad_samples_are_refused_with_line_token_and_reason() {
    assert_refused(sample("bad-after-win"), 1, "a5-a4", IllegalMove::GameOver);
    assert_refused(sample("bad-jump"), 1, "c3-c1", IllegalMove::Jump);
    assert_refused(sample("bad-off-board"), 2, "f4", ParseMoveError::OffBoard);
}

#[test]
fn moves_are_read_however_they_are_set_out() {
    for text in [
        "1.c3 c2 2.b2 c4 3.d4 d3 4.b4 a5 5.c3-d2# 1 - 0",
        "1 c3 c2\n2 b2 c4\n3 d4 d3\n4 b4 a5\n5 c3 -> d2",
        "1) c3; c2\r2) b2; c4\r3) d4; d3\r4) b4; a5\r5) c3 to d2.",
        "1. c3 {best\nby test} 1... c2 $2 2. b2 2. … c4 d4 d3 b4 a5 c3d2 *",
        "\"c3\",\"c2\"\n\"b2\",\"c4\"\n\"d4\",\"d3\"\n\"b4\",\"a5\"\n\"c3-d2\",",
        "1\tc3\tc2\n2\tb2\tc4\n3\td4\td3\n4\tb4\ta5\n5\tc3–d2\t\n\u{1a}",
        "ｃ３，ｃ２，ｂ２，ｃ４，ｄ４，ｄ３，ｂ４，ａ５，ｃ３－ｄ２",
        "[rules Tostadas] [RESULT '1–0'] c3 c2 b2 c4 d4 d3 b4 a5 c3-d2",
    ] {
        assert_is_the_usual_game(text);
    }
}

#[test]
fn a_title_is_skipped_whatever_it_starts_with() {
    for title in [
        "2026 final",
        "25.12.2026",
        "2026-12-25",
        "19:30 at home",
        "1st round",
        "Q4 party",
        "# c3 wins",
        "* * *",
        "決勝",
        "Ana's {game",
        "🌮",
    ] {
        assert_is_the_usual_game(format!("{title}\nc3 c2 b2 c4 d4 d3 b4 a5 c3-d2"));
    }
}

#[test]
fn every_common_encoding_is_read() {
    let text = "[X “Zoë”]\r\nc3\u{a0}c2 b2 c4 d4 d3 b4 a5 c3–d2";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 5] = [
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.clone().into_bytes(),
        b"[X \x93Zo\xeb\x94]\r\nc3\xa0c2 b2 c4 d4 d3 b4 a5 c3\x96d2".to_vec(),
    ];
    for file in files {
        assert_is_the_usual_game(&file);
        assert_eq!(read(&file)[0].as_ref().unwrap().tag("x"), Some("Zoë"));
    }
}

#[test]
fn a_byte_that_windows_1252_lacks_does_not_become_a_control() {
    let line = Lines::new(&b"\x80\x81\x8d\x8f\x90\x9d\x9f"[..]).next().unwrap().unwrap();
    assert_eq!(line.text, format!("€{}Ÿ", "\u{fffd}".repeat(5)));
}

#[test]
fn unknown_tags_are_kept_in_order() {
    let record: Record =
        "[Venue \"Bo's \"Bar\"\"]\n[X \"Ana\"]\n[Venue \"2\"]\nc3".parse().unwrap();
    let tags: Vec<_> = record.tags().collect();
    assert_eq!(tags, [("Venue", "Bo's \"Bar\""), ("X", "Ana"), ("Venue", "2")]);
}

#[test]
fn a_tag_is_known_by_its_name_however_that_is_typed() {
    for name in ["Ｒｕｌｅｓ", "Rules\u{200b}", "Ru\u{ad}les"] {
        let record: Record = format!("[{name} \"classic\"] [Ｘ \"Ａ\"] c3").parse().unwrap();
        assert_eq!(record.game().rules().to_string(), "classic");
        assert_eq!(Vec::from_iter(record.tags()), [("X", "Ａ")]);
        assert_eq!(record.clone().set_tag(name, "tilted"), Err(TagError::Derived));
    }
}

#[test]
fn a_tag_can_be_replaced_when_there_is_no_room_for_another() {
    let mut record: Record = "[A \"b\"]".repeat(Record::TAG_LIMIT).parse().unwrap();
    assert_eq!(record.set_tag("B", "c"), Err(TagError::TooMany));
    assert_eq!((record.set_tag("a", "c"), record.tag("A")), (Ok(()), Some("c")));
}

/// Searching the rest of the line again for each tag would take many minutes.
#[test]
fn the_longest_line_of_mismatched_quotes_is_read() {
    let games = read("[X \"A”]*".repeat(100_000));
    assert_eq!(games.iter().flatten().filter(|it| it.tag("X") == Some("A")).count(), 100_000);
}

#[test]
fn an_error_quotes_nothing_that_breaks_or_reverses_its_line() {
    assert_refused("[X \"\u{2028}\u{61c}", 1, "[X \"\\u{2028}\\u{61c}", TagError::Syntax);
}

#[test]
fn a_blank_first_line_is_handed_over_without_waiting_for_the_next() {
    let mut input = b"\n".chain(&b"c3\n"[..]);
    assert_eq!(Lines::new(&mut input).next().unwrap().unwrap().text, "");
    assert_eq!(input.into_inner().1, b"c3\n");
}

#[test]
fn a_game_begins_after_a_result_at_a_tag_or_at_number_one() {
    assert_eq!(lengths("c3 1-0 c3 c2 * Game 3\nb2"), [Ok(1), Ok(2), Ok(1)]);
    assert_eq!(lengths("c3\n[X \"A\"]\nc3 c2"), [Ok(1), Ok(2)]);
    assert_eq!(lengths("1. c3 c2 2. b2\n1. c3"), [Ok(3), Ok(1)]);
    assert_eq!(lengths("[X \"A\"] 0-1\n[X \"B\"]"), [Ok(0), Ok(0)]);
}

#[test]
fn a_bad_game_does_not_hide_the_others() {
    let file = "1. c3 c3 oops 2. b2\n1. b2\n[Rules \"hot\"]\n[X \"A\"]\n1. c3 1-0\n1. c3 c2";
    assert_eq!(lengths(file), [Err(1), Ok(1), Err(3), Ok(2)]);
}

#[test]
fn nothing_is_skipped_once_the_moves_have_begun() {
    assert_refused("1. c3 c2\nthen b2", 2, "then", ParseMoveError::Syntax);
    assert_refused("1. Round one\nc3", 1, "Round", ParseMoveError::Syntax);
    assert_refused("f4 c3 b2", 1, "f4", ParseMoveError::OffBoard);
    assert_refused("c3 b2) c2", 1, ")", ParseMoveError::Syntax);
    assert_refused("c3 (b2 (c4)\nc2", 1, "(", Kind::OpenVariation);
    assert_refused("c3\n{never closed\nc2", 2, "{", Kind::OpenComment);
    assert_refused("c3 \u{1b}]0;hi", 1, "\\u{1b}]0", ParseMoveError::Syntax);
}

#[test]
fn an_ending_that_contradicts_the_board_is_refused() {
    let won = "a1 c3 a5 c2 e5 c4 e1";
    let wrong = Kind::WrongResult { board: X_WON };
    assert_refused(format!("{won}\n0-1"), 2, "0-1", wrong.clone());
    assert_refused(format!("[Result \"1/2-1/2\"]\n{won}"), 1, "1/2-1/2", wrong);
    assert_refused("[Result \"1-0\"]\nc3 0-1", 2, "0-1", Kind::TwoResults { tag: X_WON });
    let time = Kind::WrongTermination(Termination::Time);
    assert_refused(format!("[Termination \"time\"]\n{won}"), 1, "time", time);
    assert_refused(
        "[Termination \"goal\"] c3 1-0",
        1,
        "goal",
        Kind::WrongTermination(Termination::Goal),
    );
}

#[test]
fn a_bad_tag_is_refused() {
    assert_refused("[X \"Ana]\nc3", 1, "[X \"Ana]", TagError::Syntax);
    assert_refused("[Rules classic]\n[Rules tilted]\nc3", 2, "[Rules tilted]", TagError::Repeated);
    assert_refused("[Result \"2-0\"]\nc3", 1, "2-0", Kind::UnknownResult);
    assert_refused("[Termination \"rain\"]\nc3", 1, "rain", Kind::UnknownTermination);
    assert_refused("[A \"b\"]\n".repeat(101), 101, "[A \"b\"]", TagError::TooMany);
}

#[test]
fn a_file_with_no_game_is_refused() {
    for text in ["", "\u{feff}\r\n", "Dear diary", "1-0", "1."] {
        let kinds: Vec<_> = read(text).into_iter().map(|game| game.map_err(|e| e.kind)).collect();
        assert_eq!(kinds, [Err(Kind::NoGame)], "{text:?}");
    }
}

#[test]
fn an_endless_line_is_refused_without_reading_it_all() {
    let endless = BufReader::new(b"c3 1-0\n".chain(std::io::repeat(b'a')));
    let games: Vec<_> =
        Reader::new(endless).map(|game| game.err().map(|e| (e.line, e.kind))).collect();
    assert_eq!(games, [None, Some((2, LineError::TooLong.into()))]);
}

#[test]
fn parsing_one_record_refuses_a_second() {
    let error = "c3 1-0\n\nc3 0-1".parse::<Record>().unwrap_err();
    assert_eq!((error.line, error.kind), (3, Kind::SeveralGames));
}
