//! Two teams vote against each other, or everybody votes against a champion.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use super::voting::{self, TABLE, is_voter};
use super::{Format, FormatView};
use crate::guest::Guest;
use crate::results::{Results, Tallies};
use crate::seating::{Seating, Surface};
use crate::standings::Merit;
use crate::{
    Activity, Command, GuestId, GuestKind, Millis, Refusal, Score, Scoring, Seat, Standing,
    TieBreak,
};

/// Who is on which side. The score is in `party.score`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub struct TeamsView {
    /// Who votes for the seat `team`.
    pub team: Vec<GuestId>,
    /// Who votes for the seat `rivals`. Nobody does against a champion.
    pub rivals: Vec<GuestId>,
    /// The guest who plays everybody else, if one does.
    pub champion: Option<GuestId>,
}

impl TeamsView {
    pub(super) fn activity_of(&self, guest: &Guest) -> Activity {
        match guest.kind {
            _ if self.champion == Some(guest.id) => Activity::StayOn,
            GuestKind::Bot => Activity::Watch,
            _ => Activity::Vote,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Teams {
    /// Whoever leaves or sits out keeps their team, or they could look at the other's votes.
    members: Vec<(GuestId, Seat)>,
    champion: Option<GuestId>,
    games: u32,
    over: bool,
    #[serde(default)]
    players_needed: usize,
}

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

    pub fn against(champion: Option<GuestId>, games: u32) -> Teams {
        Teams { members: Vec::new(), champion, games, over: false, players_needed: 0 }
    }

    fn seats(&self) -> [Seat; 2] {
        [Seat::Team, self.champion.map_or(Seat::Rivals, Seat::Guest)]
    }

    fn score_in(&self, results: &Results) -> Score {
        Score { games: Some(self.games), ..results.score(self.seats()) }
    }

    fn on<'a>(&self, team: Seat, seating: &'a Seating) -> impl Iterator<Item = &'a Guest> {
        let members = self.members.iter().filter(move |&&(_, seat)| seat == team);
        members.filter_map(|&(id, _)| seating.guests.get(id)).filter(|it| it.wants_to_play())
    }

    fn voters_on(&self, team: Seat, seating: &Seating) -> Vec<GuestId> {
        self.on(team, seating).filter(|it| is_voter(it)).map(|it| it.id).collect()
    }

    fn put(&mut self, guest: GuestId, team: Seat) {
        self.members.retain(|&(id, _)| id != guest);
        self.members.push((guest, team));
    }

    /// Puts newcomers on the smaller team, and lends a voter to a team that has none left.
    fn take_attendance(&mut self, seating: &Seating) {
        self.members.retain(|&(id, _)| seating.guests.get(id).is_some());
        let teams: Vec<Seat> = self.seats().into_iter().filter(|seat| seat.is_team()).collect();
        for guest in seating.guests.players().filter(|guest| guest.bot.is_none()) {
            if self.team_of(guest.id).is_none() && self.champion != Some(guest.id) {
                let size = |&team: &Seat| {
                    let voters = is_voter(guest).then(|| self.voters_on(team, seating).len());
                    (voters, self.on(team, seating).count())
                };
                self.put(guest.id, teams.iter().copied().min_by_key(size).unwrap_or(Seat::Team));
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
    fn lend_voter(&mut self, counts: fn(&Guest) -> bool, seating: &Seating) {
        for (team, other) in [(Seat::Team, Seat::Rivals), (Seat::Rivals, Seat::Team)] {
            let spare = self.on(other, seating).filter(|it| counts(it)).skip(1).last();
            if let Some(spare) = spare.filter(|_| self.champion.is_none())
                && !self.on(team, seating).any(counts)
            {
                self.put(spare.id, team);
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
                self.put(id, to);
                Ok(())
            }
        }
    }
}

impl Format for Teams {
    fn arrange(&mut self, seating: &mut Seating, now: Millis) {
        self.take_attendance(seating);
        if seating.is_quiet(now) {
            let played = self.score_in(&seating.results).played();
            let has_gone = |id| !seating.guests.get(id).is_some_and(Guest::is_in);
            self.over = played >= self.games || self.champion.is_some_and(has_gone);
            if !self.over && self.players_needed == 0 {
                // During a game, a phone that has dropped out may only be asleep.
                self.lend_voter(Guest::is_connected, seating);
                // Nobody is called, so nobody is away.
                seating.guests.list.iter_mut().for_each(|guest| guest.away = false);
                let ([team, other], side) = (self.seats(), Side::ALL[played as usize % 2]);
                let seats = BySide::from_fn(|it| if it == side { team } else { other });
                seating.call(TABLE, seats, 0, Surface::Screen);
            }
        }
        voting::run_poll(self, seating, now);
    }

    fn command(
        &mut self,
        by: GuestId,
        command: &Command,
        seating: &mut Seating,
    ) -> Result<(), Refusal> {
        voting::vote(self, by, command, seating)
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn has_one_table(&self) -> bool {
        true
    }

    fn players_needed(&self) -> usize {
        self.players_needed
    }

    fn team_of(&self, guest: GuestId) -> Option<Seat> {
        self.members.iter().find(|&&(id, _)| id == guest).map(|&(_, team)| team)
    }

    fn score(&self, results: &Results) -> Option<Score> {
        Some(self.score_in(results))
    }

    fn scoring(&self) -> (Scoring, &'static [TieBreak]) {
        (Scoring::Wins, &[TieBreak::VotesPlayed])
    }

    fn takes_part(&self, guest: &Guest) -> bool {
        guest.wants_to_play() && (guest.bot.is_none() || self.champion == Some(guest.id))
    }

    fn merits(&self, guests: &[GuestId], tallies: &Tallies, seating: &Seating) -> Vec<Merit> {
        let Score { wins, .. } = self.score_in(&seating.results);
        let merit = |&guest: &GuestId| {
            let is_second =
                self.team_of(guest) == Some(Seat::Rivals) || self.champion == Some(guest);
            let (points, votes) = (wins[usize::from(is_second)], tallies.of(guest).votes_played);
            Merit { guest, points, credit: 0, tie_breaks: vec![votes] }
        };
        guests.iter().map(merit).collect()
    }

    fn mentions(&self, guest: GuestId) -> bool {
        self.champion == Some(guest)
    }

    fn view(&self, seating: &Seating) -> FormatView {
        let [team, rivals] =
            [Seat::Team, Seat::Rivals].map(|it| self.on(it, seating).map(|it| it.id).collect());
        FormatView::Teams(TeamsView { team, rivals, champion: self.champion })
    }
}
