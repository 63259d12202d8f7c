//! The host's role, who stands in for it, and the address that it publishes.

use super::Room;
use super::connections::Connection;
use crate::guest::Guest;
use crate::{Address, AddressKind, GuestId, Millis, Role};

/// How long a host or a stand-in may be gone, as for a reload, before a guest takes their place.
const GRACE: Millis = 15_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StandIn {
    /// A host is present.
    Needless,
    Awaited {
        since: Millis,
    },
    /// Who stands in, if anybody is there to.
    Acting(Option<GuestId>),
    /// The one who stands in is not connected.
    Missed {
        guest: GuestId,
        since: Millis,
    },
}

impl Room {
    pub(super) fn choose_stand_in(&mut self, now: Millis) {
        let guests = &self.state.seating.guests;
        let has_dropped = |id| guests.get(id).is_some_and(|it| it.is_in() && !it.is_connected());
        self.stand_in = match self.stand_in {
            _ if self.pair().is_some() => StandIn::Acting(None),
            _ if self.connections.iter().any(|connection| connection.host) => StandIn::Needless,
            StandIn::Needless => StandIn::Awaited { since: now },
            StandIn::Awaited { since } if now < since + GRACE => self.stand_in,
            StandIn::Acting(Some(guest)) if has_dropped(guest) => {
                StandIn::Missed { guest, since: now }
            }
            StandIn::Missed { guest, since } if has_dropped(guest) && now < since + GRACE => {
                self.stand_in
            }
            _ => StandIn::Acting(self.fittest_to_stand_in()),
        };
    }

    /// The absent host's opponent comes last. Of the rest, a player comes before a spectator, then
    /// whoever stands in already, then the earliest to arrive.
    fn fittest_to_stand_in(&self) -> Option<GuestId> {
        let seating = &self.state.seating;
        let faces_host = |guest: &Guest| {
            let opponents = seating.tables.iter().filter_map(|table| table.opponent_of(guest.id));
            opponents.filter_map(|seat| seating.guests.at(seat)).any(|it| it.has_hosted)
        };
        let connected = seating.guests.list.iter().filter(|guest| guest.is_connected());
        let fittest = connected
            .min_by_key(|it| (faces_host(it), it.watching, Some(it.id) != self.acting_host()));
        fittest.map(|guest| guest.id)
    }

    pub(super) fn stand_in_deadline(&self) -> Option<Millis> {
        match self.stand_in {
            StandIn::Awaited { since } | StandIn::Missed { since, .. }
                if !self.connections.is_empty() =>
            {
                Some(since + GRACE)
            }
            _ => None,
        }
    }

    pub(super) fn acting_host(&self) -> Option<GuestId> {
        match self.stand_in {
            StandIn::Acting(guest) => guest,
            StandIn::Missed { guest, .. } => Some(guest),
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
