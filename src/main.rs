fn main() -> std::process::ExitCode {
    beebtrack::main()
}
