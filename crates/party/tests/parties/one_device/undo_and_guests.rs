//! Undo among guests who come and go.

use tostadas_party::*;
use tostadas_rules::Side;

use super::page::*;
use crate::support::{add, boards};

fn sit_out(guest: GuestId) -> Command {
    Command::SetWatching { guest, watching: true }
}

fn remove(guest: GuestId) -> Command {
    Command::Remove { guest }
}

#[test]
fn undoing_a_walkover_brings_its_guest_back() {
    for (boards, going) in [(PHONE, sit_out as fn(_) -> _), (PHONE, remove), (paper(1), remove)] {
        let mut page = Page::begin(3, boards, Plan::RoundRobin);
        let before = page.clone();
        page.send(going(page.tables[0].players.x)).unwrap();
        assert_eq!(page.undoes()["kind"], "walkover");
        page.undo(false).unwrap();
        assert_eq!((page.room, page.tables), (before.room, before.tables));
    }
}

#[test]
fn undoing_a_walkover_that_had_waited_its_turn_brings_its_guest_back() {
    let mut page = Page::begin(6, paper(1), Plan::RoundRobin);
    let guest = page.room.party.waiting[1][0];
    page.send(sit_out(guest)).unwrap();
    assert!(page.kept.checkpoints.is_empty());
    page.send(boards(2, false)).unwrap();
    assert_eq!(page.undoes()["kind"], "walkover");
    page.undo(false).unwrap();
    assert!(page.room.party.waiting[0].contains(&guest));
    assert!(page.room.party.standings.iter().all(|it| it.points == 0));
}

#[test]
fn a_game_that_is_reopened_gets_its_removed_player_back() {
    for is_last_game in [false, true] {
        let mut page = Page::begin(4, PHONE, Plan::WinnerStays);
        page.play("a1");
        let guest = page.table().players.o;
        if is_last_game {
            page.send(sit_out(guest)).unwrap();
        }
        let before = page.room.clone();
        page.send(remove(guest)).unwrap();
        page.undo(false).unwrap();
        assert_eq!(page.room, before);
        page.play("b2");
    }
}

#[test]
fn guests_who_were_added_renamed_or_sent_away_since_stay_so() {
    for plan in PLANS {
        let mut page = Page::begin(8, paper(1), plan);
        let table = page.on_paper(1);
        page.finish_first();
        let is_idle = |guest: &&GuestView| {
            !guest.has_results && !matches!(guest.now, Some(Activity::Play { .. }))
        };
        let idle = page.room.guests.iter().find(is_idle).unwrap().id;
        page.send(add(&["Ana"])).unwrap();
        page.send(Command::RenameGuest { guest: table.players.x, name: "Ben".into() }).unwrap();
        page.send(remove(idle)).unwrap();
        let guests = |page: &Page| {
            Vec::from_iter(page.room.guests.iter().map(|it| (it.name.clone(), it.departure)))
        };
        let before = guests(&page);
        page.undo(false).unwrap();
        assert_eq!((guests(&page), page.on_paper(1)), (before, table));
    }
}

#[test]
fn a_latecomer_still_plays_after_an_undo_to_before_they_came() {
    for (plan, games) in [(Plan::Knockout, 3), (Plan::RoundRobin, 6), (SWISS, 5)] {
        let mut page = Page::begin(3, paper(1), plan);
        page.finish_first();
        page.send(add(&["Ana"])).unwrap();
        page.finish_first();
        (0..2).for_each(|_| page.undo(false).unwrap());
        page.play_out();
        assert_eq!(page.kept.history.len(), games, "{plan:?}");
        assert!(page.room.guests[3].has_results);
    }
}

#[test]
fn a_bye_is_given_back_if_the_latecomer_who_filled_it_has_gone() {
    let mut page = Page::begin(7, paper(1), Plan::Knockout);
    let before = page.scene();
    page.finish_first();
    page.send(add(&["Ana"])).unwrap();
    page.send(remove(GuestId(8))).unwrap();
    page.undo(false).unwrap();
    assert_eq!(page.scene(), before);
    page.finish(&page.on_paper(1), Some(Side::O));
    page.undo(false).unwrap();
    page.play_out();
    assert_eq!(page.kept.history.len(), 6);
}
