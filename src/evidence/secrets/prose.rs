//! Recognises the words of an error. Errors are written as `thing: problem`, just as settings are.

use super::{
    names::words,
    scan::tail,
    values::{is_generated, is_password_like},
};
use crate::pattern::regex;

/// Words that say that something went wrong.
const FAULTS: &str = "absent bad blank blocked canceled cancelled cannot can't corrupt corrupted couldn't deadline \
    denied doesn't empty eof err errno error exceeded exception expired fail failed failure fatal forbidden illegal \
    incorrect insufficient invalid locked malformed mismatch missing must no not refused rejected required revoked \
    should throttled throttling timed timeout too unable unauthenticated unauthorized unavailable unbound undefined \
    unexpected unknown unreachable unrecognized unset unsupported wrong";

/// Other words that errors open with, and that nobody would choose as a password.
const OPENERS: &str = "a access an and are argument at authentication authorization but can certificate client \
    command config configuration connect connection context could decode decryption dial did does env environment exec \
    exit expected field file flag for found from get has have head http if in input is it key length loaded loading \
    lookup lstat maximum may minimum needs neither only open operation option or parameter parse permission please pod pods post put \
    read read-only reading request requires resource response rpc secrets server serviceaccount serviceaccounts set \
    starting stat status string that the this tls to token usage using value variable was when while will with";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub fn is_fault(word: &str) -> bool {
    is_among(FAULTS, word)
}

/// Whether it is one of the words that errors commonly open with.
pub fn is_common_word(word: &str) -> bool {
    let word = word.trim_end_matches(['.', ':', '!']);
    is_fault(word) || is_among(OPENERS, word)
}

/// Letters as a sentence has them: `environment`, `Field`, `read-only`, `JWT` or `crypto/rsa`.
pub fn is_plain_word(word: &str) -> bool {
    regex!(r"^(?:[A-Za-z][a-z]{0,19}|[A-Z]{2,8})(?:[-'/._][A-Za-z]?[a-z]{1,15}){0,3}[.:!]?$").is_match(word)
}

/// `AccessDeniedException`, `PERMISSION_DENIED`, `invalid_grant`, `java.io.IOException` or `ENOENT`.
pub fn is_error_name(word: &str) -> bool {
    let word = word.split(['(', '{']).next().unwrap_or_default().trim_end_matches(['.', ':']);
    let is_errno = regex!(r"^E(?:NO[A-Z]+|ACCES|PERM|CONN[A-Z]+|TIMEDOUT|ISDIR|INVAL|ROFS|AI_AGAIN|[A-Z]+UNREACH)$");
    let is_identifier = regex!(r"^[A-Za-z][\w.:$]*[A-Za-z]$").is_match(word) && !is_generated(word);
    is_errno.is_match(word) || (is_identifier && words(word).split('_').any(is_fault))
}

/// The name of a variable, as in `missing secret: STRIPE_KEY`.
pub fn is_variable_name(word: &str) -> bool {
    regex!(r"^[A-Z][A-Z3]+(?:_[A-Z][A-Z3]*)+[.:]?$").is_match(word)
}

/// A validator's verdict on a field, as in `"password": "must not be blank"`.
pub fn is_complaint(text: &str) -> bool {
    let words = || text.split([' ', ',', ':']).filter(|word| !word.is_empty());
    let has_fault = words().any(|word| is_fault(word.trim_end_matches('.')));
    text.contains(' ') && has_fault && !words().any(|word| is_generated(word) || is_password_like(word))
}

/// Whether the text goes on as a sentence does, and not with another field.
pub fn continues_with_a_word(after: &str) -> bool {
    regex!(r#"^,? (?:[A-Za-z][A-Za-z'-]{0,20}(?:[ ,.;)"]|$)|[a-z]{2,20}: |["'(/]|\d{1,4}\b)"#).is_match(after)
}

/// Whether the text ends in the words of a failed attempt, such as "could not read the".
pub fn ends_in_an_attempt(before: &str) -> bool {
    let attempt = regex!(
        r"(?x) (?i-u: (?:failed|unable)\ to | cannot | can't | could\ not | couldn't | (?:error|failed)\ (?:while\ )?[a-z]+ing )
        (?:\ [A-Za-z-]+){0,4} \ $"
    );
    attempt.is_match(tail(before, 80)) && !regex!(r" (?:with|using) (?:\w+ )?$").is_match(tail(before, 24))
}

/// Whether the text ends in a word that labels what follows as public: an identifier, a digest, a user or a place.
pub fn ends_in_a_public_label(before: &str) -> bool {
    let label = regex!(
        r#"(?x) (?: (?:^|[^A-Za-z]) (?i-u: (?:request|req|trace|span|cluster|node|client|host|correlation|u|uu|k)?ids?
            | user(?:name)?|account|role|host|pod|node|namespace|name|bucket|file|version|commit|revision|serial|symbol|etag|nonce
            | sha\d*|md5|h1|hash|digest|checksum|integrity|(?:finger|thumb)print|pub(?:lic)?[\ _-]?key|ssh-(?:rsa|ed25519)|id-2|peer )
            | [a-z](?:I[dD]|Name|Hash) ) [\s"'\\:=>(\[-]{1,6} $"#
    );
    label.is_match(tail(before, 32))
}
