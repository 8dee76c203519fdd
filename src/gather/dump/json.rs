//! Cuts one JSON document into its items, so that a list of any size is decoded an object at a time.
//! It matches brackets and strings only; whether a piece is valid is for its decoder to find.

use super::{
    decode::DeclaredKind,
    limits::{MIB, NESTING, OBJECT_BYTES},
    reader::{List, Reader},
    text::{Text, indent_of},
};

enum Break {
    Ended,
    Syntax(&'static str),
    Limit(String),
}

struct Scanner<'a, 'b> {
    text: &'a mut Text<'b>,
    /// How far the next value is indented, if it is the first thing on its line.
    indent: Option<usize>,
    /// Whether a key has been seen that marks this as Kubernetes' JSON, and not some other program's.
    is_ours: bool,
}

/// Whether the text begins as a JSON object or an array of them does, and not as a prompt or YAML's braces do.
pub fn begins(ahead: &[u8]) -> bool {
    let mut marks = ahead.iter().filter(|byte| !byte.is_ascii_whitespace());
    matches!((marks.next(), marks.next()), (Some(b'{'), Some(b'"' | b'}') | None) | (Some(b'['), Some(b'{') | None))
}

pub fn read_document(text: &mut Text, reader: &mut Reader) {
    let mut scanner = Scanner { text, indent: None, is_ours: reader.expects_objects };
    let mut list = List::default();
    let outcome = match scanner.next_mark() {
        Some(b'[') => scanner.items(reader, &mut list),
        _ => scanner.object(reader, &mut list),
    };
    reader.close(list);
    if let Err(problem) = outcome {
        scanner.report(&problem, reader);
        match problem {
            Break::Limit(_) => scanner.text.abandon(),
            _ => scanner.skip_to_next_document(),
        }
    }
}

impl Scanner<'_, '_> {
    fn report(&mut self, problem: &Break, reader: &mut Reader) {
        let message = match problem {
            Break::Ended => "the JSON stops here, unfinished: the file is cut short",
            Break::Syntax(message) => message,
            Break::Limit(message) => message,
        };
        if self.is_ours || (reader.is_named_as_data && !matches!(problem, Break::Syntax(_))) {
            reader.fault(self.text.line, message);
        }
    }

    fn skip_to_next_document(&mut self) {
        self.text.skip_line();
        while matches!(self.text.peek(1).first(), Some(b' ' | b'\t' | b'"')) {
            self.text.skip_line();
        }
    }

    /// The next byte that is not white space, which stays unread.
    fn next_mark(&mut self) -> Option<u8> {
        loop {
            let byte = *self.text.peek(1).first()?;
            match byte {
                b'\n' => self.indent = Some(0),
                b' ' => self.indent = self.indent.map(|it| it + 1),
                b'\r' | b'\t' => self.indent = None,
                _ => return Some(byte),
            }
            self.text.skip(1);
        }
    }

    /// Reads one of `marks`, which must come next.
    fn expect(&mut self, marks: &[u8], otherwise: &'static str) -> Result<u8, Break> {
        let mark = self.next_mark().ok_or(Break::Ended)?;
        if !marks.contains(&mark) {
            return Err(Break::Syntax(otherwise));
        }
        self.text.skip(1);
        self.indent = None;
        Ok(mark)
    }

    fn object(&mut self, reader: &mut Reader, list: &mut List) -> Result<(), Break> {
        let first_line = self.text.line;
        self.expect(b"{", "expected `{`")?;
        let (mut whole, mut line, mut has_items) = (vec![b'{'], first_line, false);
        while self.next_mark() != Some(b'}') {
            // The line breaks are kept so that an error in the object can be given its line.
            whole.extend((line..self.text.line).take(MIB).map(|_| b'\n'));
            let key_start = whole.len();
            self.value(&mut whole)?;
            let key = whole[key_start..].to_vec();
            self.is_ours |= key == b"\"apiVersion\"";
            self.expect(b":", "expected `:` after a key")?;
            whole.push(b':');
            list.may_be_old = key == b"\"Items\"";
            if (key == b"\"items\"" || list.may_be_old) && self.next_mark() == Some(b'[') {
                has_items = true;
                whole.extend(b"[]");
                self.items(reader, list)?;
            } else {
                let value_start = whole.len();
                self.value(&mut whole)?;
                let value = || serde_json::from_slice::<String>(&whole[value_start..]).unwrap_or_default();
                match key.as_slice() {
                    b"\"kind\"" => list.kind.name = value(),
                    b"\"apiVersion\"" => list.kind.api_version = value(),
                    _ => {}
                }
                self.is_ours |= key == b"\"kind\"" && DeclaredKind::is_capitalized(&list.kind.name);
            }
            line = self.text.line;
            if self.next_mark() != Some(b'}') {
                self.expect(b",", "expected `,` or `}`")?;
                whole.push(b',');
            }
        }
        self.text.skip(1);
        whole.push(b'}');
        if !has_items {
            reader.document(&whole, first_line, true);
        }
        Ok(())
    }

