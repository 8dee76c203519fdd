//! From a path to streams of text: folders, gzip and tar. Nothing is unpacked to disk.

use std::{
    cell::Cell,
    fs::File,
    io::{self, Read},
    path::Path,
    rc::Rc,
};

use flate2::read::MultiGzDecoder;
use walkdir::WalkDir;

use super::{
    limits::{EXPANSION, FREE_EXPANSION_BYTES, TOTAL_BYTES, WRAPPINGS},
    logs::{Name, Tail},
    reader::Reader,
    stream,
    text::{Text, decoded},
};

const SNIFF: u64 = 4096;
const NOT_TEXT: &str = "it holds NUL bytes, so it is binary, or UTF-16 with no byte-order mark: save it as UTF-8";
const DATA_SUFFIXES: [&str; 5] = [".json", ".yaml", ".yml", ".jsonl", ".ndjson"];

/// Where a stream came from.
#[derive(Clone)]
struct Origin {
    /// As it is shown to the user.
    name: String,
    /// The user named this very file, so it is an error for it to be something else.
    is_named: bool,
    wrappings: usize,
    /// How many bytes have been read of the outermost file.
    stored: Rc<Cell<u64>>,
}

/// Counts what passes, and fails once `allows` does not.
struct Metered<R, F> {
    source: R,
    count: Rc<Cell<u64>>,
    check: F,
}

impl<R: Read, F: Fn(u64) -> Option<String>> Read for Metered<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(refusal) = (self.check)(self.count.get()) {
            return Err(io::Error::other(refusal));
        }
        let count = self.source.read(buffer)?;
        self.count.set(self.count.get() + count as u64);
        Ok(count)
    }
}

fn parts(name: &str) -> Vec<&str> {
    name.split(['/', '\\']).filter(|part| !part.is_empty() && *part != ".").collect()
}

