//! `builder WASM OUT` runs wasm-bindgen, which writes the module that the page's script imports.

use anyhow::{Result, bail};
use std::path::PathBuf;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, out] = &arguments[..] else {
        bail!("usage: builder WASM OUT")
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(true)
        .typescript(true)
        .remove_name_section(true)
        .generate(out)
}
