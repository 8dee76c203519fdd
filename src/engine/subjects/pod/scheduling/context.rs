//! What the scheduling rules go on: the scheduler's message, checked against the real nodes.

use std::sync::Arc;

use super::{
    message::{Obstacle, Refusal},
    node_fits::{self, Demands, NodeFit, NodeFits},
};
use crate::{engine::subjects::pod::context::PodContext, pattern::mentions};

/// What the explanations of the obstacles have to go on.
pub struct SchedulingContext<'s> {
    pub context: &'s PodContext<'s>,
    pub message: &'s str,
    pub refusal: Refusal,
    pub demands: Demands<'s>,
    pub fits: Option<Arc<NodeFits>>,
}

impl SchedulingContext<'_> {
    /// The fits, if they cover every node that the scheduler did. Saved files often hold only some.
    pub fn fits_of_every_node(&self) -> Option<&NodeFits> {
        self.fits.as_deref().filter(|it| self.refusal.nodes.is_none_or(|nodes| it.nodes >= nodes))
    }

    pub fn count(&self, obstacle: &Obstacle) -> usize {
        self.refusal
            .reasons
            .iter()
            .filter(|(_, it)| it == obstacle)
            .map(|(count, _)| *count)
            .fold(0, usize::saturating_add)
    }

    /// A line for each of the closest nodes that is worth one.
    pub fn closest_nodes(&self, obstacle: &Obstacle) -> Vec<String> {
        let Some((first, others)) = self.fits.as_ref().and_then(|it| it.closest.split_first()) else {
            return Vec::new();
        };
        let of_first = first.describe(&self.demands);
        // A claim that is not ready keeps the pod off every node alike, so one node that is clear settles the rest.
        if of_first.is_none() && matches!(obstacle, Obstacle::ClaimMissing(_) | Obstacle::VolumeUnbound) {
            return Vec::new();
        }
        // A node that the selector leaves out counts only if none is nearer, and it has more against it.
        let is_near = |fit: &NodeFit| fit.unmet.is_empty() || (!first.unmet.is_empty() && fit.has_more_than_labels());
        let others = others.iter().filter(|fit| is_near(fit)).filter_map(|fit| fit.describe(&self.demands));
        let others: Vec<_> = others.collect();
        if others.is_empty() {
            return of_first.filter(|_| is_near(first)).into_iter().collect();
        }
        let clear = || format!("No selector, taint or cordon keeps it off {}.", first.node);
        [of_first.unwrap_or_else(clear)].into_iter().chain(others).collect()
    }

    /// Returns the obstacle, and whether it is only inferred.
    pub fn closest_obstacle(&self) -> (Obstacle, bool) {
        let reasons = &self.refusal.reasons;
        let has = |wanted: &Obstacle| reasons.iter().any(|(_, it)| it == wanted);
        let closest = self.fits_of_every_node().and_then(|it| it.closest.first());
        let is_early = |it: &Obstacle| {
            matches!(it, Obstacle::Cordoned | Obstacle::Taint(_) | Obstacle::Selector | Obstacle::OtherNodes)
        };
        // Old schedulers checked resources before the selector, so a shortage did not prove that any node matched.
        let is_old = mentions(self.message, &["match node selector", "didn't tolerate", "predicates:"]);
        let none_passed =
            reasons.iter().any(|(_, it)| is_early(it)) && (is_old || reasons.iter().all(|(_, it)| is_early(it)));
        if let Some(fit) = closest.filter(|fit| none_passed && !fit.is_usable()) {
            let named = fit.taints.first().map(|_| Obstacle::Taint(String::new())).unwrap_or(Obstacle::Cordoned);
            return (if fit.unmet.is_empty() { named } else { Obstacle::Selector }, false);
        }
        // A node in the wrong zone is further from fitting than a full one beside the volume.
        let is_far = |it: &Obstacle| {
            *it == Obstacle::VolumeTopology
                && closest.is_some_and(|fit| fit.far_claims.is_empty())
                && !self.demands.volumes.is_empty()
        };
        let late = reasons.iter().filter(|(_, it)| *it > Obstacle::Selector);
        let furthest = late.max_by_key(|(count, it)| match it {
            // One filter gives both, so neither is further than the other.
            Obstacle::Insufficient(_) | Obstacle::TooManyPods => {
                (true, &Obstacle::TooManyPods, *count, *it == Obstacle::Insufficient("cpu".into()))
            }
            _ => (!is_far(it), it, *count, false),
        });
        if let Some((_, obstacle)) = furthest {
            return (obstacle.clone(), false);
        }
        if has(&Obstacle::Unreadable) || reasons.is_empty() {
            return (Obstacle::Unreadable, false);
        }
        let spec = self.demands.spec;
        let taints = || reasons.iter().filter(|(_, it)| matches!(it, Obstacle::Taint(_))).map(|(_, it)| it);
        let named =
            |obstacle: &Obstacle| if let Obstacle::Taint(named) = obstacle { named.clone() } else { String::new() };
        let ordinary = taints().find(|it| !node_fits::is_control_plane(&named(it)));
        // A pool's taint usually repeats its label.
        let of_selected_pool = taints().find(|it| {
            named(it).split('=').any(|word| spec.node_selector.iter().any(|(key, value)| key == word || value == word))
        });
        let by_selector =
            (has(&Obstacle::Selector) && node_fits::pinned_to(spec).is_none()).then_some(&Obstacle::Selector);
        let cordoned = has(&Obstacle::Cordoned).then_some(&Obstacle::Cordoned);
        let obstacle = of_selected_pool
            .or(by_selector)
            .or(cordoned)
            .or(ordinary)
            .or(taints().next())
            .unwrap_or(&Obstacle::Selector);
        let rivals = reasons.iter().filter(|(_, it)| {
            it != obstacle && *it != Obstacle::OtherNodes && !node_fits::is_control_plane(&named(it))
        });
        (obstacle.clone(), closest.is_some() || rivals.count() > 0)
    }
}

/// The closest node that matches the pod's selector and passes the test.
pub fn closest_node<'c>(scheduling: &'c SchedulingContext, test: impl Fn(&NodeFit) -> bool) -> Option<&'c NodeFit> {
    scheduling.fits.as_ref()?.closest.iter().find(|fit| fit.unmet.is_empty() && test(fit))
}
