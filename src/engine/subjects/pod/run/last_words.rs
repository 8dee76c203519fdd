//! Finds what a program died of in its log: the last report of an error, with its stack and its causes.
//! An error that was followed by ordinary work is one that the program survived, and is not its last words.

use std::ops::Range;

use super::symptom;
use crate::{evidence::excerpt::GAP, pattern::regex};

/// How many lines of farewell may follow the error.
const FAREWELLS: usize = 25;
/// How many ordinary lines may follow one that calls itself fatal.
const STRAGGLERS: usize = 5;
/// How far back an error is still worth quoting.
const NEARBY: usize = 10;

/// The indices of the lines that state the error, without its stack frames, in order.
pub fn find(lines: &[String]) -> Vec<usize> {
    let records = records(lines);
    let statements =
        |record: &Range<usize>| record.clone().filter(|index| !is_frame(lines, *index)).collect::<Vec<_>>();
    let says = |statements: &[usize], test: fn(&str) -> bool| statements.iter().any(|index| test(&lines[*index]));
    // Other threads go on complaining for a moment after the program has died.
    let is_aftermath = |place: usize| {
        let fatal = records[..place]
            .iter()
            .rev()
            .take(STRAGGLERS)
            .flat_map(Range::clone)
            .map(|index| &lines[index])
            .find(|line| is_fatal(line));
        let is_warning = regex!(r#"\bWARN(?:ING)?\b|\[warn(?:ing)?\]|(?:level=|"level": ?")warn|^W\d{4} "#)
            .is_match(&lines[records[place].start]);
        is_warning
            && fatal.is_some_and(|line| {
                regex!(r#"^(?:Exception in thread "main"|Unhandled |panic: |fatal error: )"#).is_match(line)
            })
    };
    let mut gave_up = Vec::new();
    let mut ordinary = 0;
    for (place, record) in records.iter().enumerate().rev().take(FAREWELLS) {
        let above = place.checked_sub(1).map(|above| statements(&records[above]));
        let statements = statements(record);
        if is_usage(&lines[record.start]) || statements.iter().all(|index| is_farewell(&lines[*index])) {
            continue;
        }
        if ordinary == 0 && statements.iter().all(|index| is_giving_up(&lines[*index])) {
            gave_up.splice(..0, statements);
        } else if says(&statements, is_fatal)
            || (ordinary == 0
                && says(&statements, is_error)
                && !is_shrugged_off(&lines[statements[0]])
                && !is_aftermath(place))
        {
            // A program can log why it could not open a file, and then die saying only that it could not.
            let why = above.filter(|above| {
                (says(&statements, lacks_a_file) && says(above, symptom::is_denial))
                    || says(above, symptom::is_page_size_mismatch)
            });
            return [why.unwrap_or_default(), statements, gave_up].concat();
        } else if !gave_up.is_empty() || says(&statements, is_success) || ordinary == STRAGGLERS {
            break;
        } else {
            ordinary += 1;
        }
    }
    gave_up
}

/// The last error shortly before the end, or before a report that only gives up. The program may have survived it, so
/// it is worth quoting and decides nothing.
pub fn nearest_error<'l>(lines: &'l [String], report: &[usize]) -> Option<&'l str> {
    let is_hollow = report.iter().all(|index| lines.get(*index).is_some_and(|line| is_giving_up(line)));
    let end = report.first().copied().unwrap_or(lines.len());
    let before =
        (0..end).rev().take(NEARBY).filter(|index| is_hollow && (lines[*index] == GAP || !is_frame(lines, *index)));
    let mut since_all_was_well = before
        .map(|index| lines[index].as_str())
        .take_while(|line| *line != GAP && (is_error(line) || is_farewell(line) || !is_success(line)));
    since_all_was_well.find(|line| is_error(line) && !is_shrugged_off(line) && !is_usage(line) && !is_giving_up(line))
}

