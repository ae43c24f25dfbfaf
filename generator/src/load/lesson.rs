//! A lesson's sections.

use std::mem::take;

use super::body::{Group, Reader, push_prose, split, without_title};
use super::lesson_blocks;
use crate::markdown::{self, Node, Title};
use crate::model::{Heading, Lesson, Part, Section};

pub(super) struct Known {
    pub name: &'static str,
    pub heading: &'static str,
    always_required: bool,
}

const fn known(name: &'static str, heading: &'static str, always_required: bool) -> Known {
    Known { name, heading, always_required }
}

pub(super) const SECTIONS: [Known; 13] = [
    known("problem", "The problem", true),
    known("idea", "The idea", false),
    known("spot", "Spot it", false),
    known("template", "Template", true),
    known("invariant", "Invariant", true),
    known("debugger", "See it run", false),
    known("gotchas", "Gotchas", false),
    known("lookalikes", "Not this one if", false),
    known("deep-dive", "Deep dive", true),
    known("pitch", "60-second pitch", false),
    known("questions", "Common questions", true),
    known("reasoning", "Reasoning", false),
    known("practice", "Practice", false),
];

pub(super) fn read(lesson: &mut Lesson, nodes: Vec<Node>, require: &[String], reader: &mut Reader) {
    let nodes = without_title(nodes);
    let titles: Vec<_> = nodes
        .iter()
        .filter_map(|node| if let Node::Heading(title) = node { Some(title.clone()) } else { None })
        .collect();
    lesson.meta.headings = titles.iter().map(|title| title.heading.clone()).collect();
    lesson.claims = take(&mut reader.document.claims);
    lesson.setup = take(&mut reader.document.setup);
    lesson.footnotes_html = take(&mut reader.document.footnotes_html);
    // Gotchas are edits to the template, wherever it comes.
    lesson_blocks::template(lesson, &nodes, reader);

    let (intro, groups) = split(nodes, 2);
    lesson.intro_html = prose_only(intro, reader);
    let names = reader.match_headings(&groups, &SECTIONS.map(|section| section.heading));
    for (group, index) in groups.into_iter().zip(names) {
        let section = section(lesson, index.map_or("own", |index| SECTIONS[index].name), group, reader);
        lesson.sections.push(section);
    }
    if !lesson.sections.iter().any(|section| section.name == "practice") {
        let anchor = reader.document.anchors.distinct("practice");
        lesson.meta.headings.push(Heading { level: 2, anchor: anchor.clone(), text: "Practice".to_owned() });
        lesson.sections.push(Section {
            name: "practice",
            anchor,
            title_html: "Practice".to_owned(),
            parts: Vec::new(),
        });
    }
    for known in SECTIONS.iter().filter(|known| known.always_required || require.iter().any(|name| name == known.name))
    {
        if !lesson.sections.iter().any(|section| section.name == known.name) {
            report_absent(known, &titles, reader);
        }
    }
    lesson.claims.sort_by_key(|claim| claim.line);
}

fn report_absent(known: &Known, titles: &[Title], reader: &mut Reader) {
    let message = format!("this lesson has no `## {}` section", known.heading);
    match titles.iter().find(|title| title.heading.text.eq_ignore_ascii_case(known.heading)) {
        Some(title) => reader.missing(title.line, message, "a section's heading starts with exactly two `#`"),
        None if known.always_required => {
            reader.missing(1, message, "every lesson needs one; a draft (draft = true) may wait")
        }
        None => reader.missing(1, message, "`require` in site.toml asks for it"),
    }
}

fn section(lesson: &mut Lesson, name: &'static str, group: Group, reader: &mut Reader) -> Section {
    let Group { title, mut nodes } = group;
    let is_empty = nodes.is_empty();
    let mut items = Vec::new();
    if matches!(name, "gotchas" | "questions") {
        (nodes, items) = split(nodes, 3);
    }
    if name == "pitch" {
        let texts = nodes
            .iter()
            .filter_map(|node| if let Node::Prose(prose) = node { Some(prose.text.as_str()) } else { None });
        lesson.pitch = texts.collect::<Vec<_>>().join("\n\n");
    }
    let had_items = !items.is_empty();
    let had_block =
        nodes.iter().any(|node| matches!(node, Node::Fence(fence) if lesson_blocks::home(fence.role) == Some(name)));
    let mut parts = parts(lesson, name, nodes, reader);
    for item in items {
        parts.extend(if name == "gotchas" {
            lesson_blocks::gotcha(lesson, item, reader)
        } else {
            Some(question(item, reader))
        });
    }
    let has_sentence = parts.iter().any(|part| matches!(part, Part::InvariantSentence { .. }));
    let lack = match name {
        "template" if lesson.template.is_none() => Some("has no `python template` block"),
        "invariant" if !had_block => Some("has no `python invariant at=LABEL` block"),
        "invariant" if !has_sentence => Some("does not start with the invariant as one sentence"),
        "debugger" if !had_block => Some("has no `toml debugger` block"),
        "gotchas" if !had_items => Some("has no `###` heading for a gotcha"),
        "questions" if !had_items => Some("has no `###` heading for a question"),
        "own" | "practice" => None,
        _ => is_empty.then_some("is empty"),
    };
    if let Some(lack) = lack {
        reader.missing(
            title.line,
            format!("the section `{}` {lack}", title.heading.text),
            "`patternbook new lesson ID` writes an example of each part",
        );
    }
    Section { name, anchor: title.heading.anchor, title_html: title.html, parts }
}

fn parts(lesson: &mut Lesson, section: &str, nodes: Vec<Node>, reader: &mut Reader) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut sentence = None;
    for node in nodes {
        match node {
            Node::Heading(title) => push_prose(&mut parts, &title.element()),
            Node::Fence(fence) => parts.extend(lesson_blocks::part(lesson, section, fence, reader)),
            Node::Prose(prose) => match prose.paragraph() {
                Some(html) if section == "invariant" && sentence.is_none() => {
                    parts.push(Part::InvariantSentence { html: html.to_owned() });
                    sentence = Some(prose.text);
                }
                _ if section == "idea"
                    && prose.html.starts_with("<ol>")
                    && !prose.items.is_empty()
                    && !parts.iter().any(|part| matches!(part, Part::Flow { .. })) =>
                {
                    let stages = prose.items.iter().map(|item| markdown::inline(item).unwrap_or(item).to_owned());
                    parts.push(Part::Flow { stages_html: stages.collect() });
                }
                _ => push_prose(&mut parts, &prose.html),
            },
        }
    }
    if let (Some(invariant), Some(sentence)) = (&mut lesson.invariant, sentence) {
        invariant.sentence = sentence;
    }
    parts
}

fn question(group: Group, reader: &mut Reader) -> Part {
    if group.nodes.is_empty() {
        reader.missing(group.title.line, "this question has no answer", "write it under the heading");
    }
    Part::Question {
        anchor: group.title.heading.anchor,
        title_html: group.title.html,
        answer_html: prose_only(group.nodes, reader),
    }
}

/// The markup of a place where no block with a role belongs.
pub(super) fn prose_only(nodes: Vec<Node>, reader: &mut Reader) -> String {
    let mut html = String::new();
    for node in nodes {
        match node {
            Node::Heading(title) => html += &title.element(),
            Node::Prose(prose) => html += &prose.html,
            Node::Fence(fence) => lesson_blocks::misplaced(&fence, reader),
        }
    }
    html
}
