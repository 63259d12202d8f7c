use std::io::{self, BufRead};

use yore::code_pages::CP1252;

/// The lines of a text file, however it was saved: UTF-8, UTF-16 of either byte order or
/// Windows-1252, with or without a byte order mark, and with LF, CRLF or CR line ends.
///
/// It holds one line at a time, and hands a line over without waiting for the next.
///
/// ```
/// use tostadas_rules::Lines;
///
/// let utf16 = b"\xff\xfec\x003\x00\r\x00\n\x00b\x002\x00";
/// let lines = Lines::new(&utf16[..]).map(|line| line.map(|line| line.text));
/// assert_eq!(lines.collect::<Result<Vec<_>, _>>()?, ["c3", "b2"]);
/// # Ok::<(), tostadas_rules::LineError>(())
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    input: R,
    /// Bytes taken from the input to tell the encoding, last first.
    peeked: Vec<u8>,
    encoding: Option<Encoding>,
    number: usize,
    after_cr: bool,
    failed: bool,
}

/// One line of [`Lines`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The line's number, from 1.
    pub number: usize,
    /// The line, without its end.
    pub text: String,
}

/// Why a line could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// The line is past [`Line::LIMIT`]. No line follows, as this is unlikely to be text.
    #[error("the line is longer than the limit of {} characters", Line::LIMIT)]
    TooLong,
    /// The input failed. No line follows.
    #[error("cannot read: {0}")]
    Io(String),
}

impl From<io::Error> for LineError {
    fn from(error: io::Error) -> LineError {
        LineError::Io(error.to_string())
    }
}

impl Line {
    /// The longest line, in bytes or in units of UTF-16.
    pub const LIMIT: usize = 1_000_000;
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    Bytes,
    Utf16Le,
    Utf16Be,
}

impl<R: BufRead> Lines<R> {
    /// Reads lines from `input`.
    pub fn new(input: R) -> Lines<R> {
        Lines {
            input,
            peeked: Vec::new(),
            encoding: None,
            number: 0,
            after_cr: false,
            failed: false,
        }
    }

    /// The number of the line last read, or last failed on.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The input.
    pub fn get_ref(&self) -> &R {
        &self.input
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        match self.peeked.pop() {
            Some(byte) => Ok(Some(byte)),
            None => io::Read::bytes(&mut self.input).next().transpose(),
        }
    }

    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        Ok(Some(match encoding {
            Encoding::Bytes => u16::from(first),
            Encoding::Utf16Le => u16::from_le_bytes([first, self.byte()?.unwrap_or(0)]),
            Encoding::Utf16Be => u16::from_be_bytes([first, self.byte()?.unwrap_or(0)]),
        }))
    }

    /// Tells the encoding from a byte order mark, or from the zero half of an ASCII character.
    fn encoding(&mut self) -> io::Result<Encoding> {
        if let Some(known) = self.encoding {
            return Ok(known);
        }
        // Somebody who has only pressed Enter sends no second byte until they are answered.
        let is_enter = self.input.fill_buf().is_ok_and(|ready| ready == b"\n");
        let head = [self.byte()?, if is_enter { None } else { self.byte()? }];
        self.peeked = head.into_iter().flatten().rev().collect();
        Ok(*self.encoding.insert(match head {
            [Some(0xff), Some(0xfe)] | [Some(1..), Some(0)] => Encoding::Utf16Le,
            [Some(0xfe), Some(0xff)] | [Some(0), Some(1..)] => Encoding::Utf16Be,
            _ => Encoding::Bytes,
        }))
    }

    fn line(&mut self) -> Result<Option<String>, LineError> {
        let encoding = self.encoding()?;
        let mut units = Vec::with_capacity(64);
        loop {
            let Some(unit) = self.unit(encoding)? else {
                return Ok((!units.is_empty()).then(|| decode(&units, encoding)));
            };
            let after_cr = std::mem::replace(&mut self.after_cr, unit == 0x0d);
            match unit {
                0x0a if after_cr => {}
                0x0a | 0x0d => return Ok(Some(decode(&units, encoding))),
                _ if units.len() == Line::LIMIT => return Err(LineError::TooLong),
                _ => units.push(unit),
            }
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<Line, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let line = self.line().transpose()?;
        self.number += 1;
        self.failed = line.is_err();
        Some(line.map(|text| Line { number: self.number, text }))
    }
}

fn decode(units: &[u16], encoding: Encoding) -> String {
    let mut text = if encoding == Encoding::Bytes {
        String::from_utf8(units.iter().map(|&unit| unit as u8).collect())
            .unwrap_or_else(|error| error.as_bytes().iter().copied().map(windows_1252).collect())
    } else {
        String::from_utf16_lossy(units)
    };
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    text
}

/// The five bytes that stand for nothing would come out as controls, which a terminal may obey.
fn windows_1252(byte: u8) -> char {
    match CP1252.decode_byte(byte) {
        '\u{80}'..='\u{9f}' => char::REPLACEMENT_CHARACTER,
        c => c,
    }
}
