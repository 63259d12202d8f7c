use std::collections::HashSet;

use serde_json::json;
use tostadas_engine::progress::{Appraisal, Drill, DrillAnswer, Family, ScheduleSpec};
use tostadas_engine::puzzle::{Judgement, Progress, Task};
use tostadas_engine::{ErrorCode, Solution, respond_json};
use tostadas_rules::{Game, Position, Side};

use crate::coach::games::{seeded, written};

const LIMIT: usize = 6;

fn drills(games: u64) -> impl Iterator<Item = Drill> {
    (0..games).flat_map(|seed| Appraisal::of(&seeded(seed), Side::X).drills)
}

fn only_drill(record: &str) -> Drill {
    Appraisal::of(&written(record), Side::O).drills.remove(0)
}

fn finding(drills: &[Drill], found: &[Drill], today: i32) -> Vec<Drill> {
    let (drills, found) = (drills.to_vec(), Some(found.to_vec()));
    ScheduleSpec { drills, today, limit: LIMIT, found, answer: None }.schedule()
}

fn answering(drills: &[Drill], key: &str, solved: bool, today: i32) -> Vec<Drill> {
    let (drills, answer) = (drills.to_vec(), Some(DrillAnswer { key: key.into(), solved }));
    ScheduleSpec { drills, today, limit: LIMIT, found: None, answer }.schedule()
}

fn due(drills: &[Drill], today: i32) -> Vec<String> {
    let due = drills.iter().filter(|drill| drill.due.is_some_and(|due| due <= today));
    due.map(|drill| drill.key.clone()).collect()
}

/// Gold has a1, a5 and e5, and Blue leaves e1 open.
const BIG_SQUARE: &str = "a1 c3 a5 c2 e5 c4 e1";

#[test]
fn a_missed_block_is_a_drill_of_its_shape_and_its_mirror_image_the_same_drill() {
    let drill = only_drill(BIG_SQUARE);
    assert_eq!((drill.task, drill.shape), (Task::Defend, Some(Family::BigSquare)));
    assert_eq!(drill.position.to_string(), "x...x/...../..o../..o../x.... o");
    assert_eq!(only_drill("e1 c3 e5 c2 a5 c4 a1").key, drill.key);
}

#[test]
fn every_look_of_a_drill_is_new_and_can_be_solved_and_failed() {
    let mut tasks = HashSet::new();
    for mut drill in drills(600) {
        let value =
            |setup| Solution::of(drill.rules).value(&Position::new(setup, drill.rules).unwrap());
        let (original, mut looks) = (value(drill.position), HashSet::new());
        while !looks.contains(&drill.position) {
            let puzzle = drill.puzzle().unwrap();
            assert!(looks.insert(puzzle.position), "{drill:?}");
            assert_eq!(value(puzzle.position), original);
            assert_eq!(puzzle.position.side_at(puzzle.last.to()), Some(!puzzle.position.turn));
            let start = Position::new(puzzle.position, puzzle.rules).unwrap();
            let is_right = |play| {
                let mut game = Game::from_position(start);
                game.play(play).unwrap();
                let progress = Judgement::of(&game, puzzle.task).unwrap().progress;
                matches!(progress, Progress::Solved | Progress::OnTrack)
            };
            assert_eq!(start.legal_moves().map(is_right).collect::<HashSet<_>>().len(), 2);
            drill.shown += 1;
        }
        assert!([1, 2, 4, 8].contains(&looks.len()), "{drill:?}");
        tasks.insert(drill.task);
    }
    assert_eq!(tasks.len(), 4, "{tasks:?}");
}

#[test]
fn a_drill_comes_back_after_1_3_7_and_21_days_and_is_then_learned() {
    let mut drills = finding(&[], &[only_drill(BIG_SQUARE)], 100);
    let mut days = Vec::new();
    for today in 100..300 {
        for key in due(&drills, today) {
            drills = answering(&drills, &key, true, today);
            days.push(today);
        }
    }
    assert_eq!(days, [100, 101, 104, 111, 132]);
}

#[test]
fn a_wrong_answer_or_the_same_mistake_starts_over_and_an_early_right_one_changes_no_date() {
    let drill = only_drill(BIG_SQUARE);
    let mut drills = finding(&[], std::slice::from_ref(&drill), 100);
    for today in [100, 101] {
        drills = answering(&drills, &drill.key, true, today);
    }
    let state = |drills: Vec<Drill>| (drills.len(), drills[0].step, drills[0].due, drills[0].shown);
    assert_eq!(state(answering(&drills, &drill.key, true, 102)), (1, 2, Some(104), 3));
    assert_eq!(state(answering(&drills, &drill.key, false, 102)), (1, 0, Some(103), 3));
    assert_eq!(state(finding(&drills, &[drill], 102)), (1, 0, Some(102), 2));
    assert_eq!(state(finding(&drills, &[], 10)), (1, 2, Some(10), 2), "the clock was set back");
}

#[test]
fn a_flood_of_mistakes_gives_a_days_work_each_day_within_a_bounded_list_and_some_are_learned() {
    let mut new = drills(1500);
    let mut kept = finding(&[], &new.by_ref().take(200).collect::<Vec<_>>(), 0);
    for today in 0..90 {
        kept = finding(&kept, &new.by_ref().take(4).collect::<Vec<_>>(), today);
        let mut answered = 0;
        while let Some(key) = due(&kept, today).pop() {
            kept = answering(&kept, &key, true, today);
            answered += 1;
        }
        assert_eq!(answered, LIMIT, "day {today}");
        assert!(kept.len() <= 160);
    }
    let learned = kept.iter().filter(|drill| drill.due.is_none()).count();
    assert_eq!(learned, 30);
}

#[test]
fn a_drill_whose_position_is_impossible_is_refused() {
    let mut drill = json!(only_drill(BIG_SQUARE));
    drill["position"] = json!("xxx../...../...../...../..... x");
    let error = respond_json(&json!({"drill": drill}).to_string()).unwrap_err();
    assert_eq!(error.code, ErrorCode::BadPosition);
}
