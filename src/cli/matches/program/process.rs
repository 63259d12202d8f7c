//! One run of a program. No wait for it is endless, and all that it starts ends with it.

use std::future::pending;
use std::io;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use futures_util::FutureExt;
use process_wrap::tokio::{self as wrap, ChildWrapper, CommandWrap};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{ChildStdin, ChildStdout};
use tokio::time::timeout;

use super::command_line::CommandLine;
use super::stderr::{Echo, Listener};
use super::strays::Mark;

/// In bytes, with any lines that are skipped before it.
pub const LONGEST_ANSWER: u64 = 4096;
/// How long a program that is ending may take over it.
const ENDING: Duration = Duration::from_secs(1);

/// What came of a request.
pub enum Reply {
    Line(String),
    /// This was written before the request.
    Unasked(String),
    Endless,
    /// The time ran out, with this much of a line written.
    Late(String),
    /// The time ran out, with its input closed or too full to take the request.
    NotReading,
    Exited(ExitStatus),
    /// It has closed its output, and runs on.
    Closed,
}

pub struct Process {
    family: Family,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    stderr: Listener,
}

impl Process {
    pub fn start(command: &CommandLine, echo: &Echo) -> Result<Process, String> {
        let mut family = Family::start(command).map_err(|error| command.explain(&error))?;
        let child = &mut family.child;
        let pipes = child.stdout().take().zip(child.stderr().take());
        let (output, stderr) = pipes.ok_or_else(|| command.cannot_run("it has no pipes"))?;
        let (input, stderr) = (child.stdin().take(), echo.listen(stderr));
        Ok(Process { family, input, output: BufReader::new(output), stderr })
    }

    /// The first line that is waiting to be read, if any is.
    pub fn unasked(&mut self) -> Option<String> {
        let waiting = self.output.fill_buf().now_or_never()?.ok()?;
        text(waiting).lines().next().map(str::to_owned)
    }

    /// Skips lines that are no answer, but gives the last of them if the time runs out.
    pub async fn ask(
        &mut self,
        request: &str,
        time: Duration,
        is_answer: fn(&str) -> bool,
    ) -> Reply {
        let Some(input) = &mut self.input else { return Reply::NotReading };
        let (mut answer, mut is_sent) = (Vec::new(), false);
        let mut output = (&mut self.output).take(LONGEST_ANSWER);
        let exchange = async {
            // A program that has already ended may still have left an answer.
            is_sent = input.write_all(request.as_bytes()).await.and(input.flush().await).is_ok();
            while output.read_until(b'\n', &mut answer).await? > 0
                && !is_answer(&last_line(&answer))
            {}
            io::Result::Ok(())
        };
        // A child that outlives the program would keep its pipes open.
        let watch = async {
            _ = self.family.child.inner_mut().wait().await;
            self.family.kill();
            pending().await
        };
        let ended = timeout(time, async {
            tokio::select! { ended = exchange => ended, never = watch => never }
        });
        let (ended, line) = (ended.await, last_line(&answer));
        let otherwise = match ended {
            Ok(Ok(())) if output.limit() == 0 => return Reply::Endless,
            Ok(Ok(())) if is_answer(&line) => return Reply::Line(line),
            Ok(_) => Reply::Closed,
            Err(_) if !line.is_empty() && answer.ends_with(b"\n") => return Reply::Line(line),
            Err(_) if is_sent => Reply::Late(line),
            Err(_) => Reply::NotReading,
        };
        let patience = if matches!(otherwise, Reply::Closed) { ENDING } else { Duration::ZERO };
        self.family.exit(patience).await.map_or(otherwise, Reply::Exited)
    }

    /// Closes its input, and gives it this time to end.
    pub async fn hang_up(&mut self, patience: Duration) {
        self.input = None;
        self.family.exit(patience).await;
    }

    /// Kills it, and gives the last lines of its standard error.
    pub async fn stop(mut self) -> Vec<String> {
        _ = self.family.child.start_kill();
        _ = timeout(ENDING, self.family.child.wait()).await;
        // Strays may be holding its standard error open.
        drop(self.family);
        self.stderr.last_lines(ENDING).await
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\u{feff}', "").trim().to_owned()
}

fn last_line(bytes: &[u8]) -> String {
    text(bytes).lines().last().unwrap_or_default().trim().to_owned()
}

/// A program and its descendants: a session on Unix, and a job on Windows. Dropping it kills them.
struct Family {
    child: Box<dyn ChildWrapper>,
    /// The program's own ID, which on Unix is also its session's.
    id: Option<u32>,
    mark: Mark,
}

impl Family {
    fn start(line: &CommandLine) -> io::Result<Family> {
        let mark = Mark::unique();
        let mut command = CommandWrap::with_new(&line.program, |command| {
            command.args(&line.arguments).env(Mark::VARIABLE, &mark.0);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            #[cfg(target_os = "linux")]
            end_with_this_thread(command);
        });
        // Unlike a mere group, a session cannot reach our terminal.
        #[cfg(unix)]
        command.wrap(wrap::ProcessSession);
        #[cfg(windows)]
        {
            /// Keeps Ctrl+C from the program, whose end would pass for a crash.
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            command.wrap(wrap::CreationFlags(CREATE_NEW_PROCESS_GROUP));
            command.wrap(wrap::KillOnDrop).wrap(wrap::JobObject);
        }
        command.spawn().map(|child| Family { id: child.id(), child, mark })
    }

    fn kill(&mut self) {
        _ = self.child.start_kill();
        if let Some(session) = self.id {
            self.mark.sweep(session);
        }
    }

    /// How the program itself ended, if it does so in this time.
    async fn exit(&mut self, patience: Duration) -> Option<ExitStatus> {
        timeout(patience, self.child.inner_mut().wait()).await.ok()?.ok()
    }
}

/// In case we are killed outright. The wrapper that process-wrap has for this needs glibc.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn end_with_this_thread(command: &mut tokio::process::Command) {
    use rustix::process::{Signal, getpid, getppid, set_parent_process_death_signal};

    let parent = getpid();
    let tie = move || {
        set_parent_process_death_signal(Some(Signal::KILL))?;
        // No signal comes if we were killed just before.
        if getppid() == Some(parent) { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
    };
    // SAFETY: It makes two system calls, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(tie) };
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
    }
}
