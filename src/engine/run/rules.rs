//! The rules that name the cause of a death from its exit and its last words.

use super::{
    dependency, last_words,
    output::{self, Output},
    symptom::Symptom,
};
use crate::{
    api::{Cause, Stage},
    engine::{
        finding::{Finding, or},
        image,
        scene::{Scene, called},
    },
    evidence::shell_word,
    facts::{Member, Terminated, show_amount, thousandths},
    pattern::{mentions, regex},
};

fn raise_memory(scene: &Scene, member: Member, limit: &str) -> String {
    let doubled = show_amount("memory", 2 * thousandths(limit).unwrap_or_default());
    scene.change(
        format!("Raise the memory limit, say to {doubled}"),
        "set resources",
        format!("-c {} --limits=memory={doubled}", shell_word(&member.spec.name)),
    )
}

pub fn oom_killed(scene: &Scene, member: Member, exit: &Terminated, _: &Output) -> Option<Finding> {
    if exit.reason != "OOMKilled" {
        return None;
    }
    let (name, node) = (called(member), scene.node_name());
    let killed = |summary: String| Finding::new(Stage::Run, Cause::OOMKilled, summary);
    let finding = match (member.spec.resources.limits.get("memory"), scene.pod.spec.resources.limits.get("memory")) {
        (Some(limit), _) => killed(format!("The kernel killed {name} at its memory limit of {limit}."))
            .step(raise_memory(scene, member, &limit.0)),
        (None, Some(limit)) => killed(format!("The kernel killed {name} at the pod's memory limit of {limit}."))
            .step(scene.edit("Raise spec.resources.limits.memory")),
        (None, None) => {
            killed(format!("The kernel killed {name}, which has no memory limit, because {node} ran out of memory."))
                .blame("Node", &scene.pod.spec.node_name)
                .step(format!("See what holds the node's memory: `kubectl describe node {}`", shell_word(node)))
                .step(scene.change(
                    "Request what it really uses",
                    "set resources",
                    format!("-c {} --requests=memory='<amount>'", shell_word(&member.spec.name)),
                ))
        }
    };
    let finding = finding.detail(
        "An OOM kill does not prove a leak. Runs that die at a like point in their work need more memory; a leak \
         fills any limit in time.",
    );
    Some(if scene.pod.is_finished() {
        finding
    } else {
        finding.not(Cause::EvictedNodePressure, "The runtime reported the kill, and the pod is still on its node.")
    })
}

pub fn exited_zero(scene: &Scene, member: Member, exit: &Terminated, output: &Output) -> Option<Finding> {
    (exit.exit_code == 0).then(|| {
        let name = called(member);
        // Some frameworks stop cleanly after an error that nothing caught.
        let error = output.error().filter(|line| last_words::is_exception(line) && !output.was_signalled());
        if let Some(error) = error {
            let summary =
                format!("{name} exits with code 0, and is restarted, after logging: {}", scene.quote(error, 400));
            return Finding::new(Stage::Run, Cause::ExitedZero, summary)
                .step(scene.edit("If that error is about a setting, correct it"));
        }
        Finding::new(
            Stage::Run,
            Cause::ExitedZero,
            format!("{name} finishes with exit code 0 and is restarted, because it is expected to keep running."),
        )
        .likely_if(output.was_signalled())
        .details(output.last_line().map(|line| format!("Its last line was: {}", scene.quote(line, 300))))
        .details(
            output
                .was_signalled()
                .then(|| "Its log says that it was told to stop, and no event says by whom.".to_owned()),
        )
        .step(scene.edit("If it is a server, give it a command that stays in the foreground"))
        .step(format!(
            "If it is a task, run it as a Job: {}",
            scene.kubectl(format!(
                "create job {} --image={}",
                shell_word(&member.spec.name),
                shell_word(&member.spec.image)
            ))
        ))
    })
}

