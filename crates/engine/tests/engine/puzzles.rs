//! Checks puzzles against the solver, by playing out every answer.

use std::collections::{BTreeSet, HashSet};

use serde_json::json;
use tostadas_engine::puzzle::{Date, Grade, Judgement, Progress, Puzzle, Ramp, Task};
use tostadas_engine::{ErrorCode, Solution, Value, respond_json};
use tostadas_rules::{Game, Position, Side};

fn position_of(puzzle: &Puzzle) -> Position {
    Position::new(puzzle.position, puzzle.rules).unwrap()
}

/// Checks the task, and the verdict on every answer along the way. Gives the first move's answers.
fn check(puzzle: &Puzzle) -> usize {
    let start = position_of(puzzle);
    let solution = Solution::of(puzzle.rules);
    assert!(start.pieces(!start.turn()).contains(puzzle.last.to()), "{puzzle:?}");
    let allowed = match (puzzle.task, solution.value(&start)) {
        (Task::Win { moves }, Value::Win { plies }) if plies == 2 * moves - 1 => moves,
        (Task::Defend, Value::Draw) => 1,
        _ => panic!("the task does not fit the position: {puzzle:?}"),
    };
    let (mut game, mut answers) = (Game::from_position(start), Vec::new());
    for left in (1..=allowed).rev() {
        let mut accepted = Vec::new();
        for (play, next) in game.position().successors() {
            let expected = match solution.value(&next) {
                Value::Win { .. } => Progress::Loses,
                _ if puzzle.task == Task::Defend || next.winner().is_some() => Progress::Solved,
                Value::Draw => Progress::Draws,
                Value::Loss { plies } if plies / 2 < left => Progress::OnTrack,
                Value::Loss { .. } => Progress::TooSlow,
            };
            game.play(play).unwrap();
            let judgement = Judgement::of(&game, puzzle.task).unwrap();
            game.undo();
            assert_eq!(judgement.progress, expected, "{puzzle:?} {game:?} {play}");
            let total = match solution.value(&next) {
                Value::Loss { plies } => Some(usize::from(allowed - left + 1 + plies / 2)),
                _ => None,
            };
            assert_eq!(judgement.total_moves, total, "{puzzle:?} {game:?} {play}");
            let longest = solution.moves(&next).first().map(|best| best.value);
            let replied = judgement.reply.map(|reply| next.play(reply).unwrap());
            assert_eq!(replied.map(|to| solution.value(&to).before_move()), longest);
            if matches!(expected, Progress::Solved | Progress::OnTrack) {
                accepted.push((play, judgement.reply));
            }
        }
        answers.push(accepted.len());
        let (play, reply) = accepted.pop().unwrap();
        [play].into_iter().chain(reply).for_each(|play| game.play(play).unwrap());
    }
    match puzzle.task {
        Task::Defend => assert_eq!(answers, [1], "{puzzle:?}"),
        _ => assert_eq!(game.position().winner(), Some(start.turn())),
    }
    answers[0]
}

/// All eight images of the board, with the side to move as `true`.
fn images(puzzle: &Puzzle) -> BTreeSet<BTreeSet<(bool, u8, u8)>> {
    let setup = puzzle.position;
    let pieces = Side::ALL.into_iter().flat_map(|side| {
        setup.pieces[side].iter().map(move |at| (side == setup.turn, at.file(), at.rank()))
    });
    let first: BTreeSet<_> = pieces.collect();
    let turned = |image: &BTreeSet<(bool, u8, u8)>| {
        Some(image.iter().map(|&(own, file, rank)| (own, rank, 4 - file)).collect())
    };
    let turns = std::iter::successors(Some(first), turned).take(4);
    turns
        .flat_map(|image| [image.iter().map(|&(own, f, r)| (own, r, f)).collect(), image])
        .collect()
}

#[test]
fn a_year_of_daily_puzzles_is_valid_and_has_no_repeat_up_to_symmetry() {
    let month = |month| -> Vec<Puzzle> {
        (1..=31).filter_map(|day| Date::new(2027, month, day)).map(Puzzle::daily).collect()
    };
    let year: Vec<Puzzle> = std::thread::scope(|scope| {
        let months: Vec<_> = (1..=12).map(|at| scope.spawn(move || month(at))).collect();
        months.into_iter().flat_map(|month| month.join().unwrap()).collect()
    });
    for puzzle in &year {
        check(puzzle);
        assert_ne!(puzzle.task, Task::Win { moves: 1 });
    }
    assert_eq!(year.iter().map(images).collect::<HashSet<_>>().len(), 365);
}

/// If this fails, the change must be undone: people compare these with each other.
#[test]
fn the_puzzle_of_a_date_never_changes() {
    let found = PINNED.map(|(date, ..)| {
        let puzzle = Puzzle::daily(date.parse().unwrap());
        format!("{date} {} {} {:?} {:?}", puzzle.position, puzzle.last, puzzle.grade, puzzle.task)
    });
    assert_eq!(found, PINNED.map(|(date, puzzle)| format!("{date} {puzzle}")));
}

