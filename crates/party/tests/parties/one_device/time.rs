//! Only the time for which a board is on screen counts, and only on a clock.

use tostadas_party::*;
use tostadas_rules::{Side, Termination};

use super::page::*;
use crate::support::{X_WINS, add, clock, play};

const DAY: Millis = 86_400_000;

fn with_clocks() -> Page {
    let mut page = Page::begin(4, phone_and(1), Plan::Knockout);
    page.send(clock(10, 2)).unwrap();
    page
}

fn left(page: &Page) -> [Millis; 2] {
    let left = page.table().clock.unwrap().left;
    [left.x, left.o]
}

#[test]
fn with_no_clocks_nothing_happens_however_much_time_passes() {
    let check = |page: &mut Page| {
        let before = page.clone();
        page.now += 400 * DAY;
        page.look(DAY);
        assert_eq!(
            (&page.kept, &page.room, &page.tables),
            (&before.kept, &before.room, &before.tables)
        );
        assert_eq!(page.due, None);
    };
    for plan in PLANS {
        let mut page = Page::begin(7, phone_and(1), plan);
        check(&mut page);
        let (opening, rest) = X_WINS.split_at(5);
        for moves in ["", opening, rest] {
            page.play(moves);
            check(&mut page);
        }
        assert!(page.table().ending.is_some());
    }
}

#[test]
fn clocks_count_exactly_the_time_on_screen_across_other_requests() {
    let mut page = with_clocks();
    page.look(DAY);
    page.play("");
    assert_eq!((left(&page), page.due), ([10_000; 2], Some(12_000)));
    page.now += DAY;
    page.look(1_500);
    page.elapsed = 1_001;
    page.send(add(&["Ana"])).unwrap();
    page.elapsed = 100;
    assert!(page.act(Side::O, |at| play(at, "a1")).is_err());
    page.elapsed = 200;
    page.finish(&page.on_paper(1), Some(Side::X));
    (page.now, page.elapsed) = (0, 30);
    page.undo(false).unwrap();
    assert_eq!((left(&page), page.due), ([9_169, 10_000], Some(9_169)));
    page.elapsed = 169;
    page.play("a1");
    assert_eq!((left(&page), page.due), ([9_000, 10_000], Some(12_000)));
}

#[test]
fn a_game_is_lost_on_time_when_it_is_due_and_undo_gives_the_move_again() {
    let mut page = with_clocks();
    page.play("a1");
    let before = page.table();
    page.look(page.due.unwrap() - 1);
    assert_eq!((page.table().ending, page.due), (None, Some(1)));
    page.look(1);
    let ending = page.table().ending.unwrap();
    assert_eq!((ending.termination, ending.outcome.winner()), (Termination::Time, Some(Side::X)));
    assert_eq!((page.due, page.kept.history.len()), (None, 1));
    page.undo(false).unwrap();
    assert_eq!((page.table(), page.due), (before, Some(12_000)));
}

#[test]
fn a_clock_that_runs_out_during_any_request_is_a_result_to_undo() {
    let requests: [fn(&mut Page) -> _; 3] = [
        |page| page.act(Side::X, |at| play(at, "a1")),
        |page| page.send(Command::ClearTable { game: GameId(99) }),
        |page| page.undo(false),
    ];
    for request in requests {
        let mut page = with_clocks();
        page.play("");
        page.finish(&page.on_paper(1), Some(Side::X));
        let before = page.scene();
        page.elapsed = 12_000;
        assert!(request(&mut page).is_err());
        assert_eq!((page.kept.history.len(), page.kept.checkpoints.len()), (2, 2));
        page.undo(false).unwrap();
        assert_eq!(page.scene(), before);
    }
}

#[test]
fn a_pause_stops_the_clock_and_gives_no_time_back() {
    let mut page = with_clocks();
    page.play("");
    page.elapsed = 5_000;
    page.send(Command::SetPaused { paused: true }).unwrap();
    page.look(DAY);
    assert_eq!((left(&page), page.due), ([7_000, 10_000], None));
    page.send(Command::SetPaused { paused: false }).unwrap();
    page.look(0);
    assert_eq!(left(&page), [7_000, 10_000]);
}

#[test]
fn a_take_back_and_a_draw_need_one_command() {
    let mut page = Page::begin(2, PHONE, Plan::WinnerStays);
    let offer = |kind| move |at| Command::Offer { at, kind };
    for _ in 0..2 {
        page.play("a1");
        page.act(Side::X, offer(OfferKind::TakeBack)).unwrap();
        assert_eq!((page.table().at.ply, page.table().offer), (0, None));
    }
    assert_eq!(page.act(Side::X, offer(OfferKind::TakeBack)), Err(Refusal::NothingToTakeBack));
    for _ in 0..2 {
        page.act(Side::O, offer(OfferKind::Draw)).unwrap();
        assert_eq!(page.table().ending.unwrap().termination, Termination::Agreement);
        assert_eq!(page.undoes()["kind"], "draw");
        page.undo(false).unwrap();
    }
}
