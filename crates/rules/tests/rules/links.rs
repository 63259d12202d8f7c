//! Our own links, read as records.

use proptest::prelude::*;
use proptest::sample::select;
use tostadas_rules::{IllegalMove, Outcome, Piece, Reader, Record, RecordErrorKind as Kind};
use tostadas_rules::{ParseMoveError, Side, TagError, Termination};

use crate::random::{config, played};
use crate::records::{assert_is_the_usual_game, assert_refused, lengths};

const MOVES: &str = "moves=c3.c2.b2.c4.d4.d3.b4.a5.c3-d2";

/// The query that docs/links.md describes.
fn query(record: &Record, [x, o]: &[String; 2], starter: Piece) -> String {
    let game = record.game();
    let moves = Vec::from_iter(game.moves().iter().map(ToString::to_string)).join(".");
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.extend_pairs([("x", x), ("o", o)]);
    query.extend_pairs((starter == Piece::Blue).then_some(("starter", "blue")));
    query.append_pair("rules", &game.rules().to_string());
    query.append_pair("start", &game.start().to_string()).append_pair("moves", &moves);
    let result = match record.outcome() {
        None if record.termination() == Some(Termination::Abandoned) => "draw".to_owned(),
        Some(Outcome::Draw) => "draw".to_owned(),
        outcome => outcome.map_or("*".to_owned(), |outcome| outcome.to_string()),
    };
    match (record.outcome(), record.termination()) {
        (_, Some(termination)) => query.append_pair("end", &format!("{result}.{termination}")),
        (Some(_), None) => query.append_pair("end", &result),
        (None, None) => &mut query,
    }
    .finish()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_game_survives_a_record_and_a_link(
        (record, names, starter) in played(),
        screen in select(&["replay", "review", "analysis", "bot"]),
        (before, after) in select(&[("", ""), ("See (", ")."), ("看：", "。好"), ("<", ">, ok?")]),
    ) {
        // A link has no way to write this, as `draw.abandoned` means no result.
        prop_assume!((record.outcome(), record.termination()) != (Some(Outcome::Draw), Some(Termination::Abandoned)));
        let query = query(&record, &names, starter);
        let link = format!("{before}https://example.org/#/{screen}?{query}{after}");
        for text in [record.to_string(), link] {
            // Both name their rules, so the reader's own make no difference.
            let read = Vec::from_iter(Reader::under("tilted".parse().unwrap(), text.as_bytes()));
            prop_assert_eq!(&read, &[Ok(record.clone())], "{}", text);
            let read = read[0].as_ref().unwrap();
            prop_assert_eq!(Side::ALL.map(|side| read.name(side).unwrap().to_owned()), names.clone());
            prop_assert_eq!(read.starter(), starter);
        }
    }
}

#[test]
fn a_link_is_read_as_a_chat_leaves_it() {
    for text in [
        format!("http://localhost:5544/#/replay?{MOVES}"),
        format!(
            "Look at move 3, c4 lost: https://a.example/t/#/review?{MOVES}&end=1-0.goal! Was b3 better?"
        ),
        format!("My game (see #/analysis?{MOVES}&at=2)"),
        format!("[our game](https://a.example/?fbclid=1#/bot?level=hot&{MOVES})"),
        format!("\"https://a.example/%23/replay?x=Ana&amp;{MOVES}&fbclid=abc\""),
        format!("#/replay?{MOVES}..."),
        "#/analysis?start=o..../.xox./..xo./.xo../..... x&moves=c3-d2.".to_owned(),
    ] {
        assert_is_the_usual_game(text);
    }
    assert_eq!(lengths("#/analysis?start=...../...../..x../...../....."), [Ok(0)]);
}

#[test]
fn in_a_bot_link_the_person_has_gold_unless_it_says_otherwise() {
    let starter = |query| format!("#/bot?moves=c3&{query}").parse::<Record>().unwrap().starter();
    assert_eq!(
        ["side=x", "side=o", "side=o&starter=gold"].map(starter),
        [Piece::Gold, Piece::Blue, Piece::Gold]
    );
}

#[test]
fn a_link_is_a_game_by_itself() {
    assert_eq!(
        lengths("1. c3\n#/replay?moves=c3.b2 or #/replay?moves=\n1. b2"),
        [Ok(1), Ok(2), Ok(0), Ok(1)]
    );
    assert_eq!(lengths("[Site \"#/replay?moves=a1\"] c3 {#/replay?moves=a1} b2"), [Ok(2)]);
    assert_eq!(lengths("Play at #/bot?level=hot\nc3"), [Ok(1)]);
}

#[test]
fn a_damaged_link_is_refused() {
    assert_refused("\n#/replay?moves=c3.c3", 2, "c3", IllegalMove::Occupied);
    assert_refused("#/replay?moves=c3.c", 1, "c", ParseMoveError::Syntax);
    assert_refused("#/replay?moves=c3&end=1-0.resig", 1, "resig", Kind::UnknownTermination);
    assert_refused("#/replay?starter=red&moves=c3", 1, "red", Kind::UnknownStarter);
    assert_refused("#/replay?moves=c3&moves=b2", 1, "b2", TagError::Repeated);
    for link in ["#/replay?x=Ana", "#/replay?moves=c3.b2…"] {
        assert_refused(link, 1, link, Kind::CutLink);
    }
    assert_eq!(lengths("#/replay?moves=c3.c2.\nb2.c4"), [Ok(2), Err(1)]);
}
