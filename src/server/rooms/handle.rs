//! How other threads reach the room loop.

use std::sync::{Arc, mpsc};

use mio::Waker;
use tokio::sync::oneshot;

use super::RoomLoop;

pub(super) type Job = Box<dyn FnOnce(&mut RoomLoop) + Send>;

/// The room loop has ended, or failed to answer.
pub struct Stopped;

#[derive(Clone)]
pub struct Handle {
    jobs: mpsc::Sender<Job>,
    waker: Arc<Waker>,
}

impl Handle {
    pub(super) fn new(waker: Waker) -> (Handle, mpsc::Receiver<Job>) {
        let (jobs, receiver) = mpsc::channel();
        (Handle { jobs, waker: Arc::new(waker) }, receiver)
    }

    /// Runs `job` at the start of the room loop's next turn.
    pub async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut RoomLoop) -> T + Send + 'static,
    ) -> Result<T, Stopped> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(|room_loop| drop(answer.send(job(room_loop))));
        self.jobs.send(job).map_err(|_| Stopped)?;
        self.waker.wake().map_err(|_| Stopped)?;
        answered.await.map_err(|_| Stopped)
    }
}
