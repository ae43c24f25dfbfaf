"""Proves a problem's suite."""

import gc
import re
from functools import partial
from types import CodeType

from ..entry import find_function
from ..grade import grade, judge
from ..isolation import isolated
from ..limits import Json, Watch
from ..literals import BadInput, parse_value, shorten
from ..nodes import author_helpers
from ..problem import Problem
from ..program import compile_source
from ..run import Outcome, run
from ..signature import BadProblem
from ..suite import Case, Suite
from .claims import check_claims
from .faults import Faults

MINIMUM_CASES = 40
MINIMUM_WRONG = 2


def describe_failure(result: Json) -> str:
    if "failure" in result:
        return str(result["failure"])
    case, error = result["cases"][-1], result["error"]
    if result["verdict"] == "wrong_answer":
        return f"gives {case['actual']} instead of {case['expected']} on {case['input']}. {case['note'] or ''}".strip()
    if error:
        return f"raises {error['kind']}: {error['message']} on {case['input']}"
    return f"runs past the {result['verdict'].replace('_', ' ')} on {case['input']}"


def error_line(outcome: Outcome | Json) -> int | None:
    error = outcome.error if isinstance(outcome, Outcome) else outcome.get("error")
    return error["line"] if error else None


def what_it_did(outcome: Outcome) -> str:
    detail = outcome.error["message"] if outcome.error else outcome.note
    return (outcome.summary if outcome.error else f"gives {shorten(outcome.text())}") + (
        f" ({detail})" if detail else ""
    )


def build_suite(data: Json, faults: Faults) -> Suite | None:
    """The suite with its expected answers, or None if it has a fault."""
    before = len(faults.found)
    with faults.guard("starter", "the starter"):
        suite = Suite(Problem(data))
    if len(faults.found) > before:
        return None
    for index, example in enumerate(data["examples"]):
        with faults.guard(f"examples.{index}", "this example"):
            suite.problem.parse_input(example["input"])
    with faults.guard("solution", "the solution"):
        assert suite.problem.solution
    if len(faults.found) > before:
        return None
    with faults.guard("tests", "making the cases"):
        if suite.problem.mode == "checker" and "check" not in suite.problem.tests:
            raise BadProblem("tests", 'with compare = "checker", this block must define check(answer, expected, ...)')
        if "valid" not in suite.problem.tests:
            raise BadProblem("constraints", "this block must define valid(...)")
        assert suite.cases
    return suite if len(faults.found) == before else None


def run_reference(suite: Suite, faults: Faults) -> bool:
    for case in suite.cases:
        faults.allow("solution", f"the solution, on {case.shown},")
        if case.reference.failure:
            message = f"the solution {what_it_did(case.reference)} on {case.shown}"
            faults.add("solution", message, line=error_line(case.reference))
            return False
    gc.freeze()  # Or each forked child copies the suite's pages when it collects.
    return True


def check_constraints(suite: Suite, faults: Faults) -> None:
    for case in suite.cases:
        faults.allow("constraints", f"valid, on {case.shown},")
        try:
            suite.problem.validate(case.inputs)
        except BadInput as error:
            faults.add("tests", f"a case is not valid. {error} The case: {case.shown}", "Mend the case or `valid`.")
            return


def check_examples(suite: Suite, faults: Faults) -> None:
    for index, (case, example) in enumerate(zip(suite.examples, suite.problem.data["examples"], strict=True)):
        with faults.guard(f"examples.{index}", "this example"):
            if judge(case, Outcome(parse_value(example["output"]))) != "accepted":
                message = f"the text says {example['output']}, but the solution gives {shorten(case.expected_text)}"
                faults.add(f"examples.{index}", message, "Correct the output, or the solution if the output is right.")


