//! The host's role, who stands in for it, and the address that it publishes.

use super::Room;
use super::connections::Connection;
use crate::{Address, AddressKind, GuestId, Millis, Role};

/// How long a host may be gone, as for a reload, before a guest stands in.
const GRACE: Millis = 15_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StandIn {
    /// A host is present.
    Needless,
    Awaited {
        since: Millis,
    },
    /// The longest-standing guest who was present, if there was one.
    Acting(Option<GuestId>),
}

impl Room {
    pub(super) fn choose_stand_in(&mut self, now: Millis) {
        let guests = &self.state.seating.guests;
        self.stand_in = match self.stand_in {
            _ if self.connections.iter().any(|connection| connection.host) => StandIn::Needless,
            StandIn::Needless => StandIn::Awaited { since: now },
            StandIn::Awaited { since } if now < since + GRACE => self.stand_in,
            StandIn::Acting(Some(guest)) if guests.is_present(guest) => self.stand_in,
            _ => {
                let connected =
                    |id| self.connections.iter().any(|it| self.guest_of(it) == Some(id));
                StandIn::Acting(guests.list.iter().map(|guest| guest.id).find(|&id| connected(id)))
            }
        };
    }

    pub(super) fn stand_in_deadline(&self) -> Option<Millis> {
        match self.stand_in {
            StandIn::Awaited { since } => Some(since + GRACE),
            _ => None,
        }
    }

    pub(super) fn acting_host(&self) -> Option<GuestId> {
        match self.stand_in {
            StandIn::Acting(guest) => guest,
            _ => None,
        }
    }

    pub(super) fn role_of(&self, connection: &Connection) -> Option<Role> {
        if connection.host {
            return Some(Role::Host);
        }
        (self.acting_host()? == self.guest_of(connection)?).then_some(Role::ActingHost)
    }

    /// Anybody can host on a public server, so the role alone does not reveal its interfaces.
    pub(super) fn addresses_for(&self, connection: &Connection) -> &[Address] {
        if connection.host && connection.local { &self.venue.addresses } else { &[] }
    }

    /// A pick counts only while the machine still has that address.
    pub(super) fn join_url(&self) -> Option<String> {
        let may_show = |address: &&Address| self.state.local || address.kind == AddressKind::Public;
        let shown = || self.venue.addresses.iter().filter(may_show);
        let picked = shown().find(|address| Some(&address.url) == self.state.address.as_ref());
        Some(format!("{}/r/{}", picked.or_else(|| shown().next())?.url, self.code()))
    }
}
