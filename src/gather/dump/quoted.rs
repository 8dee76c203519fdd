//! A paste that a mail or a Markdown reply has quoted, with `> ` before each line.

use std::io::{self, Read};

use super::text::Text;
use crate::pattern::regex;

/// The line without its marks, however many replies deep it is. `None` if it is not quoted.
pub fn unquoted(line: &str) -> Option<&str> {
    regex!(r"^(?: {0,3}>)+ ?").find(line).map(|marks| &line[marks.end()..])
}

/// The quoted lines that come next in a text, without their marks. It ends at the first line that has none.
pub struct Quotation<'a, 'b> {
    text: &'a mut Text<'b>,
    /// How much of the current line is still to be passed on.
    remaining: usize,
}

impl<'a, 'b> Quotation<'a, 'b> {
    pub fn new(text: &'a mut Text<'b>) -> Self {
        Self { text, remaining: 0 }
    }
}

impl Read for Quotation<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.remaining == 0 {
            let line = self.text.peek_line();
            let Some(content) = unquoted(line) else { return Ok(0) };
            let marks = line.len() - content.len();
            self.remaining = content.len();
            self.text.skip(marks);
        }
        let count = self.text.peek(self.remaining).take(self.remaining as u64).read(buffer)?;
        self.text.skip(count);
        self.remaining -= count;
        Ok(count)
    }
}
