//! The game line by line, for scripts and screen readers. All is said in words, nothing is
//! redrawn, and each answer ends with what to do next.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use tostadas_rules::{Lines, Move, ParseMoveError, Side, Square};

use super::request::Request;
use super::series::{Reply, Series};
use crate::cli::output;
use crate::cli::review::report;
use crate::cli::text::{list, sentence};

const HELP: &str = "\
Squares go from a1, bottom left, to e5. Type c3 to drop, or c3-d2 to slide.
board: show the board and the score.
moves: list the legal moves.
hint: get a nudge. Ask again for the move.
undo: take back your last move.
draw: offer a draw.
resign: give up the game.
rematch: play again, with the other player starting.
review: judge every move, and say where the game turned.
save, or save FILE: write the game's record to a new file.
quit: leave.";

pub fn run(series: Series) -> Result<ExitCode, Box<dyn Error>> {
    let mut talk = Talk { series, out: output::for_people(), is_unsaved: false };
    talk.greet()?;
    for line in Lines::new(io::stdin().lock()) {
        match Request::read(&line?.text, talk.series.position().is_dropping()) {
            Ok(Request::Quit) => break,
            Ok(request) => talk.answer(request)?,
            Err(ParseMoveError::Syntax) => {
                writeln!(talk.out, "That is not a move or a command. Type help for a list.")?;
            }
            Err(error) => writeln!(talk.out, "{}", sentence(error))?,
        }
        talk.prompt()?;
    }
    if talk.is_unsaved {
        return Err("the record could not be saved".into());
    }
    Ok(ExitCode::SUCCESS)
}

struct Talk<W> {
    series: Series,
    out: W,
    /// Whether the last try at saving failed, which a script must be able to tell.
    is_unsaved: bool,
}

impl<W: Write> Talk<W> {
    fn greet(&mut self) -> io::Result<()> {
        writeln!(self.out, "Tostadas. {}", self.series.how_to_play())?;
        writeln!(self.out, "Type a square, from a1 to e5, or help.")?;
        self.moved(Ok(self.series.opening()))?;
        self.prompt()
    }

    fn answer(&mut self, request: Request) -> io::Result<()> {
        let series = &mut self.series;
        let reply = match request {
            Request::Moves(moves) => return self.play(&moves),
            Request::Undo | Request::Rematch => {
                let is_undo = request == Request::Undo;
                let reply = if is_undo { series.undo() } else { series.rematch() };
                return self.moved(reply);
            }
            Request::Board => return self.board(),
            Request::Review => match series.expect_moves() {
                Ok(()) => {
                    return report::verdicts(&mut self.out, &series.record(), series.names());
                }
                Err(refusal) => Err(refusal),
            },
            Request::Legal => series
                .expect_unfinished()
                .map(|()| format!("You can play {}.", list(series.position().legal_moves()))),
            Request::Hint => series.hint(),
            Request::Draw if series.is_draw_offered() => series.answer_draw(true),
            Request::Draw => series.offer_draw(),
            Request::Yes => series.answer_draw(true),
            Request::No => series.answer_draw(false),
            Request::Resign => series.resign(),
            Request::Save(name) => {
                let reply = series.save(&name);
                self.is_unsaved = reply.is_err();
                reply
            }
            Request::Help => Ok(format!("{}\n{HELP}", series.how_to_play())),
            Request::Quit => return Ok(()),
        };
        let (Ok(text) | Err(text)) = reply;
        writeln!(self.out, "{text}")
    }

    /// Plays up to the first move that is refused, since the rest were meant to follow it.
    fn play(&mut self, moves: &[Move]) -> io::Result<()> {
        for &play in moves {
            let reply = self.series.play(play);
            let is_refused = reply.is_err();
            self.moved(reply)?;
            if is_refused {
                break;
            }
        }
        Ok(())
    }

    /// Tells of a change to the board, lets the bot reply, and says where the pieces now stand.
    fn moved(&mut self, reply: Reply) -> io::Result<()> {
        match reply {
            Ok(text) => writeln!(self.out, "{text}")?,
            Err(refusal) => return writeln!(self.out, "{refusal}"),
        }
        while let Some(choice) = self.series.bot_turn().and_then(|turn| turn.choose()) {
            let text = self.series.play(choice.play).map_err(io::Error::other)?;
            writeln!(self.out, "{text}")?;
        }
        self.pieces()
    }

    fn pieces(&mut self) -> io::Result<()> {
        let (position, names) = (self.series.position(), self.series.names());
        let [x, o] =
            Side::ALL.map(|side| match (position.pieces(side), position.in_hand()[side]) {
                (down, held) if down.is_empty() => format!("{} has {held} in hand.", names[side]),
                (down, 0) => format!("{} is on {}.", names[side], list(down.iter())),
                (down, held) => {
                    format!("{} is on {}, with {held} in hand.", names[side], list(down.iter()))
                }
            });
        writeln!(self.out, "{x} {o}")
    }

    fn board(&mut self) -> io::Result<()> {
        let (setup, names) = (self.series.position().setup(), self.series.names());
        for rank in (0..5).rev() {
            write!(self.out, "{}", rank + 1)?;
            for square in (0..5).filter_map(|file| Square::new(file, rank)) {
                write!(self.out, " {:.1}", setup.side_at(square).map_or(".", |side| names[side]))?;
            }
            writeln!(self.out)?;
        }
        writeln!(self.out, "  a b c d e")?;
        self.pieces()?;
        writeln!(self.out, "{}", self.series.score())
    }

    fn prompt(&mut self) -> io::Result<()> {
        let series = &self.series;
        writeln!(self.out, "{} {}", series.headline(), series.task())?;
        if series.outcome().is_some() {
            writeln!(self.out, "{} Type rematch, review, save or quit.", series.score())?;
        }
        self.out.flush()
    }
}
