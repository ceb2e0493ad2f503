use samedoku_solver::chessman::{Board, Case, Counts, LANES, Move, Place, Reach, Scene, Strip};
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Stop};

/// A count for each lane, then the number of chessmen.
pub const FILTERS: usize = LANES + 1;
pub const ROWS_PER_PAGE: usize = 12;

/// The picture and one page of the table of the count states that a start reaches.
#[derive(Serialize, Deserialize)]
pub struct Explore {
    pub case: Case,
    /// The way to the target follows these, so that it agrees with the player.
    pub moves: Vec<Move>,
    pub view: View,
}

#[derive(Default, Serialize, Deserialize)]
pub struct View {
    /// The counts that a state must have.
    pub filter: [Option<u8>; FILTERS],
    /// The state to show a way to, if not the target.
    pub chosen: Option<Counts>,
    /// `None` is the page on which the way ends.
    pub first_row: Option<usize>,
    pub width: u16,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct States {
    pub svg: String,
    pub places: Vec<Place>,
    /// How many states pass the filter.
    pub matching: usize,
    pub first_row: usize,
    pub rows: Vec<Counts>,
    /// From the start to the chosen state or the target. Empty if that is out of reach.
    pub way: Vec<Counts>,
    /// The strip nearest to the target that has the chosen state, if any strip can.
    pub chosen_strip: Option<Strip>,
}

impl Explore {
    fn states(&self) -> States {
        let (Case { start, target }, view) = (self.case, &self.view);
        let reach = Reach::of(start.counts());
        let chosen = view.chosen.filter(|&state| state != target.counts() && reach.contains(state));
        let end = chosen.unwrap_or(target.counts());
        let played = Board::from(start).states_along(&self.moves);
        let way = if played.last() == Some(&end) { played } else { reach.way_to(end) };

        let passes = |state: Counts| {
            let counts = state.0.into_iter().chain([state.total() as u8]);
            counts.zip(view.filter).all(|(count, wanted)| wanted.is_none_or(|only| only == count))
        };
        let mut matching = reach.in_layers();
        matching.retain(|&state| passes(state));
        let row = view.first_row.filter(|&row| row < matching.len());
        let row = row.or_else(|| matching.iter().position(|&state| state == end)).unwrap_or(0);
        let first_row = row - row % ROWS_PER_PAGE;

        let picture = Scene {
            reach: &reach,
            target: target.counts(),
            way: &way,
            stands_out: &passes,
            width: view.width,
        }
        .draw();
        States {
            svg: picture.svg,
            places: picture.places,
            matching: matching.len(),
            first_row,
            rows: matching.into_iter().skip(first_row).take(ROWS_PER_PAGE).collect(),
            way,
            chosen_strip: chosen.and_then(|state| target.recounted(state, start)),
        }
    }
}

impl Job for Explore {
    const NAME: &'static str = "chessman states";
    type Reply = States;

    async fn run(self, context: Context<States>) -> Result<(), Stop> {
        context.yield_now().await?;
        context.reply(&self.states());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from_full_strip(view: View) -> States {
        let case = Case { start: Strip::from(u32::MAX), target: Strip::from(0b11 << 16) };
        Explore { case, moves: Vec::new(), view: View { width: 600, ..view } }.states()
    }

    #[test]
    fn the_table_opens_where_the_way_ends() {
        for (chosen, end) in [(None, [1, 1, 0, 0]), (Some(Counts([7, 7, 8, 7])), [7, 7, 8, 7])] {
            let states = from_full_strip(View { chosen, ..View::default() });
            assert_eq!((states.matching, states.way.last()), (4624, Some(&Counts(end))));
            assert!(states.rows.contains(&Counts(end)));
            assert_eq!(states.chosen_strip, None, "no strip has 8 chessmen in lane 2");
        }
    }

    #[test]
    fn the_filter_narrows_the_table_and_a_page_beyond_it_is_not_shown() {
        let filter = [Some(1), None, None, None, Some(2)];
        let states = from_full_strip(View { filter, first_row: Some(600), ..View::default() });
        assert_eq!((states.rows, states.first_row), (vec![Counts([1, 1, 0, 0])], 0));
        assert_eq!(states.places.len(), 4624);
    }
}
