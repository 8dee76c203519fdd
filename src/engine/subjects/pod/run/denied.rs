//! A program that the kernel denies a file or an operation.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        description::Description,
        finding::Finding,
        subjects::pod::context::{PodContext, name_with_role},
    },
    facts::ContainerView,
};

pub fn denied(context: &PodContext, container: ContainerView, path: &str, is_read_only: bool, line: &str) -> Finding {
    let (name, own, shared) =
        (name_with_role(container), &container.spec.security_context, &context.pod.spec.security_context);
    let user = own.run_as_user.or(shared.run_as_user).map_or("the image's user".to_owned(), |uid| format!("UID {uid}"));
    let mount = container
        .spec
        .volume_mounts
        .iter()
        .filter(|it| path.starts_with(&it.mount_path))
        .max_by_key(|it| it.mount_path.len());
    // Python does not say why it could write to no temporary directory.
    let is_read_only = is_read_only || (path == "/tmp" && mount.is_none() && own.read_only_root_filesystem);
    let summary = match (path, is_read_only) {
        ("", true) => format!("{name} writes to a read-only file system: {}", context.quote(line, 200)),
        ("", _) => format!("{name}, running as {user}, is denied: {}", context.quote(line, 200)),
        (_, true) => format!("{name} cannot write {path}: that file system is read-only."),
        (_, false) => format!("{name}, running as {user}, is denied access to {path}."),
    };
    let fix = match (mount, is_read_only) {
        (Some(mount), true) => {
            format!("Volume {} is read-only: write elsewhere, or mount a writable volume there", mount.name)
        }
        (Some(mount), false) => {
            format!("Set securityContext.fsGroup, so that {user} may use volume {}, or run as its owner", mount.name)
        }
        (None, true) if path.is_empty() => "Mount an emptyDir where it writes".to_owned(),
        (None, _) if path.is_empty() => {
            "Grant the capability that it needs in securityContext; a port below 1024 needs NET_BIND_SERVICE".to_owned()
        }
        (None, true) if own.read_only_root_filesystem => {
            format!("readOnlyRootFilesystem is set: mount an emptyDir for {path}")
        }
        (None, _) => format!("Move {path} onto a volume that {user} may use, such as an emptyDir, or run as its owner"),
    };
    Finding::new(Stage::Run, Cause::PermissionDenied, summary).likely().at_fault(path).step(context.edit(fix))
}

pub const PERMISSION_DENIED: Description = Description {
    stages: &[Stage::Run],
    meaning: "The program exits because the kernel denies it a file or an operation.",
    recognised: "Its last words are a denial, or a write to a read-only file system. A refusal by a server does not count.",
    fix: "Set `fsGroup` or `runAsUser`, or mount a writable volume.",
    fitting_fields: &[Field::Image, Field::Surroundings, Field::ValueAtFault],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Run,
            World::crashed(1, "sh: can't create /etc/app.pid: Read-only file system"),
            "/etc/app.pid",
        )]
    },
};
