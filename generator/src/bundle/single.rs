//! One lesson's three steps, with all that they load, as one HTML file.

use std::fs::{self, File};
use std::io::Write;

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::MARK;
use crate::assets::{self, widget};
use crate::model::{Lesson, Problem, Site};
use crate::render::{self, Home, Renderer};
use crate::verify::Verified;

/// The files of the lesson and of the problems that its steps grade.
pub(crate) fn sources(site: &Site, lesson: &Lesson) -> Vec<String> {
    let metas = problems(site, lesson).map(|problem| &problem.meta).chain([&lesson.meta]);
    metas.map(|meta| meta.source.path.clone()).collect()
}

pub(crate) fn single(site: &Site, verified: &Verified, lesson: &Lesson, file: &mut File) -> Result<()> {
    let renderer = Renderer::new(site, verified, &render::Options { home: Home::Single, base_url: None })?;
    let steps = renderer.steps(lesson)?.into_iter();
    let steps = steps.map(|(url, html)| Ok(json!({ "url": url, "html": with_media(site, html)? })));

    let own = ["lesson", "debugger"].map(|kind| format!("{kind}/{}.json", lesson.id));
    let graded = problems(site, lesson).map(|problem| format!("problem/{}.json", problem.id));
    let wanted: Vec<_> = graded.chain(own).chain(["course.json".to_owned()]).collect();
    let data = renderer.data().named().filter(|(name, _)| wanted.iter().any(|wanted| wanted == name));
    let app = assets::app(true, true).named().filter(|(name, _)| *name != "NOTICES.txt");
    let encoded = app.chain(data).map(|(name, bytes)| json!({ "name": name, "base64": STANDARD.encode(bytes) }));

    let variables = json!({
        "steps": steps.collect::<Result<Vec<_>>>()?,
        "stylesheet": renderer.stylesheet().replace("</", "<\\/"),
        "scripts": {
            "theme": data_url("theme.js", &widget("theme.js")?),
            "steps": data_url("steps.js", &widget("single.js")?),
            "boot": data_url("boot.js", &widget("boot.js")?),
        },
        "assets": encoded.collect::<Vec<_>>(),
        "notices": String::from_utf8_lossy(&widget("NOTICES.txt")?),
        "online": site.config.base_url,
    });
    Ok(write!(file, "<!-- {MARK} -->\n{}", renderer.single(lesson, &variables)?)?)
}

fn problems<'a>(site: &'a Site, lesson: &'a Lesson) -> impl Iterator<Item = &'a Problem> {
    lesson.solve.iter().chain([&lesson.problem]).filter_map(|id| site.problem(id))
}

/// Puts the site's own images and videos into the markup.
fn with_media(site: &Site, mut html: String) -> Result<String> {
    for file in &site.files {
        for attribute in ["src", "poster"] {
            let link = format!("{attribute}=\"#/{}\"", render::encode_url(&file.url));
            if html.contains(&link) {
                let bytes = fs::read(&file.path).with_context(|| format!("cannot read {}", file.path.display()))?;
                html = html.replace(&link, &format!("{attribute}=\"{}\"", data_url(&file.url, &bytes)));
            }
        }
    }
    Ok(html)
}

fn data_url(name: &str, bytes: &[u8]) -> String {
    format!("data:{};base64,{}", mime_guess::from_path(name).first_or_octet_stream(), STANDARD.encode(bytes))
}
