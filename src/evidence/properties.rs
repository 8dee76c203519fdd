//! Properties of merging, bounding and redaction, on seeded random input.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use super::{Redactor, events, seal, stored_size};
use crate::{
    api::{Event, Log, PodDiagnosis},
    time::Time,
};

fn event() -> impl Strategy<Value = Event> {
    let reason = select(&["Scheduled", "Pulled", "BackOff", "Unhealthy"][..]);
    let filler = select(&["x", "<", "é ", "\"", "😀"][..]);
    (0..90u8, reason, 1..5, 0..20i64, filler, 0..1200usize).prop_map(|(id, reason, count, second, filler, length)| {
        Event {
            uid: id.to_string(),
            reason: reason.into(),
            message: filler.repeat(length),
            count,
            first_seen: Time::from_unix(second),
            last_seen: Time::from_unix(second + i64::from(count)),
            ..Event::default()
        }
    })
}

fn absorb(mut diagnosis: PodDiagnosis, seen: &[Event]) -> PodDiagnosis {
    let evidence = &mut diagnosis.status.evidence;
    evidence.events = events::merge(evidence.events.iter().chain(seen).cloned());
    diagnosis.status.evidence.deciding_events.push("7".into());
    seal(&mut diagnosis, &Redactor::default());
    diagnosis
}

/// Text made of the pieces that the finders look for, so that they meet each other's leavings.
fn tangle() -> impl Strategy<Value = String> {
    let pieces = "password|token|secrets|auth|key|Authorization|Bearer |--token|mysql|-p|curl|-u|redis-cli|mc alias set|\
        =|:|: | | |,|;|&|?|@|/|://|\"|'|\\|\\\"|[|]|(|)|{|}|<|>|%3D|%25|%22|\\u0026|\\u0022|\\n|&amp;|[redacted]|é|😀|\
        hunter|Tr0ub4dor3x|failed|is|8080|example.com|hooks|ghp_|q7Zk2LxV9mB4nR8tYw3C|10.0.0.7|worker-1";
    vec(select(pieces.split('|').collect::<Vec<_>>()), 0..24).prop_map(|pieces| pieces.concat())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn merging_ignores_order(seen in vec(event(), 0..80)) {
        let backwards: Vec<_> = seen.iter().rev().cloned().collect();
        prop_assert_eq!(events::merge(seen), events::merge(backwards));
    }

    #[test]
    fn merging_twice_changes_nothing(seen in vec(event(), 0..80)) {
        let seen = events::merge(seen);
        let once = absorb(PodDiagnosis::default(), &seen);
        prop_assert_eq!(absorb(once.clone(), &seen), once);
    }

    #[test]
    fn no_diagnosis_exceeds_the_limit(seen in vec(event(), 0..60), filler in select(&["😀", "&", "a "][..])) {
        let mut diagnosis = PodDiagnosis::default();
        let texts = vec![filler.repeat(700); 20];
        diagnosis.status.evidence.logs = vec![Log { lines: texts.clone(), ..Log::default() }; 2];
        (diagnosis.status.details, diagnosis.status.next_steps) = (texts.clone(), texts);
        prop_assert!(stored_size(&absorb(diagnosis, &seen)) <= 28 * 1024);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_planted_secret_never_survives(
        secret in "[a-z]{3}[0-9][A-Za-z0-9]{6,20}",
        form in select(&[
            "password=@", "DB_PASSWORD: @", "\"api_key\": \"@\"", "'token' => '@'", "--client-secret @", "?a=1&sig=@&b=2",
            "amqp://u:@@mq:5672", "Authorization: Bearer @", "Set-Cookie: id=@; Path=/", "AccountKey=@;", "@@example.org",
            "\\\"password\\\":\\\"@\\\"", "[\"--token\", \"@\"]", "API_KEYS=old,@", "\"tokens\":[\"a\",\"@\"]",
            "auth=('ops', '@')", ";Pwd={a;@};", "?a=1\\u0026sig=@", "amqp%3A%2F%2Fu%3A@%40mq", "; mysql -u root -p@ shop",
            "; ['redis-cli', '-a', '@']", "https://hooks.slack.com/services/T01/B02/@", "<password>@</password>",
        ][..]),
        before in "[ -~é]{0,30}",
        after in "[ -~é]{0,30}",
    ) {
        let cleaned = Redactor::default().clean(&format!("{before} {} {after}", form.replacen('@', &secret, 1)));
        prop_assert!(!cleaned.contains(&secret), "{}", cleaned);
    }

    #[test]
    fn a_secret_does_not_survive_any_encoding(secret in "[a-z]{3}[0-9][A-Za-z0-9]{6,20}", layers in vec(any::<bool>(), 0..3)) {
        let mut text = format!(r#"{{"url":"amqp://u:{secret}@mq?sig={secret}","password":"{secret}"}}"#);
        for is_json in layers {
            text = match is_json {
                true => serde_json::to_string(&text).unwrap(),
                false => utf8_percent_encode(&text, NON_ALPHANUMERIC).to_string(),
            };
        }
        let cleaned = Redactor::default().clean(&text);
        prop_assert!(!cleaned.contains(&secret) && cleaned.contains("amqp"), "{}", cleaned);
    }

    #[test]
    fn an_error_after_a_sensitive_name_stays(
        attempt in select(&["failed to load ", "cannot read the ", "fetching ", ""][..]),
        name in select(&["secret", "token", "password", "credentials", "API_KEYS", "private key"][..]),
        error in "(Access|Key|Vault)(Denied|NotFound|Timeout)(Exception|Error)?|E(OF|NOENT|ACCES)|[a-z]{3,9}: [a-z]{3,9} refused",
    ) {
        let text = format!("{attempt}{name}: {error}");
        prop_assert_eq!(Redactor::default().clean(&text), text);
    }

    #[test]
    fn cleaning_settles_without_giving_up(text in tangle()) {
        for redactor in [Redactor::default(), Redactor::default().anonymizing(None, "worker-1")] {
            let cleaned = redactor.clean(&format!("start {text}"));
            prop_assert!(cleaned.starts_with("start"), "{}", cleaned);
            prop_assert_eq!(redactor.clean(&cleaned), cleaned);
        }
    }

    #[test]
    fn no_control_character_survives(text in any::<String>(), escape in "(\x1b\\[2J|\x1b]0;x\x07|\r|\u{9b}1m|\u{202e})") {
        let cleaned = Redactor::default().anonymizing(None, "n").clean(&format!("{text}{escape}{text}"));
        let is_unsafe = |c: char| c.is_control() || c == '\u{202e}';
        prop_assert!(!cleaned.contains(is_unsafe));
    }
}
