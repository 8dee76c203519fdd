//! Properties of merging, bounding and redaction, on seeded random input.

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
            "\\\"password\\\":\\\"@\\\"", "[\"--token\", \"@\"]",
        ][..]),
        before in "[ -~é]{0,30}",
        after in "[ -~é]{0,30}",
    ) {
        let cleaned = Redactor::default().clean(&format!("{before} {} {after}", form.replacen('@', &secret, 1)));
        prop_assert!(!cleaned.contains(&secret), "{}", cleaned);
    }

    #[test]
    fn no_control_character_survives(text in any::<String>(), escape in "(\x1b\\[2J|\x1b]0;x\x07|\r|\u{9b}1m|\u{202e})") {
        let cleaned = Redactor::default().anonymizing(None, "n").clean(&format!("{text}{escape}{text}"));
        let is_unsafe = |c: char| c.is_control() || c == '\u{202e}';
        prop_assert!(!cleaned.contains(is_unsafe));
    }
}
