//! The check that the release workflow makes of each packed Linux plugin.

use std::{fs, path::Path, process::Command};

use crate::{
    sandbox::{PLUGIN, TOOLS},
    support::{Run, repository, run},
};

/// All that it takes to crash with a static glibc.
const LOOKUP: &str = r#"
    #include <netdb.h>
    int main(void) {
        struct addrinfo *found;
        return getaddrinfo("localhost", 0, 0, &found);
    }
"#;

fn pack_and_check(build: &Path) -> Run {
    let out = tempfile::tempdir().unwrap();
    let script = |name| {
        let mut command = Command::new(repository().join(".github/scripts").join(name));
        command.current_dir(repository()).env("LD_LIBRARY_PATH", TOOLS.join("nss"));
        command
    };
    run(script("pack-plugin").args(["v1", "linux_amd64"]).args([build, out.path()])).success();
    run(script("check-plugin").arg(out.path().join("kubectl-diagnose_v1_linux_amd64.tar.gz")))
}

#[test]
fn the_plugin_finds_a_name_on_a_host_with_myhostname() {
    pack_and_check(Path::new(PLUGIN).parent().unwrap()).success();
}

#[test]
fn a_program_with_a_static_glibc_stops_the_release() {
    let build = tempfile::tempdir().unwrap();
    fs::write(build.path().join("lookup.c"), LOOKUP).unwrap();
    run(Command::new("cc").args(["-static", "lookup.c", "-o", "kubectl-diagnose"]).current_dir(&build)).success();
    let refusal = pack_and_check(build.path()).exits(1);
    assert!(refusal.stderr.contains("killed by SIG"), "{refusal:?}");
}
