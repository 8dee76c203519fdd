//! Reads a label selector as `kubectl -l` takes it.

use std::sync::LazyLock;

use regex::Regex;

use crate::facts::{Requirement, Selector};

static TERM: LazyLock<Regex> = LazyLock::new(|| {
    let (key, value) = ("[A-Za-z0-9][A-Za-z0-9_./-]*", "[A-Za-z0-9_.-]*");
    let compared = format!(r"\s*(?<sign>==?|!=|<|>)\s*(?<value>{value})");
    let listed = format!(r"\s+(?<word>in|notin)\s*\((?<values>\s*{value}\s*(,\s*{value}\s*)*)\)");
    let term = format!(r"^\s*(!\s*(?<absent>{key})|(?<key>{key})({compared}|{listed})?)\s*(,|$)");
    Regex::new(&term).expect("the pattern is valid")
});

pub fn parse(text: &str) -> Result<Selector, String> {
    let (mut selector, mut rest) = (Selector::default(), text);
    while !rest.trim().is_empty() {
        let expected = || format!("at `{}`, expected key=value, key!=value, key, !key or key in (a,b)", rest.trim());
        let term = TERM.captures(rest).ok_or_else(expected)?;
        let part = |name| term.name(name).map(|it| it.as_str());
        let operator = match part("sign").or(part("word")) {
            Some("!=" | "notin") => "NotIn",
            Some(">") => "Gt",
            Some("<") => "Lt",
            Some(_) => "In",
            None if part("absent").is_some() => "DoesNotExist",
            None => "Exists",
        };
        let values = part("value").or(part("values")).into_iter().flat_map(|values| values.split(','));
        selector.match_expressions.push(Requirement {
            key: part("key").or(part("absent")).unwrap_or_default().into(),
            operator: operator.into(),
            values: values.map(|value| value.trim().into()).collect(),
        });
        rest = &rest[term.get_match().end()..];
    }
    Ok(selector)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_reads_and_prints_back() {
        let selector = parse("a=1, b == 2,c!=3,d in (x, y),e notin (x,y),example.com/f,!g,h>4,i=").unwrap();
        assert_eq!(selector.to_string(), "a=1,b=2,c!=3,d in (x,y),e notin (x,y),example.com/f,!g,h>4,i=");
    }

    #[test]
    fn a_mistake_is_pointed_at() {
        assert!(parse("a=1,b:2").unwrap_err().starts_with("at `b:2`"));
        assert!(parse("a in (x").is_err());
    }
}
