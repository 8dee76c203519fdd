//! Finds the output of `kubectl describe pod` in a terminal session or a ticket, and the logs that come after it.

use super::{
    describe::{self, Description},
    limits::DESCRIPTION_BYTES,
    logs::Tail,
    pasted_log::{LogCommand, PastedLog, kubectl_arguments},
    reader::Reader,
    text::{Text, indent_of},
};
use crate::pattern::regex;

/// Enough for a description's first two lines.
const LOOKAHEAD: usize = 1024;

#[derive(Default)]
pub struct Transcript {
    /// Inside a Markdown code block.
    is_fenced: bool,
    /// The next code block is a log, of which this is known.
    awaited_log: Option<LogCommand>,
    /// The first of the pods that were described in a row, with no log between them.
    first_pod: Option<usize>,
    has_log: bool,
}

impl Transcript {
    /// Reads the description, log or fence that comes next. False if the next line begins none of them.
    pub fn read(&mut self, text: &mut Text, reader: &mut Reader) -> bool {
        let ahead = text.peek_str(LOOKAHEAD);
        let line = ahead.lines().next().unwrap_or_default().trim();
        if line.starts_with("Name:") && regex!(r"^\s*Name:\s+\S+\s*\n\s*Namespace:").is_match(ahead) {
            self.read_description(text, reader);
        } else if let Some(language) = line.strip_prefix("```") {
            let is_for_code = ["yaml", "yml", "dockerfile", "hcl", "go"].contains(&language.to_lowercase().trim());
            self.is_fenced = !self.is_fenced;
            text.skip_line();
            if let Some(command) = self.awaited_log.take_if(|_| self.is_fenced && !is_for_code) {
                self.read_log(command, &[], 0, text, reader);
            }
        } else if let Some(command) = self.first_pod.and_then(|_| LogCommand::parse(line)) {
            let margin = indent_of(ahead);
            text.skip_line();
            self.awaited_log = Some(command.clone());
            self.read_log(command, &[], margin, text, reader);
        } else {
            return false;
        }
        true
    }

    fn read_description(&mut self, text: &mut Text, reader: &mut Reader) {
        let first_line = text.line;
        let first = plain(text.peek_line(), 0);
        let margin = indent_of(&first);
        let (mut size, mut lines) = (0, vec![first.trim_start().to_owned()]);
        text.skip_line();
        while size < DESCRIPTION_BYTES
            && let Some(line) = next_line_of_output(text, margin)
        {
            size += line.len() + 1;
            lines.push(line);
        }
        match describe::parse(&lines) {
            Description::OtherKind => reader.remarks.is_for_people = true,
            Description::Broken(problem) => {
                self.awaited_log = None;
                reader.fault(first_line, &format!("the description of a pod is left out: {problem}"));
            }
            Description::Pod(pod, length) => {
                if std::mem::take(&mut self.has_log) || self.first_pod.is_none() {
                    self.first_pod = Some(reader.pastes.pods.len());
                }
                reader.keep_described(*pod, first_line);
                self.awaited_log = Some(LogCommand::default());
                self.read_log(LogCommand::default(), &lines[length..], margin, text, reader);
            }
        }
    }

    /// Reads a log, of which the lines in `start` have been taken from the text already.
    fn read_log(&mut self, command: LogCommand, start: &[String], margin: usize, text: &mut Text, reader: &mut Reader) {
        let blank = start.iter().take_while(|line| line.is_empty()).count();
        let first_line = text.line.saturating_sub((start.len() - blank) as u64);
        let mut tail = Tail::default();
        for line in start.iter().cloned().chain(std::iter::from_fn(|| next_line_of_output(text, margin))) {
            tail.push((line + "\n").as_bytes());
        }
        let log = tail.into_text().trim_matches('\n').to_owned();
        let Some(first_pod) = self.first_pod.filter(|_| !log.is_empty()) else { return };
        // Outside a code block, what follows a description may be only the words that lead up to the log.
        if self.is_fenced || command != LogCommand::default() {
            self.awaited_log = None;
        }
        self.has_log = true;
        reader.keep_pasted_log(PastedLog::new(command, first_pod..reader.pastes.pods.len(), first_line, log));
    }
}

/// The line without its margin, its colours and its ending. A web page indents with no-break spaces.
fn plain(line: &str, margin: usize) -> String {
    let line = anstream::adapter::strip_str(line).to_string();
    let line = line.trim_end().replace('\u{a0}', " ");
    line[indent_of(&line).min(margin)..].to_owned()
}

/// The next line, unless it begins something else than the output that is being read.
fn next_line_of_output(text: &mut Text, margin: usize) -> Option<String> {
    let raw = text.peek_line();
    let (length, line) = (raw.len(), plain(raw, margin));
    let begins_json =
        line.starts_with('{') && regex!(r#"^\s*\{\s*"(apiVersion|kind)": ?"\w"#).is_match(text.peek_str(80));
    if length == 0 || begins_json || ends_output(&line) {
        return None;
    }
    text.skip(length);
    Some(line)
}

fn ends_output(line: &str) -> bool {
    let other_output = regex!(r"^(```|Name:\s{2,}\S+$|apiVersion: |(NAME|NAMESPACE|LAST SEEN) .*(AGE|MESSAGE))");
    // `$` alone is not enough, since yarn and `make` print their commands so.
    let prompt = regex!(r"^([$%❯]$|\[?[\w.-]+@[\w.-]+[: ]\S*[\] ]?[$#%]( |$)|PS [A-Z]:\\.*>)");
    other_output.is_match(line) || prompt.is_match(line) || kubectl_arguments(line).is_some()
}
