# What the browser tests need. Source it after common.sh.

# Playwright and Selenium need Node 20, and Debian 12 has 18.
need_node() {
    local own=$TOOLS/node
    is_new() { has npm && (($(node --print 'parseInt(process.versions.node)') >= 20)); }
    PATH=$own/bin:$PATH
    is_new || ! has micromamba || micromamba create --yes --quiet --prefix "$own" --channel conda-forge nodejs=22
    is_new || need_packages nodejs npm
    is_new || fail "The browser tests need Node 20 or later. Install it, or micromamba, and run this again."
    npm ci --prefix tests/web --no-audit --no-fund
}

need_chromium() {
    has chromium || has chromium-browser || has google-chrome || need_packages chromium
}

need_firefox() {
    has firefox || has firefox-esr || need_packages firefox-esr
    # Debian has no geckodriver.
    local own=$TOOLS/geckodriver
    export PATH=$PATH:$own/bin
    if has geckodriver; then
        return
    elif has micromamba; then
        micromamba create --yes --quiet --prefix "$own" --channel conda-forge geckodriver
    else
        cargo install geckodriver --root "$own"
    fi
}

need_webkit() {
    need_packages webkit2gtk-driver libgl1-mesa-dri libegl1 libgles2
}
