//! Checks commentary against the solver, with none of the engine's own reasoning.

mod facts;
mod games;
mod requests;
mod secrecy;
mod truth;

use std::collections::HashMap;

use tostadas_engine::commentary::RemarkKind;

use self::facts::Facts;
use self::games::Played;

#[test]
fn ten_thousand_games_are_told_truly_and_never_spoiled() {
    let mut heard: HashMap<RemarkKind, u32> = HashMap::new();
    let mut secrets = 0;
    for seed in 0..10_000 {
        let played = Played::seeded(seed);
        let facts = Facts::of(&played.game);
        let told = played.commentary();
        secrets += secrecy::check(&played, &facts, &told.remarks, seed % 7 == 0);
        truth::check(&played, &facts, &told);
        for remark in told.remarks.iter().chain(&told.closing) {
            *heard.entry(remark.kind).or_default() += 1;
        }
    }
    println!("{secrets} positions with a forced win; {heard:#?}");
    assert!(secrets > 50_000, "only {secrets} positions had a win to give away");
    assert_eq!(heard.len(), 19, "{heard:?}");
    assert!(heard.values().all(|&times| times >= 20), "{heard:?}");
}

#[test]
fn a_party_of_bots_hears_a_couple_of_remarks_a_game_and_mostly_praise() {
    const GAMES: u32 = 1000;
    let mut heard: HashMap<RemarkKind, u32> = HashMap::new();
    let (mut during, mut after, mut plies) = (0, 0, 0);
    for played in games::parties(GAMES) {
        let told = played.commentary();
        assert!(told.remarks.windows(2).all(|two| two[1].ply - two[0].ply >= 2), "{played}");
        assert!(told.closing.len() <= 2, "{played}");
        (during, after) = (during + told.remarks.len() as u32, after + told.closing.len() as u32);
        plies += played.game.moves().len();
        for remark in told.remarks.iter().chain(&told.closing) {
            *heard.entry(remark.kind).or_default() += 1;
        }
    }
    println!("{GAMES} games, {plies} plies: {during} remarks during, {after} after; {heard:#?}");
    assert!((GAMES / 2..GAMES * 3 / 2).contains(&during), "{during} during the games");
    assert!((GAMES / 2..GAMES * 3 / 2).contains(&after), "{after} after them");
    assert!(5 * heard[&RemarkKind::MissedWin] < during, "{heard:?}");
    assert!(heard.values().all(|&times| 4 * times < during + after), "{heard:?}");
}
