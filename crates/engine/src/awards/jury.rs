//! Watches a party's games one by one, and keeps only the best of them.

use std::collections::BTreeMap;
use std::rc::Rc;

use tostadas_rules::{BySide, Rules, Side};

use super::career::{Career, Rival};
use super::claims::{Field, winners};
use super::moment::Spot;
use super::showing::Viewpoint;
use super::{Award, AwardKind, Awards, PartyGame, PartySummary};
use crate::Error;
use crate::commentary::{Course, drama_of};

/// Only games under a party's first few rule sets are judged, since each set must be solved. So no
/// award that needs the solution is a superlative.
const RULE_SETS: usize = 4;
/// A shorter game cannot have been won on the board.
const SHORTEST_SHOW: usize = 7;
/// Each ply up to here makes a game a little more worth replaying.
const FULL_SHOW: usize = 24;
/// What a game's drama gains each time that the forced win changes sides, up to twice.
const SWING: u8 = 25;

/// Works out a party's awards. Its memory grows with the players, and not with the games.
pub struct Jury {
    summary: PartySummary,
    /// Who came first alone.
    champion: Option<u32>,
    rule_sets: Vec<Rules>,
    careers: BTreeMap<u32, Career>,
    best_game: Option<(Appeal, Spot)>,
    ended: Option<u64>,
}

/// How many of a game's players are still at the party, and its drama and length together.
type Appeal = (usize, usize);

impl Jury {
    /// A jury that has seen no game.
    pub fn new(summary: PartySummary) -> Jury {
        let champion = <[u32; 1]>::try_from(winners(&summary.guests)).ok().map(|[it]| it);
        let (rule_sets, careers, best_game, ended) = Default::default();
        Jury { summary, champion, rule_sets, careers, best_game, ended }
    }

    /// Takes in the next game, in the order of their numbers.
    ///
    /// # Errors
    ///
    /// If its moves are against the rules, or its result contradicts them.
    pub fn watch(&mut self, game: PartyGame) -> Result<(), Error> {
        if game.party != self.summary.party || game.was_called_off() {
            return Ok(());
        }
        let (played, game) = (game.play()?, Rc::new(game));
        let positions: Vec<_> = played.positions().collect();
        let is_judged = !game.moves.is_empty() && self.admits(game.rules);
        let course = is_judged.then(|| Course::of(&played));
        let form = BySide::from_fn(|side| self.career(game.player(side)).form);
        for side in Side::ALL {
            let showing =
                Viewpoint { game: &game, positions: &positions, side }.showing(course.as_ref());
            let won_the_party = self.champion == Some(game.player(!side));
            let rival = Rival { streak: form[!side].streak, won_the_party };
            self.career(game.player(side)).add(&game, side, &showing, &rival);
            let is_shown = game.ending.outcome.winner().unwrap_or(Side::X) == side;
            if let Some((course, spot)) = course.as_ref().zip(showing.win.or(showing.best))
                && is_shown
            {
                self.consider(spot, drama_of(course, game.ending, form) + swings(course));
            }
        }
        self.ended = self.ended.max(Some(game.ended));
        Ok(())
    }

    fn career(&mut self, player: u32) -> &mut Career {
        self.careers.entry(player).or_default()
    }

    fn admits(&mut self, rules: Rules) -> bool {
        if !self.rule_sets.contains(&rules) && self.rule_sets.len() < RULE_SETS {
            self.rule_sets.push(rules);
        }
        self.rule_sets.contains(&rules)
    }

    /// Makes a spot's game the game of the night, if it is the best so far.
    fn consider(&mut self, spot: Spot, drama: u8) {
        let (game, guests) = (&spot.game, &self.summary.guests);
        let is_here = |side: &&Side| guests.iter().any(|it| it.plays_as == game.player(**side));
        let worth = usize::from(drama) + game.moves.len().min(FULL_SHOW);
        let appeal = (Side::ALL.iter().filter(is_here).count(), worth);
        let is_a_show = game.was_played_out() && game.moves.len() >= SHORTEST_SHOW;
        if is_a_show && self.best_game.as_ref().is_none_or(|(best, _)| appeal > *best) {
            self.best_game = Some((appeal, spot));
        }
    }

    /// The awards for the games that it has seen.
    pub fn decide(&self) -> Awards {
        let guests = &self.summary.guests;
        let claims = Field { guests, careers: &self.careers }.share_out();
        let awards = guests.iter().zip(claims).map(|(guest, claim)| {
            use AwardKind::*;
            let best = self.careers.get(&guest.plays_as).and_then(|career| career.best.as_ref());
            let is_their_own =
                matches!(claim.kind, BestPicker | GoodEye | TeamVoice | TeamPlayer | GoodCompany);
            Award {
                guest: guest.guest,
                kind: claim.kind,
                count: claim.count,
                rival: claim.rival,
                team: (guest.is_in_a_team() && !is_their_own).then_some(guest.plays_as),
                moment: claim.spot.as_ref().or(best).map(Spot::moment),
            }
        });
        Awards {
            party: self.summary.party,
            guests: guests.len(),
            ended: self.ended,
            game_of_the_night: self.best_game.as_ref().map(|(_, spot)| spot.moment()),
            awards: awards.collect(),
        }
    }
}

fn swings(course: &Course<'_>) -> u8 {
    let mut leaders: Vec<Side> = course.forces.iter().flatten().map(|force| force.side).collect();
    leaders.dedup();
    SWING * leaders.len().saturating_sub(1).min(2) as u8
}
