fn main() -> std::process::ExitCode {
    quadrille::main()
}
