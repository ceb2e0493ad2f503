//! Whether text can be seen, by what Word, OpenDocument and CSS say of it.

use simplecss::Declaration;

use super::tags::Tag;

/// Colours that differ by no more than this in each part cannot be told apart.
const SLIGHT: u8 = 16;

/// What a style sets. Whatever it leaves at `None` is inherited.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Paint {
    /// It takes no room.
    pub is_gone: Option<bool>,
    pub is_hidden: Option<bool>,
    is_tiny: Option<bool>,
    pub ink: Option<Shade>,
    pub paper: Option<Shade>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shade {
    Rgb([u8; 3]),
    Clear,
    /// A pattern, a picture, or a colour that the program chooses. Text shows in it, and on it.
    Unknown,
}

impl Shade {
    fn of(text: &str) -> Self {
        match csscolorparser::parse(text).map(|colour| colour.to_rgba8()) {
            Ok([.., 0]) => Self::Clear,
            Ok([red, green, blue, 255]) => Self::Rgb([red, green, blue]),
            _ => Self::Unknown,
        }
    }

    /// Whether white text would be hard to see on it.
    pub fn is_pale(self) -> bool {
        matches!(self, Self::Rgb(parts) if parts.iter().all(|&part| part >= 0xC0))
    }

    /// As a background, unless that lets the one behind it through.
    fn as_paper(text: &str) -> Option<Self> {
        Some(Self::of(text))
            .filter(|&shade| shade != Self::Clear && !matches!(text, "none" | "auto"))
    }
}

impl Paint {
    pub fn of(ink: Option<Shade>, paper: Option<Shade>) -> Self {
        Self { ink, paper, ..Self::default() }
    }

    pub fn gone() -> Self {
        Self { is_gone: Some(true), ..Self::default() }
    }

    /// This, with what `later` sets.
    #[must_use]
    pub fn under(self, later: Self) -> Self {
        Self {
            is_gone: later.is_gone.or(self.is_gone),
            is_hidden: later.is_hidden.or(self.is_hidden),
            is_tiny: later.is_tiny.or(self.is_tiny),
            ink: later.ink.or(self.ink),
            paper: later.paper.or(self.paper),
        }
    }

    pub fn takes_room(self) -> bool {
        self.is_gone != Some(true)
    }

    pub fn shows_pictures(self) -> bool {
        self.takes_room() && self.is_hidden != Some(true)
    }

    pub fn shows_text(self) -> bool {
        let blends = match (self.ink, self.paper.unwrap_or(Shade::Rgb([255; 3]))) {
            (Some(Shade::Rgb(ink)), Shade::Rgb(paper)) => {
                ink.iter().zip(paper).all(|(ink, paper)| ink.abs_diff(paper) <= SLIGHT)
            }
            (ink, _) => ink == Some(Shade::Clear),
        };
        self.shows_pictures() && self.is_tiny != Some(true) && !blends
    }

    /// What one of Word's properties, such as `<w:vanish/>`, says of the element that has it.
    pub fn of_word_property(tag: &Tag) -> Self {
        let value = tag.get("val");
        let is_on = value.is_none() || tag.is_set("val");
        match tag.name.as_str() {
            "vanish" => Self { is_hidden: Some(is_on), ..Self::default() },
            "del" | "cellDel" | "hidden" if is_on => Self::gone(),
            "color" => Self::of(value.map(Shade::of), None),
            "highlight" => Self::of(None, value.and_then(Shade::as_paper)),
            "shd" => Self::of(
                None,
                match value {
                    None | Some("clear" | "nil") => tag.get("fill").and_then(Shade::as_paper),
                    Some("solid") => tag.get("color").map(Shade::of),
                    Some(_) => Some(Shade::Unknown),
                },
            ),
            _ => Self::default(),
        }
    }

    /// What the attributes of an element of OpenDocument or HTML say.
    pub fn of_attributes(tag: &Tag) -> Self {
        let is_gone = matches!(tag.get("display"), Some("none" | "false"))
            || matches!(tag.get("visibility"), Some("collapse" | "filter"))
            || tag.is_set("hidden");
        let is_automatic = tag.is_set("use-window-font-color").then_some(Shade::Unknown);
        let paper = tag.get("background-color").or(tag.get("bgcolor")).and_then(Shade::as_paper);
        Self {
            is_gone: is_gone.then_some(true),
            ..Self::of(
                is_automatic.or(tag.get("color").map(Shade::of)),
                tag.get("background").map(|_| Shade::Unknown).or(paper),
            )
        }
    }

    pub fn of_declaration(&Declaration { name, value, .. }: &Declaration) -> Self {
        let number =
            || value.trim_end_matches(|end: char| end.is_alphabetic() || end == '%').parse();
        let is_hidden = |is_hidden| Self { is_hidden: Some(is_hidden), ..Self::default() };
        match name {
            "display" => Self { is_gone: Some(value == "none"), ..Self::default() },
            "visibility" => is_hidden(matches!(value, "hidden" | "collapse")),
            "opacity" if number() == Ok(0.0) => is_hidden(true),
            "left" | "top" | "text-indent" if number().is_ok_and(|at: f64| at <= -999.0) => {
                is_hidden(true)
            }
            "font-size" => Self { is_tiny: Some(number() == Ok(0.0)), ..Self::default() },
            "color" if value != "inherit" => Self::of(Some(Shade::of(value)), None),
            "background" | "background-color" | "background-image" => {
                Self::of(None, Shade::as_paper(value))
            }
            _ => Self::default(),
        }
    }
}
