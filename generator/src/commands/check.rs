//! `patternbook check`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::{Outcome, count, print};
use crate::fault::{self, Fault};
use crate::load::{self, Loader};
use crate::model::Site;
use crate::render::{self, Renderer, ThemeFault};
use crate::verify::{self, Mutants, Verified};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A site, or Markdown files and folders in one site's content/
    #[arg(default_value = ".", value_name = "SITE | FILE.md")]
    paths: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also change each solution in small ways, and list the changes that its suite misses
    #[arg(long)]
    mutants: bool,
}

pub(crate) fn run(args: Args) -> Result<Outcome> {
    let (root, only) = scope(&args.paths)?;
    let mut loader = Loader::new(&root, load::Options::default()).without_highlighting();
    if let Some(only) = &only {
        loader = loader.only(only.clone());
    }
    let (site, mut faults) = loader.load()?;
    if let Some(only) = &only {
        faults.retain(|fault| only.contains(&fault.file) || hides_results(fault, only, &site));
    }
    let whole_site = only.is_none();
    let (verified, found) =
        verify::site(&site, &verify::Options { mutants: args.mutants, only, progress: !args.json })?;
    faults.extend(found);
    if whole_site && let Err(error) = Renderer::new(&site, &verified, &render::Options::default()) {
        faults.push(error.downcast::<ThemeFault>()?.0);
    }
    faults.sort();
    if args.json {
        print(&format!("{:#}\n", report(&site, &verified, &faults)))?;
    } else {
        fault::print(&faults);
        print(&summary(&site, &verified, &faults)?)?;
    }
    Ok(if fault::has_errors(&faults) { Outcome::Faults } else { Outcome::Success })
}

/// Whether a fault in another file may have kept the chosen ones from being checked in full.
fn hides_results(fault: &Fault, only: &[String], site: &Site) -> bool {
    let lessons = site.lessons.iter().filter(|lesson| only.contains(&lesson.meta.source.path));
    let mut absent = lessons.flat_map(|lesson| lesson.graded_by()).filter(|id| site.problem(id).is_none());
    fault.is_error()
        && (fault.file == load::CONFIG || absent.any(|id| fault.file.split(['/', '.']).any(|part| part == id)))
}

/// The site's root, and the chosen files unless the whole site is meant.
fn scope(paths: &[PathBuf]) -> Result<(PathBuf, Option<Vec<String>>)> {
    let (mut root, mut only) = (None::<PathBuf>, Some(Vec::new()));
    for typed in paths {
        let path = resolved(typed).with_context(|| format!("cannot open {}", typed.display()))?;
        let Some(site) = load::enclosing_site(&path) else {
            bail!(
                "{} is not in a site: no folder at or above it has {}. `patternbook init DIR` starts one",
                typed.display(),
                load::CONFIG
            );
        };
        ensure!(
            *root.get_or_insert_with(|| site.clone()) == site,
            "{} is in another site than the first path",
            typed.display()
        );
        if path == site || path == site.join("content") || path == site.join(load::CONFIG) {
            only = None;
            continue;
        }
        let names = load::markdown_under(&site, &path);
        ensure!(
            !names.is_empty(),
            "{} is not a page of the site: pages are Markdown files under {}",
            typed.display(),
            site.join("content").display()
        );
        only.iter_mut().for_each(|only| only.extend(names.iter().cloned()));
    }
    Ok((root.unwrap_or_default(), only))
}

/// An absolute path. Links are followed only to get rid of `..`, since `content/` or a page may be one.
fn resolved(path: &Path) -> std::io::Result<PathBuf> {
    let real = path.canonicalize()?;
    if path.iter().any(|part| part == "..") { Ok(real) } else { Ok(std::path::absolute(path)?.components().collect()) }
}

struct Totals {
    cases: usize,
    claims: usize,
    mutants: Option<Mutants>,
}

fn totals(verified: &Verified) -> Totals {
    let problems = || verified.problems.values();
    let mutants = problems().filter_map(|problem| problem.mutants.clone()).reduce(|sum, next| Mutants {
        total: sum.total + next.total,
        killed: sum.killed + next.killed,
        survivors: Vec::new(),
    });
    let claims = verified.lessons.values().map(|lesson| lesson.claims).chain(problems().map(|problem| problem.claims));
    Totals { cases: problems().map(|problem| problem.cases).sum(), claims: claims.sum(), mutants }
}

fn report(site: &Site, verified: &Verified, faults: &[Fault]) -> Value {
    let lessons = site.lessons.iter().filter_map(|lesson| {
        let found = verified.lessons.get(&lesson.id)?;
        Some(json!({ "id": lesson.id, "file": lesson.meta.source.path, "claims": found.claims, "tables": found.tables, "narration": verified.traces.get(&lesson.id).map(|it| &it.narration) }))
    });
    let problems = site.problems.iter().filter_map(|problem| {
        let found = verified.problems.get(&problem.id)?;
        let file = &problem.meta.source.path;
        Some(json!({ "id": problem.id, "file": file, "cases": found.cases, "claims": found.claims, "mutants": found.mutants }))
    });
    let Totals { cases, claims, mutants } = totals(verified);
    json!({
        "format": 1,
        "ok": !fault::has_errors(faults),
        "faults": faults,
        "lessons": lessons.collect::<Vec<_>>(),
        "problems": problems.collect::<Vec<_>>(),
        "totals": {
            "lessons": verified.lessons.len(),
            "problems": verified.problems.len(),
            "cases": cases,
            "claims": claims,
            "mutants": mutants.map(|mutants| json!({ "total": mutants.total, "killed": mutants.killed })),
        },
    })
}

fn summary(site: &Site, verified: &Verified, faults: &[Fault]) -> Result<String> {
    let mut text = String::new();
    for (lesson, found) in site.lessons.iter().filter_map(|lesson| Some((lesson, verified.lessons.get(&lesson.id)?))) {
        writeln!(text, "lesson {}: {} executed", lesson.id, count(found.claims, "claim"))?;
    }
    for problem in &site.problems {
        let Some(mutants) = verified.problems.get(&problem.id).and_then(|found| found.mutants.as_ref()) else {
            continue;
        };
        writeln!(text, "problem {}: {} of {} killed", problem.id, mutants.killed, count(mutants.total, "mutant"))?;
        for survivor in &mutants.survivors {
            writeln!(text, "  survivor at {}:{}: {}", problem.meta.source.path, survivor.line, survivor.change)?;
        }
    }
    let Totals { cases, claims, mutants } = totals(verified);
    let counts =
        [(verified.lessons.len(), "lesson"), (verified.problems.len(), "problem"), (cases, "case"), (claims, "claim")];
    write!(text, "Checked {}", counts.map(|(number, noun)| count(number, noun)).join(", "))?;
    if let Some(Mutants { total: total @ 1.., killed, .. }) = mutants {
        let share = 100.0 * killed as f64 / total as f64;
        write!(
            text,
            "; {killed} of {} killed ({share:.1}%), {}",
            count(total, "mutant"),
            count(total - killed, "survivor")
        )?;
    }
    let errors = faults.iter().filter(|fault| fault.is_error()).count();
    match (errors, faults.len() - errors) {
        (0, 0) => writeln!(text, ": no faults")?,
        (errors, warnings) => writeln!(text, ": {}, {}", count(errors, "error"), count(warnings, "warning"))?,
    }
    Ok(text)
}
