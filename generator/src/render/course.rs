//! The course, indexed once, so that no page has to search it.

use std::collections::{BTreeMap, HashMap};

use super::tree::neighbours;
use crate::model::{Lesson, Pattern, Problem, Site};

/// A lesson's place in the outline, whether it is written or only planned.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub id: &'a str,
    pub title: &'a str,
    /// An index into the site's patterns.
    pub pattern: Option<usize>,
    pub written: Option<&'a Lesson>,
    order: i64,
}

pub(super) struct Course<'a> {
    pub site: &'a Site,
    pub outline: Vec<Entry<'a>>,
    /// The problems of each study list.
    pub lists: BTreeMap<&'a str, Vec<&'a Problem>>,
    entries: HashMap<&'a str, Entry<'a>>,
    lesson_places: HashMap<&'a str, usize>,
    problem_places: HashMap<&'a str, usize>,
    problems_by_lesson: HashMap<&'a str, Vec<&'a Problem>>,
    lessons_by_solve: HashMap<&'a str, &'a Lesson>,
}

impl<'a> Course<'a> {
    pub fn new(site: &'a Site) -> Self {
        let patterns = places(site.patterns.iter().map(|pattern| &*pattern.id));
        let entry = |id, title, pattern: &Option<String>, order, written| Entry {
            id,
            title,
            pattern: pattern.as_deref().and_then(|id| patterns.get(id).copied()),
            written,
            order,
        };
        let lesson_places = places(site.lessons.iter().map(|lesson| &*lesson.id));
        let written = site.lessons.iter().map(|l| entry(&*l.id, &*l.meta.title, &l.pattern, l.order, Some(&**l)));
        let planned = site.planned.iter().filter(|planned| !lesson_places.contains_key(&*planned.id));
        let mut outline: Vec<_> =
            written.chain(planned.map(|l| entry(&l.id, &l.title, &l.pattern, l.order, None))).collect();
        outline.sort_by_key(|entry| (entry.pattern.unwrap_or(usize::MAX), entry.order));

        let mut lists: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut problems_by_lesson: HashMap<_, Vec<_>> = HashMap::new();
        for problem in &site.problems {
            for list in &problem.lists {
                lists.entry(list.as_str()).or_default().push(&**problem);
            }
            if let Some(lesson) = &problem.lesson {
                problems_by_lesson.entry(lesson.as_str()).or_default().push(&**problem);
            }
        }
        Self {
            site,
            entries: outline.iter().map(|entry| (entry.id, *entry)).collect(),
            outline,
            lists,
            lesson_places,
            problem_places: places(site.problems.iter().map(|problem| &*problem.id)),
            problems_by_lesson,
            lessons_by_solve: site.lessons.iter().rev().filter_map(|l| Some((l.solve.as_deref()?, &**l))).collect(),
        }
    }

    pub fn entry(&self, id: &str) -> Option<Entry<'a>> {
        self.entries.get(id).copied()
    }

    pub fn entry_of(&self, problem: &Problem) -> Option<Entry<'a>> {
        self.entry(problem.lesson.as_deref()?)
    }

    pub fn entries_of(&self, pattern: Option<usize>) -> impl Iterator<Item = Entry<'a>> {
        self.outline.iter().copied().filter(move |entry| entry.pattern == pattern)
    }

    pub fn pattern(&self, index: Option<usize>) -> Option<&'a Pattern> {
        Some(&self.site.patterns[index?])
    }

    pub fn problem(&self, id: &str) -> Option<&'a Problem> {
        self.problem_places.get(id).map(|place| &*self.site.problems[*place])
    }

    pub fn problems_of(&self, lesson: &str) -> &[&'a Problem] {
        self.problems_by_lesson.get(lesson).map_or(&[], Vec::as_slice)
    }

    /// The lesson whose Solve step this problem is.
    pub fn solved_in(&self, problem: &Problem) -> Option<&'a Lesson> {
        self.lessons_by_solve.get(&*problem.id).copied()
    }

    pub fn lessons_around(&self, lesson: &Lesson) -> [Option<&'a Lesson>; 2] {
        neighbours(&self.site.lessons, self.lesson_places[&*lesson.id]).map(|found| found.map(|lesson| &**lesson))
    }

    pub fn problems_around(&self, problem: &Problem) -> [Option<&'a Problem>; 2] {
        neighbours(&self.site.problems, self.problem_places[&*problem.id]).map(|found| found.map(|problem| &**problem))
    }

    pub fn list_title(&self, id: &'a str) -> &'a str {
        self.site.config.lists.get(id).map_or(id, String::as_str)
    }

    pub fn first_priority(&self) -> impl Iterator<Item = Entry<'a>> {
        self.outline.iter().copied().filter(|entry| entry.written.is_some_and(|lesson| lesson.priority == Some(1)))
    }

    /// The problems that the drill can ask, each with its lesson and its cue.
    pub fn drill(&self) -> impl Iterator<Item = (&'a Problem, Entry<'a>, &'a str)> {
        self.site
            .problems
            .iter()
            .filter_map(|problem| Some((&**problem, self.entry_of(problem)?, problem.cue.as_deref()?)))
    }
}

fn places<'a>(ids: impl Iterator<Item = &'a str>) -> HashMap<&'a str, usize> {
    ids.zip(0..).collect()
}
