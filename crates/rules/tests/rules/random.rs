//! Random games and records.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tostadas_rules::{Game, Move, Outcome, Piece, Record, Rules, Side, Termination};

pub fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1937);
    ProptestConfig { cases: 1000, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A game of random moves, begun at the empty board or some way into another.
pub fn games() -> impl Strategy<Value = Game> {
    let picks = prop::collection::vec(any::<Index>(), 0..60);
    (select(Vec::from_iter(Rules::all())), picks, 0..24usize).prop_map(|(rules, picks, restart)| {
        let mut game = Game::new(rules);
        for (ply, pick) in picks.into_iter().enumerate() {
            if ply == restart && restart < 12 {
                game = Game::from_position(game.position());
            }
            let legal: Vec<Move> = game.position().legal_moves().collect();
            if !legal.is_empty() {
                game.play(*pick.get(&legal)).unwrap();
            }
        }
        game
    })
}

pub fn records() -> impl Strategy<Value = Record> {
    let outcomes =
        [Outcome::Draw, Outcome::Win { winner: Side::X }, Outcome::Win { winner: Side::O }];
    let outcome = prop::option::of(select(outcomes.to_vec()));
    let termination = prop::option::of(select(Termination::ALL[1..].to_vec()));
    let value = prop_oneof![any::<String>(), "[\\[\\]\"“”'\\\\{} \n\u{200d}a1.-]{0,12}"];
    let tags = prop::collection::vec(("[A-Z][a-z_]{0,3}", value), 0..4);
    (games(), outcome, termination, tags).prop_map(|(game, outcome, termination, tags)| {
        let mut record = Record::new(game);
        if record.outcome().is_none() {
            record.end(outcome, termination).unwrap();
        }
        for (name, value) in tags {
            record.set_tag(&name, &value).unwrap();
        }
        record
    })
}

/// A record with its players, and the piece that x had.
pub fn played() -> impl Strategy<Value = (Record, [String; 2], Piece)> {
    let name = || {
        prop_oneof![
            "\\PC{1,24}",
            "[\\[\\]\"“”'\\\\{}()&=?#%+;:/。… a1.*-]{1,12}",
            "Gold|Blue|Azul|金方|x|o|c3|1-0|Ana wins|#/replay\\?moves=c3",
        ]
        .prop_filter("a blank name is none", |name| !name.trim().is_empty())
    };
    (records(), [name(), name()], select(Piece::ALL.to_vec())).prop_map(|(it, names, starter)| {
        let mut record = Record::new(it.game().clone());
        record.end(it.outcome(), it.termination()).unwrap();
        record.set_tag("X", &names[0]).unwrap();
        record.set_tag("O", &names[1]).unwrap();
        record.set_starter(starter).unwrap();
        (record, names, starter)
    })
}
