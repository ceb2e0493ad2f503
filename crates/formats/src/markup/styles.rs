//! The named styles of Word and OpenDocument, and the style sheets of books and web pages.

use std::cell::Cell;
use std::collections::HashMap;
use std::iter;

use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, Selector, StyleSheet};

use super::paint::Paint;
use super::tags::{Source, Tag, Token};
use crate::cause::Cause;

/// The styles on which one may be based in turn.
const LONGEST_CHAIN: usize = 16;
/// The steps that matching may take in one document. A few selectors could ask for any number.
const MATCHING_STEPS: usize = 100_000_000;

#[derive(Clone, Default)]
pub struct Style {
    pub based_on: Option<String>,
    pub paint: Paint,
    /// What OpenDocument cuts from the sides of a picture.
    pub clip: Option<String>,
}

#[derive(Default)]
pub struct Styles<'a> {
    pub named: HashMap<String, Style>,
    /// From the weakest to the strongest.
    rules: Vec<(Selector<'a>, Paint)>,
    steps: Cell<usize>,
}

impl<'a> Styles<'a> {
    pub fn of_css(css: &'a str) -> Self {
        let rules = StyleSheet::parse(css).rules.into_iter();
        let rules = rules.map(|rule| (rule.selector, declared(rule.declarations.into_iter())));
        let rules = rules.filter(|(_, paint)| *paint != Paint::default()).collect();
        Self { rules, ..Self::default() }
    }

    pub fn paint_named(&self, name: &str) -> Paint {
        let chain = iter::successors(self.named.get(name), |style| {
            self.named.get(style.based_on.as_ref()?)
        });
        chain.take(LONGEST_CHAIN).fold(Paint::default(), |later, style| style.paint.under(later))
    }

    /// What is set for the last of these elements, each of which lies in the one before.
    pub fn paint_of(&self, path: &[Tag]) -> Result<Paint, Cause> {
        let Some(tag) = path.last() else { return Ok(Paint::default()) };
        let named = tag.get("style-name").map(|name| self.paint_named(name)).unwrap_or_default();
        let element = Element { path, steps: &self.steps };
        let matching = self.rules.iter().filter(|(selector, _)| selector.matches(&element));
        let paint = matching
            .fold(named.under(Paint::of_attributes(tag)), |paint, rule| paint.under(rule.1));
        self.steps.set(self.steps.get() + self.rules.len());
        if self.steps.get() > MATCHING_STEPS {
            return Err(Cause::malformed("its style sheets are too intricate to be followed"));
        }
        Ok(paint.under(declared(DeclarationTokenizer::from(tag.get("style").unwrap_or_default()))))
    }
}

fn declared<'a>(declarations: impl Iterator<Item = simplecss::Declaration<'a>>) -> Paint {
    declarations.fold(Paint::default(), |paint, later| paint.under(Paint::of_declaration(&later)))
}

/// All the CSS of a page. `linked` gives the text of a style sheet by its address.
pub fn css_of(
    page: Source,
    mut linked: impl FnMut(&str) -> Result<String, Cause>,
) -> Result<String, Cause> {
    let (mut css, mut is_in_style) = (String::new(), false);
    page.each_token(|token| {
        match token {
            Token::Start(tag, _) if tag.get("media") == Some("print") => {}
            Token::Start(tag, _) if tag.get("rel") == Some("stylesheet") => {
                css.push_str(&linked(tag.get("href").unwrap_or_default())?);
            }
            Token::Start(tag, _) => is_in_style = tag.name == "style",
            Token::Text(text) if is_in_style => css.push_str(text),
            Token::Text(_) => {}
            Token::End(..) => is_in_style = false,
        }
        Ok(())
    })?;
    Ok(css)
}

#[derive(Clone, Copy)]
struct Element<'a> {
    path: &'a [Tag],
    steps: &'a Cell<usize>,
}

impl simplecss::Element for Element<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.steps.set(self.steps.get() + 1);
        let (_, path) = self.path.split_last()?;
        (!path.is_empty() && self.steps.get() <= MATCHING_STEPS).then_some(Self { path, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        None
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.path.last().is_some_and(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.path.last().and_then(|tag| tag.get(name)).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, _: PseudoClass) -> bool {
        false
    }
}
