# Shared set-up for the scripts: Python, the virtual environment, Node packages, a browser.
# Sourcing this file moves to the repository's root.
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

UV_VERSION=0.13.5
# uv otherwise ignores the system's certificates, which a company proxy needs.
export UV_SYSTEM_CERTS=${UV_SYSTEM_CERTS:-1}

fail() {
  echo "$*" >&2
  exit 1
}

is_new_enough() {
  "$1" -c 'import sys; sys.exit(not (3, 14, 2) <= sys.version_info < (3, 15))' 2>/dev/null
}

# Print the path of a Python that can run Core: from PATH, else uv's, else conda-forge's.
find_python() {
  local name client
  for name in python3.14 python3 python "$PWD/.python/bin/python"; do
    if is_new_enough "$name"; then
      command -v "$name"
      return
    fi
  done
  if command -v uv >/dev/null && uv python install --no-bin 3.14 >&2; then
    name=$(uv python find --no-project --managed-python 3.14)
    if is_new_enough "$name"; then
      echo "$name"
      return
    fi
  fi
  for client in micromamba mamba conda; do
    command -v "$client" >/dev/null || continue
    echo "Installing Python 3.14 from conda-forge into .python" >&2
    rm -rf .python
    if "$client" create --yes --quiet --prefix "$PWD/.python" \
      --override-channels --channel conda-forge 'python=3.14.8' pip >&2; then
      echo "$PWD/.python/bin/python"
      return
    fi
  done
  fail "Home Assistant needs Python 3.14.2 or a later 3.14. Install it, or install uv or micromamba, and run this again."
}

# Make the virtual environment in a folder match a lock file.
sync_venv() {
  local folder=$1 lock=$2 python
  if ! is_new_enough "$folder/bin/python"; then
    python=$(find_python)
    rm -rf "$folder"
    "$python" -m venv "$folder"
  fi
  if ! cmp -s "$lock" "$folder/installed.txt"; then
    echo "Installing the pinned Python packages into $folder" >&2
    [ -x "$folder/bin/uv" ] || "$folder/bin/python" -m pip install --quiet "uv==$UV_VERSION"
    "$folder/bin/uv" pip sync --quiet --compile-bytecode --python "$folder/bin/python" "$lock"
    cp "$lock" "$folder/installed.txt"
  fi
}

# The oldest Core that brAIn supports, and the tools, on PATH.
ensure_venv() {
  sync_venv .venv requirements/dev.txt
  export VIRTUAL_ENV=$PWD/.venv PATH=$PWD/.venv/bin:$PATH
}

# The newest Core, which stays off PATH.
ensure_newest_venv() {
  sync_venv .venv-newest requirements/newest.txt
}

ensure_node_modules() {
  command -v npm >/dev/null || fail "The card's checks need Node.js 20 or newer, with npm. Install it and run this again."
  if ! cmp -s frontend/package-lock.json frontend/node_modules/.installed.json; then
    npm --prefix frontend ci --silent
    cp frontend/package-lock.json frontend/node_modules/.installed.json
  fi
}

# The browser tests use $BRAIN_CHROMIUM, else a Chromium on PATH, else Playwright's own.
ensure_browser() {
  local name
  [ -z "${BRAIN_CHROMIUM:-}" ] || return 0
  for name in chromium chromium-browser google-chrome; do
    if command -v "$name" >/dev/null; then
      BRAIN_CHROMIUM=$(command -v "$name")
      export BRAIN_CHROMIUM
      return
    fi
  done
  playwright install chromium ||
    fail "The browser tests need Chromium. Install it (Debian: apt-get install chromium) or set BRAIN_CHROMIUM."
}