impl Reader<'_> {
    pub fn read_path(&mut self, path: &Path) {
        if !path.is_dir() {
            return self.read_file(path, true);
        }
        let is_visible = |entry: &walkdir::DirEntry| entry.depth() == 0 || entry.file_name() != ".git";
        let mut files = Vec::new();
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible) {
            match entry {
                // Pipes and devices could block for ever.
                Ok(entry) => files.extend(entry.path().is_file().then(|| entry.into_path())),
                Err(error) => {
                    self.begin_file(&error.path().unwrap_or(path).to_string_lossy(), true, false);
                    self.fault(0, &error.io_error().map_or_else(|| error.to_string(), io::Error::to_string));
                }
            }
        }
        // Logs go last, when it is known which pods are healthy and need none.
        files.sort_by_key(|file| file.extension().is_some_and(|it| it == "log") || file.ends_with("logs.txt"));
        files.iter().for_each(|file| self.read_file(file, false));
    }

    pub fn read_stream(&mut self, name: &str, source: impl Read) {
        self.read_outermost(name, source, true);
    }

    fn read_file(&mut self, path: &Path, is_named: bool) {
        let name = path.to_string_lossy();
        match File::open(path) {
            Ok(file) => self.read_outermost(&name, file, is_named),
            Err(error) => {
                self.begin_file(&name, is_named, false);
                self.fault(0, &error.to_string());
            }
        }
    }

    fn read_outermost(&mut self, name: &str, source: impl Read, is_named: bool) {
        let origin = Origin { name: name.into(), is_named, wrappings: 0, stored: Rc::default() };
        self.unwrap(&mut Metered { source, count: origin.stored.clone(), check: |_| None }, &origin);
    }

    fn unwrap(&mut self, source: &mut dyn Read, origin: &Origin) {
        let path = parts(&origin.name);
        let file = path.last().copied().unwrap_or_default().to_lowercase();
        let log = Name::from_path(&path).filter(|_| !origin.is_named);
        let is_secret = matches!(path[..], [.., "core", "secrets.yaml"] | [.., "core", "secrets", _]);
        let is_unwanted = match (&log, &path[..]) {
            (Some(log), _) => !self.wants_log(log),
            (_, [.., namespace, pod, "logs.txt"]) => !self.wants_log(&Name::new(namespace, pod, "", false)),
            // macOS adds a `._` twin of each file to the archives that it makes.
            _ => is_secret || file.starts_with("._"),
        };
        if is_unwanted && !origin.is_named {
            return;
        }
        let is_data = DATA_SUFFIXES.iter().any(|suffix| file.trim_end_matches(".gz").ends_with(suffix));
        self.begin_file(&origin.name, origin.is_named, is_data);
        let mut head = Vec::new();
        if let Err(error) = source.take(SNIFF).read_to_end(&mut head) {
            return self.io_fault(0, &error);
        }
        let mut source = head.as_slice().chain(source);
        let (is_gzip, is_tar) = (head.starts_with(b"\x1f\x8b"), head.get(257..262) == Some(b"ustar"));
        let inner = Origin { wrappings: origin.wrappings + 1, ..origin.clone() };
        if (is_gzip || is_tar) && inner.wrappings > WRAPPINGS {
            self.fault(0, &format!("archives are nested deeper than the limit of {WRAPPINGS}"));
        } else if is_gzip {
            let check = |count| {
                let is_bomb = count > FREE_EXPANSION_BYTES && count / EXPANSION > origin.stored.get();
                is_bomb.then(|| format!("it expands beyond the limit of {EXPANSION} times its size"))
            };
            self.unwrap(&mut Metered { source: MultiGzDecoder::new(source), count: Rc::default(), check }, &inner);
        } else if is_tar {
            if let Err(error) = self.read_archive(&mut source, &inner) {
                self.begin_file(&origin.name, origin.is_named, false);
                self.io_fault(0, &error);
            }
        } else {
            self.read_text(&mut source, log);
        }
    }

    fn read_archive(&mut self, source: &mut dyn Read, origin: &Origin) -> io::Result<()> {
        let mut archive = tar::Archive::new(source);
        for entry in archive.entries()? {
            let mut entry = entry?;
            if entry.header().entry_type().is_file() {
                let name = format!("{}/{}", origin.name, entry.path()?.display());
                self.unwrap(&mut entry, &Origin { name, is_named: false, ..origin.clone() });
            }
        }
        // Only at its very end does gzip check that nothing was lost.
        io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop)
    }

    fn read_text(&mut self, source: &mut dyn Read, log: Option<Name>) {
        let check = |count| {
            (count > TOTAL_BYTES).then(|| format!("the input is larger than the limit of {} GiB", TOTAL_BYTES >> 30))
        };
        let mut source = decoded(Metered { source, count: self.total_bytes.clone(), check });
        let mut text = Text::new(&mut source);
        match log {
            Some(name) => self.read_log(&mut text, name),
            None => self.read_documents(&mut text),
        }
        if let Some(error) = text.error.take() {
            self.io_fault(text.line, &error);
        }
    }

    fn read_log(&mut self, text: &mut Text, name: Name) {
        // A program may print a NUL, but hardly before anything else.
        if text.peek_str(2).contains('\0') {
            return self.fault(0, NOT_TEXT);
        }
        let mut tail = Tail::default();
        while let chunk @ [_, ..] = text.peek(1) {
            let length = chunk.len();
            tail.push(chunk);
            text.skip(length);
        }
        if text.error.is_none() {
            self.dump.logs.insert(name, &tail.into_text());
        }
    }

    fn read_documents(&mut self, text: &mut Text) {
        let start = text.peek_str(SNIFF as usize);
        if start.starts_with("==== START logs for container ") {
            return stream::read(text, self);
        }
        // A program or a database can hold these words too, but it has runs of NULs, which no text has.
        let printable = if start.contains("\0\0") { String::new() } else { start.replace('\0', "") };
        let is_promising = ["apiVersion", "kubectl describe", "Namespace:"].iter().any(|word| printable.contains(word));
        if !(self.expects_objects || self.is_named_as_data || is_promising) {
            return;
        }
        match start.contains('\0') {
            true if start.starts_with("PK") => self.fault(0, "a zip archive: unpack it first"),
            true => self.fault(0, NOT_TEXT),
            false => stream::read(text, self),
        }
    }

    fn io_fault(&mut self, line: u64, error: &io::Error) {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => self.fault(line, "the archive is cut short"),
            _ => self.fault(line, &error.to_string()),
        }
    }
}
