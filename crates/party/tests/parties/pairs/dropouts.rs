//! Crowds go through the real line into real rooms, and many of them drop out on the way.

use fastrand::Rng;
use tostadas_party::*;

use super::strangers_room;
use crate::support::*;

const STEP: Millis = 100;
/// From an answer of the line to the page's next request or its `hello`.
const LAG: Millis = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    Stays,
    /// Hangs up after this long in line.
    Cancels(Millis),
    /// Is paired, and never connects.
    Sleeps,
    /// Connects, and never answers the call.
    Stares,
    /// Answers it, and closes the page.
    Bolts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// Asks the line at this time.
    Asks(Millis),
    InLine,
    Paired {
        room: usize,
        seat: u8,
        at: Millis,
    },
    Playing,
    Gone,
}

#[derive(Debug)]
struct Person {
    habit: Habit,
    rating: i32,
    came: Millis,
    stage: Stage,
}

#[derive(Default)]
struct Crowd {
    people: Vec<Person>,
    line: Line<usize>,
    rooms: Vec<Party>,
    /// What each no-show cost the one who came.
    costs: Vec<Millis>,
}

impl Crowd {
    fn step(&mut self, now: Millis) {
        (0..self.people.len()).for_each(|who| self.people[who].stage = self.act(who, now));
        self.line.retain(|&who| self.people[who].stage == Stage::InLine);
        for exit in self.line.take_exits(now) {
            match exit {
                Exit::Lapsed(who) => self.people[who].stage = Stage::Asks(now + LAG),
                Exit::Paired(two) => {
                    for (who, seat) in two.into_iter().zip(1..) {
                        assert_eq!(self.people[who].stage, Stage::InLine, "paired twice");
                        self.people[who].stage =
                            Stage::Paired { room: self.rooms.len(), seat, at: now };
                    }
                    self.rooms.push(strangers_room(now));
                }
            }
        }
        self.rooms.iter_mut().for_each(|room| room.wait(STEP));
    }

    fn act(&mut self, who: usize, now: Millis) -> Stage {
        let Person { habit, rating, came, stage } = self.people[who];
        match (stage, habit) {
            (Stage::InLine, Habit::Cancels(after)) if now >= came + after => Stage::Gone,
            (Stage::Asks(at), _) if now >= at => {
                let device = Token::from_random((who as u128).to_le_bytes());
                self.line.join(who, Seek { device, rating: Some(rating), waited: now - came }, now);
                Stage::InLine
            }
            (Stage::Paired { .. }, Habit::Sleeps) => Stage::Gone,
            (Stage::Paired { room, seat, at }, _) if now == at + LAG => {
                let room = &mut self.rooms[room];
                let phone = room.open(Some(seat));
                if habit != Habit::Stares {
                    room.send(phone, Command::Ready { game: GameId(1) }).unwrap();
                }
                if habit == Habit::Bolts {
                    room.close(phone);
                }
                if matches!(habit, Habit::Stares | Habit::Bolts) { Stage::Gone } else { stage }
            }
            (Stage::Paired { room, seat, at }, _) if now > at + LAG => {
                let room = &self.rooms[room];
                match room.clients[&room.phone(seat.into())].tables.first() {
                    Some(table) if table.pace.unwrap().call.is_none() => Stage::Playing,
                    Some(_) => stage,
                    None => {
                        self.costs.push(now + LAG - at);
                        Stage::Asks(now + LAG)
                    }
                }
            }
            _ => stage,
        }
    }
}

fn person(rng: &mut Rng) -> Person {
    let dropouts = [Habit::Cancels(rng.u64(..3000)), Habit::Sleeps, Habit::Stares, Habit::Bolts];
    let (habit, came) = (dropouts.get(rng.usize(..10)).copied(), rng.u64(..60_000));
    Person {
        habit: habit.unwrap_or(Habit::Stays),
        rating: rng.i32(500..2400),
        came,
        stage: Stage::Asks(came),
    }
}

#[test]
fn nobody_is_left_stuck_and_no_dropout_costs_more_than_15_seconds() {
    let mut no_shows = 0;
    for (seed, size) in (0..40).map(|seed| (seed, 2 + seed % 20)).chain([(40, 2000)]) {
        let mut rng = Rng::with_seed(seed);
        let people = (0..size).map(|_| person(&mut rng)).collect();
        let mut crowd = Crowd { people, ..Crowd::default() };
        (0..150_000).step_by(STEP as usize).for_each(|now| crowd.step(now));

        let at = |stage| crowd.people.iter().filter(|it| it.stage == stage).count();
        let left: Vec<_> = crowd
            .people
            .iter()
            .filter(|it| !matches!(it.stage, Stage::Playing | Stage::Gone))
            .collect();
        // An odd one has nobody to meet, and is still in line.
        assert!(
            matches!(left[..], [] | [Person { stage: Stage::Asks(_) | Stage::InLine, .. }]),
            "seed {seed}: {left:?}"
        );
        let games = crowd
            .rooms
            .iter()
            .filter(|room| room.look().tables.iter().any(|it| it.pace.unwrap().call.is_none()));
        assert_eq!(at(Stage::Playing), 2 * games.count(), "seed {seed}");
        assert!(crowd.costs.iter().all(|&cost| cost <= 15_000), "seed {seed}: {:?}", crowd.costs);
        no_shows += crowd.costs.len();
    }
    assert!(no_shows > 300, "{no_shows}");
}
