//! Puzzles two at a time, for `compare`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::anyhow;
use samedoku_puzzle::Record;
use samedoku_solver::wording::counted;

use crate::input::{Batch, Input, place};

/// One puzzle with its origin.
pub struct Operand {
    pub file: Arc<str>,
    pub record: Record,
}

/// The puzzles of some files two at a time, in batches. A pair may span two files.
///
/// Nothing is skipped, since that would pair the rest wrongly: damage, or a puzzle left over,
/// is an error that comes after the pairs before it.
pub struct Pairs {
    input: Input,
    single: Option<Operand>,
    count: usize,
}

impl Pairs {
    /// Reads `files`, or standard input if there are none.
    pub fn open(files: &[PathBuf]) -> anyhow::Result<Self> {
        Ok(Self { input: Input::for_comparison(files)?, single: None, count: 0 })
    }

    fn left_over(&self, Operand { file, record }: &Operand) -> anyhow::Error {
        let column = if record.origin().page().is_some() { "" } else { ", column 1" };
        anyhow!(
            "{}{column}: this puzzle has no second grid to be compared with; \
             puzzles are taken two at a time, and the input has {}",
            place(record, file),
            counted(self.count, "puzzle", "puzzles"),
        )
    }
}

impl Iterator for Pairs {
    type Item = anyhow::Result<Vec<[Operand; 2]>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut pairs = Vec::new();
        while pairs.is_empty() {
            let Batch { file, records, .. } = match self.input.next() {
                Some(Ok(batch)) => batch,
                Some(Err(error)) => {
                    self.single = None;
                    return Some(Err(error));
                }
                None => return self.single.take().map(|operand| Err(self.left_over(&operand))),
            };
            self.count += records.len();
            for record in records {
                let operand = Operand { file: file.clone(), record };
                match self.single.take() {
                    Some(first) => pairs.push([first, operand]),
                    None => self.single = Some(operand),
                }
            }
        }
        Some(Ok(pairs))
    }
}
