//! Takes results back, with the pairings that followed them.
//!
//! A checkpoint holds only the format and the games that a result ended. Guests, settings and other
//! games stay as they are, and the format catches up with them, as it looks at how things stand.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use super::{Room, STATE_VERSION};
use crate::format::AnyFormat;
use crate::one_device::SavedGame;
use crate::results::Event;
use crate::table::Table;
use crate::{GuestId, Millis, Refusal, RestoreError, Seat, TableId};

/// The party before a result. It is stored, so it is bound by the same rules as a room's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    version: u32,
    format: AnyFormat,
    round: Option<usize>,
    /// How many results there had been.
    results: usize,
    /// The games that the result ended, as they stood.
    ended: Vec<(Table, SavedGame)>,
    /// The games that it left alone.
    others: Vec<(TableId, BySide<Seat>)>,
    /// Who must want to play again, or it would come about again at once.
    players: Vec<GuestId>,
}

/// What going back to a checkpoint takes back.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "one-device.ts"))]
pub(crate) enum Undoable {
    /// The winner comes first.
    Win { guests: [GuestId; 2] },
    Draw {
        guests: [GuestId; 2],
        /// Who then won by lot.
        through: Option<GuestId>,
    },
    Walkover {
        guests: [GuestId; 2],
        /// Who got the win.
        through: Option<GuestId>,
    },
    /// The party's end, by the host's choice.
    End,
}

impl Checkpoint {
    /// Whether going back to it would call off this table's game.
    fn calls_off(&self, table: &Table) -> bool {
        let needs_device = || self.ended.iter().any(|(then, _)| then.surface.is_screen());
        let is_in_the_way = table.surface.is_screen() && needs_device();
        table.is_live() && (is_in_the_way || !self.others.contains(&(table.id, table.seats)))
    }
}

impl Room {
    /// The party as it stands, for [`Room::conclude`].
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        let seating = &self.state.seating;
        let live = seating.tables.iter().filter(|table| table.is_live());
        Checkpoint {
            version: STATE_VERSION,
            format: self.state.format.clone(),
            round: seating.round,
            results: seating.results.count(),
            ended: live.map(|table| (table.clone(), SavedGame::of(table))).collect(),
            others: Vec::new(),
            players: seating.guests.players().map(|guest| guest.id).collect(),
        }
    }

    /// Cuts a checkpoint down to what the results since have changed, if there are any or the
    /// party has ended since.
    pub(crate) fn conclude(&self, mut before: Checkpoint) -> Option<(Undoable, Checkpoint)> {
        let seating = &self.state.seating;
        let events: Vec<&Event> = seating.results.since(before.results).collect();
        let has_ended = self.state.over.then_some(Undoable::End);
        let undoable = events.iter().find_map(|event| undoable(event, &events)).or(has_ended)?;
        let is_on = |(then, _): &mut (Table, _)| {
            seating.table(then.id).is_some_and(|it| it.is_live() && it.game == then.game)
        };
        before.others =
            before.ended.extract_if(.., is_on).map(|(it, _)| (it.id, it.seats)).collect();
        let is_concerned = |guest| events.first().is_some_and(|event| event.is_of(guest));
        before.players.retain(|&guest| is_concerned(guest) || !seating.guests.wants_to_play(guest));
        // A walkover waits until nobody else does, so its guest may have gone long before.
        if let Undoable::Walkover { guests, .. } = undoable {
            before.players.extend(guests);
        }
        Some((undoable, before))
    }

    /// Refuses a checkpoint that is out of reach and, unless `force`d, one that would lose moves.
    pub(crate) fn check_undo(&self, to: &Checkpoint, force: bool) -> Result<(), Refusal> {
        let seating = &self.state.seating;
        if !seating.results.can_truncate(to.results) {
            return Err(Refusal::Stale);
        }
        let loses_moves = |table: &Table| to.calls_off(table) && !table.board.moves().is_empty();
        if !force && seating.tables.iter().any(loses_moves) {
            Err(Refusal::Playing)
        } else {
            Ok(())
        }
    }

    pub(crate) fn undo(&mut self, to: Checkpoint, now: Millis) -> Result<(), RestoreError> {
        let seating = &mut self.state.seating;
        let is_reopened = |table: &Table| to.ended.iter().any(|(then, _)| then.id == table.id);
        seating.close_tables(|table| to.calls_off(table) || is_reopened(table));
        for (mut table, game) in to.ended {
            table.restore(game.into()).map_err(|reason| RestoreError::Moves(table.game, reason))?;
            // Even one who meant to sit out after this game has to finish it.
            let players =
                seating.guests.list.iter_mut().filter(|it| table.side_of(it.id).is_some());
            players.filter(|_| table.has_begun()).for_each(|guest| guest.departure = None);
            seating.reopen(table);
        }
        seating.results.truncate(to.results);
        seating.round = to.round;
        for guest in seating.guests.list.iter_mut().filter(|it| to.players.contains(&it.id)) {
            (guest.departure, guest.watching) = (None, false);
        }
        (self.state.format, self.state.over) = (to.format, false);
        self.check_one_device()?;
        self.settle(now);
        Ok(())
    }
}

fn undoable(event: &Event, all: &[&Event]) -> Option<Undoable> {
    match *event {
        Event::Game { seats, winner, .. } => {
            let (players, first) = (Seat::guests(seats)?, winner.unwrap_or(Side::X));
            let guests = [players[first], players[!first]];
            Some(if winner.is_some() {
                Undoable::Win { guests }
            } else {
                let through = guests.into_iter().find(|&it| all.contains(&&Event::Lot(it)));
                Undoable::Draw { guests, through }
            })
        }
        Event::Walkover { guests, winner } => Some(Undoable::Walkover { guests, through: winner }),
        Event::Bye(_) | Event::Lot(_) | Event::Vote(_) | Event::Shared { .. } => None,
    }
}
