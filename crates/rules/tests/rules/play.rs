//! Positions, legal moves and games.

use std::collections::BTreeSet;

use tostadas_rules::{Game, IllegalMove, Move, Outcome, Position, PositionError, Rules, Side};
use tostadas_rules::{Shape, SquareSet, Termination, TurnKind, View};

const ALL_DOWN: &str = "c3 c2 b2 c4 d4 d3 b4 a5";
const CIRCLE: &str = "b2-a1 a5-a4 a1-b2 a4-a5 ";

fn game(rules: &str, moves: &str) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play(text.parse().unwrap()).unwrap();
    }
    game
}

fn truth() -> Vec<(Position, BTreeSet<Move>)> {
    let row = |line: &str| {
        let [rules, position, _, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row {line}")
        };
        let moves = moves.split_whitespace().map(|valued| valued.split('=').next().unwrap());
        let position = Position::parse(position, rules.parse().unwrap()).unwrap();
        (position, moves.map(|text| text.parse().unwrap()).collect())
    };
    include_str!("../../../../testdata/truth/positions.tsv").lines().skip(1).map(row).collect()
}

#[test]
fn legal_moves_agree_with_every_row_of_the_truth() {
    let rows = truth();
    assert!(rows.len() > 1500);
    for (position, moves) in rows {
        assert_eq!(position.legal_moves().collect::<Vec<_>>(), Vec::from_iter(moves), "{position}");
    }
}

#[test]
fn of_every_conceivable_move_just_the_legal_ones_can_be_played() {
    let squares = || SquareSet::ALL.iter();
    let slides = squares().flat_map(|from| squares().map(move |to| Move::Slide { from, to }));
    let conceivable: Vec<Move> = squares().map(|to| Move::Drop { to }).chain(slides).collect();
    for (position, moves) in truth() {
        let playable = conceivable.iter().copied().filter(|&m| position.play(m).is_ok());
        assert_eq!(playable.collect::<BTreeSet<_>>(), moves, "{position}");
    }
}

#[test]
fn a_refused_move_names_its_reason_and_changes_nothing() {
    for (rules, before, text, reason) in [
        ("tostadas", "c3", "c3", IllegalMove::Occupied),
        ("no-center", "", "c3", IllegalMove::Center),
        ("tostadas", "c3 c2", "c3-d3", IllegalMove::MustDrop),
        ("tostadas", ALL_DOWN, "a1", IllegalMove::MustSlide),
        ("tostadas", ALL_DOWN, "c2-c1", IllegalMove::NotYourPiece),
        ("tostadas", ALL_DOWN, "a1-a2", IllegalMove::NotYourPiece),
        ("tostadas", ALL_DOWN, "c3-c1", IllegalMove::Jump),
        ("tostadas", ALL_DOWN, "c3-c2", IllegalMove::Occupied),
        ("tostadas", "a1 c3 a5 c2 e5 c4 e1", "b2", IllegalMove::GameOver),
    ] {
        let mut played = game(rules, before);
        assert_eq!(played.play(text.parse().unwrap()), Err(reason), "{text}");
        assert_eq!(played, game(rules, before));
    }
}

#[test]
fn the_chooser_follows_the_drops_rule() {
    for (rules, choosers) in [
        ("tostadas", "xoxoxoxox"),
        ("alternate", "oxoxoxoxx"),
        ("alternate-1", "oxxoxoxox"),
        ("alternate-2", "oxoxxoxox"),
        ("alternate-3", "oxoxoxxox"),
        ("standard-1", "xooxoxoxx"),
        ("standard-2", "xoxooxoxx"),
        ("standard-3", "xoxoxooxx"),
    ] {
        let game = game(rules, ALL_DOWN);
        let found: String = game.positions().map(|at| at.chooser().to_string()).collect();
        assert_eq!(found, choosers, "{rules}");
    }
}

