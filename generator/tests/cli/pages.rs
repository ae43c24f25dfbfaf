//! What plain pages, links, menus and drafts load as.

use std::sync::Arc;

use patternbook::load::{self, Loader, Options};
use patternbook::model::{self, Part};

use crate::support::{CONFIG, LESSON, Site};

#[track_caller]
fn loaded(site: &Site) -> model::Site {
    let (model, faults) = load::site(site.root(), &Options::default()).unwrap();
    assert_eq!(faults, []);
    model
}

#[track_caller]
fn html(site: &Site, url: &str) -> String {
    let model = loaded(site);
    let page = model.pages.iter().find(|page| page.meta.url == url).unwrap();
    page.parts.iter().map(|part| if let Part::Prose { html } = part { html.as_str() } else { "" }).collect()
}

#[test]
fn links_become_relative_and_name_a_file() {
    let site = Site::starter();
    site.write(CONFIG, site.read(CONFIG) + "[[planned]]\nid = \"later\"\ntitle = \"Later\"\n");
    site.write("static/img/logo.svg", "").write("content/a/my plot.png", "").write("content/a/é.md", "## Ünï code");
    for (link, href) in [
        ("../about.md", "../about.html"),
        ("/about.md", "../about.html"),
        ("/about/", "../about.html"),
        ("../scans/", "../scans/index.html"),
        ("/", "../index.html"),
        ("../problems.html?list=a", "../problems.html?list=a"),
        ("lesson:running-best#gotchas", "../scans/running-best.html#gotchas"),
        ("problem:largest-rise#mistake-ignoring-the-order", "../problems/largest-rise.html#mistake-ignoring-the-order"),
        ("pattern:scans", "../scans/index.html"),
        ("../scans/running-best.recall.html", "../scans/running-best.recall.html"),
        ("/img/logo.svg", "../img/logo.svg"),
        ("../../static/img/logo.svg", "../img/logo.svg"),
        ("my%20plot.png", "my%20plot.png"),
        ("é.md#ünï-code", "%C3%A9.html#%C3%BCn%C3%AF-code"),
        ("e\u{301}.md", "%C3%A9.html"),
        ("https://example.org/a.md", "https://example.org/a.md"),
        ("mailto:a@example.org", "mailto:a@example.org"),
    ] {
        site.write("content/a/page.md", format!("[x]({link})"));
        assert_eq!(html(&site, "a/page.html"), format!("<p><a href=\"{href}\">x</a></p>\n"));
    }
    site.write("content/a/page.md", "[x](lesson:later)");
    assert_eq!(html(&site, "a/page.html"), "<p><span class=\"planned\">x</span></p>\n");
}

#[test]
fn hugo_front_matter_builds() {
    let site = Site::plain();
    let yaml = "---\ntitle: 'A: b'\ndate: 2026-01-31T10:00:00+01:00\ntags: [x, 2]\nweight: 2\ndescription: D\nauthor: Me\n\
                type: post\ncategories:\n  - c\ndraft: false\naliases:\n  - /old/name/\nmenu: main\n---\nText";
    let toml = "+++\nTitle = 'A: b'\ndate = 2026-01-31\ntags = ['x', '2']\nweight = 1\ndescription = 'D'\nslug = 'renamed'\n\
                aliases = ['was.html']\n[menu.main]\n[params]\nx = 1\n+++\nText";
    site.write("content/posts/y.md", yaml).write("content/posts/t.md", toml).write("content/posts/_index.md", "");
    let model = loaded(&site);
    let urls: Vec<_> = model.pages.iter().map(|page| page.meta.url.as_str()).collect();
    assert_eq!(urls, ["posts/renamed.html", "posts/y.html", "posts/index.html"]);
    for page in &model.pages[..2] {
        assert_eq!((&*page.meta.title, &*page.meta.summary, page.date.as_deref()), ("A: b", "D", Some("2026-01-31")));
        assert_eq!(page.tags, ["x", "2"]);
    }
    assert_eq!(model.menu.iter().map(|item| item.url.as_str()).collect::<Vec<_>>(), urls[..2]);
    site.run(&["build"]).exits(0);
    assert!(site.read("dist/old/name/index.html").contains("../../posts/y.html"));
    assert!(site.read("dist/posts/was.html").contains("renamed.html"));
}

