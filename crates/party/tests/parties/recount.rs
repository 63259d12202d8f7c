//! Counts a party again from its downloads alone, and compares that with what the screens show.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tostadas_party::*;
use tostadas_rules::{Reader, Side};

use crate::support::*;

pub type Row = BTreeMap<String, String>;
/// Whether a guest has scored, and their points with a knockout's byes.
type Worth = (bool, u32);

/// Reads a sheet in which no name has a comma. Only the rules may.
pub fn rows(csv: &str) -> Vec<Row> {
    let csv = csv.replace(['\u{feff}', '"'], "").replace(",no-center", "");
    let mut lines = csv.lines().map(|line| line.split(',').map(String::from).collect::<Vec<_>>());
    let header = lines.next().unwrap();
    let row = |cells: Vec<String>| {
        assert_eq!(cells.len(), header.len(), "{cells:?}");
        header.iter().cloned().zip(cells).collect()
    };
    lines.map(row).collect()
}

fn figure(row: &Row, column: &str) -> u32 {
    if row[column].is_empty() { 0 } else { row[column].parse().unwrap() }
}

/// Each guest's wins, draws and losses in `games.csv`, which must say what the records say.
fn records_of_guests(history: &[FinishedGame], view: &RoomView) -> BTreeMap<u32, [u32; 3]> {
    let (games, text) = (rows(&games_csv(history)), game_records(view.code, history));
    let records: Vec<_> = Reader::new(text.as_bytes()).filter_map(Result::ok).collect();
    assert_eq!(games.len(), records.len());
    let mut counts = BTreeMap::<u32, [u32; 3]>::new();
    for (row, record) in games.iter().zip(records) {
        let winner = record.outcome().map(|outcome| outcome.winner());
        let result = winner
            .map_or("called off".into(), |it| it.map_or("draw".into(), |it| format!("{it} won")));
        assert_eq!(
            [&row["result"], &row["x"], &row["o"]],
            [&result, record.tag("X").unwrap(), record.tag("O").unwrap()]
        );
        let Some(winner) = winner.filter(|_| figure(row, "party") == view.party.number) else {
            continue;
        };
        for side in Side::ALL {
            if let Ok(guest) = row[&format!("{side} guest")].parse() {
                let column = winner.map_or(1, |winner| if winner == side { 0 } else { 2 });
                counts.entry(guest).or_default()[column] += 1;
            }
        }
    }
    counts
}

pub fn recount(results_csv: &str, history: &[FinishedGame], view: &RoomView) {
    let (party, results) = (&view.party, rows(results_csv));
    let mut counts = records_of_guests(history, view);
    let pairings = match &view.format {
        FormatView::Tournament(tournament) => tournament.rounds.concat(),
        _ => Vec::new(),
    };
    let mut lines = Vec::new();
    for row in &results {
        let [guest, points, wins, draws, losses, walkovers, byes, lots, votes] = [
            "guest",
            "points",
            "wins",
            "draws",
            "losses",
            "walkovers",
            "byes",
            "lots won",
            "votes played",
        ]
        .map(|column| figure(row, column));
        assert_eq!([wins, draws, losses], counts.remove(&guest).unwrap_or_default(), "{row:?}");
        let explained = match party.scoring {
            Scoring::Wins => wins,
            Scoring::Points => 2 * (wins + walkovers + byes) + draws,
            Scoring::Rounds => wins + walkovers + lots,
            _ => votes,
        };
        assert_eq!(points, explained, "{row:?}");
        let through = pairings.iter().filter(|it| it.winner == Some(GuestId(guest))).count() as u32;
        assert!(pairings.is_empty() || through == wins + walkovers + byes + lots, "{row:?}");
        if !row["rank"].is_empty() {
            assert_ne!(row["departure"], "removed");
            let credit = if party.scoring == Scoring::Rounds { byes } else { 0 };
            let worth = (points > 0, points + credit);
            lines.push((
                worth,
                [guest, figure(row, "rank"), points, wins, draws, losses, walkovers, byes],
            ));
        }
    }
    assert_eq!(counts, BTreeMap::new(), "games of guests who have no row");

    let shown = party.standings.iter().map(|it| {
        [it.guest.0, it.rank as u32, it.points, it.wins, it.draws, it.losses, it.walkovers, it.byes]
    });
    assert_eq!(Vec::from_iter(shown), Vec::from_iter(lines.iter().map(|line| line.1)));
    for &(worth, [guest, rank, points, ..]) in &lines {
        let count = |is: fn(&Worth, &Worth) -> bool| {
            lines.iter().filter(|it| is(&it.0, &worth)).count() as u32
        };
        assert!(count(Worth::gt) < rank && rank <= count(Worth::ge), "guest {guest} is misplaced");
        let is_ahead = |it: &Standing| it.points == 0 && it.rank as u32 <= rank;
        assert!(points == 0 || !party.standings.iter().any(is_ahead), "guest {guest} is passed");
    }
    assert!(party.standings.first().is_none_or(|it| it.rank == 1));
    let top = party.standings.iter().filter(|it| party.phase == Phase::Over && it.rank <= 3);
    assert_eq!(party.podium, Vec::from_iter(top.map(|it| it.guest)));
    if let Some(Score { seats: [Seat::Guest(a), Seat::Guest(b)], wins, .. }) = party.score {
        let beat = |winner: GuestId, loser: GuestId| {
            let games = history.iter().filter(|game| game.party == party.number);
            let players = games.filter_map(|it| {
                it.ending
                    .outcome
                    .winner()
                    .map(|side| [side, !side].map(|side| it.players[side].guest))
            });
            players.filter(|&players| players == [winner, loser]).count() as u32
        };
        assert_eq!(wins, [beat(a, b), beat(b, a)]);
    }
}

