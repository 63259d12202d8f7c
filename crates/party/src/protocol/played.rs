//! Protocol 2's short way to tell of a move.

use serde::{Deserialize, Serialize};
use tostadas_rules::{Move, SquareSet};

use crate::{At, Patch, TableId, TableView};

/// A move, and what a client cannot work out from it without the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct PlayedMove {
    /// Counts the `changes` and `played` since the last `welcome`, from 1.
    pub seq: u32,
    /// Where.
    pub table: TableId,
    /// The move.
    #[serde(rename = "move")]
    pub played: Move,
    /// Where the next move may go, with a bit for each square: one set for a drop, or else one for
    /// each piece of the side whose turn it is.
    pub to: Vec<u32>,
    /// Replaces the table's `tension`.
    pub tension: u8,
    /// For the table, once the move is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub patch: Option<Patch>,
}

impl PlayedMove {
    /// The message that leads from one view of a table to the next, if they are one move apart. A
    /// game's end has to come together with the room's.
    pub(crate) fn between(old: &TableView, new: &TableView) -> Option<PlayedMove> {
        let is_next = new.at == At { ply: old.at.ply + 1, ..old.at };
        let played = new.view.last.filter(|_| is_next && new.ending.is_none())?;
        let mut made = old.clone();
        let (view, side) = (&mut made.view, old.view.turn);
        made.plies.push(*new.plies.last()?);
        (made.at.ply, made.tension) = (new.at.ply, new.tension);
        (view.ply, view.last) = (new.at.ply, Some(played));
        view.position.pieces[side] = view.position.pieces[side].after(played);
        view.pieces[side] = view.position.pieces[side].iter().collect();
        view.in_hand[side] = view.in_hand[side].checked_sub(played.from().is_none().into())?;
        (view.turn, view.position.turn, view.chooser) = (!side, !side, !view.chooser);
        view.legal.clone_from(&new.view.legal);

        let reach = |from| {
            let moves = new.view.legal.iter().filter(|it| it.from() == from);
            moves.map(|it| it.to()).collect::<SquareSet>().bits()
        };
        let to = match view.in_hand[!side] {
            0 => view.pieces[!side].iter().map(|&from| reach(Some(from))).collect(),
            _ => vec![reach(None)],
        };
        let patch = Patch::after_move(made, new);
        Some(PlayedMove { seq: 0, table: new.id, played, to, tension: new.tension, patch })
    }
}
