//! `patternbook grade`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Value, json};

use super::{Outcome, print};
use crate::fault;
use crate::harness::Harness;
use crate::load::{self, Loader};
use crate::model::{Problem, Site};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem's id or LeetCode number
    problem: String,
    /// The solution
    #[arg(value_name = "FILE.py")]
    file: PathBuf,
    /// The folder that holds content/site.toml
    #[arg(long, default_value = ".")]
    site: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<Outcome> {
    let problem = load_problem(&args.site, &args.problem)?;
    let source = load::text::read_code(&args.file)?;
    let request = json!({ "kind": "grade", "problem": problem.to_harness(), "source": source, "mode": "suite" });
    let report = Harness::new(&args.site)?.request_uncached(&request)?;
    if let Some(why) = report["failure"].as_str() {
        bail!("cannot grade `{}`: {why}", problem.id);
    }
    print(&if args.json { format!("{report}\n") } else { describe(&report, &args.file)? })?;
    Ok(if report["verdict"] == "accepted" { Outcome::Success } else { Outcome::Faults })
}

fn load_problem(root: &Path, typed: &str) -> Result<Problem> {
    let mut loader = Loader::new(root, load::Options { drafts: true }).without_highlighting().only([]);
    let path = find(&loader.load()?.0, typed)?.meta.source.path.clone();
    let (site, mut faults) = loader.only([path.clone()]).load()?;
    let problem = find(&site, typed)?;
    if !problem.is_complete() {
        faults.retain(|fault| fault.file == path);
        fault::print(&faults);
        bail!("the problem `{}` lacks a block that grading needs", problem.id);
    }
    Ok(problem.clone())
}

fn find<'a>(site: &'a Site, typed: &str) -> Result<&'a Problem> {
    let by_number = || {
        let number = typed.parse().ok()?;
        site.problems.iter().find(|problem| problem.leetcode == Some(number)).map(AsRef::as_ref)
    };
    site.problem(&typed.to_lowercase()).or_else(by_number).ok_or_else(|| {
        let by_file = site.problems.iter().find(|problem| Path::new(typed).ends_with(&problem.meta.source.path));
        let meant = (by_file.map(|problem| problem.id.clone()))
            .or_else(|| site.lesson(typed).map(|lesson| lesson.problem.clone()))
            .or_else(|| fault::nearest(typed, site.problems.iter().map(|problem| &problem.id)));
        let hint = match meant {
            Some(id) => format!("; did you mean `{id}`?"),
            None if typed.ends_with(".py") => "; give the problem first, then the file".to_owned(),
            None => String::new(),
        };
        anyhow!("no problem has the id or LeetCode number `{typed}`{hint}")
    })
}

fn describe(report: &Value, file: &Path) -> Result<String> {
    let words = |value: &Value| value.as_str().filter(|text| !text.is_empty()).map(printable);
    let verdict = report["verdict"].as_str().context("the report has no verdict")?.replace('_', " ");
    let (first, rest) = verdict.split_at(1);
    let mut text =
        format!("{}{rest}: {} of {} cases passed\n", first.to_uppercase(), report["passed"], report["total"]);
    let mut row = |name: &str, value: Option<String>| match value {
        Some(value) => writeln!(text, "  {name:<9} {}", value.trim_end().replace('\n', "\n            ")),
        None => Ok(()),
    };
    row("why", words(&report["message"]))?;
    let error = &report["error"];
    let place = error["line"].as_u64().map(|line| format!("{}:{line}: ", file.display())).unwrap_or_default();
    row(
        "error",
        words(&error["kind"]).map(|kind| format!("{place}{kind}: {}", words(&error["message"]).unwrap_or_default())),
    )?;
    for case in report["cases"].as_array().into_iter().flatten() {
        for name in ["input", "expected", "actual", "printed", "note"] {
            row(name, words(&case[name]))?;
        }
    }
    let mistake = &report["mistake"];
    row(
        "likely",
        words(&mistake["title"]).map(|title| format!("{title}. {}", words(&mistake["diagnosis"]).unwrap_or_default())),
    )?;
    Ok(text)
}

/// A solution's output must not be able to drive the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}
