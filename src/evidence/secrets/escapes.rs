//! Reads text through its JSON, HTML and URL escapes, so that no finder has to know them.
//! A reading is only searched. What is hidden is the same stretch of the original, and the rest stays as written.

use std::{borrow::Cow, ops::Range};

use regex::Regex;

use crate::pattern::regex;

/// A URL that is passed as a parameter of another is encoded twice.
const URL_ENCODINGS: usize = 2;

pub struct Reading<'t> {
    pub text: Cow<'t, str>,
    /// Where each byte, and the end, came from. It is empty when the text is the original.
    origins: Vec<usize>,
}

/// The text without JSON and HTML escapes, and then without each layer of URL encoding.
/// The encoded reading is kept too, since only it shows where a value that holds `%20` or `%26` ends.
pub fn readings(text: &str) -> Vec<Reading<'_>> {
    let original = Reading { text: text.into(), origins: Vec::new() };
    let escape = regex!(r"\\+(?:(?:u00|x)[2-7][0-9a-fA-F]|[nrt/])|&(?:amp|quot|lt|gt|#34|#39);");
    let mut readings = vec![original.decoded(escape).unwrap_or(original)];
    for _ in 0..URL_ENCODINGS {
        match readings.last().and_then(|last| last.decoded(regex!(r"%(?:[2-7][0-9a-fA-F]|0[9aAdD])"))) {
            Some(decoded) => readings.push(decoded),
            None => break,
        }
    }
    readings
}

impl Reading<'_> {
    pub fn in_original(&self, range: Range<usize>) -> Range<usize> {
        self.origin(range.start)..self.origin(range.end)
    }

    fn origin(&self, at: usize) -> usize {
        self.origins.get(at).copied().unwrap_or(at)
    }

    fn decoded(&self, escape: &Regex) -> Option<Reading<'static>> {
        let mut escapes = escape.find_iter(&self.text).peekable();
        escapes.peek()?;
        let (mut text, mut origins, mut done) = (String::new(), Vec::new(), 0);
        for found in escapes {
            text.push_str(&self.text[done..found.start()]);
            origins.extend((done..found.start()).map(|at| self.origin(at)));
            let character = meaning(found.as_str());
            // A quote that JSON escaped does not end the string that holds it.
            if character == '"' && found.as_str().starts_with('\\') {
                text.push('\\');
            }
            text.push(character);
            origins.resize(text.len(), self.origin(found.start()));
            done = found.end();
        }
        text.push_str(&self.text[done..]);
        origins.extend((done..=self.text.len()).map(|at| self.origin(at)));
        Some(Reading { text: text.into(), origins })
    }
}

fn meaning(escape: &str) -> char {
    match escape.trim_start_matches('\\') {
        "n" | "r" => '\n',
        "t" => '\t',
        "/" => '/',
        "&amp;" => '&',
        "&quot;" | "&#34;" => '"',
        "&#39;" => '\'',
        "&lt;" => '<',
        "&gt;" => '>',
        number => u8::from_str_radix(number.trim_start_matches(['%', 'u', 'x']), 16).map_or(' ', char::from),
    }
}
