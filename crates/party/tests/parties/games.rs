//! Two players at a table.

use tostadas_party::OfferKind::{Draw, TakeBack};
use tostadas_party::*;
use tostadas_rules::{IllegalMove, Outcome, Rules, Side, Termination};

use crate::support::*;

fn ending(party: &Party) -> Option<(Option<Side>, Termination)> {
    party.table().ending.map(|ending| (ending.outcome.winner(), ending.termination))
}

#[test]
fn the_first_two_guests_play_and_the_server_judges() {
    let (mut party, ana, ben) = Party::of_two();
    let start = party.at_now();
    assert_eq!(party.send(ben, play(start, "c3")), Err(Refusal::NotYourTurn));
    party.send(ana, play(start, "c3")).unwrap();
    let reason = IllegalMove::Occupied;
    assert_eq!(party.send(ben, play(party.at_now(), "c3")), Err(Refusal::IllegalMove { reason }));
    assert_eq!(party.send(ana, play(start, "c3")), Err(Refusal::Repeat));
    assert_eq!(party.send(ana, play(start, "c4")), Err(Refusal::Stale));
    assert_eq!(party.send(ben, play(start, "c3")), Err(Refusal::Stale));
    assert_eq!(party.clients[&ben].tables[0].plies.len(), 1);
}

#[test]
fn a_move_costs_one_small_write_and_one_small_message_in_the_fullest_room() {
    let (mut party, ..) = Party::of_two();
    (3..=64).for_each(|number| _ = party.join(number, "Guest"));
    party.play("c3");
    assert!(matches!(party.last.writes[..], [Write::Step(_)]));
    let [delivery] = &party.last.deliveries[..] else { panic!("{:?}", party.last) };
    assert_eq!(delivery.to.len(), 64);
    assert!(serde_json::to_string(&delivery.message).unwrap().len() < 600);
}

#[test]
fn a_rematch_needs_both_and_swaps_sides_but_not_pieces() {
    let (mut party, ana, ben) = Party::of_two();
    let game = party.at_now().game;
    assert_eq!(party.send(ana, Command::Rematch { game }), Err(Refusal::Playing));
    party.play(X_WINS);
    assert_eq!(ending(&party), Some((Some(Side::X), Termination::Goal)));
    assert_eq!(party.series().next_starter, Some(party.guest(ben)));
    party.send(ana, Command::Rematch { game }).unwrap();
    assert_eq!(party.send(ana, Command::Rematch { game }), Err(Refusal::Repeat));
    assert_eq!(party.at_now().game, game);
    party.send(ben, Command::Rematch { game }).unwrap();
    assert_eq!(party.send(ben, Command::Rematch { game }), Err(Refusal::Repeat));

    let table = party.table();
    assert_eq!((table.players.x, table.players[table.gold]), (party.guest(ben), party.guest(ana)));
    party.send(ben, Command::Resign { at: table.at }).unwrap();
    assert_eq!(party.series().players.iter().map(|it| it.wins).collect::<Vec<_>>(), [2, 0]);
    assert_eq!(party.disk.history.len(), 2);
}

#[test]
fn spectators_follow_rematches_and_touch_nothing() {
    let (mut party, ana, ben) = Party::of_two();
    let (cleo, screen) = (party.join(3, "Cleo"), party.open(None));
    party.play("c3");
    let (at, game) = (party.at_now(), party.at_now().game);
    party.send(ana, Command::Offer { at, kind: Draw }).unwrap();
    let accept = Command::Accept { at, kind: Draw };
    for command in [play(at, "a1"), Command::Resign { at }, accept, Command::Rematch { game }] {
        assert_eq!(party.send(cleo, command.clone()), Err(Refusal::NotYourGame));
        assert_eq!(party.send(screen, command), Err(Refusal::NotAGuest));
    }
    party.send(ben, Command::Resign { at }).unwrap();
    [ana, ben].into_iter().for_each(|id| party.send(id, Command::Rematch { game }).unwrap());
    party.play("b2");
    assert_eq!(party.clients[&cleo].tables, [party.table()]);
    assert_eq!(party.clients[&screen].tables, [party.table()]);
}

