//! A topology spread constraint that cannot be kept.

use super::{
    context::{SchedulingContext, closest_node},
    node_fits::NodeFit,
};
#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{
        changes::field::Field,
        description::Description,
        finding::Finding,
        wording::{list, or},
    },
    evidence::shell_word,
};

pub fn unsatisfied(scheduling: &SchedulingContext) -> Finding {
    let context = scheduling.context;
    let rules: Vec<_> = context
        .pod
        .spec
        .topology_spread_constraints
        .iter()
        .filter(|it| it.when_unsatisfiable != "ScheduleAnyway")
        .collect();
    let keys = list(rules.iter().map(|it| &it.topology_key));
    let lacking =
        closest_node(scheduling, NodeFit::is_usable).map(|fit| list(&fit.missing_topology)).filter(|it| !it.is_empty());
    if lacking.is_some() || (scheduling.fits.is_none() && scheduling.message.contains("missing required label")) {
        let key = lacking.unwrap_or_else(|| or(&keys, "the topology").to_owned());
        return Finding::new(
            Stage::Scheduling,
            Cause::TopologySpreadUnsatisfied,
            format!("It must be spread over {key}, and the nodes that could take it lack that label."),
        )
        .step(format!("Label the nodes: `kubectl label node '<node>' {}`", shell_word(&format!("{key}=<value>"))))
        .step(context.edit("Or correct the topologyKey"));
    }
    let counts_tainted = scheduling.fits.as_ref().is_some_and(|it| it.tainted > 0)
        && rules.iter().any(|it| it.node_taints_policy != "Honor");
    Finding::new(
        Stage::Scheduling,
        Cause::TopologySpreadUnsatisfied,
        format!(
            "Any node that could take it would break its spread over {} (maxSkew {}).",
            or(&keys, "the topology"),
            list(rules.iter().map(|it| it.max_skew))
        ),
    )
    .details(counts_tainted.then(|| {
        "Tainted nodes count as empty domains although the pod cannot use them, unless nodeTaintsPolicy is Honor."
            .to_owned()
    }))
    .step(context.edit(if counts_tainted {
        "Set nodeTaintsPolicy to Honor, or whenUnsatisfiable to ScheduleAnyway"
    } else {
        "Add room in the emptiest domain, or set whenUnsatisfiable to ScheduleAnyway"
    }))
}

pub const TOPOLOGY_SPREAD_UNSATISFIED: Description = Description {
    stages: &[Stage::Scheduling],
    meaning: "Placing the pod would break its spread, or the nodes lack the topology label.",
    recognised: "The scheduler's `topology spread constraints`, and the Nodes' labels.",
    fix: "Add room in the emptiest domain, label the nodes, or relax the constraint.",
    fitting_fields: &[Field::TopologySpread],
    #[cfg(test)]
    examples: || {
        vec![Example::new(
            Stage::Scheduling,
            World::no_node_fits("1 node(s) didn't match pod topology spread constraints (missing required label)")
                .spec(json!({"topologySpreadConstraints": [{"topologyKey": "rack"}]})),
            "rack, and the nodes",
        )]
    },
};
