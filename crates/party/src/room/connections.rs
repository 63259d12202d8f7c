//! Who is connected. A connection is a guest only if its token is a guest's.

use super::feed::Feed;
use super::{Marks, Room};
use crate::token::Fingerprint;
use crate::{Farewell, GuestId, GuestKind, Millis, Token, Votes, You};

/// The tabs and devices of one guest, or of the host.
const CONNECTIONS_EACH: usize = 4;
/// Screens and people who have yet to join, beyond one for each guest that the room may hold.
const SPARE_VISITORS: usize = 16;

/// The owner's name for a connection, never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

/// What a connection has shown.
#[derive(Clone, Debug, Default)]
pub struct Credentials {
    /// The token from its `hello`.
    pub token: Option<Token>,
    /// The host's key from its `hello`. A wrong one counts as none.
    pub host_key: Option<Token>,
    /// Whether it comes from the server's own machine.
    pub local: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Connection {
    pub id: ConnectionId,
    pub token: Option<Fingerprint>,
    pub host: bool,
    pub local: bool,
    /// The offers that it has sent.
    pub offers: Marks,
    pub feed: Feed,
}

impl Room {
    /// Lets a connection in. The next changes welcome it.
    ///
    /// # Errors
    ///
    /// If it is a stranger's and the room has too many of those.
    pub fn connect(
        &mut self,
        id: ConnectionId,
        credentials: Credentials,
        now: Millis,
    ) -> Result<(), Farewell> {
        self.tick(now);
        let Credentials { token, host_key, local } = credentials;
        let host = host_key.is_some_and(|key| key.fingerprint() == self.state.host_key)
            && self.pair().is_none();
        let token = token.map(|token| token.fingerprint());
        let new =
            Connection { id, token, host, local, offers: Marks::default(), feed: Feed::default() };

        // Strangers cannot crowd out a guest, and a guest's dead sockets cannot either.
        let owner = |it: &Connection| self.guest_of(it).ok_or(it.host);
        let alike: Vec<_> = self.connections.iter().filter(|it| owner(it) == owner(&new)).collect();
        let is_stranger = owner(&new) == Err(false);
        if is_stranger {
            if alike.len() >= self.venue.limits.guests + SPARE_VISITORS {
                return Err(Farewell::Crowded);
            }
        } else if alike.len() >= CONNECTIONS_EACH {
            let oldest = alike[0].id;
            self.connections.retain(|it| it.id != oldest);
            self.published.replaced.push(oldest);
        }
        self.state.local |= local && (host || self.state.seating.are_friends());
        self.connections.reserve_exact(1);
        self.connections.push(new);
        // A stranger changes nothing, unless time stood still for want of anybody.
        if !is_stranger || self.connections.len() == 1 {
            self.settle(now);
        }
        Ok(())
    }

    /// Notes that a connection is gone. Its guest keeps their seat.
    pub fn disconnect(&mut self, id: ConnectionId, now: Millis) {
        self.tick(now);
        self.connections.retain(|connection| connection.id != id);
        self.settle(now);
    }

    /// Everybody who is connected.
    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.connections.iter().map(|connection| connection.id)
    }

    pub(super) fn guest_of(&self, connection: &Connection) -> Option<GuestId> {
        self.owner_of(connection.token.as_ref()?)
    }

    /// The guest in the room that a token owns.
    pub(super) fn owner_of(&self, token: &Fingerprint) -> Option<GuestId> {
        self.state.seating.guests.with_token(token).filter(|it| it.is_in()).map(|guest| guest.id)
    }

    pub(super) fn is_removed(&self, connection: &Connection) -> bool {
        let is_barred = |token| self.state.seating.guests.is_barred(token);
        connection.token.as_ref().is_some_and(is_barred) && !connection.host
    }

    /// Marks who is present.
    pub(super) fn take_attendance(&mut self) {
        let is_screen = |it: &Connection| it.host && self.guest_of(it).is_none();
        self.state.seating.has_screen = self.connections.iter().any(is_screen);
        self.state.seating.deserted = self.connections.is_empty();
        for guest in &mut self.state.seating.guests.list {
            let is_theirs = |it: &&Connection| it.token.is_some() && it.token == guest.token;
            let theirs = || self.connections.iter().filter(is_theirs);
            let present = guest.kind != GuestKind::Phone || theirs().next().is_some();
            let host = theirs().any(|it| it.host);
            (guest.present, guest.host) = (present && guest.is_in(), host && guest.is_in());
            guest.has_hosted |= guest.host;
            // An earlier release could leave a guest with no phone away.
            guest.away &= guest.kind == GuestKind::Phone;
        }
    }

    pub(super) fn you(&self, connection: &Connection) -> You {
        let request = connection.token.as_ref().and_then(|token| self.state.claims.of(token));
        let claim = request.filter(|request| !request.denied).map(|request| request.claim);
        You {
            guest: self.guest_of(connection),
            role: self.role_of(connection),
            removed: self.is_removed(connection),
            claim,
            claim_needs_host: claim.is_some_and(|claim| self.needs_host(claim)),
            denied: request.is_some_and(|request| request.denied),
            withheld: self.withheld_from(connection),
            addresses: self.addresses_for(connection).to_vec(),
            votes: self.secret_votes(connection).unwrap_or_default(),
        }
    }

    /// Every view of a table is the same, so what only a team may see goes to each of its guests.
    fn secret_votes(&self, connection: &Connection) -> Option<Vec<Votes>> {
        let table = self.state.seating.tables.first()?;
        let poll = table.poll.as_ref().filter(|poll| poll.secret)?;
        let team = self.state.format.get().team_of(self.guest_of(connection)?)?;
        (team == table.seats[table.chooser()]).then(|| poll.count())
    }
}
