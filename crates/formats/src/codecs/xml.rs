//! What the readers of XML share.

use std::borrow::Cow;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use crate::cause::Cause;

pub const CUT_SHORT: &str = "the XML is cut short";

/// A reader that gives each element a start and an end.
pub fn reader(source: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(source);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    reader
}

pub fn fault(error: quick_xml::Error) -> Cause {
    Cause::Malformed(format!("the XML is damaged: {error}"))
}

/// The names, without their prefixes, and the values of a tag's attributes.
pub fn attributes<'a>(tag: &'a BytesStart) -> impl Iterator<Item = (String, String)> + 'a {
    let mut attributes = tag.attributes();
    attributes.with_checks(false);
    attributes.map_while(Result::ok).filter_map(|attribute| {
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
        Some((attribute.key.local_name().as_ref().to_owned(), value.into_owned()))
    })
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    attributes(tag).find(|(own, _)| own == name).map(|(_, value)| value)
}

/// The characters that an event stands for, if any.
pub fn text_of<'a>(event: &Event<'a>) -> Cow<'a, str> {
    match event {
        Event::Text(text) => text.xml10_content(),
        Event::CData(text) => text.xml10_content(),
        Event::GeneralRef(reference) => match reference.resolve_char_ref() {
            Ok(Some(character)) => character.to_string().into(),
            // The others that matter are HTML's spaces.
            _ => escape::resolve_xml_entity(&reference.xml10_content()).unwrap_or(" ").into(),
        },
        _ => "".into(),
    }
}

/// A snippet of HTML without its tags and escapes.
pub fn without_markup(html: &str) -> String {
    let (mut reader, mut text) = (reader(html), String::new());
    reader.config_mut().check_end_names = false;
    loop {
        match reader.read_event() {
            Ok(Event::Eof) => return text,
            Ok(event) => text.push_str(&text_of(&event)),
            Err(_) => return html.into(),
        }
    }
}
