//! An HTML file as a flat list of elements, so that no depth of nesting can exhaust the stack.

use std::ops::Range;

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Elements beyond this depth are taken to be empty.
const DEEPEST: usize = 64;
const VOID: [&str; 5] = ["img", "meta", "br", "hr", "link"];

#[derive(Default)]
pub struct Page {
    elements: Vec<Entry>,
    text: String,
}

struct Entry {
    name: String,
    attributes: Vec<(String, String)>,
    /// Its text, and the elements inside it.
    text: Range<usize>,
    inside: Range<usize>,
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    page: &'a Page,
    entry: &'a Entry,
}

impl Page {
    pub fn read(html: &str) -> Self {
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (mut page, mut open) = (Self::default(), Vec::new());
        for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
            match token {
                Token::StartTag(tag) => {
                    let (name, next, at) =
                        (text(&tag.name), page.elements.len() + 1, page.text.len());
                    if !tag.self_closing && !VOID.contains(&&*name) && open.len() < DEEPEST {
                        open.push(next - 1);
                    }
                    let attributes = tag.attributes.iter().map(|(key, it)| (text(key), text(it)));
                    let attributes = attributes.collect();
                    page.elements.push(Entry {
                        name,
                        attributes,
                        text: at..at,
                        inside: next..next,
                    });
                }
                Token::EndTag(tag) => {
                    let name = text(&tag.name);
                    let depth = open.iter().rposition(|&it| page.elements[it].name == name);
                    open.drain(depth.unwrap_or(open.len())..).for_each(|it| page.close(it));
                    // Or the numbers of two cells would run together.
                    page.text.extend((name == "td").then_some(' '));
                }
                Token::String(characters) => page.text += &text(&characters),
                _ => {}
            }
        }
        open.into_iter().for_each(|it| page.close(it));
        page
    }

    fn close(&mut self, index: usize) {
        let ends = (self.text.len(), self.elements.len());
        let entry = &mut self.elements[index];
        (entry.text.end, entry.inside.end) = ends;
    }

    pub fn all(&self) -> impl Iterator<Item = Element<'_>> {
        self.elements.iter().map(|entry| Element { page: self, entry })
    }
}

impl<'a> Element<'a> {
    /// Whether it fits a selector of the form `name`, `name.class` or `.class`.
    pub fn is(self, selector: &str) -> bool {
        let (name, class) = selector.split_once('.').unwrap_or((selector, ""));
        let mut classes = self.attribute("class").unwrap_or_default().split(' ');
        (name.is_empty() || name == self.entry.name)
            && (class.is_empty() || classes.any(|it| it == class))
    }

    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.entry.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// All its text, with single spaces.
    pub fn text(self) -> String {
        Vec::from_iter(self.page.text[self.entry.text.clone()].split_ascii_whitespace()).join(" ")
    }

    /// The elements inside it that fit a selector.
    pub fn select(self, selector: &'a str) -> impl Iterator<Item = Self> {
        let inside = self.page.elements[self.entry.inside.clone()].iter();
        inside.map(move |entry| Self { entry, ..self }).filter(move |it| it.is(selector))
    }

    pub fn first(self, selector: &'a str) -> Option<Self> {
        self.select(selector).next()
    }
}
