//! Tables that a spreadsheet opens rightly, and in which it runs nothing.

use tostadas_rules::Side;

use super::{help, hints, label, utc};
use crate::guest::Guests;
use crate::protocol::seat_ids;
use crate::standings::Standings;
use crate::unicode::Form;
use crate::{Departure, Ending, FinishedGame, GuestId, Player, Standing, TieBreak};

/// Without it Excel reads UTF-8 as a legacy code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One row a game, under a header.
pub fn games_csv(games: &[FinishedGame]) -> String {
    let header = "party,game,table,ended (UTC),x,o,result,winner,termination,rules,plies,moves,\
        x guest,o guest,board,x help,o help,x hints,o hints";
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
            guest_id(&game.players.x),
            guest_id(&game.players.o),
            if game.on_paper { "paper" } else { "screen" }.into(),
            help(game, Side::X),
            help(game, Side::O),
            hints(game, Side::X),
            hints(game, Side::O),
        ]
    };
    sheet(header, games.iter().map(row))
}

/// What ties a player's games to their row of the results, whatever they were called at the time.
fn guest_id(player: &Player) -> String {
    if seat_ids::is_guest(player.guest) { player.guest.0.to_string() } else { String::new() }
}

/// The standings, then the players who have no place, then those who only picked winners.
pub(crate) fn results_csv(standings: &Standings, guests: &Guests) -> String {
    let Standings { placed, unplaced, tie_breaks, tallies } = standings;
    let titles: String = tie_breaks.iter().map(|&it| format!("{},", title(it))).collect();
    let header = format!(
        "rank,name,points,{titles}wins,draws,losses,right picks,\
         walkovers,byes,lots won,votes played,guest,departure"
    );
    let row = |guest: GuestId, rank: Option<usize>, line: Option<&Standing>| {
        let tally = tallies.of(guest);
        let figures = |it: &Standing| {
            [&[it.points][..], &it.tie_breaks, &[it.wins, it.draws, it.losses]].concat()
        };
        let mut row = vec![rank.map(|it| it.to_string()).unwrap_or_default()];
        row.push(text(&label(&guests.player(guest))));
        row.extend(line.into_iter().flat_map(figures).map(|it| it.to_string()));
        row.resize(6 + tie_breaks.len(), String::new());
        let more = [tally.right_picks, tally.walkovers, tally.byes, tally.lots, tally.votes_played];
        row.extend(more.into_iter().chain([guest.0]).map(|it| it.to_string()));
        row.push(match guests.get(guest).and_then(|guest| guest.departure) {
            Some(Departure::Left) => "left".into(),
            Some(Departure::Removed) => "removed".into(),
            None => String::new(),
        });
        row
    };
    let has_line = |guest| placed.iter().chain(unplaced).any(|it| it.guest == guest);
    let pickers = standings.pickers(guests).into_iter().filter(|it| !has_line(it.guest));
    let rows = (placed.iter().map(|it| row(it.guest, Some(it.rank), Some(it))))
        .chain(unplaced.iter().map(|it| row(it.guest, None, Some(it))))
        .chain(pickers.map(|it| row(it.guest, None, None)));
    sheet(&header, rows)
}

fn title(rule: TieBreak) -> &'static str {
    match rule {
        TieBreak::BestStreak => "tie-break: best streak",
        TieBreak::FewestLosses => "tie-break: fewest losses",
        TieBreak::HeadToHead => "tie-break: head to head",
        TieBreak::OpponentsPoints => "tie-break: Buchholz",
        TieBreak::BeatenPoints => "tie-break: Sonneborn-Berger",
        TieBreak::VotesPlayed => "tie-break: votes played",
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
        if at_start && Form::Plain.of(&c.to_string()).contains(['=', '+', '-', '@']) {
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
