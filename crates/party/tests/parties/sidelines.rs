//! Votes, picks, reactions, bots, and guests with no phone.

use tostadas_party::*;
use tostadas_rules::{IllegalMove, Side};

use crate::support::*;

const CROWD: Plan = Plan::Crowd { level: BotLevel::Hot, games: Some(2) };

fn vote(party: &mut Party, guest: u32, text: &str) -> Result<(), Refusal> {
    party.tell(guest, Command::Vote { at: party.at_now(), played: text.parse().unwrap() })
}

fn bot_plays(party: &mut Party, text: &str) {
    let [turn] = &party.room.bot_turns()[..] else { panic!("no bot is to move") };
    party.room.bot_command(turn.guest, play(turn.at, text), party.now).unwrap();
    party.publish();
}

fn add(name: &str, bot: Option<BotLevel>) -> Command {
    Command::AddGuest { name: name.into(), bot }
}

#[test]
fn the_room_plays_the_move_with_the_most_votes() {
    let (mut party, host) = Party::playing(4, CROWD);
    for (guest, text) in [(1, "a1"), (2, "b2"), (3, "e5"), (3, "b2")] {
        vote(&mut party, guest, text).unwrap();
    }
    let poll = party.clients[&host].tables[0].poll.clone().unwrap();
    let votes: Vec<_> =
        poll.votes.iter().map(|it| (it.played.to_string(), it.guests.len())).collect();
    assert_eq!((votes, poll.voters), (vec![("b2".into(), 2), ("a1".into(), 1)], 4));
    party.wait(8_000);
    assert_eq!(party.table().view.last, "b2".parse().ok());
    assert_eq!(party.standings()[..3], [(2, 1, 1), (3, 1, 1), (1, 3, 0)]);

    assert_eq!(vote(&mut party, 1, "c3"), Err(Refusal::NotYourTurn));
    assert_eq!(party.room.bot_turns()[0].level, BotLevel::Hot);
    bot_plays(&mut party, "c3");
    assert_eq!(
        vote(&mut party, 1, "c3"),
        Err(Refusal::IllegalMove { reason: IllegalMove::Occupied })
    );
    assert_eq!(party.tell(1, play(party.at_now(), "a1")), Err(Refusal::NotYourGame));
}

#[test]
fn a_poll_waits_for_a_first_vote_and_closes_soon_after_the_last() {
    let (mut party, host) = Party::playing(2, CROWD);
    party.wait(16_000);
    assert_eq!(party.clients[&host].tables[0].poll.as_ref().unwrap().countdown.left, 8_000);
    vote(&mut party, 2, "e5").unwrap();
    vote(&mut party, 1, "a1").unwrap();
    party.wait(1_000);
    assert_eq!(party.table().view.last, "e5".parse().ok());
}

#[test]
fn a_spectators_vote_does_not_count() {
    let (mut party, _) = Party::playing(3, CROWD);
    for (guest, text) in [(1, "a1"), (2, "a1"), (3, "e5")] {
        vote(&mut party, guest, text).unwrap();
    }
    for guest in [1, 2] {
        party.tell(guest, Command::SetWatching { guest: GuestId(guest), watching: true }).unwrap();
    }
    assert_eq!(vote(&mut party, 1, "a1"), Err(Refusal::Watching));
    party.wait(1_000);
    assert_eq!((party.table().view.last, party.standings()), ("e5".parse().ok(), vec![(3, 1, 1)]));
}

#[test]
fn the_bot_starts_the_second_game() {
    let (mut party, _) = Party::playing(1, CROWD);
    for (ply, text) in X_WINS.split(' ').enumerate() {
        if ply % 2 == 0 {
            vote(&mut party, 1, text).unwrap()
        } else {
            bot_plays(&mut party, text)
        }
        party.wait(1_000);
    }
    party.wait(REST);
    let FormatView::Crowd(view) = party.look().room.format else { panic!() };
    assert_eq!((view.wins, party.table().players.x), (1, view.bot));
}

#[test]
fn a_right_pick_scores_a_point() {
    let (mut party, _) = Party::of(6);
    let pick = |side| Command::Pick { game: party.at_now().game, side };
    let (x, o) = (pick(Side::X), pick(Side::O));
    assert_eq!(party.tell(1, x.clone()), Err(Refusal::Playing));
    for (guest, command) in [(5, &o), (5, &x), (6, &o)] {
        party.tell(guest, command.clone()).unwrap();
    }
    party.ready(1);
    party.play("b2 a1 d2 a2 b4 e5");
    assert_eq!(party.tell(6, x), Err(Refusal::PicksClosed));
    party.play("d4");
    let pickers = party.look().room.party.pickers;
    assert_eq!(pickers.iter().map(|it| (it.guest.0, it.points)).collect::<Vec<_>>(), [(5, 1)]);
}