#[test]
fn an_impossible_position_names_its_cause() {
    for (text, cause) in [
        ("xx.../...../...../...../..... o", PositionError::Counts { x: 2, o: 0 }),
        ("o..../...../...../...../..... x", PositionError::Counts { x: 0, o: 1 }),
        ("xxoxx/ooxo./...../...../..... o", PositionError::Counts { x: 5, o: 4 }),
        ("x..../...../...../...../..... x", PositionError::Turn { x: 1, o: 0, expected: Side::O }),
        ("xxxx./ooo../...../...../....o x", PositionError::AlreadyWon(Side::X)),
        ("xxxx./oooo./...../...../..... o", PositionError::BothWon),
    ] {
        assert_eq!(Position::parse(text, Rules::default()), Err(cause), "{text}");
    }
}

#[test]
fn a_square_that_the_rules_do_not_count_is_a_near_miss() {
    let tilted = "c2 a1 b3 a2 d3 e5 c4";
    let miss = |rules, moves| game(rules, moves).position().near_miss().map(|goal| goal.shape);
    assert_eq!(miss("tostadas", tilted), Some(Shape::Tilted));
    assert_eq!(miss("tilted", tilted), None);
    assert_eq!(miss("classic", "a1 c3 a5 c2 e5 c4 e1"), Some(Shape::Square { size: 5 }));
}

#[test]
fn a_piece_is_boxed_in_if_it_is_due_to_slide_and_cannot() {
    let mut seen = 0;
    for (position, moves) in truth() {
        let sliders: SquareSet = moves.iter().filter_map(|m| m.from()).collect();
        let due = if sliders.is_empty() { sliders } else { position.pieces(position.turn()) };
        assert_eq!(position.boxed_in(), due & !sliders, "{position}");
        seen += position.boxed_in().len();
    }
    assert!(seen > 0);
}

#[test]
fn a_view_says_what_the_chooser_has_to_do() {
    for (rules, moves, kind) in [
        ("tostadas", "", TurnKind::Drop),
        ("no-center", "", TurnKind::DropOffCenter),
        ("no-center", "a1", TurnKind::Drop),
        ("alternate,no-center", "", TurnKind::DropTheirs),
        ("alternate", ALL_DOWN, TurnKind::Slide),
    ] {
        assert_eq!(View::of(&game(rules, moves)).turn_kind, kind, "{rules} {moves}");
    }
}

#[test]
fn a_view_says_how_the_board_ended_the_game_and_after_how_many_moves() {
    let ending = |moves: &str| {
        let view = View::of(&game("tostadas", moves));
        (view.termination, view.full_moves)
    };
    assert_eq!(ending(ALL_DOWN), (None, None));
    assert_eq!(ending(&format!("{ALL_DOWN} c3-d2")), (Some(Termination::Goal), Some(5)));
    let endless = format!("{ALL_DOWN} {}", CIRCLE.repeat(248));
    assert_eq!(ending(&endless), (Some(Termination::Limit), Some(500)));
}

#[test]
fn repetition_is_counted_and_ends_nothing() {
    let game = game("tostadas", &format!("{ALL_DOWN} {}", CIRCLE.repeat(2)));
    assert_eq!((game.repetitions(), game.outcome()), (3, None));
}

#[test]
fn the_thousandth_ply_draws_unless_it_wins() {
    let mut drawn = game("tostadas", &format!("{ALL_DOWN} {}", CIRCLE.repeat(248)));
    assert_eq!(drawn.ending(), Some((Outcome::Draw, Termination::Limit)));
    assert_eq!(View::of(&drawn).legal, []);
    assert_eq!(drawn.play("c3-d2".parse().unwrap()), Err(IllegalMove::GameOver));
    drawn.undo();
    assert_eq!(drawn.outcome(), None);

    let shuffle = "a1-a2 e4-e5 a2-a1 e5-e4 ".repeat(247);
    let won =
        game("tostadas", &format!("a1 c2 c1 c3 e1 d2 a5 e4 {shuffle} a1-a2 e4-e3 a2-a1 e3-d3"));
    assert_eq!(won.moves().len(), Game::PLY_LIMIT);
    assert_eq!(won.outcome(), Some(Outcome::Win { winner: Side::O }));
}
