//! A party's games and results as files.

mod csv;

use time::UtcDateTime;
use tostadas_rules::{Game, Piece, Record, Side};

use crate::{Code, Ending, FinishedGame, Millis, Player};
pub use csv::games_csv;
pub(crate) use csv::results_csv;

/// The games as game records, each followed by a blank line.
pub fn game_records(code: Code, games: &[FinishedGame]) -> String {
    records(Some(code), games)
}

/// A party on one device has no code.
pub(crate) fn records(code: Option<Code>, games: &[FinishedGame]) -> String {
    games.iter().map(|game| format!("{}\n\n", record(code, game).to_string().trim_end())).collect()
}

fn record(code: Option<Code>, finished: &FinishedGame) -> Record {
    let mut game = Game::new(finished.rules);
    // A room stores only legal moves, endings that fit them and short names, so nothing here fails.
    _ = finished.moves.iter().try_for_each(|&played| game.play(played));
    let mut record = Record::new(game);
    let outcome = (finished.ending != Ending::CALLED_OFF).then_some(finished.ending.outcome);
    _ = record.end(outcome, (!finished.on_paper).then_some(finished.ending.termination));
    let (year, month, day) = utc(finished.ended).to_calendar_date();
    let tags = [
        ("X", label(&finished.players.x)),
        ("O", label(&finished.players.o)),
        ("Date", format!("{year}.{:02}.{day:02}", u8::from(month))),
        ("Room", code.map(|code| code.to_string()).unwrap_or_default()),
        ("Party", finished.party.to_string()),
        ("Game", finished.game.0.to_string()),
        ("Board", if finished.on_paper { "paper".into() } else { String::new() }),
        ("XHelp", help(finished, Side::X)),
        ("OHelp", help(finished, Side::O)),
        ("XHints", hints(finished, Side::X)),
        ("OHints", hints(finished, Side::O)),
    ];
    for (name, value) in tags.into_iter().filter(|(_, value)| !value.is_empty()) {
        _ = record.set_tag(name, &value);
    }
    _ = record.set_starter(if finished.gold == Side::X { Piece::Gold } else { Piece::Blue });
    record
}

/// The player's hand, if they had one.
fn help(game: &FinishedGame, side: Side) -> String {
    game.hands.unwrap_or_default()[side].title().into()
}

/// How many hints the player used, if they had any.
fn hints(game: &FinishedGame, side: Side) -> String {
    let used = game.hints_used.filter(|_| game.hands.unwrap_or_default()[side].hints() > 0);
    used.map(|used| used[side].to_string()).unwrap_or_default()
}

fn label(player: &Player) -> String {
    match player.number {
        0 | 1 => player.name.clone(),
        number => format!("{} ({number})", player.name),
    }
}

fn utc(moment: Millis) -> UtcDateTime {
    UtcDateTime::from_unix_timestamp((moment / 1000) as i64).unwrap_or(UtcDateTime::MAX)
}
