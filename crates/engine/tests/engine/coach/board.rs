//! Facts about a board, worked out from the list of goals. They check the coach, so on purpose
//! they do not list slides as it does.

use tostadas_engine::coach::Threat;
use tostadas_engine::{Solution, Value};
use tostadas_rules::{Goal, Move, Position, Side};

/// Who wins with best play.
pub fn destined(position: &Position) -> Option<Side> {
    match Solution::of(position.rules()).value(position) {
        Value::Win { .. } => Some(position.turn()),
        Value::Loss { .. } => Some(!position.turn()),
        Value::Draw => None,
    }
}

/// The goals on which a side has three pieces, with the move that brings the fourth.
pub fn one_short(position: &Position, side: Side) -> Vec<(Move, Goal)> {
    let own = position.pieces(side);
    let mut found = Vec::new();
    for &goal in position.rules().goals.list() {
        let gaps: Vec<_> = (goal.set() & !own).iter().collect();
        let [to] = gaps[..] else { continue };
        match (own & !goal.set()).iter().next() {
            _ if position.occupied().contains(to) => {}
            None => found.push((Move::Drop { to }, goal)),
            Some(from) if from.neighbors().contains(to) => {
                found.push((Move::Slide { from, to }, goal));
            }
            Some(_) => {}
        }
    }
    found.sort_by_key(|(play, _)| *play);
    found
}

/// Those of them that the side itself gets to choose.
pub fn threatened(position: &Position, side: Side) -> Vec<(Move, Goal)> {
    let is_robbed = position.rules().drops.opponent_chooses(position.pieces(side).len());
    if is_robbed { Vec::new() } else { one_short(position, side) }
}

pub fn pairs(threats: &[Threat]) -> Vec<(Move, Goal)> {
    threats.iter().map(|threat| (threat.play, threat.goal)).collect()
}

/// How many different squares the threats land on.
pub fn landings(threats: &[(Move, Goal)]) -> usize {
    threats.iter().map(|(play, _)| play.to()).collect::<tostadas_rules::SquareSet>().len()
}

/// The position after a move, which must be one of the chooser's best.
pub fn after_best(position: &Position, play: Move) -> Position {
    let solution = Solution::of(position.rules());
    let next = position.play(play).unwrap();
    assert_eq!(solution.value(&next).before_move(), solution.value(position), "{position} {play}");
    next
}
