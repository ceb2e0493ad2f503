//! Text on its way into the strips.

use std::rc::Rc;

use samedoku_solver::chessman::{Case, Strip};
use samedoku_workers::jobs::chessman_text::Pasted;

use super::action::{Paste, Task};
use super::strips::Side;
use super::{ChessmanState, Effects, Message, ids};
use crate::state::failure::Failure;
use crate::state::route::{LinkedCase, unwrapped};
use crate::state::store::{Effect, HistoryEntry};

impl ChessmanState {
    /// Whether a paste is with the worker, so that the question is about to change.
    pub fn is_reading(&self) -> bool {
        self.reading > 0
    }

    /// What stands in the text box: the strips, unless the user has written something else.
    pub fn draft(&self) -> Rc<str> {
        let Case { start, target } = self.case();
        self.draft.clone().unwrap_or_else(|| format!("{start}\n{target}").into())
    }

    pub(super) fn forget_refusal(&mut self) {
        self.message.take_if(|message| matches!(message, Message::Refusal(_)));
    }

    pub(super) fn read(&mut self, paste: Paste) -> Effect<Task> {
        self.reading += 1;
        Effect::Task(Task::Read(Paste { text: unwrapped(paste.text), ..paste }))
    }

    pub(super) fn take(&mut self, paste: Paste, outcome: Result<Pasted, Failure>) -> Effects {
        self.reading = self.reading.saturating_sub(1);
        // A slow paste may arrive while the user writes something else in the text box.
        let is_draft = paste.file.is_some() || paste.text == unwrapped(self.draft().to_string());
        let effects = match outcome {
            Ok(Pasted::Strip(strip)) => self.take_strip(strip, paste.aim),
            Ok(Pasted::Case { case, lost_cells }) => {
                self.load_linked(LinkedCase { case, lost_cells }, HistoryEntry::New)
            }
            Ok(Pasted::Cases(cases)) => self.take_cases(cases),
            // The text box would hide the Retry button.
            Err(Failure::NotLoaded) if !self.is_text_box_open => {
                self.unread = Some(paste);
                return Vec::new();
            }
            Err(failure) => {
                let cause = failure.to_string().trim_end_matches('.').to_owned();
                self.message = Some(Message::Refusal(cause));
                return Vec::new();
            }
        };
        if is_draft {
            self.is_text_box_open = false;
            self.draft = None;
        }
        effects
    }

    fn take_strip(&mut self, strip: Strip, aim: Option<Side>) -> Effects {
        let mut effects = self.load_strip(aim.unwrap_or_else(|| self.free_side()), strip);
        // As typing does. Else the next paste would overwrite this one.
        effects.extend((aim == Some(Side::Start)).then_some(Effect::Task(Task::LeaveStart)));
        effects
    }

    fn take_cases(&mut self, cases: Vec<(Case, bool)>) -> Effects {
        let mut effects = self.load(cases.first().map_or(self.case(), |&(case, _)| case));
        self.cases = cases.into();
        self.first_case = 0;
        effects.extend([Effect::Focus(ids::CASES.into()), Effect::Reveal(ids::CASES.into())]);
        effects
    }

    /// Where a strip goes that was aimed at neither side: where it overwrites least.
    fn free_side(&self) -> Side {
        let is_empty = |side: &Side| side.of(self.case()) == Strip::default();
        let is_given = |side: &Side| self.history.present().given[*side as usize];
        let cleared = Side::ALL.into_iter().find(|side| is_empty(side) && is_given(side));
        let not_given = Side::ALL.into_iter().find(|side| !is_given(side));
        cleared.or(Side::ALL.into_iter().find(is_empty)).or(not_given).unwrap_or(Side::Target)
    }
}
