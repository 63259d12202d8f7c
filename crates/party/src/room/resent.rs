//! Knows a command again that was sent twice because its answer was lost.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Room;
use crate::{Command, Refusal};

/// A client has seldom more than one command without an answer.
const REMEMBERED: usize = 3;

/// Stands for a command that names its game, and so can work only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mark(u32);

impl Mark {
    pub fn of(command: &Command) -> Option<Mark> {
        command.acted().is_about_a_game().then_some(())?;
        let digest = Sha256::digest(serde_json::to_vec(command).ok()?);
        Some(Mark(u32::from_le_bytes(*digest.first_chunk()?)))
    }
}

/// The latest few.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Marks(Vec<Mark>);

impl Marks {
    pub fn note(&mut self, mark: Mark) {
        self.0.truncate(REMEMBERED - 1);
        self.0.insert(0, mark);
    }

    pub fn has(&self, mark: Mark) -> bool {
        self.0.contains(&mark)
    }
}

impl Room {
    /// Remembers a command about a game that worked, so that it is no error if it comes again.
    pub(super) fn note_fate(
        &mut self,
        sender: usize,
        command: &Command,
        fate: Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let player = match *command {
            Command::For { guest, .. } => Some(guest),
            _ => self.guest_of(&self.connections[sender]),
        };
        let (Some(mark), Some(player)) = (Mark::of(command), player) else { return fate };
        let seating = &mut self.state.seating;
        // Whoever sends an offer again on one connection has seen it declined, and is nagging.
        let mut is_nagging = false;
        if let Command::Offer { .. } = command.acted() {
            let is_open = seating.live_table_of(player).is_some_and(|it| it.open_offer().is_some());
            is_nagging = !is_open && self.connections[sender].offers.has(mark);
            self.connections[sender].offers.note(mark);
        }
        let obeyed = &mut seating.guests.get_in(player)?.obeyed;
        match fate {
            Ok(()) => {
                // A vote or a pick undoes the one before it.
                if let Command::Vote { .. } | Command::Pick { .. } = command.acted() {
                    *obeyed = Marks::default();
                }
                obeyed.note(mark);
                Ok(())
            }
            Err(Refusal::Unchanged | Refusal::Watching) => fate,
            Err(Refusal::AlreadyAsked) if is_nagging => fate,
            Err(_) if obeyed.has(mark) => Err(Refusal::Repeat),
            Err(_) => fate,
        }
    }
}
