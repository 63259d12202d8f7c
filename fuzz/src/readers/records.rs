//! Files of game records, as the command line reads them and as the analysis board does.

use std::fs;

use tostadas_engine::reading::{Content, ReadSpec};
use tostadas_rules::{Game, Lines, Outcome, Reader, Record, RecordError, Termination};

use super::{Target, assert_printable, bytes_of, disturbs, retyped};

pub const TARGET: Target = Target {
    name: "records",
    check,
    seeds,
    words: "[ ] \" ' \\ { } [Rules [Position [Result [Termination [X classic alternate limit goal \
        time 1-0 0-1 1/2-1/2 * 1. 1... 2) c3 a1 e5 f6 c3-d2 -> to $1 !? # \
        ( ) ; : 13 13-19 Game v Gold wins resigns [FEN [Variant #/replay?moves= &end=1-0",
};

fn seeds() -> Vec<Vec<u8>> {
    let samples = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../testdata/records"));
    let mut paths: Vec<_> = samples.unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with('s'));
    paths.sort();
    let mut seeds = bytes_of(&[
        "[X \"A \\\"B\\\" “C”\"] [O 'D'] [Venue E]\n1 c3 {f\ng} c2 ½",
        "Game 1: Ana v Ben: c3 (a1) c2 ; a note\nBen resigns\n13 18 17 8\n#/replay?x=A&moves=c3.b2",
    ]);
    seeds.extend(paths.into_iter().map(|path| fs::read(path).unwrap()));
    seeds
}

type Games = Vec<Result<Record, RecordError>>;

fn read(bytes: impl AsRef<[u8]>) -> Games {
    Reader::new(bytes.as_ref()).collect()
}

fn check(input: &[u8]) -> bool {
    let games = read(input);
    let lines: Vec<_> = Lines::new(input).map(|line| line.unwrap().text).collect();
    assert!(!games.is_empty());
    for game in &games {
        match game {
            Ok(record) => assert_sound(record),
            Err(error) => {
                assert_printable(error);
                assert!((1..=lines.len().max(1)).contains(&error.line));
            }
        }
    }

    // How the file was saved or typed makes no difference.
    let text = String::from_iter(lines.iter().map(|line| format!("\u{feff}{line}\r\n")));
    assert_eq!(read(Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes))), games);
    for again in retyped(&text) {
        assert_eq!(gist(&read(again)), gist(&games));
    }

    let pasted = ReadSpec { rules: String::new(), content: Content::Bytes(input.to_vec()) };
    assert!([1, games.len()].contains(&pasted.read().unwrap().len()));
    games.iter().all(Result::is_ok)
}

fn assert_sound(record: &Record) {
    let game = record.game();
    assert_eq!(game.positions().nth(game.moves().len()), Some(game.position()));
    assert!(game.outcome().is_none() || game.outcome() == record.outcome());
    assert!(
        record
            .tags()
            .all(|(name, value)| !name.contains(disturbs) && !value.contains(char::is_control))
    );
    assert_eq!(record.to_string().parse().as_ref(), Ok(record));
}

/// A game without its text, or the line of its fault.
type Gist<'a> = Result<(&'a Game, Option<Outcome>, Option<Termination>, bool), usize>;

fn gist(games: &Games) -> Vec<Gist<'_>> {
    let games = games.iter().map(|game| game.as_ref().map_err(|error| error.line));
    games
        .map(|game| {
            game.map(|it| (it.game(), it.outcome(), it.termination(), it.tag("X").is_some()))
        })
        .collect()
}
