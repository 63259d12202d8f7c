//! What a player does at a table.

use tostadas_rules::{Move, Outcome, Side, Termination};

use super::Seating;
use crate::table::Table;
use crate::{At, Ending, GameId, Millis, Offer, OfferKind, Refusal, Seat, ServerMessage, Write};

impl Seating {
    pub fn play(&mut self, by: Seat, at: At, played: Move, now: Millis) -> Result<(), Refusal> {
        let announces_moves = self.announces_moves;
        let (table, side) = self.table_and_side(by, at.game)?;
        let step = table.play(side, at, played, now)?;
        let (ending, moved) = (table.board.ending(), announces_moves.then(|| table.last_move(now)));
        self.writes.push(Write::Step(step));
        self.news.extend(moved.flatten().map(|moved| ServerMessage::Moved(moved.into())));
        if let Some((outcome, termination)) = ending {
            self.end_game(at.game, Ending { outcome, termination }, now);
        }
        Ok(())
    }

    pub fn resign(&mut self, by: Seat, at: At, now: Millis) -> Result<(), Refusal> {
        let (_, side) = self.table_and_side_at(by, at)?;
        self.end_game(at.game, Ending::loss(side, Termination::Resignation), now);
        Ok(())
    }

    pub fn use_hint(&mut self, by: Seat, at: At) -> Result<(), Refusal> {
        let (table, side) = self.table_and_side_at(by, at)?;
        table.use_hint(side)
    }

    pub fn offer(&mut self, by: Seat, at: At, kind: OfferKind, now: Millis) -> Result<(), Refusal> {
        let (table, side) = self.table_and_side_at(by, at)?;
        let agreed = table.offer(Offer { kind, by: side })?;
        let opponent = table.seats[!side];
        if agreed {
            self.accept(by, at, kind, now)
        } else if self.one_device || self.awaits_friend() {
            self.accept(opponent, at, kind, now)
        } else if opponent.is_team() || self.guests.bot_at(opponent).is_some() {
            self.decline(opponent, at, kind)
        } else {
            Ok(())
        }
    }

    pub fn accept(
        &mut self,
        by: Seat,
        at: At,
        kind: OfferKind,
        now: Millis,
    ) -> Result<(), Refusal> {
        let (table, side) = self.table_and_side_at(by, at)?;
        table.close_offer(Offer { kind, by: !side })?;
        match kind {
            OfferKind::Draw => {
                let ending = Ending { outcome: Outcome::Draw, termination: Termination::Agreement };
                self.end_game(at.game, ending, now);
            }
            OfferKind::TakeBack => {
                let step = table.take_back(!side, now)?;
                self.writes.push(Write::Step(step));
            }
        }
        Ok(())
    }

    pub fn decline(&mut self, by: Seat, at: At, kind: OfferKind) -> Result<(), Refusal> {
        let (table, side) = self.table_and_side_at(by, at)?;
        let offer = Offer { kind, by: !side };
        table.close_offer(offer)?;
        let table = table.id;
        self.news.push(ServerMessage::Declined { table, offer });
        Ok(())
    }

    pub(super) fn table_and_side(
        &mut self,
        player: Seat,
        game: GameId,
    ) -> Result<(&mut Table, Side), Refusal> {
        let table = self.tables.iter_mut().find(|it| it.game == game).ok_or(Refusal::Stale)?;
        let side = table.side_of(player).ok_or(Refusal::NotYourGame)?;
        Ok((table, side))
    }

    fn table_and_side_at(&mut self, player: Seat, at: At) -> Result<(&mut Table, Side), Refusal> {
        let (table, side) = self.table_and_side(player, at.game)?;
        table.check(at)?;
        Ok((table, side))
    }
}
