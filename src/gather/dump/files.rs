//! From a path to streams of text: folders, gzip, xz, tar and zip. Nothing is unpacked to disk.

use std::{
    cell::Cell,
    fmt::Display,
    fs::File,
    io::{self, BufReader, Cursor, Read},
    path::Path,
    rc::Rc,
};

use flate2::read::MultiGzDecoder;
use lzma_rust2::XzReader;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::{
    limits::{EXPANSION, FREE_EXPANSION_BYTES, MIB, TOTAL_BYTES, WRAPPINGS, XZ_MEMORY_KIB, ZIP_BYTES},
    logs::{Name, Tail},
    reader::Reader,
    stream,
    text::{Text, decoded},
};

const SNIFF: u64 = 4096;
const NOT_TEXT: &str = "it holds NUL bytes, so it is binary, or UTF-16 with no byte-order mark: save it as UTF-8";
const DATA_SUFFIXES: [&str; 5] = [".json", ".yaml", ".yml", ".jsonl", ".ndjson"];

/// Where a stream came from.
#[derive(Clone, Default)]
struct Origin {
    /// As it is shown to the user.
    name: String,
    /// The user named this very file, so it is an error for it to be something else.
    is_named: bool,
    wrappings: usize,
    /// How many bytes have been read of the outermost file.
    stored: Rc<Cell<u64>>,
    /// How many bytes have been decompressed from it, in all its members.
    expanded: Rc<Cell<u64>>,
}

impl Origin {
    fn member(&self, path: impl Display) -> Self {
        Self { name: format!("{}/{path}", self.name), is_named: false, ..self.clone() }
    }

    /// Stops a decompressor that makes far too much of what it is given.
    fn bounded(&self, decompressor: impl Read) -> impl Read {
        let check = |count| {
            let is_bomb = count > FREE_EXPANSION_BYTES && count / EXPANSION > self.stored.get();
            is_bomb.then(|| format!("it expands beyond the limit of {EXPANSION} times its size"))
        };
        Metered { source: decompressor, count: self.expanded.clone(), check }
    }
}

enum Wrapping {
    Gzip,
    Xz,
    Tar,
    Zip,
}

impl Wrapping {
    fn of(head: &[u8], may_be_zip: bool) -> Option<Self> {
        match head {
            [0x1f, 0x8b, ..] => Some(Self::Gzip),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Some(Self::Xz),
            [b'P', b'K', 3, 4, ..] if may_be_zip => Some(Self::Zip),
            _ => (head.get(257..262) == Some(b"ustar")).then_some(Self::Tar),
        }
    }
}

/// Counts what passes, and fails once `check` gives a reason.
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
        let origin = Origin { name: name.into(), is_named, ..Origin::default() };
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
        let stem = file.trim_end_matches(".gz").trim_end_matches(".xz");
        let is_data = DATA_SUFFIXES.iter().any(|suffix| stem.ends_with(suffix));
        self.begin_file(&origin.name, origin.is_named, is_data);
        let mut head = Vec::new();
        if let Err(error) = source.take(SNIFF).read_to_end(&mut head) {
            return self.io_fault(0, &error);
        }
        let mut source = head.as_slice().chain(source);
        // Office documents and Java archives are zip files too.
        match Wrapping::of(&head, origin.is_named || stem.ends_with(".zip")) {
            Some(wrapping) => self.open(wrapping, &mut source, origin),
            None => self.read_text(&mut source, log),
        }
    }

    fn open(&mut self, wrapping: Wrapping, source: &mut dyn Read, origin: &Origin) {
        if origin.wrappings == WRAPPINGS {
            return self.fault(0, &format!("archives are nested deeper than the limit of {WRAPPINGS}"));
        }
        let inner = Origin { wrappings: origin.wrappings + 1, ..origin.clone() };
        let outcome = match wrapping {
            Wrapping::Gzip => return self.unwrap(&mut origin.bounded(MultiGzDecoder::new(source)), &inner),
            Wrapping::Xz => {
                let decompressor = XzReader::new_mem_limit(BufReader::new(source), true, XZ_MEMORY_KIB);
                return self.unwrap(&mut origin.bounded(decompressor), &inner);
            }
            Wrapping::Tar => self.read_tar(source, &inner),
            Wrapping::Zip => self.read_zip(source, &inner),
        };
        if let Err(error) = outcome {
            self.begin_file(&origin.name, origin.is_named, false);
            self.io_fault(0, &error);
        }
    }

    fn read_tar(&mut self, source: &mut dyn Read, origin: &Origin) -> io::Result<()> {
        let mut archive = tar::Archive::new(source);
        for entry in archive.entries()? {
            let mut entry = entry?;
            if entry.header().entry_type().is_file() {
                let member = origin.member(entry.path()?.display());
                self.unwrap(&mut entry, &member);
            }
        }
        // Only at its very end does a decompressor check that nothing was lost.
        io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop)
    }

    fn read_zip(&mut self, source: &mut dyn Read, origin: &Origin) -> io::Result<()> {
        let mut bytes = Vec::new();
        if source.take(ZIP_BYTES as u64 + 1).read_to_end(&mut bytes)? > ZIP_BYTES {
            let limit = ZIP_BYTES / MIB;
            return Err(io::Error::other(format!("it is larger than the limit of {limit} MiB: unpack it first")));
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes))
            .map_err(|error| io::Error::other(format!("the archive is cut short or damaged ({error})")))?;
        for index in 0..archive.len() {
            let member = origin.member(archive.name_for_index(index).and_then(Result::ok).unwrap_or_default());
            match archive.by_index(index) {
                Ok(entry) if entry.is_file() => self.unwrap(&mut origin.bounded(entry), &member),
                Ok(_) => {}
                Err(error) => {
                    self.begin_file(&member.name, false, false);
                    self.fault(0, &format!("{error}: unpack the archive first"));
                }
            }
        }
        Ok(())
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
