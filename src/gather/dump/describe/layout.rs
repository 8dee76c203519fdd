//! Finds the fields and the event table in a description, and where it ends. kubectl prints a message with its line
//! breaks and no indentation, so that the shape of a line does not say what it belongs to.

use super::events::Row;
use crate::{gather::dump::text::indent_of, pattern::regex};

/// The fields that kubectl prints last, before the events.
const LAST_FIELDS: [&str; 4] = ["QoS Class:", "Node-Selectors:", "Tolerations:", "Topology Spread Constraints:"];

pub struct Layout {
    /// One for each field, with any further lines of its message.
    pub lines: Vec<String>,
    pub rows: Vec<Row>,
    /// It says `Events: <none>`, which is more than to have lost its table.
    pub has_no_events: bool,
    /// How many lines of the text it takes.
    pub length: usize,
}

impl Layout {
    pub fn of(text: &[String]) -> Self {
        let Some(events) = text.iter().position(|line| line.starts_with("Events:")) else {
            let length = end_of_fields(text);
            return Self { lines: joined(&text[..length]), rows: Vec::new(), has_no_events: false, length };
        };
        let has_no_events = text[events].contains("<none>");
        let table = if has_no_events { &[] } else { &text[events + 1..] };
        let (rows, length) = rows(table);
        Self { lines: joined(&text[..events]), rows, has_no_events, length: events + 1 + length }
    }

    /// Takes the lines after the table into its last message, as far as they can be told from a log.
    pub fn finish_last_message(&mut self, text: &[String], can_have_a_log: bool) {
        let Some(last) = self.rows.last_mut() else { return };
        let rest = &text[self.length..];
        // kubectl puts two empty lines between one pod and the next.
        let is_before_next_pod = matches!(rest, [.., one, two] if one.is_empty() && two.is_empty());
        let is_continued = |line: &&String| !line.is_empty() && (is_before_next_pod || !can_have_a_log);
        for line in rest.iter().take_while(is_continued) {
            last.continue_with(line);
            self.length += 1;
        }
    }
}

fn end_of_fields(text: &[String]) -> usize {
    let is_last_field = |line: &String| LAST_FIELDS.iter().any(|field| line.starts_with(field));
    match text.iter().rposition(is_last_field) {
        Some(last) => last + 1 + text[last + 1..].iter().take_while(|line| indent_of(line) > 0).count(),
        None => text.len(),
    }
}

fn joined(text: &[String]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    // A termination message is the program's own, can look like anything, and ends at the exit code.
    let mut in_termination_message = false;
    for line in text.iter().filter(|line| !line.is_empty()) {
        in_termination_message &= !line.starts_with("      Exit Code:");
        let is_field = indent_of(line) > 0 || regex!(r"^[A-Z][A-Za-z -]*:(\s|$)").is_match(line);
        match lines.last_mut() {
            Some(last) if in_termination_message || !is_field => last.extend(["\n", line]),
            _ => {
                let follows_state = lines.iter().rev().take(2).any(|it| it.ends_with(" Terminated"));
                in_termination_message = follows_state && line.starts_with("      Message:");
                lines.push(line.clone());
            }
        }
    }
    lines
}

/// The rows, and the number of lines up to the first line of the last one.
fn rows(table: &[String]) -> (Vec<Row>, usize) {
    let (mut rows, mut length) = (Vec::<Row>::new(), 0);
    for (index, line) in table.iter().enumerate() {
        let Some(row) = Row::parse(line) else { continue };
        if let Some(previous) = rows.last_mut() {
            table[length..index].iter().for_each(|line| previous.continue_with(line));
        }
        rows.push(row);
        length = index + 1;
    }
    // A heading with no rows under it is no log either.
    let indented = table.iter().take_while(|line| indent_of(line) > 0).count();
    let length = if rows.is_empty() { indented } else { length };
    (rows, length)
}
