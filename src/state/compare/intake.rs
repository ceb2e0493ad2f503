//! Pastes and files, from the moment that they are given until they are in a grid or refused.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use samedoku_formats::import::ShortLinks;
use samedoku_puzzle::{Both, Record, Role};
use samedoku_workers::blob::Advance;
use samedoku_workers::jobs::open::{Contents, Open};
use samedoku_workers::vision::Corners;
use serde::{Deserialize, Serialize};

use crate::state::route::unwrapped;
use crate::state::store::LONG_TEXT;

/// A longer list is not kept for a reload, since saving it would stall the page.
const MOST_KEPT: usize = 5000;
const PASTE: &str = "The paste";

/// A paste or a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub content: Content,
    /// `None` for a paste.
    pub file: Option<String>,
    /// The grid that it was given to. It then never changes the other.
    pub aim: Option<Role>,
    /// Where a person has said that the grid is, in a picture.
    pub corners: Option<Corners>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Text(String),
    Blob(web_sys::Blob),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Intake {
    /// Read one at a time, in the order given.
    #[serde(skip)]
    pub(super) queue: VecDeque<Rc<Input>>,
    /// How much of the first has been read. `None` while no worker is at it.
    #[serde(skip)]
    pub(super) advance: Option<Advance>,
    /// Whether the queue waits for Retry.
    #[serde(skip)]
    pub(super) is_stalled: bool,
    #[serde(skip)]
    pub refusals: Vec<Refusal>,
    /// What was left out on purpose from input that went into a grid, or by a reload.
    pub notes: Vec<String>,
    pub lists: Vec<List>,
    /// Those of the last input that had several. They stay until their puzzles have come.
    pub short_links: Option<ShortLinks>,
    /// The side whose paste box is open.
    pub paste_box: Option<Role>,
    /// What stands in each paste box. It stays until it has been read.
    pub drafts: Both<Rc<str>>,
    /// The picture whose corners are being placed.
    #[serde(skip)]
    pub placing_corners: Option<Input>,
    /// The cut-outs of the pictures that were read, each with its picture.
    #[serde(skip)]
    pictures: Vec<(Arc<[u8]>, Input)>,
}

/// Why some input changed nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Refusal {
    pub file: Option<String>,
    pub aim: Option<Role>,
    pub cause: String,
    /// The input, if it is a picture in which a person might find the grid.
    pub picture: Option<Input>,
    /// Whether later input has changed what this left alone.
    pub is_overtaken: bool,
}

/// Input to choose from: more puzzles than there was room for, or what could be read of damage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct List {
    pub contents: Rc<Contents>,
    pub file: Option<String>,
    /// That file itself, until a reload.
    #[serde(skip)]
    pub blob: Option<web_sys::Blob>,
    /// The side that it was given to, or that was free.
    pub role: Role,
    pub is_open: bool,
    pub filter: String,
    /// The first match on show.
    pub first: usize,
}

/// What some input puts in the grids.
pub(super) enum Placing {
    Nothing,
    One(Role, Box<Record>),
    Two(Box<Both<Record>>),
}

impl Placing {
    /// Whether it fills the grid at `aim`, or with `None` either.
    pub(super) fn fills(&self, aim: Option<Role>) -> bool {
        match self {
            Self::Nothing => false,
            Self::One(role, _) => aim.is_none_or(|aim| aim == *role),
            Self::Two(_) => true,
        }
    }
}

impl Input {
    pub fn text(text: String, aim: Option<Role>) -> Self {
        Self { content: Content::Text(unwrapped(text)), file: None, aim, corners: None }
    }

    pub fn job(&self) -> Open {
        Open { file: self.file.clone(), is_aimed: self.aim.is_some(), corners: self.corners }
    }

    pub fn picture(&self) -> Option<&web_sys::Blob> {
        self.blob().filter(|blob| blob.type_().starts_with("image/"))
    }

