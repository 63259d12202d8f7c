//! A player that is somebody's program: what it is asked, and what its answers and failures mean.

mod command_line;
mod process;
mod stderr;
mod strays;

use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;
use tostadas_rules::{Game, Move, Rules, Setup, Side};

use self::command_line::CommandLine;
use self::process::{LONGEST_ANSWER, Process, Reply};
use self::stderr::Echo;
pub use self::strays::Strays;
use super::forfeit::{Fault, Forfeit};
use crate::cli::text::excerpt;

/// What a first answer has on top of the move time.
const START_UP: Duration = Duration::from_secs(10);
/// The same, after a start that timed out. A silent program would hold up every game.
const START_UP_AFTER_SILENCE: Duration = Duration::from_secs(2);
/// The exit codes with which a shell or `env` says that it could not run a command.
const NOT_RUN: [i32; 2] = [126, 127];
const ONLY_MOVES: &str = "Print one move for each request, and all else to standard error";

/// The line that a program gets for each choice. Its fields and their order are a public contract.
#[derive(Serialize)]
struct Request<'a> {
    game: u32,
    rules: Rules,
    position: Setup,
    you: Side,
    moves: &'a [Move],
    legal: Vec<Move>,
}

pub struct Program {
    command: CommandLine,
    move_time: Duration,
    start_up: Duration,
    echo: Echo,
    /// There is none between a forfeit and the next request.
    process: Option<Process>,
    /// The last game in which this process answered.
    answered_in: Option<u32>,
    has_ever_answered: bool,
}

impl Program {
    pub fn start(
        line: &str,
        name: &str,
        move_time: Duration,
        bar: &ProgressBar,
    ) -> Result<Program, String> {
        let (command, echo) = (CommandLine::read(line)?, Echo::new(name, bar));
        Ok(Program {
            process: Some(Process::start(&command, &echo)?),
            command,
            move_time,
            start_up: START_UP,
            echo,
            answered_in: None,
            has_ever_answered: false,
        })
    }

    /// Has the program make the game's next move, or else forfeit. It fails if it cannot be run.
    pub async fn play(&mut self, number: u32, game: &mut Game) -> Result<Option<Forfeit>, String> {
        let mut reply = self.ask(number, game).await?;
        // To leave quietly or to write on once a game is over is no fault in the next.
        let is_left_over = match reply {
            Reply::Exited(status) => status.success(),
            Reply::Unasked(_) => true,
            _ => false,
        };
        if is_left_over && self.is_between_games(number) {
            self.stop().await;
            reply = self.ask(number, game).await?;
        }
        let code = if let Reply::Exited(status) = reply { status.code() } else { None };
        let Err(forfeit) = self.judge(reply, number, game) else { return Ok(None) };
        let stderr = self.stop().await;
        if !self.has_ever_answered && code.is_some_and(|code| NOT_RUN.contains(&code)) {
            return Err(self.command.cannot_run(stderr.last().map_or("no such command", |it| it)));
        }
        Ok(Some(Forfeit { stderr, ..forfeit }))
    }

    /// Ends the program, unless it ends by itself in this time.
    pub async fn dismiss(mut self, patience: Duration) {
        if let Some(process) = &mut self.process {
            process.hang_up(patience).await;
        }
        self.stop().await;
    }

    /// Whether this process has answered in an earlier game, and not yet in this one.
    fn is_between_games(&self, number: u32) -> bool {
        self.answered_in.is_some_and(|last| last < number)
    }

