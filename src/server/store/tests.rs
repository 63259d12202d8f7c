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

/// Like a list of guests: much alike, with letters of every width, some of which share bytes.
fn any_entry(rng: &mut Rng) -> String {
    let name: String = (0..rng.u8(..20))
        .filter_map(|_| rng.choice("aéèɩ明昏🌮🌯\"".chars().collect::<Vec<_>>()))
        .collect();
    format!(r#"{{"id":{},"name":"{name}","watching":false,"departure":null}},"#, rng.u8(..))
}

fn change(entries: &mut Vec<String>, rng: &mut Rng) {
    if entries.is_empty() || rng.u8(..150) == 0 {
        *entries = (0..rng.usize(1..200)).map(|_| any_entry(rng)).collect();
    }
    let [a, b] = [(); 2].map(|()| rng.usize(..entries.len()));
    match rng.u8(..5) {
        0 => entries.insert(a, any_entry(rng)),
        1 => drop(entries.remove(a)),
        2 => entries.swap(a, b),
        3 => entries[a] = entries[a].replacen(['é', '明', '🌮'], ["è", "ɩ", "昏", "🌯"][b % 4], 1),
        _ => entries[a] = any_entry(rng),
    }
}

#[test]
fn a_state_loads_as_last_committed_through_failures_and_reopenings() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(2));
    let open = || Store::open(Folder::lock(folder.path()).unwrap()).unwrap();
    let rooms: [Code; 2] = ["KZRMT", "BBBBB"].map(|code| code.parse().unwrap());
    let (mut store, mut entries) = (open(), [Vec::new(), Vec::new()]);
    let (mut committed, mut most_edits) = ([None, None], 0);
    for _ in 0..1500 {
        let (mut batches, mut sent) = (Vec::new(), committed.clone());
        for _ in 0..rng.u8(1..4) {
            let which = rng.usize(..2);
            change(&mut entries[which], &mut rng);
            let writes = vec![Write::State(sent[which].insert(entries[which].concat()).clone())];
            batches.push(Batch { room: rooms[which], used: rng.bool(), writes });
        }
        // The journal comes last, so the states are written by the time that it fails.
        let fails = rng.u8(..100) == 0;
        if fails {
            let refuse = "CREATE TEMP TRIGGER refuse BEFORE INSERT ON journal
                          BEGIN SELECT raise(ABORT, 'full'); END";
            store.db.execute(refuse, []).unwrap();
            let step = any_step(GameId(1), &Progress::default(), &mut rng);
            batches[0].writes.push(Write::Step(step));
        }
        assert_eq!(store.commit(&batches, 0).is_err(), fails);
        if fails {
            store.db.execute("DROP TRIGGER refuse", []).unwrap();
        } else {
            committed = sent;
        }
        match rng.u8(..200) {
            0 => store.forget_closed(|_| false),
            1 => {
                store.close().unwrap();
                store = open();
            }
            _ => {}
        }
        assert_eq!(rooms.map(|room| states::load(&store.db, room).unwrap()), committed);
        let edits = "SELECT ifnull(max(number), 0) FROM edits";
        most_edits = most_edits.max(store.db.query_row(edits, [], |row| row.get(0)).unwrap());
    }
    assert!((30..=100).contains(&most_edits), "{most_edits}");
}

#[test]
fn an_edit_is_about_as_large_as_the_change() {
    let mut rng = Rng::with_seed(3);
    let mut entries: Vec<_> = (0..300).map(|_| any_entry(&mut rng)).collect();
    let old = entries.concat();
    entries.remove(0);
    entries[150] = any_entry(&mut rng);
    entries.push(any_entry(&mut rng));
    let edit = serde_json::to_string(&edit::Edit::between(&old, &entries.concat())).unwrap();
    assert!(edit.len() < 400, "{edit}");
}
