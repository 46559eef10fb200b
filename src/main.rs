fn main() -> std::process::ExitCode {
    parlor::main()
}
