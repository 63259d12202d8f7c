//! The engine's explanations, in English.

use tostadas_engine::coach::{Explanation, Mistake, Review, ReviewedMove, Sight, Story, Tactic};
use tostadas_rules::{BySide, Goal, Outcome, Ply, Record, Shape, Side, Termination};

/// What the sides are called.
pub type Names = BySide<&'static str>;

/// The sides as the notation calls them.
pub const SIDES: Names = BySide { x: "x", o: "o" };

pub fn result(record: &Record, names: Names) -> String {
    let cause = match record.termination() {
        Some(Termination::Resignation) => " by resignation",
        Some(Termination::Time) => " on time",
        Some(Termination::Agreement) => " by agreement",
        Some(Termination::Limit) => " at the limit of moves",
        Some(Termination::Abandoned) => ", as the game was abandoned",
        _ => "",
    };
    match (record.outcome(), record.game().position().goal()) {
        (Some(Outcome::Win { winner }), Some(formed)) => {
            format!("{} won with {}.", names[winner], goal(&formed))
        }
        (Some(Outcome::Win { winner }), None) => format!("{} won{cause}.", names[winner]),
        (Some(Outcome::Draw), _) => format!("Drawn{cause}."),
        (None, _) => match record.termination() {
            Some(Termination::Abandoned) => "Called off.".to_owned(),
            Some(_) => format!("Ended{cause}, but the record gives no result."),
            None => "Unfinished.".to_owned(),
        },
    }
}

/// What decided a game.
pub fn story(review: &Review, names: Names) -> String {
    let standing = match review.moves.last().map_or(review.favored, |last| last.favored) {
        Some(side) => format!("{} stood to win", names[side]),
        None => "the game was level".to_owned(),
    };
    match (review.story, review.deciding) {
        (_, Some(at)) => {
            let (number, judged) = (move_number(review, at), &review.moves[at]);
            let (chooser, play) = (names[judged.chooser], judged.play);
            format!(
                "It turned at move {number}, when {chooser} played {play}: from then on {standing}."
            )
        }
        (Story::CutShort, _) => format!("No move decided that: when play stopped, {standing}."),
        _ => format!("No move changed the result: {standing} from the start."),
    }
}

/// The number that a record gives to a move.
pub fn move_number(review: &Review, at: usize) -> usize {
    Ply::number(review.moves.first().map_or(Side::X, |first| first.side), at)
}

/// How the game stands after a move.
pub fn outlook(judged: &ReviewedMove, names: Names) -> String {
    match judged.favored.map(|side| names[side]).zip(judged.wins_in) {
        None => "level".to_owned(),
        Some((winner, 0)) => format!("{winner} has won"),
        Some((winner, moves)) => format!("{winner} wins in {moves}"),
    }
}

/// The paragraphs on a move that could have been better.
pub fn lesson(judged: &ReviewedMove, why: &Mistake, names: Names) -> Vec<String> {
    let is_missed = |win: &Explanation| win.winner == judged.chooser;
    let tell = |win| if is_missed(win) { missed(win, names) } else { allowed(win, names) };
    // "This" is the move played, so it must not follow a better one.
    let (better, played): (Vec<_>, Vec<_>) = why.reasons.iter().partition(|win| is_missed(win));
    let mut paragraphs: Vec<String> = played.into_iter().chain(better).map(tell).collect();
    if !why.reasons.iter().any(is_missed) {
        let gain = if judged.mistake { "held the draw" } else { "held out longer" };
        paragraphs.push(format!("{} would have {gain}.", why.better));
    }
    let moves = why.foresight;
    paragraphs.push(match why.sight {
        _ if !judged.mistake => "That is no mistake: the result is the same.".to_owned(),
        Sight::Easy => "A slip that was easy to see.".to_owned(),
        Sight::Findable => format!("Looking {moves} moves ahead would have shown it."),
        Sight::Hard => format!("Hard to see: it takes {moves} moves of foresight."),
        _ => format!("Very hard to see: it takes {moves} moves of foresight."),
    });
    paragraphs
}

/// What the move played lets the opponent do.
fn allowed(win: &Explanation, names: Names) -> String {
    let (winner, shapes) = (names[win.winner], shapes(win));
    match (win.tactic, &win.line[..]) {
        (Tactic::OwnGoal, _) => format!("This completed {shapes} for {winner}."),
        (Tactic::Unblocked, _) => format!("This left {winner} free to complete {shapes}."),
        (Tactic::Uncovered, [_, last]) => {
            format!("This cleared {} for {winner} to complete {shapes}.", last.to())
        }
        (Tactic::DoubleThreat | Tactic::OutOfReach, [_, reply, ..]) => {
            format!("This allowed {reply}, which gives {winner} {}.", trap(win))
        }
        (_, line) => format!("This let {winner} force {}.", forced(win, &line[1..])),
    }
}

/// What the better move would have done.
fn missed(win: &Explanation, names: Names) -> String {
    let winner = names[win.winner];
    let gain = match win.tactic {
        Tactic::Goal => format!("won at once, with {}", shapes(win)),
        Tactic::Unblocked => format!("left {winner} free to complete {}", shapes(win)),
        Tactic::DoubleThreat | Tactic::OutOfReach => format!("given {winner} {}", trap(win)),
        _ => format!("forced {}", forced(win, &win.line)),
    };
    format!("{} would have {gain}.", win.line[0])
}

fn trap(win: &Explanation) -> String {
    match &win.threats[..] {
        [first, ..] if win.tactic == Tactic::OutOfReach => {
            format!("{} next move, as no piece can reach {} to block", shapes(win), first.play.to())
        }
        [_, _] => format!("two ways to win: {}", shapes(win)),
        threats => format!("{} ways to win: {}", threats.len(), shapes(win)),
    }
}

fn forced(win: &Explanation, line: &[tostadas_rules::Move]) -> String {
    let line: Vec<String> = line.iter().map(ToString::to_string).collect();
    let (moves, end) = (win.moves, goal(&win.goal));
    format!("a win in {moves} moves: best play goes {} and ends with {end}", line.join(" "))
}

fn shapes(win: &Explanation) -> String {
    let joint = if win.tactic == Tactic::DoubleThreat { " and " } else { " or " };
    win.threats.iter().map(|threat| goal(&threat.goal)).collect::<Vec<_>>().join(joint)
}

pub fn goal(goal: &Goal) -> String {
    let [a, b, c, d] = goal.squares;
    match goal.shape {
        Shape::Row => format!("the row {a}–{d}"),
        Shape::Column => format!("the column {a}–{d}"),
        Shape::Diagonal => format!("the diagonal {a}–{d}"),
        Shape::Square { .. } => format!("the square {a}–{c}"),
        Shape::Tilted => format!("the tilted square {a}–{b}–{c}–{d}"),
    }
}
