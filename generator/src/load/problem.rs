//! A problem's sections.

use std::mem::take;

use super::body::{Group, Reader, split, without_title};
use super::diff;
use crate::markdown::{Anchors, Fence, Node, Role, highlight, slug};
use crate::model::{Block, Example, Mistake, Problem, Program};

const HEADINGS: [&str; 8] =
    ["Examples", "Constraints", "Starter", "Hints", "Solution", "Plain approach", "Mistakes", "Tests"];
/// The blocks that a problem has once, and their sections.
const BLOCKS: [(Role, &str); 5] = [
    (Role::Constraints, "Constraints"),
    (Role::Starter, "Starter"),
    (Role::Solution, "Solution"),
    (Role::Oracle, "Plain approach"),
    (Role::Tests, "Tests"),
];
const VERDICTS: [&str; 5] = ["wrong_answer", "time_limit", "memory_limit", "output_limit", "runtime_error"];

pub(super) fn read(problem: &mut Problem, nodes: Vec<Node>, reader: &mut Reader) {
    problem.claims = take(&mut reader.document.claims);
    problem.setup = take(&mut reader.document.setup);
    let (statement, groups) = split(without_title(nodes), 2);
    let names: Vec<_> = reader
        .match_headings(&groups, &HEADINGS)
        .into_iter()
        .map(|index| index.map_or("", |index| HEADINGS[index]))
        .collect();
    let lines: Vec<_> = groups.iter().map(|group| group.title.line).collect();
    let line_of = |heading: &str| names.iter().position(|name| *name == heading).map_or(1, |index| lines[index]);
    problem.statement_html = section_html(problem, "", statement, reader);

    let (mut mistakes, mut has_example) = (Vec::new(), false);
    for (Group { title, nodes }, name) in groups.into_iter().zip(names.iter().copied()) {
        if matches!(name, "Starter" | "Tests") {
            reader.document.anchors.remove(&title.heading.anchor);
        }
        match name {
            "Examples" => has_example |= examples(problem, nodes, reader),
            "Hints" => hints(problem, nodes, reader),
            "Mistakes" => mistakes.extend(nodes),
            _ => {
                let html = section_html(problem, name, nodes, reader);
                match name {
                    "Constraints" => problem.constraints_html = html,
                    "Solution" => problem.solution_html = html,
                    "Plain approach" => problem.oracle_html = html,
                    // Prose beside the hidden blocks is for authors.
                    "Starter" | "Tests" => {}
                    _ => problem.more_html += &(title.element() + &html),
                }
            }
        }
    }
    // Mistakes are edits to the solution, wherever it comes.
    let (stray, groups) = split(mistakes, 3);
    section_html(problem, "", stray, reader);
    let mut ids = Anchors::default();
    for group in groups {
        let id = ids.distinct(&slug(&group.title.heading.text));
        reader.document.anchors.remove(&group.title.heading.anchor);
        reader.document.anchors.distinct(&format!("mistake-{id}"));
        let mistake = mistake(problem, id, group, reader);
        problem.mistakes.extend(mistake);
    }
    problem.more_html += &reader.document.footnotes_html;

    let example = "`patternbook new problem ID` writes an example of each part";
    if problem.statement_html.is_empty() {
        reader.missing(1, "this problem has no statement", "write it before the first heading");
    }
    if !has_example {
        reader.missing(line_of("Examples"), "this problem has no `text example` block under `## Examples`", example);
    }
    for (role, heading) in BLOCKS {
        if slot(problem, role).is_some_and(|block| block.text.trim().is_empty()) {
            reader.missing(line_of(heading), format!("this problem has no {role} block under `## {heading}`"), example);
        }
    }
}

fn slot(problem: &mut Problem, role: Role) -> Option<&mut Block> {
    match role {
        Role::Constraints => Some(&mut problem.constraints),
        Role::Starter => Some(&mut problem.starter),
        Role::Solution => Some(&mut problem.solution),
        Role::Oracle => Some(&mut problem.oracle),
        Role::Tests => Some(&mut problem.tests),
        _ => None,
    }
}

/// Stores the section's own block, and gives what readers see of the section.
fn section_html(problem: &mut Problem, section: &str, nodes: Vec<Node>, reader: &mut Reader) -> String {
    let mut html = String::new();
    for node in nodes {
        match node {
            Node::Heading(title) => html += &title.element(),
            Node::Prose(prose) => html += &prose.html,
            Node::Fence(fence) => {
                if !BLOCKS.contains(&(fence.role, section)) {
                    misplaced(&fence, reader);
                } else if matches!(fence.role, Role::Solution | Role::Oracle) {
                    html += &highlight::block(&fence.block.text, "python");
                }
                match slot(problem, fence.role) {
                    Some(block) if block.line != 0 => reader.twice(&fence),
                    Some(block) => *block = fence.block,
                    None => {}
                }
            }
        }
    }
    html
}

