//! Parlor with the test games, for the tests that play them through HTTP.

mod faulty;
#[path = "mod.rs"]
mod test_games;

use parlor::games::Kind;

fn main() -> std::process::ExitCode {
    Kind::built_in_with(&[&test_games::KINDS[..], &[Kind::of::<faulty::Faulty>()]].concat());
    parlor::main()
}
