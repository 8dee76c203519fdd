//! Recognises the quotes that a chat or a word processor has curled. Nothing is mended: in YAML `“True”` is valid and
//! is not `True`, so such an object is refused before it can mislead.

use crate::pattern::regex;

pub const FAULT: &str = "the quotes are curled (“ ”), as a chat or a word processor leaves them: \
                         use the original file, or paste it as a code block";

pub fn are_in_json(line: &str) -> bool {
    !line.is_ascii() && regex!(r#"[“”„](apiVersion|kind)[“”"] ?:"#).is_match(line)
}

/// The first line, from 0, on which a curled quote opens a value that cannot begin with one. A message can.
pub fn line_in_yaml(text: &str) -> Option<usize> {
    if text.is_ascii() {
        return None;
    }
    let curled = regex!(r"^[ -]*(status|phase|name|namespace|resourceVersion|\w+(Time|Timestamp|At)): +[“”„‘’]");
    text.lines().position(|line| curled.is_match(line))
}
