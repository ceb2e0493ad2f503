//! How the Compare page answers what happens to its input.

use samedoku_puzzle::{Both, Role};
use samedoku_workers::jobs::open::Contents;

use super::action::{IntakeAction, Task};
use super::intake::{Input, Placing, Refusal};
use super::{CHOICES_ID, CompareState, Effects, panel_id};
use crate::state::failure::Failure;
use crate::state::store::{Effect, SHORT_LINKS_ID};

impl CompareState {
    pub(super) fn take_in(&mut self, action: IntakeAction) -> Effects {
        let intake = &mut self.intake;
        match action {
            IntakeAction::Give(inputs) => {
                intake.give(inputs);
                return self.read_next().into_iter().collect();
            }
            IntakeAction::TooManyFiles => {
                let cause =
                    "Compare takes one or two files; Check and the Library take many".to_owned();
                intake.refusals =
                    vec![Refusal { file: Some("The drop".into()), cause, ..Refusal::default() }];
            }
            IntakeAction::PlaceCorners(input) => intake.placing_corners = input,
            IntakeAction::ReadWithin(corners) => {
                let input = intake.placing_corners.take();
                let input = input.map(|input| Input { corners: Some(corners), ..input });
                return self.take_in(IntakeAction::Give(input.into_iter().collect()));
            }
            IntakeAction::Progress(advance) => intake.advance = intake.advance.and(Some(advance)),
            IntakeAction::Read(outcome) => return self.finish_reading(outcome),
            IntakeAction::Retry => return self.read_next().into_iter().collect(),
            IntakeAction::Cancel => {
                intake.queue.clear();
                intake.advance = None;
                return vec![Effect::Task(Task::StopReading)];
            }
            IntakeAction::DismissMessages => intake.outdate(),
            IntakeAction::DismissShortLinks => intake.short_links = None,
            IntakeAction::ShowPasteBox(role) => {
                intake.paste_box = role;
                intake.refusals.clear();
            }
            IntakeAction::Draft { role, text } => {
                intake.drafts[role] = text.into();
                intake.refusals.clear();
            }
            IntakeAction::ReadDraft(role) => {
                let draft = intake.draft(role);
                return self.take_in(IntakeAction::Give(vec![draft]));
            }
            IntakeAction::ShowList(shown) => {
                for (place, list) in intake.lists.iter_mut().enumerate() {
                    list.is_open = shown == Some(place);
                }
            }
            IntakeAction::DismissList(list) if list < intake.lists.len() => {
                intake.lists.remove(list);
            }
            IntakeAction::DismissList(_) => {}
            IntakeAction::Filter { list, text } => {
                if let Some(list) = intake.lists.get_mut(list) {
                    list.filter = text;
                    list.first = 0;
                }
            }
            IntakeAction::Turn { list, first } => {
                if let Some(list) = intake.lists.get_mut(list) {
                    list.first = first;
                }
                return vec![Effect::Reveal(CHOICES_ID.to_owned())];
            }
            IntakeAction::Choose { list, record, role } => {
                let placing = intake.choose(list, record, role);
                let mut effects = self.put(placing);
                // The dialog would hand the focus back to a grid, and so aim the next paste there.
                effects.push(Effect::Focus(panel_id(role)));
                return effects;
            }
            IntakeAction::CheckBooks(side) => {
                let mut files = Both::<Vec<_>>::default();
                intake
                    .books()
                    .into_iter()
                    .for_each(|(own, it)| files[side.unwrap_or(own)].push(it));
                intake.lists.retain(|list| list.blob.is_none());
                let mut effects = self.take_in(IntakeAction::Cancel);
                effects.push(Effect::Task(Task::HandOver(files)));
                return effects;
            }
            IntakeAction::ChooseBoth(list) => {
                let placing = intake.choose_both(list);
                return self.put(placing);
            }
        }
        Vec::new()
    }

    pub(super) fn read_next(&mut self) -> Option<Effect<Task>> {
        self.intake.start_next().map(|input| Effect::Task(Task::Read(input)))
    }

    fn finish_reading(&mut self, outcome: Result<Contents, Failure>) -> Effects {
        let was_reading = self.intake.advance.take().is_some();
        // The input waits for Retry, unless it is safe in the paste box, which hides that button.
        let waits = outcome == Err(Failure::NotLoaded) && self.intake.paste_box.is_none();
        self.intake.is_stalled = waits;
        let Some(input) = self.intake.queue.pop_front_if(|_| was_reading && !waits) else {
            return Vec::new();
        };
        let lists_links = outcome.as_ref().is_ok_and(|it| it.short_links.are_several());
        let free = self.version().free_role();
        let placing = match outcome {
            Ok(contents) if contents.is_dossier => {
                let files = Both::new(Vec::new(), Vec::from_iter(input.blob().cloned()));
                return vec![Effect::Task(Task::HandOver(files))];
            }
            Ok(contents) => self.intake.place(&input, contents, free),
            Err(failure) => {
                self.intake.refuse(&input, &failure.to_string());
                Placing::Nothing
            }
        };
        for refusal in &mut self.intake.refusals {
            refusal.is_overtaken |= placing.fills(refusal.aim);
        }
        // With the focus left in the grid, the next paste would overwrite this one.
        let leave = placing.fills(Some(Role::Original)).then_some(Task::LeaveGrid(Role::Original));
        // These may be about the other of two files.
        let messages = (self.intake.refusals.clone(), self.intake.notes.clone());
        let mut effects = self.put(placing);
        (self.intake.refusals, self.intake.notes) = messages;
        effects.extend(leave.map(Effect::Task));
        effects.extend(lists_links.then(|| Effect::BringIntoView(SHORT_LINKS_ID.into())));
        effects.extend(self.read_next());
        effects
    }

    fn put(&mut self, placing: Placing) -> Effects {
        match placing {
            Placing::Nothing => Vec::new(),
            Placing::One(role, record) => self.load(|version| version.receive(role, *record)),
            Placing::Two(records) => self.load(|version| {
                version.receive(Role::Original, records.original);
                version.receive(Role::Suspect, records.suspect);
            }),
        }
    }
}
