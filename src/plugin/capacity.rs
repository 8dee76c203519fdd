//! `kubectl diagnose capacity`: how many more nodes the pod address ranges have room for.

use anyhow::Result;
use ipnet::Ipv4Net;
use serde::Serialize;

use super::{
    Exit,
    args::{Arguments, Capacity},
    page::{Block, Item, Page, Table, Tone, counted},
    print,
    progress::Progress,
    question::Question,
    source::Source,
    warn,
};
use crate::{
    evidence::Redactor,
    facts::{Cluster, Headroom, block_for_max_pods},
};

const LOW_HEADROOM: f64 = 0.3;
const DOES_NOT_APPLY: &str =
    "This does not apply: no node has an IPv4 podCIDR, so the network plugin hands out addresses in another way.";

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    applies: bool,
    ranges: Vec<String>,
    nodes_in_ranges: usize,
    nodes_outside: usize,
    /// The share of the addresses that no node holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    headroom: Option<f64>,
    is_low: bool,
    pools: Vec<Pool>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Pool {
    /// Absent for the nodes that exist.
    #[serde(skip_serializing_if = "Option::is_none")]
    max_pods: Option<u32>,
    prefix_length: u8,
    blocks: u64,
    blocks_used: u64,
    blocks_left: u64,
}

impl Pool {
    fn new(room: &Headroom, max_pods: Option<u32>, prefix_length: u8) -> Self {
        let (blocks, blocks_left) = (room.blocks_in_all(prefix_length), room.blocks_left(prefix_length));
        Self { max_pods, prefix_length, blocks, blocks_used: blocks - blocks_left, blocks_left }
    }
}

pub async fn run(arguments: &Arguments, capacity: &Capacity, progress: &Progress) -> Result<Exit> {
    let (source, gaps) = Source::open(arguments, &mut Question::default(), progress).await?;
    let redactor = if arguments.anonymize { Redactor::default().anonymizing(None, "") } else { Redactor::default() };
    gaps.errors.iter().for_each(|error| warn(&format!("error: {}", redactor.clean(error))));
    let nodes = match &source {
        Source::Live(live) => live.nodes().await?,
        Source::Saved(dump) => dump.fleet().found().iter().flat_map(|it| &it.nodes).map(|it| it.0.clone()).collect(),
    };
    let show = |range: &Ipv4Net| redactor.clean(&range.to_string());
    let mut report = Report { ranges: capacity.pod_range.iter().map(show).collect(), ..Report::default() };
    let Some(room) = Headroom::of(&capacity.pod_range, nodes.iter().map(|it| &**it)) else {
        print(arguments.output, &report, || Page(vec![Block::Text(Tone::Plain, DOES_NOT_APPLY.into())]))?;
        return Ok(if gaps.may_hide_pods { Exit::CouldNotTell } else { Exit::Fine });
    };
    let asked = capacity.max_pods.and_then(|pods| Some(Pool::new(&room, Some(pods), block_for_max_pods(pods)?)));
    let existing = room.usual_block().map(|prefix| Pool::new(&room, None, prefix));
    if existing.is_none() && asked.is_none() {
        let example = nodes.iter().find_map(|it| it.spec.pod_cidr.parse().ok()).map(|it| show(&it));
        let example = example.map(|it| format!("; one has {it}")).unwrap_or_default();
        anyhow::bail!(
            "no node's podCIDR lies in {}{example}. For a range not yet in use, add --max-pods",
            report.ranges.join(", ")
        );
    }
    let is_full = existing.as_ref().is_some_and(|pool| pool.blocks_left == 0);
    report.applies = true;
    (report.nodes_in_ranges, report.nodes_outside) = (room.used.len(), room.nodes_outside);
    (report.headroom, report.is_low) = (Some(room.free_ratio()), room.free_ratio() < LOW_HEADROOM || is_full);
    report.pools = existing.into_iter().chain(asked).collect();
    print(arguments.output, &report, || page(&report, &room))?;
    Ok(match (report.is_low, gaps.may_hide_pods) {
        (true, _) => Exit::Failing,
        (false, true) => Exit::CouldNotTell,
        (false, false) => Exit::Fine,
    })
}

fn page(report: &Report, room: &Headroom) -> Page {
    let mut page = Page::default();
    let ranges = report.ranges.join(", ");
    page.heading(
        Tone::Plain,
        format!("Pod addresses in {ranges}, held by {}", counted(report.nodes_in_ranges, "node")),
    );
    page.gap();
    let mut table = Table::new(&["Nodes", "Block", "Blocks", "Used", "Left", "More nodes"]);
    for pool in &report.pools {
        let nodes = pool.max_pods.map_or("as today".into(), |pods| format!("at {pods} pods"));
        let numbers = [pool.blocks, pool.blocks_used, pool.blocks_left, pool.blocks_left].map(|it| it.to_string());
        table.row([nodes, format!("/{}", pool.prefix_length)].into_iter().chain(numbers));
    }
    page.0.push(Block::Table(table));
    page.gap();

    // Rounded down, so that what is under 30% never reads as 30%.
    let percent = (room.free_ratio() * 100.0).floor();
    let fit = match report.pools.first().map_or(0, |pool| pool.blocks_left) {
        0 => "no more nodes fit".to_owned(),
        1 => "1 more node fits".to_owned(),
        count => format!("{count} more nodes fit"),
    };
    if report.is_low {
        let under = if room.free_ratio() < LOW_HEADROOM { ", under 30%" } else { "" };
        page.heading(Tone::Bad, format!("✗ Warning: {percent}% headroom{under}; {fit}"));
        page.text(
            Tone::Plain,
            "A node takes its whole block, however few pods it runs. An upgrade needs spare nodes too.",
        );
        page.gap();
        page.section("Next", ways_out(room));
    } else {
        page.heading(Tone::Good, format!("✓ {percent}% headroom; {fit}"));
    }
    if report.nodes_outside > 0 {
        let outside = counted(report.nodes_outside, "node");
        page.text(
            Tone::Notable,
            format!("Not counted: {outside} with a podCIDR elsewhere. --pod-range can be repeated."),
        );
    }
    page
}

fn ways_out(room: &Headroom) -> Vec<Item> {
    let mut ways =
        vec![Item::Bullet("Add another pod range to the cluster, and create a node pool that uses it.".into())];
    let mut pools = [32, 16, 8].into_iter().filter_map(|pods| Some((pods, block_for_max_pods(pods)?)));
    if let Some((pods, prefix)) = pools.find(|(_, prefix)| room.usual_block().is_some_and(|usual| *prefix > usual)) {
        let (now, later) = (room.blocks_left(prefix), room.blocks_in_all(prefix));
        ways.push(Item::Bullet(format!(
            "Or create a new pool with a lower maximum of pods a node, which an existing pool cannot change. \
             At {pods} pods (/{prefix}), {now} such nodes fit now, and {later} once the old pools are gone."
        )));
    }
    ways
}
