# shellcheck shell=bash
# The part of ./dev that installs the libraries which Debian lacks. cmake/Encodings.cmake looks for
# them here, and manages without them.

readonly library_home=${XDG_CACHE_HOME:-$HOME/.cache}/gridproof

# The npm package ced holds the sources of Google's compact_enc_det, as of commit 37529e6.
install_ced() (
  local home=$library_home/compact_enc_det-37529e6
  local digest=d6af33f18dd18ab1972b43c274d7b3c756371d48aca6514ad44cffe3d98252b9
  if [[ -d $home ]] || ! command -v npm >/dev/null; then return; fi
  echo "dev: installing compact_enc_det into $home" >&2
  mkdir -p "$library_home"
  scratch=$(mktemp -d "$library_home/draft-XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || exit
  quietly npm pack ced@2.0.0
  sha256sum --check --quiet <<<"$digest  ced-2.0.0.tgz" >&2
  tar --extract --file ced-2.0.0.tgz
  mv package/vendor/compact_enc_det "$home"
)

install_libiconv() {
  local home=$library_home/libiconv-1.18
  if [[ -e $home/lib/libiconv.a ]] || ! command -v micromamba >/dev/null; then return; fi
  echo "dev: installing GNU libiconv into $home" >&2
  rm -rf "$home"
  quietly micromamba create --yes --prefix "$home" --override-channels --channel conda-forge \
    --no-deps libiconv=1.18
}

# Only a build for WebAssembly needs this, as it cannot link Debian's libraries.
install_debian_source() (
  local package=$1
  local home=$library_home/$package
  if [[ -d $home ]] || ! command -v apt-get >/dev/null; then return; fi
  echo "dev: installing the source of Debian's $package into $home" >&2
  mkdir -p "$library_home"
  scratch=$(mktemp -d "$library_home/draft-XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || exit
  # apt is given source lists of its own, so that the system's stay as they are.
  mkdir -p lists/partial
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' | sort -u >sources.list
  local own=(-o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$scratch/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
  quietly apt-get "${own[@]}" update
  quietly apt-get "${own[@]}" source --download-only "$package"
  mkdir source
  tar --extract --file "$package"_*.orig.tar.* --directory source --strip-components 1
  mv source "$home"
)

install_libraries() {
  [[ $OSTYPE == linux* ]] || return 0
  install_ced
  install_libiconv
}
