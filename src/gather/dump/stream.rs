//! Finds the documents and logs in one stream of text, and steps over whatever surrounds them: prompts, Markdown
//! fences, prose.

use super::{
    json,
    limits::FAULTS,
    logs::{Name, Tail},
    reader::Reader,
    text::Text,
    yaml,
};

const LOOKAHEAD: usize = 512;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub fn read(text: &mut Text, reader: &mut Reader) {
    while !text.peek(1).is_empty() {
        if reader.has_given_up() {
            return reader.give_up(text.line, &format!("more than {FAULTS} faults; the rest of this file is not read"));
        }
        let ahead = text.peek(LOOKAHEAD);
        let ahead = &ahead[..ahead.len().min(LOOKAHEAD)];
        let line = ahead.split(|byte| *byte == b'\n').next().unwrap_or_default();
        // Files that were joined with `cat` keep their marks.
        if ahead.starts_with(BYTE_ORDER_MARK) {
            text.skip(BYTE_ORDER_MARK.len());
        } else if line.trim_ascii().is_empty() && line.len() < ahead.len() {
            text.skip_line();
        } else if json::begins(ahead) {
            json::read_document(text, reader);
        } else if yaml::begins(line) {
            yaml::read_document(text, reader);
        } else {
            let line = String::from_utf8_lossy(line).into_owned();
            text.skip_line();
            match Name::from_marker(&line) {
                Some((name, closing)) => read_log(text, name, &closing, reader),
                None => reader.remarks.is_for_people |= is_for_people(&line),
            }
        }
    }
}

/// Whether the line is of `kubectl describe` or heads one of kubectl's tables.
fn is_for_people(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    matches!(words[..], ["Name:", _] | ["Events:", ..] | ["LAST", "SEEN", ..])
        || (matches!(words[..], ["NAME" | "NAMESPACE", ..]) && words.iter().any(|it| ["AGE", "SEEN"].contains(it)))
}

fn read_log(text: &mut Text, name: Name, closing: &str, reader: &mut Reader) {
    let (mut tail, is_wanted) = (Tail::default(), reader.wants_log(&name));
    loop {
        let line = text.peek_line();
        let length = line.len();
        if length == 0 {
            // What is there is not the end of the log, which is the part that explains an exit.
            return reader.fault(text.line, "a log stops here, with no END line: the file is cut short");
        }
        // The closing marker is glued to a last line that had no line break.
        let last = line.trim_ascii_end().strip_suffix(closing.as_bytes());
        if is_wanted {
            tail.push(last.unwrap_or(line));
        }
        let is_last = last.is_some();
        text.skip(length);
        if is_last {
            break;
        }
    }
    if is_wanted {
        reader.dump.logs.insert(name, &tail.into_text());
    }
}
