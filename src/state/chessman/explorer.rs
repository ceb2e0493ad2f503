//! Browsing the count states.

use samedoku_solver::chessman::{Case, Counts};
use samedoku_workers::jobs::chessman_states::{FILTERS, View};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Explorer {
    /// What is typed for each lane, then for all the chessmen.
    pub filter: [String; FILTERS],
    /// The case that the rest is about. Another case keeps only the filter.
    case: Case,
    chosen: Option<Counts>,
    first_row: Option<usize>,
}

#[derive(Debug)]
pub enum ExplorerAction {
    Filter {
        field: usize,
        text: String,
    },
    ClearFilter,
    /// Shows the way to a state, or with `None` to the target. The table turns to it.
    Choose(Option<Counts>),
    Turn(usize),
}

impl Explorer {
    /// What to ask the worker to show, in a picture `width` pixels wide.
    pub fn view(&self, case: Case, width: u16) -> View {
        // No count is as high as 255, so text that is no count matches nothing.
        let wanted = |text: &str| (!text.is_empty()).then(|| text.parse().unwrap_or(u8::MAX));
        View {
            filter: self.filter.each_ref().map(|text| wanted(text.trim())),
            chosen: self.chosen.filter(|_| case == self.case),
            first_row: self.first_row.filter(|_| case == self.case),
            width,
        }
    }

    pub fn apply(&mut self, case: Case, action: ExplorerAction) {
        self.chosen = self.chosen.filter(|_| case == self.case);
        self.case = case;
        self.first_row = None;
        match action {
            ExplorerAction::Filter { field, text } => self.filter[field] = text,
            ExplorerAction::ClearFilter => self.filter = Default::default(),
            ExplorerAction::Choose(state) => self.chosen = state,
            ExplorerAction::Turn(first_row) => self.first_row = Some(first_row),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_field_allows_any_count_and_nonsense_none() {
        let (mut explorer, case) = (Explorer::default(), Case::default());
        explorer.apply(case, ExplorerAction::Turn(20));
        for (field, text) in [" 3 ", " ", "-1", "300"].into_iter().enumerate() {
            explorer.apply(case, ExplorerAction::Filter { field, text: text.into() });
        }
        let view = explorer.view(case, 600);
        assert_eq!(view.filter, [Some(3), None, Some(255), Some(255), None]);
        assert_eq!(view.first_row, None);
    }
}
