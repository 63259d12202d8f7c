//! A typed line, read as people type it.

use tostadas_rules::{Move, ParseMoveError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Moves(Vec<Move>),
    Board,
    Legal,
    Hint,
    Undo,
    Draw,
    Yes,
    No,
    Resign,
    Rematch,
    Review,
    /// With a file's name, or with nothing.
    Save(String),
    Help,
    Quit,
}

impl Request {
    /// Reads a line. `c3 d2` is two moves while pieces are dropped, and one slide after that.
    pub fn read(line: &str, is_dropping: bool) -> Result<Request, ParseMoveError> {
        let line = line.trim();
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if first.eq_ignore_ascii_case("save") {
            return Ok(Request::Save(rest.trim().trim_matches(['"', '\'']).to_owned()));
        }
        if let Some(numbered) = Move::from_numerals(line) {
            return Ok(Request::Moves(vec![numbered]));
        }
        let line = line.to_lowercase();
        let words: Vec<_> = line.trim_end_matches(['.', '!']).split_whitespace().collect();
        Ok(match words[..] {
            [] | ["board" | "b" | "look" | "score"] => Request::Board,
            ["moves" | "m"] => Request::Legal,
            ["hint" | "h"] => Request::Hint,
            ["undo" | "u" | "back"] | ["take", "back"] => Request::Undo,
            ["draw" | "="] | ["offer", "draw"] => Request::Draw,
            ["yes" | "y" | "accept"] => Request::Yes,
            ["no" | "n" | "decline"] => Request::No,
            ["resign"] | ["give", "up"] => Request::Resign,
            ["rematch" | "again" | "new"] | ["new", "game"] => Request::Rematch,
            ["review" | "r"] => Request::Review,
            ["s"] => Request::Save(String::new()),
            ["help" | "?" | "rules"] => Request::Help,
            ["quit" | "q" | "exit"] => Request::Quit,
            ["drop" | "slide" | "move" | "play", ref rest @ ..] | ref rest => {
                Request::Moves(moves(&rest.join(" "), is_dropping)?)
            }
        })
    }
}

fn moves(text: &str, is_dropping: bool) -> Result<Vec<Move>, ParseMoveError> {
    // Periods part a record's move numbers from its moves.
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let mut words: Vec<_> = text.split([' ', ',', ';', '.']).filter(|it| !it.is_empty()).collect();
    // A number before no move may be a square's, so it is not passed over.
    if words.last().is_some_and(is_number) || words.windows(2).any(|it| it.iter().all(is_number)) {
        return Err(ParseMoveError::Syntax);
    }
    words.retain(|word| !is_number(word));
    let several: Result<Vec<Move>, _> = words.iter().map(|word| word.parse()).collect();
    match (words.join(" ").parse(), several) {
        (_, Ok(several)) if is_dropping && !several.is_empty() => Ok(several),
        (Ok(one), _) => Ok(vec![one]),
        (_, Ok(several)) if !several.is_empty() => Ok(several),
        (Err(error), _) => Err(error),
    }
}
