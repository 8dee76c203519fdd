//! An answer laid out once, to be written for a terminal or as Markdown. Nothing in it is markup: both writers
//! treat every string as text.

pub mod markdown;
pub mod terminal;

#[derive(Default)]
pub struct Page(pub Vec<Block>);

pub enum Block {
    Gap,
    Heading(Tone, String),
    Text(Tone, String),
    /// The stages of a pod's life, each with its mark.
    Path(Vec<(Tone, String)>),
    /// Items beside a label.
    Section(&'static str, Vec<Item>),
    Table(Table),
}

pub enum Item {
    Text(String),
    Aside(String),
    Bullet(String),
    /// Its arguments, not quoted. It is broken only as a shell allows, so that it can be pasted.
    Command(Vec<String>),
    /// A command that is all of its section.
    Call(Vec<String>),
    Log(Vec<String>),
    Table(Table),
}

#[derive(Default)]
pub struct Table {
    pub header: Vec<&'static str>,
    pub hides_header: bool,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub tone: Tone,
    pub cells: Vec<String>,
    /// How many lines of a terminal the last cell may take.
    pub lines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Notable,
    Bad,
}

impl Page {
    pub fn gap(&mut self) {
        if !matches!(self.0.last(), None | Some(Block::Gap)) {
            self.0.push(Block::Gap);
        }
    }

    pub fn heading(&mut self, tone: Tone, text: impl Into<String>) {
        self.0.push(Block::Heading(tone, text.into()));
    }

    pub fn text(&mut self, tone: Tone, text: impl Into<String>) {
        self.0.push(Block::Text(tone, text.into()));
    }

    /// An empty section is left out.
    pub fn section(&mut self, label: &'static str, items: impl IntoIterator<Item = Item>) {
        let items: Vec<_> = items.into_iter().collect();
        if !items.is_empty() {
            self.0.push(Block::Section(label, items));
        }
    }
}

impl Table {
    pub fn new(header: &[&'static str]) -> Self {
        Self { header: header.to_vec(), ..Self::default() }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(Row { tone: Tone::Plain, cells: cells.into_iter().collect(), lines: usize::MAX });
    }
}

/// The last defence of a terminal, for text such as a file's name that no redactor has seen.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}');
    text.replace('\t', "    ").chars().map(|c| if c.is_control() || reorders(c) { ' ' } else { c }).collect()
}

/// `1 pod`, `2 pods`.
pub fn counted(count: impl TryInto<u64> + std::fmt::Display + Copy, noun: &str) -> String {
    format!("{count} {noun}{}", if matches!(count.try_into(), Ok(1)) { "" } else { "s" })
}

/// The first few, and how many more.
pub fn some_of(names: &[String], most: usize) -> String {
    match names.len().checked_sub(most) {
        Some(more @ 1..) => format!("{}, and {more} more", names[..most].join(", ")),
        _ => names.join(", "),
    }
}
