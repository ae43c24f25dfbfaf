// What to do after an accept.

import { type Course, loadCourse, type Problem } from "../catalog/course";
import { h } from "../dom";
import { href, page } from "../loader";
import type { Progress, Step } from "../progress/api";

interface Suggestion {
  step: Step;
  label: string;
  title: string;
  url: string;
}

/** In order of preference: finish this lesson, practise it more, go on to a later one. */
function suggestions(course: Course, lessonId: string | null, solved: string): Suggestion[][] {
  const index = course.lessons.findIndex(({ id }) => id === lessonId);
  const lesson = course.lessons[index];
  const solve = (label: string) => (problem: Problem) =>
    ({ step: `problem:${problem.id}`, label, title: problem.title, url: problem.url }) as const;
  const finish: Suggestion[] = course.problems.filter(({ id }) => id === lesson?.solve).map(solve("Solve"));
  if (lesson && !lesson.planned) {
    finish.unshift({ step: `recall:${lesson.id}`, label: "Recall", title: lesson.title, url: lesson.recallUrl });
  }
  if (page.home === "single") return [finish];
  const more = course.problems.filter(
    (problem) => lessonId && problem.lesson === lessonId && ![lesson?.solve, solved].includes(problem.id),
  );
  const later = course.lessons
    .slice(index + 1)
    .filter(({ planned }) => !planned)
    .map(({ id, title, url }) => ({ step: `learn:${id}`, label: "Next lesson", title, url }) as const);
  return [finish, more.map(solve("Same idea, new problem")), later];
}

export async function nextSteps(
  lesson: string | null,
  solved: string,
  progress: Progress,
): Promise<HTMLElement | null> {
  const course = await loadCourse().catch(() => undefined);
  const links: HTMLElement[] = [];
  for (const group of course ? suggestions(course, lesson, solved) : []) {
    const states = await Promise.all(group.map(({ step }) => progress.state(step)));
    const open = group.find((_, index) => states[index] !== "done");
    if (open) links.push(h("a", { href: href(open.url) }, h("span", { class: "eyebrow" }, open.label), open.title));
  }
  return links.length ? h("nav", { class: "next-steps", "aria-label": "What to do next" }, links.slice(0, 2)) : null;
}