pub fn by_symptom(scene: &Scene, member: Member, exit: &Terminated, output: &Output) -> Option<Finding> {
    let (symptom, line) = output.symptom(exit.exit_code)?;
    // A signal from outside cuts the log off anywhere, so its last line is then no more than the last.
    let aborted = output.is_uncaught() || (matches!(symptom, Symptom::Heap(_)) && exit.exit_code != 143);
    if exit.signal_name().is_some() && !aborted {
        return None;
    }
    let (name, gist) = (called(member), output::gist(line));
    let found = |cause, summary: String| Finding::new(Stage::Run, cause, summary);
    Some(match symptom {
        Symptom::Heap(setting) => {
            let limit = member.spec.resources.limits.get("memory");
            found(Cause::HeapExhausted, format!("{name} filled its own heap and exited: {}", scene.quote(gist, 200)))
                .details(limit.map(|limit| {
                    format!(
                        "The container's memory limit is {limit}; the runtime gave up before the kernel stepped in."
                    )
                }))
                .not(
                    Cause::OOMKilled,
                    format!("The program reported the full heap itself, and exited with code {}.", exit.exit_code),
                )
                .steps(
                    (!setting.is_empty()).then(|| {
                        scene.edit(format!("Enlarge the heap with {setting}, keeping it under the memory limit"))
                    }),
                )
                .steps(limit.map(|limit| raise_memory(scene, member, &limit.0)))
        }
        Symptom::WrongPlatform => {
            let platform = image::platform(scene).unwrap_or("its node's platform".to_owned());
            found(
                Cause::ImagePlatformMismatch,
                format!("The program in {} is not built for {platform}: exec format error.", member.spec.image),
            )
            .likely()
            .detail(format!("The node is {}. A script with no #! line gives the same error.", scene.node_name()))
            .step(format!("Build the image for it: `docker buildx build --platform {} .`", shell_word(&platform)))
            .step(scene.edit("Or add a nodeSelector on kubernetes.io/arch"))
        }
        Symptom::NoCommand(program) => found(
            Cause::CommandNotFound,
            format!("{name} cannot find {program} in its image, and exits {}.", exit.exit_code),
        )
        .details((!mentions(line, &["not found"])).then(|| {
            "If the file is there, its interpreter is not: Windows line endings in a script, or a binary linked \
             against a library loader that the image lacks."
                .to_owned()
        }))
        .details(
            program
                .contains(r"\r")
                .then(|| "The name ends in a carriage return: the script has Windows line endings.".to_owned()),
        )
        .at_fault(&program)
        .step(scene.edit(format!("Correct the command, or install {program} in {}", member.spec.image))),
        Symptom::NotExecutable(program) => found(
            Cause::CommandNotExecutable,
            format!("{name} may not execute {program}, and exits {}.", exit.exit_code),
        )
        .at_fault(&program)
        .step(scene.edit(format!(
            "Make {program} executable for the container's user, in the image or with the volume's defaultMode"
        ))),
        Symptom::Unreachable(target) => {
            let finding = found(Cause::DependencyUnreachable, format!("{name} exits because {target}.")).likely();
            dependency::describe(scene, &target, finding)
        }
        Symptom::Denied { path, is_read_only } => denied(scene, member, &path, is_read_only, gist),
    })
}

