//! Decoding that accepts what clusters and saved files really hold.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de::Visitor};

pub fn nullable<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(deserializer: D) -> Result<T, D::Error> {
    Option::<T>::deserialize(deserializer).map(Option::unwrap_or_default)
}

/// A value that may be written as a number or as a string, such as a port or a quantity.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Scalar(pub String);

impl fmt::Display for Scalar {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Any;

        macro_rules! as_text {
            ($($method:ident: $type:ty),*) => {$(
                fn $method<E>(self, value: $type) -> Result<Scalar, E> {
                    Ok(Scalar(value.to_string()))
                }
            )*};
        }

        impl Visitor<'_> for Any {
            type Value = Scalar;

            fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str("a string or a number")
            }

            as_text!(visit_str: &str, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_bool: bool);

            fn visit_unit<E>(self) -> Result<Scalar, E> {
                Ok(Scalar::default())
            }
        }

        deserializer.deserialize_any(Any)
    }
}

/// A field that no rule looks into. It is kept so that a rollout which changes it is seen.
pub type Opaque = Option<Box<serde_json::Value>>;
