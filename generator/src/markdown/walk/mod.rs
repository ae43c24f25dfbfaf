//! One pass over the parser's events.

mod code;
mod links;

use std::mem::take;

use pulldown_cmark::{BlockQuoteKind, Event, Parser, Tag, TagEnd, TextMergeWithOffset};

use super::footnotes::Footnotes;
use super::{Document, EXTENSIONS, Input, Node, Prose, Title, anchors, math};
use crate::model::Heading;

const DEEPEST: usize = 64;

pub fn parse(input: Input) -> Document {
    let source = input.source;
    let first_line = 1 + source.text[..input.offset].matches('\n').count();
    let text = math::escape_prices(&source.text[input.offset..]);
    let line_ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut walker = Walker {
        input,
        document: Document::default(),
        footnotes: Footnotes::default(),
        events: Vec::new(),
        text: String::new(),
        open: Vec::new(),
    };
    for (event, range) in TextMergeWithOffset::new(Parser::new_ext(&text, EXTENSIONS).into_offset_iter()) {
        let line = first_line + line_ends.partition_point(|end| *end < range.start);
        if walker.open.len() > DEEPEST {
            walker.fault(line, format!("this Markdown nests more than {DEEPEST} deep"), "flatten its lists and quotes");
            break;
        }
        walker.event(event, line);
        if walker.open.is_empty() {
            walker.finish_block(line);
        }
    }
    Document { footnotes_html: walker.footnotes.into_html(), ..walker.document }
}

struct Walker<'a, 'e> {
    input: Input<'a>,
    document: Document,
    footnotes: Footnotes,
    /// The top-level block so far, and its plain text.
    events: Vec<Event<'e>>,
    text: String,
    open: Vec<Open>,
}

/// Where an element that has not ended began.
struct Open {
    event: usize,
    text: usize,
    line: usize,
}

