//! Descendants that leave their program's session, as daemons do. A job on Windows lets none go,
//! and only Linux has a way to get them back.

/// While this lives, orphans become our children. Dropping it kills them.
pub struct Strays;

#[cfg(not(target_os = "linux"))]
impl Strays {
    pub fn adopt() -> Option<Strays> {
        Some(Strays)
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::Strays;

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
            // Each that dies leaves its own children to us.
            while let Some(mut strays) = children() {
                strays.retain(|&stray| process::kill_process(stray, Signal::KILL).is_ok());
                if strays.is_empty() {
                    break;
                }
                for stray in strays {
                    _ = process::waitpid(Some(stray), WaitOptions::empty());
                }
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
