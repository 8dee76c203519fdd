//! The `Key: value` lines of a description, nested by their indentation.

use k8s_openapi::jiff::{Timestamp, fmt::rfc2822};

use crate::{gather::dump::text::indent_of, time::Time};

#[derive(Clone, Copy, Default)]
pub struct Field<'a> {
    pub key: &'a str,
    /// Empty for `<none>` and `<unset>`.
    pub value: &'a str,
    /// The lines that are indented under it.
    below: &'a [String],
}

impl<'a> Field<'a> {
    pub fn root(lines: &'a [String]) -> Self {
        Self { below: lines, ..Self::default() }
    }

    pub fn children(self) -> impl Iterator<Item = Field<'a>> {
        let indent = self.below.first().map_or(0, indent_of);
        self.below.chunk_by(move |_, next| indent_of(next) > indent).filter_map(|lines| {
            let (line, below) = lines.split_first()?;
            let (key, value) = line.split_once(':').unwrap_or((line, ""));
            let value = Some(value.trim()).filter(|it| !["<none>", "<unset>"].contains(it)).unwrap_or_default();
            Some(Field { key: key.trim(), value, below })
        })
    }

    pub fn find(self, key: &str) -> Option<Field<'a>> {
        self.children().find(|child| child.key == key)
    }

    /// The child of this key, or an empty one.
    pub fn get(self, key: &str) -> Field<'a> {
        self.find(key).unwrap_or_default()
    }

    /// A list, which kubectl begins on the key's own line or on the next.
    pub fn entries(self) -> impl Iterator<Item = &'a str> {
        let below = self.below.iter().map(|line| line.trim());
        std::iter::once(self.value).chain(below).filter(|entry| !entry.is_empty())
    }

    pub fn number(self) -> i32 {
        self.value.parse().unwrap_or_default()
    }

    /// kubectl prints a time that was never set as the year 1.
    pub fn time(self) -> Option<Time> {
        let moment: Timestamp = rfc2822::DateTimeParser::new().parse_timestamp(self.value).ok()?;
        Some(moment.into())
    }
}
