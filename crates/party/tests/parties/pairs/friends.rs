//! A room for two friends, who need never be there together.

use serde_json::json;
use tostadas_party::*;
use tostadas_rules::{BySide, Side};

use crate::support::*;

const DAY: Millis = 24 * HOUR;

fn terms(rules: &str, seconds: Option<u32>) -> Terms {
    let clock = seconds.map(|seconds| TimeControl { seconds, free_seconds: 0 });
    Terms { rules: rules.parse().unwrap(), clock }
}

/// Ana, who has token 1, has invited somebody.
fn invitation(terms: Terms) -> (Party, ConnectionId) {
    let mut party = Party::new();
    party.room = party.room.clone().for_friends(terms);
    let ana = party.join(1, "Ana");
    (party, ana)
}

fn friends(terms: Terms) -> (Party, ConnectionId, ConnectionId) {
    let (mut party, ana) = invitation(terms);
    let ben = party.join(2, "Ben");
    (party, ana, ben)
}

fn waiting(party: &Party) -> [Option<Awaited>; 2] {
    [1, 2].map(|number| party.restored().unwrap().status(&token(number)).unwrap().waiting)
}

#[test]
fn two_who_are_never_there_together_play_over_days_and_restarts() {
    let (mut party, ana) = invitation(terms("tostadas", Some(60)));
    party.play("b2");
    assert_eq!((party.pair().vacant, party.room.info().guests), (Some(GuestId(2)), 1));
    party.close(ana);
    party.wait(DAY);
    let ben = party.join(2, "Ben");
    assert_eq!((party.guest(ben), party.pair().vacant), (GuestId(2), None));

    for (turn, played) in X_WINS.split(' ').enumerate().skip(1) {
        party.restart();
        let phone = party.open(Some(1 + turn as u8 % 2));
        party.wait(DAY);
        assert_eq!((party.you(phone).role, party.room.next_deadline()), (None, None));
        party.play(played);
        party.check();
    }
    let game = &party.disk.history[0];
    assert_eq!((game.ending.outcome.winner(), &*game.players.o.name), (Some(Side::X), "Ben"));
    assert_eq!(party.table().clock.unwrap().left, BySide { x: 60_000, o: 60_000 });

    for number in [1, 2] {
        party.restart();
        let phone = party.open(Some(number));
        party.send(phone, Command::Rematch { game: GameId(1) }).unwrap();
    }
    assert_eq!((party.seats(), party.table().gold), (vec![[2, 1]], Side::O));
}

#[test]
fn clocks_run_only_while_both_are_there_and_give_no_time_back() {
    let (mut party, ana, _) = friends(terms("tostadas", Some(60)));
    party.play("c3");
    party.wait(20_000);
    party.close(ana);
    party.wait(DAY);
    party.restart();
    _ = [1, 2].map(|number| party.open(Some(number)));
    party.wait(39_999);
    assert_eq!(party.table().ending, None);
    party.wait(1);
    assert_eq!(party.table().ending.unwrap().outcome.winner(), Some(Side::X));
}

#[test]
fn nothing_counts_until_the_friend_has_come() {
    let (mut party, ana) = invitation(Terms::default());
    party.play("a1");
    let at = party.at_now();
    for command in [Command::Resign { at }, Command::Offer { at, kind: OfferKind::Draw }] {
        assert_eq!(party.send(ana, command), Err(Refusal::TooFewGuests { least: 2 }));
    }
    party.send(ana, Command::Offer { at, kind: OfferKind::TakeBack }).unwrap();
    party.play("c3");
    party.send(ana, Command::Propose { terms: terms("classic", None) }).unwrap();
    assert_eq!((party.at_now().ply, party.table().view.rules.to_string()), (0, "classic".into()));

    party.play("c3");
    party.send(ana, Command::Leave).unwrap();
    let late = party.open(Some(2));
    assert_eq!(party.send(late, join("Ben")), Err(Refusal::RoomFull { limit: 2 }));
    party.send(ana, join("Ana")).unwrap();
    assert_eq!((party.seats(), party.disk.history.len()), (vec![[1, 2]], 0));
    assert_eq!(party.pair().vacant, Some(GuestId(2)));
}

#[test]
fn terms_change_only_by_consent_and_not_under_a_game_that_has_begun() {
    let (mut party, ana, ben) = friends(Terms::default());
    let propose = |rules, seconds| Command::Propose { terms: terms(rules, seconds) };
    let shown =
        |party: &Party| (party.table().view.rules.to_string(), party.table().clock.is_some());
    assert_eq!(party.send(ana, propose("classic", Some(1))), Err(Refusal::BadClock));

    party.send(ana, propose("classic", None)).unwrap();
    assert_eq!(party.send(ana, propose("classic", None)), Err(Refusal::Unchanged));
    assert_eq!(waiting(&party), [Some(Awaited::Move), Some(Awaited::Answer)]);
    party.send(ben, propose("tostadas", None)).unwrap();
    assert_eq!((party.pair().proposal, shown(&party)), (None, ("tostadas".into(), false)));

    // Other terms are no consent, but a proposal of their own.
    party.send(ana, propose("classic", None)).unwrap();
    party.send(ben, propose("classic", Some(60))).unwrap();
    assert_eq!(shown(&party), ("tostadas".into(), false));
    party.send(ana, propose("classic", Some(60))).unwrap();
    assert_eq!((party.pair().proposal, shown(&party)), (None, ("classic".into(), true)));

    party.play("c3");
    for phone in [ana, ben] {
        party.send(phone, propose("tostadas", None)).unwrap();
    }
    assert_eq!((party.at_now().ply, shown(&party)), (1, ("classic".into(), true)));
    assert_eq!(party.check().room.settings.clock, None);
}

