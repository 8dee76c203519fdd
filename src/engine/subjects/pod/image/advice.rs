//! For each way that a pull fails: how far it got, whose fault that is, and what to do.

use super::{
    failure::PullFailure,
    login::{credential_steps, login_refused},
    pull::{platform, set_image, try_on_node},
};
use crate::{
    api::{Cause, Stage},
    engine::{finding::Finding, subjects::pod::context::PodContext},
    evidence::shell_word,
    facts::{ContainerView, ImageReference},
    pattern::{capture, regex},
};

pub fn pull_failed(context: &PodContext, container: ContainerView, failure: PullFailure, error: &str) -> Finding {
    let (image, node) = (container.spec.image.as_str(), context.node_name());
    let reference = ImageReference::of(image);
    let ImageReference { registry, repository, version } = reference;
    let gist = context.quote(error.trim_end_matches(']').rsplit(": ").next().unwrap_or(error), 70);
    let found = |cause, summary: String, progress: &str| Finding::new(Stage::Image, cause, summary).detail(progress);
    let outage = |finding: Finding| finding.blame("Registry", registry).at_fault(registry);
    let other = other_host(error, registry);
    let host = other.unwrap_or(registry);
    let who = other.map_or(registry.to_owned(), |host| format!("{host} (for {registry})"));
    let ping = context.on_node(&format!("curl -sv {}", shell_word(&format!("https://{host}/v2/"))));
    let code =
        if regex!(r"(?i)\b429 \(?too many|(?:status|code|http)[ :=]+429\b").is_match(error) { " (429)" } else { "" };
    let mirror = set_image(context, container, "If it stays down, use a copy in another registry");
    match failure {
        PullFailure::BadName => {
            let why = match () {
                () if image.contains(['$', '{', '<']) => "a variable in it was never filled in",
                () if image.contains("://") => "it must not start with a URL scheme",
                () if repository.contains(char::is_uppercase) => "the repository must be in lower case",
                () if version.is_empty() || image.starts_with([':', '/']) => "a part of it is empty",
                () if version.contains('+') => {
                    "a tag cannot hold a +, which YAML puts in a long number that is not quoted"
                }
                () => "it is not of the form registry/repository:tag",
            };
            found(
                Cause::InvalidImageName,
                format!("{image} is not a valid image name: {why}."),
                "The pull stopped at the name; no registry was asked.",
            )
            .step(set_image(context, container, "Correct the name"))
        }
        PullFailure::ShortName => found(
            Cause::InvalidImageName,
            format!("{image} names no registry, and the runtime on {node} will not guess one."),
            "The pull stopped at the name; no registry was asked.",
        )
        .step(set_image(context, container, &format!("Use the full name, such as docker.io/{image}"))),
        PullFailure::Dns => {
            // A mirror, a token service or a blob store can be the host that fails.
            let host = capture(regex!(r"lookup ([\w.-]+)"), error).unwrap_or(reference.host());
            outage(found(
                Cause::RegistryUnreachable,
                format!("The name {host} does not resolve on {node}, so the pull never reached a registry."),
                "The pull stopped at DNS. Nodes use their own resolver, not the cluster's.",
            ))
            .step(set_image(context, container, "If the host is mistyped, correct it"))
            .step(format!(
                "Otherwise check the node's DNS: {}",
                context.on_node(&format!("getent hosts {}", shell_word(host)))
            ))
        }
        PullFailure::Connection => outage(found(
            Cause::RegistryUnreachable,
            format!("{who} does not answer {node}: {gist}."),
            "The pull stopped at the connection: there was no HTTP answer.",
        ))
        .step(format!("Check that it is up, and the node's route, firewall and proxy: {ping}"))
        .step(mirror),
        PullFailure::Tls => {
            let why = context.quote(
                capture(regex!(r"x509: ([^\]]+)|(server gave HTTP response to HTTPS client)"), error).unwrap_or(&gist),
                100,
            );
            outage(found(
                Cause::RegistryTlsError,
                format!("The node will not talk TLS to {who}: {why}."),
                "The name resolves and the connection opens; the pull stopped at TLS.",
            ))
            .step(format!(
                "Mend the certificate, or make the nodes trust its issuer in /etc/containerd/certs.d/{host}/. To \
                 see it: {ping}"
            ))
        }
        PullFailure::Unavailable(status) => outage(found(
            Cause::RegistryUnavailable,
            format!("{registry} answered {status}: the name resolves, the registry is down."),
            "The pull got through DNS and the connection. The kubelet keeps retrying, so the pod recovers when the \
             registry does.",
        ))
        .not(Cause::RegistryUnreachable, format!("It answered with HTTP {status}."))
        .step(format!("Check the registry's health, or its status page: {ping}"))
        .step(mirror),
        PullFailure::RateLimited => outage(found(
            Cause::RegistryRateLimited,
            format!("{registry} is refusing further pulls from {node}: its rate limit is used up{code}."),
            "The pull reached the registry. The kubelet keeps retrying, and the limit resets in time.",
        ))
        .steps(credential_steps(context, registry, "Pull with an account, which has a higher limit"))
        .step(set_image(context, container, "Or use a mirror")),
        PullFailure::Anonymous | PullFailure::Refused | PullFailure::MissingOrPrivate => {
            login_refused(context, container, failure)
        }
        PullFailure::Missing => found(
            Cause::ImageNotFound,
            format!(
                "{registry} has no {repository} with the {} {version}.",
                if version.contains(':') { "digest" } else { "tag" }
            ),
            "The pull got through DNS, TLS and authentication, and stopped at the manifest.",
        )
        .not(Cause::RegistryUnreachable, "The registry answered that it has no such image.")
        .step(set_image(context, container, "Push that image, or name one that exists"))
        .step(format!("List the tags that exist: `crane ls {}`", shell_word(&format!("{registry}/{repository}")))),
        PullFailure::Platform => {
            let platform = platform(context).unwrap_or("the node's platform".to_owned());
            found(
                Cause::ImagePlatformMismatch,
                format!("{image} has no build for {platform}, which {node} needs."),
                "The pull reached the manifest and stopped at the platform.",
            )
            .not(Cause::ImageNotFound, "The registry returned the image's list of platforms.")
            .step(format!("See which platforms it has: `docker manifest inspect {}`", shell_word(image)))
            .step(context.edit(format!(
                "Build it for {platform}, or add a nodeSelector on kubernetes.io/arch and kubernetes.io/os"
            )))
        }
        PullFailure::Disk => context.node_fault(
            found(
                Cause::NodeDiskFull,
                format!("{node} ran out of disk while unpacking {image}."),
                "The registry delivered; the pull stopped at the node's disk, which can fill without the node \
                 reporting DiskPressure.",
            )
            .step(format!(
                "Free space by removing unused images, or enlarge the disk: {}",
                context.on_node("crictl rmi --prune")
            )),
        ),
        PullFailure::KubeletLimit => found(
            Cause::ImagePullFailed,
            format!("The kubelet on {node} is holding pulls back with its own limit (registryPullQPS)."),
            "No registry was asked. It passes when the burst of new pods does.",
        )
        .blame("Node", &context.pod.spec.node_name)
        .step(format!(
            "If it persists, raise registryPullQPS and registryBurst: {}",
            context.on_node("cat /var/lib/kubelet/config.yaml")
        )),
        PullFailure::Other => {
            let inner = regex!(r#"(?:rpc error: code = \w+ desc = |failed to [a-z ]+ "[^"]*": |(?:Get|Head|Post) "?[a-z]+://\S+ |[a-z]+://\S+)"#)
                .replace_all(error, "");
            Finding::new(
                Stage::Image,
                Cause::ImagePullFailed,
                format!("{image} cannot be pulled: {}", context.quote(&inner, 400)),
            )
            .step(try_on_node(context, image))
        }
    }
}

/// The token service, blob store, mirror or proxy that failed, if it was not the registry itself.
fn other_host<'e>(error: &'e str, registry: &str) -> Option<&'e str> {
    let proxy = capture(regex!(r"proxyconnect tcp: dial tcp (\S+): "), error);
    let asked = regex!(r#"(?:Get|Head|Post) \\?"?https?://([\w.-]+(?::\d+)?)"#).captures_iter(error).last();
    let host = proxy.or(asked.map(|it| it.extract::<1>().1[0]))?;
    (host != registry && host != "registry-1.docker.io").then_some(host)
}
