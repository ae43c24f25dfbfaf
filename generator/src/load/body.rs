//! Renders a file's body, and holds what reading lessons and problems have in common.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::head::{Head, Item};
use super::index::Index;
use super::links::{AnchorLink, Links};
use super::{lesson, page, problem, program};
use crate::fault::{Fault, nearest};
use crate::markdown::{self, Document, Fence, Node, Title, highlight};
use crate::model::{Block, Listing, Part, Source};

#[derive(Debug)]
pub(super) struct Body {
    pub item: Item,
    pub anchors: BTreeSet<String>,
    pub links: Vec<AnchorLink>,
    pub faults: Vec<Fault>,
}

impl Body {
    pub fn read(head: &Head, index: &Index, highlight: bool) -> Self {
        let (meta, source) = (head.item.meta(), head.source());
        let mut links = Links::new(index, source, &meta.url);
        let mut document = markdown::parse(markdown::Input {
            source,
            offset: head.offset,
            executed: matches!(head.item, Item::Lesson(_) | Item::Problem(_)),
            highlight,
            resolve: &mut |link, line| links.resolve(link, line),
        });
        let nodes = std::mem::take(&mut document.nodes);
        let mut reader = Reader { source, document, draft: meta.draft };
        let mut item = head.item.clone();
        let meta = match &mut item {
            Item::Page(page) => {
                let page = Arc::make_mut(page);
                page::read(page, nodes, &mut reader);
                &mut page.meta
            }
            Item::Pattern(pattern) => {
                let pattern = Arc::make_mut(pattern);
                page::read_pattern(pattern, nodes, &mut reader);
                &mut pattern.meta
            }
            Item::Lesson(lesson) => {
                let lesson = Arc::make_mut(lesson);
                lesson::read(lesson, nodes, &index.require, &mut reader);
                &mut lesson.meta
            }
            Item::Problem(problem) => {
                let problem = Arc::make_mut(problem);
                problem::read(problem, nodes, &mut reader);
                &mut problem.meta
            }
        };
        let Document { anchors, mut faults, has_math, .. } = reader.document;
        meta.has_math = has_math;
        faults.append(&mut links.faults);
        Self { item, anchors: anchors.into_set(), links: links.anchors, faults }
    }
}

pub(super) struct Reader<'a> {
    pub source: &'a Source,
    /// Without its nodes.
    pub document: Document,
    draft: bool,
}

/// A heading and what is under it.
pub(super) struct Group {
    pub title: Title,
    pub nodes: Vec<Node>,
}

