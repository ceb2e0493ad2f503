//! Files, photos and pastes on their way to the two sides of a check.

use samedoku_library::{Collection, Destination};
use samedoku_puzzle::Role;
use samedoku_workers::library::{Change, Imported, Request, Target};
use web_sys::File;

use super::action::{Channel, Landing};
use super::adding::{common_folder, is_picture};
use super::case_state::Addition;
use super::route::View;
use super::state::{AfterImport, Effects, Given, LibraryState, Messages, ask, focus};
use crate::state::store::HistoryEntry;

impl LibraryState {
    /// The collection that further input on one side joins: the one that was made there, while it is
    /// still on that side.
    pub fn gathering(&self, role: Role) -> Option<&Collection> {
        let id = self.cases.form.gathered[role].collection?;
        self.collection(id).filter(|_| match role {
            Role::Original => self.is_original(id),
            Role::Suspect => self.cases.form.book == Some(id),
        })
    }

    pub(super) fn place_dropped_files(&mut self, side: Option<Role>, files: Vec<File>) -> Effects {
        if side.is_some() && !self.is_choosing_book() && self.work.is_none() {
            // Only the form says that further files join a book.
            self.cases.form.gathered.suspect.collection = None;
        }
        match side.or(self.is_choosing_book().then_some(Role::Suspect)) {
            Some(role) if !files.is_empty() => self.add_files_to_check(role, files),
            _ => self.choose_files(files),
        }
    }

    /// The book grows by each file, and the originals by each picture, as when they are photographed
    /// page by page.
    pub(super) fn add_files_to_check(&mut self, role: Role, mut files: Vec<File>) -> Effects {
        self.is_dragged_over = false;
        if files.is_empty() {
            return Vec::new();
        }
        let are_pages = role == Role::Suspect || files.iter().all(is_picture);
        let target = match self.gathering(role).filter(|_| are_pages) {
            Some(joined) => {
                files.retain(|file| !self.cases.form.gathered[role].has(file));
                if files.is_empty() {
                    let remark = Some(format!("“{}” has that already.", joined.name));
                    self.messages = Messages { remark, ..Messages::default() };
                    return vec![focus(Landing::Status)];
                }
                Target::Together(Destination::Existing(joined.id))
            }
            None if files.len() == 1 && !is_picture(&files[0]) => Target::Apart,
            None => Target::Together(Destination::New(
                common_folder(&files).unwrap_or_else(|| usual_name(role).into()),
            )),
        };
        let given = if are_pages { Given::Pages } else { Given::Lists };
        let mut effects = self.go_to(View::Check, HistoryEntry::New);
        let then = AfterImport::Choose(role, given);
        effects.extend(self.begin_import(Request::Import(target), files, then));
        effects
    }

    /// Adds `loose` text, or else what stands in one side's paste box.
    pub(super) fn add_paste_to_check(&mut self, role: Role, loose: Option<String>) -> Effects {
        let typed = &mut self.cases.form.pastes[role];
        // The box still has a paste that could not be added, and this may be the second try.
        if let Some(loose) = loose.filter(|loose| !typed.trim_end().ends_with(loose.trim())) {
            *typed = [typed.trim(), &loose].join("\n").trim_start().into();
        }
        let text = typed.clone();
        let destination = match self.gathering(role) {
            Some(joined) => Destination::Existing(joined.id),
            None => Destination::New(usual_name(role).into()),
        };
        let then = AfterImport::Choose(role, Given::Text(text.as_str().into()));
        self.begin_import(Request::Paste(destination, text), Vec::new(), then)
    }

    /// How many puzzles the book has gained by its latest addition, unless that was its first.
    pub fn last_addition(&self) -> Option<usize> {
        let [.., before, _] = &self.cases.form.gathered.suspect.additions[..] else { return None };
        self.gathering(Role::Suspect)?.puzzles.checked_sub(before.end)
    }

    pub(super) fn take_out_last(&mut self) -> Option<Effects> {
        let book = self.gathering(Role::Suspect)?;
        let request = Request::Shorten(book.id, book.puzzles - self.last_addition()?);
        let then = AfterImport::Choose(Role::Suspect, Given::AllButLast);
        Some(self.begin_import(request, Vec::new(), then))
    }

    /// Puts what was just added on its side of the form.
    pub(super) fn choose_imported(
        &mut self,
        role: Role,
        given: Given,
        imported: &Imported,
    ) -> Effects {
        let added = &imported.summary.collections;
        let first = added.first().copied();
        let end = first.and_then(|id| self.collection(id)).map_or(0, |joined| joined.puzzles);
        let form = &mut self.cases.form;
        let gathered = &mut form.gathered[role];
        match given {
            Given::Text(sent) => {
                form.pastes[role] = form.pastes[role].replacen(&*sent, &imported.leftover, 1);
                gathered.leftover.clone_from(&imported.leftover);
                gathered.note(first, Addition { files: Vec::new(), end });
            }
            Given::Pages => gathered.note(first, Addition { files: imported.sources.clone(), end }),
            Given::Lists => {}
            Given::AllButLast => {
                gathered.collection = first;
                gathered.additions.pop();
            }
        }
        // A book that makes way for another must not turn into originals, in any tab.
        form.ticks.extend(added.iter().map(|&id| (id, role == Role::Original)));
        let Some(book) = first.filter(|_| role == Role::Suspect) else { return Vec::new() };
        form.book = Some(book);
        vec![ask(Channel::Book(book), Request::Change(Change::NoteBook(book)))]
    }
}

fn usual_name(role: Role) -> &'static str {
    match role {
        Role::Original => "My puzzles",
        Role::Suspect => "Submissions",
    }
}
