//! Base URLs, rules for hosts, and gated extras.

use serde_json::Value;

use crate::support::{CONFIG, Site};

#[test]
fn a_base_url_gives_a_sitemap_and_canonical_links() {
    let site = Site::plain();
    site.write("content/a & b.md", "+++\naliases = ['/was.html']\n+++\nA").run(&["build"]).exits(0);
    assert!(!site.path("dist/sitemap.xml").exists() && !site.read("dist/a & b.html").contains("canonical"));

    site.run(&["build", "--base-url", "https://example.org/sub"]).exits(0);
    let (sitemap, url) = (site.read("dist/sitemap.xml"), "https://example.org/sub/a%20%26%20b.html");
    assert!(sitemap.contains(&format!("<loc>{url}</loc>")) && sitemap.matches("<loc>").count() == 2, "{sitemap}");
    assert!(site.read("dist/a & b.html").contains(&format!("href={url} rel=canonical")));
    assert!(site.read("dist/404.html").contains("href=/sub/index.html"));
    assert!(site.read("dist/was.html").contains("0; url=a%20%26%20b.html"));
    site.run(&["build", "--base-url", "example.org"]).exits(2).says("https://example.org/course/");
}

#[test]
fn only_hashed_folders_are_cached_for_ever() {
    let site = Site::plain();
    site.write("static/assets/mine.png", "png").run(&["build"]).exits(0);
    let headers = site.read("dist/_headers");
    let cached: Vec<_> = headers.lines().filter_map(|line| line.strip_prefix("/assets/")?.strip_suffix('*')).collect();
    for path in site.files("dist/assets").keys() {
        assert_eq!(cached.iter().any(|folder| path.starts_with(folder)), path != "mine.png", "{path}");
    }
}

#[test]
fn an_endpoint_moves_the_extras_from_the_pages_to_the_pack() {
    let site = Site::starter();
    site.edit(
        "content/scans/index.md",
        "its overview.",
        "its overview.\n\n## More problems\n\nA [secret](../about.md) list.",
    );
    let secrets = ["Carry the highest score so far", "Compare each score with all those", ">secret<"];
    let published =
        || String::from_utf8_lossy(&site.files("dist").into_values().flatten().collect::<Vec<_>>()).into_owned();
    site.run(&["build"]).exits(0);
    let (open, open_recall) = (published(), site.read("dist/scans/running-best.recall.html"));
    assert!(secrets.iter().all(|secret| open.contains(secret)));
    assert!(!site.path("dist/account.html").exists() && !open_recall.contains("coins"));

    let settings = "endpoint = \"https://api.example.org/v1\"\ncoach_origins = [\"https://llm.example.org\"]\nid =";
    site.edit(CONFIG, "\nid =", &format!("\n{settings}")).run(&["build", "--pack", "pack.json"]).exits(0);
    let (gated, recall) = (published(), site.read("dist/scans/running-best.recall.html"));
    assert!(secrets.iter().all(|secret| !gated.contains(secret) && site.read("pack.json").contains(secret)));
    assert_eq!(recall.matches("data-locked").count(), 3);
    assert!(
        recall.contains(" https://api.example.org https://llm.example.org;") && site.path("dist/account.html").exists()
    );

    let pack: Value = serde_json::from_str(&site.read("pack.json")).unwrap();
    let hint = pack["extras"]["hint/running-best/3"]["html"].as_str().unwrap();
    assert!(open_recall.contains(hint) && !recall.contains(hint));
    assert!(pack["extras"]["more/scans"]["html"].as_str().unwrap().contains("href=about.html"));
    assert_eq!(pack["format"], 1);
    assert_eq!(pack["extras"]["solution/count-records"]["kind"], "solve-solution");
    assert_eq!(pack["extras"]["solution/largest-rise"]["kind"], "solution");
}

#[test]
fn the_pack_is_never_published_and_replaces_only_a_pack() {
    let site = Site::plain();
    site.write("notes.json", "{}");
    for (file, why) in
        [("dist/pack.json", "published"), ("static/pack.json", "published"), ("notes.json", "not a pack")]
    {
        site.run(&["build", "--pack", file]).exits(2).says(why);
    }
    assert_eq!(site.read("notes.json"), "{}");
    for _ in 0..2 {
        site.run(&["build", "--pack", "private/pack.json"]).exits(0);
    }
}

#[test]
fn what_editors_leave_behind_is_never_published() {
    let site = Site::plain();
    for folder in ["content", "static", "themes/default/static"] {
        for name in ["a.md.crswap", ".a.txt.swo", "a.txt___jb_tmp___", "a.txt.tmp", "#a.txt#", "Thumbs.db"] {
            site.write(&format!("{folder}/{name}"), "unsaved");
        }
    }
    site.write("static/c#/4913/a.txt", "kept").run(&["build"]).exits(0);
    let files = site.files("dist");
    assert_eq!(Vec::from_iter(files.iter().filter(|(_, bytes)| *bytes == b"unsaved")), []);
    assert_eq!(files["c#/4913/a.txt"], b"kept");
}

#[cfg(unix)]
#[test]
fn files_linked_from_outside_the_site_are_published_with_a_warning() {
    use std::os::unix::fs::symlink;
    let (site, elsewhere) = (Site::plain(), Site::empty());
    site.write("static/own.txt", "own");
    symlink("own.txt", site.path("static/alias.txt")).unwrap();
    assert!(!site.run(&["build"]).exits(0).stderr.contains("warning"));

    symlink(elsewhere.write("a.txt", "far").write("b.txt", "far").root(), site.path("static/linked")).unwrap();
    site.run(&["build"]).exits(0).says("this file and 1 more from outside the site").says("static/linked/a.txt");
    assert_eq!(site.read("dist/linked/b.txt"), "far");
}
