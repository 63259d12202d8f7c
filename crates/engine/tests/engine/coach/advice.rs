use std::collections::HashSet;

use tostadas_engine::coach::{BestLine, Hint, Nudge, Threats};
use tostadas_engine::{Solution, Value};
use tostadas_rules::{Position, Rules, Square, SquareSet};

use super::board::{after_best, destined, landings, one_short, pairs, threatened};
use super::games;

fn positions() -> impl Iterator<Item = Position> {
    (0..240).flat_map(|seed| games::seeded(seed).positions().collect::<Vec<_>>())
}

#[test]
fn a_warning_lists_exactly_what_each_side_could_complete() {
    let (mut threats, mut traps, mut wins) = (0, 0, 0);
    for position in positions() {
        let (told, opponent) = (Threats::of(&position), !position.chooser());
        let expected = match position.winner() {
            Some(_) => (vec![], vec![]),
            None if opponent == position.turn() => (vec![], one_short(&position, opponent)),
            None => (threatened(&position, opponent), vec![]),
        };
        assert_eq!((pairs(&told.threats), pairs(&told.traps)), expected, "{position}");
        let winning = position.successors().filter(|(_, to)| to.winner() == Some(!opponent));
        assert_eq!(
            told.wins.iter().map(|win| win.play).collect::<HashSet<_>>(),
            winning.map(|(play, _)| play).collect(),
            "{position}"
        );
        wins += told.wins.len();
        threats += told.threats.len();
        traps += told.traps.len();
    }
    assert!(threats > 100 && traps > 0, "{threats} threats and {traps} traps were checked");
    assert!(wins > 100, "{wins} wins were checked");
}

#[test]
fn a_hint_is_a_best_move_and_its_nudge_is_true_of_it() {
    let mut nudges = HashSet::new();
    for position in positions() {
        let Some(hint) = Hint::of(&position) else {
            assert!(position.winner().is_some());
            continue;
        };
        let (next, side) = (after_best(&position, hint.play), position.turn());
        assert_eq!(hint.favored, destined(&position));
        assert!(hint.look.contains(&hint.play.from().unwrap_or(hint.play.to())));
        assert!(hint.play.from().is_some() || hint.look.len() > 1, "the area gives the drop away");
        let shapes = pairs(&hint.shapes);
        let blocked = |threat: &(tostadas_rules::Move, _)| {
            threat.0.to() == hint.play.to() && threatened(&position, !side).contains(threat)
        };
        let holds = match hint.nudge {
            Nudge::Misplace => position.chooser() != side,
            Nudge::Win => next.goal() == Some(shapes[0].1),
            Nudge::Block => !shapes.is_empty() && shapes.iter().all(blocked),
            Nudge::DoubleThreat => shapes == threatened(&next, side) && landings(&shapes) >= 2,
            Nudge::Threat => shapes == threatened(&next, side) && landings(&shapes) == 1,
            Nudge::HoldOut => destined(&position) == Some(!side),
            Nudge::Defend => {
                let losing = position.successors().filter(|(_, to)| destined(to).is_some()).count();
                hint.value == Value::Draw && 2 * losing > position.legal_moves().count()
            }
            _ => destined(&position) != Some(!side),
        };
        assert!(holds, "{} {position} {hint:?}", position.rules());
        nudges.insert(hint.nudge);
    }
    assert_eq!(nudges.len(), 8, "every kind was checked: {nudges:?}");
}

#[test]
fn a_hint_does_not_say_that_most_moves_lose_when_half_do() {
    let is_half_lost = |position: &Position| {
        let losing = position.successors().filter(|(_, to)| destined(to).is_some()).count();
        destined(position).is_none() && 2 * losing == position.legal_moves().count()
    };
    let hints = positions().filter(is_half_lost).filter_map(|position| Hint::of(&position));
    let nudges: HashSet<_> = hints.map(|hint| hint.nudge).collect();
    assert!(nudges.contains(&Nudge::Build) && !nudges.contains(&Nudge::Defend), "{nudges:?}");
}

/// The strategy guide quotes these numbers.
#[test]
fn the_center_is_in_16_of_58_shapes_and_no_other_square_in_more_than_12() {
    let goals = Rules::default().goals.list();
    let shapes_with = |square| goals.iter().filter(|goal| goal.set().contains(square)).count();
    let others = SquareSet::ALL.iter().filter(|&square| square != Square::CENTER).map(shapes_with);
    assert_eq!((shapes_with(Square::CENTER), goals.len(), others.max()), (16, 58, Some(12)));
}

#[test]
fn among_equal_moves_a_hint_takes_the_one_that_a_person_would() {
    let hint = |record| Hint::of(&games::written(record).position()).unwrap();
    assert_eq!(hint("[Rules \"classic\"]").play.to_string(), "c3");
    // Every move loses at once, but a person would still block one end of the line.
    let doomed = hint("1. c3 a1 2. c2 a5 3. c4");
    assert_eq!((doomed.nudge, doomed.value), (Nudge::Block, Value::Loss { plies: 2 }));
}

#[test]
fn the_best_line_keeps_the_value_to_its_end() {
    for start in positions().step_by(5) {
        let line = BestLine::of(&start);
        let end = line.plies.iter().fold(start, |at, ply| after_best(&at, ply.played));
        assert_eq!(line.value, Solution::of(start.rules()).value(&start));
        assert_eq!((line.favored, line.goal), (end.winner(), end.goal()));
        match line.value.plies() {
            Some(plies) => assert_eq!(line.plies.len(), usize::from(plies)),
            None => assert!((4..=20).contains(&line.plies.len())),
        }
    }
}
