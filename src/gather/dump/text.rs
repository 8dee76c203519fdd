//! A stream of text that can be read by line or by chunk, looked ahead in, and that knows its line number.

use std::io::{self, Read};

use super::limits::OBJECT_BYTES;

const CHUNK: usize = 128 << 10;

pub struct Text<'a> {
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

    pub fn skip(&mut self, count: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.buffer[self.start..][..count]).count() as u64;
        self.start += count;
    }

    /// The next line with its ending, or the next `OBJECT_BYTES` of an endless one. Empty at the end.
    pub fn peek_line(&mut self) -> &[u8] {
        let mut searched = 0;
        let length = loop {
            let ahead = self.peek(searched + 1);
            match memchr::memchr(b'\n', &ahead[searched..]) {
                Some(end) => break searched + end + 1,
                None if ahead.len() == searched || ahead.len() > OBJECT_BYTES => break ahead.len(),
                None => searched = ahead.len(),
            }
        };
        &self.buffer[self.start..][..length]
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

pub fn indent_of(line: &[u8]) -> usize {
    line.iter().take_while(|byte| **byte == b' ').count()
}
