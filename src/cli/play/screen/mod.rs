//! The game on a full screen.

mod board;
mod buttons;
mod canvas;
mod input;
mod layout;
mod news;
mod panel;
mod state;
mod terminal;
mod theme;
mod view;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use tostadas_engine::Solution;

use self::news::News;
use self::state::State;
use self::terminal::Screen;
use self::theme::Theme;
use super::series::{BotTurn, Series};
use crate::cli::output;

/// How often an idle game checks that its terminal is still there. One can go without a signal.
const PATIENCE: Duration = Duration::from_secs(1);

/// Why the game ended.
enum Exit {
    Quit,
    #[cfg(unix)]
    Signal(i32),
}

pub fn run(series: Series) -> Result<ExitCode, Box<dyn Error>> {
    // Solving now spares the first hint a wait.
    let rules = series.game().rules();
    thread::spawn(move || Solution::of(rules));
    let mut state = State::new(series);
    let exit = play(&mut state);
    let farewell = farewell(&state);
    match exit? {
        Exit::Quit => farewell?,
        #[cfg(unix)]
        Exit::Signal(signal) => signal_hook::low_level::emulate_default_handler(signal)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn play(state: &mut State) -> io::Result<Exit> {
    let (sender, news) = mpsc::channel();
    let (mut screen, theme) = (Screen::open(&sender)?, Theme::detect());
    let mut thinking = None;
    while !state.has_quit {
        let turn = state.series.bot_turn();
        if turn != thinking {
            thinking.clone_from(&turn);
            turn.into_iter().for_each(|turn| think(turn, sender.clone()));
        }
        screen
            .draw(std::mem::take(&mut state.is_garbled), |frame| view::draw(frame, state, theme))?;
        match wait_for(&news)? {
            News::Input(event) => input::handle(state, &event?),
            News::Bot(turn, play) if thinking.as_ref() == Some(&turn) => state.bot_plays(play),
            // The move that it answers has been taken back.
            News::Bot(..) => {}
            #[cfg(unix)]
            News::Signal(signal) => return Ok(Exit::Signal(signal)),
        }
    }
    Ok(Exit::Quit)
}

fn wait_for(news: &Receiver<News>) -> io::Result<News> {
    while io::stdin().is_terminal() {
        if let Ok(next) = news.recv_timeout(PATIENCE) {
            return Ok(next);
        }
    }
    Err(io::Error::other("the terminal was closed"))
}

/// Lets the bot choose, and take as long over it as a person might, while keys still work.
fn think(turn: BotTurn, sender: Sender<News>) {
    thread::spawn(move || {
        let start = Instant::now();
        if let Some(choice) = turn.choose() {
            let pause = Duration::from_millis(choice.pause_ms.into());
            thread::sleep(pause.saturating_sub(start.elapsed()));
            _ = sender.send(News::Bot(turn, choice.play));
        }
    });
}

/// Leaves the last game in the scrollback, so that no way of ending loses it.
fn farewell(state: &State) -> io::Result<()> {
    let (mut out, series) = (output::for_people(), &state.series);
    if series.expect_moves().is_ok() {
        writeln!(out, "{}", series.record())?;
    }
    if series.number() > 1 {
        writeln!(out, "{}", series.score())?;
    }
    state.saves.iter().try_for_each(|saved| writeln!(out, "{saved}"))
}
