//! `cuttle-bindgen FOLDER MODULE...` writes each module's JavaScript glue into the folder.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments.next().ok_or("the command is `cuttle-bindgen FOLDER MODULE...`")?;
    for module in arguments {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            // A bundler would look for the file that the default path names.
            .omit_default_module_path(true)
            // `lib/engine.ts` starts afresh after a call that was cut short.
            .reset_state_function(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&folder)?;
    }
    Ok(())
}