    pub fn blob(&self) -> Option<&web_sys::Blob> {
        if let Content::Blob(blob) = &self.content { Some(blob) } else { None }
    }
}

impl Intake {
    /// The input that a worker is at, and how much of it has been read.
    pub fn reading(&self) -> Option<(&Input, Advance)> {
        Some((self.queue.front()?, self.advance?))
    }

    /// The files that are books, and any that are still being read beside them, each after its side.
    pub fn books(&self) -> Vec<(Role, web_sys::Blob)> {
        let read = self.lists.iter().filter_map(|list| Some((list.role, list.blob.clone()?)));
        let waiting =
            self.queue.iter().filter_map(|input| Some((input.aim?, input.blob()?.clone())));
        read.chain(waiting).collect()
    }

    /// What stands in a side's paste box.
    pub(super) fn draft(&self, role: Role) -> Input {
        Input::text(self.drafts[role].to_string(), Some(role))
    }

    /// A list stays on offer until the next is given to the same side; damaged input does not.
    pub(super) fn give(&mut self, inputs: Vec<Input>) {
        if self.advance.is_none() {
            self.outdate();
            self.lists.retain(|list| list.contents.records.len() > 2);
        }
        if inputs.iter().any(|input| input.file.is_some()) {
            self.paste_box = None;
        }
        self.queue.extend(inputs.into_iter().map(Rc::new));
    }

    pub(super) fn choose(&mut self, list: usize, record: usize, role: Role) -> Placing {
        let Some(list) = self.lists.get_mut(list) else { return Placing::Nothing };
        list.is_open = false;
        if !std::mem::take(&mut list.filter).is_empty() {
            list.first = 0;
        }
        let record = list.contents.records.get(record).cloned();
        record.map_or(Placing::Nothing, |record| Placing::One(role, Box::new(record)))
    }

    pub(super) fn choose_both(&mut self, list: usize) -> Placing {
        let Some([original, suspect]) = self.lists.get(list).map(|it| &it.contents.records[..])
        else {
            return Placing::Nothing;
        };
        let both = Both::new(original.clone(), suspect.clone());
        self.lists.remove(list);
        Placing::Two(Box::new(both))
    }

    /// Says what is to be read now, unless a worker is busy already.
    pub(super) fn start_next(&mut self) -> Option<Rc<Input>> {
        let next = self.queue.front().filter(|_| self.advance.is_none())?.clone();
        self.advance = Some(Advance::default());
        self.is_stalled = false;
        Some(next)
    }

    /// Drops the messages, and any stalled input, that were about the grids as they stood.
    pub(super) fn outdate(&mut self) {
        if std::mem::take(&mut self.is_stalled) {
            self.queue.clear();
        }
        self.refusals.clear();
        self.notes.clear();
    }

    /// Drops what a reload cannot keep, and says so.
    pub(super) fn prepare_for_reload(&mut self) {
        self.notes.clear();
        for input in &self.queue {
            let name = input.file.as_deref().unwrap_or(PASTE);
            self.notes.push(format!("{name} was not loaded, since the page was reloaded first"));
        }
        let long = self.lists.extract_if(.., |list| list.contents.records.len() > MOST_KEPT);
        self.notes.extend(long.map(|list| list.farewell()));
    }

    /// Drops a long draft to make room for a reload, if there is one.
    pub(super) fn drop_long_draft(&mut self) -> bool {
        let long = Role::ALL.into_iter().find(|&role| self.drafts[role].len() > LONG_TEXT);
        let Some(role) = long else { return false };
        self.drafts[role] = Rc::default();
        self.paste_box.take_if(|open| *open == role);
        self.notes.push(format!(
            "{}’s pasted text was too long to keep through a reload. Paste it again",
            role.name()
        ));
        true
    }

    /// Drops a list to make room for a reload, if there is one.
    pub(super) fn drop_list(&mut self) -> bool {
        self.lists.pop().map(|list| self.notes.push(list.farewell())).is_some()
    }

