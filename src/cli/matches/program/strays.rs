//! Descendants that leave their program's process group, as `timeout` and daemons do. A job on
//! Windows lets none go, and only Linux has a way to get them back.

use std::sync::atomic::{AtomicU64, Ordering};

/// While this lives, orphans become our children. Dropping it kills them.
pub struct Strays;

/// A value in the environment of one run of a program, which tells its orphans from the opponent's.
pub struct Mark(pub String);

impl Mark {
    pub const VARIABLE: &str = "TOSTADAS_PLAYER_RUN";

    pub fn unique() -> Mark {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        Mark(format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed)))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn sweep(&self, _session: u32) {}
}

#[cfg(not(target_os = "linux"))]
impl Strays {
    pub fn adopt() -> Option<Strays> {
        Some(Strays)
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::{Mark, Strays};

    impl Strays {
        pub fn adopt() -> Option<Strays> {
            // A shell's `exec` can leave us children of its own, which are not ours to kill.
            if !children()?.is_empty() {
                return None;
            }
            process::set_child_subreaper(Some(process::getpid())).ok().map(|()| Strays)
        }
    }

    impl Drop for Strays {
        fn drop(&mut self) {
            kill_children(|_| true);
        }
    }

    impl Mark {
        /// Kills the orphans that have this mark or are in this session.
        pub fn sweep(&self, session: u32) {
            let entry = format!("{}={}", Mark::VARIABLE, self.0);
            kill_children(|child| {
                let path = format!("/proc/{}/environ", child.as_raw_nonzero());
                let environment = std::fs::read(path).unwrap_or_default();
                environment.split(|&byte| byte == 0).any(|it| it == entry.as_bytes())
                    || process::getsid(Some(child))
                        .is_ok_and(|id| id.as_raw_nonzero().get().unsigned_abs() == session)
            });
        }
    }

    fn kill_children(is_stray: impl Fn(Pid) -> bool) {
        // Each that dies leaves its own children to us.
        while let Some(mut strays) = children() {
            strays.retain(|&it| is_stray(it) && process::kill_process(it, Signal::KILL).is_ok());
            if strays.is_empty() {
                break;
            }
            for stray in strays {
                _ = process::waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }

    /// Those of the main thread, which starts the programs and is given the orphans.
    fn children() -> Option<Vec<Pid>> {
        let list = format!("/proc/self/task/{}/children", std::process::id());
        let ids = std::fs::read_to_string(list).ok()?;
        ids.split_whitespace().map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }
}
