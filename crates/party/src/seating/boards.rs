//! Where guests with no phone play each other: on one shared device, or on paper.

use serde::{Deserialize, Serialize};
use tostadas_rules::{BySide, Outcome, Side, Termination};

use super::Seating;
use crate::table::Table;
use crate::{Ending, GameId, GuestKind, Millis, Refusal, Seat, TableId};

const MOST_PAPER: u32 = 16;

/// The boards for games in which neither player has a phone. Each holds one game at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct Boards {
    /// How many there are on paper: 0 to 16.
    pub paper: u32,
    /// Whether the host's device is one too. It must be if there is no other.
    pub device: bool,
}

impl Default for Boards {
    fn default() -> Boards {
        Boards { paper: 0, device: true }
    }
}

impl Boards {
    pub(crate) fn count(self) -> usize {
        self.paper as usize + usize::from(self.device)
    }

    pub(crate) fn is_valid(self) -> bool {
        self.paper <= MOST_PAPER && self.count() > 0
    }
}

/// What a game is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    /// The players' phones, or else the shared device.
    #[default]
    Screen,
    /// The paper board of this number, from 1.
    Paper(u32),
}

impl Surface {
    pub fn paper(self) -> Option<u32> {
        match self {
            Surface::Screen => None,
            Surface::Paper(number) => Some(number),
        }
    }

    pub fn is_screen(&self) -> bool {
        *self == Surface::Screen
    }
}

/// The boards that no game occupies.
pub(crate) struct FreeBoards {
    device: bool,
    paper: Vec<u32>,
}

impl FreeBoards {
    /// Where these two could play at this table now, if anywhere.
    pub fn pick(&self, table: TableId, seats: BySide<Seat>, seating: &Seating) -> Option<Surface> {
        let (boards, device) = (seating.settings.boards, self.device.then_some(Surface::Screen));
        if !seating.needs_device(seats) {
            return Some(Surface::Screen);
        }
        if seating.kinds(seats) != [Some(GuestKind::NoPhone); 2] {
            return device;
        }
        // A table keeps to one board where it can, so that a winner who stays on need not move.
        let own = self.paper.iter().find(|&&number| number + u32::from(boards.device) == table.0);
        let paper = |number: Option<&u32>| number.copied().map(Surface::Paper);
        let (device, any) = (device.filter(|_| boards.device), paper(self.paper.first()));
        // A lent phone is wanted for its owner's games too.
        paper(own).or(if seating.lender.is_some() { any.or(device) } else { device.or(any) })
    }
}

impl Seating {
    pub fn free_boards(&self, now: Millis) -> FreeBoards {
        let mut busy = self.tables.iter().filter(|it| it.surface.is_screen() && !it.is_vacant(now));
        FreeBoards {
            device: !busy.any(|table| self.needs_device(table.seats)),
            paper: (1..=self.settings.boards.paper).filter(|&it| self.is_paper_free(it)).collect(),
        }
    }

    /// Whether a guest with no phone meets an opponent who has none to lend.
    pub fn is_phoneless(&self, seats: BySide<Seat>) -> bool {
        let kinds = self.kinds(seats);
        kinds.contains(&Some(GuestKind::NoPhone)) && !kinds.contains(&Some(GuestKind::Phone))
    }

    /// Whether a table waits for people however long they take, so that its time stands still.
    pub(super) fn is_untimed(&self, table: &Table) -> bool {
        let is_lent = |lender| {
            self.guests.get(lender).is_some_and(|it| it.present)
                && self.live_table_of(lender).is_none_or(|it| !it.surface.is_screen())
        };
        let has_device = || self.has_screen || self.lender.is_some_and(is_lent);
        match table.surface {
            Surface::Paper(_) => true,
            Surface::Screen if table.is_live() => self.is_phoneless(table.seats) && !has_device(),
            Surface::Screen => self.one_device,
        }
    }

    /// Changes the boards of games to come. Those under way on paper are played out.
    pub fn set_boards(&mut self, boards: Boards) -> Result<(), Refusal> {
        if !boards.is_valid() {
            return Err(Refusal::BadBoards { limit: MOST_PAPER });
        }
        if std::mem::replace(&mut self.settings.boards, boards) == boards {
            return Err(Refusal::Unchanged);
        }
        let is_called_here = |it: &&Table| {
            it.is_calling()
                && it.surface.is_screen()
                && self.kinds(it.seats) == [Some(GuestKind::NoPhone); 2]
        };
        match self.tables.iter().find(is_called_here) {
            Some(table) if !boards.device && self.first_free_paper() <= boards.paper => {
                self.use_paper(table.game)
            }
            _ => Ok(()),
        }
    }

    /// Moves a game with no move yet to paper, on one more board if all are taken.
    pub fn use_paper(&mut self, game: GameId) -> Result<(), Refusal> {
        let table = self.table_of(game)?;
        let replays = table.pace.as_ref().ok_or(Refusal::WrongFormat)?.replays;
        let are_people = |kind: &Option<_>| kind.is_some_and(|kind| kind != GuestKind::Bot);
        match table.surface {
            _ if !table.is_live() => Err(Refusal::GameOver),
            Surface::Paper(_) => Err(Refusal::Unchanged),
            _ if !self.kinds(table.seats).iter().all(are_people) => Err(Refusal::WrongFormat),
            _ if !table.board.moves().is_empty() => Err(Refusal::Playing),
            _ => {
                self.call(table.id, table.seats, replays, Surface::Paper(self.first_free_paper()));
                Ok(())
            }
        }
    }

    /// Takes the result of a game on paper. There is nothing to look at, so its table goes at once.
    pub fn report(
        &mut self,
        game: GameId,
        winner: Option<Side>,
        now: Millis,
    ) -> Result<(), Refusal> {
        let Table { id, surface, seats, .. } = *self.table_of(game)?;
        surface.paper().ok_or(Refusal::NotOnPaper)?;
        let draw = Ending { outcome: Outcome::Draw, termination: Termination::Agreement };
        self.end_game(game, winner.map_or(draw, |it| Ending::loss(!it, Termination::Goal)), now);
        Side::ALL.into_iter().for_each(|side| self.set_away(seats[side], false));
        self.close_table(id);
        Ok(())
    }

    /// Puts a game back that was taken away, on another paper board if its own is in use.
    pub fn reopen(&mut self, mut table: Table) {
        if table.surface.paper().is_some_and(|number| !self.is_paper_free(number)) {
            table.surface = Surface::Paper(self.first_free_paper());
        }
        self.tables.insert(self.tables.partition_point(|it| it.id < table.id), table);
    }

    fn needs_device(&self, seats: BySide<Seat>) -> bool {
        let lends = |side| self.lender.is_some_and(|lender| seats[side] == lender.into());
        self.is_phoneless(seats) || Side::ALL.into_iter().any(lends)
    }

    fn kinds(&self, seats: BySide<Seat>) -> [Option<GuestKind>; 2] {
        Side::ALL.map(|side| self.guests.at(seats[side]).map(|guest| guest.kind))
    }

    fn is_paper_free(&self, number: u32) -> bool {
        self.tables.iter().all(|table| table.surface != Surface::Paper(number))
    }

    fn first_free_paper(&self) -> u32 {
        (1..).find(|&number| self.is_paper_free(number)).unwrap_or(1)
    }
}
