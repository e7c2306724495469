//! The man page: the options, then a section for each command.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use super::help;
use crate::settings::Language;

pub fn write(out: &mut impl Write) -> io::Result<()> {
    let mut root = help::command(Language::English).disable_help_subcommand(true);
    root.build();
    let page = Man::new(root.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
        Man::render_extra_section,
    ] {
        section(&page, out)?;
    }
    root.get_subcommands().try_for_each(|command| write_command(command, out))
}

fn write_command(command: &Command, out: &mut impl Write) -> io::Result<()> {
    let own = command.clone().mut_args(|argument| {
        let is_shared = argument.get_help_heading().is_some() || argument.get_id() == "help";
        argument.hide(is_shared)
    });
    let page = Man::new(own);
    let mut body = Vec::new();
    page.render_synopsis_section(&mut body)?;
    page.render_options_section(&mut body)?;
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    writeln!(out, ".SH \"{name}\"\n{}", command.get_about().unwrap_or_default())?;
    out.write_all(String::from_utf8_lossy(&body).replace(".SH ", ".SS ").as_bytes())?;
    command.get_subcommands().try_for_each(|inner| write_command(inner, out))
}
