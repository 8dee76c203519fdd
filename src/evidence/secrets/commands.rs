//! Finds secrets that a command takes by a short flag or by position, in a shell's trace or in a list of arguments.
//! A long flag, such as `--password`, names its value and is found as an assignment.

use std::{ops::Range, sync::LazyLock};

use super::{
    prose::is_common_word,
    scan::{matching, quoted, shifted, tail},
    values::{is_generated, is_location, is_number, is_password_like, is_placeholder},
};
use crate::{evidence::text::REDACTED, pattern::regex};

/// How many words after a program's name are still taken for its arguments.
const MOST_ARGUMENTS: usize = 32;
/// No secret in `POSITIONS` comes later than this, counting the subcommand.
const MOST_POSITIONS: usize = 7;
const LONGEST_ARGUMENT: usize = 512;

/// The flags after which a program takes a password. A name that ends in `*` stands for a family of programs.
const PASSWORD_FLAGS: [(&str, &str); 7] = [
    ("sshpass login mongo* cqlsh cypher-shell rabbitmqadmin couchbase-cli beeline elasticsearch-users", "-p"),
    ("sqlcmd bcp isql tsql mosquitto_* ipmitool zip unzip", "-P"),
    ("redis-* valkey-* keydb-*", "-a"),
    ("ldap*", "-w"),
    ("ldappasswd slappasswd", "-s"),
    ("openssl", "-k"),
    ("openssl", "-K"),
];

/// Programs that take a password joined to `-p`. After a space, it is the name of a database.
const JOINED_PASSWORD: &str = "mysql* mariadb* mydumper myloader 7z 7za unrar";

/// A program, its subcommand, and which of the arguments after those is the secret, counting from one.
const POSITIONS: [(&str, &[&str], usize); 13] = [
    ("mc mcli", &["alias", "set"], 4),
    ("mc mcli", &["config", "host", "add"], 4),
    ("mc mcli", &["admin", "user", "add"], 3),
    ("rabbitmqctl", &["add_user"], 2),
    ("rabbitmqctl", &["change_password"], 2),
    ("rabbitmqctl", &["authenticate_user"], 2),
    ("vault bao", &["login"], 1),
    ("vault bao", &["operator", "unseal"], 1),
    ("redis-cli valkey-cli keydb-cli", &["auth"], 1),
    ("redis-cli valkey-cli keydb-cli", &["requirepass"], 1),
    ("mysqladmin mariadb-admin", &["password"], 1),
    ("neo4j-admin", &["set-initial-password"], 1),
    ("mosquitto_passwd", &[], 3),
];

/// What has been read of one command.
#[derive(Default)]
struct Command<'t> {
    program: &'t str,
    flags: Vec<&'t str>,
    operands: Vec<&'t str>,
}

pub fn secrets(text: &str) -> Vec<Range<usize>> {
    let mut secrets = piped(text);
    let (mut command, mut previous, mut done) = (Command::default(), "", 0);
    for word in regex!(r#"[|;`]|&&|[^\s"'`\[\](),\\|;]+"#).find_iter(text) {
        if word.start() < done {
            continue;
        }
        if let Some(secret) = command.secret_at(text, word.range(), previous) {
            done = secret.end;
            secrets.push(secret);
        }
        previous = word.as_str();
        command.read(previous);
    }
    secrets
}

/// A password that is echoed to the program that reads it.
fn piped(text: &str) -> Vec<Range<usize>> {
    let pipe =
        regex!(r#"\becho (?:-n )?["']?([^\s"'|]+)["']? ?\| ?(?:sudo )?(?:chpasswd|kinit|\w+ (?:registry )?login)\b"#);
    matching(text, pipe, |_| true)
}

fn ends_a_command(word: &str) -> bool {
    matches!(word, "|" | ";" | "&&" | "`" | "--")
}

fn is_among(programs: &str, program: &str) -> bool {
    !program.is_empty() && programs.split(' ').any(|known| is_called(known, program))
}

fn is_called(known: &str, program: &str) -> bool {
    known.strip_suffix('*').map_or(known == program, |stem| program.starts_with(stem))
}

fn is_known(program: &str) -> bool {
    // Every word of every line is looked up, so the tables are split only once.
    static KNOWN: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let by_flag = PASSWORD_FLAGS.iter().map(|(programs, _)| *programs);
        let by_position = POSITIONS.iter().map(|(programs, ..)| *programs);
        let lists = by_flag.chain(by_position).chain([JOINED_PASSWORD, "curl htpasswd ssh kubectl"]);
        lists.flat_map(|programs| programs.split(' ')).collect()
    });
    let initial = program.as_bytes().first();
    KNOWN.iter().any(|known| known.as_bytes().first() == initial && is_called(known, program))
}

impl<'t> Command<'t> {
    fn read(&mut self, word: &'t str) {
        let program = word.rsplit('/').next().unwrap_or_default();
        if ends_a_command(word) || self.flags.len() + self.operands.len() >= MOST_ARGUMENTS {
            *self = Self::default();
        } else if self.may_start_another() && is_known(program) {
            *self = Self { program, ..Self::default() };
        } else if word.starts_with('-') {
            self.flags.push(word);
        } else if !self.program.is_empty() {
            self.operands.push(word);
        }
    }