    pub(super) fn refuse(&mut self, input: &Input, cause: &str) {
        let cause = cause.trim_end_matches('.').to_owned();
        let picture = input.picture().map(|_| input.clone());
        let (file, aim) = (input.file.clone(), input.aim);
        self.refusals.push(Refusal { file, aim, cause, picture, is_overtaken: false });
    }

    /// The picture that a record was read from, until a reload.
    pub fn picture_of(&self, record: &Record) -> Option<&Input> {
        let cut_out = record.origin().picture()?.cut_out.as_ref()?;
        self.pictures.iter().rfind(|(known, _)| known == cut_out).map(|(_, input)| input)
    }

    /// Decides what becomes of input that has been read. `free` is the grid for an unaimed puzzle.
    pub(super) fn place(&mut self, input: &Input, mut contents: Contents, free: Role) -> Placing {
        let role = input.aim.unwrap_or(free);
        if input.picture().is_some() {
            let cut_outs = contents
                .records
                .iter()
                .filter_map(|record| record.origin().picture()?.cut_out.clone());
            self.pictures.extend(cut_outs.map(|cut_out| (cut_out, input.clone())));
        }
        let count = contents.records.len();
        self.short_links.take_if(|links| count >= links.addresses().len());
        let lists_links = contents.short_links.are_several();
        if lists_links {
            self.short_links = Some(contents.take_short_links());
        }
        let placing = match (&contents.records[..], contents.damage()) {
            ([], None) if lists_links => Placing::Nothing,
            ([_, _, _, ..], _) => Placing::Nothing,
            ([], damage) | (_, damage @ Some(_)) => {
                self.refuse(input, damage.unwrap_or("it holds no puzzle"));
                Placing::Nothing
            }
            ([original, suspect], None) if input.aim.is_none() => {
                Placing::Two(Box::new(Both::new(original.clone(), suspect.clone())))
            }
            ([first, ..], None) => Placing::One(role, Box::new(first.clone())),
        };
        let is_refused = matches!(placing, Placing::Nothing) && count <= 2 && !lists_links;
        let has_more = match placing {
            Placing::Nothing => count > 0 || contents.skipped > 1,
            Placing::One(..) => count > 1,
            Placing::Two(_) => false,
        };
        // Slow input may arrive while the user writes something else in the paste box.
        if !is_refused && *input == self.draft(role) {
            self.paste_box.take_if(|open| *open == role);
            self.drafts[role] = Rc::default();
        }
        if has_more {
            self.lists.retain(|list| list.role != role);
            let is_open = count > 2 && self.lists.iter().all(|list| !list.is_open);
            let (contents, file) = (Rc::new(contents), input.file.clone());
            self.lists.push(List {
                contents,
                file,
                blob: input.blob().filter(|_| count > 2).cloned(),
                role,
                is_open,
                filter: String::new(),
                first: 0,
            });
        } else {
            self.notes.append(&mut contents.notes);
        }
        placing
    }
}

impl List {
    pub fn name(&self) -> String {
        self.file.clone().unwrap_or_else(|| PASTE.to_owned())
    }

    fn farewell(&self) -> String {
        format!(
            "{} was too long to keep through a reload. Give it again to choose from it",
            self.name()
        )
    }

    /// The places of the records whose line, page or details fit the filter.
    pub fn matches(&self) -> Vec<usize> {
        let wanted = self.filter.trim().to_lowercase();
        let number = wanted.trim_start_matches("line ").trim_start_matches("page ").parse().ok();
        let fits = |record: &Record| {
            let origin = record.origin();
            wanted.is_empty()
                || number == Some(origin.page().unwrap_or(origin.line()))
                || record.details().iter().any(|(_, text)| text.to_lowercase().contains(&wanted))
        };
        let records = self.contents.records.iter().enumerate();
        records.filter(|(_, record)| fits(record)).map(|(place, _)| place).collect()
    }
}
