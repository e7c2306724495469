# shellcheck shell=bash
# What the scripts of this folder use to install their tools.

# Tools that come from no system package go here.
# shellcheck disable=SC2034
tools=$PWD/target/tools

# Installs those of the Debian packages that are missing.
apt_install() {
    local missing=() as_root=()
    for package; do
        dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}
