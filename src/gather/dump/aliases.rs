//! One allowance for what YAML aliases add to the whole input, since many small documents cost as much as a large one.

use serde_json::Value;

use super::limits::ALIASED_VALUES;

/// A long string counts as one value for each this many bytes.
pub const BYTES_PER_VALUE: usize = 16;

#[derive(Default)]
pub struct Aliases {
    spent: usize,
}

impl Aliases {
    /// How many values aliases may add to this YAML. One for each byte is free, so modest aliases always work.
    pub fn allowance(&self, yaml: &str) -> usize {
        ALIASED_VALUES.saturating_sub(self.spent) + yaml.len()
    }

    pub fn charge(&mut self, yaml: &str, parsed: &Value) {
        if yaml.contains('*') {
            self.spent += weight(parsed).saturating_sub(yaml.len());
        }
    }

    /// A document that fails to parse may have been expanded up to the allowance first.
    pub fn charge_failure(&mut self, yaml: &str) {
        if yaml.contains('*') && yaml.contains('&') {
            self.spent = self.spent.max(ALIASED_VALUES);
        }
    }
}

fn weight(value: &Value) -> usize {
    1 + match value {
        Value::String(text) => text.len() / BYTES_PER_VALUE,
        Value::Array(items) => items.iter().map(weight).sum(),
        Value::Object(fields) => fields.iter().map(|(key, value)| key.len() / BYTES_PER_VALUE + weight(value)).sum(),
        _ => 0,
    }
}
