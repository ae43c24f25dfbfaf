// The course map: the graph of patterns, and a card of lessons for each.

import { type Child, h } from "../dom";
import { href, loadModule } from "../loader";
import { readSection, watch } from "../progress/records";
import { lessonState, type Steps } from "../progress/state";
import { type Course, type Lesson, loadCourse } from "./course";
import { isFinished, nextLesson, stepsOf } from "./next";
import { nextCard } from "./next-card";
import { overview } from "./overview";
import { redraw, stepLinks } from "./parts";

const STATES = { new: "not started", started: "started", done: "finished" };

function prerequisites(course: Course, steps: Steps, lesson: Lesson): Child {
  const links = course.lessons
    .filter(({ id }) => lesson.prerequisites.includes(id))
    .map((other, i) => {
      const finished = isFinished(steps, other);
      const attributes = { href: `#map-lesson-${other.id}`, "data-key": `${lesson.id}/after/${other.id}` };
      const tick = finished && h("span", { role: "img", "aria-label": "finished" }, "\u00a0✓");
      return [i > 0 && ", ", h("a", attributes, other.title, tick)];
    });
  return links.length > 0 && h("small", null, "After ", links);
}

function station(course: Course, steps: Steps, lesson: Lesson, current: boolean): HTMLElement {
  const state = lessonState(steps, lesson.id, lesson.solve);
  const badge = (kind: string, text: string) => [" ", h("span", { class: `badge ${kind}` }, text)];
  return h(
    "li",
    { id: `map-lesson-${lesson.id}`, tabindex: -1, "data-state": state, "aria-current": current ? "step" : null },
    h("span", { class: "mark", "data-state": state, role: "img", "aria-label": STATES[state] }),
    h(
      "div",
      null,
      lesson.planned
        ? h("span", { class: "muted" }, lesson.title)
        : h("a", { href: href(lesson.url), "data-key": lesson.id }, lesson.title),
      lesson.priority ? badge("", `P${lesson.priority}`) : null,
      current && badge("accent", "Up next"),
      prerequisites(course, steps, lesson),
    ),
    lesson.planned ? h("span", { class: "badge" }, "Planned") : stepLinks(lesson, stepsOf(course, steps, lesson)),
  );
}

function cards(course: Course, steps: Steps, next: Lesson | undefined): Child {
  const card = (id: string, title: Child, lessons: Lesson[]) => {
    const done = lessons.filter((lesson) => isFinished(steps, lesson)).length;
    return h(
      "section",
      { class: "card map-pattern", id, tabindex: -1 },
      h("header", null, h("h2", null, title), h("span", { class: "muted" }, `${done} of ${lessons.length} finished`)),
      h(
        "ol",
        null,
        lessons.map((lesson) => station(course, steps, lesson, lesson === next)),
      ),
    );
  };
  const within = (pattern: string | null) => course.lessons.filter((lesson) => (lesson.pattern ?? null) === pattern);
  return [
    course.patterns.map(({ id, title, url }) =>
      card(`map-${id}`, h("a", { href: href(url), "data-key": url }, title), within(id)),
    ),
    within(null).length > 0 && card("map", course.patterns.length > 0 ? "More lessons" : "Lessons", within(null)),
  ];
}

export async function mount(element: HTMLElement): Promise<void> {
  // The progress entry is what says so when storage is blocked.
  const [course] = await Promise.all([loadCourse(), loadModule("progress")]);
  await watch(["steps"], async () => {
    const steps = await readSection("steps");
    const next = nextLesson(course, steps);
    redraw(
      element,
      nextCard(course, steps),
      h(
        "div",
        { class: "map" },
        course.patterns.length > 1 && overview(course, steps, next),
        h("div", { class: "map-patterns" }, cards(course, steps, next)),
      ),
    );
  });
  // The browser looked for the anchor before it was drawn.
  if (location.hash.startsWith("#map-")) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
