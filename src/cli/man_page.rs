//! `twistack man`: a man page with the global options, then a section for each command.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use super::help;
use crate::settings::Language;

pub fn write(out: &mut impl Write) -> io::Result<()> {
    let mut root = help::command(Language::English).disable_help_subcommand(true);
    root.build();
    let page = Man::new(root.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    page.render_extra_section(out)?;
    root.get_subcommands().try_for_each(|command| write_command(command, out))
}

fn write_command(command: &Command, out: &mut impl Write) -> io::Result<()> {
    // Only the global flags have a heading. They are listed once, at the top of the page.
    let page = Man::new(command.clone().mut_args(|arg| {
        let is_global = arg.get_help_heading().is_some() || arg.get_id() == "help";
        arg.hide(is_global)
    }));
    let mut body = Vec::new();
    page.render_synopsis_section(&mut body)?;
    page.render_options_section(&mut body)?;
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    writeln!(out, ".SH \"{name}\"\n{}", command.get_about().unwrap_or_default())?;
    out.write_all(String::from_utf8_lossy(&body).replace(".SH ", ".SS ").as_bytes())?;
    command.get_subcommands().try_for_each(|subcommand| write_command(subcommand, out))
}
