//! The files that hosts and crawlers read, and the origins that pages may call.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::json;

use super::plan::{Tool, View};
use super::{Home, Renderer, links};
use crate::assets::Bytes;
use crate::markdown::escape;
use crate::pwa;

const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// Where a reader's own key may be sent: a local model, or a provider of the coach.
const COACH_ORIGINS: [&str; 5] = [
    "http://localhost:*",
    "http://127.0.0.1:*",
    "https://api.openai.com",
    "https://generativelanguage.googleapis.com",
    "https://openrouter.ai",
];

impl Renderer<'_> {
    pub(super) fn host_files(&self, pages: &BTreeMap<&str, View>) -> Vec<(String, Bytes)> {
        if self.home != Home::Web {
            return Vec::new();
        }
        // Named one by one, since the author's own files may be under assets/ too.
        let hashed = [&self.app.path, &self.data.path, &self.theme.folder];
        let headers = hashed.map(|folder| format!("/{folder}*\n  Cache-Control: {FOR_EVER}\n")).concat();
        let vercel = hashed.map(|folder| {
            json!({ "source": format!("/{folder}(.*)"), "headers": [{ "key": "Cache-Control", "value": FOR_EVER }] })
        });
        let mut files = vec![
            ("_headers", format!("/*\n  X-Content-Type-Options: nosniff\n{headers}")),
            ("vercel.json", json!({ "headers": vercel }).to_string()),
            (".nojekyll", String::new()),
            (pwa::MANIFEST, pwa::manifest(&self.site.config, &format!("{}icon.svg", self.theme.folder))),
        ];
        if let Some(base) = &self.base_url {
            files.push(("sitemap.xml", sitemap(base, pages)));
            files.push(("robots.txt", format!("User-agent: *\nAllow: /\nSitemap: {base}sitemap.xml\n")));
        }
        files.into_iter().map(|(path, text)| (path.to_owned(), text.into_bytes().into())).collect()
    }

    /// The `connect-src` of the content security policy.
    pub(super) fn connect_sources(&self) -> String {
        let mut sources = vec!["'self'"];
        if self.site.has_course() {
            sources.extend(COACH_ORIGINS);
            sources.extend(self.endpoint().map(links::origin));
            sources.extend(self.site.config.coach_origins.iter().map(|url| links::origin(url)));
        }
        sources.join(" ")
    }
}

fn sitemap(base: &str, pages: &BTreeMap<&str, View>) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml.push_str("<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n");
    for (url, view) in pages {
        let date = match view {
            View::NotFound(_) | View::Redirect(_) | View::Tool(Tool::Account | Tool::Progress | Tool::Review) => {
                continue;
            }
            View::Plain(page) => page.date.as_ref().map(|date| format!("<lastmod>{}</lastmod>", escape(date))),
            _ => None,
        };
        let location = escape(&format!("{base}{}", links::encode(url)));
        let _ = writeln!(xml, "<url><loc>{location}</loc>{}</url>", date.unwrap_or_default());
    }
    xml + "</urlset>\n"
}
