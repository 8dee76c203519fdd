//! The parts of an image's name.

#[derive(Debug, PartialEq)]
pub struct ImageReference<'a> {
    pub registry: &'a str,
    pub repository: &'a str,
    /// The tag, or the digest if there is one.
    pub version: &'a str,
}

impl<'a> ImageReference<'a> {
    pub fn of(image: &'a str) -> Self {
        let (name, digest) = image.split_once('@').unwrap_or((image, ""));
        let is_host = |first: &str| first.contains(['.', ':']) || first == "localhost";
        let (registry, path) = name.split_once('/').filter(|(first, _)| is_host(first)).unwrap_or(("docker.io", name));
        let (repository, tag) = path.rsplit_once(':').unwrap_or((path, "latest"));
        Self { registry, repository, version: if digest.is_empty() { tag } else { digest } }
    }

    pub fn host(&self) -> &'a str {
        self.registry.split(':').next().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_is_not_a_tag() {
        let parts = |image| {
            (
                ImageReference::of(image).registry,
                ImageReference::of(image).repository,
                ImageReference::of(image).version,
            )
        };
        assert_eq!(parts("example.com:5000/a/b"), ("example.com:5000", "a/b", "latest"));
        assert_eq!(parts("team/app:2@sha256:ab"), ("docker.io", "team/app", "sha256:ab"));
    }
}
