use std::collections::HashSet;

use serde_json::{Value as Json, json};
use tostadas_engine::coach::{Explanation, Mistake, Review, ReviewedMove, Sight, Story, Tactic};
use tostadas_engine::{ErrorCode, Solution, respond_json};
use tostadas_rules::{Move, Position, Record, Side};

use super::board::{after_best, destined, landings, one_short, pairs, threatened};
use super::games;

fn review(record: &str) -> Review {
    Review::of(&record.parse().unwrap())
}

#[test]
fn every_verdict_and_shape_is_true_over_1200_games_under_all_rules() {
    let (mut tactics, mut sights, mut robbed) = (HashSet::new(), HashSet::new(), 0);
    for seed in 0..1200 {
        let game = games::seeded(seed);
        let review = Review::of(&Record::new(game.clone()));
        assert_eq!(review.moves.iter().map(|m| m.play).collect::<Vec<_>>(), game.moves());
        assert_eq!(review.winner, game.position().winner());
        for (position, judged) in game.positions().zip(&review.moves) {
            check_verdict(&position, judged);
            let Some(why) = &judged.why else { continue };
            check_reasons(&position, judged, why);
            tactics.extend(why.reasons.iter().map(|reason| reason.tactic));
            sights.insert(why.sight);
            robbed += usize::from(judged.chooser != judged.side);
        }
        let standings: Vec<_> = game.positions().map(|position| destined(&position)).collect();
        assert_eq!(review.favored, standings[0]);
        assert_eq!(review.deciding, standings.windows(2).rposition(|pair| pair[0] != pair[1]));
        let story = match (review.deciding, standings[0]) {
            (Some(_), _) => Story::Turned,
            (None, Some(_)) => Story::WonFromStart,
            (None, None) => Story::Level,
        };
        assert_eq!(review.story, story);
    }
    assert_eq!((tactics.len(), sights.len()), (7, 4), "every kind was checked: {tactics:?}");
    assert!(robbed > 100, "only {robbed} mistakes with the opponent's piece were checked");
}

fn check_verdict(position: &Position, judged: &ReviewedMove) {
    let solution = Solution::of(position.rules());
    let next = position.play(judged.play).unwrap();
    assert_eq!((judged.side, judged.chooser), (position.turn(), position.chooser()));
    assert_eq!(judged.before, solution.value(position));
    assert_eq!(judged.value, solution.value(&next).before_move());
    assert_eq!(judged.favored, destined(&next));
    assert_eq!(judged.wins_in, judged.value.plies().map(|plies| plies / 2));
    assert_eq!(judged.mistake, destined(position) != destined(&next));
    let best =
        position.successors().filter(|(_, to)| solution.value(to).before_move() == judged.before);
    assert_eq!(judged.best, best.map(|(play, _)| play).collect::<Vec<_>>());
    if judged.mistake {
        assert!(judged.why.is_some());
        assert_ne!(destined(position), Some(!judged.chooser), "the chooser is the one who suffers");
        assert_ne!(destined(&next), Some(judged.chooser));
    } else if judged.favored == Some(!judged.chooser) {
        let is_longest = judged.best.contains(&judged.play);
        assert_eq!(judged.why.is_none(), is_longest, "a hastened loss has a better move");
    }
}

fn check_reasons(position: &Position, judged: &ReviewedMove, why: &Mistake) {
    after_best(position, why.better);
    assert_ne!(why.better, judged.play);
    assert_eq!(why.foresight, why.reasons[0].moves);
    assert_eq!(why.sight == Sight::Easy, why.reasons.iter().any(|reason| reason.moves == 1));
    if judged.mistake {
        let at_stake = [destined(position), judged.favored].into_iter().flatten().count();
        assert_eq!(why.reasons.len(), at_stake);
    } else {
        let is_winning = judged.favored == Some(judged.chooser);
        let foresight = if is_winning { Some(1) } else { judged.value.moves() };
        assert_eq!((why.reasons.len(), Some(why.foresight)), (1, foresight));
    }
    for reason in &why.reasons {
        let first = if reason.winner == judged.chooser { why.better } else { judged.play };
        check_explanation(position, first, reason);
    }
}

