//! Who is on which team, as guests come and go.

use super::Teams;
use crate::format::Format;
use crate::format::voting::is_voter;
use crate::guest::Guest;
use crate::seating::Seating;
use crate::{GuestId, Refusal, Seat, Standing};

impl Teams {
    /// Shares the guests out by turns, from the best of the last party down, and equals by lot.
    pub fn two(games: u32, last: &[Standing], seating: &mut Seating) -> Teams {
        let mut voters: Vec<GuestId> =
            seating.guests.list.iter().filter(|it| is_voter(it)).map(|it| it.id).collect();
        let mut lots = fastrand::Rng::with_seed(seating.seed);
        lots.shuffle(&mut voters);
        seating.seed = lots.u64(..);
        let rank = |&id: &GuestId| last.iter().find(|it| it.guest == id).map(|it| it.rank);
        voters.sort_by_key(|id| rank(id).unwrap_or(usize::MAX));
        let turns = [Seat::Team, Seat::Rivals, Seat::Rivals, Seat::Team].into_iter().cycle();
        Teams { members: voters.into_iter().zip(turns).collect(), ..Teams::against(None, games) }
    }

    pub(super) fn on<'a>(
        &self,
        team: Seat,
        seating: &'a Seating,
    ) -> impl Iterator<Item = &'a Guest> {
        let members = self.members.iter().filter(move |&&(_, seat)| seat == team);
        members.filter_map(|&(id, _)| seating.guests.get(id)).filter(|it| it.wants_to_play())
    }

    fn voters_on(&self, team: Seat, seating: &Seating) -> Vec<GuestId> {
        self.on(team, seating).filter(|it| is_voter(it)).map(|it| it.id).collect()
    }

    fn put(&mut self, guest: GuestId, team: Seat, seating: &Seating) {
        if self.score_in(&seating.results).played() > 0 && !self.late.contains(&guest) {
            self.late.push(guest);
        }
        self.members.retain(|&(id, _)| id != guest);
        self.members.push((guest, team));
    }

    /// Puts newcomers on the smaller team, and lends a voter to a team that has none left.
    pub(super) fn take_attendance(&mut self, seating: &Seating) {
        self.members.retain(|&(id, _)| seating.guests.get(id).is_some());
        self.late.retain(|&id| seating.guests.get(id).is_some());
        let teams: Vec<Seat> = self.seats().into_iter().filter(|seat| seat.is_team()).collect();
        for guest in seating.guests.players().filter(|guest| guest.bot.is_none()) {
            if self.team_of(guest.id).is_none() && self.champion != Some(guest.id) {
                let size = |&team: &Seat| {
                    let voters = is_voter(guest).then(|| self.voters_on(team, seating).len());
                    (voters, self.on(team, seating).count())
                };
                self.put(
                    guest.id,
                    teams.iter().copied().min_by_key(size).unwrap_or(Seat::Team),
                    seating,
                );
            }
        }
        self.lend_voter(is_voter, seating);
        let is_empty = |seat: &Seat| match seat.guest() {
            Some(champion) => !seating.guests.wants_to_play(champion),
            None => self.voters_on(*seat, seating).is_empty(),
        };
        self.players_needed = self.seats().into_iter().filter(is_empty).count();
    }

    /// Moves somebody who counts from a team that can spare them to one that has nobody who does.
    pub(super) fn lend_voter(&mut self, counts: fn(&Guest) -> bool, seating: &Seating) {
        for (team, other) in [(Seat::Team, Seat::Rivals), (Seat::Rivals, Seat::Team)] {
            let spare = self.on(other, seating).filter(|it| counts(it)).skip(1).last();
            if let Some(spare) = spare.filter(|_| self.champion.is_none())
                && !self.on(team, seating).any(counts)
            {
                self.put(spare.id, team, seating);
            }
        }
    }

    /// The host's choice. A team must keep somebody to vote.
    pub fn move_guest(&mut self, id: GuestId, to: Seat, seating: &Seating) -> Result<(), Refusal> {
        if self.champion.is_some() || !to.is_team() {
            return Err(Refusal::WrongFormat);
        }
        match self.team_of(id).ok_or(Refusal::NoSuchGuest)? {
            own if own == to => Err(Refusal::Unchanged),
            own if self.voters_on(own, seating) == [id] => Err(Refusal::TooFewGuests { least: 1 }),
            _ => {
                self.put(id, to, seating);
                Ok(())
            }
        }
    }
}