    async fn ask(&mut self, number: u32, game: &Game) -> Result<Reply, String> {
        let (position, time) = (game.position(), self.time());
        let request = serde_json::to_string(&Request {
            game: number,
            rules: game.rules(),
            position: position.setup(),
            you: position.chooser(),
            moves: game.moves(),
            legal: position.legal_moves().collect(),
        });
        // Remarks on the last game may still be on their way, so only a move answers in a new one.
        let is_answer: fn(&str) -> bool = if self.is_between_games(number) {
            |line| line.parse::<Move>().is_ok()
        } else {
            |line| !line.is_empty()
        };
        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(Process::start(&self.command, &self.echo)?),
        };
        if self.answered_in.is_some()
            && let Some(text) = process.unasked()
        {
            return Ok(Reply::Unasked(text));
        }
        Ok(process
            .ask(&(request.map_err(|error| error.to_string())? + "\n"), time, is_answer)
            .await)
    }

    /// The time for the next answer.
    fn time(&self) -> Duration {
        self.move_time + if self.answered_in.is_none() { self.start_up } else { Duration::ZERO }
    }

    /// Plays the reply, if it is a legal move.
    fn judge(&mut self, reply: Reply, number: u32, game: &mut Game) -> Result<(), Forfeit> {
        let (fault, reason) = match reply {
            Reply::Line(line) => {
                (self.answered_in, self.has_ever_answered) = (Some(number), true);
                self.start_up = START_UP;
                match line.parse().map(|play| (play, game.play(play))) {
                    Ok((_, Ok(()))) => return Ok(()),
                    Ok((play, Err(why))) => {
                        let position = game.position();
                        (Fault::Illegal, format!("played {play} in \"{position}\", but {why}"))
                    }
                    Err(why) => {
                        let line = excerpt(&line);
                        let reason = format!("answered \"{line}\", which is {why}. {ONLY_MOVES}");
                        (Fault::Unreadable, reason)
                    }
                }
            }
            Reply::Unasked(text) => {
                (Fault::Flood, format!("wrote \"{}\" unasked. {ONLY_MOVES}", excerpt(&text)))
            }
            Reply::Endless => {
                (Fault::Flood, format!("wrote {LONGEST_ANSWER} bytes without finishing an answer"))
            }
            Reply::Late(begun) => (Fault::Timeout, self.lateness(&begun)),
            Reply::NotReading => (Fault::Timeout, "did not read its input".to_owned()),
            Reply::Exited(status) if status.success() => {
                (Fault::Crash, "ended without answering. It must go on until its input ends".into())
            }
            Reply::Exited(status) => (Fault::Crash, format!("ended without answering ({status})")),
            Reply::Closed => (Fault::Crash, "closed its output".to_owned()),
        };
        if fault == Fault::Timeout && self.answered_in.is_none() {
            self.start_up = START_UP_AFTER_SILENCE;
        }
        Err(Forfeit::new(fault, reason))
    }

    fn lateness(&self, begun: &str) -> String {
        let late = format!("did not answer within {}", humantime::format_duration(self.time()));
        if !begun.is_empty() {
            format!("{late}. It wrote \"{}\", but no newline", excerpt(begun))
        } else if self.has_ever_answered {
            late
        } else {
            format!("{late}. Does it flush its output? In Python: print(move, flush=True)")
        }
    }

    /// Kills the process, and gives the last lines of its standard error.
    async fn stop(&mut self) -> Vec<String> {
        self.answered_in = None;
        match self.process.take() {
            Some(process) => process.stop().await,
            None => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_start_that_times_out_shortens_the_next_even_after_an_answer() {
        let mut program = Program {
            command: CommandLine::read("player").unwrap(),
            move_time: Duration::ZERO,
            start_up: START_UP,
            echo: Echo::new("player", &ProgressBar::hidden()),
            process: None,
            answered_in: None,
            has_ever_answered: false,
        };
        let game = &mut Game::new(Rules::default());
        assert!(program.judge(Reply::Line("c3".into()), 1, game).is_ok());
        for next_start in [START_UP, START_UP_AFTER_SILENCE] {
            assert!(program.judge(Reply::Late(String::new()), 1, game).is_err());
            program.stop().await;
            assert_eq!(program.time(), next_start);
        }
    }
}