def check_oracle(suite: Suite, faults: Faults) -> None:
    with faults.guard("oracle", "the oracle"):
        oracle = compile_source(suite.problem.data["oracle"])
        if oracle.co_consts == suite.problem.solution.co_consts:
            faults.add("oracle", "the oracle is the solution again", "Solve it another way, however slowly.")
        for case in suite.small:
            faults.allow("oracle", f"the oracle, on {case.shown},", "Move cases of this size to `large`.")
            outcome = run(suite.problem, oracle, case.inputs)
            if judge(case, outcome) != "accepted":
                message = f"on {case.shown} the oracle {what_it_did(outcome)}, the solution {case.expected_text}"
                faults.add("oracle", message, "One of the two is wrong.", error_line(outcome))
                return
    for case in suite.cases if suite.problem.mode == "checker" else ():
        faults.allow("tests", "the checker")
        if (objection := suite.problem.objection(case.reference.value, case.reference.value, case.inputs)) is not None:
            faults.add("tests", f"the checker rejects the solution's own answer on {case.shown}. {objection}")
            return


def grade_apart(code: CodeType, cases: list[Case]) -> Json:
    return isolated(partial(grade, code, cases))


def check_mistakes(suite: Suite, faults: Faults, excused_from_slow: bool) -> None:
    with faults.guard("starter", "the starter"):
        if grade_apart(compile_source(suite.problem.data["starter"]), suite.cases).get("verdict") == "accepted":
            faults.add("starter", "the starter code passes every case", "Leave its body empty, or add cases.")
    mistakes, before, slow = suite.problem.data["mistakes"], len(faults.found), 0
    for index, mistake in enumerate(mistakes):
        with faults.guard(f"mistakes.{index}", "this mistake"):
            result = grade_apart(compile_source(mistake["source"]), suite.cases)
            if result.get("verdict") == "accepted":
                message = f"this mistake passes every case, in {result['seconds']:.2f} seconds"
                faults.add(f"mistakes.{index}", message, "Add a case that exposes it.")
            elif result.get("verdict") != mistake["verdict"]:
                message = f"expected the verdict {mistake['verdict']}, but it {describe_failure(result)}"
                faults.add(f"mistakes.{index}", message, f"If that is meant, add verdict={result.get('verdict')}.")
            elif result["verdict"] in ("time_limit", "memory_limit") and result["passed"] >= len(suite.small):
                slow += 1
    if len(faults.found) == before and len(mistakes) - slow < MINIMUM_WRONG:
        faults.add("tests", f"a problem needs {MINIMUM_WRONG} wrong solutions", "Add them under `## Mistakes`.")
    if len(faults.found) == before and not slow and not excused_from_slow:
        hint = "Store one that passes the small cases, or say why none applies in `no_slow`."
        faults.add("tests", "no mistake is right but too slow", hint)


def check_prose(problem: Problem, request: Json, faults: Faults) -> int:
    namespace = problem.namespace() | author_helpers()
    with faults.guard("setup", "the setup"):
        exec(problem.solution, namespace)
        if problem.signature.style == "function":
            name = problem.signature.entry.name
            function = find_function(namespace, problem.signature.entry)
            namespace |= {name: function, re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", name).lower(): function}
        exec(compile_source(request.get("setup") or "", "<setup>"), namespace)
    return check_claims(request.get("claims") or [], namespace, faults)


def check_problem(request: Json, watch: Watch) -> Json:
    faults = Faults(watch, {"cases": 0, "claims": 0})
    suite = build_suite(request["problem"], faults)
    if suite is None:
        return faults.finish()
    check_constraints(suite, faults)
    if len(suite.cases) < MINIMUM_CASES and not suite.problem.tests.get("EXHAUSTIVE"):
        message = f"the suite has {len(suite.cases)} distinct cases, and needs {MINIMUM_CASES}"
        faults.add("tests", message, "Widen `small`, or set EXHAUSTIVE = True if these are all the valid inputs.")
    if run_reference(suite, faults):
        check_examples(suite, faults)
        check_oracle(suite, faults)
        check_mistakes(suite, faults, excused_from_slow=bool(request.get("no_slow")))
        claims = len(suite.examples) + check_prose(suite.problem, request, faults)
        faults.reply.update(cases=len(suite.cases), claims=claims)
    return faults.finish()
