//! Browsing the count states.

use samedoku_solver::chessman::{Case, Counts, Place};
use samedoku_workers::jobs::chessman_states::{FILTERS, View};

#[derive(Default)]
pub struct Explorer {
    case: Case,
    /// What is typed for each lane, then for all the chessmen.
    filter: [String; FILTERS],
    chosen: Option<Counts>,
    first_row: Option<usize>,
    /// The room for the picture, in pixels.
    pub width: u16,
    /// The state under the pointer.
    pub pointed: Option<Place>,
}

impl Explorer {
    /// Another case keeps only the filter.
    pub fn follow(&mut self, case: Case) {
        if case != self.case {
            (self.case, self.pointed) = (case, None);
            self.choose(None);
        }
    }

    /// What to ask the worker to show.
    pub fn view(&self) -> View {
        // No count is as high as 255, so text that is no count matches nothing.
        let wanted = |text: &str| (!text.is_empty()).then(|| text.parse().unwrap_or(u8::MAX));
        let filter = std::array::from_fn(|field| wanted(self.filter[field].trim_ascii()));
        View { filter, chosen: self.chosen, first_row: self.first_row, width: self.width }
    }

    pub fn filter(&self) -> &[String; FILTERS] {
        &self.filter
    }

    pub fn set_filter(&mut self, field: usize, text: String) {
        (self.filter[field], self.first_row) = (text, None);
    }

    pub fn clear_filter(&mut self) {
        (self.filter, self.first_row) = Default::default();
    }

    /// Shows the way to a state, or with `None` to the target. The table turns to it.
    pub fn choose(&mut self, state: Option<Counts>) {
        (self.chosen, self.first_row) = (state, None);
    }

    pub fn turn_to(&mut self, first_row: usize) {
        self.first_row = Some(first_row);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_field_allows_any_count_and_nonsense_none() {
        let mut explorer = Explorer::default();
        explorer.turn_to(20);
        for (field, text) in [" 3 ", " ", "-1", "300"].into_iter().enumerate() {
            explorer.set_filter(field, text.into());
        }
        let view = explorer.view();
        assert_eq!(
            (view.filter, view.first_row),
            ([Some(3), None, Some(255), Some(255), None], None)
        );
    }
}
