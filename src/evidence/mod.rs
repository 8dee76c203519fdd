//! Turns what the cluster said into evidence that is safe to keep: redacted, ordered, merged and bounded.

mod redact;

pub use redact::Redactor;

/// A word that a shell takes as it is.
pub fn shell_word(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| "''".to_owned(), Into::into)
}
