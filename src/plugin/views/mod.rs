//! Lays out the results as a page. It chooses what to show and in which order, and never what a message means.

mod evidence;
mod groups;
mod overview;
mod pod;

use std::time::Duration;

pub use self::overview::page;
use super::{
    page::{Item, Tone},
    question::Question,
    results::Results,
};
use crate::{
    api::{PodDiagnosis, State},
    evidence::shell_word,
    pattern::regex,
    time::{Time, span},
};

pub const TIGHTEST: usize = 2;

#[derive(Clone)]
pub struct View<'a> {
    pub results: &'a Results,
    pub question: &'a Question,
    /// Nothing is left out to fit a screen.
    pub is_whole: bool,
    /// How tightly a subject's screen is cut, from 0 to `TIGHTEST`.
    pub tightness: usize,
    pub is_report: bool,
    pub is_saved: bool,
    pub cluster_flags: String,
    pub source_flags: String,
}

impl View<'_> {
    fn clean(&self, text: &str) -> String {
        self.results.redactor.clean(text)
    }

    fn name(&self, name: &str) -> String {
        self.results.redactor.name(name)
    }

    fn age(&self, time: Time) -> Duration {
        self.results.now.since(time)
    }

    /// A report is read later, so it gives the time itself.
    fn when(&self, time: Time) -> String {
        if self.is_report { format!("at {time}") } else { format!("{} ago", span(self.age(time))) }
    }

    fn most(&self, on_a_screen: usize) -> usize {
        if self.is_whole { usize::MAX } else { on_a_screen }
    }

    /// How many to show, given the number for each tightness.
    fn room(&self, counts: [usize; TIGHTEST + 1]) -> usize {
        self.most(counts[self.tightness.min(TIGHTEST)])
    }

    /// A suggested command, aimed at the cluster that we were aimed at.
    fn command(&self, command: &str) -> Item {
        // kubectl takes no flag ahead of a plugin's name.
        let call = regex!(r"(^|[|;&(] *)kubectl( diagnose)?\b");
        Item::Command(
            call.replace_all(command, |found: &regex::Captures| found[0].to_owned() + &self.cluster_flags).into(),
        )
    }

    /// How to ask about one subject.
    fn ask_about(&self, namespace: &str, subject: &str) -> String {
        let (namespace, subject) = (shell_word(namespace), shell_word(subject));
        format!("kubectl diagnose{} -n {namespace} {subject}{}", self.cluster_flags, self.source_flags)
    }

    /// A step's sentence, with each command on a line of its own.
    fn step(&self, step: &str) -> Vec<Item> {
        let (mut items, mut prose) = (Vec::new(), String::new());
        let flush = |items: &mut Vec<Item>, prose: &mut String| {
            let text = std::mem::take(prose);
            let text = text.trim_start_matches(['.', ',', ';']).trim();
            match (text, items.is_empty()) {
                ("", _) => {}
                (_, true) => items.push(Item::Bullet(text.into())),
                (_, false) => items.push(Item::Sequel(text.into())),
            }
        };
        let parts: Vec<_> = step.split('`').collect();
        for (index, part) in parts.iter().enumerate() {
            if index % 2 == 1 && index + 1 < parts.len() && part.contains(' ') {
                flush(&mut items, &mut prose);
                items.push(self.command(part));
            } else {
                prose += part;
            }
        }
        flush(&mut items, &mut prose);
        items
    }
}

fn mark(diagnosis: &PodDiagnosis) -> (Tone, char) {
    match diagnosis.status.state.parse() {
        _ if diagnosis.status.is_alarming() => (Tone::Bad, '✗'),
        Ok(State::Resolved | State::Gone) => (Tone::Plain, '○'),
        _ => (Tone::Notable, '!'),
    }
}
