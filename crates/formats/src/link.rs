//! The parts of a link.

use percent_encoding::percent_decode_str;

const LONGEST_KEY: usize = 100;

/// A link, with whatever follows it on its line: a damaged payload can contain spaces.
pub struct Link<'a> {
    /// In lower case, without `www.`.
    pub host: String,
    /// Everything after the host and any slash, as written.
    pub rest: &'a str,
}

impl<'a> Link<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.split(['"', '<', '>']).next().unwrap_or(text);
        let (host, rest) = text.split_at(text.find(['/', '?', '#']).unwrap_or(text.len()));
        let rest = rest.strip_prefix('/').unwrap_or(rest);
        let host = host.to_ascii_lowercase().trim_start_matches("www.").to_owned();
        Self { host, rest }
    }

    /// Whether the host is `domain` or lies under it.
    pub fn is_on(&self, domain: &str) -> bool {
        self.host.strip_suffix(domain).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
    }

    /// The address of a short link on a known domain, without what follows its key.
    pub fn address_on(&self, domain: &str) -> String {
        format!("https://{domain}/{}", key(self.path()))
    }

    /// The path, as written.
    pub fn path(&self) -> &'a str {
        self.rest.split(['?', '#', '&']).next().unwrap_or_default()
    }

    /// The value of a parameter in the query or the fragment, as written.
    pub fn parameter(&self, name: &str) -> Option<&'a str> {
        let mut parameters = self.rest.split(['?', '#', '&']).skip(1);
        parameters.find_map(|parameter| {
            // HTML writes `&amp;`.
            parameter.trim_start_matches("amp;").strip_prefix(name)?.strip_prefix('=')
        })
    }
}

/// The key into a server at the start of `text`. None of its characters acts on a page or a shell.
pub fn key(text: &str) -> &str {
    let in_key = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_/%".contains(byte);
    text[..text.bytes().take(LONGEST_KEY).take_while(in_key).count()].trim_end_matches('/')
}

/// Text without its percent escapes, also where a mail program has escaped them again.
pub fn unescaped(text: &str) -> String {
    percent_decode_str(&text.replace("%25", "%")).decode_utf8_lossy().into_owned()
}

/// The start of `text`, up to where the sentence or the markup round a link takes over.
pub fn first_word(text: &str) -> &str {
    let word = text.split([' ', '\t', ')', '[', ']', '\'', '`', '|', ',', ';']).next();
    word.unwrap_or(text)
}
