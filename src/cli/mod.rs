//! The command line.

mod analyze;
mod arguments;
mod completions;
mod licenses;
mod matches;
mod output;
mod play;
mod review;
mod solve;
mod text;

use std::error::Error;
use std::io::{IsTerminal, Write, stderr, stdin};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::server;

/// The two-minute party game: four in a line, or the corners of a square.
///
/// With no command, it serves the game and opens it in the browser.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: server::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game to browsers on this machine and its network
    Serve(server::Options),
    /// Play in this terminal: two players, or against a bot
    Play(play::Options),
    /// Show what a position and each of its moves are worth with best play
    Analyze(analyze::Options),
    /// Judge every move of each game in a record, and say where it turned
    Review(review::Options),
    /// Have two programs or bots play each other, and grade them
    Match(matches::Options),
    /// Solve the game from nothing, and say who wins
    Solve(solve::Options),
    /// Exit with status 0 if the server on this machine answers, and else with 1
    Health(server::Place),
    /// Copy all rooms to a file, even while the server runs
    Backup(server::BackupOptions),
    /// Replace all rooms with those of a backup, while the server is stopped
    Restore(server::BackupOptions),
    /// Print a script with which a shell completes these commands
    Completions(completions::Options),
    /// Print the licenses of Tostadas and of all that is built into it
    Licenses,
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    dispatch(cli.command.unwrap_or(Command::Serve(cli.serve))).unwrap_or_else(|error| {
        if output::is_closed_pipe(&*error) {
            return ExitCode::SUCCESS;
        }
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(stderr(), "error: {error}");
        wait_for_reader();
        ExitCode::FAILURE
    })
}

/// On Windows, a program that was started by a double click takes its window with it.
fn wait_for_reader() {
    if cfg!(windows) && std::env::args_os().len() == 1 && stdin().is_terminal() {
        let _ = writeln!(stderr(), "Press Enter to close.");
        let _ = stdin().read_line(&mut String::new());
    }
}

fn dispatch(command: Command) -> Result<ExitCode, Box<dyn Error>> {
    match command {
        Command::Serve(options) => Ok(server::run(options).map(|()| ExitCode::SUCCESS)?),
        Command::Play(options) => play::run(&options),
        Command::Analyze(options) => analyze::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Match(options) => matches::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Health(place) => server::check_health(&place).map(|()| ExitCode::SUCCESS),
        Command::Backup(options) => server::back_up(&options).map(|()| ExitCode::SUCCESS),
        Command::Restore(options) => server::restore(&options).map(|()| ExitCode::SUCCESS),
        Command::Completions(options) => completions::run(&options, Cli::command()),
        Command::Licenses => licenses::run(),
    }
}