#[test]
fn a_draw_needs_consent_and_cannot_be_nagged_for() {
    let (mut party, ana, ben) = Party::of_two();
    let at = party.at_now();
    party.send(ana, Command::Offer { at, kind: Draw }).unwrap();
    assert_eq!(party.send(ana, Command::Accept { at, kind: Draw }), Err(Refusal::NoOffer));
    assert_eq!(party.send(ben, Command::Accept { at, kind: TakeBack }), Err(Refusal::NoOffer));
    party.send(ben, Command::Decline { at, kind: Draw }).unwrap();
    assert_eq!(party.send(ana, Command::Offer { at, kind: Draw }), Err(Refusal::AlreadyAsked));

    party.send(ben, Command::Offer { at, kind: Draw }).unwrap();
    party.play("c3");
    let at = party.at_now();
    assert_eq!(party.send(ana, Command::Accept { at, kind: Draw }), Err(Refusal::NoOffer));
    [ana, ben]
        .into_iter()
        .for_each(|id| party.send(id, Command::Offer { at, kind: Draw }).unwrap());
    assert_eq!(party.table().ending.unwrap().outcome, Outcome::Draw);
    assert_eq!(party.series().draws, 1);
}

#[test]
fn a_take_back_goes_to_before_the_askers_move_and_the_old_move_cannot_return() {
    let (mut party, ana, ben) = Party::of_two();
    let start = party.at_now();
    let too_soon = party.send(ana, Command::Offer { at: start, kind: TakeBack });
    assert_eq!(too_soon, Err(Refusal::NothingToTakeBack));
    party.play("c3 b2");
    let at = party.at_now();
    party.send(ana, Command::Offer { at, kind: TakeBack }).unwrap();
    party.send(ben, Command::Accept { at, kind: TakeBack }).unwrap();
    assert_eq!(party.at_now(), At { take_backs: 1, ..start });
    assert_eq!(party.send(ana, play(start, "c3")), Err(Refusal::Stale));
    assert_eq!(party.disk.games[&start.game].moves, []);
}

#[test]
fn every_rule_set_is_played_by_its_choosers() {
    for rules in Rules::all().skip(1) {
        let (mut party, ana, _) = Party::of_two();
        party.send(ana, Command::SetRules { rules }).unwrap();
        party.play("a1 e5 b1 e4 c1 e3 d1");
        assert_eq!(party.table().view.rules, rules);
        assert_eq!(ending(&party), Some((Some(Side::X), Termination::Goal)), "{rules}");
    }
}

#[test]
fn new_rules_wait_for_the_next_game_once_a_move_is_played() {
    let (mut party, ana, _) = Party::of_two();
    party.play("c3");
    party.send(ana, Command::SetRules { rules: "classic".parse().unwrap() }).unwrap();
    assert_eq!(party.table().view.rules, Rules::default());
}

#[test]
fn clocks_run_from_the_first_move_after_the_free_seconds() {
    let (mut party, ana, ben) = Party::of_two();
    assert_eq!(party.send(ana, clock(0, 0)), Err(Refusal::BadClock));
    party.send(ana, clock(60, 3)).unwrap();
    party.wait(100_000);
    party.play("c3");
    party.wait(2_000);
    party.play("b2");
    party.wait(13_000);
    party.play("b3");
    let clocks = party.table().clock.unwrap();
    assert_eq!((clocks.left.x, clocks.left.o, clocks.running), (50_000, 60_000, Some(Side::O)));

    let at = party.at_now();
    party.wait(62_999);
    assert_eq!(ending(&party), None);
    // The move is too late although the room has not been woken.
    party.now += 1;
    assert_eq!(party.send(ben, play(at, "a1")), Err(Refusal::GameOver));
    assert_eq!(ending(&party), Some((Some(Side::X), Termination::Time)));
    assert_eq!(party.table().clock.unwrap().left.o, 0);
}

#[test]
fn leaving_forfeits_and_the_next_guest_gets_the_seat() {
    let (mut party, ana, ben) = Party::of_two();
    let cleo = party.join(3, "Cleo");
    party.play("c3");
    let sit_out = Command::SetWatching { guest: party.guest(ben), watching: true };
    assert_eq!(party.send(ben, sit_out), Err(Refusal::Playing));
    party.send(ben, Command::Leave).unwrap();
    assert_eq!(ending(&party), Some((Some(Side::X), Termination::Abandoned)));
    party.send(ana, Command::Rematch { game: party.at_now().game }).unwrap();
    assert_eq!(party.table().players.o, party.guest(cleo));
    assert!(party.series().players.iter().all(|player| player.wins == 0));
}
