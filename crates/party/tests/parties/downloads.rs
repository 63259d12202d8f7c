//! Game records and spreadsheets.

use tostadas_party::*;
use tostadas_rules::{Outcome, Reader, Side, Termination};

use crate::support::*;

/// One game won by the first guest, and one called off.
fn party_of(first: &str, second: &str) -> Party {
    let mut party = Party::new();
    let (host, phones) = (party.open_as_host(None), [party.join(1, first), party.join(2, second)]);
    party.play(X_WINS);
    let game = party.at_now().game;
    phones.into_iter().for_each(|id| party.send(id, Command::Rematch { game }).unwrap());
    party.play("c3");
    party.send(host, Command::End { party: 1 }).unwrap();
    party
}

#[test]
fn records_read_back_as_the_games_that_were_played() {
    let party = party_of("李\"] 1-0 \\", "Ben");
    let text = game_records(party.room.code(), &party.disk.history);
    let records: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
    let [won, called_off] = &records[..] else { panic!("{text}") };
    assert_eq!([won.tag("Starter"), called_off.tag("Starter")], [None, Some("blue")]);
    assert_eq!(won.game().moves(), party.disk.history[0].moves);
    assert_eq!(won.outcome(), Some(Outcome::Win { winner: Side::X }));
    assert_eq!((won.tag("X"), won.tag("Date")), (Some("李\"] 1-0 \\"), Some("2027.01.15")));
    assert_eq!(
        (called_off.outcome(), called_off.termination()),
        (None, Some(Termination::Abandoned))
    );
}

#[test]
fn the_sheets_have_a_byte_order_mark_and_tell_namesakes_apart() {
    let party = party_of("Zoë", "Zoë");
    assert_eq!(
        games_csv(&party.disk.history),
        "\u{feff}party,game,table,ended (UTC),x,o,result,winner,termination,rules,plies,moves,x guest,o guest,board,x help,o help,x hints,o hints\r\n\
         1,1,1,2027-01-15 08:00:00,\"Zoë\",\"Zoë (2)\",x won,\"Zoë\",goal,\"tostadas\",7,b2 a1 d2 a2 b4 e5 d4,1,2,screen,,,,\r\n\
         1,2,1,2027-01-15 08:00:00,\"Zoë (2)\",\"Zoë\",called off,,abandoned,\"tostadas\",1,c3,2,1,screen,,,,\r\n"
    );
    assert_eq!(
        party.room.results_csv(),
        "\u{feff}rank,name,points,tie-break: best streak,tie-break: fewest losses,wins,draws,losses,right picks,\
         walkovers,byes,lots won,votes played,guest,departure\r\n\
         1,\"Zoë\",1,1,0,1,0,0,0,0,0,0,0,1,\r\n\
         2,\"Zoë (2)\",0,0,1,0,0,1,0,0,0,0,0,2,\r\n"
    );
}

#[test]
fn no_name_becomes_a_formula() {
    let cells = [
        ("=1+1", r#""'=1+1""#),
        ("+1", r#""'+1""#),
        ("-A1", r#""'-A1""#),
        ("@SUM(A1)", r#""'@SUM(A1)""#),
        ("＝1+1", r#""'＝1+1""#),
        ("a; =1+1", r#""a; '=1+1""#),
        (r#"a","=1"#, r#""a"",""'=1""#),
        ("Anne-Marie", r#""Anne-Marie""#),
    ];
    for (name, cell) in cells {
        let party = party_of(name, "Ben");
        assert!(party.room.results_csv().contains(&format!("\n1,{cell},")), "{name}");
        assert_eq!(
            games_csv(&party.disk.history).matches(&format!(",{cell},")).count(),
            3,
            "{name}"
        );
    }
}

#[test]
fn dates_follow_leap_years() {
    let mut game = party_of("Ana", "Ben").disk.history.remove(0);
    let dates = [
        (0, "1970-01-01 00:00:00"),
        (951_868_799, "2000-02-29 23:59:59"),
        (1_798_761_599, "2026-12-31 23:59:59"),
        (4_107_542_400, "2100-03-01 00:00:00"),
    ];
    for (seconds, date) in dates {
        game.ended = seconds * 1000;
        assert!(games_csv(std::slice::from_ref(&game)).contains(date), "{date}");
    }
}
