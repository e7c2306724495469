use std::process::ExitCode;

fn main() -> ExitCode {
    twistack::main()
}