impl Reader<'_> {
    pub fn report(&mut self, fault: Fault) {
        self.document.faults.push(fault);
    }

    pub fn fault(&mut self, line: usize, message: impl Into<String>, hint: impl Into<String>) {
        self.report(self.source.fault(line, message).hint(hint));
    }

    /// A part that is not there. A draft may lack it.
    pub fn missing(&mut self, line: usize, message: impl Into<String>, hint: impl Into<String>) {
        if self.document.garbled {
            return;
        }
        let fault = self.source.fault(line, message).hint(hint);
        self.report(if self.draft { fault.warning() } else { fault });
    }

    pub fn twice(&mut self, fence: &Fence) {
        self.fault(fence.block.line, format!("this is a second {} block", fence.role), "keep one");
    }

    pub fn listing(&mut self, block: &Block) -> Listing {
        let program = program::read(block, self.source, &mut self.document.faults);
        Listing { html: highlight::listing(&program.source), program, line: block.line }
    }

    /// For each group, which of `headings` it has. A near miss counts, with a fault, unless the real one is there too.
    pub fn match_headings(&mut self, groups: &[Group], headings: &[&str]) -> Vec<Option<usize>> {
        let typed = |group: &Group| {
            group.title.heading.text.trim_end_matches(':').split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let position = |text: &str| headings.iter().position(|heading| heading.eq_ignore_ascii_case(text));
        let mut found: Vec<_> = groups.iter().map(|group| position(&typed(group))).collect();
        let mut seen: BTreeSet<_> = BTreeSet::new();
        for (group, found) in groups.iter().zip(&found) {
            if let Some(index) = found.filter(|index| !seen.insert(*index)) {
                self.fault(
                    group.title.line,
                    format!("this is a second `## {}` section", headings[index]),
                    "join the two",
                );
            }
        }
        for (group, found) in groups.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
            let text = typed(group);
            let absent =
                || headings.iter().enumerate().filter(|(index, _)| !seen.contains(index)).map(|(_, heading)| *heading);
            let with_article = absent().find(|heading| heading.eq_ignore_ascii_case(&format!("the {text}")));
            if let Some(meant) = with_article.map(str::to_owned).or_else(|| nearest(&text, absent())) {
                self.fault(
                    group.title.line,
                    format!("no section is called `{text}`"),
                    format!("did you mean `## {meant}`?"),
                );
                *found = position(&meant);
                seen.extend(*found);
            }
        }
        found
    }

    /// The values of a block of `key: value` lines, each with its file line. A value may go on over more lines.
    pub fn keyed<const N: usize>(&mut self, fence: &Fence, keys: [&str; N]) -> Option<[(String, usize); N]> {
        let mut values = [const { (String::new(), 0) }; N];
        let mut current = None;
        let faults = self.document.faults.len();
        for (text, line) in fence.block.text.lines().zip(fence.block.line + 1..).filter(|(text, _)| !text.is_empty()) {
            let pair = text.split_once(':').filter(|(key, _)| key.trim().chars().all(char::is_alphabetic));
            let form = || format!("write {}", keys.map(|key| format!("`{key}: ...`")).join(", "));
            match pair.map(|(key, value)| (key.trim(), value.trim())) {
                Some((key, value)) => match keys.iter().position(|known| known.eq_ignore_ascii_case(key)) {
                    Some(index) if values[index].1 != 0 => {
                        self.fault(line, format!("`{key}:` is given twice"), "use one block for each")
                    }
                    Some(index) => (values[index], current) = ((value.to_owned(), line), Some(index)),
                    None => self.report(
                        self.source.fault(line, format!("unknown key `{key}`")).hint(form()).suggest(key, keys),
                    ),
                },
                None => match current.map(|index| &mut values[index].0) {
                    Some(value) if value.is_empty() => value.push_str(text),
                    Some(value) => value.extend(["\n", text]),
                    None => self.fault(line, "this line has no key", form()),
                },
            }
        }
        if let Some(index) =
            values.iter().position(|(value, _)| value.is_empty()).filter(|_| self.document.faults.len() == faults)
        {
            self.fault(
                fence.block.line,
                format!("this {} block has no `{}:` value", fence.role, keys[index]),
                "add that line",
            );
        }
        (self.document.faults.len() == faults).then_some(values)
    }
}

/// Splits nodes at the headings of one level. What precedes the first is returned apart.
pub(super) fn split(nodes: Vec<Node>, level: u8) -> (Vec<Node>, Vec<Group>) {
    let (mut before, mut groups) = (Vec::new(), Vec::<Group>::new());
    for node in nodes {
        match node {
            Node::Heading(title) if title.heading.level == level => groups.push(Group { title, nodes: Vec::new() }),
            node => groups.last_mut().map_or(&mut before, |group| &mut group.nodes).push(node),
        }
    }
    (before, groups)
}

/// Drops an opening `# Title`: it reads well on GitHub, but the page shows the front matter's.
pub(super) fn without_title(mut nodes: Vec<Node>) -> Vec<Node> {
    if matches!(nodes.first(), Some(Node::Heading(title)) if title.heading.level == 1) {
        nodes.remove(0);
    }
    nodes
}

/// Adds markup to the parts, joining it to any prose just before.
pub(super) fn push_prose(parts: &mut Vec<Part>, markup: &str) {
    match parts.last_mut() {
        Some(Part::Prose { html }) => html.push_str(markup),
        _ => parts.push(Part::Prose { html: markup.to_owned() }),
    }
}