impl<'e> Walker<'_, 'e> {
    fn fault(&mut self, line: usize, message: impl Into<String>, hint: &str) {
        self.document.faults.push(self.input.source.fault(line, message).hint(hint));
    }

    fn warn(&mut self, line: usize, message: impl Into<String>, hint: &str) {
        self.document.faults.push(self.input.source.fault(line, message).hint(hint).warning());
    }

    fn event(&mut self, event: Event<'e>, line: usize) {
        if matches!(event, Event::Start(Tag::HtmlBlock)) {
            self.push_block(String::new());
        }
        match &event {
            Event::Start(_) => self.open.push(Open { event: self.events.len(), text: self.text.len(), line }),
            Event::End(end) => return self.close(*end),
            Event::Text(text) => {
                let in_code = matches!(self.events.last(), Some(Event::Start(Tag::CodeBlock(_))));
                if !in_code && text.contains(']') {
                    self.loose_links(text, line);
                }
                self.text.push_str(text);
            }
            Event::Code(text) => self.text.push_str(text),
            Event::SoftBreak | Event::HardBreak => self.text.push(' '),
            Event::Html(html) | Event::InlineHtml(html) => self.document.anchors.scan(html),
            Event::InlineMath(tex) => return self.math(tex, false, line),
            Event::DisplayMath(tex) => return self.math(tex, true, line),
            Event::FootnoteReference(label) => {
                let html = self.footnotes.reference(label, &mut self.document.anchors);
                return self.events.push(Event::InlineHtml(html.into()));
            }
            Event::Rule | Event::TaskListMarker(_) => {}
        }
        self.events.push(event);
    }

    fn math(&mut self, tex: &str, display: bool, line: usize) {
        self.text.push_str(tex);
        self.document.has_math = true;
        match math::render(tex, display) {
            Ok(html) => self.events.push(Event::InlineHtml(html.into())),
            Err(why) => self.fault(line, format!("this formula cannot be read: {why}"), "for a dollar sign, write \\$"),
        }
    }

    fn close(&mut self, end: TagEnd) {
        let Some(open) = self.open.pop() else { return };
        match end {
            TagEnd::Heading(level) => return self.heading(&open, level as u8),
            TagEnd::CodeBlock => return self.code(&open),
            TagEnd::Link | TagEnd::Image => return self.link(&open, end),
            TagEnd::FootnoteDefinition => {
                let mut events = self.events.drain(open.event..);
                if let Some(Event::Start(Tag::FootnoteDefinition(label))) = events.next() {
                    self.footnotes.define(&label, render(events));
                }
                return;
            }
            TagEnd::BlockQuote(Some(kind)) => self.events[open.event] = Event::Html(callout(kind).into()),
            TagEnd::Table => {
                self.events.insert(open.event, Event::Html("<div class=\"table\" tabindex=\"0\">\n".into()));
                return self.events.extend([Event::End(end), Event::Html("</div>\n".into())]);
            }
            TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell => self.text.push(' '),
            _ => {}
        }
        self.events.push(Event::End(end));
    }

    fn heading(&mut self, open: &Open, level: u8) {
        let mut text = self.text[open.text..].trim().to_owned();
        let mut name = anchors::slug(&text);
        if let Some(Event::Text(last)) = self.events.last_mut()
            && let Some((title, anchor)) = anchors::explicit(last)
        {
            name = anchor.to_owned();
            text = anchors::explicit(&text).map_or("", |(title, _)| title).to_owned();
            *last = title.to_owned().into();
        }
        let heading = Heading { level, anchor: self.document.anchors.distinct(&name), text };
        let title = Title { heading, html: render(self.events.drain(open.event..).skip(1)), line: open.line };
        if self.open.is_empty() {
            self.document.nodes.push(Node::Heading(title));
        } else {
            self.push_block(title.element());
        }
    }

    /// A block starts its own line, even in a tight list.
    fn push_block(&mut self, html: String) {
        let mid_line = match self.events.last() {
            Some(Event::End(end)) => matches!(end, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image),
            last => {
                matches!(last, Some(Event::Start(Tag::Item) | Event::Text(_) | Event::Code(_) | Event::InlineHtml(_)))
            }
        };
        self.events.push(Event::Html(if mid_line { format!("\n{html}") } else { html }.into()));
    }

    fn finish_block(&mut self, line: usize) {
        if !self.events.is_empty() {
            let mut prose = Prose { line, ..Prose::default() };
            if self.input.executed {
                prose.text = self.text.trim().to_owned();
                prose.items = list_items(&self.events);
            }
            prose.html = match self.events.as_mut_slice() {
                [Event::Html(html)] => std::mem::replace(html, "".into()).into_string(),
                _ => render(self.events.drain(..)),
            };
            self.document.nodes.push(Node::Prose(prose));
        }
        self.events.clear();
        self.text.clear();
    }
}

fn render<'e>(events: impl Iterator<Item = Event<'e>>) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// The markup inside each item, if the block is a list.
fn list_items(events: &[Event]) -> Vec<String> {
    let [Event::Start(Tag::List(_)), inside @ .., _] = events else {
        return Vec::new();
    };
    let (mut items, mut item, mut depth) = (Vec::new(), Vec::new(), 0);
    for event in inside {
        depth +=
            i32::from(matches!(event, Event::Start(Tag::Item))) - i32::from(matches!(event, Event::End(TagEnd::Item)));
        if depth == 0 {
            items.push(render(take(&mut item).into_iter().skip(1)));
        } else {
            item.push(event.clone());
        }
    }
    items
}

fn callout(kind: BlockQuoteKind) -> String {
    let title = match kind {
        BlockQuoteKind::Note => "Note",
        BlockQuoteKind::Tip => "Tip",
        BlockQuoteKind::Important => "Important",
        BlockQuoteKind::Warning => "Warning",
        BlockQuoteKind::Caution => "Caution",
    };
    format!("<blockquote class=\"callout {}\">\n<p class=\"callout-title\">{title}</p>\n", title.to_lowercase())
}
