//! `builder WASM SOURCES OUT` runs wasm-bindgen, and writes one `index.html` with everything inlined.

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, sources, out] = &arguments[..] else {
        bail!("usage: builder WASM SOURCES OUT")
    };
    let bound = out.with_file_name("web-bindings");
    Bindgen::new()
        .input_path(wasm)
        .no_modules(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(&bound)?;

    let read = |path: &Path| {
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
    };
    let mut page = String::new();
    for line in read(&sources.join("page.html"))?.lines() {
        let include = line
            .trim()
            .strip_prefix("/* include ")
            .and_then(|rest| rest.strip_suffix(" */"));
        page += &match include {
            Some("beebtrack.wasm") => {
                // Compress before encoding, since a server's own compression does badly on base 64.
                let mut packer = GzEncoder::new(Vec::new(), Compression::best());
                packer.write_all(&fs::read(bound.join("beebtrack_bg.wasm"))?)?;
                BASE64_STANDARD.encode(packer.finish()?)
            }
            Some("beebtrack.js") => read(&bound.join("beebtrack.js"))?,
            Some(name) => read(&sources.join(name))?,
            None => line.into(),
        };
        page += "\n";
    }
    fs::create_dir_all(out)?;
    let draft = bound.join("index.html");
    fs::write(&draft, page)?;
    Ok(fs::rename(draft, out.join("index.html"))?)
}
