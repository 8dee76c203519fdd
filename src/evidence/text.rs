//! Cutting and quoting. Text is redacted before it is cut, or half a secret would escape the redactor.

/// Stands where a secret was.
pub const REDACTED: &str = "[redacted]";

/// At most `limit` characters, ending in `…` if any were dropped.
pub fn cut(text: &str, limit: usize) -> String {
    if text.chars().nth(limit).is_none() {
        return text.to_owned();
    }
    let kept: String = text.chars().take(limit.saturating_sub(1)).collect();
    kept.trim_end().to_owned() + "…"
}

/// At most `limit` characters. It drops the middle, since a wrapped error has its cause at the end.
pub fn cut_middle(text: &str, limit: usize) -> String {
    let length = text.chars().count();
    if length <= limit {
        return text.to_owned();
    }
    let half = limit.saturating_sub(3) / 2;
    let (head, tail) = (text.chars().take(half), text.chars().skip(length - half));
    head.chain(" … ".chars()).chain(tail).collect()
}

/// A word that a shell takes as it is. It loses its backticks, which mark the ends of a command in a diagnosis.
pub fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./:=,@+".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    format!("'{}'", word.replace(['`', '\0'], "").replace('\'', r"'\''"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_fall_between_characters() {
        assert_eq!(cut("ééééé", 3), "éé…");
        assert_eq!(cut_middle("abcdefghéjkl", 9), "abc … jkl");
    }

    #[test]
    fn a_shell_reads_back_what_was_quoted() {
        for word in ["web-1", "a b", "it's; rm -rf $HOME", "$(id)", ""] {
            assert_eq!(shlex::split(&shell_word(word)).unwrap(), [word]);
        }
    }
}
