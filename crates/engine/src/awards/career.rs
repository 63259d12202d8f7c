//! What one player has done over the party, gathered a game at a time.

use std::collections::{BTreeMap, BTreeSet};

use tostadas_rules::{Shape, Side};

use super::moment::Spot;
use super::showing::Showing;
use super::{AwardKind, PartyGame};
use crate::commentary::Form;

/// So many wins in a row are a streak.
pub(super) const STREAK: u32 = 3;
/// A game of so many moves is a fight.
const FIGHT: u32 = 8;
/// So many moves without a mistake are worth a word.
const SOUND: u32 = 5;

/// An award that is true of somebody.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub kind: AwardKind,
    pub count: u32,
    pub rival: Option<u32>,
    /// A moment of the game that it is about.
    pub spot: Option<Spot>,
}

impl Claim {
    pub fn merit(&self) -> u32 {
        self.kind.merit(self.count)
    }

    /// More is better, but for the kinds that count the moves to a win.
    fn beats(&self, other: &Claim) -> bool {
        use AwardKind::*;
        match self.kind {
            Lightning | Comeback | WithinReach => self.count < other.count,
            _ => self.count > other.count,
        }
    }
}

#[derive(Default)]
pub(super) struct Career {
    pub form: Form,
    pub games: u32,
    pub on_paper: u32,
    pub blocks: u32,
    pub threats: u32,
    pub best_streak: u32,
    pub lost_first: bool,
    pub opponents: BTreeSet<u32>,
    lost_to: BTreeSet<u32>,
    /// Their best claim of each kind that is about one game. Those that are superlatives have yet
    /// to be compared with everybody else's.
    pub claims: BTreeMap<AwardKind, Claim>,
    pub best: Option<Spot>,
}

/// The other side of a game.
pub(super) struct Rival {
    /// Their wins in a row before it.
    pub streak: u32,
    pub won_the_party: bool,
}

impl Career {
    pub fn add(&mut self, game: &PartyGame, side: Side, showing: &Showing, rival: &Rival) {
        let (opponent, winner) = (game.player(!side), game.ending.outcome.winner());
        for (kind, count, spot) in self.feats(game, side, showing, rival) {
            let claim = Claim { kind, count, rival: Some(opponent), spot: spot.cloned() };
            if self.claims.get(&kind).is_none_or(|best| claim.beats(best)) {
                self.claims.insert(kind, claim);
            }
        }
        let earned = showing.win.as_ref().filter(|_| game.was_played_out());
        for spot in earned.into_iter().chain(&showing.best) {
            spot.clone().offer(&mut self.best);
        }
        let (won, lost) = (winner == Some(side), winner == Some(!side));
        self.lost_first |= lost && self.games == 0;
        self.lost_to.extend(lost.then_some(opponent));
        self.opponents.insert(opponent);
        self.games += 1;
        self.on_paper += u32::from(game.on_paper);
        self.blocks += showing.blocks;
        self.threats += showing.threats;
        self.form.wins += u32::from(won);
        self.form.losses += u32::from(lost);
        self.form.streak = if won { self.form.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.form.streak);
    }

    /// All that one game gives a claim to.
    fn feats<'a>(
        &self,
        game: &PartyGame,
        side: Side,
        showing: &'a Showing,
        rival: &Rival,
    ) -> Vec<(AwardKind, u32, Option<&'a Spot>)> {
        use AwardKind::*;
        let (winner, judged) = (game.ending.outcome.winner(), &showing.judged);
        let beat = game.was_played_out() && winner == Some(side);
        let drew = game.was_played_out() && winner.is_none();
        let shape = showing.win.as_ref().and_then(|end| end.goal).map(|goal| goal.shape);
        let size = if let Some(Shape::Square { size }) = shape { size.into() } else { 0 };
        let moves = game.moves.len().div_ceil(2) as u32;
        let danger = judged.danger.map_or(0, u32::from);
        let (reach, chance) = judged.chance.as_ref().map(|(n, at)| (u32::from(*n), at)).unzip();
        let best = showing.win.as_ref().filter(|_| beat).or(showing.best.as_ref());
        let double_threat = showing.double_threat.as_ref();
        let feats = [
            (beat && rival.streak >= STREAK, GiantKiller, rival.streak, best),
            (beat && rival.won_the_party, ChampionBeater, 0, best),
            (beat && self.lost_to.contains(&game.player(!side)), Payback, 0, best),
            ((beat || drew) && danger == 1, GreatEscape, 0, best),
            (shape.is_some() && danger > 1, Comeback, danger, best),
            (shape.is_some(), Lightning, moves, best),
            (size > 2, BigSquare, size, best),
            (shape == Some(Shape::Tilted), TiltedSquare, 0, best),
            (shape.is_some() && judged.is_faultless && moves >= SOUND, Flawless, moves, best),
            (beat && double_threat.is_some(), DoubleThreat, 0, double_threat),
            (drew && (game.on_paper || moves >= FIGHT), Peacemaker, 0, best),
            (moves >= FIGHT, Marathon, moves, best),
            (!beat && rival.won_the_party && moves >= FIGHT, PushedChampion, moves, best),
            (rival.won_the_party && (game.on_paper || moves > 0), Fearless, 0, best),
            (winner != Some(side) && chance.is_some(), WithinReach, reach.unwrap_or(0), chance),
            (judged.only_moves > 1, OnlyMoves, judged.only_moves, judged.only_move.as_ref()),
            (judged.sound_run >= SOUND, SteadyHand, judged.sound_run, best),
        ];
        feats.into_iter().filter(|it| it.0).map(|(_, kind, n, spot)| (kind, n, spot)).collect()
    }
}
