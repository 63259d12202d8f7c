//! Two teams vote against each other, or everybody votes against a champion.

mod roster;

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Side};

use super::voting::{self, TABLE};
use super::{Format, FormatView};
use crate::guest::Guest;
use crate::results::{Event, Results, Tallies};
use crate::seating::{Ended, Seating, Surface};
use crate::standings::Merit;
use crate::{
    Activity, Command, GuestId, GuestKind, Millis, Refusal, Score, Scoring, Seat, TieBreak,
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
    /// Those who came to their team after a game.
    late: Vec<GuestId>,
    champion: Option<GuestId>,
    games: u32,
    over: bool,
    #[serde(default)]
    players_needed: usize,
}

impl Teams {
    pub fn against(champion: Option<GuestId>, games: u32) -> Teams {
        Teams {
            members: Vec::new(),
            late: Vec::new(),
            champion,
            games,
            over: false,
            players_needed: 0,
        }
    }

    fn seats(&self) -> [Seat; 2] {
        [Seat::Team, self.champion.map_or(Seat::Rivals, Seat::Guest)]
    }

    fn score_in(&self, results: &Results) -> Score {
        Score { games: Some(self.games), ..results.score(self.seats()) }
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

    fn move_on(&mut self, &Ended { seats, winner, .. }: &Ended, seating: &mut Seating) {
        for side in Side::ALL.into_iter().filter(|&side| seats[side].is_team()) {
            let guests = self.on(seats[side], seating).map(|guest| guest.id).collect();
            seating.record(Event::Shared { guests, side, winner });
        }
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

    fn joined_late(&self, guest: GuestId) -> bool {
        self.late.contains(&guest)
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

    fn merits(&self, guests: &[GuestId], tallies: &Tallies, _: &Seating) -> Vec<Merit> {
        let merit = |&guest: &GuestId| {
            let tally = tallies.of(guest);
            Merit { guest, points: tally.wins, credit: 0, tie_breaks: vec![tally.votes_played] }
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