const PINNED: [(&str, &str); 8] = [
    ("2027-01-04", "...o./ox.o./...../.xxx./...o. x c4-d5 Easy Win { moves: 2 }"),
    ("2027-01-05", "...../...o./.xx../.oxxo/..o.. x c5-d4 Medium Win { moves: 2 }"),
    ("2027-01-06", "...x./..xx./..o.o/o..x./....o o c5-c4 Medium Defend"),
    ("2027-01-07", "...../.oox./.xx../.o.../o.x.. x b1-a1 Hard Win { moves: 3 }"),
    ("2027-01-08", "...../.oo../...x./.x.x./.xo.. o d3 Hard Defend"),
    ("2028-02-26", "..oxo/...oo/..xx./x..../..... o c4-d5 Expert Defend"),
    ("2028-02-29", "...../..x../..oo./..xoo/.xx.. o a1-b1 Medium Win { moves: 2 }"),
    ("2100-03-07", "...../..oo./.x.../o.xxo/....x x b1-a2 Expert Win { moves: 5 }"),
];

/// Runs the test above again in a process that may use one core, and so solves on one thread.
#[cfg(target_os = "linux")]
#[test]
fn a_machine_with_one_core_gets_the_same_puzzles() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:")).unwrap();
    let rerun = std::process::Command::new("taskset")
        .args(["--cpu-list", allowed.trim().split([',', '-']).next().unwrap()])
        .arg(std::env::current_exe().unwrap())
        .arg("the_puzzle_of_a_date_never_changes")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&rerun.stdout).contains("ok. 1 passed"), "{rerun:?}");
}

#[test]
fn a_thousand_practice_puzzles_are_valid_varied_and_not_graded_by_depth_alone() {
    let (mut kinds, mut boards, mut with_a_choice) = (HashSet::new(), HashSet::new(), 0);
    for (seed, grade) in (0..1000).zip(Grade::ALL.into_iter().cycle()) {
        let puzzle = Puzzle::practice(grade, seed);
        with_a_choice += usize::from(check(&puzzle) > 1);
        assert_eq!(puzzle.grade, grade);
        kinds.insert((grade, puzzle.task));
        boards.insert(images(&puzzle));
    }
    assert!(Grade::ALL.iter().all(|&grade| kinds.contains(&(grade, Task::Defend))));
    for moves in 2..=4 {
        let grades = kinds.iter().filter(|(_, task)| *task == Task::Win { moves }).count();
        assert!(grades >= 2, "every win in {moves} has one grade");
    }
    assert!(boards.len() > 950 && with_a_choice > 20, "{} {with_a_choice}", boards.len());
}

#[test]
fn each_day_has_a_ramp_of_three_with_its_daily_puzzle_on_it() {
    let mut boards = HashSet::new();
    for date in (1..=28).filter_map(|day| Date::new(2027, 2, day)) {
        let Ramp { puzzles, daily, .. } = Ramp::of(date);
        assert_eq!(puzzles[daily], Puzzle::daily(date));
        let grades = puzzles.map(|puzzle| puzzle.grade);
        assert!(matches!(grades, [Grade::Easy, Grade::Medium, Grade::Hard | Grade::Expert]));
        for puzzle in &puzzles {
            check(puzzle);
            assert!(boards.insert(images(puzzle)), "{puzzle:?} came twice");
        }
    }
}

/// As for the daily puzzle, a change that fails this must be undone.
#[test]
fn the_ramp_of_a_date_never_changes() {
    let boards =
        |date: &str| Ramp::of(date.parse().unwrap()).puzzles.map(|it| it.position.to_string());
    let monday = [
        "...o./ox.o./...../.xxx./...o. x",
        "...../...o./..o../x..../.xx.. o",
        "...../.xo.x/.oo../..ox./....x x",
    ];
    let saturday = [
        "...../.x.o./...../.xxx./.ooo. x",
        "...x./.oo../xx.x./..o../..o.. x",
        "..oxo/...oo/..xx./x..../..... o",
    ];
    assert_eq!(["2027-01-04", "2028-02-26"].map(boards), [monday, saturday]);
}

#[test]
fn a_rush_begins_with_one_move_puzzles_and_only_gets_harder() {
    let rush: Vec<_> = (0..30).map(|solved| Puzzle::rush(7 + solved, solved)).collect();
    assert!(rush.iter().all(|puzzle| check(puzzle) > 0));
    assert_eq!([rush[0].task, rush[1].task], [Task::Win { moves: 1 }, Task::Defend]);
    assert!(rush.is_sorted_by_key(|puzzle| puzzle.grade));
    assert_eq!([rush[0].grade, rush[29].grade], [Grade::Easy, Grade::Expert]);
}

#[test]
fn a_bad_date_or_an_answer_out_of_turn_is_refused() {
    let daily = |date| json!({"puzzle": {"kind": "daily", "date": date}});
    let answer = |moves: &[&str]| json!({"puzzle_answer": {"game": {"rules": "", "moves": moves}, "task": {"kind": "defend"}}});
    let dates = ["", "today", "2027-02-29", "2100-02-29", "2027-13-01", "2027-00-10", "2027-01-00"];
    let far = ["0-01-01", "10000-01-01", "2027-257-01", "4294967295-01-01", "2027-01-01-01"];
    let answers = [answer(&[]), answer(&["c3", "b2"])];
    for request in dates.into_iter().chain(far).map(daily).chain(answers) {
        let error = respond_json(&request.to_string()).unwrap_err();
        assert_eq!(error.code, ErrorCode::BadRequest, "{request}");
    }
}
