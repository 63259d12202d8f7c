//! Runs slow work off the async threads, a few jobs at a time, in turns among addresses.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::server::visitors::ClientAddress;

pub struct Workers {
    count: usize,
    free: Arc<Semaphore>,
    /// An address may have only `count` jobs running or in line. Its others wait to get in line,
    /// so that nobody waits behind a flood of them.
    places: Mutex<HashMap<ClientAddress, Weak<Semaphore>>>,
}

/// One of the few, which is free again when this is dropped.
pub struct Worker {
    _permits: [OwnedSemaphorePermit; 2],
}

impl Workers {
    pub fn new(count: usize) -> Workers {
        Workers { count, free: Semaphore::new(count).into(), places: Mutex::default() }
    }

    /// Gives `None` if the job panics.
    pub async fn run<T: Send + 'static>(
        &self,
        from: ClientAddress,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        self.reserve(from).await?.run(job).await
    }

    pub async fn reserve(&self, from: ClientAddress) -> Option<Worker> {
        let place = self.places_of(from).acquire_owned().await.ok()?;
        Some(Worker { _permits: [self.free.clone().acquire_owned().await.ok()?, place] })
    }

    fn places_of(&self, address: ClientAddress) -> Arc<Semaphore> {
        let mut all = self.places.lock().unwrap_or_else(PoisonError::into_inner);
        all.get(&address).and_then(Weak::upgrade).unwrap_or_else(|| {
            all.retain(|_, places| places.strong_count() > 0);
            let places = Arc::new(Semaphore::new(self.count));
            all.insert(address, Arc::downgrade(&places));
            places
        })
    }
}

impl Worker {
    /// Gives `None` if the job panics.
    pub async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let done = tokio::task::spawn_blocking(move || {
            // A job runs on even if its asker has hung up.
            let _held_until_done = self;
            job()
        });
        done.await.ok()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    fn address(number: u8) -> ClientAddress {
        ClientAddress::of([203, 0, 113, number].into())
    }

    #[tokio::test]
    async fn a_visitor_does_not_wait_behind_the_flood_of_another() {
        let workers = Workers::new(1);
        let ((finish, may_finish), (done, order)) = (mpsc::channel(), mpsc::channel());
        let job = |from| {
            let done = done.clone();
            workers.run(address(from), move || done.send(from).unwrap())
        };
        let first = workers.run(address(1), move || may_finish.recv().unwrap());
        tokio::join!(biased; first, job(1), job(1), job(2), async { finish.send(()).unwrap() });
        assert_eq!(order.try_iter().collect::<Vec<_>>(), [2, 1, 1]);
    }

    #[tokio::test]
    async fn addresses_that_have_been_served_are_forgotten() {
        let workers = Workers::new(2);
        for from in 0..50 {
            assert_eq!(workers.run(address(from), move || from).await, Some(from));
        }
        assert_eq!(workers.places.lock().unwrap().len(), 1);
    }
}
