#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail

with_java=false
node_version=v24.16.0
here="${AUTOGRADER_ROOT:-/autograder}/source"
export TILTGRADE_CACHE="$here/cache"

has() { command -v "$1" >/dev/null; }

# Takes a list of names for apt and one for dnf, and installs the first that the system has.
install_one() {
  local name
  if has apt-get; then
    apt-get update -qq
    for name in $1; do
      DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$name" && return
    done
  else
    for name in $2; do dnf install -y -q "$name" && return; done
  fi
  echo "Cannot install any of: $1. Choose an Ubuntu base image for the autograder." >&2
  exit 1
}

node_is_suitable() {
  has node && has npm &&
    node -e 'var v = process.versions.node.split("."); process.exit(v[0] * 100 + Number(v[1]) >= 2019 ? 0 : 1)'
}

download_node() {
  local machine archive from
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  archive="node-$node_version-linux-$machine.tar.gz"
  from="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/$node_version"
  has curl || install_one curl curl
  curl --fail --silent --show-error --location --retry 3 --remote-name-all "$from/$archive" "$from/SHASUMS256.txt"
  grep " $archive\$" SHASUMS256.txt | sha256sum --check --quiet
  tar -xzf "$archive" --strip-components=1 --no-same-owner
  rm "$archive" SHASUMS256.txt
}

jdk_is_suitable() {
  local version
  has javac && version=$(javac -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p') && [ "${version:-0}" -ge 17 ]
}

# run_autograder finds Node here, whatever its own PATH is.
rm -rf "$here/node"
mkdir -p "$here/node/bin"
cd "$here/node"
if node_is_suitable; then ln -s "$(node -p process.execPath)" bin/node; else download_node; fi
export PATH="$here/node/bin:$PATH"

if $with_java && ! jdk_is_suitable; then
  install_one "openjdk-17-jdk-headless openjdk-21-jdk-headless default-jdk-headless" \
    "java-17-openjdk-devel java-21-openjdk-devel java-latest-openjdk-devel"
  if ! jdk_is_suitable; then
    echo "javac is still older than 17. Choose a newer base image for the autograder." >&2
    exit 1
  fi
fi

cd "$here/tiltgrade"
npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier

# A broken image should fail here, where the instructor sees it, and not at the first student.
trial=$(mktemp -d)
node dist/cli.js grade reference/model.ts --config "$here/config/tiltgrade.json" --out "$trial"
if $with_java; then
  # Any Java will do: it tries the JDK, and leaves the grader's own classes compiled in the image.
  echo "package game2048; public class Model {}" >"$trial/Model.java"
  node dist/cli.js grade "$trial/Model.java" --out "$trial" >"$trial/log" || { cat "$trial/log" >&2; exit 1; }
  echo "Java is ready."
fi
rm -r "$trial"
