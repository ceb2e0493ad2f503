//! The setter's layer: a list or a map for each tool, and a twin of it with the setter's colours.

use samedoku_puzzle::Colour;
use serde_json::Value;

use crate::cause::Cause;
use crate::codecs::json;
use crate::drawn::colour;
use crate::word_list::is_among;

/// Penpa+ shortens these, even within words. A `z` of the text itself is restored last.
const CODES: [(&str, &str); 23] = [
    ("zS", "\"surface\""),
    ("zL", "\"line\""),
    ("zE", "\"lineE\""),
    ("zW", "\"wall\""),
    ("zC", "\"cage\""),
    ("zN", "\"number\""),
    ("zY", "\"symbol\""),
    ("zR", "\"command_redo\""),
    ("zU", "\"command_undo\""),
    ("z8", "\"command_replay\""),
    ("z1", "\"numberS\""),
    ("zF", "\"freeline\""),
    ("z2", "\"freelineE\""),
    ("zT", "\"thermo\""),
    ("z3", "\"arrows\""),
    ("zD", "\"direction\""),
    ("z0", "\"squareframe\""),
    ("z5", "\"polygon\""),
    ("z4", "\"deletelineE\""),
    ("z6", "\"killercages\""),
    ("z7", "\"nobulbthermo\""),
    ("zO", "null"),
    ("zZ", "z"),
];

/// The parts that are read, and those that only hold the undo history.
const KNOWN_PARTS: &str = "surface number numberS symbol line lineE freeline freelineE wall \
    deletelineE cage killercages thermo nobulbthermo arrows direction squareframe \
    command_undo command_redo command_replay";

pub struct Layer {
    parts: Value,
    colours: Value,
}

/// One thing that a tool has drawn.
pub struct Entry<'a> {
    /// A point's id, or two with a comma between. The entries of a list have none.
    pub key: &'a str,
    pub value: &'a Value,
    /// In the place of its style's own.
    pub colour: Option<Colour>,
}

pub fn expanded(text: &str) -> String {
    CODES.iter().fold(text.to_owned(), |text, (code, word)| text.replace(code, word))
}

impl Layer {
    pub fn new(parts: &str, colours: Option<&str>) -> Result<Self, Cause> {
        let parse = |text| json::parse_loosely(&expanded(text));
        let parts = Some(parse(parts)?).filter(Value::is_object).ok_or(Cause::BrokenLink)?;
        Ok(Self { parts, colours: colours.and_then(|text| parse(text).ok()).unwrap_or_default() })
    }

    /// What one tool has drawn. An erased entry stays behind as an empty one, and is passed over.
    pub fn entries(&self, part: &str) -> impl Iterator<Item = Entry<'_>> {
        let (entries, colours) = (&self.parts[part], &self.colours[part]);
        let keyed = entries.as_object().into_iter().flatten();
        let keyed = keyed.map(move |(key, value)| (key.as_str(), value, &colours[key]));
        let listed = json::list(entries).iter().enumerate();
        let listed = listed.map(move |(index, value)| ("", value, &colours[index]));
        keyed.chain(listed).filter(|(_, value, _)| json::is_set(value)).map(|(key, value, own)| {
            Entry { key, value, colour: colour(own).filter(|_| own.is_string()) }
        })
    }

    pub fn has(&self, part: &str, key: &str) -> bool {
        json::is_set(&self.parts[part][key])
    }

    /// The names of the parts that hold something, and that nothing here reads.
    pub fn unknown_parts(&self) -> impl Iterator<Item = &str> {
        let names = self.parts.as_object().into_iter().flatten().map(|(name, _)| name.as_str());
        names.filter(|name| !is_among(KNOWN_PARTS, name) && self.entries(name).next().is_some())
    }
}
