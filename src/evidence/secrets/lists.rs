//! Finds the secrets in a list, tuple or map that has a sensitive name, and leaves its structure and keys.

use std::ops::Range;

use super::{
    names::{self, Holds, Name},
    prose,
    scan::{Candidate, quoted, shifted},
    values::{
        is_generated, is_hexadecimal_key, is_location, is_number, is_object_name, is_password_like, is_placeholder,
    },
};
use crate::{evidence::text::REDACTED, pattern::regex};

/// Lists nest, and each is read from its own start, so these bound the work for one.
const DEEPEST: usize = 6;
const MOST_ITEMS: usize = 64;
const MOST_PUNCTUATION: usize = 512;

struct Item<'t> {
    range: Range<usize>,
    key: Option<&'t str>,
    is_quoted: bool,
}

/// Where the secrets are, if the text opens with a list: `[…]`, `(…)`, `{…}`, `map[…]` or `Some(…)`.
pub fn secrets(name: &Name, text: &str) -> Option<Vec<Range<usize>>> {
    let opening = regex!(r"^(?:map\[string\]\w{1,12}|\[\]string|&?[A-Za-z][A-Za-z._]{1,40})?[\[({]").find(text)?;
    let (items, end) = items(text, opening.end());
    // A password can hold brackets, as `{noop}hunter` and `ab(cd` do.
    let is_list = match end {
        Some(end) => regex!(r#"^(?:[\s,;:.)\]}"'\\]|$)"#).is_match(&text[end..]),
        None => items.iter().any(|item| item.is_quoted),
    };
    let is_doubtful = opening.len() > 1 && !opening.as_str().contains(['[', '_', '.']);
    if !is_list || (is_doubtful && name.holds == Holds::Password && !items.iter().any(|item| item.is_quoted)) {
        return None;
    }
    let secrets = items.into_iter().filter(|item| is_secret(name, item, &Candidate::at(text, &item.range)));
    Some(secrets.map(|item| item.range).collect())
}

/// Passwords among the arguments of a call that logs in, which PHP's and Python's traces print.
pub fn in_calls(text: &str) -> Vec<Range<usize>> {
    let calls =
        regex!(r"(?i-u:connect|connection|construct|login|auth|authenticate|credentials?|bind)\(").find_iter(text);
    let arguments = calls.flat_map(|call| items(text, call.end()).0);
    let is_password = |item: &Item| {
        let value = &text[item.range.clone()];
        item.is_quoted && item.key.is_none() && is_password_like(value) && !value.contains([' ', '/', ';'])
    };
    arguments.filter(is_password).map(|item| item.range).collect()
}

/// The values from `at` to the closing bracket, and the place after that bracket if it was reached.
fn items(text: &str, mut at: usize) -> (Vec<Item<'_>>, Option<usize>) {
    let (mut items, mut key, mut depth) = (Vec::new(), None, 1);
    for _ in 0..MOST_PUNCTUATION {
        let Some(next) = text[at..].chars().next().filter(|_| items.len() < MOST_ITEMS) else { break };
        if let Some((range, length, is_quoted)) = scalar(&text[at..]) {
            let range = shifted(range, at);
            at += length;
            match regex!(r"^ ?(?:=>|:|=[^=,\s\])}])").is_match(&text[at..]) {
                true => key = Some(&text[range]),
                false => items.push(Item { range, key: key.take(), is_quoted }),
            }
            continue;
        }
        at += next.len_utf8();
        match next {
            '[' | '(' | '{' if depth == DEEPEST => break,
            '[' | '(' | '{' => depth += 1,
            ']' | ')' | '}' if depth == 1 => return (items, Some(at)),
            ']' | ')' | '}' => depth -= 1,
            _ => {}
        }
    }
    (items, None)
}

/// The string or bare word at the start of the text, how much it takes up, and whether it is quoted.
fn scalar(text: &str) -> Option<(Range<usize>, usize, bool)> {
    if let Some(string) = quoted(text) {
        return Some((string.inside, string.end, true));
    }
    let length = match text.starts_with(REDACTED) {
        true => REDACTED.len(),
        false => regex!(r#"^[^\s,:=>\[\](){}"'\\][^\s,:=\[\](){}"'\\]*"#).find(text)?.end(),
    };
    Some((0..length, length, false))
}

fn is_secret(name: &Name, item: &Item, candidate: &Candidate) -> bool {
    let value = candidate.value;
    if value.is_empty() || is_placeholder(value) || is_location(value) || value.contains("://") {
        return false;
    }
    if let Some(key) = item.key {
        let is_public = names::describes(&names::words(key)) || prose::ends_in_a_public_label(candidate.before);
        let is_guessable = name.words.ends_with("passwords") && item.is_quoted;
        return !is_public && !prose::is_complaint(value) && (is_guessable || looks_secret(name, value));
    }
    let is_explanation = prose::is_error_name(value) || prose::is_complaint(value) || prose::is_variable_name(value);
    let is_word = !item.is_quoted && (prose::is_common_word(value) || (is_number(value) && value.len() <= 3));
    // `auth=("user", "password")` is how Python's clients take a login.
    let is_user = name.words.ends_with("auth") && regex!(r#"^\\*["']?,"#).is_match(candidate.after);
    let is_type = !item.is_quoted && candidate.after.starts_with(['(', '{', '[', '"', '\'']);
    if is_explanation || is_word || is_type {
        return false;
    }
    let may_be_a_word = match name.holds {
        Holds::Password => true,
        Holds::Credential => !name.may_name_an_object() && !name.has_suffix && !is_user && is_lone(item, candidate),
        Holds::Anything => false,
    };
    (may_be_a_word && (name.holds == Holds::Password || !is_object_name(value))) || looks_secret(name, value)
}

/// Whether the item stands by itself, and is not a word of a remark in brackets.
fn is_lone(item: &Item, candidate: &Candidate) -> bool {
    item.is_quoted || (candidate.before.ends_with('[') && candidate.after.starts_with(']'))
}

fn looks_secret(name: &Name, value: &str) -> bool {
    match name.holds {
        Holds::Anything => is_password_like(value),
        _ => is_generated(value) || is_hexadecimal_key(value),
    }
}
