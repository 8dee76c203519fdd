//! Refusals by a LimitRange.

#[cfg(test)]
use crate::engine::tests::examples::*;
use crate::{
    api::{Cause, Stage},
    engine::{changes::field::Field, context::Context, description::Description, finding::Finding},
    evidence::shell_word,
    facts::{Limit, LimitRange},
    pattern::{groups, regex},
};

pub fn outside_limit_range(context: &Context, message: &str) -> Option<Finding> {
    let rule = regex!(
        r"(minimum|maximum) (\S+) usage per (\w+) is (\d[\w.]*\w|\d)(?:, but (\w+) is (\d[\w.]*\w|\d))?|(\S+) max limit to request ratio per (\w+) is ([\d.]*\d)"
    );
    let (resource, scope, summary) = match groups::<9>(rule, message)? {
        ["", .., resource, scope, ratio] => {
            (resource, scope, format!("allows a {resource} limit of at most {ratio} times the request per {scope}"))
        }
        [bound, resource, scope, amount, "", ..] => (
            resource,
            scope,
            format!("sets a {bound} of {amount} {resource} per {scope}, and the template sets no amount"),
        ),
        [bound, resource, scope, amount, what, asked, ..] => (
            resource,
            scope,
            format!("sets a {bound} of {amount} {resource} per {scope}, and the template's {what} is {asked}"),
        ),
    };
    // The message never names the LimitRange.
    let bounds = |it: &Limit| {
        it.r#type == scope && [&it.min, &it.max, &it.max_limit_request_ratio].iter().any(|it| it.contains_key(resource))
    };
    let ranges = context.list::<LimitRange>().unwrap_or_default();
    let name = ranges.iter().filter(|it| it.spec.limits.iter().any(bounds)).map(|it| it.metadata.name.as_str()).min();
    let finding = Finding::new(
        Stage::Admission,
        Cause::LimitRangeViolation,
        format!("{} {summary}.", name.map_or("A LimitRange".to_owned(), |name| format!("LimitRange {name}"))),
    )
    .step(context.edit(format!("Bring the {resource} request and limit within the range")))
    .step(format!(
        "Or change the range: {}",
        context
            .kubectl(name.map_or("describe limitrange".to_owned(), |it| format!("edit limitrange {}", shell_word(it))))
    ));
    Some(finding)
}

pub const LIMIT_RANGE_VIOLATION: Description = Description {
    stages: &[Stage::Admission],
    meaning: "The pod's requests or limits are outside the namespace's LimitRange.",
    recognised: "`FailedCreate` that names a minimum, a maximum or a ratio. The LimitRange is found by its bounds.",
    fix: "Bring the amounts within the range, or change the range.",
    fitting_fields: &[Field::Resources],
    #[cfg(test)]
    examples: || {
        vec![
            Example::new(
                Stage::Admission,
                World::forbidden("[minimum memory usage per Pod is 64Mi.  No request is specified]"),
                "minimum of 64Mi memory",
            ),
            Example::new(
                Stage::Admission,
                World::forbidden("cpu max limit to request ratio per Container is 2, but provided ratio is 4.000000"),
                "at most 2 times",
            ),
        ]
    },
};
