//! What a process has used, as Linux reports it.

use std::fs::{read_dir, read_to_string};

use crate::support::Server;

/// Does some work, and gives the seconds for which the server's threads ran meanwhile.
pub fn cpu_seconds<T>(server: &Server, work: impl FnOnce() -> T) -> (T, Option<f64>) {
    let so_far = || {
        let threads = read_dir(format!("/proc/{}/task", server.process.id())).ok()?;
        let stats = threads.filter_map(|it| read_to_string(it.ok()?.path().join("schedstat")).ok());
        stats.map(|it| it.split(' ').next()?.parse::<f64>().ok()).sum::<Option<f64>>()
    };
    let (before, result) = (so_far(), work());
    (result, so_far().zip(before).map(|(after, before)| (after - before) / 1e9))
}

pub fn peak_megabytes(server: &Server) -> Option<f64> {
    let status = read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
