//! Runs the steps of a long task, and tells how long each took.

use std::panic::resume_unwind;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use xshell::Shell;

pub struct Steps {
    finished: Mutex<Vec<(&'static str, Duration)>>,
}

impl Steps {
    /// Runs a task, and then lists the times of its steps, whether it passed or not.
    pub fn timed(task: impl FnOnce(&Steps) -> Result<()>) -> Result<()> {
        let (start, steps) = (Instant::now(), Steps { finished: Mutex::default() });
        let outcome = task(&steps);
        let finished = steps.finished.into_inner().unwrap_or_else(PoisonError::into_inner);
        eprintln!();
        for (name, time) in finished.into_iter().chain([("in all", start.elapsed())]) {
            eprintln!("{:>6}  {name}", minutes_and_seconds(time));
        }
        outcome
    }

    pub fn run<T>(&self, name: &'static str, step: impl FnOnce() -> Result<T>) -> Result<T> {
        let start = Instant::now();
        let outcome = step();
        let time = start.elapsed();
        eprintln!("== {name}: {}", minutes_and_seconds(time));
        self.finished.lock().unwrap_or_else(PoisonError::into_inner).push((name, time));
        outcome.with_context(|| format!("this step failed: {name}"))
    }
}

/// Does two things at once, so that one can use the cores while the other waits or uses only one.
pub fn side_by_side<A, B: Send>(
    sh: &Shell,
    first: impl FnOnce(&Shell) -> Result<A>,
    second: impl FnOnce(&Shell) -> Result<B> + Send,
) -> Result<(A, B)> {
    let own_shell = sh.clone();
    thread::scope(|scope| {
        let second = scope.spawn(move || second(&own_shell));
        Ok((first(sh)?, second.join().unwrap_or_else(|panic| resume_unwind(panic))?))
    })
}

fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn a_step_that_fails_on_either_side_fails_the_task() -> Result<()> {
        let sh = Shell::new()?;
        for failing in ["first", "second"] {
            let outcome = Steps::timed(|steps| {
                let step =
                    |name| steps.run(name, || if name == failing { bail!("no") } else { Ok(()) });
                side_by_side(&sh, |_| step("first"), |_| step("second")).map(drop)
            });
            let said = outcome.map_err(|error| error.to_string());
            assert_eq!(said, Err(format!("this step failed: {failing}")));
        }
        Ok(())
    }
}
