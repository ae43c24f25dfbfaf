//! What the default theme writes, and replacing parts of it.

use crate::support::{CONFIG, LESSON, PROBLEM, Site};

fn paths(site: &Site) -> Vec<String> {
    site.files("dist").into_keys().collect()
}

fn stylesheet(site: &Site) -> (String, String) {
    let path = paths(site).into_iter().find(|path| path.ends_with("/style.css")).unwrap();
    (site.read(&format!("dist/{path}")), path)
}

#[test]
fn a_plain_site_ships_nothing_of_a_course() {
    let site = Site::plain();
    site.write("content/a.md", "A").run(&["build"]).exits(0);
    let paths = paths(&site);
    assert_eq!(
        Vec::from_iter(paths.iter().filter(|path| path.ends_with(".html"))),
        ["404.html", "a.html", "index.html"]
    );
    assert!(!paths.iter().any(|path| path.contains("python") || path.contains(".wasm")), "{paths:?}");
    let home = site.read("dist/index.html");
    assert!(home.contains("href=a.html") && !home.contains("openai") && !home.to_lowercase().contains("lesson"));
}

#[test]
fn a_folders_index_lists_its_pages_which_link_in_order() {
    let site = Site::plain();
    site.write("content/guide/index.md", "# Guide").write("content/other.md", "# Other");
    site.write("content/guide/z.md", "+++\nweight = 1\n+++\n# Z")
        .write("content/guide/a b.md", "+++\nweight = 2\n+++\n# A");
    site.run(&["build"]).exits(0);
    let (home, guide) = (site.read("dist/index.html"), site.read("dist/guide/index.html"));
    assert!(home.contains("guide/index.html") && !home.contains("z.html"));
    assert!(guide.find("guide/z.html").unwrap() < guide.find("guide/a%20b.html").unwrap());
    assert!(site.read("dist/guide/z.html").contains("href=../guide/a%20b.html rel=next"));
}

#[test]
fn a_page_does_not_grow_with_the_site() {
    let site = Site::plain();
    site.write("content/a.md", "A").write("content/b.md", "B").run(&["build"]).exits(0);
    let before = site.read("dist/a.html");
    for page in 0..30 {
        site.write(&format!("content/c{page}.md"), "C");
    }
    site.run(&["build"]).exits(0);
    assert_eq!(site.read("dist/a.html"), before);
}

#[test]
fn titles_stay_text_on_every_page() {
    let site = Site::starter();
    let title = r#"title = '</title></script><x-evil a="b"> & co'"#;
    site.edit(CONFIG, r#"title = "My course""#, title).edit(LESSON, r#"title = "Running Best""#, title);
    site.edit("content/scans/index.md", r#"title = "Scans""#, title);
    site.edit("content/problems/count-records.md", r#"title = "Count the Records""#, title);
    site.write("content/plain.md", format!("+++\n{title}\nmenu = true\n+++\n")).run(&["build"]).exits(0);
    for path in paths(&site).iter().filter(|path| path.ends_with(".html")) {
        let page = site.read(&format!("dist/{path}"));
        assert!(page.contains("&lt;x-evil") && !page.contains("<x-evil"), "{path}");
    }
}

#[test]
fn template_syntax_and_code_whitespace_are_left_alone() {
    let site = Site::plain();
    let code = "\n  {{ page.title }}\t\n\n\n{% raw %}   x  \n";
    site.write("content/a.md", format!("{{{{ 1 + 1 }}}} {{% if %}} {{# no #}} `a   b`\n\n```\n{code}```\n"));
    site.run(&["build"]).exits(0);
    let page = site.read("dist/a.html");
    assert!(page.contains("{{ 1 + 1 }} {% if %} {# no #} <code>a   b</code>"), "{page}");
    assert!(page.contains(&format!("<code>{code}</code>")), "{page}");
}

#[test]
fn every_link_is_relative_and_names_a_file_that_exists() {
    let site = Site::starter();
    std::fs::create_dir_all(site.path("content/x/y")).unwrap();
    site.write("content/x/y/pic.png", "png").edit(PROBLEM, "## Solution\n", "## Solution\n\n![A picture](pic.png)\n");
    site.write("content/faq.md", "# FAQ").edit(
        PROBLEM,
        "## Examples\n",
        "See [this](../../about.md).\n\n## Examples\n",
    );
    std::fs::rename(site.path(PROBLEM), site.path("content/x/y/moved é.md")).unwrap();
    site.run(&["build"]).exits(0);

    let mut checked = 0;
    for path in paths(&site).iter().filter(|path| path.ends_with(".html") && *path != "404.html") {
        let page = site.read(&format!("dist/{path}"));
        for (at, name) in page.match_indices(" href=").chain(page.match_indices(" src=")) {
            let link = page[at + name.len()..].trim_start_matches('"').split(['"', ' ', '>', '#', '?']).next().unwrap();
            if !link.is_empty() && !link.starts_with("https://") {
                let link = percent_encoding::percent_decode_str(link).decode_utf8().unwrap();
                let target = site.path("dist").join(path).with_file_name("").join(&*link);
                assert!(target.is_file() && !link.starts_with('/'), "{path} links to {link}");
                checked += 1;
            }
        }
    }
    assert!(checked > 100 && site.read("dist/index.html").contains("href=faq.html"));
    assert!(site.read("dist/scans/running-best.html").contains("../x/y/pic.png"));
}

#[test]
fn a_site_replaces_single_theme_files() {
    let site = Site::plain();
    site.run(&["build"]).exits(0);
    let (_, old_path) = stylesheet(&site);
    site.write("themes/default/templates/partials/footer.html", "\u{feff}<footer>By {{ site.title }}</footer>\r\n");
    site.write("themes/default/templates/partials/.footer.html.swp", [0xff, 0]);
    site.write("themes/default/css/my.css", ".mine { color: red }").run(&["build"]).exits(0);
    let (css, path) = stylesheet(&site);
    assert!(css.contains(".mine{color:red}") && css.contains("--accent") && path != old_path);
    assert!(site.read("dist/index.html").contains("</main><footer>By Test</footer>"));
}

#[test]
fn a_mistake_in_a_template_is_a_fault_at_its_line() {
    let site = Site::plain();
    for (mistake, word) in [
        ("{{ site.titel }}", "titel"),
        ("{% if %}", "expected"),
        ("{{ site.title | shout }}", "shout"),
        ("{% include \"gone.html\" %}", "gone.html"),
    ] {
        site.write("themes/default/templates/partials/footer.html", format!("<footer>\n{mistake}\n</footer>\n"));
        site.run(&["build"]).exits(1).says("themes/default/templates/partials/footer.html:2").says(word);
    }
    assert!(!site.path("dist").exists());
}
