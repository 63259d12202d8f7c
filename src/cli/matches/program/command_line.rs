//! A player's command line, read as people type it.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tostadas_engine::bot::Level;

use crate::cli::text::{excerpt, list};

/// Signs of pipes, redirections, variables and patterns, which are left to `sh`.
const SHELL_SIGNS: [char; 8] = ['|', '&', ';', '<', '>', '$', '`', '*'];
/// The extensions of files that an interpreter is given to run.
const SCRIPTS: [&str; 9] = ["py", "js", "mjs", "ts", "jar", "java", "rb", "pl", "lua"];

pub struct CommandLine {
    pub program: PathBuf,
    pub arguments: Vec<PathBuf>,
    /// The line, safe to print.
    shown: String,
}

impl CommandLine {
    pub fn read(line: &str) -> Result<CommandLine, String> {
        let (line, shown) = (line.trim(), excerpt(line.trim()));
        // A path needs no quotes of its own for its spaces.
        let is_file = Path::new(line).is_file();
        let words = if is_file { Some(vec![line.to_owned()]) } else { split(line, cfg!(windows)) };
        let words = words.ok_or_else(|| format!("a quote is not closed in: {shown}"))?;
        let mut words =
            words.into_iter().map(|word| match (word.strip_prefix("~/"), std::env::home_dir()) {
                (Some(rest), Some(home)) => home.join(rest),
                _ => PathBuf::from(word),
            });
        let program = words.next().ok_or("a player is empty: give a bot or a command line")?;
        let sets_variable = program.to_string_lossy().contains('=');
        if cfg!(unix) && !is_file && (line.contains(SHELL_SIGNS) || sets_variable) {
            let arguments = vec!["-c".into(), line.into()];
            return Ok(CommandLine { program: "/bin/sh".into(), arguments, shown });
        }
        // A file in this folder needs no `./`.
        let program = if program.is_file() { Path::new(".").join(program) } else { program };
        // Windows itself looks only for an `.exe`, and `npx` is a `.cmd`.
        #[cfg(windows)]
        let program = which::which(&program).unwrap_or(program);
        let command = CommandLine { program, arguments: words.collect(), shown };
        match command.script().filter(|script| !script.exists()) {
            Some(script) => {
                let script = excerpt(&script.to_string_lossy());
                Err(command.cannot_run(format!("there is no file {script}")))
            }
            None => Ok(command),
        }
    }

    /// The file in a line like `python3 player.py`, whose absence would look like a crash.
    fn script(&self) -> Option<&PathBuf> {
        let mut arguments = self.arguments.iter();
        let first = arguments.find(|word| !matches!(word.to_str(), Some("-u" | "-jar")))?;
        let is_script = SCRIPTS.contains(&first.extension()?.to_str()?);
        (is_script && !first.to_str()?.starts_with('-')).then_some(first)
    }

    pub fn cannot_run(&self, why: impl Display) -> String {
        format!("cannot run \"{}\": {why}", self.shown)
    }

    /// Why the program did not start.
    pub fn explain(&self, error: &io::Error) -> String {
        let program = excerpt(&self.program.to_string_lossy());
        self.cannot_run(if self.program.is_file() {
            format!("{error}. A script needs its interpreter, as in \"python3 player.py\"")
        } else if error.kind() == ErrorKind::NotFound {
            format!("there is no program {program}, and the bots are {}", list(Level::ALL))
        } else {
            error.to_string()
        })
    }
}

/// Splits as a Unix shell does, except that on Windows a backslash is part of a path, and so are
/// apostrophes unless one begins a word.
fn split(line: &str, is_windows: bool) -> Option<Vec<String>> {
    if !is_windows {
        return shlex::split(line);
    }
    // Control characters, which no path can hold, stand in for them.
    let has_quotes = line.split_whitespace().any(|word| word.starts_with('\''));
    let line = line.replace('\\', "\0").replace('\'', if has_quotes { "'" } else { "\x01" });
    let words = shlex::split(&line)?;
    Some(words.iter().map(|word| word.replace('\0', "\\").replace('\x01', "'")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_escapes_only_on_unix() {
        let words = |line, is_windows| split(line, is_windows).unwrap().join("|");
        assert_eq!(words(r#"py my\ bot.py "a \"b\"" 'c d'"#, false), r#"py|my bot.py|a "b"|c d"#);
        assert_eq!(
            words(r#""C:\Program Files\py.exe" .\bot.py "\\host\my bots\" 'c\ d'"#, true),
            r"C:\Program Files\py.exe|.\bot.py|\\host\my bots\|c\ d"
        );
    }

    #[test]
    fn an_apostrophe_is_part_of_a_windows_path() {
        for line in [r"python C:\Users\O'Brien\bot.py", r"C:\O'Brien\py.exe C:\O'Brien\bot.py"] {
            assert_eq!(split(line, true).unwrap(), Vec::from_iter(line.split(' ')));
        }
    }
}
