# Builds for Windows on Linux, and runs the result under Wine. Source it after common.sh.

WINDOWS=x86_64-pc-windows-gnu

# Takes arguments for `cargo build`. The program is then under $TARGET/windows/$WINDOWS.
build_for_windows() {
    need_packages gcc-mingw-w64-x86-64
    local build=(cargo build --locked --target $WINDOWS --target-dir "$TARGET/windows" "$@")
    local own=$TOOLS/rust-from-source
    if [[ -d $(rustc --print sysroot)/lib/rustlib/$WINDOWS ]] || { [[ ! -d $own ]] && has rustup && rustup target add $WINDOWS; }; then
        "${build[@]}"
        return
    fi
    # conda-forge has no standard library for this target, so Cargo builds one from its source.
    has micromamba || fail "Rust's $WINDOWS target is missing. Install rustup or micromamba, and run this again."
    [[ -x $own/bin/cargo ]] || micromamba create --yes --quiet --prefix "$own" --channel conda-forge rust=1.96.0 rust-src=1.96.0
    mkdir -p "$own/lib/rustlib/$WINDOWS/lib"
    PATH=$own/bin:$PATH RUSTC_BOOTSTRAP=1 "${build[@]}" -Zbuild-std
}

# Takes a folder, and makes it the Windows that `wine` uses from here on.
prepare_wine() {
    need_packages wine wine64 gcc-mingw-w64-x86-64
    export WINEPREFIX=$1 WINEDEBUG=-all
    # Otherwise Wine offers to download .NET and a browser.
    export WINEDLLOVERRIDES="mscoree,mshtml="
    # Wine 8 cannot compile wgpu's shaders for Direct3D.
    export WGPU_BACKEND=vulkan
    env -u DISPLAY wineboot --init
    x86_64-w64-mingw32-gcc -shared tests/wine/bcryptprimitives.c -ladvapi32 \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    # Without a desktop of Wine's own, winit stops at Xvfb's display modes.
    env -u DISPLAY wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d Default /f
    env -u DISPLAY wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v Default /d 1366x768 /f
    wineserver --wait
}
