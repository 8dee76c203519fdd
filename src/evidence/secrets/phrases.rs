//! Finds a secret that a sentence or a table gives away, as in "the password for admin is …".
//! So loose a link proves little, so only a word that looks generated is taken.

use std::ops::Range;

use super::{
    names::{Holds, Name},
    prose,
    scan::{Candidate, last_word, matching, shifted},
    values::{is_generated, is_hexadecimal_key, is_location, is_password_like},
};
use crate::{evidence::text::REDACTED, pattern::regex};

/// How many words after the name the secret may be.
const REACH: usize = 9;
/// A longer word is left to the rules for tokens.
const LONGEST_WORD: usize = 1024;

pub fn secrets(text: &str) -> Vec<Range<usize>> {
    let cues =
        regex!(r"[\w.-]*(?i-u:pass|pwd|secret|token|cred|key|cookie|jwt|salt|login|auth)[\w.-]*").find_iter(text);
    let mut secrets: Vec<_> = cues.filter_map(|cue| secret_after(text, cue.range())).collect();
    // Spring and printed manifests put a value on a line of its own, below the name.
    let lone_value = regex!(r#"^[\s-]*"?[Vv]alue"?\s*[:=]\s*["']?([^\s"']+)["']?,?$"#);
    secrets.extend(matching(text, lone_value, |it| is_password_like(it.value) && !is_location(it.value)));
    // Here the sentence leaves no room for anything else, so even a plain word goes.
    let at_the_end = regex!(r"\b(?:with|using|and) password:? (\S+?)\.?$");
    secrets.extend(matching(text, at_the_end, |it| !is_about_a_password(it.value)));
    secrets
}

fn is_about_a_password(word: &str) -> bool {
    let is_topic =
        regex!(r#"^(?:[a-z]+(?:ing|ed|ion|ly|es|cy)|auth|login|hash|reset|prompt|match)[:,!]?$|^["'`(<]|\)$"#);
    is_topic.is_match(word) || prose::is_common_word(word)
}

fn secret_after(text: &str, cue: Range<usize>) -> Option<Range<usize>> {
    let name = name_of(&Candidate::at(text, &cue))?;
    let mut at = cue.end;
    for place in 0..REACH {
        let rest = &text[at..];
        let link = regex!(r#"^(?:[\s"'\\,:=|(\[\])`]|->|/ ){1,64}"#).find(rest)?.as_str();
        let word = next_word(&rest[link.len()..])?;
        let range = shifted(0..word.len(), at + link.len());
        let candidate = Candidate::at(text, &range);
        if text[range.start - usize::from(link.ends_with('['))..].starts_with(REDACTED) {
            return None;
        }
        if is_secret(&name, place, link, &candidate) {
            return Some(range);
        }
        at = range.end;
    }
    None
}

fn name_of(cue: &Candidate) -> Option<Name> {
    if cue.before.ends_with('/') {
        return None;
    }
    if regex!(r"^(?i-u:login|authenticat(?:e|ing))$").is_match(cue.value) {
        return Name::read("key");
    }
    let is_key = cue.value.eq_ignore_ascii_case("key");
    let name = if is_key { format!("{}_key", last_word(cue.before)) } else { cue.value.to_owned() };
    Name::read(&name).filter(|name| !name.has_suffix || !cue.value.contains('-'))
}

fn next_word(text: &str) -> Option<&str> {
    let near = &text[..text.floor_char_boundary(LONGEST_WORD)];
    let word = near.split([' ', '\n', '\t', '"', '\'', '\\', '`', '|']).next()?;
    let is_whole = word.len() < near.len() || near.len() == text.len();
    Some(word.trim_end_matches(['.', ',', ';', ':', ')', ']', '}'])).filter(|word| is_whole && !word.is_empty())
}

fn is_secret(name: &Name, place: usize, link: &str, candidate: &Candidate) -> bool {
    let word = candidate.value;
    let is_field = word.trim_end_matches('=').contains('=') || word.contains(['{', '(', '[', '<']);
    if !is_generated(word) || is_field || word.starts_with(['-', '/']) || word.contains("://") || is_location(word) {
        return false;
    }
    let previous = last_word(candidate.before);
    let is_announced = link.contains([':', '=', '|', '>', '/']) || matches!(previous.as_str(), "is" | "was" | "to");
    let is_offered = matches!(previous.as_str(), "with" | "using" | "value" | "got" | "provided" | "as");
    if place > 0 && (prose::ends_in_a_public_label(candidate.before) || !(is_announced || is_offered)) {
        return false;
    }
    // The name of a Secret, or of its key, can be anything in lower case.
    let may_be_a_name = name.holds == Holds::Anything || name.may_name_an_object() || name.words == "secret_key";
    let is_near = place == 0 || (place == 1 && is_announced);
    let is_host = word.contains('.') && !word.contains(char::is_uppercase) && place > 0;
    let is_hexadecimal_password = name.holds == Holds::Password && is_announced && is_hexadecimal_key(word);
    match may_be_a_name {
        true => is_password_like(word) || (is_near && name.holds != Holds::Anything && is_hexadecimal_key(word)),
        false => is_password_like(word) || (!is_host && (is_near || previous == "is" || is_hexadecimal_password)),
    }
}
