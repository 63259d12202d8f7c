//! Tables that a spreadsheet opens rightly, and in which it runs nothing.

use unicode_normalization::UnicodeNormalization;

use super::{label, utc};
use crate::guest::Guests;
use crate::{Ending, FinishedGame, PartyView, TieBreak};

/// Without it Excel reads UTF-8 as a legacy code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One row a game, under a header.
pub fn games_csv(games: &[FinishedGame]) -> String {
    let header = "party,game,table,ended (UTC),x,o,result,winner,termination,rules,plies,moves";
    let row = |game: &FinishedGame| {
        let ended = utc(game.ended);
        let (hour, minute, second) = ended.as_hms();
        let winner = game.ending.outcome.winner();
        // A spreadsheet would take 1-0 or 1/2-1/2 for a date.
        let result = match winner {
            Some(side) => format!("{side} won"),
            None if game.ending == Ending::CALLED_OFF => "called off".into(),
            None => "draw".into(),
        };
        let moves: Vec<String> = game.moves.iter().map(ToString::to_string).collect();
        vec![
            game.party.to_string(),
            game.game.0.to_string(),
            game.table.0.to_string(),
            format!("{} {hour:02}:{minute:02}:{second:02}", ended.date()),
            text(&label(&game.players.x)),
            text(&label(&game.players.o)),
            result,
            winner.map(|side| text(&label(&game.players[side]))).unwrap_or_default(),
            game.ending.termination.to_string(),
            text(&game.rules.to_string()),
            moves.len().to_string(),
            moves.join(" "),
        ]
    };
    sheet(header, games.iter().map(row))
}

/// The standings, and after them those who only picked winners.
pub(crate) fn results_csv(party: &PartyView, guests: &Guests) -> String {
    let tie_breaks: String = party.tie_breaks.iter().map(|&it| format!("{},", title(it))).collect();
    let header = format!("rank,name,points,{tie_breaks}wins,draws,losses,right picks");
    let name = |guest| text(&label(&guests.player(guest)));
    let picks = |guest| party.pickers.iter().find(|it| it.guest == guest).map_or(0, |it| it.points);
    let ranked = party.standings.iter().map(|it| {
        let rest = [it.wins, it.draws, it.losses, picks(it.guest)];
        let figures = [&[it.points][..], &it.tie_breaks, &rest].concat();
        let figures = figures.into_iter().map(|figure| figure.to_string());
        [it.rank.to_string(), name(it.guest)].into_iter().chain(figures).collect()
    });
    let is_ranked = |guest| party.standings.iter().any(|it| it.guest == guest);
    let others = party.pickers.iter().filter(|it| !is_ranked(it.guest)).map(|it| {
        let blanks = vec![String::new(); party.tie_breaks.len() + 4];
        [vec![String::new(), name(it.guest)], blanks, vec![it.points.to_string()]].concat()
    });
    sheet(&header, ranked.chain(others))
}

fn title(rule: TieBreak) -> &'static str {
    match rule {
        TieBreak::BestStreak => "tie-break: best streak",
        TieBreak::FewestLosses => "tie-break: fewest losses",
        TieBreak::HeadToHead => "tie-break: head to head",
        TieBreak::OpponentsPoints => "tie-break: Buchholz",
        TieBreak::BeatenPoints => "tie-break: Sonneborn-Berger",
    }
}

fn sheet(header: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: String = rows.map(|row| row.join(",") + "\r\n").collect();
    format!("{BYTE_ORDER_MARK}{header}\r\n{rows}")
}

/// A quoted cell. An apostrophe goes before whatever could begin a formula, also after a
/// separator, since a spreadsheet set to split at semicolons ignores our quotes.
fn text(value: &str) -> String {
    let (mut cell, mut at_start) = (String::from('"'), true);
    for c in value.chars().map(|c| if c.is_control() { ' ' } else { c }) {
        if at_start && std::iter::once(c).nfkc().any(|plain| "=+-@".contains(plain)) {
            cell.push('\'');
        }
        if c == '"' {
            cell.push('"');
        }
        cell.push(c);
        at_start = ",;".contains(c) || (at_start && (c.is_whitespace() || c == '"'));
    }
    cell + "\""
}
