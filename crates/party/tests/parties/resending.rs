//! Commands that come again because their answer was lost.

use tostadas_party::OfferKind::{Draw, TakeBack};
use tostadas_party::*;
use tostadas_rules::Side;

use crate::support::*;

/// Sends a command, and then again: at once, and after a restart.
fn send_thrice(party: &mut Party, guest: u32, command: Command) {
    party.tell(guest, command.clone()).unwrap();
    let again = party.tell(guest, command.clone());
    assert!(matches!(again, Err(Refusal::Repeat | Refusal::Unchanged)), "{command:?}: {again:?}");
    assert_resent(party, guest, command);
}

fn assert_resent(party: &mut Party, guest: u32, command: Command) {
    party.restart();
    (1..=3).for_each(|number| _ = party.open(Some(number)));
    let again = party.tell(guest, command.clone());
    assert!(matches!(again, Err(Refusal::Repeat | Refusal::Unchanged)), "{command:?}: {again:?}");
}

#[test]
fn offers_answers_resignations_and_rematches_that_worked_are_no_error() {
    let (mut party, _) = Party::playing(3, Plan::Series);
    party.play("c3");
    let at = party.at_now();
    send_thrice(&mut party, 1, Command::Offer { at, kind: Draw });
    send_thrice(&mut party, 2, Command::Decline { at, kind: Draw });
    assert_resent(&mut party, 1, Command::Offer { at, kind: Draw });
    send_thrice(&mut party, 1, Command::Offer { at, kind: TakeBack });
    send_thrice(&mut party, 2, Command::Accept { at, kind: TakeBack });
    assert_resent(&mut party, 1, Command::Offer { at, kind: TakeBack });

    let at = party.at_now();
    send_thrice(&mut party, 2, Command::Resign { at });
    assert_eq!(party.tell(1, Command::Resign { at }), Err(Refusal::GameOver));
    (1..=2).for_each(|guest| send_thrice(&mut party, guest, Command::Rematch { game: at.game }));
    assert_resent(&mut party, 2, Command::Resign { at });
    assert_eq!(party.disk.history.len(), 1);
}

#[test]
fn nor_are_calls_picks_and_winning_moves_once_their_table_is_gone() {
    let (mut party, _) = Party::of(3);
    let game = party.at_now().game;
    let pick = |side| Command::Pick { game, side };
    Side::ALL.into_iter().for_each(|side| party.tell(3, pick(side)).unwrap());
    party.win(1);
    party.wait(REST);
    assert_resent(&mut party, 2, Command::Ready { game });
    assert_resent(&mut party, 1, play(At { game, ply: 6, take_backs: 0 }, "d4"));
    assert_resent(&mut party, 3, pick(Side::O));
    assert_eq!(party.tell(3, pick(Side::X)), Err(Refusal::Stale));
}

#[test]
fn nor_is_a_vote_that_was_counted_or_a_command_for_somebody_else() {
    let (mut party, _) = Party::playing(3, Plan::Crowd { level: BotLevel::Mild, games: None });
    let vote = Command::Vote { at: party.at_now(), played: "c3".parse().unwrap() };
    party.tell(1, vote.clone()).unwrap();
    party.wait(8_000);
    assert_resent(&mut party, 1, vote);

    let (mut party, host) = Party::of(1);
    party.send(host, Command::AddGuest { name: "Gran".into(), bot: None }).unwrap();
    let resign = Command::Resign { at: party.at_now() };
    send_thrice(&mut party, 1, acting_for(GuestId(2), resign));
}