    fn items(&mut self, reader: &mut Reader, list: &mut List) -> Result<(), Break> {
        self.expect(b"[", "expected `[`")?;
        let mut item = Vec::new();
        while self.next_mark() != Some(b']') {
            let (line, indent) = (self.text.line, self.indent.filter(|it| *it > 0));
            item.clear();
            let outcome = self.value(&mut item).and_then(|()| {
                self.is_ours |= reader.item(list, &item, line, true);
                if self.next_mark() == Some(b']') { Ok(b']') } else { self.expect(b",", "expected `,` or `]`") }
            });
            match (outcome, indent) {
                (Ok(_), _) => {}
                (Err(problem @ Break::Syntax(_)), Some(indent)) => {
                    self.report(&problem, reader);
                    if !self.skip_to_item(indent, line) {
                        return Ok(());
                    }
                }
                (Err(problem), _) => return Err(problem),
            }
            if reader.has_given_up() {
                return Err(Break::Ended);
            }
        }
        self.text.skip(1);
        Ok(())
    }

    /// After a broken item, finds the next one by its indentation. False if the list ends first.
    fn skip_to_item(&mut self, indent: usize, broken_line: u64) -> bool {
        let mut is_found =
            self.text.line > broken_line && self.next_mark() == Some(b'{') && self.indent == Some(indent);
        while !is_found {
            self.text.skip_line();
            let line = self.text.peek_line().as_bytes();
            let depth = indent_of(line);
            if line.is_empty() || (depth < indent && line.get(depth) == Some(&b']')) {
                let bracket = line.len().min(depth + 1);
                self.text.skip(bracket);
                return false;
            }
            is_found = depth == indent && line.get(depth) == Some(&b'{');
            self.indent = Some(0);
        }
        true
    }

    /// Appends the next value to `out`.
    fn value(&mut self, out: &mut Vec<u8>) -> Result<(), Break> {
        let first = self.next_mark().ok_or(Break::Ended)?;
        let indent = self.indent.take().filter(|it| *it > 0 && first == b'{');
        let mut state = State { is_bare: !b"{[\"".contains(&first), ..State::default() };
        let start = out.len();
        loop {
            let chunk = self.text.peek(1);
            if chunk.is_empty() {
                return Err(Break::Ended);
            }
            let (length, stop) = state.advance(chunk);
            out.extend_from_slice(&chunk[..length]);
            self.text.skip(length);
            match stop {
                _ if out.len() > OBJECT_BYTES => {
                    return Err(Break::Limit(format!(
                        "one object is larger than the limit of {} MiB",
                        OBJECT_BYTES / MIB
                    )));
                }
                Stop::Done if out.len() == start => return Err(Break::Syntax("expected a value")),
                Stop::Done => return Ok(()),
                Stop::OpenString => return Err(Break::Syntax("a string is not closed")),
                Stop::TooDeep => return Err(Break::Limit(format!("nested deeper than the limit of {NESTING} levels"))),
                // An object that opens exactly where this one did is the next item: this one lost a brace.
                Stop::Element if indent.is_some_and(|indent| ends_with_indent(out, indent)) => {
                    self.indent = indent;
                    return Err(Break::Syntax("the object before this line is not closed"));
                }
                Stop::Element | Stop::More => {}
            }
        }
    }
}

fn ends_with_indent(text: &[u8], indent: usize) -> bool {
    let tail = &text[text.len().saturating_sub(indent + 1)..];
    tail.first() == Some(&b'\n') && indent_of(&tail[1..]) == indent
}

#[derive(Default)]
struct State {
    depth: usize,
    /// A number, `true`, `false` or `null`.
    is_bare: bool,
    in_string: bool,
    is_escaped: bool,
}

enum Stop {
    More,
    Done,
    /// Before a `{` that has two spaces in front of it.
    Element,
    OpenString,
    TooDeep,
}

impl State {
    /// How much of the chunk belongs to the value, and why no more.
    fn advance(&mut self, chunk: &[u8]) -> (usize, Stop) {
        if self.is_bare {
            let end = chunk.iter().position(|byte| b",]} \t\r\n".contains(byte));
            return end.map_or((chunk.len(), Stop::More), |end| (end, Stop::Done));
        }
        let mut at = usize::from(std::mem::take(&mut self.is_escaped));
        while at < chunk.len() {
            if self.in_string {
                let Some(found) = memchr::memchr3(b'"', b'\\', b'\n', &chunk[at..]) else { break };
                at += found;
                match chunk[at] {
                    b'\n' => return (at, Stop::OpenString),
                    b'"' if self.depth == 0 => return (at + 1, Stop::Done),
                    b'"' => self.in_string = false,
                    _ => at += 1,
                }
                self.is_escaped = at == chunk.len();
            } else {
                match chunk[at] {
                    b'"' => self.in_string = true,
                    b'{' if chunk[..at].ends_with(b"  ") => return (at, Stop::Element),
                    b'{' | b'[' if self.depth == NESTING => return (at, Stop::TooDeep),
                    b'{' | b'[' => self.depth += 1,
                    b'}' | b']' if self.depth <= 1 => return (at + 1, Stop::Done),
                    b'}' | b']' => self.depth -= 1,
                    _ => {}
                }
            }
            at += 1;
        }
        (chunk.len(), Stop::More)
    }
}