#[test]
fn reactions_reach_everybody_at_a_limited_rate_and_store_nothing() {
    let (mut party, _) = Party::of(3);
    let clap = Command::React { reaction: Reaction::Clap };
    (0..3).for_each(|_| party.tell(3, clap.clone()).unwrap());
    let [delivery] = &party.last.deliveries[..] else { panic!() };
    assert_eq!(
        delivery.message,
        ServerMessage::Reacted { guest: GuestId(3), reaction: Reaction::Clap }
    );
    assert_eq!((delivery.to.len(), party.last.writes.len()), (4, 0));
    party.wait(1_999);
    assert_eq!(party.tell(3, clap.clone()), Err(Refusal::TooFast));
    party.tell(2, clap.clone()).unwrap();
    party.wait(1);
    party.tell(3, clap).unwrap();
}

#[test]
fn tension_rises_with_a_threat_and_ends_with_the_game() {
    let (mut party, _) = Party::of(2);
    let tensions = ["", "b2 a1 d2 a2", "b4", "e5 d4"].map(|moves| {
        party.play(moves);
        party.clients[&party.phone(1)].tables[0].tension
    });
    assert_eq!(tensions, [0, 8, 45, 0]);
}

#[test]
fn a_guest_with_no_phone_plays_on_the_opponents_device_or_the_hosts() {
    let (mut party, host) = Party::of(1);
    assert_eq!(party.tell(1, add("Gran", None)), Err(Refusal::NotHost));
    party.send(host, add("Gran", None)).unwrap();
    party.join(3, "Cleo");
    let ready = Command::Ready { game: party.at_now().game };
    assert_eq!(party.tell(3, acting_for(GuestId(2), ready.clone())), Err(Refusal::NotYourGame));
    assert_eq!(party.send(host, acting_for(GuestId(1), ready.clone())), Err(Refusal::NotYourGame));
    assert_eq!(party.tell(1, acting_for(GuestId(2), Command::Leave)), Err(Refusal::BadCommand));
    party.tell(1, acting_for(GuestId(2), ready.clone())).unwrap();
    party.tell(1, ready).unwrap();
    party.play("c3");
    party.send(host, acting_for(GuestId(2), play(party.at_now(), "b2"))).unwrap();

    let phone = party.join(4, "Gran's new phone");
    party.send(host, Command::GiveSeat { seat: GuestId(2), to: GuestId(4) }).unwrap();
    assert_eq!(
        (party.guest(phone), party.look().room.guests[1].kind),
        (GuestId(2), GuestKind::Phone)
    );
}

#[test]
fn two_with_no_phone_meet_only_where_a_screen_can_hold_their_game() {
    for (has_screen, second_table) in [(true, [3, 2]), (false, [4, 2])] {
        let mut party = Party::new();
        let host = party.open_as_host(Some(1));
        party.send(host, Command::Join { name: "Host".into(), watching: true }).unwrap();
        party.send(host, Command::End { party: 1 }).unwrap();
        ["Gran", "Gramps"].into_iter().for_each(|name| party.send(host, add(name, None)).unwrap());
        (4..=5).for_each(|number| _ = party.join(number, "Guest"));
        if has_screen {
            party.open_as_host(None);
        }
        party.start(host, Plan::WinnerStays).unwrap();
        assert_eq!(party.seats()[0], second_table);
    }
}

#[test]
fn a_bot_is_always_ready_declines_offers_and_waits_out_a_pause() {
    let (mut party, host) = Party::of(1);
    party.send(host, add("Salsa", Some(BotLevel::Mild))).unwrap();
    party.tell(1, Command::Offer { at: party.at_now(), kind: OfferKind::Draw }).unwrap();
    assert_eq!(party.table().offer, None);
    party.play("c3");
    bot_plays(&mut party, "b2");
    let at = party.at_now();
    assert_eq!(
        party.room.bot_command(GuestId(1), play(at, "a1"), party.now),
        Err(Refusal::NoSuchGuest)
    );
    party.tell(1, Command::Resign { at }).unwrap();
    party.tell(1, Command::Rematch { game: at.game }).unwrap();

    party.join(3, "Cleo");
    assert!(party.room.bot_turns().is_empty());
    party.tell(1, Command::Ready { game: party.at_now().game }).unwrap();
    party.send(host, Command::SetPaused { paused: true }).unwrap();
    assert!(party.room.bot_turns().is_empty());
    party.send(host, Command::SetPaused { paused: false }).unwrap();
    bot_plays(&mut party, "c3");
}
