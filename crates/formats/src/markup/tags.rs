//! XML and HTML as one stream of tags and texts.

use html5gum::{DefaultEmitter, Tokenizer};
use quick_xml::events::{BytesStart, Event};

use crate::cause::Cause;
use crate::codecs::xml;

/// A document's text, and the rules by which it is taken apart.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Xml(&'a str),
    Html(&'a str),
}

/// The start of an element. Its names have no prefixes.
pub struct Tag {
    pub name: String,
    attributes: Vec<(String, String)>,
}

pub enum Token<'a> {
    /// With the offset at which it starts.
    Start(Tag, usize),
    /// A name, and the offset past its tag.
    End(&'a str, usize),
    Text(&'a str),
}

impl Tag {
    pub fn of(start: &BytesStart) -> Self {
        let name = start.local_name().as_ref().to_owned();
        Self { name, attributes: xml::attributes(start).collect() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// How many times an attribute says that the element counts.
    pub fn count(&self, name: &str) -> usize {
        self.get(name).and_then(|text| text.parse().ok()).unwrap_or(1)
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| !matches!(value, "0" | "false" | "off"))
    }
}

impl Source<'_> {
    /// Gives `take` each token. Ends need not match starts, since books are not always well formed.
    pub fn each_token(self, mut take: impl FnMut(Token) -> Result<(), Cause>) -> Result<(), Cause> {
        match self {
            Self::Xml(source) => of_xml(source, &mut take),
            Self::Html(source) => of_html(source, &mut take),
        }
    }

    /// Every start tag of this name.
    pub fn tags_named(self, name: &str) -> Result<Vec<Tag>, Cause> {
        let mut tags = Vec::new();
        self.each_token(|token| {
            if let Token::Start(tag, _) = token {
                tags.extend((tag.name == name).then_some(tag));
            }
            Ok(())
        })?;
        Ok(tags)
    }
}

type Taker<'a> = &'a mut dyn FnMut(Token) -> Result<(), Cause>;

fn of_xml(source: &str, take: Taker) -> Result<(), Cause> {
    let mut reader = xml::reader(source);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event().map_err(xml::fault)? {
            Event::Start(tag) => take(Token::Start(Tag::of(&tag), start))?,
            Event::End(tag) => {
                take(Token::End(tag.local_name().as_ref(), reader.buffer_position() as usize))?
            }
            Event::Eof => return Ok(()),
            event => take(Token::Text(&xml::text_of(&event)))?,
        }
    }
}

fn of_html(source: &str, take: Taker) -> Result<(), Cause> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Tokenizer::new_with_emitter(source, emitter).flatten().try_for_each(|token| match token {
        html5gum::Token::StartTag(tag) => {
            let attributes =
                tag.attributes.iter().map(|(name, value)| (text(name), text(value))).collect();
            take(Token::Start(Tag { name: text(&tag.name), attributes }, tag.span.start))?;
            if tag.self_closing { take(Token::End(&text(&tag.name), tag.span.end)) } else { Ok(()) }
        }
        html5gum::Token::EndTag(tag) => take(Token::End(&text(&tag.name), tag.span.end)),
        html5gum::Token::String(characters) => take(Token::Text(&text(&characters))),
        _ => Ok(()),
    })
}
