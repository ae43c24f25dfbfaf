// Recall: rebuild a lesson's template from memory. The result schedules its next review.

import { type Child, fill, h } from "../dom";
import { href, loadJson, loadModule, page, provide } from "../loader";
import type { Report } from "../python/api";
import { type Attempt, changeAttempt, currentAttempt, forgetAttempt } from "../recall/attempt";
import { comparison } from "../recall/comparison";
import { Desk } from "../solve/desk";
import { nextSteps } from "../solve/next";
import type { ProblemData } from "../solve/problem";
import { button, counted, withCode } from "../solve/words";

/** The parts of `lesson/ID.json` that are read here. */
interface LessonData {
  id: string;
  problem: string;
  template: { source: string };
  signature: string;
  invariant: string;
}

const DAY = new Intl.DateTimeFormat("en", { weekday: "long", day: "numeric", month: "long" });

function effort({ failures, hints }: Attempt): string {
  const help = hints ? `with hints up to level ${hints}` : "with no hints";
  return failures ? `${help}, after ${counted(failures, "failed submission")}` : `${help}, at the first try`;
}

async function mount(element: HTMLElement): Promise<void> {
  const [lesson, progress] = await Promise.all([
    loadJson<LessonData>(`lesson/${element.dataset.lesson}.json`),
    loadModule("progress"),
    loadModule("editor"),
  ]);
  const problem = await loadJson<ProblemData>(`problem/${lesson.problem}.json`);
  const review = h("section", { class: "recall-review desk-stack", tabindex: -1, hidden: true });
  /** What came of the attempt, once it has ended. Later submissions no longer move the schedule. */
  let outcome: string | undefined;

  const desk = await Desk.open({
    step: `recall:${lesson.id}`,
    problem,
    starter: "",
    placeholder: "Write the template from memory.",
    // A single file holds only the Solve problem's page.
    mistakeLink: (id) => (page.home === "single" ? null : href(`${problem.url}#mistake-${id}`)),
    onSubmitted,
  });

  async function onSubmitted({ verdict }: Report, source: string): Promise<Child> {
    if (verdict === "accepted") {
      await endAttempt(true, source);
      return nextSteps(lesson.id, progress);
    }
    // A slip of the fingers is not a lapse of memory.
    if (!outcome && verdict !== "syntax_error") {
      await changeAttempt(lesson.id, ({ failures }) => ({ failures: failures + 1 }));
    }
    return null;
  }

  async function endAttempt(accepted: boolean, source: string): Promise<void> {
    const first = !outcome;
    const attempt = await currentAttempt(lesson.id);
    if (first) {
      outcome = accepted ? `You rebuilt it ${effort(attempt)}.` : "You looked this time, so it comes back soon.";
      await progress.recordRecall(lesson.id, { accepted, failures: attempt.failures, hints: attempt.hints });
      await forgetAttempt(lesson.id);
    }
    // The next review starts from an empty editor.
    await desk.draft.save("");
    const due = await progress.nextReview(lesson.id);
    const { listing } = desk.editors;
    fill(
      review,
      h("h2", null, "Compare with the template"),
      h("p", { class: "recall-outcome" }, outcome, due && ` Next review: ${DAY.format(new Date(`${due}T12:00`))}.`),
      comparison(listing(source), listing(lesson.template.source)),
      h("p", { class: "notice" }, h("strong", null, "The invariant. "), withCode(lesson.invariant)),
    );
    review.hidden = false;
    fill(desk.aside, button("Start again", startAgain, "quiet"));
  }

  async function giveUp(): Promise<void> {
    fill(desk.aside);
    await endAttempt(false, desk.editor.text());
    review.focus();
  }

  function offerTemplate(): void {
    const ask = () => {
      const keep = button("Keep trying", offerTemplate, "quiet");
      fill(desk.aside, h("span", null, "It counts as forgotten."), button("Show it", giveUp), keep);
      keep.focus();
    };
    const hadFocus = desk.aside.contains(document.activeElement);
    fill(desk.aside, button("Show the template", ask, "quiet"));
    if (hadFocus) desk.editor.focus();
  }

  function startAgain(): void {
    outcome = undefined;
    review.hidden = true;
    for (const hint of document.querySelectorAll<HTMLDetailsElement>('details[data-kind="hint"]')) hint.open = false;
    desk.replace("", "Editor emptied.");
    desk.showHelp();
    offerTemplate();
  }

  function countHint(id: string): void {
    const prefix = `hint/${lesson.id}/`;
    if (outcome || !id.startsWith(prefix)) return;
    changeAttempt(lesson.id, ({ hints }) => ({ hints: Math.max(hints, Number(id.slice(prefix.length))) }));
  }

  document.addEventListener("pb:extra", (event) => countHint((event as CustomEvent<{ id: string }>).detail.id));
  offerTemplate();
  fill(element, desk.element, review);
}

provide("recall", { mount });
