//! Puts the icon and the manifest into the program for Windows.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/windows");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("assets/windows/icon.ico")
        .set_manifest_file("assets/windows/manifest.xml")
        // The task manager shows this as the program's name.
        .set("FileDescription", "Quadrille")
        .compile()
}
