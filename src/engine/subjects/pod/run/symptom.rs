//! What an error line of Java, Go, Python, Node, .NET, Rust or a shell is a symptom of.

use crate::pattern::{capture, groups, regex};

#[derive(Clone, Debug, PartialEq)]
pub enum Symptom {
    /// With the setting that sizes this runtime's heap.
    Heap(&'static str),
    WrongPlatform,
    NoCommand(String),
    NotExecutable(String),
    Unreachable(Dependency),
    Denied {
        path: String,
        is_read_only: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dependency {
    /// Empty if the error names none.
    pub host: String,
    pub port: String,
    pub failure: Reach,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Reach {
    Unresolved,
    Refused,
    #[default]
    Unanswered,
}

impl Dependency {
    pub fn address(&self) -> String {
        match (self.host.as_str(), self.port.as_str()) {
            ("", _) => "a dependency".to_owned(),
            (host, "") => host.to_owned(),
            (host, port) => format!("{host}:{port}"),
        }
    }
}

impl std::fmt::Display for Dependency {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.failure {
            Reach::Unresolved if !self.host.is_empty() => write!(out, "the name {} does not resolve", self.host),
            Reach::Unresolved => out.write_str("a host name does not resolve"),
            Reach::Refused => write!(out, "{} refuses the connection", self.address()),
            Reach::Unanswered => write!(out, "{} does not answer", self.address()),
        }
    }
}

/// Whether the line is a symptom of anything, whatever level it was logged at.
pub fn is_symptom(line: &str) -> bool {
    heap(line).is_some() || reach(line).is_some() || is_denial(line) || launch(line, 127).is_some()
}

pub fn is_denial(line: &str) -> bool {
    denied(line, &[]).is_some()
}

/// An allocator that cannot work on this node fails its first allocation, however much memory is free.
pub fn is_page_size_mismatch(line: &str) -> bool {
    regex!(r"(?i)unsupported (?:system )?page size").is_match(line)
}

/// The dependency that the last of these lines to fail in the same way names.
pub fn named_earlier(lines: &[String], failure: Reach) -> Option<Dependency> {
    lines.iter().rev().find_map(|line| match unreachable(&[line])? {
        (Symptom::Unreachable(found), _) if found.failure == failure && !found.host.is_empty() => Some(found),
        _ => None,
    })
}

/// The symptom of one report, and the line that shows it. The innermost cause is tried first.
pub fn read<'l>(report: &[&'l str], exit_code: i64) -> Option<(Symptom, &'l str)> {
    let first =
        |rule: &dyn Fn(&str) -> Option<Symptom>| report.iter().rev().find_map(|line| Some((rule(line)?, *line)));
    first(&heap)
        .filter(|_| !report.iter().any(|line| is_page_size_mismatch(line)))
        .or_else(|| first(&|line| launch(line, exit_code)))
        .or_else(|| unreachable(report))
        .or_else(|| first(&|line| denied(line, report)))
}

fn heap(line: &str) -> Option<Symptom> {
    let runtimes = [
        // "unable to create native thread" is an OutOfMemoryError too, and has nothing to do with the heap.
        (
            regex!(r"OutOfMemoryError(?:$|\s*[\x22']|: (?:Java heap|GC overhead|Requested array))"),
            "-Xmx or -XX:MaxRAMPercentage",
        ),
        (regex!(r"OutOfMemoryError: (?:Metaspace|Compressed class)"), "-XX:MaxMetaspaceSize"),
        (regex!(r"OutOfMemoryError: (?:Direct buffer|Cannot reserve)"), "-XX:MaxDirectMemorySize"),
        (regex!(r"JavaScript heap out of memory|ERR_WORKER_OUT_OF_MEMORY"), "--max-old-space-size"),
        (regex!(r"System\.OutOfMemoryException|^Out of memory\.$"), "DOTNET_GCHeapHardLimitPercent"),
        (regex!(r"Allowed memory size of \d+ bytes exhausted"), "memory_limit"),
        (
            regex!(
                r"^fatal error: (?:runtime: )?(?:out of memory|cannot allocate memory)|^(?:[\w.]+\.)?_?(?:Array)?MemoryError\b|^memory allocation of \d+ bytes failed|std::bad_alloc|eheap_alloc: Cannot (?:re)?allocate|\(NoMemoryError\)"
            ),
            "",
        ),
    ];
    runtimes.into_iter().find(|(pattern, _)| pattern.is_match(line)).map(|(_, setting)| Symptom::Heap(setting))
}

/// The runtime, an init such as tini, or a shell could not execute a file.
fn launch(line: &str, exit_code: i64) -> Option<Symptom> {
    if regex!(r"(?i)exec format error").is_match(line) {
        return Some(Symptom::WrongPlatform);
    }
    let by_runtime = regex!(
        r#"(?i)^(?:\[FATAL tini \(\d+\)\] |\[dumb-init\] )?exec (\S+?)(?: failed)?: (no such file|permission denied|operation not permitted)|exec (user) process caused:? "?(no such file|permission denied)"#
    );
    // A shell's complaint is fatal only if the shell then exits with the code that goes with it.
    let by_shell = regex!(
        r#"(?i)([^\s:'"‘’]+)['"’]?: (?:\S+: bad interpreter: |cannot execute: )?((?:command |required file )?not found|no such file or directory|permission denied|is a directory)\s*$"#
    );
    let [program, problem] = match groups(by_runtime, line) {
        Some(["", "", _, problem]) => ["its entrypoint", problem],
        Some([program, problem, ..]) => [program, problem],
        None if line.contains("shared libraries") => return None,
        None => groups(by_shell, line).filter(|_| matches!(exit_code, 126 | 127))?,
    };
    let is_absent = regex!(r"(?i)not found|no such").is_match(problem);
    Some(if is_absent { Symptom::NoCommand(program.to_owned()) } else { Symptom::NotExecutable(program.to_owned()) })
}

fn reach(line: &str) -> Option<Reach> {
    let unresolved = regex!(
        r"(?ix) no\ such\ host | \bENOTFOUND\b | EAI_AGAIN | name\ or\ service\ not\ known
        | failure\ in\ name\ resolution | could\ not\ translate\ host | UnknownHostException | bad\ address\ '
        | host\ not\ found | failed\ to\ lookup\ address
        | (?:could\ not|couldn't|can't|cannot|unable\ to|failed\ to)\ resolve\ (?:host|server|address|') | name\ does\ not\ resolve
        | no\ address\ associated | nodename\ nor\ servname | unknown\ (?:mysql\ )?server\ host | NXDOMAIN
        | server\ misbehaving | dial\ \w+:\ lookup | no\ resolvable\ bootstrap | UnresolvedAddressException
        | socket\.gaierror | produced\ zero\ addresses"
    );
    let refused = regex!(
        r"(?i)connection ?refused|ECONNREFUSED|connection to \S+ refused|actively refused|connect call failed|(?:mysql|mariadb) server on .*\(111\)"
    );
    let unanswered = regex!(
        r"(?ix) dial\ (?:tcp|udp)\S*\ \S+\ i/o\ timeout | connect(?:ion)?(?:\ attempt)?\ timed\ out
        | connect\ E(?:TIMEDOUT|HOSTUNREACH|NETUNREACH) | ConnectTimeout | no\ route\ to\ host
        | (?:network|host)\ is\ unreachable | communications\ link\ failure
        | can't\ connect\ to\ (?:local\ )?(?:mysql|remote|server) | server\ ?selection\ ?(?:error|timeout)
        | could(?:n't|\ not)\ connect\ to\ server | timeout\ occurred\ after\ waiting
        | NoBrokersAvailable | run\ out\ of\ available\ brokers | no\ reachable\ servers
        | connection\ to\ server\ at\ .*timeout\ expired | not\ possible\ to\ connect\ to\ the\ redis
        | server\ was\ not\ found\ or\ was\ not\ accessible
        | tls\ handshake\ timeout | client\.timeout\ exceeded\ while\ awaiting | time(?:d\ )?out\ connecting
        | can(?:'t|not)\ reach\ (?:\w+\ )?server | failed\ to\ connect\ to\ \S+\ port\ \d | waiting\ for\ a\ node\ assignment
        | (?:Endpoint|AMQP)ConnectionError | BrokerUnreachable"
    );
    let is_own_socket = regex!(r"(?i)\b(?:listen|bind)(?:ing)? (?:tcp|udp|on|to)\b").is_match(line);
    let kinds = [(unresolved, Reach::Unresolved), (refused, Reach::Refused), (unanswered, Reach::Unanswered)];
    kinds.into_iter().find(|(pattern, _)| !is_own_socket && pattern.is_match(line)).map(|(_, reach)| reach)
}

fn unreachable<'l>(report: &[&'l str]) -> Option<(Symptom, &'l str)> {
    let (failure, line) = report.iter().rev().find_map(|line| Some((reach(line)?, *line)))?;
    // One layer of an exception knows what went wrong, and another where.
    let addresses = || std::iter::once(&line).chain(report.iter().rev()).filter_map(|line| address(line));
    let named = addresses().find(|(host, _)| host.contains(char::is_alphabetic));
    let (host, port) = named.or(addresses().next()).unwrap_or_default();
    Some((
        Symptom::Unreachable(Dependency {
            host: host.trim_end_matches('.').to_owned(),
            port: port.to_owned(),
            failure,
        }),
        line,
    ))
}

fn address(line: &str) -> Option<(&str, &str)> {
    let named = regex!(
        r#"(?ix) (?: lookup\ | ENOTFOUND\ | EAI_AGAIN\ | UnknownHostException:\ | bad\ address\ ' | host\ name\ \\?"
        | not\ found\ in\ \w+\ " | resolve\ (?:host|server):?\ '? | resolve\ ' | server\ (?:host|on)\ ' | (?:server\ at|on\ host)\ (?:\\?"|`)
        | \bhost=['"]? | remote\ host\ \( | can't\ find\ | call\ failed\ \(' ) ([a-z0-9][\w.-]*) (?: (?: :
        | `:` | ',\ (?:port=)? | \\?"(?:\ \([^)]*\))?,\ port\ ) (\d{2,5})\b )?"#
    );
    if let Some([host, port]) = groups(named, line).filter(|[host, _]| *host != "address") {
        return Some((host, port));
    }
    let with_port = regex!(
        r"(?i)(?:^|[\s(\[@'`\x22=]|//|\s/)((?:\d{1,3}\.){3}\d{1,3}|::1|[a-z][a-z0-9.-]*[a-z0-9])(?:/[\d.]+)?(?::| port )(\d{2,5})\b"
    );
    let is_source_file = |host: &str| {
        regex!(
            r"(?i)\.(?:go|java|py|rs|js|ts|rb|cs|kt|c|cc|cpp|php|conf|scala)$|^(?:line|errno|code|pid|status|error|on|at|to)$"
        )
        .is_match(host)
    };
    let found = with_port.captures_iter(line).map(|it| it.extract::<2>().1).filter(|[host, _]| !is_source_file(host));
    // Loggers write `Main:60` too, and no host has a capital.
    let mut found: Vec<_> = found.filter(|[host, _]| !host.contains(char::is_uppercase)).collect();
    found.sort_by_key(|[host, _]| !host.contains(char::is_alphabetic));
    found
        .first()
        .map(|[host, port]| (*host, *port))
        .or_else(|| Some((capture(regex!(r"[a-z]://(?:[^\s/@]+@)?([\w.-]+)"), line)?, "")))
}

fn denied(line: &str, report: &[&str]) -> Option<Symptom> {
    // Python has tried to write in each place that it lists.
    if line.contains("No usable temporary directory") {
        return Some(Symptom::Denied { path: "/tmp".to_owned(), is_read_only: false });
    }
    let by_kernel = regex!(
        r"(?i)permission denied|\bEACCES\b|\bEPERM\b|\bEROFS\b|operation not permitted|read-only file ?system|nio\.file\.AccessDeniedException|UnauthorizedAccessException|is not writ(?:e)?able"
    );
    // A database, a vault or an SSH server that says no is not the file system.
    let by_server = regex!(
        r"(?i)permission denied (?:for|to) (?:table|schema|database|relation|sequence|function|create|set)|\(publickey|code = PermissionDenied|\b403\b|^\s*\* permission denied"
    );
    (by_kernel.is_match(line) && !by_server.is_match(line)).then(|| {
        // One layer of an error can say what was denied, and another where.
        let path = path(line).or_else(|| report.iter().find_map(|line| path(line))).unwrap_or_default();
        let is_read_only = regex!(r"(?i)read-only|EROFS").is_match(line);
        Symptom::Denied { path: path.to_owned(), is_read_only }
    })
}

/// The last path in the line: a script names itself before it names the file.
fn path(line: &str) -> Option<&str> {
    let paths = regex!(r#"(?:^|[\s"'‘`(=])(\.{0,2}/[\w.@+-][^\s"'’`:,;)\\]*)"#).captures_iter(line);
    paths.map(|it| it.extract::<1>().1[0]).filter(|path| !regex!(r"\.(?:go|rs)$").is_match(path)).last()
}
