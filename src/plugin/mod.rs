//! `kubectl diagnose`: arguments and rendering. It only reads, and leaves every decision about a pod to the engine.

mod args;
mod capacity;
mod cleaning;
mod completion;
mod diagnose;
mod focus;
mod page;
mod progress;
mod question;
mod selector;
mod service;
mod source;
mod survey;
mod verify;
mod views;

use std::{
    io::{self, BufWriter, ErrorKind, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::Parser;
use serde::Serialize;

use self::{
    args::{Arguments, Command, Output},
    page::{Page, markdown, printable, terminal::Terminal},
    progress::Progress,
};
use crate::evidence::Redactor;

#[derive(Clone, Copy)]
enum Exit {
    Fine = 0,
    Failing = 1,
    CouldNotTell = 2,
}

/// Runs the plugin with the process's arguments.
pub fn main() -> ExitCode {
    let progress = Progress::new();
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
    let outcome = runtime.context("cannot start").and_then(|runtime| {
        let outcome = runtime.block_on(run(&progress));
        // A name lookup or a credential plugin that hangs must not keep us.
        runtime.shutdown_background();
        outcome
    });
    progress.clear();
    let exit = outcome.unwrap_or_else(|error| {
        let redactor = Redactor::default();
        for line in format!("error: {error:#}").lines() {
            let text = line.trim_start();
            warn(&format!("{}{}", &line[..line.len() - text.len()], redactor.clean(text)));
        }
        Exit::CouldNotTell
    });
    ExitCode::from(exit as u8)
}

async fn run(progress: &Progress) -> Result<Exit> {
    let words: Vec<_> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let is_completer =
        |program: &str| Path::new(program).file_stem().is_some_and(|it| it == "kubectl_complete-diagnose");
    let typed = match &words[..] {
        [program, typed @ ..] if is_completer(program) => Some(typed),
        [_, first, typed @ ..] if first == "__complete" => Some(typed),
        _ => None,
    };
    if let Some(typed) = typed {
        let answer = completion::complete(typed).await;
        return write_out(|out| out.write_all(answer.as_bytes())).map(|()| Exit::Fine);
    }
    let arguments = Arguments::parse();
    match &arguments.command {
        None => diagnose::run(&arguments, progress).await,
        Some(Command::Verify(verify)) => verify::run(&arguments, verify, progress).await,
        Some(Command::Capacity(capacity)) => capacity::run(&arguments, capacity, progress).await,
    }
}

/// Prints the data or the page, as the format asks.
fn print(output: Option<Output>, data: &impl Serialize, page: impl FnOnce() -> Page) -> Result<()> {
    let text = match output {
        Some(Output::Json) => {
            return write_out(|out| {
                serde_json::to_writer_pretty(&mut *out, data).map_err(Into::into).and_then(|()| writeln!(out))
            });
        }
        Some(Output::Yaml) => serde_saphyr::to_string(data)?,
        Some(Output::Markdown) => markdown::write(&page()),
        Some(Output::Wide) | None => Terminal::of_stdout(output.is_some()).write(&page()),
    };
    write_out(|out| out.write_all(text.as_bytes()))
}

fn write_out(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        // The reader, such as `head`, has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write the answer"),
    }
}

/// One line on standard error, which may be closed.
fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
