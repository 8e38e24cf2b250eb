//! The `tilestar` command.

fn main() -> std::process::ExitCode {
    tilestar::cli::run(std::env::args_os()).into()
}
