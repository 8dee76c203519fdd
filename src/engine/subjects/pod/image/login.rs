//! A registry that refuses the pull.

use super::{
    failure::PullFailure,
    pull::{missing_secrets, set_image},
};
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field, description::Description, finding::Finding, subjects::pod::context::PodContext,
        wording::list,
    },
    evidence::shell_word,
    facts::{ContainerView, ImageReference},
};

pub fn credential_steps(context: &PodContext, registry: &str, why: &str) -> Vec<String> {
    let named = missing_secrets(context).and_then(|names| names.split(", ").next());
    let secret = shell_word(named.unwrap_or("registry-login"));
    let create = format!(
        "create secret docker-registry {secret} --docker-server={} --docker-username='<user>' \
         --docker-password='<password>'",
        shell_word(registry)
    );
    let patch = format!(r#"-p '{{"spec":{{"template":{{"spec":{{"imagePullSecrets":[{{"name":"{secret}"}}]}}}}}}}}'"#);
    let attach = named.is_none().then(|| context.change("Then name it in imagePullSecrets", "patch", patch));
    [format!("{why}: {}", context.kubectl(create))].into_iter().chain(attach).collect()
}

pub fn login_refused(context: &PodContext, container: ContainerView, failure: PullFailure) -> Finding {
    let image = container.spec.image.as_str();
    let ImageReference { registry, repository, .. } = ImageReference::of(image);
    let secrets = &context.pod.spec.image_pull_secrets;
    let names = list(secrets.iter().map(|secret| &secret.name));
    let missing = missing_secrets(context);
    // Without a login, these registries give one answer for a private repository and for one that does not exist.
    let hides_absence =
        secrets.is_empty() && (registry == "quay.io" || (registry == "ghcr.io" && failure == PullFailure::Anonymous));
    let finding = if failure == PullFailure::MissingOrPrivate || hides_absence {
        Finding::new(
            Stage::Image,
            Cause::ImageNotFoundOrPrivate,
            format!("{repository} does not exist on {registry}, or is private: the registry does not say which."),
        )
        .step(set_image(context, container, "If the name is mistyped, correct it"))
    } else {
        let summary = match (missing, failure) {
            (Some(secret), _) => format!("{registry} wants a login, and the pull secret {secret} does not exist."),
            _ if secrets.is_empty() && failure == PullFailure::Anonymous => {
                format!("{registry} wants a login, and the pod names no pull secret.")
            }
            _ if secrets.is_empty() => {
                format!("{registry} refuses the node access to {repository}, and the pod names no pull secret.")
            }
            (_, PullFailure::Anonymous) => {
                format!("{registry} wants a login, and the pull secret {names} has none for that host.")
            }
            _ => format!("{registry} refuses access to {repository} with the pull secret {names}."),
        };
        Finding::new(Stage::Image, Cause::RegistryAuthFailed, summary)
            .detail("A registry may also refuse a repository that does not exist.")
    };
    let finding = finding
        .detail("The pull got through DNS and TLS, and stopped at authentication.")
        .not(Cause::RegistryUnreachable, "The registry answered.");
    match (missing.and_then(|names| names.split(", ").next()), secrets.first()) {
        (Some(secret), _) => {
            finding.blame("Secret", secret).steps(credential_steps(context, registry, "Create the missing secret"))
        }
        (None, Some(secret)) => finding
            .blame("Secret", &secret.name)
            .detail(format!("The pod names the pull secret {names}."))
            .step(format!(
                "Check that the secret holds a current login for {registry}: {}",
                context.kubectl(format!(
                    r"get secret {} -o jsonpath='{{.data.\.dockerconfigjson}}' | base64 -d",
                    shell_word(&secret.name)
                ))
            )),
        (None, None) => finding.steps(credential_steps(
            context,
            registry,
            "If it is private, grant the nodes' identity access, or create a pull secret",
        )),
    }
}

pub const REGISTRY_AUTH_FAILED: Description = Description {
    stages: &[Stage::Image],
    meaning: "The registry wants a login, or refuses the one that it got.",
    recognised: "HTTP 401 or 403. A pull secret that the kubelet could not find is named.",
    fix: "Create or renew the pull secret, or grant the nodes access.",
    fitting_fields: &[Field::ImageRepository, Field::PullSecrets, Field::ServiceAccount],
    #[cfg(test)]
    examples: || {
        vec![Example::new(Stage::Image, World::pull_error("unexpected status: 401 Unauthorized").event("FailedToRetrieveImagePullSecret", "Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.", 9),
            "create secret docker-registry regcred"), Example::new(Stage::Image, World::pull_error("failed to fetch anonymous token: 401 Unauthorized"),
            "`kubectl -n default create secret")]
    },
};

pub const IMAGE_NOT_FOUND_OR_PRIVATE: Description = Description {
    stages: &[Stage::Image],
    meaning: "The repository does not exist or is private; the registry does not say which.",
    recognised: "`insufficient_scope` and its like, or an anonymous refusal by GHCR or Quay.",
    fix: "Check the name first, then the login.",
    fitting_fields: &[Field::ImageRepository, Field::PullSecrets, Field::ServiceAccount],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Image,
            World::pull_error("requested access to the resource is denied"),
            "does not say which",
        )]
    },
};
