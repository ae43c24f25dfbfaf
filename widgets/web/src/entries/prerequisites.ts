// Says whether the lessons that this one builds on are finished. The theme reserves the line.

import { loadCourse } from "../catalog/course";
import { unmet } from "../catalog/next";
import { h } from "../dom";
import { provide } from "../loader";
import { readSection, watch } from "../progress/records";

async function mount(element: HTMLElement): Promise<void> {
  const course = await loadCourse();
  const lesson = course.lessons.find(({ id }) => id === element.dataset.lesson);
  if (!lesson) return;
  const written = unmet(course, new Map(), lesson).length;
  const status = element.appendChild(h("span", { class: "prerequisites-status" }));
  await watch(["steps"], async () => {
    const left = unmet(course, await readSection("steps"), lesson).length;
    element.dataset.ready = String(left === 0);
    if (written === 0) status.textContent = "Not written yet, so start here.";
    else if (left === 0) status.textContent = "Finished. You are ready for this one.";
    else status.textContent = `${written > 1 ? `${left} unfinished` : "Unfinished"}. You can still read on.`;
  });
}

provide("prerequisites", { mount });
