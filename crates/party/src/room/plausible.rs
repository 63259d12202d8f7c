//! Refuses what no party on one device comes to. Anybody can send a server such a party, and must
//! not keep it busy that way.

use serde::de::Error;
use serde_json::Value;

use super::{Room, STATE_VERSION};
use crate::format::AnyFormat;
use crate::guest::Guest;
use crate::one_device::MOST_GUESTS;
use crate::table::Table;
use crate::{GuestKind, RestoreError, Seat, TimeControl};

/// The first version of the state to hold a party on one device.
const FIRST_VERSION: u64 = 5;
/// Above every count and every clock's milliseconds, and far below where a sum overflows.
const LARGEST: u64 = 1 << 24;

/// Checks the version and the numbers of a state or a checkpoint, before anything acts on them.
pub(crate) fn check_stored(stored: &str) -> Result<(), RestoreError> {
    let value: Value = serde_json::from_str(stored)?;
    let version = value["version"].as_u64().unwrap_or(0);
    if version > STATE_VERSION.into() {
        return Err(RestoreError::Newer(version.try_into().unwrap_or(u32::MAX)));
    }
    require(version >= FIRST_VERSION && has_small_numbers(&value))
}

/// Seeds and the marks of obeyed commands are only bits.
fn has_small_numbers(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_u64().is_some_and(|number| number <= LARGEST),
        Value::Array(items) => items.iter().all(has_small_numbers),
        Value::Object(fields) => (fields.iter())
            .all(|(name, it)| matches!(&**name, "seed" | "obeyed") || has_small_numbers(it)),
        _ => true,
    }
}

impl Room {
    pub(crate) fn check_one_device(&self) -> Result<(), RestoreError> {
        let seating = &self.state.seating;
        let (settings, guests) = (seating.settings, &seating.guests.list);
        let is_guest = |(at, guest): (usize, &Guest)| {
            (guest.kind, guest.bot) == (GuestKind::NoPhone, None)
                && guests[..at].iter().all(|other| other.id != guest.id)
        };
        let is_table = |table: &Table| {
            Seat::guests(table.seats).is_some()
                && table.clock.as_ref().is_none_or(|it| it.left.x.max(it.left.o) <= LARGEST)
        };
        require(
            seating.one_device
                && self.state.gathering.is_none()
                && seating.pair.is_none()
                && settings.boards.is_valid()
                && settings.clock.is_none_or(TimeControl::is_valid)
                // Undo can bring back a guest whose place has been filled.
                && seating.guests.count_in() <= 2 * MOST_GUESTS
                && guests.len() <= 16 * MOST_GUESTS
                && guests.iter().enumerate().all(is_guest)
                && seating.tables.len() <= MOST_GUESTS
                && seating.tables.iter().all(is_table)
                && seating.results.since(0).count() <= MOST_GUESTS * MOST_GUESTS
                && match &self.state.format {
                    AnyFormat::WinnerStays(format) => format.is_plausible(seating),
                    AnyFormat::Tournament(format) => format.is_plausible(seating),
                    _ => false,
                },
        )
    }
}

fn require(is_plausible: bool) -> Result<(), RestoreError> {
    let damaged = || serde_json::Error::custom("no party on one device").into();
    is_plausible.then_some(()).ok_or_else(damaged)
}
