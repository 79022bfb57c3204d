# shellcheck shell=bash
# The part of ./dev that makes the packages, and tries them as a stranger would.

make_packages() {
  install_packages "${build_packages[@]}" dpkg-dev file
  build release
  rm -rf "$root/build/package"
  quietly cpack --config "$root/build/release/CPackConfig.cmake" -B "$root/build/package"
  rm -r "$root/build/package/_CPack_Packages"
  (cd "$root" && ls build/package/*)
}

# Fails unless a command succeeds and prints the text $1.
prints() {
  local output
  if ! output=$("${@:2}" 2>&1) || [[ $output != *"$1"* ]]; then
    printf 'dev: expected "%s" from %s, but got:\n%s\n' "$1" "${*:2}" "$output" >&2
    return 1
  fi
}

# Builds the CMake project in $1 into the folder $2, with the remaining options.
build_as_user() {
  quietly cmake -S "$1" -B "$2" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:3}"
  quietly cmake --build "$2"
  if grep '"command".*/main\.c' "$2/compile_commands.json" | grep -e ' -W' >&2; then
    echo "dev: our warning flags reach a user's code" >&2
    return 1
  fi
}

check_program_in() {
  prints 'statically linked' file "$1/bin/gridproof"
  prints optimal "$1/bin/gridproof" solve "$1/share/doc/gridproof/examples/abbott.toml"
  # Only GNU libiconv knows this name, so the program does not rely on glibc's modules.
  prints optimal "$1/bin/gridproof" solve "$1/share/doc/gridproof/examples/abbott.toml" \
    --encoding C99
  prints 'gridproof solve' env MANPATH="$1/share/man" man --warnings gridproof
  bash -n "$1/share/bash-completion/completions/gridproof"
  test -s "$1/share/zsh/vendor-completions/_gridproof"
  test -s "$1/share/fish/vendor_completions.d/gridproof.fish"
}

check_packages() (
  make_packages
  install_packages git man-db
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || exit

  mkdir -p root/var/lib/dpkg/{info,updates} tarball
  touch root/var/lib/dpkg/status
  # A system that is kept small may have dpkg leave out manuals.
  PATH=$PATH:/usr/sbin:/sbin quietly dpkg --root="$scratch/root" --log=/dev/null --force-not-root \
    --path-include='*' --install "$root"/build/package/*.deb
  tar --extract --file "$root"/build/package/*.tar.gz --directory tarball --strip-components 1
  check_program_in "$scratch/root/usr"
  check_program_in "$scratch/tarball"

  local example=root/usr/share/doc/gridproof/examples/own-puzzle
  build_as_user "$example" installed -DCMAKE_PREFIX_PATH="$scratch/root/usr"
  build_as_user "$root/tests/consumer" kinds -DCMAKE_PREFIX_PATH="$scratch/tarball"
  prints 'optimal' kinds/consumer

  # The work tree as it stands, committed or not.
  git init --quiet --initial-branch main origin
  git --git-dir origin/.git --work-tree "$root" add --all
  git -C origin -c user.name=check -c user.email=check@localhost commit --quiet --message check
  build_as_user "$example" fetched -DGRIDPROOF_URL="file://$scratch/origin"
  prints 'Total Tests: 0' ctest --test-dir fetched --show-only

  # The length is Klotski's published optimum, counting each step of a block.
  prints 'optimal: 116 moves' installed/own_puzzle &
  prints 'optimal: 116 moves' fetched/own_puzzle
  wait $!
  echo 'The packages work.'
)

# The build of a user whose system is newer than Debian 12, and has none of our libraries.
check_fallback() (
  local tools=$library_home/current-tools folder=$root/build/fallback
  install_packages git ninja-build
  if [[ ! -x $tools/bin/cmake ]]; then
    quietly micromamba create --yes --prefix "$tools" --override-channels --channel conda-forge \
      gxx 'cmake>=4'
  fi
  "$tools/bin/g++" --version | sed -n 1p
  "$tools/bin/cmake" --version | sed -n 1p
  rm -rf "$folder"
  # An empty cache hides the libraries that ./dev has installed, and the paths hide the system's.
  XDG_CACHE_HOME=$folder/cache quietly "$tools/bin/cmake" -S "$root" -B "$folder" -G Ninja \
    -DCMAKE_CXX_COMPILER="$tools/bin/g++" -DGRIDPROOF_WERROR="${GRIDPROOF_WERROR:-OFF}" \
    -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON \
    -DCMAKE_IGNORE_PATH="/include;/usr/include;/usr/local/include" -DGRIDPROOF_UTF8PROC_LIBRARY= \
    -DGRIDPROOF_PUGIXML_LIBRARY=
  quietly "$tools/bin/cmake" --build "$folder" --parallel "$(cores)"
  for library in cli11 gridproof_{fmt,nlohmann,toml__,ced,utf8proc,pugixml}; do
    test -d "$folder/_deps/$library-src"
  done
  prints optimal "$folder/gridproof" solve "$root/examples/abbott.toml"
  prints optimal "$folder/gridproof" solve "$root/examples/vault.txt"
  echo 'The fallback works.'
)