pub fn check_explanation(position: &Position, first: Move, told: &Explanation) {
    let winner = told.winner;
    assert_eq!(told.line[0], first);
    let mut boards = vec![*position, position.play(first).unwrap()];
    for &play in &told.line[1..] {
        boards.push(after_best(boards.last().unwrap(), play));
    }
    let (end, before_end) = boards.split_last().unwrap();
    assert_eq!((end.winner(), end.goal()), (Some(winner), Some(told.goal)));
    assert_eq!(end.pieces(winner), told.goal.set());
    assert_eq!(usize::from(told.moves), before_end.iter().filter(|at| at.turn() == winner).count());
    let mut answered = before_end[1..].iter().filter(|at| at.turn() != winner);
    let all_threats = answered.all(|at| !threatened(at, winner).is_empty());
    assert_eq!(told.forcing, told.moves > 1 && all_threats);

    let (board, named) = (&boards[told.shown], pairs(&told.threats));
    assert!(named.iter().all(|threat| one_short(board, winner).contains(threat)));
    let stood = |threat| threatened(position, winner).contains(threat);
    let can_block = || board.legal_moves().any(|block| block.to() == named[0].0.to());
    let holds = match told.tactic {
        Tactic::Goal => named == [(first, told.goal)] && position.chooser() == winner,
        Tactic::OwnGoal => named == [(first, told.goal)] && position.chooser() != winner,
        Tactic::Unblocked => told.line.len() == 2 && !named.is_empty() && named.iter().all(stood),
        Tactic::Uncovered => landings(&named) == 1 && first.from() == Some(named[0].0.to()),
        Tactic::DoubleThreat => told.moves == 2 && landings(&named) >= 2,
        Tactic::OutOfReach => told.moves == 2 && landings(&named) == 1 && !can_block(),
        _ => told.moves >= 2,
    };
    assert!(holds, "{} {position} {told:?}", position.rules());
}

#[test]
fn a_threat_left_standing_is_an_easy_slip_with_its_shape() {
    let review = review("1. a1 c3 2. a5 c2 3. e5 c4 4. e1");
    let why = review.moves[5].why.as_ref().unwrap();
    assert_eq!(
        (review.deciding, why.sight, why.better.to_string()),
        (Some(5), Sight::Easy, "e1".into())
    );
    assert_eq!(why.reasons[0].tactic, Tactic::Unblocked);
    assert_eq!(format!("{:?}", why.reasons[0].goal.squares), "[a1, e1, e5, a5]");
}

#[test]
fn a_move_that_hastens_a_loss_is_no_mistake_but_has_a_better_one() {
    let review = review("1. c3 b2 2. d2 a1");
    let last = &review.moves[3];
    assert_eq!((review.story, last.mistake), (Story::WonFromStart, false));
    assert_eq!((last.before.moves(), last.value.moves()), (Some(5), Some(2)));
    assert!(last.best.contains(&last.why.as_ref().unwrap().better));
}

#[test]
fn dropping_the_opponents_fourth_piece_on_its_goal_is_the_choosers_mistake() {
    let review = review("[Rules \"standard-3\"] 1. a1 c3 2. a2 c2 3. a3 d3 4. a4");
    let last = &review.moves[6];
    assert_eq!((review.deciding, last.side, last.chooser), (Some(6), Side::X, Side::O));
    assert_eq!(last.why.as_ref().unwrap().reasons[0].tactic, Tactic::OwnGoal);
}

#[test]
fn a_game_without_a_deciding_move_still_has_its_story() {
    for (record, story) in [
        ("1. c3 b2 1-0", Story::WonFromStart),
        ("[Rules \"no-center\"] 1. b2 c3 1/2-1/2", Story::Level),
        ("[Rules \"no-center\"] 1. b2 c3 0-1", Story::CutShort),
        ("1. c3 1/2-1/2", Story::CutShort),
        ("[Rules \"classic\"]", Story::Level),
    ] {
        let review = review(record);
        assert_eq!((review.story, review.deciding), (story, None), "{record}");
    }
}

#[test]
fn the_request_takes_a_result_from_people_unless_the_board_contradicts_it() {
    let ask = |moves: &str| {
        let game = json!({"rules": "", "moves": moves.split(' ').collect::<Vec<_>>()});
        let outcome = tostadas_rules::Outcome::Win { winner: Side::O };
        respond_json(&json!({"review": {"game": game, "outcome": outcome}}).to_string())
    };
    let answer: Json = serde_json::from_str(&ask("c3").unwrap()).unwrap();
    assert_eq!(
        (&answer["review"]["winner"], &answer["review"]["story"]),
        (&json!("o"), &json!("cut_short"))
    );
    assert_eq!(ask("a1 c3 a5 c2 e5 c4 e1").unwrap_err().code, ErrorCode::BadRecord);
}
