//! Frames from the harness's traces of a template and of its gotchas.

use serde_json::{Value, json};

use super::spec::Spec;
use super::{Checked, Comparison, Runs};
use crate::fault::Fault;
use crate::harness::{Harness, reply};
use crate::model::{Lesson, Program};

const LESSON_STEPS: usize = 5_000;
/// A gotcha may never end, and its trace is part of the page's data.
const GOTCHA_STEPS: usize = 600;

pub struct Subject<'a> {
    pub program: &'a Program,
    /// With its problem, as the harness takes it. A demo has neither.
    pub lesson: Option<(&'a Lesson, &'a Value)>,
}

pub fn runs(spec: &Spec, subject: &Subject, harness: &Harness) -> Checked<Runs> {
    let lesson = subject.lesson.map(|(lesson, _)| lesson);
    let request = json!({
        "kind": "trace",
        "program": subject.program,
        "spec": spec.data,
        "setup": lesson.map_or(String::new(), |lesson| reply::joined(&lesson.setup)),
        "invariant": lesson.and_then(|lesson| lesson.invariant.as_ref()).map(|it| json!({ "at": it.at, "code": it.code.text })),
    });
    let trace = |program: &Program, input: &str, steps: usize, strict: bool| {
        let mut request = request.clone();
        request["problem"] = json!(subject.lesson.map(|(_, problem)| problem));
        (request["program"], request["input"]) = (json!(program), json!(input));
        (request["steps"], request["strict"]) = (json!(steps), json!(strict));
        harness.request(&request)
    };
    let main = trace(subject.program, &spec.input, LESSON_STEPS, true)?;
    let faults = faults(spec, &main);
    if !faults.is_empty() {
        return Ok(Err(faults));
    }
    let mut gotchas = Vec::new();
    for gotcha in lesson.map_or(&[][..], |lesson| &lesson.gotchas) {
        let input = gotcha.input.trim().to_owned();
        let right = (input != spec.input).then(|| trace(subject.program, &input, GOTCHA_STEPS, false)).transpose()?;
        let steps = if right.is_some() { GOTCHA_STEPS } else { GOTCHA_STEPS.max(2 * step_count(&main)) };
        let wrong = trace(&gotcha.program, &input, steps, false)?;
        if let Some(why) = right.iter().chain([&wrong]).find_map(refusal) {
            let fault = lesson
                .map(|it| it.meta.source.fault(gotcha.lines.input, format!("this gotcha cannot be traced. {why}")));
            return Ok(Err(Vec::from_iter(fault)));
        }
        gotchas.push(Comparison { input, right: right.as_ref().map(run), wrong: run(&wrong) });
    }
    Ok(Ok(Runs { main: run(&main), request: lesson.map(|_| request), gotchas }))
}

fn run(reply: &Value) -> Value {
    json!({ "trace": reply["trace"] })
}

fn step_count(reply: &Value) -> usize {
    reply["trace"]["steps"].as_array().map_or(0, |numbers| numbers.len() / 3)
}

fn refusal(reply: &Value) -> Option<&str> {
    reply["refusal"].as_str().or(reply["failure"].as_str())
}

fn faults(spec: &Spec, reply: &Value) -> Vec<Fault> {
    if let Some(why) = refusal(reply) {
        return vec![spec.fault("input", format!("the debugger cannot trace this input. {why}"))];
    }
    reply::placed_faults(reply, |at, _, message| spec.fault(at.trim_start_matches("spec."), message))
}
