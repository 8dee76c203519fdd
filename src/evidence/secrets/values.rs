//! What the look of a value says: that it was generated, or that it is a stand-in, a path or the name of something.

use crate::{evidence::text::REDACTED, pattern::regex};

/// A stand-in for a value, or a switch.
pub fn is_placeholder(value: &str) -> bool {
    let stand_in = regex!(
        r"(?x)^(?: \$\(\w+\) | \$\{[\w.-]+\} | \$[A-Z_]+ | \{\{[\w\ .|-]+\}\} | <[a-zA-Z][a-zA-Z_\ -]*> | %[sv] | \*+ | \.\.\. | \(hidden\)
        | (?i-u: true|false|yes|no|on|off|null|nil|none|undefined|enabled|disabled|x{3,}|redacted|hidden|filtered|masked) )$"
    );
    value == REDACTED || stand_in.is_match(value)
}

/// Whether it mixes letters and digits as neither prose nor the name of an object does.
pub fn is_generated(value: &str) -> bool {
    let is_mixed = |piece: &str| {
        let letters = piece.bytes().filter(u8::is_ascii_alphabetic).count();
        piece.len() >= 7 && letters >= 2 && has_digit(piece) && !is_technical_term(piece)
    };
    let mut pieces = value.split(['-', '_', '.', '/', ':', '=', ',', ' ']);
    let is_licence_key = regex!(r"^[A-Z0-9]{4,6}(?:-[A-Z0-9]{4,6}){3,}$").is_match(value) && has_digit(value);
    !is_object_name(value) && (pieces.any(is_mixed) || is_random(value) || is_licence_key)
}

/// Whether it is generated, and unlike the hashes and identifiers that fill a log, which have one case.
pub fn is_password_like(value: &str) -> bool {
    let mut pieces = value.split(['-', '_', '.', '/', ':', '=', ',', ' ']);
    let has_symbol = |piece: &str| piece.contains(['!', '#', '$', '%', '^', '&', '*', '~']);
    is_random(value) || pieces.any(|piece| is_generated(piece) && (has_both_cases(piece) || has_symbol(piece)))
}

/// Whether it reads as base 62 or base 64, and not as `aLongNameInCamelCase`.
pub fn is_random(value: &str) -> bool {
    let count = |class: fn(&u8) -> bool| value.bytes().filter(class).count();
    let (lower, upper) = (count(u8::is_ascii_lowercase), count(u8::is_ascii_uppercase));
    let is_balanced = lower.min(upper) * 7 >= value.len();
    let has_long_piece = value.split(|c: char| !c.is_ascii_alphanumeric()).any(|piece| piece.len() >= 14);
    value.len() >= 16 && is_balanced && has_long_piece && letters_in_words(value) * 5 < value.len() * 2
}

/// A key of 128 bits or more in hexadecimal, or a UUID.
pub fn is_hexadecimal_key(value: &str) -> bool {
    value.len() >= 32 && value.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f' | b'-'))
}

/// How many letters are in runs of three or more in lower case that have a vowel.
fn letters_in_words(value: &str) -> usize {
    let runs = value.split(|c: char| !c.is_ascii_lowercase());
    runs.filter(|run| run.len() >= 3 && run.contains(['a', 'e', 'i', 'o', 'u', 'y'])).map(str::len).sum()
}

pub fn has_digit(value: &str) -> bool {
    value.bytes().any(|byte| byte.is_ascii_digit())
}

fn has_both_cases(value: &str) -> bool {
    value.contains(char::is_uppercase) && value.contains(char::is_lowercase)
}

pub fn is_number(value: &str) -> bool {
    !value.is_empty() && value.bytes().all(|byte| byte.is_ascii_digit())
}

/// Error codes, durations, times, API versions, and identifiers whose only digits belong to a standard's name.
fn is_technical_term(piece: &str) -> bool {
    let term = regex!(
        r"(?x)^(?: [A-Z]{2,8}\d{3,8} | (?:\d+(?:h|m|s|ms))+ | \d+T\d+Z? | v\d+(?:alpha|beta)\d+ | \d+[a-z]{1,5}
        | (?: [A-Za-z]* (?i-u: oauth2|x509|base64|sha(?:1|256|384|512)|md5|pkcs\d\d?|utf8|http2|k8s|ec2|aes(?:128|256)|ed25519
            |argon2|pbkdf2|log4j|neo4j|auth0|u?int(?:32|64)|[hre]s256|psycopg2|urllib3|boto3) | S3 ) (?:[A-Z]*[a-z]{2,})* )$"
    );
    term.is_match(piece.trim_matches(['(', ')', '[', ']', '"', '\'']))
}

/// Lower-case words joined by `-`, `/` or `.`, perhaps with the hashes that a controller appends.
pub fn is_object_name(value: &str) -> bool {
    let name =
        regex!(r"^(?:[a-z]+\d{0,2}|k8s|\d{1,4})(?:[-/.](?:[a-z]+\d{0,2}|[a-z0-9]{1,6}|[bcdf-hj-np-tv-z2-9]{8,10}))+$");
    name.is_match(value)
}

/// A file, an image or a cloud resource. It says where a secret is, and an error about it needs it.
pub fn is_location(value: &str) -> bool {
    let location = regex!(
        r"(?x)^(?: (?:file:/*|classpath:|~|\.\.?)? (?:/[\w.@-]+){2,} /? | (?:file:|classpath:|\.?/)? [\w./-]+ \.(?:pem|key|crt|json|ya?ml|p12|jks|txt)
        | arn:aws[\w:/+=.@-]+ | projects/[\w/-]+ | [a-z0-9.:-]+ (?:/[a-z0-9._-]+)+ (?::[\w.-]+)? (?:@sha256:\w+|:[\w.-]+) ) [:.]? $"
    );
    location.is_match(value) && !is_password_like(value)
}
