//! Turns `toml debugger` and `toml demo` blocks into a player's first markup and the data that it loads.

mod knight;
mod spec;
mod traced;

use anyhow::{Error, Result};
use patternbook_frames::{Player, Run, Shell};
use serde::Deserialize;
use serde_json::{Value, json};

use self::spec::Spec;
use self::traced::Subject;
use crate::fault::Fault;
use crate::markdown::highlight;
use crate::model::{Lesson, Listing, Page};
use crate::verify::{Found, Harness};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Debugger {
    pub html: String,
    /// `debugger/ID.json`: see docs/trace-format.md.
    pub data: Value,
    /// The key frames' sentences.
    pub narration: Vec<String>,
}

/// What a source of frames gives for one lesson.
struct Runs {
    main: Value,
    /// The harness request that traces another input, without its `problem`.
    request: Option<Value>,
    gotchas: Vec<Comparison>,
}

struct Comparison {
    input: String,
    /// `None` where it is the main run.
    right: Option<Value>,
    wrong: Value,
}

/// A step's result, or the faults that stopped it. The outer `Err` means that Python could not be run.
type Checked<T> = Result<std::result::Result<T, Vec<Fault>>>;

pub fn verify_lesson(lesson: &Lesson, problem: &Value, harness: &Harness, found: &mut Found) -> Result<()> {
    let (Some(block), Some(template)) = (&lesson.debugger, &lesson.template) else { return Ok(()) };
    let runs = |spec: &Spec| match spec.stepper() {
        Some(_) => knight::runs(spec, lesson, template, problem, harness),
        None => traced::runs(spec, &Subject { program: &template.program, lesson: Some((lesson, problem)) }, harness),
    };
    record(&lesson.id, Spec::parse(block, &lesson.meta.source), runs, template, Some(lesson), found)
}

pub fn verify_page(page: &Page, harness: &Harness) -> Result<Found> {
    let mut found = Found::default();
    for demo in &page.demos {
        let runs = |spec: &Spec| traced::runs(spec, &Subject { program: &demo.listing.program, lesson: None }, harness);
        record(&demo.id, Spec::parse(&demo.spec, &page.meta.source), runs, &demo.listing, None, &mut found)?;
    }
    Ok(found)
}

fn record(
    id: &str,
    spec: std::result::Result<Spec, Fault>,
    runs: impl Fn(&Spec) -> Checked<Runs>,
    listing: &Listing,
    lesson: Option<&Lesson>,
    found: &mut Found,
) -> Result<()> {
    match spec {
        Err(fault) => found.faults.push(fault),
        Ok(spec) => match runs(&spec)? {
            Err(faults) => found.faults.extend(faults),
            Ok(runs) => {
                found.verified.traces.insert(id.to_owned(), assemble(id, &spec.input, runs, listing, lesson)?);
            }
        },
    }
    Ok(())
}

fn assemble(id: &str, input: &str, runs: Runs, listing: &Listing, lesson: Option<&Lesson>) -> Result<Debugger> {
    let player = Player::new(Run::deserialize(&runs.main)?).map_err(Error::msg)?;
    let gotchas = lesson.map_or(&[][..], |lesson| &lesson.gotchas);
    let titles: Vec<_> = gotchas.iter().map(|gotcha| gotcha.title.as_str()).collect();
    let invariant = lesson.and_then(|lesson| lesson.invariant.as_ref()).map_or("", |invariant| &invariant.sentence);
    let shell =
        Shell { id: Some(id), listing: &listing.html, input: lesson.map(|_| input), invariant, gotchas: &titles };
    let compared = gotchas.iter().zip(runs.gotchas).map(|(gotcha, Comparison { input, right, wrong })| {
        let (program, listing) = (&gotcha.program, highlight::listing(&gotcha.program.source));
        json!({ "title": gotcha.title, "program": program, "listing": listing, "input": input, "right": right, "wrong": wrong })
    });
    let data = json!({
        "format": FORMAT,
        "input": input,
        "run": runs.main,
        "problem": lesson.map(|lesson| &lesson.problem),
        "request": runs.request,
        "gotchas": Value::from_iter(compared),
    });
    Ok(Debugger { html: shell.html(&player), data, narration: player.narration() })
}
