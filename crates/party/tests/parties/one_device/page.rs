//! The page's part: it keeps the party, the history and a stack of checkpoints.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tostadas_party::*;
use tostadas_rules::Side;

use crate::recount::recount;
use crate::support::{acting_for, play};

pub const PHONE: Boards = Boards { paper: 0, device: true };
pub const SWISS: Plan = Plan::Swiss { rounds: None };
pub const PLANS: [Plan; 4] = [Plan::WinnerStays, Plan::Knockout, Plan::RoundRobin, SWISS];
const NOW: Millis = 1_800_000_000_000;

pub const fn paper(paper: u32) -> Boards {
    Boards { paper, device: false }
}

pub const fn phone_and(paper: u32) -> Boards {
    Boards { paper, device: true }
}

pub fn names(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("Guest {number}")).collect()
}

pub fn request(saved: &Value, wish: &Value) -> Value {
    json!({ "saved": saved, "now": NOW, "elapsed": 0, "wish": wish })
}

pub fn ask(saved: &Value, wish: Value) -> Value {
    serde_json::from_str(&respond_on_one_device(&request(saved, &wish).to_string())).unwrap()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub saved: Value,
    pub history: Vec<FinishedGame>,
    pub checkpoints: Vec<Checkpoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub undoes: Value,
    pub text: String,
    /// How long the history was.
    games: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reply {
    Party(Box<Turn>),
    Fault(String),
}

#[derive(Deserialize)]
struct Turn {
    saved: Value,
    finished: Vec<FinishedGame>,
    checkpoint: Option<(Value, String)>,
    welcome: Welcome,
    refusal: Option<Refusal>,
    due: Option<Millis>,
}

#[derive(Clone)]
pub struct Page {
    pub kept: Kept,
    pub room: RoomView,
    pub tables: Vec<TableView>,
    pub due: Option<Millis>,
    pub now: Millis,
    /// The time on screen that the next request tells of.
    pub elapsed: Millis,
}

/// All that undo must give back. The numbers of games are never used again.
pub type Scene = (PartyView, FormatView, Vec<(TableId, [GuestId; 2], Option<u32>, usize)>);

fn turn(request: &Value) -> Turn {
    match serde_json::from_str(&respond_on_one_device(&request.to_string())).unwrap() {
        Reply::Party(turn) => *turn,
        Reply::Fault(fault) => panic!("{fault}: {request}"),
    }
}

impl Page {
    pub fn begin(guests: usize, boards: Boards, plan: Plan) -> Page {
        Page::after(Kept::default(), guests, boards, plan, 1)
    }

    pub fn after(last: Kept, guests: usize, boards: Boards, plan: Plan, seed: u32) -> Page {
        let begin = json!({ "names": names(guests), "boards": boards, "plan": plan, "seed": seed });
        Page::open(Kept { checkpoints: Vec::new(), ..last }, json!({ "begin": begin }))
    }

    pub fn open(kept: Kept, wish: Value) -> Page {
        let Turn { saved, welcome, due, .. } = turn(&request(&kept.saved, &wish));
        let Welcome { room, tables, .. } = welcome;
        Page { kept: Kept { saved, ..kept }, room, tables, due, now: NOW, elapsed: 0 }
    }

    fn wish(&mut self, wish: Value) -> Result<(), Refusal> {
        let (kept, elapsed) = (&mut self.kept, std::mem::take(&mut self.elapsed));
        let turn = turn(
            &json!({ "saved": kept.saved, "now": self.now, "elapsed": elapsed, "wish": wish }),
        );
        assert!(turn.finished.is_empty() || turn.checkpoint.is_some(), "a result cannot be undone");
        let games = kept.history.len();
        kept.checkpoints.extend(turn.checkpoint.map(|(undoes, text)| Checkpoint {
            undoes,
            text,
            games,
        }));
        kept.history.extend(turn.finished);
        (kept.saved, self.due) = (turn.saved, turn.due);
        (self.room, self.tables) = (turn.welcome.room, turn.welcome.tables);
        turn.refusal.map_or(Ok(()), Err)
    }

    pub fn look(&mut self, elapsed: Millis) {
        self.elapsed = elapsed;
        self.wish(json!("look")).unwrap();
    }

    pub fn send(&mut self, command: Command) -> Result<(), Refusal> {
        self.wish(json!({ "command": command }))
    }

    pub fn undo(&mut self, force: bool) -> Result<(), Refusal> {
        let Checkpoint { text, games, .. } = self.kept.checkpoints.last().unwrap().clone();
        self.wish(json!({ "undo": { "checkpoint": text, "force": force } }))?;
        self.kept.checkpoints.pop();
        self.kept.history.truncate(games);
        Ok(())
    }

    /// The table on the device.
    pub fn table(&self) -> TableView {
        self.tables.iter().find(|table| table.paper.is_none()).unwrap().clone()
    }

    pub fn on_paper(&self, number: u32) -> TableView {
        self.tables.iter().find(|table| table.paper == Some(number)).unwrap().clone()
    }

    /// Acts for one side of the game on the device.
    pub fn act(&mut self, side: Side, command: impl Fn(At) -> Command) -> Result<(), Refusal> {
        let table = self.table();
        self.send(acting_for(table.players[side], command(table.at)))
    }

    /// Answers the call on the device if there is one, and plays these moves.
    pub fn play(&mut self, moves: &str) {
        if self.table().pace.unwrap().call.is_some() {
            self.act(Side::X, |at| Command::Ready { game: at.game }).unwrap();
        }
        for text in moves.split_whitespace() {
            self.act(self.table().view.chooser, |at| play(at, text)).unwrap();
        }
    }

    pub fn clear(&mut self) {
        self.send(Command::ClearTable { game: self.table().at.game }).unwrap();
    }

    /// Ends a game, wherever it is played, and frees its board.
    pub fn finish(&mut self, table: &TableView, winner: Option<Side>) {
        if table.paper.is_some() {
            return self.send(Command::Report { game: table.at.game, winner }).unwrap();
        }
        self.play("");
        match winner {
            Some(winner) => self.act(!winner, |at| Command::Resign { at }).unwrap(),
            None => self.act(Side::X, |at| Command::Offer { at, kind: OfferKind::Draw }).unwrap(),
        }
        self.clear();
    }

    /// Has x win at the first table.
    pub fn finish_first(&mut self) {
        self.finish(&self.tables[0].clone(), Some(Side::X));
    }

    pub fn play_out(&mut self) {
        while !self.is_over() {
            self.finish_first();
        }
        self.recount();
    }

    pub fn is_over(&self) -> bool {
        self.room.party.phase == Phase::Over
    }

    pub fn undoes(&self) -> &Value {
        &self.kept.checkpoints.last().unwrap().undoes
    }

    pub fn scene(&self) -> Scene {
        let table = |it: &TableView| (it.id, [it.players.x, it.players.o], it.paper, it.at.ply);
        (self.room.party.clone(), self.room.format.clone(), self.tables.iter().map(table).collect())
    }

    pub fn file(&self, wish: Value) -> String {
        ask(&self.kept.saved, wish)["file"].as_str().unwrap().into()
    }

    pub fn recount(&self) {
        recount(
            &self.file(json!({ "results": { "party": null } })),
            &self.kept.history,
            &self.room,
        );
    }
}
