//! Two guests play one game after another, and the rest watch.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use super::{Format, FormatView};
use crate::guest::Guest;
use crate::results::Results;
use crate::seating::{NoShow, Seating};
use crate::{Activity, Command, Departure, GuestId, Millis, Refusal, Score, Seat, TableId, name};

const TABLE: TableId = TableId(1);

/// The score of a series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct SeriesView {
    /// The pair, the one with the gold pieces first. Fewer while a seat is free.
    pub players: Vec<SeriesPlayer>,
    /// The games that this pair has drawn.
    pub draws: u32,
    /// Who plays x in the pair's next game.
    pub next_starter: Option<GuestId>,
    /// Whether the host has chosen that it stays a series when a third guest wants to play.
    pub kept: bool,
}

impl SeriesView {
    pub(super) fn activity_of(&self, guest: GuestId) -> Activity {
        let ([gold, blue], Some(starter)) = (&self.players[..], self.next_starter) else {
            return Activity::NeedOpponent;
        };
        match [(gold, blue), (blue, gold)].into_iter().find(|(own, _)| own.guest == guest) {
            Some((own, other)) => {
                Activity::Rematch { opponent: other.guest, starter, asked: own.ready }
            }
            None => Activity::WaitForSeat,
        }
    }
}

/// One of the pair in a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct SeriesPlayer {
    /// Who.
    pub guest: GuestId,
    /// The games that they have won against the other.
    pub wins: u32,
    /// Whether they have asked for the next game.
    pub ready: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Seated {
    guest: GuestId,
    ready: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Series {
    players: Vec<Seated>,
    /// The games that this pair has started.
    games: usize,
    #[serde(default)]
    kept: bool,
}

impl Series {
    pub fn kept() -> Series {
        Series { kept: true, ..Series::default() }
    }

    /// Whether a third guest wants to play. The namesake of a player who has dropped out is more
    /// likely that player on another device, about to be given their seat.
    pub fn is_outgrown(&self, seating: &Seating) -> bool {
        if self.kept || seating.guests.players().count() < 3 {
            return false;
        }
        let lost = seating.guests.players().filter(|it| self.mentions(it.id) && !it.present);
        let lost: Vec<String> = lost.map(|guest| name::likeness(&guest.name)).collect();
        let is_double =
            |it: &Guest| !self.mentions(it.id) && lost.contains(&name::likeness(&it.name));
        seating.guests.players().filter(|guest| !is_double(guest)).count() >= 3
    }

    /// The pair's score. One whose opponent has gone keeps it while their game is on the table.
    fn shown_score(&self, seating: &Seating) -> Option<Score> {
        let [stayer] = self.players[..] else { return self.score(&seating.results) };
        let opponent = seating.table(TABLE)?.opponent_of(stayer.guest)?;
        Some(seating.results.score([stayer.guest.into(), opponent]))
    }

    /// The seats of the pair's next game if they take turns to start, and the side with gold.
    fn next_game(&self) -> Option<(BySide<Seat>, Side)> {
        let ([gold, blue], side) =
            (<[Seated; 2]>::try_from(&self.players[..]).ok()?, Side::ALL[self.games % 2]);
        Some((BySide::from_fn(|it| if it == side { gold } else { blue }.guest.into()), side))
    }

    /// Makes a new pair of whoever stayed and the first to come, once two are there.
    fn pair(&mut self, seating: &Seating) {
        let stayers = self.players.iter().filter_map(|player| seating.guests.get(player.guest));
        let others = seating.guests.list.iter().filter(|guest| !self.mentions(guest.id));
        let is_there = |guest: &Guest| guest.present || seating.pair.is_some();
        let free = stayers.chain(others).filter(|guest| guest.wants_to_play() && is_there(guest));
        let seat = |guest: &Guest| {
            // Whoever played the game on the table gets to look at its end first.
            let played =
                seating.table(TABLE).is_some_and(|table| table.side_of(guest.id).is_some());
            let asked = self.players.iter().any(|it| it.guest == guest.id && it.ready);
            Seated { guest: guest.id, ready: asked || !played }
        };
        let mut players: Vec<Seated> = free.take(2).map(seat).collect();
        // In a room for two, somebody who has left and come back has the same pieces.
        players.sort_by_key(|player| seating.pair.map(|_| player.guest));
        if players.len() > self.players.len() {
            self.players = players;
            // Two who have played before go on taking turns to start.
            self.games = self.score(&seating.results).map_or(0, |score| score.played() as usize);
        }
    }
}

impl Format for Series {
    fn arrange(&mut self, seating: &mut Seating, _: Millis) {
        // A series passes nobody over, so nobody is away from it.
        seating.guests.list.iter_mut().for_each(|guest| guest.away = false);
        self.players.retain(|it| seating.guests.wants_to_play(it.guest));
        if self.players.len() < 2 {
            if seating.table(TABLE).is_some_and(|table| !table.has_begun()) {
                seating.close_table(TABLE);
            }
            self.pair(seating);
        }
        let is_bot = |id| seating.guests.get(id).is_some_and(|guest| guest.bot.is_some());
        // A stranger who has asked, and then gone to look at the review, would miss the call.
        let would_miss = seating.are_strangers()
            && self.games > 0
            && seating.guests.players().any(|guest| !guest.present);
        // A bot plays again whenever it is asked to.
        if let Some((seats, side)) = self.next_game().filter(|_| !would_miss)
            && let [gold, blue] = &mut self.players[..]
            && (gold.ready || blue.ready)
            && [*gold, *blue].iter().all(|player| player.ready || is_bot(player.guest))
        {
            seating.start_game(TABLE, seats, side);
            (gold.ready, blue.ready) = (false, false);
            self.games += 1;
        }
    }

    /// Only strangers are called to their games, and they get no second call.
    fn skip(&mut self, no_show: &NoShow, seating: &mut Seating) {
        for side in Side::ALL.into_iter().filter(|&side| !no_show.came[side]) {
            if let Ok(guest) = seating.guests.get_in(no_show.players[side]) {
                guest.departure = Some(Departure::Left);
            }
        }
    }

    fn command(
        &mut self,
        by: GuestId,
        command: &Command,
        seating: &mut Seating,
    ) -> Result<(), Refusal> {
        let Command::Rematch { game } = *command else { return Err(Refusal::WrongFormat) };
        let table =
            seating.table(TABLE).filter(|table| table.game == game).ok_or(Refusal::Stale)?;
        let player = self.players.iter_mut().find(|player| player.guest == by);
        let player = player.ok_or(Refusal::NotYourGame)?;
        if table.is_live() {
            return Err(Refusal::Playing);
        }
        if std::mem::replace(&mut player.ready, true) { Err(Refusal::AlreadyAsked) } else { Ok(()) }
    }

    fn is_paced(&self) -> bool {
        false
    }

    fn has_one_table(&self) -> bool {
        true
    }

    fn players_needed(&self) -> usize {
        2usize.saturating_sub(self.players.len())
    }

    fn score(&self, results: &Results) -> Option<Score> {
        let pair: [Seated; 2] = self.players[..].try_into().ok()?;
        Some(results.score(pair.map(|it| it.guest.into())))
    }

    fn table_wins(&self, guest: GuestId, seating: &Seating) -> Option<u32> {
        let index = self.players.iter().position(|player| player.guest == guest)?;
        self.shown_score(seating)
            .filter(|score| score.wins != [0; 2])
            .map(|score| score.wins[index])
    }

    fn mentions(&self, guest: GuestId) -> bool {
        self.players.iter().any(|player| player.guest == guest)
    }

    fn view(&self, seating: &Seating) -> FormatView {
        let score = self.shown_score(seating);
        let (wins, draws) = score.map(|score| (score.wins, score.draws)).unwrap_or_default();
        let player = |(&Seated { guest, ready }, wins)| SeriesPlayer { guest, wins, ready };
        FormatView::Series(SeriesView {
            players: self.players.iter().zip(wins).map(player).collect(),
            draws,
            kept: self.kept,
            next_starter: self.next_game().and_then(|(seats, _)| seating.by_hands(seats).x.guest()),
        })
    }
}
