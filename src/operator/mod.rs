//! The operator. Watches keep a `World` up to date and wake subjects in a fair queue; a controller gives each its turn,
//! in which the engine decides and the result is written. It never reads the meaning of a message.

mod announce;
mod controller;
mod lease;
mod metrics;
mod options;
mod reconcile;
mod server;
mod watch;
mod world;

use std::{
    io::IsTerminal,
    process::ExitCode,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use tokio::{
    signal::unix::{SignalKind, signal},
    sync::Notify,
    task::JoinSet,
};

use self::{
    announce::Announcer,
    lease::Candidate,
    metrics::Counters,
    options::{Invocation, LogFormat, Options},
    world::World,
};
use crate::{
    engine::Engine,
    gather::{
        client::{Client, Connection, Pace, Target},
        live::Live,
    },
    time::Time,
};

/// How long the turns under way may take to finish after SIGTERM.
const DRAIN: Duration = Duration::from_secs(3);

type Fatal = Box<dyn std::error::Error>;

/// What all tasks share.
struct Operator {
    options: Arc<Options>,
    client: Client,
    live: Live,
    engine: Engine,
    write_pace: Pace,
    /// A turn of a workload takes several reads, and a broken webhook refuses every workload at once.
    workload_pace: Pace,
    counters: Counters,
    announcer: Announcer,
    world: Mutex<World>,
    /// Tells the controller that the queue has changed.
    bell: Arc<Notify>,
}

/// Runs `poddiagnosis` with the process's arguments.
pub fn run_operator() -> ExitCode {
    let (options, is_self_test) = Invocation::read();
    let log = tracing_subscriber::fmt().with_env_filter(options.log_filter()).with_writer(std::io::stderr);
    match options.log_format {
        LogFormat::Text => log.with_target(false).with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => {
            log.with_target(false).json().flatten_event(true).with_span_list(false).with_current_span(false).init()
        }
    }
    // One thread keeps up with the API server. Each further one would get a heap of its own from the allocator, and a
    // relist that moved between them would double the memory.
    let runtime = tokio::runtime::Builder::new_current_thread().max_blocking_threads(4).enable_all().build();
    let ending = runtime.map_err(Fatal::from).and_then(|runtime| {
        let ending =
            if is_self_test { runtime.block_on(self_test(options)) } else { runtime.block_on(operate(options)) };
        runtime.shutdown_background();
        ending
    });
    match ending {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!("{error}");
            ExitCode::FAILURE
        }
    }
}

async fn connect(options: &Options) -> Result<Client, Fatal> {
    let connection = Connection {
        kubeconfig: options.kubeconfig.clone(),
        context: options.context.clone(),
        request_timeout: Some(options.request_timeout),
        disable_compression: true,
        ..Connection::default()
    };
    Ok(connection.open().await?)
}

async fn operate(options: Options) -> Result<(), Fatal> {
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let client = connect(&options).await?;
    let listener = server::listen(options.listen).await?;
    let (options, bell, counters) = (Arc::new(options), Arc::new(Notify::new()), Counters::new());
    let (announcer, outbox) = Announcer::new();
    let operator = Arc::new(Operator {
        live: Live::new(client.clone(), options.log_rate),
        engine: Engine::default(),
        write_pace: Pace::per_second(options.write_rate),
        workload_pace: Pace::per_second(options.write_rate / 2),
        world: Mutex::new(World::new(options.clone(), counters.clone(), bell.clone())),
        options,
        client,
        counters,
        announcer,
        bell,
    });
    tracing::info!(version = env!("CARGO_PKG_VERSION"), listen = %listener.local_addr()?, "starting");

    let mut tasks = JoinSet::new();
    tasks.spawn(server::serve(operator.clone(), listener));
    tasks.spawn(announce::send_events(operator.clone(), outbox));
    tasks.spawn(keep_time(operator.clone()));
    watch::start(&operator, &mut tasks);
    let candidate = operator.options.leader_elect.then(|| Candidate::new(&operator.client, &operator.options));
    let campaign = candidate.clone().map(|candidate| tasks.spawn(candidate.campaign(operator.clone())));
    let controller = tasks.spawn(controller::run(operator.clone()));

    let ending = tokio::select! {
        _ = terminate.recv() => Ok(()),
        _ = interrupt.recv() => Ok(()),
        // Running on without one of them would look healthy and be wrong.
        ended = tasks.join_next() => Err(format!("a task that should run for ever ended: {ended:?}").into()),
    };
    operator.world().stop();
    let drained = async {
        while !operator.world().queue.is_at_rest() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(DRAIN, drained).await.ok();
    campaign.into_iter().chain([controller]).for_each(|task| task.abort());
    if let Some(candidate) = candidate {
        candidate.resign().await;
    }
    tracing::info!("stopped");
    ending
}

async fn keep_time(operator: Arc<Operator>) {
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        operator.world().tick();
    }
}

async fn self_test(options: Options) -> Result<(), Fatal> {
    let client = connect(&options).await?;
    for scope in options.scopes() {
        client.pages_of(&Target::diagnoses().within(&scope), 1).next::<serde::de::IgnoredAny>().await?;
    }
    tracing::info!("diagnoses can be listed");
    if options.leader_elect {
        let leader = Candidate::new(&client, &options).await_renewal().await?;
        tracing::info!(leader, "the Lease is being renewed");
    }
    Ok(())
}

impl Operator {
    /// Never held across an `await`, or while the engine runs.
    fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn now() -> Time {
    SystemTime::now().into()
}

/// The name of this replica.
fn identity() -> &'static str {
    static NAME: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
        let given = std::env::var("POD_NAME").ok().filter(|name| !name.is_empty());
        given.unwrap_or_else(|| format!("poddiagnosis-{:08x}", fastrand::u32(..)))
    });
    &NAME
}
