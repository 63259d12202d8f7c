//! Takes over the terminal, and gives it back however the game ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Sender;
use std::{panic, process, thread};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::style::ResetColor;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::{Frame, Terminal};

use super::news::News;

/// The bytes that are written at once, so that a frame does not appear in parts.
const FRAME: usize = 64 * 1024;

pub struct Screen {
    /// Never dropped: its own way of showing the cursor panics if the terminal has gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Screen {
    /// Opens the screen, and from then on sends its input and signals as news.
    pub fn open(sender: &Sender<News>) -> io::Result<Screen> {
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        restore_on_panic();
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME, io::stdout()));
        let screen = Screen { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // Starts listening for resizes before the first frame is measured.
        event::poll(std::time::Duration::ZERO)?;
        let sender = sender.clone();
        thread::spawn(move || while sender.send(News::Input(event::read())).is_ok() {});
        Ok(screen)
    }

    /// Draws what has changed, or all of it `afresh`.
    pub fn draw(&mut self, afresh: bool, view: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if afresh {
            let size = self.terminal.size()?;
            self.terminal.resize(size.into())?;
        }
        self.terminal.draw(view).map(drop)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Tries each step whatever became of the last, as the terminal may be half gone.
fn restore() {
    _ = execute!(io::stdout(), DisableMouseCapture);
    _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, cursor::Show);
    _ = terminal::disable_raw_mode();
}

/// A panic on any thread ends the game, with its message where it can be read.
fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // The lock keeps another thread from drawing over the message.
        let _out = io::stdout().lock();
        if terminal::is_raw_mode_enabled().unwrap_or(true) {
            restore();
        }
        report(info);
        process::exit(101);
    }));
}

#[cfg(unix)]
fn forward_signals(sender: Sender<News>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || signals.forever().try_for_each(|it| sender.send(News::Signal(it)).ok()));
    Ok(())
}
