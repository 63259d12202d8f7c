//! Shares work among threads, where there are any.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::thread;

/// A pass is 27 short jobs, so more threads would mostly wait.
const MOST_THREADS: usize = 8;

#[derive(Clone, Copy)]
pub struct Threads {
    count: usize,
}

impl Threads {
    /// At most so many threads, or else one for each core.
    pub fn new(most: Option<NonZeroUsize>) -> Threads {
        let most = most.or_else(|| thread::available_parallelism().ok());
        Threads { count: most.map_or(1, usize::from).min(MOST_THREADS) }
    }

    pub fn count(self) -> usize {
        self.count
    }

    /// Hands out the jobs in order, and returns when all are done. Each thread brings its own
    /// working memory `D` to every job that it takes.
    pub fn share<D: Default, J>(
        self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(&mut D, J) + Sync,
    ) {
        let jobs = Mutex::new(jobs.fuse());
        let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work_through = || {
            let mut own = D::default();
            std::iter::from_fn(next).for_each(|job| work(&mut own, job));
        };
        if self.count == 1 {
            // WebAssembly always comes this way.
            return work_through();
        }
        thread::scope(|scope| {
            for _ in 1..self.count {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work_through);
            }
            work_through();
        });
    }
}

/// A slice that jobs read and write in turn. A job's panic reaches the caller of [`Threads::share`],
/// so poison is ignored.
pub struct Shared<'a, T>(RwLock<&'a mut [T]>);

pub type Reading<'lock, 'a, T> = RwLockReadGuard<'lock, &'a mut [T]>;
pub type Writing<'lock, 'a, T> = RwLockWriteGuard<'lock, &'a mut [T]>;

impl<'a, T> Shared<'a, T> {
    pub fn new(items: &'a mut [T]) -> Self {
        Shared(RwLock::new(items))
    }

    pub fn read(&self) -> Reading<'_, 'a, T> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write(&self) -> Writing<'_, 'a, T> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }
}
