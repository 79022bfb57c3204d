# shellcheck shell=bash
# The part of ./dev that builds and checks the Python package.

readonly python_home=$library_home/python-3.11
readonly python_tools=(nanobind=2.12 scikit-build-core=1.1 numpy=2.4 gymnasium=1.2 pytest=9.1
  ruff=0.16 mypy=2.3)

find_python_tools() {
  if [[ ! -e $python_home/complete ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "dev: this needs micromamba (https://mamba.readthedocs.io). Without it, run: pip wheel ." >&2
      exit 1
    fi
    echo "dev: installing Python and its tools into $python_home" >&2
    rm -rf "$python_home"
    quietly micromamba create --yes --prefix "$python_home" --override-channels \
      --channel conda-forge python=3.11 pip "${python_tools[@]}"
    touch "$python_home/complete"
  fi
  PATH=$python_home/bin:$PATH
  export PYTHONDONTWRITEBYTECODE=1
}

build_wheel() {
  install_packages "${build_packages[@]}"
  install_libraries
  install_debian_source utf8proc
  install_debian_source pugixml
  rm -f "$root"/build/python/*.whl
  if command -v ccache >/dev/null; then export CMAKE_CXX_COMPILER_LAUNCHER=ccache; fi
  CMAKE_BUILD_PARALLEL_LEVEL=$(cores) CMAKE_EXPORT_COMPILE_COMMANDS=ON \
    quietly python -m pip wheel --no-build-isolation --no-deps --no-index --wheel-dir "$root/build/python" \
    --config-settings "cmake.define.GRIDPROOF_WERROR=${GRIDPROOF_WERROR:-OFF}" "$root"
  ls "$root"/build/python/*.whl
}

# Runs Python with the wheel installed, in a new environment outside the checkout.
with_wheel() (
  build release
  build_wheel
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  python -m venv --system-site-packages --without-pip "$scratch"
  quietly "$scratch/bin/python" -m pip install --no-index "$root"/build/python/*.whl
  cd "$root" || exit
  "$scratch/bin/python" "$@"
)

python_package() {
  local job=${1:-build}
  shift || true
  find_python_tools
  cd "$root" || exit
  case $job in
    build) build_wheel ;;
    test) with_wheel -m pytest "$@" ;;
    bench) with_wheel python/bench/speed.py "$@" ;;
    lint)
      ruff check --quiet python
      ruff format --quiet --check python
      mypy --no-error-summary python/gridproof python/bench
      install_packages "${lint_packages[@]}"
      [[ -e build/python/cmake/compile_commands.json ]] || build_wheel
      python tools/tidy.py build/python/cmake "$library_home/tidy" _core.dir
      ;;
    format) ruff check --quiet --select I --fix python && ruff format --quiet python ;;
    *)
      usage >&2
      exit 2
      ;;
  esac
}
