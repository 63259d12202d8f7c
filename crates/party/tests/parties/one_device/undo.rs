//! Undo takes back each kind of result, with the pairings that followed it.

use fastrand::Rng;
use serde_json::json;
use tostadas_party::*;
use tostadas_rules::Side;

use super::page::*;
use crate::support::{X_WINS, boards};

/// Does something that leads to one result, checks that undo leaves no trace of it, and gives what
/// the page was told that it would undo.
fn undone(page: &mut Page, act: impl Fn(&mut Page)) -> serde_json::Value {
    let before = page.clone();
    act(page);
    assert_eq!(page.kept.checkpoints.len(), before.kept.checkpoints.len() + 1);
    let undoes = page.undoes().clone();
    page.undo(false).unwrap();
    assert_eq!((&page.room, &page.tables), (&before.room, &before.tables));
    assert_eq!(page.kept.history, before.kept.history);
    undoes
}

#[test]
fn a_win_on_the_phone_goes_back_to_before_its_last_move() {
    for plan in PLANS {
        let mut page = Page::begin(4, PHONE, plan);
        page.play(X_WINS.strip_suffix("d4").unwrap());
        let players = page.table().players;
        let win = json!({ "kind": "win", "guests": [players.x, players.o] });
        assert_eq!(undone(&mut page, |page| page.play("d4")), win);
        let moving_on = |page: &mut Page| {
            page.play("d4");
            page.clear();
            page.play("");
        };
        assert_eq!(undone(&mut page, moving_on), win);
    }
}

#[test]
fn a_resignation_and_a_result_on_paper_can_be_given_again() {
    let mut page = Page::begin(8, phone_and(1), Plan::Knockout);
    page.play("a1");
    for table in [page.table(), page.table(), page.on_paper(1), page.on_paper(1)] {
        let undoes = undone(&mut page, |page| page.finish(&table, Some(Side::O)));
        assert_eq!(undoes, json!({ "kind": "win", "guests": [table.players.o, table.players.x] }));
    }
}

#[test]
fn a_knockouts_replays_and_its_lot_are_undone_draw_by_draw() {
    for boards in [PHONE, paper(1)] {
        let mut page = Page::begin(2, boards, Plan::Knockout);
        let draw = |page: &mut Page| page.finish(&page.tables[0].clone(), None);
        for _ in 0..3 {
            if boards.device {
                page.play("");
            }
            assert_eq!(undone(&mut page, draw)["kind"], "draw");
            draw(&mut page);
        }
        assert!(page.is_over());
        page.recount();
    }
}

#[test]
fn the_end_is_undone_with_the_games_that_it_called_off() {
    for plan in PLANS {
        let mut page = Page::begin(8, phone_and(1), plan);
        page.finish_first();
        page.play("a1 b2");
        let end = |page: &mut Page| page.send(Command::End { party: 1 }).unwrap();
        assert_eq!(undone(&mut page, end), json!({ "kind": "end" }));
    }
}

#[test]
fn a_rounds_last_result_is_undone_with_the_next_round_and_its_byes() {
    for plan in [Plan::Knockout, Plan::RoundRobin, SWISS] {
        let mut page = Page::begin(3, paper(2), plan);
        let (first, mut next) = (page.on_paper(1), page.clone());
        next.finish_first();
        undone(&mut page, Page::finish_first);
        let stale = Command::Report { game: next.tables[0].at.game, winner: Some(Side::X) };
        assert_eq!(page.send(stale.clone()), Err(Refusal::Stale));
        page.finish(&first, Some(Side::O));
        assert_eq!(page.send(stale), Err(Refusal::Stale));
        page.play_out();
    }
}

#[test]
fn a_game_that_did_not_follow_from_the_result_plays_on() {
    for plan in PLANS {
        let mut page = Page::begin(8, phone_and(1), plan);
        page.play("a1");
        page.finish(&page.on_paper(1), Some(Side::X));
        page.play("b2 c4");
        let table = page.table();
        page.undo(false).unwrap();
        assert_eq!(page.table(), table);
    }
}

#[test]
fn moves_that_followed_the_result_are_lost_only_by_force() {
    let mut page = Page::begin(4, PHONE, Plan::WinnerStays);
    let before = page.scene();
    page.finish_first();
    page.play("a1");
    let kept = page.kept.clone();
    assert_eq!((page.undo(false), &page.kept), (Err(Refusal::Playing), &kept));
    page.undo(true).unwrap();
    assert_eq!((page.scene(), page.kept.history.len()), (before, 0));
}

#[test]
fn a_game_whose_paper_has_been_taken_comes_back_on_another() {
    let mut page = Page::begin(4, phone_and(1), Plan::Knockout);
    let first = page.on_paper(1);
    page.finish(&first, Some(Side::X));
    page.send(boards(1, false)).unwrap();
    let moved = page.on_paper(1);
    page.undo(false).unwrap();
    assert_eq!((page.on_paper(1), page.on_paper(2).at), (moved, first.at));
}

#[test]
fn a_checkpoint_that_is_out_of_reach_is_refused() {
    let mut page = Page::begin(4, paper(1), Plan::RoundRobin);
    (0..2).for_each(|_| page.finish_first());
    let checkpoints = page.kept.checkpoints.clone();
    (0..2).for_each(|_| page.undo(false).unwrap());
    page.kept.checkpoints = checkpoints;
    assert_eq!(page.undo(true), Err(Refusal::Stale));
}

#[test]
fn undoing_every_result_in_turn_gives_back_each_earlier_moment() {
    for (seed, plan) in (0..40).zip(PLANS.into_iter().cycle()) {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed.into());
        let boards = [PHONE, paper(rng.u32(1..4)), phone_and(rng.u32(1..3))][rng.usize(..3)];
        let mut page = Page::after(Kept::default(), rng.usize(2..10), boards, plan, seed);
        let mut scenes = Vec::new();
        while !page.is_over() && scenes.len() < 25 {
            scenes.push(page.scene());
            let winner = [None, Some(Side::X), Some(Side::O)][rng.usize(..3)];
            page.finish(&rng.choice(&page.tables).unwrap().clone(), winner);
        }
        while let Some(scene) = scenes.pop() {
            page.undo(false).unwrap();
            assert_eq!((page.scene(), page.kept.history.len()), (scene, scenes.len()));
        }
        assert!(page.kept.checkpoints.is_empty());
    }
}
