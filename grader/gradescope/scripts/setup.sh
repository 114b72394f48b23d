#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail

with_java=false
# The version of the JDK that the instructor chose, or nothing for the newest that the image can install.
chosen_jdk=
node_version=v24.16.0
here="${AUTOGRADER_ROOT:-/autograder}/source"
export TILTGRADE_CACHE="$here/cache"

has() { command -v "$1" >/dev/null; }

# Takes a package's name for apt, and its name for dnf.
install_package() {
  if has apt-get; then
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1"
  else
    dnf install -y -q "$2"
  fi
}

files_of_package() {
  if has apt-get; then dpkg --listfiles "$1"; else rpm --query --list "$2"; fi
}

# Node 21 to 22.1 are newer than 20.19, but have no crc32.
node_is_suitable() {
  has node && has npm && node -e '
    var v = process.versions.node.split(".");
    process.exit(v[0] * 100 + Number(v[1]) >= 2019 && require("zlib").crc32 ? 0 : 1)'
}

download_node() {
  local machine archive from
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  archive="node-$node_version-linux-$machine.tar.gz"
  from="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/$node_version"
  has curl || install_package curl curl
  curl --fail --silent --show-error --location --retry 3 --remote-name-all "$from/$archive" "$from/SHASUMS256.txt"
  grep " $archive\$" SHASUMS256.txt | sha256sum --check --quiet
  tar -xzf "$archive" --strip-components=1 --no-same-owner
  rm "$archive" SHASUMS256.txt
}

# Prints the path of a javac. The image's own is used if it is as good as any that can be installed.
get_javac() {
  local own version names
  own=$(javac -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p') || true
  for version in ${chosen_jdk:-25 21 17}; do
    if [ "$own" = "$version" ] || { [ -z "$chosen_jdk" ] && [ "${own:-0}" -gt "$version" ]; }; then
      command -v javac
      return
    fi
    names=("openjdk-$version-jdk-headless" "java-$version-openjdk-devel")
    if install_package "${names[@]}" >&2; then
      files_of_package "${names[@]}" | grep '/bin/javac$' | tail -n 1
      return
    fi
  done
  echo "Cannot install JDK ${chosen_jdk:-17 or newer} on this image. Choose a newer Ubuntu base image, or another --jdk." >&2
  return 1
}

# run_autograder finds Node here, whatever its own PATH is.
rm -rf "$here/node"
mkdir -p "$here/node/bin"
cd "$here/node"
if node_is_suitable; then ln -s "$(node -p process.execPath)" bin/node; else download_node; fi
export PATH="$here/node/bin:$PATH"

# run_autograder finds the JDK here, whichever one the image puts on PATH.
rm -f "$here/jdk"
if $with_java; then
  javac=$(get_javac)
  ln -s "$(dirname "$(dirname "$(readlink -f "$javac")")")" "$here/jdk"
  export JAVA_HOME="$here/jdk"
  "$JAVA_HOME/bin/javac" -version
fi

cd "$here/tiltgrade"
npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier

# A broken image should fail here, where the instructor sees it, and not at the first student.
trial=$(mktemp -d)
node dist/cli.js grade "$here/trial/typescript" --config "$here/config/tiltgrade.json" --out "$trial"
if $with_java; then
  # This tries the JDK, and leaves the grader's own classes compiled in the image.
  node dist/cli.js grade "$here"/trial/java/*.java --config "$here/config/tiltgrade.json" --out "$trial" >"$trial/log" ||
    { cat "$trial/log" >&2; exit 1; }
  echo "Java is ready."
fi
rm -r "$trial"
