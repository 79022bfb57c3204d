# shellcheck shell=bash
# The part of ./dev that builds and checks the workbench.

readonly emscripten_version=4.0.9
readonly emscripten_home=${XDG_CACHE_HOME:-$HOME/.cache}/gridproof/emscripten-$emscripten_version

# Whether the first version number that a command prints is at least $1.
is_at_least() {
  local version
  version=$("${@:2}" 2>/dev/null | grep -oE '[0-9]+\.[0-9]+\.[0-9]+' | sed -n 1p) || return 1
  printf '%s\n' "$1" "$version" | sort --version-sort --check=quiet
}

has_emscripten() { is_at_least 4.0.0 em++ --version; }
has_node() { is_at_least 20.19.0 node --version && command -v npm >/dev/null; }

# conda-forge's package brings Node.js too.
find_web_tools() {
  if has_emscripten && has_node; then return; fi
  if [[ ! -e $emscripten_home/complete ]]; then
    if ! command -v micromamba >/dev/null; then
      cat >&2 <<'TEXT'
dev: the workbench needs Emscripten 4 and Node.js 20.19, or later ones. Either
dev:   install micromamba (https://mamba.readthedocs.io), and ./dev will get both; or
dev:   put em++ (https://emscripten.org/docs/getting_started/downloads.html) and npm on the PATH.
TEXT
      exit 1
    fi
    echo "dev: installing Emscripten $emscripten_version into $emscripten_home" >&2
    rm -rf "$emscripten_home"
    quietly micromamba create --yes --prefix "$emscripten_home" --override-channels \
      --channel conda-forge "emscripten=$emscripten_version"
    touch "$emscripten_home/complete"
  fi
  PATH=$emscripten_home/bin:$PATH
}

in_web() {
  (
    cd "$root/web" || exit
    if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
      quietly npm ci --ignore-scripts
    fi
    npm run --silent "$1" -- "${@:2}"
  )
}

build_page() (
  install_packages "${build_packages[@]}" python3
  find_web_tools
  install_debian_source utf8proc
  install_debian_source pugixml
  configure web emcmake
  (cd "$root" && cmake --build --preset web --parallel "$(cores)" >&2 </dev/null)
  in_web build
)

workbench() {
  local job=${1:-build}
  shift || true
  case $job in
    build) build_page ;;
    test | bench)
      install_packages "${build_packages[@]}" "${browser_packages[@]}"
      build release
      build_page
      has_node || find_web_tools
      in_web "$job" "$@"
      ;;
    lint | format)
      has_node || find_web_tools
      in_web "$job"
      ;;
    *)
      usage >&2
      exit 2
      ;;
  esac
}
