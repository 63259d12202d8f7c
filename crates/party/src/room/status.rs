//! Tells one of a pair how their room stands, without letting them in.

use tostadas_rules::View;

use super::Room;
use crate::guest::Guest;
use crate::table::Table;
use crate::{Activity, Awaited, Glimpse, PairStatus, Rival, Token};

impl Room {
    /// How this room stands for the owner of a token, if it is for two and they are one of them.
    pub fn status(&self, token: &Token) -> Option<PairStatus> {
        let seating = &self.state.seating;
        let (pair, table) = (seating.pair?, seating.tables.first());
        let me = seating.guests.get(self.owner_of(&token.fingerprint())?)?;
        let other = seating.guests.list.iter().find(|guest| guest.id != me.id)?;
        let score = seating.results.score([me.id.into(), other.id.into()]);
        let format = self.state.format.get().view(seating);
        let has_asked = |guest: &Guest| match format.activity_of(guest, seating) {
            Activity::Rematch { asked, .. } => Some(asked),
            _ => None,
        };

        let is_to_move =
            table.is_some_and(|it| it.is_live() && it.seats[it.chooser()] == me.id.into());
        let is_asked = table.is_some_and(|it| {
            it.open_offer().is_some_and(|offer| it.seats[offer.by] == other.id.into())
        }) || pair.proposal.is_some_and(|proposal| proposal.by == other.id)
            || self.state.claims.open().next().is_some();
        let waiting = [
            (is_to_move, Awaited::Move),
            (is_asked, Awaited::Answer),
            (has_asked(me) == Some(false), Awaited::Rematch),
        ];
        Some(PairStatus {
            code: self.code(),
            strangers: pair.strangers,
            opponent: pair.vacant.is_none().then(|| rival(other)),
            waiting: waiting.into_iter().find_map(|(is_so, what)| is_so.then_some(what)),
            rematch_wanted: has_asked(other) == Some(true),
            wins: score.wins[0],
            losses: score.wins[1],
            draws: score.draws,
            board: table.map(glimpse),
        })
    }
}

fn rival(guest: &Guest) -> Rival {
    let Guest { character, present, .. } = *guest;
    Rival { name: guest.name.clone(), character, present, left: !guest.is_in() }
}

fn glimpse(table: &Table) -> Glimpse {
    let View { pieces, last, .. } = View::of(&table.board);
    Glimpse { pieces, gold: table.gold, last }
}
