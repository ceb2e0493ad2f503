//! How a command ends, and what it says on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// How a command ended, when it did answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answered,
    /// Answered, but some input was skipped.
    Partial,
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives a closed stream.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "samedoku: {message}");
}

pub fn exit_code(result: anyhow::Result<Outcome>) -> ExitCode {
    match result {
        Ok(Outcome::Answered) => ExitCode::SUCCESS,
        Ok(Outcome::Partial) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

/// A reader such as `head` has all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let from_io = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        let from_json = cause.downcast_ref().and_then(serde_json::Error::io_error_kind);
        from_io.or(from_json) == Some(io::ErrorKind::BrokenPipe)
    })
}
