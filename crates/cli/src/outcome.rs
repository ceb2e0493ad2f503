//! How a command ends, and what it says on standard error.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// How a command ended, when it did answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answered,
    /// Answered, but something was skipped, was not checked or is unknown.
    Partial,
    /// Answered that there is a copy, to a user who asked to fail on one.
    CopyFound,
    /// Answered that a dossier does not hold as stated.
    Refuted,
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives a closed stream.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "samedoku: {}", escaped(&message.to_string()));
}

/// Text in which a file's name or a title cannot act on the terminal, or reverse our own words.
pub fn escaped(text: &str) -> Cow<'_, str> {
    let acts = |found: char| {
        found.is_control()
            || matches!(found, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(acts) {
        return text.into();
    }
    let shown =
        |found: char| if acts(found) { found.escape_default().to_string() } else { found.into() };
    text.chars().map(shown).collect()
}

pub fn exit_code(result: anyhow::Result<Outcome>) -> ExitCode {
    match result {
        Ok(Outcome::Answered) => ExitCode::SUCCESS,
        Ok(Outcome::Partial) => ExitCode::from(1),
        Ok(Outcome::CopyFound | Outcome::Refuted) => ExitCode::from(3),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

/// A reader such as `head` has all that it wants.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let from_io = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        let from_json = cause.downcast_ref().and_then(serde_json::Error::io_error_kind);
        from_io.or(from_json) == Some(io::ErrorKind::BrokenPipe)
    })
}