    /// Hosts, users and workloads are often called after a program, as in `mysql -h mongodb` or `kubectl logs login -p`.
    fn may_start_another(&self) -> bool {
        match self.program {
            "" | "sshpass" => true,
            "kubectl" => self.operands.contains(&"exec"),
            // With no flag yet, the name may have been a word of a sentence, as in "login failed: mysql -p…".
            program => {
                let has_subcommands = POSITIONS.iter().any(|(programs, ..)| is_among(programs, program));
                self.flags.is_empty() && (!has_subcommands || self.operands.len() > MOST_POSITIONS)
            }
        }
    }

    fn secret_at(&self, text: &str, word: Range<usize>, previous: &str) -> Option<Range<usize>> {
        let current = &text[word.clone()];
        if current.starts_with("-p") && is_among(JOINED_PASSWORD, self.program) {
            let is_joined = current.len() > 2 || regex!(r#"^\\*["'][^\s,\]]"#).is_match(&text[word.end..]);
            return argument(text, word.start + 2).filter(|_| is_joined);
        }
        if let Some(start) = login_start(current, previous) {
            return self.password_of_login(text, word.start + start);
        }
        if current.starts_with('-') || ends_a_command(current) || current == ">" {
            return None;
        }
        let mut flags = PASSWORD_FLAGS.iter();
        let is_flagged = flags.any(|(programs, flag)| *flag == previous && is_among(programs, self.program));
        let is_likely = self.is_likely_password(previous, current);
        let is_placed = !self.program.is_empty() && self.takes_a_secret_next() && !is_common_word(current);
        let is_secret = is_flagged || ((is_likely || is_placed) && !current.contains("://") && !is_location(current));
        is_secret.then(|| argument(text, word.start))?
    }

    /// For any program: a password's look after a usual flag, or a weaker one after `-p` when a user was given.
    fn is_likely_password(&self, flag: &str, word: &str) -> bool {
        let has_user = self.flags.iter().any(|flag| matches!(*flag, "-u" | "-U" | "--user" | "--username"));
        let is_login = flag == "-p" && has_user && !is_among(JOINED_PASSWORD, self.program) && is_generated(word);
        let is_usual_flag = matches!(flag, "-p" | "-P" | "-w" | "-a" | "-k" | "-t" | "-s");
        !word.starts_with('/') && (is_login || (is_usual_flag && is_password_like(word)))
    }

    fn takes_a_secret_next(&self) -> bool {
        if self.program == "htpasswd" {
            let has = |letter: char| self.flags.iter().any(|flag| flag.contains(letter));
            let operands = self.operands.iter().filter(|operand| !is_number(operand)).count();
            return has('b') && operands == if has('n') { 1 } else { 2 };
        }
        let ends_with = |subcommand: &[&str], between: usize| {
            let Some(end) = self.operands.len().checked_sub(between) else { return false };
            let Some(start) = end.checked_sub(subcommand.len()) else { return false };
            let is_same = self.operands[start..end].iter().zip(subcommand).all(|(a, b)| a.eq_ignore_ascii_case(b));
            is_same && (start == 0 || !subcommand.is_empty())
        };
        // Redis takes a user before the password, or the password alone.
        let follows_a_user = self.program.ends_with("-cli") && ends_with(&["auth"], 1);
        let mut positions = POSITIONS.iter().filter(|(programs, ..)| is_among(programs, self.program));
        follows_a_user || positions.any(|(_, subcommand, place)| ends_with(subcommand, place - 1))
    }

    /// The password of `user:password`, or of Samba's `user%password`.
    fn password_of_login(&self, text: &str, start: usize) -> Option<Range<usize>> {
        let user = regex!(r"^[\w.@-]{0,80}[:%]").find(&text[start..])?;
        let password = argument(text, start + user.end())?;
        // `docker run -u 1000:1000` and `--user app:app` give a group.
        let is_group = regex!(r"^(?:\d+|[a-z-]+|//.*)$").is_match(&text[password.clone()]);
        (self.program == "curl" || !is_group).then_some(password)
    }
}

/// Where in the word a login starts, if it follows or is joined to a flag that takes one.
fn login_start(word: &str, previous: &str) -> Option<usize> {
    if matches!(previous, "-u" | "-U" | "--user" | "--proxy-user") && word.contains([':', '%']) {
        return Some(0);
    }
    let flag = ["--user=", "--proxy-user=", "-u"].into_iter().find(|flag| word.starts_with(flag))?;
    word.contains(':').then_some(flag.len())
}

/// The argument at `start`, which may be in quotes that open there or just before.
fn argument(text: &str, start: usize) -> Option<Range<usize>> {
    let before = &text[..start];
    let opened = regex!(r#"\\*["']$"#).find(tail(before, 8)).map_or(0, |quote| quote.len());
    let rest = &text[start - opened..];
    let range = match quoted(rest) {
        Some(string) => shifted(string.inside, start - opened),
        None => shifted(0..bare_argument(rest).len(), start),
    };
    let is_hidden = text[start - usize::from(before.ends_with('['))..].starts_with(REDACTED);
    (!range.is_empty() && !is_hidden && !is_placeholder(&text[range.clone()])).then_some(range)
}

fn bare_argument(text: &str) -> &str {
    let near = &text[..text.floor_char_boundary(LONGEST_ARGUMENT)];
    let end = regex!(r#"\s|\\*["'`](?:[\s,:;.)\]}]|$)"#).find(near).map_or(near.len(), |end| end.start());
    near[..end].trim_end_matches([';', ',', ']'])
}
