//! The ways in which a match is interrupted. The programs hear none of them, so each must be caught.

use std::io;
use std::process::ExitCode;

/// Listens from the moment of the call, and gives the exit code that shells expect of the signal.
#[cfg(unix)]
pub fn stop() -> io::Result<impl Future<Output = ExitCode>> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut waits = Vec::new();
    let hangup = (!ignores_hangups()).then_some(SIGHUP);
    for number in [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup) {
        let mut signal = tokio::signal::unix::signal(number.into())?;
        waits.push(Box::pin(async move {
            signal.recv().await;
            ExitCode::from(128 + number as u8)
        }));
    }
    Ok(async { futures_util::future::select_all(waits).await.0 })
}

/// Whether the match runs under `nohup`, which only Linux tells.
#[cfg(unix)]
fn ignores_hangups() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored.and_then(|set| u64::from_str_radix(set.trim(), 16).ok()).is_some_and(|set| set & 1 == 1)
}

/// However else we end, Windows ends the programs' jobs with us.
#[cfg(windows)]
pub fn stop() -> io::Result<impl Future<Output = ExitCode>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
        ExitCode::from(130)
    })
}
