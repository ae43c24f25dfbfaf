//! `init`, `new`, `completions`, and what `check` takes and prints.

use crate::support::{CONFIG, LESSON, PROBLEM, Run, Site};

#[test]
fn the_starter_site_checks_and_builds() {
    let site = Site::starter();
    site.run(&["check"])
        .exits(0)
        .says("lesson running-best: 8 claims executed")
        .says("1 lesson, 2 problems")
        .says("no faults");
    site.run(&["build"]).exits(0);
    assert!(site.read("dist/scans/running-best.html").contains("499,500"));
}

#[test]
fn init_overwrites_nothing() {
    let site = Site::empty();
    site.write("content/about.md", "Mine").write(".gitignore", "mine");
    site.run(&["init", "."]).exits(2).says("about.md already exists");
    assert!(!site.path(CONFIG).exists());
    std::fs::remove_file(site.path("content/about.md")).unwrap();
    site.run(&["init", "."]).exits(0);
    assert_eq!(site.read(".gitignore"), "mine");
}

#[test]
fn init_suggests_a_command_that_a_shell_can_run() {
    Site::empty().run(&["init", "Ada's site"]).exits(0).says(r"patternbook serve 'Ada'\''s site'");
}

#[test]
fn init_writes_the_course() {
    let site = Site::empty();
    site.run(&["init", "copy", "--course"]).exits(0);
    let lesson = include_str!("../../../content/dynamic-programming/probability-dp.md");
    assert_eq!(site.read("copy/content/dynamic-programming/probability-dp.md"), lesson);
}

#[test]
fn new_files_build_even_where_every_section_is_required() {
    let site = Site::plain();
    let require = r#"require = ["idea", "spot", "debugger", "gotchas", "lookalikes", "pitch", "reasoning"]"#;
    site.write(CONFIG, format!("title = \"T\"\n{require}\n"));
    site.run(&["new", "lesson", "my-lesson"]).exits(0).says("content/lessons/my-lesson.md");
    Run::of(site.command(&["new", "problem", "my-problem"]).current_dir(site.path("content"))).exits(0);
    site.run(&["build"]).exits(0);
    assert!(site.read("dist/problems/my-problem.html").contains("My Problem"));
    site.run(&["new", "problem", "my-problem"]).exits(2).says("already has the id");
    site.run(&["new", "lesson", "../out"]).exits(2).says("cannot be an id");
}

#[test]
fn a_new_lesson_takes_its_planned_place() {
    let site = Site::starter();
    let planned = "[[planned]]\nid = \"next\"\ntitle = 'A \"B\"'\npattern = \"scans\"\norder = 7\n";
    site.write(CONFIG, site.read(CONFIG) + planned);
    site.run(&["new", "lesson", "next"]).exits(0).says("[[planned]]");
    assert!(site.read("content/scans/next.md").contains("pattern = \"scans\"\norder = 7\n"));
    site.run(&["check", "content/scans/next.md"]).exits(0);
}

#[test]
fn check_reports_only_the_chosen_files() {
    let site = Site::starter();
    site.edit(LESSON, "wrong: 6", "wrong: 7").write("content/broken.md", "[x](nowhere.md)");
    site.run(&["check", PROBLEM, "content/about.md"]).exits(0).says("0 lessons, 1 problem,");
    site.run(&["check", "content/problems"]).exits(0).says("2 problems");
    let run = Run::of(
        site.command(&["check", "../scans/running-best.md", "--json"]).current_dir(site.path("content/problems")),
    );
    let report = run.exits(1).json();
    assert_eq!((report["faults"].as_array().unwrap().len(), &report["ok"]), (1, &false.into()));
    assert_eq!(report["faults"][0]["excerpt"], "wrong: 7");
}

#[test]
fn checking_one_file_still_checks_its_links_to_anchors() {
    let site = Site::plain();
    site.write("content/a.md", "[x](b.md#there) [y](b.md#gone)").write("content/b.md", "## There");
    site.run(&["check", "content/a.md"]).exits(1).says("b.html has no anchor `#gone`").says("1 error");
}

#[test]
fn what_cannot_run_exits_with_2() {
    let site = Site::empty();
    site.run(&["check"]).exits(2).says("is not in a site");
    site.run(&["build"]).exits(2).says("has no content/site.toml");
    site.write(CONFIG, "title = \"T\"").write("README.md", "Hello");
    site.run(&["check", "README.md"]).exits(2).says("is not a page of the site");
    site.run(&["check", "content/absent.md"]).exits(2).says("cannot open content/absent.md");
}

#[test]
fn the_wrong_folder_gets_the_way_to_the_site() {
    let site = Site::empty();
    site.write("mine/content/site.toml", "title = \"T\"");
    for command in ["build", "check"] {
        site.run(&[command]).exits(2).says("Did you mean the site in ./mine?");
    }
    site.run(&["build", "mine/content"]).exits(2).says("/mine?");
}

#[test]
fn mutants_are_counted_and_survivors_placed() {
    let site = Site::starter();
    site.edit(PROBLEM, "        return best\n", "        unused = 1\n        return best\n");
    let report = site.run(&["check", PROBLEM, "--mutants", "--json"]).exits(0).json();
    let mutants = &report["problems"][0]["mutants"];
    let line = site.read(PROBLEM).lines().position(|line| line.contains("unused")).unwrap() + 1;
    assert!(mutants["survivors"].as_array().unwrap().iter().any(|survivor| survivor["line"] == line), "{mutants}");
    assert!(mutants["killed"].as_u64() > Some(0));
    site.run(&["check", PROBLEM, "--mutants"]).says(&format!("survivor at {PROBLEM}:{line}"));
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        Site::empty().run(&["completions", shell]).exits(0).says("mutants");
    }
}
