//! A party as a page has stored it.

use serde_json::json;
use tostadas_party::*;

use super::page::*;

/// The file is what the first release with such parties stored of a knockout of six, with clocks
/// and a paper board, during its second round. It must never be edited.
fn first_stored() -> Page {
    Page::open(
        serde_json::from_str(include_str!("../../one-device-5.json")).unwrap(),
        json!("look"),
    )
}

#[test]
fn the_first_stored_party_opens_and_plays_on() {
    let mut page = first_stored();
    let clock = page.table().clock.unwrap();
    assert_eq!((page.table().at.ply, clock.left.x, clock.left.o), (3, 60_000, 56_000));
    page.play("a2 b4 e5 d4");
    page.clear();
    page.play_out();
    assert_eq!(page.kept.history.len(), 5);
    // Of the two who lost a semifinal, guest 3 had only a bye before it.
    assert_eq!(page.room.party.podium[2..], [GuestId(2)]);
}

#[test]
fn the_first_stored_checkpoints_are_undone() {
    let mut page = first_stored();
    page.undo(false).unwrap();
    assert_eq!(page.undo(false), Err(Refusal::Playing));
    page.undo(true).unwrap();
    page.undo(false).unwrap();
    assert_eq!((page.table().at.ply, page.kept.history.len()), (6, 0));
    assert!(page.room.party.standings.iter().all(|it| it.points == 0));
    page.play_out();
}