#[test]
fn yaml_text_is_not_taken_for_a_boolean_or_a_number() {
    let site = Site::plain();
    site.write("content/a.md", "---\ntitle: 3.10\ndescription: No\ntags: [y, on]\n---\n")
        .write("content/b.md", "---\ndraft: yes\n---\n");
    let pages = loaded(&site).pages;
    assert_eq!((pages.len(), &*pages[0].meta.title, &*pages[0].meta.summary), (1, "3.10", "No"));
    assert_eq!(pages[0].tags, ["y", "on"]);
}

#[test]
fn a_page_without_a_title_takes_its_heading_or_its_name() {
    let site = Site::plain();
    site.write("content/a.md", "# From *here*\n")
        .write("content/my-notes.md", "---\n\nA rule, not front matter.\n\n---\n");
    let titles: Vec<_> = loaded(&site).pages.iter().map(|page| page.meta.title.clone()).collect();
    assert_eq!(titles, ["From here", "My notes"]);
    assert!(html(&site, "my-notes.html").starts_with("<hr />"));
}

#[test]
fn a_near_miss_of_a_plain_pages_key_is_a_warning() {
    Site::plain()
        .write("content/a.md", "---\ndarft: true\n---\n")
        .run(&["check"])
        .exits(0)
        .says("did you mean `draft`?");
}

#[test]
fn files_are_copied_but_editors_leavings_are_not() {
    let site = Site::plain();
    for name in [
        "content/a/x.png",
        "static/.well-known/y",
        "static/raw.md",
        "content/.a.md.swp",
        "content/a.md~",
        "content/#a.md#",
    ] {
        site.write(name, "");
    }
    let urls: Vec<_> = loaded(&site).files.into_iter().map(|file| file.url).collect();
    assert_eq!(urls, ["a/x.png", ".well-known/y", "raw.md"]);
}

#[test]
fn a_draft_is_left_out_of_a_build_and_may_lack_parts() {
    let site = Site::plain();
    site.write("content/d.md", "+++\ntype = 'lesson'\nid = 'd'\ntitle = 'D'\ndraft = true\n+++\n## The problem\nSoon.");
    assert!(loaded(&site).lessons.is_empty());
    let (model, faults) = load::site(site.root(), &Options { drafts: true }).unwrap();
    assert_eq!((model.lessons.len(), faults.len()), (1, 4));
    site.run(&["check", "content/d.md"]).exits(0).says("0 errors, 4 warnings");
}

#[test]
fn a_planned_lesson_that_is_written_is_only_a_warning() {
    let site = Site::starter();
    site.write(CONFIG, site.read(CONFIG) + "[[planned]]\nid = \"running-best\"\ntitle = \"R\"\n");
    let (model, faults) = load::site(site.root(), &Options::default()).unwrap();
    assert!(model.planned.is_empty() && faults.len() == 1 && !faults[0].is_error());
}

#[test]
fn a_reload_renders_only_what_changed_and_notices_what_went() {
    let site = Site::starter();
    let mut loader = Loader::new(site.root(), Options::default());
    let (first, _) = loader.load().unwrap();
    // The same length, and very likely the same file time.
    site.edit(LESSON, "A trail's", "A track's");
    let (second, _) = loader.load().unwrap();
    assert!(Arc::ptr_eq(&first.problems[0], &second.problems[0]) && Arc::ptr_eq(&first.pages[0], &second.pages[0]));
    assert!(format!("{:?}", second.lessons[0].sections).contains("A track"));

    site.edit(LESSON, "## Template", "## Template {#moved}");
    assert!(loader.load().unwrap().1[0].message.contains("no anchor `#template`"));
    std::fs::remove_file(site.path(LESSON)).unwrap();
    assert!(loader.load().unwrap().1[0].message.contains("leads nowhere"));
}
