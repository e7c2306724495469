use std::process::ExitCode;

fn main() -> ExitCode {
    twistack::internals::main()
}
