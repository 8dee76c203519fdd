//! Finds the documents and logs in one stream of text, and steps over whatever surrounds them: prompts, Markdown
//! fences, prose.

use super::{
    curled_quotes, json,
    limits::FAULTS,
    logs::{Name, Tail},
    quoted::{Quotation, unquoted},
    reader::Reader,
    text::Text,
    transcript::Transcript,
    yaml,
};

const LOOKAHEAD: usize = 512;
const JOINED: &str = "a byte-order mark, so files were joined here: give each of them its own --from";

pub fn read(text: &mut Text, reader: &mut Reader) {
    read_lines(text, reader, false);
    reader.end_watch();
}

fn read_lines(text: &mut Text, reader: &mut Reader, is_quoted: bool) {
    let mut transcript = Transcript::default();
    while !text.peek(1).is_empty() {
        if reader.has_given_up() {
            if !is_quoted {
                reader.give_up(text.line, &format!("more than {FAULTS} faults; the rest of this file is not read"));
            }
            return;
        }
        let ahead = text.peek_str(LOOKAHEAD);
        let line = ahead.split('\n').next().unwrap_or_default();
        if line.trim_ascii().is_empty() && line.len() < ahead.len() {
            text.skip_line();
        } else if json::begins(ahead.as_bytes()) {
            json::read_document(text, reader);
        } else if yaml::begins(line) {
            yaml::read_document(text, reader);
        } else {
            let line = line.to_owned();
            match transcript.read(text, reader) {
                true => {}
                false if !is_quoted && unquoted(&line).is_some() => read_quotation(text, reader),
                false => read_other_line(&line, text, reader),
            }
        }
    }
}

fn read_quotation(text: &mut Text, reader: &mut Reader) {
    let first_line = text.line;
    let mut quotation = Quotation::new(text);
    let mut inner = Text::new(&mut quotation);
    inner.line = first_line;
    read_lines(&mut inner, reader, true);
    // The line may have been left unread, and must not be met again.
    if text.line == first_line {
        text.skip_line();
    }
}

fn read_other_line(line: &str, text: &mut Text, reader: &mut Reader) {
    let number = text.line;
    text.skip_line();
    if let Some((name, closing)) = Name::from_marker(line) {
        return read_log(text, name, &closing, reader);
    }
    reader.remarks.is_for_people |= is_for_people(line);
    // Passing over these lines as prose would lose an object in silence.
    if reader.expects_objects || reader.is_named_as_data {
        if line.starts_with('\u{feff}') {
            reader.fault(number, JOINED);
        } else if curled_quotes::are_in_json(line) {
            reader.fault_once(number, curled_quotes::FAULT);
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
        let last = line.trim_ascii_end().strip_suffix(closing);
        if is_wanted {
            tail.push(last.unwrap_or(line).as_bytes());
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