#[test]
fn there_is_no_host_and_no_third_seat() {
    let (mut party, ana) = invitation(Terms::default());
    let third = party.open_as_host(Some(3));
    let watch = Command::Join { name: "Cy".into(), watching: true };
    assert_eq!(party.send(third, watch), Err(Refusal::WrongFormat));
    assert_eq!(party.send(third, Command::Claim { seat: GuestId(2) }), Err(Refusal::SeatInUse));
    let ben = party.join(2, "Friend");
    party.wait(HOUR);
    for phone in [ana, ben, third] {
        assert_eq!(party.start(phone, Plan::RoundRobin), Err(Refusal::NotHost));
        assert_eq!(party.send(phone, clock(5, 0)), Err(Refusal::NotHost));
    }
    let propose = Command::Propose { terms: terms("classic", None) };
    assert_eq!(party.send(third, propose.clone()), Err(Refusal::NotAGuest));

    party.play("c3");
    party.send(ben, Command::Leave).unwrap();
    assert_eq!(party.send(third, join("Cy")), Err(Refusal::RoomFull { limit: 2 }));
    assert!(party.room.status(&token(1)).unwrap().opponent.unwrap().left && party.room.info().full);
    party.send(ben, join("Ben")).unwrap();
    assert_eq!(party.series().players.iter().map(|it| it.wins).collect::<Vec<_>>(), [1, 0]);

    let (mut party, ana, _) = Party::of_two();
    assert_eq!(party.send(ana, propose), Err(Refusal::WrongFormat));
}

#[test]
fn a_request_for_a_seat_that_is_withdrawn_cannot_be_granted() {
    let (mut party, ana, _) = friends(Terms::default());
    let other = party.open(Some(3));
    party.send(other, Command::Claim { seat: GuestId(2) }).unwrap();
    let grant = Command::AnswerClaim { claim: party.you(other).claim.unwrap().id, grant: true };
    assert_eq!(party.send(ana, Command::WithdrawClaim), Err(Refusal::NoSuchClaim));
    party.send(other, Command::WithdrawClaim).unwrap();
    party.restart();
    let ana = party.open(Some(1));
    assert_eq!(party.send(ana, grant), Err(Refusal::NoSuchClaim));
}

#[test]
fn either_player_can_give_a_seat_to_its_owners_other_browser() {
    let (mut party, ana, ben) = friends(Terms::default());
    assert_eq!(party.send(ana, Command::Claim { seat: GuestId(2) }), Err(Refusal::AlreadyJoined));
    for (number, answerer) in [(3, ben), (4, ana)] {
        let other = party.open(Some(number));
        party.send(other, Command::Claim { seat: GuestId(2) }).unwrap();
        let grant = Command::AnswerClaim { claim: party.you(other).claim.unwrap().id, grant: true };
        assert_eq!(party.send(other, grant.clone()), Err(Refusal::NotHost));
        party.send(answerer, grant).unwrap();
        assert_eq!((party.guest(other), party.room.status(&token(number - 1))), (GuestId(2), None));
    }
    assert_eq!(party.names(), ["Ana", "Ben"]);
}

#[test]
fn a_status_tells_only_a_player_what_waits_for_them() {
    let (mut party, ana) = invitation(Terms::default());
    assert_eq!(party.room.status(&token(1)).unwrap().opponent, None);
    assert_eq!(party.room.status(&token(2)), None);
    assert_eq!(Party::of_two().0.room.status(&token(1)), None);

    let ben = party.join(2, "Ben");
    party.play("b2");
    assert_eq!(waiting(&party), [None, Some(Awaited::Move)]);
    party.send(ben, Command::Offer { at: party.at_now(), kind: OfferKind::Draw }).unwrap();
    assert_eq!(waiting(&party), [Some(Awaited::Answer), Some(Awaited::Move)]);
    party.play(&X_WINS[3..]);
    party.send(ana, Command::Rematch { game: GameId(1) }).unwrap();
    assert_eq!(waiting(&party), [None, Some(Awaited::Rematch)]);
    let pieces = json!({ "x": ["b2", "d2", "b4", "d4"], "o": ["a1", "a2", "e5"] });
    assert_eq!(
        json!(party.room.status(&token(2))),
        json!({
            "code": "KZRMT", "strangers": false, "waiting": "rematch", "rematch_wanted": true,
            "opponent": { "name": "Ana", "character": 0, "present": true, "left": false },
            "wins": 0, "losses": 1, "draws": 0,
            "board": { "pieces": pieces, "gold": "x", "last": "d4" },
        })
    );
}
