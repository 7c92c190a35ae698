//! `bind MODULE.wasm FOLDER` writes `engine.js`, its types and `engine_bg.wasm` into the folder.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

/// printpdf exports a JavaScript interface of its own, which would keep its unused code alive.
const FOREIGN_PREFIX: &str = "Pdf_";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("give a WebAssembly module and a folder".into()) };

    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    let exports = &mut output.wasm_mut().exports;
    let foreign: Vec<_> =
        exports.iter().filter(|export| export.name.starts_with(FOREIGN_PREFIX)).map(|export| export.id()).collect();
    for id in foreign {
        exports.delete(id);
    }
    Ok(output.emit(folder)?)
}
