//! The small readers that the finders share: matches with their surroundings, quoted strings and words.

use std::ops::Range;

use regex::Regex;

use super::values::is_placeholder;

/// JSON inside JSON inside JSON inside JSON puts this many before a quote.
const MOST_BACKSLASHES: usize = 7;

/// What may be a secret, and the text on each side of it.
pub struct Candidate<'t> {
    pub before: &'t str,
    pub value: &'t str,
    pub after: &'t str,
}

impl<'t> Candidate<'t> {
    pub fn at(text: &'t str, range: &Range<usize>) -> Self {
        Self { before: &text[..range.start], value: &text[range.clone()], after: &text[range.end..] }
    }
}

/// The first group that takes part in each match, where it is not a placeholder and `is_secret` agrees.
pub fn matching(text: &str, pattern: &Regex, is_secret: impl Fn(&Candidate) -> bool) -> Vec<Range<usize>> {
    let groups = pattern.captures_iter(text).filter_map(|found| found.iter().skip(1).flatten().next());
    let ranges = groups.filter(|group| !is_placeholder(group.as_str())).map(|group| group.range());
    ranges.filter(|range| is_secret(&Candidate::at(text, range))).collect()
}

pub fn shifted(range: Range<usize>, by: usize) -> Range<usize> {
    range.start + by..range.end + by
}

/// At most the last `bytes` bytes.
pub fn tail(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}

/// The last run of letters nearby, in lower case.
pub fn last_word(text: &str) -> String {
    let mut words = tail(text, 32).rsplit(|c: char| !c.is_ascii_alphabetic());
    words.find(|word| !word.is_empty()).unwrap_or_default().to_ascii_lowercase()
}

/// A string in quotes, which may themselves be escaped.
pub struct Quoted {
    pub inside: Range<usize>,
    pub end: usize,
}

/// The quoted string at the start of the text. One that never closes runs to the end, since the line may be cut.
pub fn quoted(text: &str) -> Option<Quoted> {
    let backslashes = text.bytes().take(MOST_BACKSLASHES).take_while(|byte| *byte == b'\\').count();
    if !text[backslashes..].starts_with(['"', '\'']) {
        return None;
    }
    let (quote, rest) = text.split_at(backslashes + 1);
    let closes = |at: &usize| {
        let escapes = rest[..*at].bytes().rev().take_while(|byte| *byte == b'\\').count();
        escapes.is_multiple_of(2 * quote.len())
    };
    let length = rest.match_indices(quote).map(|(at, _)| at).find(closes).unwrap_or(rest.len());
    Some(Quoted { inside: shifted(0..length, quote.len()), end: text.len().min(length + 2 * quote.len()) })
}
