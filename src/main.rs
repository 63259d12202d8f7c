//! The `tostadas` command.

mod cli;
#[cfg(target_os = "linux")]
mod musl;
mod printable;
mod server;

fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "musl"))]
    musl::allocator::allow_huge_pages();
    cli::run()
}
