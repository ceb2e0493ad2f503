//! Checking the puzzles that were read from pictures.

use samedoku_library::case::Entry;
use samedoku_library::{Home, Id, Placed};
use samedoku_puzzle::Record;
use samedoku_workers::library::{Change, Request};

use super::action::{Channel, Landing};
use super::state::{Dialog, Effects, LibraryState, ask, focus};

impl LibraryState {
    /// The first collection of the last import that has puzzles to check.
    pub fn doubtful_of_import(&self) -> Option<Id> {
        let imported = self.messages.summary.as_ref()?.collections.iter();
        let mut collections = imported.filter_map(|&id| self.collection(id));
        collections.find(|collection| collection.doubtful > 0).map(|collection| collection.id)
    }

    /// Those puzzles of a case's entry that nobody has checked against their pictures, and that are
    /// still in the library to be corrected.
    pub fn pictures_to_review(&self, entry: &Entry) -> Vec<Home> {
        let original = entry.found.as_ref().map(|found| &found.original);
        let unchecked = original.into_iter().chain([&entry.suspect]).filter(|placed| {
            placed.record.origin().picture().is_some_and(|picture| !picture.checked)
        });
        let homes = unchecked.filter_map(|placed| placed.home);
        homes.filter(|home| self.collection(home.collection).is_some()).collect()
    }

    pub(super) fn review(&mut self, placed: Option<Placed>) -> Effects {
        let landing = if placed.is_some() { Landing::Tools } else { Landing::Status };
        self.dialog = placed.map(|placed| Dialog::Review(placed.into()));
        vec![focus(landing)]
    }

    /// Corrections come faster than they are saved, so they wait in line.
    pub(super) fn correct(&mut self, record: Record) -> Option<Effects> {
        let Some(Dialog::Review(placed)) = &mut self.dialog else { return None };
        placed.record.clone_from(&record);
        let (home, cited) = (placed.home?, placed.cited());
        self.corrections.push_back(Change::Correct(home, record.into()));
        let mut effects = self.follow_correction(home, cited).unwrap_or_default();
        if self.corrections.len() == 1 {
            effects.extend(self.save_correction());
        }
        Some(effects)
    }

    pub(super) fn end_correction(&mut self) -> Effects {
        self.corrections.pop_front();
        self.save_correction()
    }

    pub(super) fn save_correction(&self) -> Effects {
        let first = self.corrections.front().cloned();
        first.map(|change| ask(Channel::Correction, Request::Change(change))).into_iter().collect()
    }
}
