//! A registry that cannot be reached, is not trusted, is down or is limiting pulls.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::Stage,
    engine::{changes::field::Field, description::Description},
};

pub const REGISTRY_UNREACHABLE: Description = Description {
    stages: &[Stage::Image],
    meaning: "The registry gives no HTTP answer.",
    recognised: "A DNS failure, a refused connection or a time-out.",
    fix: "Correct the host, or mend the node's DNS, route or proxy.",
    fitting_fields: &[Field::ImageRegistry],
    #[cfg(test)]
    examples: || {
        vec![
            Example::new(
                Stage::Image,
                World::pull_error("dial tcp: lookup r.example: no such host"),
                "r.example does not resolve",
            ),
            Example::new(
                Stage::Image,
                World::waiting(
                    "RegistryUnavailable",
                    "image pull failed for r.example/app:1 because the registry is unavailable",
                ),
                "no HTTP answer",
            ),
            Example::new(
                Stage::Image,
                World::pull_error("failed to authorize: Get \"https://login.example/token\": dial tcp: i/o timeout"),
                "login.example (for r.example) does not answer",
            ),
        ]
    },
};

pub const REGISTRY_UNAVAILABLE: Description = Description {
    stages: &[Stage::Image],
    meaning: "The registry answers with a server error.",
    recognised: "Any HTTP 5xx, also from its token service.",
    fix: "Wait for the registry, or use a copy elsewhere.",
    fitting_fields: &[Field::ImageRegistry],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Image,
            World::pull_error("unexpected status from HEAD request to https://r.example/v2: 502 Bad Gateway"),
            "502",
        )]
    },
};

pub const REGISTRY_RATE_LIMITED: Description = Description {
    stages: &[Stage::Image],
    meaning: "The registry's rate limit is used up.",
    recognised: "HTTP 429 or `toomanyrequests`. The kubelet's own `pull QPS exceeded` does not count.",
    fix: "Pull with an account, or through a mirror.",
    fitting_fields: &[Field::ImageRegistry],
    #[cfg(test)]
    examples: || {
        vec![
            Example::new(Stage::Image, World::pull_error("429 Too Many Requests"), "used up (429)."),
            Example::new(Stage::Image, World::pull_error("layer sha256:a429b: toomanyrequests"), "used up."),
        ]
    },
};

pub const REGISTRY_TLS_ERROR: Description = Description {
    stages: &[Stage::Image],
    meaning: "The node does not trust the registry's certificate, or the registry does not speak TLS.",
    recognised: "An `x509` or `tls` error.",
    fix: "Mend the certificate, or make the nodes trust its issuer.",
    fitting_fields: &[Field::ImageRegistry],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Image,
            World::pull_error("http: server gave HTTP response to HTTPS client"),
            "HTTP response",
        )]
    },
};