fn denied(scene: &Scene, member: Member, path: &str, is_read_only: bool, line: &str) -> Finding {
    let (name, own, shared) = (called(member), &member.spec.security_context, &scene.pod.spec.security_context);
    let user = own.run_as_user.or(shared.run_as_user).map_or("the image's user".to_owned(), |uid| format!("UID {uid}"));
    let mount = member
        .spec
        .volume_mounts
        .iter()
        .filter(|it| path.starts_with(&it.mount_path))
        .max_by_key(|it| it.mount_path.len());
    // Python does not say why it could write to no temporary directory.
    let is_read_only = is_read_only || (path == "/tmp" && mount.is_none() && own.read_only_root_filesystem);
    let summary = match (path, is_read_only) {
        ("", true) => format!("{name} writes to a read-only file system: {}", scene.quote(line, 200)),
        ("", _) => format!("{name}, running as {user}, is denied: {}", scene.quote(line, 200)),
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
    Finding::new(Stage::Run, Cause::PermissionDenied, summary).likely().at_fault(path).step(scene.edit(fix))
}

pub fn by_exit_code(scene: &Scene, member: Member, exit: &Terminated, output: &Output) -> Option<Finding> {
    let (name, code) = (called(member), exit.exit_code);
    let inferred = |cause, summary: String| Finding::new(Stage::Run, cause, summary).likely();
    if matches!(code, 126 | 127) && output.error().is_none() {
        let (cause, what) = if code == 127 {
            (Cause::CommandNotFound, "not found")
        } else {
            (Cause::CommandNotExecutable, "not executable")
        };
        let finding = inferred(
            cause,
            format!("{name} exits {code}, a shell's code for a command that is {what}; no log line says which."),
        );
        return Some(finding.step(scene.edit("Check the container's command, and the commands that its script calls")));
    }
    let signal = exit.signal_name().filter(|_| !output.is_uncaught())?;
    let (meaning, step) = match signal {
        "SIGKILL" => (
            "Exit code 137 alone does not say who sent it. The runtime reported no OOM kill, though it can miss one.",
            format!("Look for an OOM kill in the kernel's log: {}", scene.on_node("journalctl -k -g 'Killed process'")),
        ),
        "SIGTERM" | "SIGINT" | "SIGHUP" | "SIGQUIT" => (
            "Something asked it to stop, and no event says that it was the kubelet.",
            format!(
                "See whether the kubelet or the runtime did: {}",
                scene.on_node(&format!("journalctl -n 50 -g {}", scene.pod_word()))
            ),
        ),
        "SIGILL" => (
            "The program used an instruction that this node's processor lacks.",
            image::set_image(scene, member, "Use a build for older processors, or move it to newer nodes"),
        ),
        _ => (
            "The program crashed in native code; that is a bug in it or in a library.",
            image::set_image(scene, member, "Go back to an image that worked"),
        ),
    };
    let limit = member.spec.resources.limits.get("memory").filter(|_| signal == "SIGKILL");
    // A program that crashes often says why. One that is stopped from outside is cut off anywhere.
    let own_words =
        output.error().filter(|_| matches!(signal, "SIGABRT" | "SIGSEGV" | "SIGBUS" | "SIGILL" | "SIGTRAP"));
    let own_words = own_words.map_or(".".to_owned(), |line| format!(", after logging: {}", scene.quote(line, 200)));
    let finding =
        inferred(Cause::KilledBySignal, format!("{name} was killed by {signal} (exit code {code}){own_words}"))
            .detail(meaning)
            .details(limit.map(|limit| format!("Its memory limit is {limit}.")))
            .details(
                output
                    .error()
                    .or(output.last_line())
                    .map(|line| format!("Its last words were: {}", scene.quote(line, 300))),
            )
            .step(step);
    Some(finding)
}

pub fn application_error(scene: &Scene, member: Member, exit: &Terminated, output: &Output) -> Finding {
    let (name, code) = (called(member), exit.exit_code);
    let error = output.error_in_full().map(|line| scene.quote(&line, 400));
    let nearest = output.nearest_error().map(|line| scene.quote(line, 400));
    let summary = match (&error, &nearest, output.last_line()) {
        (Some(error), ..) => format!("{name} exits with code {code}: {error}"),
        (None, Some(line), _) => {
            format!("{name} exits with code {code} without saying why; shortly before, it logged: {line}")
        }
        (None, None, Some(line)) => {
            format!("{name} exits with code {code} and logs no error; its last line is \"{}\".", scene.quote(line, 70))
        }
        (None, None, None) if output.is_known => format!("{name} exits with code {code} without logging anything."),
        (None, None, None) => format!("{name} exits with code {code}; its log was not read."),
    };
    let is_refused_by_rbac = error.as_ref().is_some_and(|it| regex!(r"is forbidden: User").is_match(it));
    let account = shell_word(&format!(
        "system:serviceaccount:{}:{}",
        scene.namespace,
        or(&scene.pod.spec.service_account_name, "default")
    ));
    let copy = format!(
        "debug {} -it --copy-to=debug-copy --container={} -- sh",
        scene.pod_word(),
        shell_word(&member.spec.name)
    );
    Finding::new(Stage::Run, Cause::ApplicationError, summary)
        .likely_if(error.is_none())
        .details(
            nearest
                .as_ref()
                .map(|line| format!("The last error before its end, which it may have survived, was: {line}")),
        )
        .details(
            output
                .last_line()
                .filter(|line| error.is_none() && (line.len() > 70 || nearest.is_some()))
                .map(|line| format!("Its last line was: {}", scene.quote(line, 400))),
        )
        .steps(is_refused_by_rbac.then(|| {
            format!(
                "Grant its ServiceAccount the missing permission. It has: {}",
                scene.kubectl(format!("auth can-i --list --as={account}"))
            )
        }))
        .steps(error.map(|_| scene.edit("If that error is about a setting, correct it")))
        .step(format!("Run the program by hand, in a copy of the pod with the same settings: {}", scene.kubectl(copy)))
}
