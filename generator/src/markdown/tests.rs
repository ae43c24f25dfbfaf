use super::*;

fn document(text: &str) -> Document {
    let source = Source::new("a.md", text);
    parse(Input {
        source: &source,
        offset: 0,
        executed: false,
        highlight: true,
        resolve: &mut |link, _| Some(link.to_owned()),
    })
}

#[track_caller]
fn html(text: &str) -> String {
    let document = document(text);
    assert!(!crate::fault::has_errors(&document.faults), "{text}: {:?}", document.faults);
    let blocks = document.nodes.iter().map(|node| match node {
        Node::Heading(title) => title.element(),
        Node::Prose(prose) => prose.html.clone(),
        Node::Fence(fence) => panic!("{fence:?}"),
    });
    blocks.collect::<String>() + &document.footnotes_html
}

/// Removes everything from each `start` to the next `end`.
fn cut(html: &str, start: &str, end: &str) -> String {
    let mut pieces = html.split(start);
    let first = pieces.next().unwrap_or_default();
    std::iter::once(first).chain(pieces.map(|piece| piece.split_once(end).map_or(piece, |(_, rest)| rest))).collect()
}

/// Undoes the deviations that docs/site.md lists.
fn as_specified(html: &str) -> String {
    let mut html = html.to_owned();
    for level in 1..=6 {
        html = cut(&html.replace(&format!("<h{level} id="), &format!("<h{level}\0")), "\0\"", "\"");
    }
    let mut blocks = html.split("<pre class=\"code\" tabindex=\"0\"");
    let first = blocks.next().unwrap_or_default().to_owned();
    blocks.fold(first, |html, block| {
        let (attributes, rest) = block.split_once("><code>").unwrap();
        let (code, rest) = rest.split_once("</code>").unwrap();
        let class = attributes.replace("data-lang=\"", "class=\"language-");
        format!("{html}<pre><code{class}>{}</code>{rest}", cut(code, "<", ">"))
    })
}

#[test]
fn commonmark_examples_render_as_specified() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/commonmark/spec.json");
    let Ok(spec) = std::fs::read_to_string(path) else {
        return eprintln!("skipped: {path} is absent");
    };
    let examples: Vec<serde_json::Value> = serde_json::from_str(&spec).unwrap();
    assert!(examples.len() > 600);
    // A quotation mark in text needs no escape.
    let plain = |html: &str| html.replace("&quot;", "\"");
    let wrong = examples.iter().filter_map(|example| {
        let actual = plain(&as_specified(&html(example["markdown"].as_str().unwrap())));
        (actual != plain(example["html"].as_str().unwrap())).then(|| format!("{example}\n{actual:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn anchors_are_distinct_and_stable() {
    let anchors =
        document("# A b\n# A b\n# A b 1\n# Größe, 大小!\n# ???\n# `x` *y* {#mine}\n> # A b\n").anchors.into_set();
    assert_eq!(Vec::from_iter(anchors), ["a-b", "a-b-1", "a-b-1-1", "a-b-2", "größe-大小", "mine", "section"]);
    assert_eq!((slug("Cafe\u{301}"), slug("हिन्दी")), ("café".to_owned(), "हिन्दी".to_owned()));
}

#[test]
fn template_syntax_and_prices_stay_text() {
    for text in ["{{ x }} and {% y %}", "$5 and $10", "$5-$10, or $1/$2/$3", "US$5, or 5$", "a -- b"] {
        assert_eq!(html(text), format!("<p>{text}</p>\n"));
    }
    assert_eq!(html("$5, **$10**"), "<p>$5, <strong>$10</strong></p>\n");
    assert_eq!(html("# Use {{ x }}"), "<h1 id=\"use--x-\">Use {{ x }}</h1>\n");
}

#[test]
fn maths_becomes_mathml() {
    let html = html("$2^n$ and\n$$\\frac{a}{b}$$");
    assert!(html.contains("<msup>") && html.contains("<mfrac>") && html.contains("display=\"block\""), "{html}");
}

#[test]
fn markup_in_maths_stays_text() {
    for tex in ["a<b", "\\text{<b>}", "a\\not<b", "\\mathrm{<b>}"] {
        let html = html(&format!("${tex}$"));
        assert!(!html.contains("<b>") && !html.contains("<<"), "{html}");
    }
    assert_eq!(document("$\\operatorname{<b>}$").faults.len(), 1);
}

#[test]
fn formulas_that_would_crash_the_converter_are_faults() {
    for tex in [
        "\\charé",
        "\\def\\a{\\a}\\a",
        "\\def\\a{x\\a\\a}\\a",
        "\\newcommand{\\a}{\\a x}\\a",
        &"\\sqrt".repeat(790),
        &"\\left(".repeat(600),
    ] {
        assert_eq!(document(&format!("${tex}$")).faults.len(), 1, "{tex}");
    }
}

#[test]
fn footnotes_are_numbered_by_first_use() {
    let html = html("[^b]: Bee\n\nOne[^a] two[^B] again[^a]\n\n[^a]: Ay\n");
    assert_eq!(
        cut(&html, "<", ">").split_whitespace().collect::<Vec<_>>().join(" "),
        "One1 two2 again1 Ay ↩\u{fe0e} Bee ↩\u{fe0e}"
    );
    assert_eq!(html.matches("id=\"fnref-1\"").count(), 1);
}

#[test]
fn callouts_and_tables_get_their_wrappers() {
    assert_eq!(
        html("> [!TIP]\n> Go"),
        "<blockquote class=\"callout tip\">\n<p class=\"callout-title\">Tip</p>\n<p>Go</p>\n</blockquote>\n"
    );
    assert!(html("| a |\n|---|\n| b |").starts_with("<div class=\"table\" tabindex=\"0\">\n<table>"));
}

#[test]
fn python_tokens_get_their_classes() {
    let code = "@cache\ndef f(x1):  # it's\n    return len(rb'#\\'') < 1e-5 or x1.max(\"\"\"a\nif\"\"\") @ y\n";
    let expected = "<f>@cache</>\n<k>def</> <f>f</>(x1):  <c># it's</>\n    <k>return</> <b>len</>(<s>rb'#\\''</>) &lt; <n>1e-5</> \
                    <k>or</> x1.max(<s>\"\"\"a</>\n<s>if\"\"\"</>) @ y\n";
    assert_eq!(
        highlight::spans(code, "Python").replace("span class=\"", "").replace("\">", ">").replace("/span", "/"),
        expected
    );
}

#[test]
fn the_keyboard_can_reach_every_kind_of_code_block() {
    for html in [highlight::block("x", ""), highlight::listing("x"), highlight::diff("+x")] {
        assert!(html.split_once('>').unwrap().0.contains(" tabindex=\"0\""), "{html}");
    }
}

#[test]
fn highlighting_never_changes_code() {
    let code = "\t<a> & \"b\n\n  '''c /* d\n>>> e # é  \nfn f() {}\n";
    for language in ["python", "pycon", "toml", "rust", "html", "sh", "diff", "unknown", ""] {
        let text = cut(&highlight::spans(code, language), "<", ">");
        assert_eq!(text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"), code, "{language}");
    }
    assert!(highlight::spans("fn f() {}", "rust").contains("<span class=\"k\">fn</span>"));
}
