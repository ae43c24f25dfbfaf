//! Short forms of patterns, lessons and problems, for the pages that link to them.

use serde_json::{Value, json};

use crate::model::{Lesson, Meta, Problem};
use crate::render::course::{Course, Entry};
use crate::render::links::encode;

pub(super) fn link(meta: &Meta) -> Value {
    json!({ "title": meta.title, "url": encode(&meta.url) })
}

pub(super) fn problem(problem: &Problem) -> Value {
    json!({
        "id": problem.id,
        "title": problem.meta.title,
        "url": encode(&problem.meta.url),
        "draft": problem.meta.draft,
        "difficulty": problem.difficulty,
        "leetcode": problem.leetcode,
        "paywalled": problem.paywalled,
        "lists": problem.lists,
    })
}

impl Course<'_> {
    pub(super) fn pattern_card(&self, index: Option<usize>) -> Value {
        self.pattern(index).map_or(Value::Null, |pattern| {
            let meta = &pattern.meta;
            json!({ "id": pattern.id, "title": meta.title, "url": encode(&meta.url), "summary": meta.summary, "index": index })
        })
    }

    pub(super) fn lesson_card(&self, lesson: &Lesson) -> Value {
        json!({
            "id": lesson.id,
            "title": lesson.meta.title,
            "url": encode(&lesson.meta.url),
            "recall_url": encode(&lesson.recall_url),
            "summary": lesson.meta.summary,
            "draft": lesson.meta.draft,
            "priority": lesson.priority,
            "difficulty": lesson.difficulty,
            "kind": lesson.kind,
            "minutes": lesson.minutes,
            "solve": lesson.solve.as_deref().and_then(|id| self.problem(id)).map(problem),
        })
    }

    /// A planned lesson has no URL.
    pub(super) fn entry_card(&self, entry: Entry) -> Value {
        match entry.written {
            Some(lesson) => self.lesson_card(lesson),
            None => json!({ "id": entry.id, "title": entry.title, "url": null }),
        }
    }
}
