//! Cutting text to size. Text is redacted before it is cut, or half a secret would escape the redactor.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_fall_between_characters() {
        assert_eq!(cut("ééééé", 3), "éé…");
        assert_eq!(cut_middle("abcdefghéjkl", 9), "abc … jkl");
    }
}
