//! How much the reader takes. Each limit is far above what 150,000 pods need; docs/plugin.md lists them.

pub const MIB: usize = 1 << 20;

/// All input together, after decompression.
pub const TOTAL_BYTES: u64 = 32 << 30;
/// Deflate can reach 1,030 to 1. Thousands of identical pods reach about 200.
pub const EXPANSION: u64 = 500;
/// Below this size, no ratio does harm.
pub const FREE_EXPANSION_BYTES: u64 = 64 << 20;
/// A zip archive is held in memory, since its index is at its end.
pub const ZIP_BYTES: usize = 512 * MIB;
/// What an xz stream may ask of its decoder. `xz -9` asks for 65 MiB.
pub const XZ_MEMORY_KIB: u32 = 256 << 10;
/// Archives and layers of compression inside one another.
pub const WRAPPINGS: usize = 4;
/// One object, or one line. etcd stores at most 1.5 MiB an object.
pub const OBJECT_BYTES: usize = 32 * MIB;
/// The output of `kubectl describe` for one pod.
pub const DESCRIPTION_BYTES: usize = MIB;
pub const NESTING: usize = 64;
/// The values in one object. A value of three bytes can take hundreds in memory.
pub const OBJECT_VALUES: usize = 250_000;
/// The containers of one pod or template.
pub const CONTAINERS: usize = 500;
/// The containers of all the pods and templates that are kept. Kubernetes supports 300,000 in a cluster.
pub const ALL_CONTAINERS: usize = 1_000_000;
/// Values that YAML aliases may add to the whole input, beyond one for each byte of their document.
pub const ALIASED_VALUES: usize = 250_000;
/// The end of each log that is kept.
pub const LOG_BYTES: usize = 64 << 10;
pub const ALL_LOGS_BYTES: usize = 256 * MIB;
/// Faults in one file after which the rest of it is left unread.
pub const FAULTS: usize = 100;
