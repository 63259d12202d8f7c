//! All that is true of each guest, and which of it they are given.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::career::{Career, Claim, STREAK};
use super::{AwardKind, PartyGuest};

/// So many games or opponents are worth a word.
const SEVERAL: u32 = 3;

/// Everybody at the party, with every player's games, those of removed guests and bots too.
pub(super) struct Field<'a> {
    pub guests: &'a [PartyGuest],
    pub careers: &'a BTreeMap<u32, Career>,
}

/// Those who came first. Where teams played, the standings count votes and name no winner.
pub(super) fn winners(guests: &[PartyGuest]) -> Vec<u32> {
    let has_teams = guests.iter().any(PartyGuest::is_in_a_team);
    guests.iter().filter(|it| it.rank == Some(1) && !has_teams).map(|it| it.guest).collect()
}

impl Field<'_> {
    /// One claim for each guest, in their order. Whoever has the least to choose from chooses
    /// first, and a kind is worth less for everybody who has it already.
    pub fn share_out(&self) -> Vec<Claim> {
        let records = Records::of(self);
        let claims: Vec<_> = self.guests.iter().map(|it| self.claims_of(it, &records)).collect();
        let mut order: Vec<usize> = (0..claims.len()).collect();
        order.sort_by_key(|&at| claims[at].iter().map(Claim::merit).sum::<u32>());
        let (mut holders, mut chosen) = (BTreeMap::<AwardKind, u32>::new(), BTreeMap::new());
        for at in order {
            let worth = |claim: &&Claim| {
                let sharers = holders.get(&claim.kind).copied().unwrap_or(0);
                (claim.merit() * 10_000 / (1 + 3 * sharers), Reverse(claim.kind))
            };
            if let Some(claim) = claims[at].iter().max_by_key(worth) {
                *holders.entry(claim.kind).or_default() += 1;
                chosen.insert(at, claim.clone());
            }
        }
        chosen.into_values().collect()
    }

    /// There is always at least one.
    fn claims_of(&self, guest: &PartyGuest, records: &Records) -> Vec<Claim> {
        use AwardKind::*;
        let idle = Career::default();
        let career = self.careers.get(&guest.plays_as).unwrap_or(&idle);
        let &Career { form, games, blocks, threats, best_streak, on_paper, .. } = career;
        let (picks, votes) = (guest.right_picks, guest.votes_played);
        // Whoever has votes and no team changed sides or came late, and may have voted in this one.
        let team =
            self.guests.iter().filter(|it| it.plays_as == guest.plays_as || !it.is_in_a_team());
        let most_votes = team.map(|member| member.votes_played).max().unwrap_or(0);
        let is_first = records.winners.contains(&guest.guest) && form.wins > 0;
        let opponents = career.opponents.len() as u32;
        let is_busiest = games == records.most_games && games > records.fewest_games;
        let totals = [
            (is_first, Champion, records.winners.len() as u32),
            (games >= SEVERAL && form.losses == 0, Unbeaten, games),
            (best_streak >= STREAK, Streak, best_streak),
            (career.lost_first && form.streak > 0, StrongFinish, 0),
            (form.wins > 0, Winner, form.wins),
            (blocks > 0, Wall, blocks),
            (threats > 0, Troublemaker, threats),
            (games >= SEVERAL && is_busiest, Tireless, games),
            (opponents >= SEVERAL, Mingler, opponents),
            (on_paper > 0, OldSchool, on_paper),
            (picks > 1 && picks == records.most_picks, BestPicker, picks),
            (picks > 0, GoodEye, picks),
            (guest.is_in_a_team() && votes > 1 && votes == most_votes, TeamVoice, votes),
            (votes > 0, TeamPlayer, votes),
            (games > 0, GoodSport, games),
            (true, GoodCompany, self.guests.len() as u32),
        ];
        let totals = totals.into_iter().filter(|(is_true, ..)| *is_true);
        let of_games = career.claims.values().filter(|claim| match claim.kind {
            Lightning => Some(claim.count) == records.fastest,
            Marathon => Some(claim.count) == records.longest,
            _ => true,
        });
        let totals = totals.map(|(_, kind, count)| Claim { kind, count, rival: None, spot: None });
        totals.chain(of_games.cloned()).collect()
    }
}

/// What a superlative must equal.
struct Records {
    winners: Vec<u32>,
    fastest: Option<u32>,
    longest: Option<u32>,
    most_games: u32,
    fewest_games: u32,
    most_picks: u32,
}

impl Records {
    fn of(Field { guests, careers }: &Field<'_>) -> Records {
        let counts =
            |kind| careers.values().filter_map(move |it| Some(it.claims.get(&kind)?.count));
        let games = || careers.values().map(|career| career.games);
        Records {
            winners: winners(guests),
            fastest: counts(AwardKind::Lightning).min(),
            longest: counts(AwardKind::Marathon).max(),
            most_games: games().max().unwrap_or(0),
            fewest_games: games().min().unwrap_or(0),
            most_picks: guests.iter().map(|guest| guest.right_picks).max().unwrap_or(0),
        }
    }
}
