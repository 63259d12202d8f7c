//! Counts connections, in all and by address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tostadas_party::Farewell;

use super::ClientAddress;
use crate::server::log::{self, Level};
use crate::server::options::Limits;

pub struct ConnectionLimit {
    most: usize,
    most_each: usize,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    all: usize,
    each: HashMap<ClientAddress, usize>,
}

/// A connection's place in the counts, until this is dropped.
pub struct Permit {
    limit: Arc<ConnectionLimit>,
    from: ClientAddress,
}

impl ConnectionLimit {
    pub fn new(limits: &Limits) -> Arc<ConnectionLimit> {
        let (most, most_each) = (limits.max_connections, limits.max_address_connections);
        Arc::new(ConnectionLimit { most, most_each, counts: Mutex::default() })
    }

    /// A proxy's connections serve many addresses, so only the limit on all applies to them.
    pub fn admit(
        self: &Arc<ConnectionLimit>,
        from: ClientAddress,
        is_proxy: bool,
    ) -> Option<Permit> {
        let mut counts = self.counts();
        let theirs = counts.each.get(&from).copied().unwrap_or(0);
        let (level, limit) = if counts.all >= self.most {
            (Level::Warn, "--max-connections")
        } else if theirs >= self.most_each && !is_proxy {
            (Level::Info, "--max-address-connections")
        } else {
            counts.all += 1;
            counts.each.insert(from, theirs + 1);
            return Some(Permit { limit: self.clone(), from });
        };
        drop(counts);
        log::refusal(level, from, Farewell::Crowded, limit);
        None
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.limit.counts();
        counts.all -= 1;
        if let Some(theirs @ 2..) = counts.each.remove(&self.from) {
            counts.each.insert(self.from, theirs - 1);
        }
    }
}
