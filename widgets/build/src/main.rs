//! Builds the widgets of the checkout in the current folder into `target/widgets`, without compiling the generator.

use anyhow::{Result, bail};
use patternbook_widgets_build::{Builder, WASM_MODULES};

fn main() -> Result<()> {
    let checkout = std::env::current_dir()?;
    let builder = Builder::new(&checkout, &checkout.join("target/widgets"))?;
    match std::env::args().nth(1).as_deref() {
        None => builder.all(),
        Some("js") => builder.scripts(),
        Some(module) if WASM_MODULES.contains(&module) => builder.wasm(module),
        Some(other) => bail!("unknown part `{other}`: expected js, {}", WASM_MODULES.join(", ")),
    }
}
