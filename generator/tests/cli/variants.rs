//! Files as other editors and people save them load the same, and no damage to a file makes the loader panic.

use patternbook::load::{self, Loader, Options};
use serde_json::{Value, json};

use crate::support::{CONFIG, LESSON, PROBLEM, Site};

#[track_caller]
fn model(site: &Site) -> Value {
    let (model, faults) = load::site(site.root(), &Options::default()).unwrap();
    assert_eq!(faults, []);
    json!([model.config, model.lessons, model.problems])
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into_bytes()
}

#[test]
fn encodings_line_ends_and_key_case_change_nothing() {
    type Variant = (&'static str, fn(&str) -> Vec<u8>);
    let variants: [Variant; 9] = [
        ("BOM", |text| format!("\u{feff}{text}").into()),
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("UTF-16 LE", |text| utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes)),
        ("UTF-16 BE", |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        ("UTF-16 with no mark", |text| utf16(text, u16::to_le_bytes)),
        ("no final newline", |text| text.trim_end().into()),
        ("trailing spaces", |text| each_line(text, |line| format!("{line} "))),
        ("key case", |text| {
            text.replace("\ntitle =", "\nTitle =").replace("\nid =", "\nID =").replace("\ninput:", "\nInput:").into()
        }),
    ];
    let site = Site::starter();
    let clean = model(&site);
    let files = [CONFIG, LESSON, PROBLEM].map(|name| (name, site.read(name)));
    for (variant, change) in variants {
        for (name, text) in &files {
            site.write(name, change(text));
        }
        assert_eq!(model(&site), clean, "{variant}");
    }
}

#[test]
fn yaml_front_matter_changes_nothing() {
    let site = Site::starter();
    let clean = model(&site);
    for name in [LESSON, PROBLEM] {
        let text = site.read(name);
        let (front, body) = text.rsplit_once("+++").unwrap();
        site.write(name, front.replace("+++", "---").replace(" = ", ": ").replace('"', "") + "---" + body);
    }
    assert_eq!(model(&site), clean);
}

#[test]
fn headings_match_in_any_case() {
    let site = Site::starter();
    let names = |model: Value| {
        model[1][0]["sections"].as_array().unwrap().iter().map(|section| section["name"].clone()).collect::<Vec<_>>()
    };
    let clean = names(model(&site));
    for name in [LESSON, PROBLEM] {
        site.write(
            name,
            each_line(
                &site.read(name),
                |line| if line.starts_with("## ") { line.to_uppercase() } else { line.to_owned() },
            ),
        );
    }
    assert_eq!(names(model(&site)), clean);
}

/// A seeded mutation fuzzer. `PATTERNBOOK_FUZZ_ROUNDS` makes it run for longer.
#[test]
fn damaged_files_give_faults_with_real_lines() {
    const PIECES: &[&str] = &[
        "\n",
        "\n\n",
        "```",
        "```python template\n",
        "```diff gotcha\n",
        "@@\n",
        "-",
        "+",
        " ",
        "\t",
        "é",
        "𝒳",
        "\u{a0}",
        "\u{2028}",
        "#",
        "## ",
        "### ",
        "# @",
        "[",
        "](",
        "](= \"",
        ")",
        "![",
        "[^a]",
        "\n[^a]: ",
        "$",
        "$$",
        "$1",
        "\\",
        "\\frac",
        "^",
        "_",
        "{#",
        "}",
        "{",
        "|",
        "|-|\n",
        "> ",
        "> [!NOTE]\n",
        "1. ",
        "- [ ] ",
        "+++\n",
        "---\n",
        "\"",
        "'",
        "=",
        ":",
        "<",
        "<div>",
        "&",
        "%",
        "../",
        "*",
        "\r",
        "\\\\",
        "\\left(",
        "\\begin{matrix}",
        "\\end{matrix}",
    ];
    let rounds = std::env::var("PATTERNBOOK_FUZZ_ROUNDS").map_or(300, |rounds| rounds.parse().unwrap());
    let mut state = 0x9e37_79b9_7f4a_7c15_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    let site = Site::starter();
    let files = [LESSON, LESSON, PROBLEM, "content/about.md"].map(|name| (name, site.read(name)));
    let mut loader = Loader::new(site.root(), Options::default());
    for round in 0..rounds {
        let (name, original) = &files[below(files.len())];
        let mut text = original.clone();
        let focus = below(text.len());
        for _ in 0..1 + below(12) {
            let start = text.floor_char_boundary(if below(3) == 0 { below(text.len() + 1) } else { focus + below(40) });
            let end = text.floor_char_boundary(start + below(80));
            match below(6) {
                0 => text.replace_range(start..end, ""),
                1 => text.insert_str(text.floor_char_boundary(below(text.len() + 1)), &text.clone()[start..end]),
                _ => text.insert_str(start, PIECES[below(PIECES.len())]),
            }
        }
        site.write(name, &text);
        let load = std::panic::AssertUnwindSafe(|| {
            for fault in loader.load().unwrap().1 {
                assert_eq!(fault.line.is_some(), fault.excerpt.is_some(), "{fault:?}");
                assert!(fault.render(false).contains(&fault.file));
            }
        });
        assert!(std::panic::catch_unwind(load).is_ok(), "round {round}, {name}:\n{text}");
        site.write(name, original);
    }
}
