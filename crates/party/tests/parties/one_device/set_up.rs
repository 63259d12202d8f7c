//! A set-up is judged, begins a party, and carries on from the last one.

use serde::Deserialize;
use serde_json::{Value, json};
use tostadas_party::*;
use tostadas_rules::Reader;

use super::page::*;
use crate::support::{add, clock};

fn begin(names: Vec<String>, boards: Boards, plan: Plan) -> Value {
    let begin = json!({ "names": names, "boards": boards, "plan": plan, "seed": 1 });
    ask(&Value::Null, json!({ "begin": begin }))
}

#[test]
fn a_set_up_that_will_not_do_is_refused_with_the_reason() {
    let with = |name: &str| vec!["Ana".into(), name.into()];
    let (bad, knockout) = (|fault| Refusal::BadName { index: 1, fault }, Plan::Knockout);
    for (names, boards, plan, refusal) in [
        (names(1), PHONE, Plan::WinnerStays, Refusal::TooFewGuests { least: 2 }),
        (names(33), PHONE, knockout, Refusal::RoomFull { limit: 32 }),
        (with(" "), PHONE, knockout, bad(NameFault::Empty)),
        (with("ANA"), PHONE, knockout, bad(NameFault::Taken)),
        (with(&"x".repeat(25)), PHONE, knockout, bad(NameFault::TooLong)),
        (names(2), paper(0), knockout, Refusal::BadBoards { limit: 16 }),
        (names(2), paper(17), knockout, Refusal::BadBoards { limit: 16 }),
        (names(2), PHONE, Plan::Series, Refusal::WrongFormat),
        (names(2), PHONE, Plan::Crowd { level: BotLevel::Hot, games: None }, Refusal::WrongFormat),
        (names(2), PHONE, Plan::Swiss { rounds: Some(13) }, Refusal::BadRounds { limit: 12 }),
    ] {
        assert_eq!(begin(names, boards, plan), json!({ "refusal": refusal }));
    }
}

#[test]
fn a_preview_tidies_the_names_and_offers_the_formats_that_suit() {
    let reply =
        ask(&Value::Null, json!({ "preview": { "names": [" Ana ", "B  C"], "boards": PHONE } }));
    assert_eq!(reply["preview"]["names"], json!(["Ana", "B C"]));
    assert_eq!(reply["preview"]["characters"], json!([0, 1]));
    for (guests, formats) in [(2, 1), (3, 3), (4, 3), (5, 4), (32, 4)] {
        let reply =
            ask(&Value::Null, json!({ "preview": { "names": names(guests), "boards": PHONE } }));
        let estimates = Vec::<Estimate>::deserialize(&reply["preview"]["estimates"]).unwrap();
        assert_eq!(Vec::from_iter(estimates.iter().map(|it| it.plan)), PLANS[..formats]);
    }
}

#[test]
fn namesakes_keep_their_characters_and_hands_in_the_next_party() {
    let mut first = Page::begin(3, PHONE, Plan::WinnerStays);
    let (guest, character) = (GuestId(2), 3.try_into().unwrap());
    first.send(Command::SetCharacter { guest, character }).unwrap();
    first.send(Command::SetHand { guest, hand: Hand::Hints }).unwrap();
    let next = Page::after(first.kept, 4, PHONE, Plan::WinnerStays, 1);
    let guests = next.room.guests.iter().map(|it| (it.character.number(), it.hand));
    let none = Hand::None;
    assert_eq!(Vec::from_iter(guests), [(0, none), (3, Hand::Hints), (2, none), (1, none)]);
}

#[test]
fn taking_a_result_back_takes_back_the_hand_that_it_gave() {
    let mut page = Page::begin(3, paper(1), Plan::WinnerStays);
    page.send(Command::SetEvenOut { even_out: true }).unwrap();
    let helped = |page: &Page| page.room.guests.iter().filter(|it| it.hand > Hand::None).count();
    page.finish(&page.on_paper(1), Some(tostadas_rules::Side::X));
    assert_eq!(helped(&page), 1);
    page.undo(false).unwrap();
    assert_eq!(helped(&page), 0);
}

#[test]
fn the_next_party_keeps_the_settings_and_the_standings_of_the_last() {
    let mut first = Page::begin(3, paper(1), Plan::Knockout);
    first.send(clock(30, 2)).unwrap();
    first.send(Command::SetHelp { help: true }).unwrap();
    first.play_out();
    let results = first.file(json!({ "results": { "party": null } }));

    let mut next = Page::after(first.kept, 4, PHONE, Plan::WinnerStays, 2);
    let Settings { clock, help, boards, rules, .. } = next.room.settings;
    assert_eq!((clock, help), (first.room.settings.clock, true));
    assert_eq!((boards, rules.no_center), (PHONE, false));
    assert_eq!((next.room.party.number, &next.room.party.earlier), (2, &vec![1]));
    assert_eq!(next.file(json!({ "results": { "party": 1 } })), results);
    let unknown = ask(&next.kept.saved, json!({ "results": { "party": 3 } }));
    assert_eq!(unknown, json!({ "refusal": Refusal::Stale }));
    next.finish_first();
    next.recount();
    let games = next.kept.history.iter().map(|it| (it.party, it.game.0));
    assert_eq!(Vec::from_iter(games), [(1, 1), (1, 2), (2, 3)]);
}

#[test]
fn a_party_can_begin_in_place_of_a_damaged_one() {
    let saved = json!({ "state": "{", "games": [], "thought": 0 });
    let page = Page::after(Kept { saved, ..Kept::default() }, 2, PHONE, SWISS, 1);
    assert_eq!((page.room.party.number, page.tables.len()), (1, 1));
}

#[test]
fn what_one_device_cannot_do_is_refused() {
    let mut page = Page::begin(32, PHONE, Plan::WinnerStays);
    for command in [
        Command::Start { party: 1, plan: Plan::Series, keep_rules: false },
        Command::AddGuest { name: "Bo".into(), bot: Some(BotLevel::Hot) },
        Command::SetLimit { seconds: Some(60) },
    ] {
        assert_eq!(page.send(command), Err(Refusal::WrongFormat));
    }
    assert_eq!(page.send(add(&["Ana"])), Err(Refusal::RoomFull { limit: 32 }));
}

#[test]
fn the_games_are_downloaded_as_a_rooms_are_but_with_no_code() {
    let mut page = Page::begin(4, phone_and(1), Plan::Knockout);
    page.play_out();
    let history = &page.kept.history;
    assert_eq!(page.file(json!({ "games_csv": history })), games_csv(history));
    let text = page.file(json!({ "games_txt": history }));
    let records: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
    let tags = records.iter().map(|record| [record.tag("Room"), record.tag("Board")]);
    assert_eq!(Vec::from_iter(tags), [[None; 2], [None, Some("paper")], [None; 2]]);
}