/// Groups the lines that one report spans.
fn records(lines: &[String]) -> Vec<Range<usize>> {
    let mut records: Vec<Range<usize>> = Vec::new();
    for index in 0..lines.len() {
        match records.last_mut() {
            Some(record) if continues(lines, index) => record.end = index + 1,
            _ => records.push(index..index + 1),
        }
    }
    records
}

fn continues(lines: &[String], index: usize) -> bool {
    let (line, previous) = (lines[index].as_str(), lines[index - 1].as_str());
    let is_link = |line: &str| {
        regex!(r"^(?:During handling of the above|The above exception was the direct cause)").is_match(line)
    };
    let belongs_above = regex!(
        r"(?x)^(?: [\ \t] | \x22(?:at\ |\.\.\.\ \d|stacktrace\x22:) | \x22?Caused\ by | Suppressed: | [}\]]+,?$ | DETAIL: | HINT: | Description:$ | Action:$ | \*{10}
        | APPLICATION\ FAILED | Require\ stack: | -\ / | \d+:\ +0x | -+\ Native\ stack | note: | stack\ backtrace:
        | ---\ End\ of | \[signal\  | \[\d+\]:\   | The\ last\ packet | \(Background\ on | Is\ the\ server\ running )"
    );
    // Python states the exception after the stack; Rust and Spring Boot, on the line after the announcement.
    let is_awaited = (index >= 2 && is_python_frame(lines, index - 1))
        || is_link(previous)
        || regex!(r"panicked at \S+:$|^Description:$|^Action:$").is_match(previous)
        || (is_exception(line) && is_error(previous) && !is_frame(lines, index - 1) && !is_shrugged_off(previous));
    let is_jvm_report = [line, previous].iter().all(|it| *it == "#" || it.starts_with("# "));
    // A word alone heads an indented list, as in a report of invalid settings.
    let is_heading = !line.contains(' ')
        && (previous.starts_with(' ') || is_exception(previous))
        && lines.get(index + 1).is_some_and(|next| next.starts_with(' '));
    let is_heading = is_heading && !is_exception(line) && !is_usage(line);
    line == GAP
        || is_heading
        || belongs_above.is_match(line)
        || is_link(line)
        || is_flush_frame(lines, index)
        || is_awaited
        || is_jvm_report
}

/// Go, Ruby and PHP do not indent their frames.
fn is_flush_frame(lines: &[String], index: usize) -> bool {
    let frame = regex!(
        r"(?x)^(?: goroutine\ \d+\  | created\ by\  | (?:Current\ t|T)hread\ 0x | Extension\ modules: | runtime\ stack: | \.\.\.\d*\ ?(?:additional\ )?frames\ elided
        | (?:r[a-z0-9]{1,2}|rflags|[cfg]s)\ +0x | (?:panic|[\w./%-]+\.[\w.(*)\[\]-]+)\([^A-Z]*\)$
        | \S+:\d+:in\ [`'][^']*'$ | \#\d+\ [/{\[] | Stack\ trace:$ )"
    );
    let is_above_location = lines.get(index + 1).is_some_and(|next| regex!(r"^\s+\S+\.go:\d").is_match(next));
    frame.is_match(&lines[index]) || (is_above_location && !lines[index].contains([' ', '\t']))
}

/// The help that follows a bad argument. It can mention any kind of error.
fn is_usage(line: &str) -> bool {
    regex!(r"(?i)^(?:usage\b|(?:[a-z]+ )?(?:flags|options|commands|examples|aliases):$|(?:use|try|run) .*--help)")
        .is_match(line)
}

fn lacks_a_file(line: &str) -> bool {
    regex!(r"(?i)(?:unable to|failed to|can ?not|could not) (?:create|open|write)[^:]*$").is_match(line)
}

/// `File "x", line 1`, the line of source after it, or the marks under that.
fn is_python_frame(lines: &[String], index: usize) -> bool {
    let is_location = |back: usize| {
        index.checked_sub(back).is_some_and(|it| regex!(r#"^\s+File ".*", line \d"#).is_match(&lines[it]))
    };
    lines[index].starts_with(' ')
        && (0..=4).any(is_location)
        && (1..=4).take_while(|back| !is_location(back - 1)).all(|back| lines[index - back].starts_with(' '))
}

fn is_frame(lines: &[String], index: usize) -> bool {
    let frame = regex!(
        r"(?x)^\s+(?: at\ | from\ \S+:\d | \.\.\.\ \d+\ | \S+\.go:\d | \d+:\ +0x | \d+:\ \S+::\S+$ | ---\ End\ of
        | [\^~]+$ | \#\d ) | ^(?: ---\ End\ of | info:\ \S+\[\d+\]$ | \x22at\   | \x22\.\.\.\ \d | Traceback\ | During\ handling | The\ above\ exception | \s*[}\]]+,?$
        | note:\ run\ with | stack\ backtrace: | Caused\ by:$ | \d+:\ +0x | -+\ Native\ stack | \*{10} | Description:$
        | Action:$ | \(Background\ on | Require\ stack: | -\ / )"
    );
    let line = &lines[index];
    line == GAP || frame.is_match(line) || is_flush_frame(lines, index) || is_python_frame(lines, index)
}

pub fn is_exception(line: &str) -> bool {
    regex!(r#"^\s*(?:Caused by: |---> |Exception in thread "[^"]*" |Unhandled exception\. )?[\w.$:]*(?:Exception|Error)\b(?: ?[:(\[]|$)"#).is_match(line)
}

/// What wrappers and clean-up print once the program has decided to stop.
fn is_farewell(line: &str) -> bool {
    let boilerplate = regex!(
        r"(?ix)^\s*(?: Node\.js\ v\d | exit\ status\ \d+$ | npm\ (?:ERR!|error|notice) | error\ Command\ failed\ with
        | info\ Visit\ https://yarnpkg | gunicorn\.errors\.HaltServer | Tasks:\ TOP | \(See\ full\ trace
        | \++\ (?:exit|return|rm|kill|cleanup)\b | ELIFECYCLE | make(?:\[\d\])?:\ \*\*\*
        | Aborted(?:\ \(core\ dumped\))?$ | stream\ closed | Sentry\ is\ attempting | Waiting\ up\ to\ \d
        | Press\ Ctrl | Crash\ dump\ is\ being\ written )"
    );
    let winding_down = regex!(
        r"(?i)shut(?:ting)? ?down|\b(?:stopping|stopped|closing|closed|exiting|exited|flushing|terminating|cleaning up|killing all|bye|goodbye)\b|exit code|\bexit$"
    );
    // Supervisors log their own way out at the level of an error.
    let says_more =
        || is_error(&regex!(r"(?i)\[(?:error|fatal)\]|level=(?:error|fatal)|\b(?-i:ERROR|FATAL) ").replace(line, ""));
    boilerplate.is_match(line) || (winding_down.is_match(line) && !says_more())
}

/// A line that only says that the error before it was final, or what to do about that error.
fn is_giving_up(line: &str) -> bool {
    let advice =
        regex!(r"(?:^|[\])] )(?:Please (?:make sure|check|see|refer|ensure)|For more (?:details|information))");
    let surrender = regex!(
        r#"(?ix) (?: giving\ up | gave\ up | (?:retries|attempts)\ (?:exhausted|exceeded|reached)
        | too\ many\ (?:retries|attempts) | out\ of\ retries
        | (?:failed|unable|could\ not|cannot)\ (?:to\ )?(?:start|initiali[sz]e|boot|connect|reach)
        | (?:startup|initiali[sz]ation|run)\ failed | did\ not\ exit\ normally
        | timed\ out\ waiting | exited\ unexpectedly | refusing\ to\ (?:start|execute) | unable\ to\ open\ logs
        | (?:[\]:]|fatal|error)\ +(?:exiting|aborting|terminating)
        | exit(?:ing|ed)\ (?:due\ to|with) ) (?: [\w\ ,.()/-]* ) ["'}!]* $"#
    );
    // A wrapper knows only that what it ran has failed.
    let hearsay = regex!(
        r"(?ix) ^(?:error:\ )?(?:[a-z-]+\ ){1,2}failed\W*$ | ^error\ (?:executing|running)\ command | ^(?:panic|error):\ exit\ status\ \d+$
        | returned\ non-zero\ exit\ status"
    );
    (surrender.is_match(line) || advice.is_match(line) || hearsay.is_match(line))
        && !line.contains(" because ")
        && !symptom::is_symptom(line)
}

fn is_fatal(line: &str) -> bool {
    regex!(
        r#"(?x) \b(?:FATAL|PANIC|CRITICAL|EMERG)\b | (?:level=|"(?:level|severity)":\ ?")(?i:fatal|panic|crit)
        | \[(?i:emerg|fatal|crit)\] | ^F\d{4}\  | ^(?:panic|fatal\ error|crit):\  | ^Unhandled\ [Ee]xception
        | ^Exception\ in\ thread\ "main" | thread\ 'main'.*panicked | Application\ run\ failed | APPLICATION\ FAILED
        | Terminating\ due\ to"#
    )
    .is_match(line)
}

pub fn is_error(line: &str) -> bool {
    let words = regex!(
        r"(?ix) error | exception
        | \b(?:err|fail|failed|failure|fatal|panic|panicked|cannot|can't|couldn't|unable|invalid|unknown|unsupported|unrecognized
        |missing|required|denied|refused|forbidden|illegal|unexpected|severe|fault|killed)\b | could\ not
        | not\ (?:found|set|permitted|defined|allowed|supported) | can\ not | already\ in\ use | insufficient | no\ space
        | \bbad\ (?:file|config|option) | corrupt | \babort(?:ed|ing)\b | mismatch | no\ such | must\ be | ^E\d{4}\ "
    );
    let is_info = regex!(
        r#"\b(?:INFO|DEBUG|TRACE|NOTICE)\b|(?:level=|"level": ?")(?:info|debug)|\[(?:info|notice|debug)\]|^Picked up "#
    )
    .is_match(line);
    is_fatal(line) || symptom::is_symptom(line) || (words.is_match(line) && !is_info)
}

/// The program said itself that it would carry on.
fn is_shrugged_off(line: &str) -> bool {
    regex!(r"(?i)\b(?:continuing|ignoring|ignored|skipping|proceeding|non-fatal|optional|disabled|disabling)\b|fall(?:ing)? ?back|using default").is_match(line) && !is_fatal(line)
}

fn is_success(line: &str) -> bool {
    regex!(r"(?i)\b(?:connected|established|completed|succeeded|success(?:ful(?:ly)?)?|ready|listening|started|recovered)\b").is_match(line)
}

/// Of the lines that state an error, the one to quote: the root cause, or else the first that says something.
pub fn headline<'l>(lines: &'l [String], statements: &[usize]) -> Option<&'l str> {
    let stated = || statements.iter().filter_map(|index| Some((*index, lines.get(*index)?.as_str())));
    let follows = |index: usize, lead: &dyn Fn(&str) -> bool| index.checked_sub(1).is_some_and(|it| lead(&lines[it]));
    let is_announcement = |line: &str| line == "Description:" || (line.contains("panicked at") && line.ends_with(':'));
    let announced = stated().find(|(index, _)| follows(*index, &is_announcement));
    let root = stated().rfind(|(_, line)| is_exception(line) || line.trim_start_matches('"').starts_with("Caused by"));
    announced.or(root).or(stated().find(|(_, line)| is_error(line))).or(stated().next()).map(|(_, line)| line)
}
