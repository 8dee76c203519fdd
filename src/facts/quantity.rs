//! Kubernetes quantities (`500m`, `2Gi`, `1e3`) as thousandths, and back.

use std::collections::BTreeMap;

use super::Scalar;

/// Quantities by resource name, as written.
pub type Quantities = BTreeMap<String, Scalar>;
/// Thousandths by resource name.
pub type Amounts = BTreeMap<String, i128>;

projection! {
    pub struct Resources {
        pub requests: Quantities,
        pub limits: Quantities,
    }
}

const BINARY: [&str; 6] = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const DECIMAL: [(&str, i32); 9] =
    [("n", -9), ("u", -6), ("m", -3), ("k", 3), ("M", 6), ("G", 9), ("T", 12), ("P", 15), ("E", 18)];

/// The value in thousandths. It is capped far below `i128::MAX`, so that sums cannot overflow.
pub fn thousandths(quantity: &str) -> Option<i128> {
    let binary = (1..).zip(BINARY).map(|(power, suffix)| (suffix, 1024f64.powi(power)));
    let decimal = DECIMAL.into_iter().map(|(suffix, power)| (suffix, 10f64.powi(power)));
    let (number, scale) = binary
        .chain(decimal)
        .find_map(|(suffix, scale)| Some((quantity.strip_suffix(suffix)?, scale)))
        .unwrap_or((quantity, 1.0));
    let value = number.parse::<f64>().ok().filter(|number| number.is_finite())? * scale * 1000.0;
    Some(value.clamp(0.0, 1e24).round() as i128)
}

pub fn amounts(quantities: &Quantities) -> Amounts {
    quantities.iter().filter_map(|(name, value)| Some((name.clone(), thousandths(&value.0)?))).collect()
}

/// An amount as people write that resource: `250m`, `1.9`, `512Mi`, `3.7Gi`.
pub fn show_amount(resource: &str, thousandths: i128) -> String {
    let trimmed = |number: String| number.trim_end_matches('0').trim_end_matches('.').to_owned();
    let units = thousandths as f64 / 1000.0;
    if ["memory", "storage", "hugepages"].iter().any(|bytes| resource.contains(bytes)) {
        let scaled = (1..=6).zip(BINARY).map(|(power, suffix)| (units / 1024f64.powi(power), suffix));
        if let Some((value, suffix)) = scaled.take_while(|(value, _)| *value >= 1.0).last() {
            return trimmed(format!("{value:.2}")) + suffix;
        }
    }
    match thousandths {
        1..1000 => format!("{thousandths}m"),
        _ => trimmed(format!("{units:.3}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_notation_is_read() {
        let read = ["100m", "1.5", "1Ki", "2k", "1e3", "1E", "lots", "NaN"].map(thousandths);
        let expected = [100, 1500, 1_024_000, 2_000_000, 1_000_000, 10i128.pow(21)].map(Some);
        assert_eq!(read[..6], expected);
        assert_eq!(read[6..], [None, None]);
    }

    #[test]
    fn amounts_are_shown_as_written() {
        for (resource, text) in [("cpu", "250m"), ("cpu", "1.9"), ("cpu", "100"), ("cpu", "0"), ("memory", "512Mi")] {
            assert_eq!(show_amount(resource, thousandths(text).unwrap()), text);
        }
    }
}
