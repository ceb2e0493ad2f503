use std::fmt;
use std::rc::Rc;

use samedoku_library::{Id, Summary};
use samedoku_puzzle::Role;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Messages {
    #[serde(skip)]
    pub summary: Option<Rc<Summary>>,
    pub error: Option<Message>,
    /// News that is no error, such as of the last file that was made.
    pub remark: Option<Message>,
    /// Whether the summary is that of the paste box.
    pub is_of_paste_box: bool,
    /// The side of a check that the summary is of, if it is of one.
    pub side: Option<Role>,
    /// The name of the backup that has just been made unasked.
    pub filed_as: Option<String>,
    /// What was deleted last.
    pub deleted: Option<Id>,
}

/// All but `Text` are taken back once they no longer hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    WorkUnderWay,
    CheckUnderWay,
    /// Some input came while the library could not open.
    NotRead,
    /// These two with the cause.
    NotOpened(String),
    MarksUnsaved(String),
    Text(String),
}

impl<Text: Into<String>> From<Text> for Message {
    fn from(text: Text) -> Self {
        Self::Text(text.into())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::WorkUnderWay => "Wait for the work under way, or cancel it, then try again.",
            Self::CheckUnderWay => "Another check is under way. Wait for it, or cancel it.",
            Self::NotRead => {
                "What you pasted or dropped was not read, since the library could not open. Give it again."
            }
            Self::NotOpened(cause) => {
                return write!(out, "The library did not open, and is left untouched. {cause}");
            }
            Self::MarksUnsaved(cause) => {
                return write!(out, "Your latest marks are not saved yet. {cause}");
            }
            Self::Text(text) => text,
        })
    }
}
