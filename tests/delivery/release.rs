//! The scripts that the release workflow packs with.

use std::fs;
use std::path::Path;

use crate::support::{Run, run};
use crate::tools::{documents, items, read_yaml, text, tool};

const REPOSITORY: &str = "https://git.example/owner/poddiagnosis";
const IMAGE: &str = "registry.example/owner/poddiagnosis";

/// Packs stand-in programs for the workflow's platforms, less the first `skip`.
fn pack(folder: &Path, skip: usize) -> Run {
    let dist = folder.join("dist");
    let workflow = read_yaml(".github/workflows/release.yaml");
    for build in &items(&workflow["jobs"]["plugin"]["strategy"]["matrix"]["include"])[skip..] {
        let platform = text(&build["platform"]);
        for program in ["kubectl-diagnose", "kubectl-diagnose.exe"] {
            fs::write(folder.join(program), platform).unwrap();
        }
        run(tool(".github/scripts/pack-plugin").args(["v1.2.3", platform]).args([folder, &dist])).success();
    }
    run(tool(".github/scripts/pack-release").args(["v1.2.3", REPOSITORY, IMAGE]).arg(dist))
}

#[test]
fn krew_manifest_and_chart_point_at_what_is_released() {
    let folder = tempfile::tempdir().unwrap();
    pack(folder.path(), 0).success();
    let dist = folder.path().join("dist");
    let sums = fs::read_to_string(dist.join("SHA256SUMS")).unwrap();

    let manifest = documents(&fs::read_to_string(dist.join("diagnose.yaml")).unwrap()).remove(0);
    assert_eq!(manifest["spec"]["version"], "v1.2.3");
    let platforms = items(&manifest["spec"]["platforms"]);
    assert_eq!(platforms.len(), sums.matches(".tar.gz").count());
    for platform in platforms {
        let archive = text(&platform["uri"]).strip_prefix(&format!("{REPOSITORY}/releases/download/v1.2.3/")).unwrap();
        assert!(sums.contains(&format!("{}  {archive}\n", text(&platform["sha256"]))), "{platform}");
        run(tool("tar").arg("-tf").arg(dist.join(archive)).args(["LICENSE", text(&platform["bin"])])).success();
    }

    let chart = dist.join(concat!("poddiagnosis-", env!("CARGO_PKG_VERSION"), ".tgz"));
    let rendered = run(tool("helm").arg("template").arg(chart).arg("--set=prometheusRule.enabled=true")).success();
    assert!(rendered.stdout.contains(&format!("image: \"{IMAGE}:")));
    assert!(rendered.stdout.contains(&format!("runbook_url: {REPOSITORY}/blob/v1.2.3/docs/causes.md#")));
}

#[test]
fn missing_archive_stops_the_release() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = pack(folder.path(), 1).exits(1);
    assert!(refusal.stderr.contains("linux_amd64"), "{refusal:?}");
}
