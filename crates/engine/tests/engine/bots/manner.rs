use std::collections::HashSet;

use tostadas_engine::bot::{self, Level};
use tostadas_rules::{BySide, Game, Position, Rules, Shape, Side, Square};

use super::players::Player::{self, Bot, Novice, Peer, Random};
use super::players::{play_on, seats};

/// The shapes that the side to move can complete at once.
fn wins_in_one(position: &Position) -> impl Iterator<Item = Shape> {
    position.successors().filter_map(|(_, next)| next.goal()).map(|goal| goal.shape)
}

/// Of 200 positions where only such a shape threatens, the percentage in which each player stops it.
fn parries<const N: usize>(players: [Player; N], is_of_kind: fn(Shape) -> bool) -> [usize; N] {
    let is_threatened = |position: &Position| {
        let mut setup = position.setup();
        setup.turn = !setup.turn;
        let Ok(passed) = Position::new(setup, position.rules()) else { return false };
        wins_in_one(&passed).next().is_some()
            && wins_in_one(&passed).all(is_of_kind)
            && wins_in_one(position).next().is_none()
            && position.successors().any(|(_, next)| wins_in_one(&next).next().is_none())
    };
    let positions = (0..).filter_map(|seed| {
        let game = play_on(Game::new(Rules::default()), BySide::from_fn(|_| Random), seed, 60);
        game.positions().find(is_threatened)
    });
    let positions: Vec<Position> = positions.take(200).collect();
    players.map(|player| {
        let is_parried = |&(seed, position): &(u64, &Position)| {
            let game =
                play_on(Game::from_position(*position), BySide::from_fn(|_| player), seed, 1);
            wins_in_one(&game.position()).next().is_none()
        };
        (0..).zip(&positions).filter(is_parried).count() / 2
    })
}

#[test]
fn rows_are_noticed_first_then_diagonals_then_big_squares() {
    let parries = |is_of_kind| parries(Level::ALL.map(Bot), is_of_kind);
    let rows = parries(|shape| matches!(shape, Shape::Row | Shape::Column));
    let diagonals = parries(|shape| shape == Shape::Diagonal);
    let big_squares = parries(|shape| matches!(shape, Shape::Square { size: 3.. }));
    assert!(matches!(rows, [60..90, 100, 100, 100, 100]), "{rows:?}");
    assert!(matches!(diagonals, [..30, 40..80, 85..100, 100, 100]), "{diagonals:?}");
    assert!(matches!(big_squares, [..25, ..25, 40..80, 100, 100]), "{big_squares:?}");
}

#[test]
fn padron_overlooks_what_the_bots_around_its_strength_do() {
    let peers = [bot::WEAKEST, 900, 1300, 1750].map(Peer);
    let rows = parries(peers, |shape| matches!(shape, Shape::Row | Shape::Column));
    let big_squares = parries(peers, |shape| matches!(shape, Shape::Square { size: 3.. }));
    assert!(matches!(rows, [..30, 80..100, 100, 100]), "{rows:?}");
    assert!(matches!(big_squares, [..25, ..25, 25..55, 70..95]), "{big_squares:?}");
}

#[test]
fn a_bot_left_alone_goes_straight_for_a_goal() {
    let scattered = Position::parse("x...x/.o.../...o./x.o../.o..x x", Rules::default()).unwrap();
    for level in Level::ALL {
        let players = BySide { x: Bot(level), o: Random };
        let lengths = (0..100).map(|seed| {
            play_on(Game::from_position(scattered), players, seed, Game::PLY_LIMIT).moves().len()
        });
        let moves = lengths.sum::<usize>() / 200;
        assert!(moves <= 8, "{level} takes {moves} moves on average");
    }
}

#[test]
fn bots_do_not_shuffle() {
    for level in Level::ALL {
        let (mut slides, mut repeats) = (0, 0);
        for number in 0..200 {
            let (side, players) = seats(Bot(level), Novice, number);
            let game = play_on(Game::new("classic".parse().unwrap()), players, number, 100);
            let positions = game.positions().filter(|at| at.turn() != side && !at.is_dropping());
            let stands: Vec<_> = positions.map(|position| position.pieces(side)).collect();
            slides += stands.len();
            repeats += stands.windows(4).filter(|last| last[..2] == last[2..]).count();
        }
        assert!(100 * repeats < slides, "{level} goes to and fro {repeats} times in {slides}");
    }
}

#[test]
fn bots_vary_their_games() {
    for level in Level::ALL {
        let players = BySide::from_fn(|_| Bot(level));
        let games = (0..50).map(|seed| play_on(Game::new(Rules::default()), players, seed, 20));
        let different = games.collect::<HashSet<_>>().len();
        assert!(different >= 40, "{level} plays {different} games of 50");
    }
}

#[test]
fn a_seed_gives_the_same_game_on_every_platform() {
    let players = BySide { x: Bot(Level::Hot), o: Bot(Level::Wasabi) };
    let game = play_on(Game::new("no-center".parse().unwrap()), players, 1, 8);
    assert_eq!(format!("{:?}", game.moves()), "[b3, d3, b4, b2, c4, c3, d4, a4]");
}

#[test]
fn a_bot_keeps_the_center_from_a_piece_that_it_places_for_its_opponent() {
    let mut game = Game::new("alternate".parse().unwrap());
    game.play("a1".parse().unwrap()).unwrap();
    game.play("e4".parse().unwrap()).unwrap();
    assert_eq!((game.position().turn(), game.position().chooser()), (Side::X, Side::O));
    for level in Level::ALL {
        for seed in 0..50 {
            assert_ne!(
                bot::choose(&game, level, seed).unwrap().play.to(),
                Square::CENTER,
                "{level}"
            );
        }
    }
}

#[test]
fn a_bot_pauses_longer_over_a_close_call_than_over_a_win_in_one() {
    let winning = Position::parse("o..../.xox./..xo./.xo../..... x", Rules::default()).unwrap();
    let mut open = Game::new(Rules::default());
    open.play("c3".parse().unwrap()).unwrap();
    for seed in 0..50 {
        let pause = |game| bot::choose(game, Level::Hot, seed).unwrap().pause_ms;
        let winning = Game::from_position(winning);
        let (short, long) = (pause(&winning), pause(&open));
        assert!(300 < short && short < long && long < 2000, "{short} ms and {long} ms");
    }
}