/// Somebody does something. Much of it is refused, which does no harm.
fn step(party: &mut Party, host: ConnectionId, rng: &mut Rng) {
    let seen = party.clients[&host].clone();
    let guest = rng.choice(&seen.room.guests).unwrap().id;
    let mut tell = |guest: GuestId, command: Command| {
        let phone = party.clients.iter().find(|(_, it)| it.you.guest == Some(guest));
        phone.map(|(&id, _)| id).map(|phone| party.send(phone, command));
    };
    match (rng.u32(..100), rng.choice(&seen.tables)) {
        (0..3, _) => tell(guest, Command::Leave),
        (3..10, _) => tell(guest, Command::SetWatching { guest, watching: rng.u32(..3) == 0 }),
        (10..15, _) => tell(guest, Command::Back { guest }),
        (15..17, _) => tell(guest, Command::Rename { name: format!("Guest {}", rng.u8(..3)) }),
        (17..19, _) => _ = party.send(host, Command::Remove { guest }),
        (19..25, _) => {
            let phone = party.open(Some(rng.u8(1..=12)));
            _ = party.send(phone, join("Latecomer"));
        }
        (25..29, _) => party.wait(30_000),
        (29..42, _) | (_, None) => party.wait(REST),
        (roll, Some(table)) => {
            let (at, game, players) = (table.at, table.at.game, [table.players.x, table.players.o]);
            players.into_iter().for_each(|it| tell(it, Command::Ready { game }));
            players.into_iter().for_each(|it| tell(it, Command::Rematch { game }));
            tell(guest, Command::Pick { game, side: Side::X });
            let Some(&played) = rng.choice(&table.view.legal) else { return };
            tell(guest, Command::Vote { at, played });
            match roll {
                ..60 => tell(table.players[table.view.chooser], Command::Move { at, played }),
                60..80 => tell(players[rng.usize(..2)], Command::Resign { at }),
                _ => players
                    .into_iter()
                    .for_each(|it| tell(it, Command::Offer { at, kind: OfferKind::Draw })),
            }
            for turn in party.room.bot_turns() {
                _ = party.room.bot_command(turn.guest, Command::Move { at, played }, party.now);
            }
            party.publish();
        }
    }
}

#[test]
fn standings_podium_and_downloads_agree_in_every_party() {
    let crowd = Plan::Crowd { level: BotLevel::Mild, games: Some(2) };
    let plans = [
        Plan::WinnerStays,
        Plan::Series,
        Plan::RoundRobin,
        Plan::Swiss { rounds: Some(5) },
        Plan::Knockout,
        Plan::Knockout,
        crowd,
    ];
    let mut columns = BTreeSet::new();
    for (seed, plan) in (0..70).zip(plans.into_iter().cycle()) {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let (mut party, mut host) = Party::playing(rng.u8(2..=7), plan);
        for turn in 0..100 {
            if turn == 90 {
                _ = party.send(host, Command::End { party: 2 });
            } else if rng.u32(..40) == 0 {
                party.restart();
                host = party.open_as_host(None);
                (1..=12).for_each(|number| _ = party.open(Some(number)));
            }
            step(&mut party, host, &mut rng);
            recount(&party.room.results_csv(), &party.disk.history, &party.clients[&host].room);
        }
        let results = party.room.results_csv();
        let cells = rows(&results).into_iter().flatten();
        columns.extend(
            cells.filter(|(_, cell)| !["", "0"].contains(&&**cell)).map(|(column, _)| column),
        );
        party.start(host, Plan::Series).unwrap();
        let has_places = rows(&results).iter().any(|row| !row["rank"].is_empty());
        assert!(!has_places || party.room.results_csv_of(2) == Some(results));
    }
    for column in
        ["draws", "walkovers", "byes", "lots won", "votes played", "right picks", "departure"]
    {
        assert!(columns.contains(column), "the simulation is too tame: no {column}");
    }
}
