//! Proves a problem's suite.

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Found, VerifiedProblem};
use crate::harness::Harness;
use crate::harness::reply::{self, Place};
use crate::model::Problem;

/// Roughly the seconds that checking it takes: a slow mistake runs until its time limit.
pub(super) fn cost(problem: &Problem) -> f64 {
    let slow = problem.mistakes.iter().filter(|mistake| mistake.verdict == "time_limit").count();
    1.0 + slow as f64 * problem.judge["seconds"].as_f64().unwrap_or(3.0)
}

/// The harness's `Problem` for requests that need only its suite, so that editing a mistake reruns none of them.
pub(super) fn without_mistakes(problem: &Problem) -> Value {
    let mut data = problem.to_harness();
    data["mistakes"] = json!([]);
    data
}

pub(super) fn verify(problem: &Problem, mutants: bool, harness: &Harness) -> Result<Found> {
    let mut data = problem.to_harness();
    for mistake in data["mistakes"].as_array_mut().into_iter().flatten() {
        // Prose: rewording it should run no Python.
        mistake["diagnosis"] = "".into();
    }
    let reply = harness.request(&json!({
        "kind": "check_problem",
        "problem": data,
        "setup": reply::joined(&problem.setup),
        "claims": problem.claims,
        "no_slow": problem.no_slow.as_ref().map(|_| "given"),
    }))?;
    let locate = |place: &Place| match place.name {
        "starter" => Some(place.under(problem.starter.line)),
        "solution" => Some(place.under(problem.solution.line)),
        "oracle" => Some(place.under(problem.oracle.line)),
        "constraints" => Some(place.under(problem.constraints.line)),
        "tests" => Some(place.under(problem.tests.line)),
        "judge" => Some(problem.judge_line),
        "examples" => problem
            .examples
            .get(place.index)
            .map(|it| if place.field == "output" { it.output_line } else { it.input_line }),
        "mistakes" => {
            problem.mistakes.get(place.index).map(|it| if it.is_diff { it.line } else { place.under(it.line) })
        }
        "setup" => place.in_joined(&problem.setup),
        "claims" => place.in_claims(&problem.claims),
        _ => None,
    };
    let mut faults = reply::faults(&reply, &problem.meta.source, locate);
    let mut verified = VerifiedProblem::deserialize(&reply).unwrap_or_default();
    // A request of its own, so that the plain check is cached for runs with and without it.
    if mutants && faults.is_empty() {
        let reply = harness.request(&json!({ "kind": "check_mutants", "problem": without_mistakes(problem) }))?;
        faults = reply::faults(&reply, &problem.meta.source, locate);
        verified.mutants = Option::deserialize(&reply["mutants"]).unwrap_or_default();
    }
    for survivor in verified.mutants.iter_mut().flat_map(|mutants| &mut mutants.survivors) {
        survivor.line += problem.solution.line;
    }
    let mut found = Found { faults, ..Found::default() };
    found.verified.problems.insert(problem.id.clone(), verified);
    Ok(found)
}
