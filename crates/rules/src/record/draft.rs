//! One game of a record while it is being read.

use super::closing::Closing;
use super::tags::Tags;
use super::token::Source;
use super::{Record, RecordError, RecordErrorKind, TagError};
use crate::{BySide, Game, Move, Outcome, Piece, Rules, Setup, Side};

#[derive(Debug, Default)]
pub(super) struct Draft {
    /// The line of its first tag, move or fault. Until then there is no game.
    pub line: Option<usize>,
    /// A sign that moves are being lost. It is an error unless the game goes from drops to slides,
    /// which takes exactly eight drops.
    pub doubt: Option<RecordError>,
    /// The same, but only if the moves are written in numerals.
    pub numeric_doubt: Option<RecordError>,
    pub closing: Option<Closing>,
    /// The players as a title or a label names them, and whether it is a label.
    pub players: Option<(BySide<String>, bool)>,
    /// The rules, unless a tag gives others.
    rules: Rules,
    tags: Tags,
    /// Set up at the first move, when all tags are known.
    game: Option<Game>,
    /// Whether the first move was written in numerals.
    is_numeric: Option<bool>,
    /// How many move numbers there have been.
    numbers: usize,
    /// The first fault. The rest of the game is still read, to find where the next begins.
    error: Option<RecordError>,
}

impl Draft {
    pub(super) fn under(rules: Rules) -> Draft {
        Draft { rules, ..Draft::default() }
    }

    /// Whether the board has decided the game.
    pub(super) fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.outcome().is_some())
    }

    pub(super) fn fail(&mut self, error: RecordError) {
        self.line.get_or_insert(error.line);
        self.error.get_or_insert(error);
    }

    pub(super) fn add_tag(&mut self, source: &Source, tag: Result<(&str, &str), TagError>) {
        self.line.get_or_insert(source.line);
        let tag = tag.map_err(RecordErrorKind::from);
        if let Err(error) = tag.and_then(|(name, value)| self.tags.add(source.line, name, value)) {
            self.fail(source.error(error));
        }
    }

    /// Takes a move number. People misnumber, so only one that shows drops to be missing counts.
    pub(super) fn add_number(&mut self, source: &Source, value: usize, continues: bool) {
        let plies = self.game.as_ref().map_or(0, |game| game.moves().len());
        self.numbers += 1;
        let highest = if self.numbers > plies { plies + 1 } else { plies / 2 + 1 };
        if (value > highest || continues && plies.is_multiple_of(2))
            && plies < 8
            && self.tags.start(self.rules).is_ok_and(|it| it.start().setup() == Setup::default())
        {
            self.doubt.get_or_insert(source.error(RecordErrorKind::MissingMoves));
        }
    }

    pub(super) fn add_move(&mut self, source: &Source, m: Move, is_numeral: bool) {
        self.line.get_or_insert(source.line);
        if self.error.is_none() {
            self.error = self.play(source, m, is_numeral).err();
        }
    }

    fn play(&mut self, source: &Source, m: Move, is_numeral: bool) -> Result<(), RecordError> {
        if *self.is_numeric.get_or_insert(is_numeral) != is_numeral {
            return Err(source.not_a_move());
        }
        let game = self.take_game()?;
        let game = self.game.insert(game);
        game.play(m).map_err(|error| source.error(error))?;
        let has_start = game.start().setup() != Setup::default();
        self.doubt.take_if(|doubt| has_start && doubt.kind == RecordErrorKind::StrayPosition);
        let is = |m: &Move, numeral| Move::from_numerals(numeral) == Some(*m);
        match game.moves() {
            _ if m.from().is_some() && game.start().is_dropping() => {
                (self.doubt, self.numeric_doubt) = (None, None);
            }
            // In `1 13 18 2`, 1 and 2 may be move numbers, unless they lead to a goal.
            [one, _, two] | [one, _, _, two]
                if self.numbers == 0 && is(one, "1") && is(two, "2") =>
            {
                self.numeric_doubt.get_or_insert(source.error(RecordErrorKind::NumbersOrSquares));
            }
            _ if game.outcome().is_some() => {
                self.numeric_doubt.take_if(|it| it.kind == RecordErrorKind::NumbersOrSquares);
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
        // A move may be illegal only because an earlier one was lost.
        let is_illegal = |error: &RecordError| matches!(error.kind, RecordErrorKind::Illegal(_));
        let numeric = self.numeric_doubt.take().filter(|_| self.is_numeric != Some(false));
        let doubt = self.doubt.take().or(numeric);
        let doubt = doubt.filter(|_| self.error.as_ref().is_none_or(is_illegal));
        if let Some(error) = doubt.or(self.error.take()) {
            return Err(error);
        }
        let game = self.take_game()?;
        let mut record = self.tags.record(game)?;
        if let Some((names, is_label)) = &self.players
            && (*is_label || self.closing.is_some() || Piece::named(&names.x) == Some(Piece::Blue))
            && Side::ALL.iter().all(|&side| record.name(side).is_none())
        {
            // These names are only a hint, so it is no fault if they do not fit into tags.
            _ = record.set_tag("X", &names.x).and_then(|()| record.set_tag("O", &names.o));
        }
        if let Some((outcome, source)) = result {
            record.add_ending(Some(outcome), None).map_err(|kind| source.error(kind))?;
        }
        if let Some(closing) = &self.closing {
            closing.end(&mut record)?;
        }
        Ok(record)
    }

    fn take_game(&mut self) -> Result<Game, RecordError> {
        self.game.take().map_or_else(|| self.tags.start(self.rules), Ok)
    }
}
