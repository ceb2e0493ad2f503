//! JSON and XML as one kind of tree, in the order of the text.
//!
//! A node is only a piece of the text, and finds its children when asked. So a large document costs
//! no memory beyond its own.

use std::borrow::Cow;
use std::iter;

use quick_xml::events::Event;
use serde_json::value::RawValue;

use crate::codecs::xml;

/// A value of JSON, or an element or attribute of XML.
pub struct Node<'a> {
    /// Its key or its name, in lower case. An item of a JSON array has none.
    pub name: String,
    /// Where it starts in the document, in bytes.
    pub offset: usize,
    body: Body<'a>,
}

enum Body<'a> {
    Json(&'a str),
    Element(&'a str),
    Attribute(String),
}

impl<'a> Node<'a> {
    /// The root of sound JSON.
    pub fn json(source: &'a str) -> Self {
        Self { name: String::new(), offset: 0, body: Body::Json(source) }
    }

    /// The outermost elements of XML, as far as it is sound.
    pub fn xml(source: &'a str) -> impl Iterator<Item = Self> {
        elements(source, 0)
    }

    pub fn is_attribute(&self) -> bool {
        matches!(self.body, Body::Attribute(_))
    }

    pub fn is_element(&self) -> bool {
        matches!(self.body, Body::Element(_))
    }

    /// The bytes that it takes in the document.
    pub fn length(&self) -> usize {
        match &self.body {
            Body::Json(source) | Body::Element(source) => source.len(),
            Body::Attribute(value) => value.len(),
        }
    }

    /// Its source, if it is a JSON object.
    pub fn json_object(&self) -> Option<&'a str> {
        if let Body::Json(source) = self.body {
            source.starts_with('{').then_some(source)
        } else {
            None
        }
    }

    /// What it says, unless it holds other values or elements. JSON's `null` says nothing.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        match &self.body {
            Body::Attribute(value) => Some(value.into()),
            Body::Json("null") => Some("".into()),
            Body::Json(source) => match source.as_bytes().first()? {
                b'{' | b'[' => None,
                b'"' => serde_json::from_str::<String>(source).ok().map(Cow::from),
                _ => Some((*source).into()),
            },
            Body::Element(source) => {
                let (mut reader, mut text) = (xml::reader(source), String::new());
                reader.read_event().ok()?;
                loop {
                    match reader.read_event().ok()? {
                        Event::End(_) => return Some(text.into()),
                        Event::Start(_) | Event::Eof => return None,
                        event => text.push_str(&xml::text_of(&event)),
                    }
                }
            }
        }
    }

    /// Its fields or items; or its attributes, and then its elements.
    pub fn children(&self) -> Box<dyn Iterator<Item = Node<'a>> + 'a> {
        let offset = self.offset;
        match self.body {
            Body::Json(source) if source.starts_with(['{', '[']) => {
                Box::new(values(source, offset))
            }
            Body::Element(source) => {
                let mut reader = xml::reader(source);
                let Ok(Event::Start(tag)) = reader.read_event() else {
                    return Box::new(iter::empty());
                };
                let attribute = |(name, value): (String, String)| Self {
                    name: name.to_ascii_lowercase(),
                    offset,
                    body: Body::Attribute(value),
                };
                let attributes: Vec<Self> =
                    xml::attributes(&tag).take(MOST_ATTRIBUTES).map(attribute).collect();
                let content = reader.buffer_position() as usize;
                Box::new(
                    attributes.into_iter().chain(elements(&source[content..], offset + content)),
                )
            }
            Body::Json(_) | Body::Attribute(_) => Box::new(iter::empty()),
        }
    }

    /// The text of its first child of this name.
    pub fn field(&self, name: &str) -> Option<String> {
        Some(self.children().find(|child| child.name == name)?.text()?.into_owned())
    }
}

const MOST_ATTRIBUTES: usize = 256;

fn values(source: &str, offset: usize) -> impl Iterator<Item = Node<'_>> {
    let mut rest = source;
    let mut next = move || {
        // One bracket, comma or colon stands before each key and value.
        let start = rest.trim_ascii_start().get(1..)?.trim_ascii_start();
        let value =
            serde_json::Deserializer::from_str(start).into_iter::<&RawValue>().next()?.ok()?.get();
        rest = &start[value.len()..];
        Some((offset + source.len() - start.len(), value))
    };
    iter::from_fn(move || {
        let key = if source.starts_with('{') { next()?.1 } else { "" };
        let (offset, value) = next()?;
        Some(Node {
            name: key.trim_matches('"').to_ascii_lowercase(),
            offset,
            body: Body::Json(value),
        })
    })
}

/// An element that lacks its end runs to the end of the text.
fn elements(source: &str, offset: usize) -> impl Iterator<Item = Node<'_>> {
    let (mut reader, mut has_ended) = (xml::reader(source), false);
    iter::from_fn(move || {
        while !has_ended {
            let start = reader.buffer_position() as usize;
            match reader.read_event().ok()? {
                Event::Start(tag) => {
                    has_ended = reader.read_to_end(tag.name()).is_err();
                    let end =
                        if has_ended { source.len() } else { reader.buffer_position() as usize };
                    let name = tag.local_name().as_ref().to_ascii_lowercase();
                    return Some(Node {
                        name,
                        offset: offset + start,
                        body: Body::Element(source.get(start..end)?),
                    });
                }
                Event::Eof => break,
                _ => {}
            }
        }
        None
    })
}
