//! The man page.

use clap::CommandFactory;

use crate::arguments::{self, Arguments};

/// One page with every command's options, so that it works without being installed.
pub fn write(out: &mut dyn std::io::Write) -> std::io::Result<()> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    for subcommand in command.get_subcommands() {
        let page = clap_mangen::Man::new(subcommand.clone());
        let mut section = Vec::new();
        page.render_synopsis_section(&mut section)?;
        page.render_description_section(&mut section)?;
        page.render_options_section(&mut section)?;
        writeln!(out, ".SH \"SHIFTGRID {}\"", subcommand.get_name().to_uppercase())?;
        out.write_all(String::from_utf8_lossy(&section).replace("\n.SH ", "\n.SS ").as_bytes())?;
    }
    let examples = arguments::EXAMPLES.trim_start_matches("Examples:\n").replace('-', "\\-");
    writeln!(out, ".SH EXAMPLES\n.nf\n{examples}\n.fi")
}