fn misplaced(fence: &Fence, reader: &mut Reader) {
    let hint = match (fence.role, BLOCKS.iter().find(|(role, _)| *role == fence.role)) {
        (_, Some((_, heading))) => format!("put it under `## {heading}`"),
        (Role::Example, _) => "put it under `## Examples`".to_owned(),
        (Role::Mistake | Role::MistakeDiff, _) => "put it under a `###` heading in `## Mistakes`".to_owned(),
        _ => "a problem has no such block: remove the word after the language to only show it".to_owned(),
    };
    reader.fault(fence.block.line, format!("a {} block does not belong here", fence.role), hint);
}

/// Whether there was an example block, readable or not.
fn examples(problem: &mut Problem, nodes: Vec<Node>, reader: &mut Reader) -> bool {
    let mut any = false;
    for node in nodes {
        match node {
            Node::Fence(fence) if fence.role == Role::Example => {
                any = true;
                if let Some([(input, _), (output, _)]) = reader.keyed(&fence, ["input", "output"]) {
                    problem.examples.push(Example {
                        input,
                        output,
                        explanation_html: String::new(),
                        line: fence.block.line,
                    });
                }
            }
            node => {
                let html = section_html(problem, "", vec![node], reader);
                *problem
                    .examples
                    .last_mut()
                    .map_or(&mut problem.examples_html, |example| &mut example.explanation_html) += &html;
            }
        }
    }
    any
}

fn hints(problem: &mut Problem, nodes: Vec<Node>, reader: &mut Reader) {
    for node in nodes {
        let line = match node {
            Node::Prose(prose) if !prose.items.is_empty() => {
                problem.hints_html.extend(prose.items);
                continue;
            }
            Node::Prose(prose) => prose.line,
            Node::Heading(title) => title.line,
            Node::Fence(fence) => fence.block.line,
        };
        reader.fault(line, "`## Hints` holds only a numbered list", "make this an item, or indent it under one");
    }
}

fn mistake(problem: &mut Problem, id: String, group: Group, reader: &mut Reader) -> Option<Mistake> {
    let Group { title, nodes } = group;
    let (mut html, mut diagnosis, mut code) = (String::new(), None, None);
    for node in nodes {
        match node {
            Node::Fence(fence) if matches!(fence.role, Role::Mistake | Role::MistakeDiff) => {
                html += &if fence.role == Role::Mistake {
                    highlight::block(&fence.block.text, "python")
                } else {
                    diff::html(&fence.block)
                };
                match code {
                    Some(_) => {
                        reader.fault(fence.block.line, "a mistake has one block", "give this one its own `###` heading")
                    }
                    None => code = Some(fence),
                }
            }
            node => {
                if let Node::Prose(prose) = &node {
                    diagnosis = diagnosis.or_else(|| prose.paragraph().map(|_| prose.text.clone()));
                }
                html += &section_html(problem, "", vec![node], reader);
            }
        }
    }
    if diagnosis.is_none() {
        reader.missing(
            title.line,
            "this mistake has no diagnosis",
            "say in one line under the heading what goes wrong",
        );
    }
    let Some(fence) = code else {
        reader.missing(title.line, "this mistake has no code", "add a `diff mistake` or a `python mistake` block");
        return None;
    };
    let verdict = fence.argument("verdict").unwrap_or(VERDICTS[0]).to_lowercase();
    if !VERDICTS.contains(&verdict.as_str()) {
        let fault = reader.source.fault(fence.block.line, format!("a mistake's verdict cannot be `{verdict}`"));
        reader.report(fault.hint(format!("write one of: {}", VERDICTS.join(", "))).suggest(&verdict, VERDICTS));
        return None;
    }
    let is_diff = fence.role == Role::MistakeDiff;
    let source = match &problem.solution.text {
        _ if !is_diff => fence.block.text,
        solution if solution.is_empty() => return None,
        solution => {
            let solution = Program { source: solution.clone(), ..Program::default() };
            diff::undo(&fence.block, &solution, "solution", reader.source)
                .map_err(|fault| reader.report(fault))
                .ok()?
                .source
        }
    };
    let (diagnosis, line) = (diagnosis.unwrap_or_default(), fence.block.line);
    Some(Mistake {
        id,
        title: title.heading.text,
        title_html: title.html,
        diagnosis,
        verdict,
        source,
        html,
        is_diff,
        line,
    })
}
