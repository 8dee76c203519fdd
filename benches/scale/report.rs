//! The table of results, as Markdown.

#[derive(Default)]
pub struct Report {
    /// The size of the cluster that new rows are about.
    pub pods: usize,
    rows: Vec<String>,
}

impl Report {
    /// A figure that should be at most `goal` times its baseline.
    pub fn ratio(&mut self, measure: &str, unit: &str, ours: f64, baseline: f64, goal: f64) {
        let ratio = ours / baseline;
        let cells = format!("{ours:.2} {unit} | {baseline:.2} {unit} | {} | ≤ {}", times(ratio), times(goal));
        self.add(measure, &cells, Some(ratio <= goal));
    }

    /// A figure and its baseline, where there is no goal.
    pub fn comparison(&mut self, measure: &str, unit: &str, ours: f64, baseline: f64) {
        self.add(measure, &format!("{ours:.2} {unit} | {baseline:.2} {unit} | {} |", times(ours / baseline)), None);
    }

    /// A figure that should be at most `goal`.
    pub fn limit(&mut self, measure: &str, unit: &str, ours: f64, goal: f64) {
        self.add(measure, &format!("{ours:.2} {unit} | | | ≤ {goal} {unit}"), Some(ours <= goal));
    }

    pub fn figure(&mut self, measure: &str, unit: &str, ours: f64) {
        self.add(measure, &format!("{ours:.2} {unit} | | |"), None);
    }

    fn add(&mut self, measure: &str, cells: &str, met: Option<bool>) {
        let verdict = met.map_or("", |met| if met { "met" } else { "MISSED" });
        let row = format!("| {} | {measure} | {cells} | {verdict} |", self.pods);
        eprintln!("{row}");
        self.rows.push(row);
    }

    pub fn print(&self) {
        println!("\n| Pods | Measure | Ours | Baseline | Ratio | Goal | |\n{}|", "| --- ".repeat(7));
        println!("{}", self.rows.join("\n"));
    }
}

/// A baseline that holds every pod in memory, and so is run only up to a size.
pub struct Trend<const N: usize> {
    limit: usize,
    measured: Vec<(usize, [f64; N])>,
}

impl<const N: usize> Trend<N> {
    pub fn up_to(limit: usize) -> Self {
        Self { limit, measured: Vec::new() }
    }

    pub fn fits(&self, pods: usize) -> bool {
        pods <= self.limit
    }

    /// Its figures, with a note for the table if they lie on the line through the last two sizes. Those may be lacking.
    pub fn at(&mut self, pods: usize, measure: impl FnOnce() -> [f64; N]) -> Option<([f64; N], String)> {
        if self.fits(pods) {
            let figures = measure();
            self.measured.push((pods, figures));
            return Some((figures, String::new()));
        }
        let [(few, a), (more, b)] = *self.measured.last_chunk()?;
        let line = std::array::from_fn(|it| a[it] + (b[it] - a[it]) * (pods - few) as f64 / (more - few) as f64);
        Some((line, format!(" (baseline extrapolated from {few} and {more} pods)")))
    }
}

fn times(ratio: f64) -> String {
    if ratio < 0.5 { format!("1/{:.1}", 1.0 / ratio) } else { format!("{ratio:.2}×") }
}

/// The nearest-rank percentile.
pub fn percentile(mut samples: Vec<f64>, percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() * percent).div_ceil(100) - 1]
}

/// A line of `/proc/PID/status`, such as `VmRSS` or its peak `VmHWM`, in MiB.
pub fn mebibytes(pid: u32, key: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(key)).expect("a live process");
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// User and system time, which Linux reports in hundredths of a second.
pub fn processor_seconds(pid: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
