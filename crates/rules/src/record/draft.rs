//! One game of a record while it is being read.

use super::closing::Closing;
use super::diagram::Diagram;
use super::doubt::Doubt;
use super::heading::Heading;
use super::tags::Tags;
use super::token::Source;
use super::{Record, RecordError, RecordErrorKind, TagError};
use crate::{BySide, Game, Move, Outcome, Rules, Setup, Side, SquareSet};

#[derive(Debug, Default)]
pub(super) struct Draft {
    /// The line of its first tag, move or fault. Until then there is no game.
    pub line: Option<usize>,
    pub doubt: Option<Doubt>,
    pub closing: Option<Closing>,
    pub diagram: Diagram,
    /// The rules, unless a tag gives others.
    rules: Rules,
    tags: Tags,
    /// The players as a title or a label names them, and whether it is a label.
    players: Option<(BySide<String>, bool)>,
    /// Where the pieces stood at the end of the game before.
    last_board: BySide<SquareSet>,
    /// Set up at the first move, when all tags are known.
    game: Option<Game>,
    /// Whether the first move was written in numerals.
    is_numeric: Option<bool>,
    /// How many move numbers there have been.
    numbers: usize,
    /// A number that is too high unless each ply has its own.
    ply_number: Option<RecordError>,
    /// Set if the game opens `1 13 18 2`, where 1 and 2 may be move numbers.
    counting: Option<RecordError>,
    /// The first fault. The rest of the game is still read, to find where the next begins.
    error: Option<RecordError>,
}

impl Draft {
    pub(super) fn under(rules: Rules) -> Draft {
        Draft { rules, ..Draft::default() }
    }

    /// The draft of the game after this one.
    pub(super) fn following(&self) -> Draft {
        let last_board = self.game.as_ref().map(|game| game.position().setup().pieces);
        Draft { last_board: last_board.unwrap_or_default(), ..Draft::under(self.rules) }
    }

    /// Whether the board has decided the game.
    pub(super) fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.outcome().is_some())
    }

    pub(super) fn fail(&mut self, error: RecordError) {
        self.line.get_or_insert(error.line);
        self.error.get_or_insert(error);
    }

    /// Notes what is skipped before the moves. `text` is its line, up to its end.
    pub(super) fn add_heading(&mut self, heading: &Heading, text: &str) {
        if let Some(players) = heading.players() {
            self.players = Some((players, heading.is_label));
        }
        if !self.diagram.add_title(Source::new(heading.words[0].source.line, text)) {
            self.doubt = self.doubt.take().into_iter().chain(heading.doubt()).reduce(Doubt::and);
        }
    }

    pub(super) fn add_tag(&mut self, source: &Source, tag: Result<(&str, &str), TagError>) {
        self.line.get_or_insert(source.line);
        if let Err(error) = tag.and_then(|(name, value)| self.tags.add(source.line, name, value)) {
            self.fail(source.error(error));
        }
    }

    /// Takes a move number. People misnumber, so only one that shows drops to be missing counts.
    pub(super) fn add_number(&mut self, source: &Source, value: usize, continues: bool) {
        let plies = self.plies();
        self.numbers += 1;
        let is_from_empty = || self.start().is_ok_and(|it| it.start().setup() == Setup::default());
        let is_early = value > plies / 2 + 1 || continues && plies.is_multiple_of(2);
        if is_early && plies < 8 && is_from_empty() {
            let error = source.error(RecordErrorKind::MissingMoves);
            if plies > 0 && self.numbers == plies + 1 && value == plies + 1 {
                self.ply_number.get_or_insert(error);
            } else {
                self.doubt.get_or_insert(Doubt::new(error));
            }
        }
    }

    pub(super) fn add_move(&mut self, source: &Source, m: Move, is_numeral: bool) {
        self.line.get_or_insert(source.line);
        if self.error.is_some() {
            return;
        }
        if let Some(error) = self.ply_number.take_if(|_| self.numbers <= plies(&self.game)) {
            self.doubt.get_or_insert(Doubt::new(error));
        }
        self.error = self.play(source, m, is_numeral).err();
    }

    fn play(&mut self, source: &Source, m: Move, is_numeral: bool) -> Result<(), RecordError> {
        if *self.is_numeric.get_or_insert(is_numeral) != is_numeral {
            return Err(source.not_a_move());
        }
        let game = self.game.take().map_or_else(|| self.start(), Ok)?;
        let game = self.game.insert(game);
        game.play(m).map_err(|error| source.error(error))?;
        self.doubt.take_if(|doubt| doubt.is_removed_by(game, m, is_numeral));

        let is = |m: &Move, numeral| Move::from_numerals(numeral) == Some(*m);
        match game.moves() {
            _ if m.from().is_some() || game.outcome().is_some() => self.counting = None,
            [one, _, two] | [one, _, _, two]
                if is_numeral && self.numbers == 0 && is(one, "1") && is(two, "2") =>
            {
                self.counting = Some(source.error(RecordErrorKind::NumbersOrSquares));
            }
            _ => {}
        }
        Ok(())
    }

    /// Ends the game, at the result written after its moves if there is one.
    pub(super) fn finish(
        mut self,
        result: Option<(Outcome, Source)>,
    ) -> Result<Record, RecordError> {
        // A move that fails may do so because of an earlier misreading.
        let is_illegal = |error: &RecordError| matches!(error.kind, RecordErrorKind::Illegal(_));
        let doubt = self.counting.take().or(self.doubt.take().map(|doubt| doubt.error));
        let doubt = doubt.filter(|_| self.error.as_ref().is_none_or(is_illegal));
        if let Some(error) = doubt.or(self.error.take()) {
            return Err(error);
        }
        let game = self.game.take().map_or_else(|| self.start(), Ok)?;
        self.diagram.check(&game, self.last_board)?;

        let mut record = self.tags.record(game)?;
        if let Some((names, true)) = &self.players
            && Side::ALL.iter().all(|&side| record.name(side).is_none())
        {
            // A label is only a hint, so one that does not fit into tags is no fault.
            _ = record.set_tag("X", &names.x).and_then(|()| record.set_tag("O", &names.o));
        }
        if let Some((outcome, source)) = result {
            record.add_ending(Some(outcome), None).map_err(|kind| source.error(kind))?;
        }
        if let Some(closing) = &self.closing {
            closing
                .outcome(&record, self.players.as_ref().map(|(names, _)| names))
                .and_then(|outcome| record.add_ending(Some(outcome), closing.termination))
                .map_err(|kind| closing.source.error(kind))?;
        }
        Ok(record)
    }

    fn start(&self) -> Result<Game, RecordError> {
        self.tags.start(self.rules)
    }

    fn plies(&self) -> usize {
        plies(&self.game)
    }
}

fn plies(game: &Option<Game>) -> usize {
    game.as_ref().map_or(0, |game| game.moves().len())
}
