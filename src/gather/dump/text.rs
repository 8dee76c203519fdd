//! A stream of text that can be read by line or by chunk, looked ahead in, and that knows its line number.

use std::io::{self, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::limits::OBJECT_BYTES;

const CHUNK: usize = 128 << 10;

/// The one place where saved bytes become text. They are UTF-8 unless a byte-order mark says UTF-16, and what is not
/// valid becomes U+FFFD.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(bytes)
}

pub struct Text<'a> {
    /// Valid UTF-8.
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    start: usize,
    has_ended: bool,
    /// The line of the next byte, from 1.
    pub line: u64,
    /// Why the stream ended early. What came before it is still read.
    pub error: Option<io::Error>,
}

impl<'a> Text<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self { source, buffer: Vec::new(), start: 0, has_ended: false, line: 1, error: None }
    }

    /// What comes next: at least `wanted` bytes, unless the stream ends sooner.
    pub fn peek(&mut self, wanted: usize) -> &[u8] {
        while self.buffer.len() - self.start < wanted && !self.has_ended {
            self.buffer.drain(..self.start);
            self.start = 0;
            match (&mut self.source).take(CHUNK as u64).read_to_end(&mut self.buffer) {
                Ok(count) => self.has_ended = count < CHUNK,
                Err(error) => (self.has_ended, self.error) = (true, Some(error)),
            }
        }
        &self.buffer[self.start..]
    }

    /// The next `length` bytes or fewer, as whole characters.
    pub fn peek_str(&mut self, length: usize) -> &str {
        let ahead = self.peek(length);
        whole_characters(&ahead[..ahead.len().min(length)])
    }

    pub fn skip(&mut self, count: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.buffer[self.start..][..count]).count() as u64;
        self.start += count;
    }

    /// The next line with its ending, or the next `OBJECT_BYTES` of an endless one. Empty at the end.
    pub fn peek_line(&mut self) -> &str {
        let mut searched = 0;
        let length = loop {
            let ahead = self.peek(searched + 1);
            match memchr::memchr(b'\n', &ahead[searched..]) {
                Some(end) => break searched + end + 1,
                None if ahead.len() == searched || ahead.len() > OBJECT_BYTES => break ahead.len(),
                None => searched = ahead.len(),
            }
        };
        self.peek_str(length)
    }

    pub fn skip_line(&mut self) {
        loop {
            let ahead = self.peek(1);
            let (end, length) = (memchr::memchr(b'\n', ahead), ahead.len());
            self.skip(end.map_or(length, |end| end + 1));
            if end.is_some() || length == 0 {
                return;
            }
        }
    }

    /// Ends the stream here.
    pub fn abandon(&mut self) {
        (self.start, self.has_ended) = (self.buffer.len(), true);
    }
}

/// Leaves out the part of a character with which a piece of the stream can end.
fn whole_characters(piece: &[u8]) -> &str {
    str::from_utf8(piece).or_else(|error| str::from_utf8(&piece[..error.valid_up_to()])).unwrap_or_default()
}

pub fn indent_of(line: impl AsRef<[u8]>) -> usize {
    line.as_ref().iter().take_while(|byte| **byte == b' ').count()
}
