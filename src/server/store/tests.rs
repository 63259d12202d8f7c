use std::collections::BTreeMap;

use fastrand::Rng;
use tostadas_party::{GameId, Progress, Step};
use tostadas_rules::{BySide, Move, Square};

use super::*;

/// A move or a take-back. The store does not judge them.
fn any_step(game: GameId, so_far: &Progress, rng: &mut Rng) -> Step {
    let left = rng.bool().then(|| BySide::from_fn(|_| rng.u64(..60_000)));
    if rng.u8(..3) == 0 {
        return Step { game, kept: so_far.moves.len().saturating_sub(2), played: None, left };
    }
    let played = Square::from_index(rng.usize(..25)).map(|to| Move::Drop { to });
    Step { game, kept: so_far.moves.len(), played, left }
}

#[test]
fn games_are_whole_wherever_a_crash_interrupts_the_folding() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(1));
    let mut store = Store::open(Folder::lock(folder.path()).unwrap()).unwrap();
    let room = "KZRMT".parse().unwrap();
    store.create(room, vec![Write::State("{}".into())], 0).unwrap();
    let (mut truth, mut interrupted) = (BTreeMap::<GameId, Progress>::new(), 0);
    for _ in 0..200 {
        let mut writes = Vec::new();
        for _ in 0..60 {
            let game = GameId(rng.u32(..100));
            let so_far = truth.entry(game).or_default();
            let step = any_step(game, so_far, &mut rng);
            so_far.apply(step);
            writes.push(Write::Step(step));
        }
        store.commit(&[Batch { room, used: true, writes }], 0).unwrap();
        if !store.is_folding() {
            store.begin_folding().unwrap();
        }
        store.fold_slice().unwrap();
        if rng.u8(..4) == 0 {
            interrupted += usize::from(store.is_folding());
            store.journal = Journal::read(&store.db).unwrap();
            for (&game, progress) in &truth {
                assert_eq!(store.journal.progress(&store.db, room, game).unwrap(), *progress);
            }
        }
    }
    assert!(interrupted > 10);
}
