//! What was attempted, why it failed and what to do about it, in one line.

use std::{error::Error, fmt, time::Duration};

use serde_json::Value;

use super::attempt::Attempt;
use crate::api;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// No usable kubeconfig or in-cluster settings.
    Unconfigured,
    Unreachable,
    TimedOut,
    Unauthorized,
    Forbidden,
    /// A 403 that is no matter of permission.
    NamespaceTerminating,
    /// A 403 that is no matter of permission.
    OverQuota,
    /// From a list or a create, it means that the kind or the namespace does not exist.
    NotFound,
    /// The object has changed, or already exists.
    Conflict,
    /// The resource version or the continue token is too old.
    Expired,
    Throttled,
    Invalid,
    Server,
    Undecodable,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub fault: Fault,
    attempt: Attempt,
    detail: String,
    retry_after: Option<Duration>,
}

impl Failure {
    pub fn new(fault: Fault, attempt: &Attempt, detail: impl fmt::Display) -> Self {
        let detail = detail.to_string();
        let printable = detail.trim_end_matches(['.', '\n']).chars().map(|c| if c.is_control() { ' ' } else { c });
        Self { fault, attempt: attempt.clone(), detail: printable.take(400).collect(), retry_after: None }
    }

    /// From an HTTP status and the `Status` that came with it. Any other body is left unread: it may be a proxy's page.
    pub fn refused(attempt: &Attempt, code: u16, body: &[u8], retry_after: Option<Duration>) -> Self {
        let status: Value = serde_json::from_slice(body).unwrap_or_default();
        let message = status["message"].as_str().unwrap_or_default();
        let fault = match code {
            401 => Fault::Unauthorized,
            403 if status["details"]["causes"][0]["reason"] == "NamespaceTerminating" => Fault::NamespaceTerminating,
            403 if message.contains("exceeded quota") || message.contains("unknown for quota") => Fault::OverQuota,
            403 => Fault::Forbidden,
            404 => Fault::NotFound,
            409 => Fault::Conflict,
            410 => Fault::Expired,
            // As after etcd has been restored from a backup.
            _ if message.contains("Too large resource version") => Fault::Expired,
            429 => Fault::Throttled,
            400..500 => Fault::Invalid,
            _ => Fault::Server,
        };
        let detail = if message.is_empty() { format!("the server answered {code}") } else { message.to_owned() };
        Self { retry_after, ..Self::new(fault, attempt, detail) }
    }

    pub(super) fn unsent(attempt: &Attempt, server: &str, error: &kube::Error) -> Self {
        Self::new(Fault::Unreachable, attempt, format!("{server}: {}", root_cause(error)))
    }

    /// Gives only the place, because serde's message can quote a value.
    pub fn undecodable(attempt: &Attempt, error: &serde_json::Error) -> Self {
        let place = format!("line {}, column {}", error.line(), error.column());
        Self::new(Fault::Undecodable, attempt, format!("the answer is not the expected JSON at {place}"))
    }

    /// The same for failures that one line in a log can stand for: the fault, the verb and the kind.
    pub fn topic(&self) -> String {
        match self.fault {
            // A server that is down is one trouble, whichever call meets it.
            Fault::Unreachable | Fault::Unauthorized => format!("{:?}", self.fault),
            fault => format!("{fault:?} {} {}", self.attempt.action, self.attempt.resource),
        }
    }

    /// Whether the same call may well succeed soon, with nobody doing anything.
    pub fn is_transient(&self) -> bool {
        use Fault::*;
        matches!(self.fault, Unreachable | TimedOut | Unauthorized | Expired | Throttled | Server)
    }

    /// A few words that do not vary, for `Lookup::Unread`.
    pub fn brief(&self) -> &'static str {
        match self.fault {
            Fault::Forbidden | Fault::NamespaceTerminating | Fault::OverQuota => "forbidden",
            Fault::NotFound => "not served by this cluster",
            Fault::Undecodable | Fault::Invalid => "not understood",
            _ => "the API server did not answer",
        }
    }

    /// How long to wait after this many failures in a row: doubling up to half a minute, never less than the server
    /// asked for, and with jitter so that callers spread out.
    pub fn pause(&self, failures: u32) -> Duration {
        let doubled = Duration::from_millis(125 << failures.min(8));
        let asked = self.retry_after.unwrap_or_default().min(Duration::from_secs(120));
        doubled.max(asked).mul_f64(1.0 + fastrand::f64() / 4.0)
    }

    /// For a note under an answer that was given all the same.
    pub fn in_the_past(&self) -> String {
        self.sentence("Could not")
    }

    fn sentence(&self, opening: &str) -> String {
        let advice = self.advice().map(|advice| format!(" {advice}.")).unwrap_or_default();
        format!("{opening} {}: {}.{advice}", self.attempt, self.detail)
    }

    fn advice(&self) -> Option<&'static str> {
        Some(match self.fault {
            Fault::Unconfigured => "Name a kubeconfig with --kubeconfig or KUBECONFIG, and check --context",
            Fault::Unreachable | Fault::TimedOut => "Check that the cluster is up and that this is its address",
            Fault::Unauthorized => "Log in again, or check the credentials in the kubeconfig",
            Fault::Forbidden => "Grant that permission in a Role or ClusterRole",
            Fault::NotFound if (self.attempt.action, self.attempt.resource) == ("list", api::PLURAL) => {
                "The CRD is not installed: install the Helm chart, or run `kubectl apply -f crds/`"
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.sentence("cannot"))
    }
}

impl Error for Failure {}

pub(super) fn root_cause(error: &(dyn Error + 'static)) -> String {
    std::iter::successors(Some(error), |&it| it.source()).last().unwrap_or(error).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_403_is_not_always_about_permission() {
        let fault = |body: &str| Failure::refused(&Attempt::to("create"), 403, body.as_bytes(), None).fault;
        assert_eq!(fault(r#"{"message": "x is forbidden: exceeded quota: q"}"#), Fault::OverQuota);
        assert_eq!(
            fault(r#"{"details": {"causes": [{"reason": "NamespaceTerminating"}]}}"#),
            Fault::NamespaceTerminating
        );
        assert_eq!(fault(r#"{"message": "User cannot create"}"#), Fault::Forbidden);
    }

    #[test]
    fn no_body_is_quoted() {
        let refused = Failure::refused(&Attempt::to("list pods"), 502, b"<html>hunter2</html>", None);
        assert_eq!(refused.to_string(), "cannot list pods: the server answered 502.");
        let error = serde_json::from_str::<u8>(r#""hunter2""#).unwrap_err();
        assert!(!Failure::undecodable(&Attempt::to("get pod"), &error).to_string().contains("hunter2"));
    }

    #[test]
    fn the_pause_grows_to_a_limit_and_honours_retry_after() {
        let failure = |asked| Failure::refused(&Attempt::to("list pods"), 429, b"", asked);
        assert!(failure(None).pause(1) < Duration::from_secs(1));
        assert!((30..=40).contains(&failure(None).pause(u32::MAX).as_secs()));
        assert!(failure(Some(Duration::from_secs(7))).pause(1) >= Duration::from_secs(7));
    }
}
