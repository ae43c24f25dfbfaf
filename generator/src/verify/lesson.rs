//! Proves what a lesson claims.

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use super::problem::without_mistakes;
use super::{Found, VerifiedLesson};
use crate::debugger;
use crate::fault::Fault;
use crate::harness::{Harness, reply};
use crate::model::{Block, Lesson, Listing, Problem, Site};

/// `None` if the problem cannot be run.
fn suite(site: &Site, id: &str) -> Option<Value> {
    site.problem(id).filter(|problem| problem.is_complete()).map(without_mistakes)
}

pub(super) fn verify(site: &Site, lesson: &Lesson, harness: &Harness) -> Result<Found> {
    let mut found = Found::default();
    // Loading has reported what is missing.
    let Some(template) = &lesson.template else { return Ok(found) };
    for problem in lesson.graded_by().filter_map(|id| site.problem(id)).filter(|problem| !problem.is_complete()) {
        let message = format!("this cannot be checked until the problem `{}` has all its blocks", problem.id);
        found.faults.push(blocked(lesson.meta.source.fault(template.line, message), problem));
    }
    let Some(problem) = suite(site, &lesson.problem) else { return Ok(found) };

    let mut verified = claims(site, lesson, template, &problem, harness, &mut found)?;
    let recall = harness.request(&json!({ "kind": "recall_hints", "source": template.program.source }))?;
    verified.hints = Vec::deserialize(&recall["hints"]).unwrap_or_default();
    verified.signature = recall["signature"].as_str().unwrap_or_default().to_owned();
    if found.faults.is_empty() {
        found.faults = reply::faults(&recall, &lesson.meta.source, |place| Some(place.under(template.line)));
    }
    // The debugger runs these parts too, and would only give their faults again.
    let blocks = lesson.setup.iter().chain(lesson.invariant.iter().map(|it| &it.code)).map(Block::lines);
    let gotchas = lesson.gotchas.iter().flat_map(|it| [it.lines.diff, it.lines.input]).map(|line| line..=line);
    let mut parts = blocks.chain(gotchas).chain([template.lines()]);
    let broken = parts.any(|part| found.faults.iter().any(|fault| fault.line.is_some_and(|line| part.contains(&line))));
    if !broken && let Some(block) = &lesson.debugger {
        found.add_debugger(&lesson.id, debugger::for_lesson(block, lesson, template, &problem, harness)?);
    }
    found.verified.lessons.insert(lesson.id.clone(), verified);
    Ok(found)
}

/// Shown only when the problem's own fault is not.
fn blocked(fault: Fault, problem: &Problem) -> Fault {
    let file = &problem.meta.source.path;
    fault.hint(format!("`patternbook check {file}` says what is wrong")).follows_file(file)
}

fn claims(
    site: &Site,
    lesson: &Lesson,
    template: &Listing,
    problem: &Value,
    harness: &Harness,
    found: &mut Found,
) -> Result<VerifiedLesson> {
    let variants: Vec<_> =
        lesson.variants.iter().filter_map(|variant| Some((variant, suite(site, &variant.problem)?))).collect();
    let sent_variants = variants
        .iter()
        .map(|(it, problem)| json!({ "name": it.name, "program": it.listing.program, "problem": problem }));
    let gotchas = lesson
        .gotchas
        .iter()
        .map(|it| json!({ "program": it.program, "input": it.input, "right": it.right, "wrong": it.wrong }));
    let reply = harness.request(&json!({
        "kind": "check_lesson",
        "problem": problem,
        "template": template.program,
        "variants": sent_variants.collect::<Vec<_>>(),
        "setup": reply::joined(&lesson.setup),
        "invariant": lesson.invariant.as_ref().map(|it| json!({ "at": it.at, "code": it.code.text })),
        "gotchas": gotchas.collect::<Vec<_>>(),
        "claims": lesson.claims,
    }))?;
    let mut faults = reply::faults(&reply, &lesson.meta.source, |place| match place.name {
        "variants" => variants.get(place.index).map(|(variant, _)| place.under(variant.listing.line)),
        "invariant" => lesson.invariant.as_ref().map(|invariant| place.under(invariant.code.line)),
        "gotchas" => lesson.gotchas.get(place.index).map(|gotcha| match place.field {
            "input" => gotcha.lines.input,
            "right" => gotcha.lines.right,
            "wrong" => gotcha.lines.wrong,
            _ => gotcha.lines.diff,
        }),
        "setup" => place.in_joined(&lesson.setup),
        "claims" => place.in_claims(&lesson.claims),
        "template" => Some(place.under(template.line)),
        _ => Some(template.line),
    });
    for (fault, sent) in faults.iter_mut().zip(reply["faults"].as_array().into_iter().flatten()) {
        if let Some(problem) = sent["problem"].as_str().and_then(|id| site.problem(id)) {
            *fault = blocked(fault.clone(), problem);
        }
    }
    found.faults.append(&mut faults);
    Ok(VerifiedLesson {
        claims: usize::deserialize(&reply["claims"]).unwrap_or_default(),
        tables: Vec::deserialize(&reply["tables"]).unwrap_or_default(),
        ..VerifiedLesson::default()
    })
}
