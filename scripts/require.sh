#!/bin/sh
# Makes sure that what a goal needs is installed.   Usage: require.sh GROUP...
# On Debian and Ubuntu it installs what is missing, unless AUTO_INSTALL=0. Elsewhere it names the packages.
set -eu

# group, how to look for it, what to look for, Debian's package
needs='
build    compiler C                       gcc
build    header   stdio.h                 libc6-dev
build    program  pkg-config              pkg-config
build    header   glib.h                  libglib2.0-dev
build    header   jansson.h               libjansson-dev
build    header   yaml.h                  libyaml-dev
build    header   xxhash.h                libxxhash-dev
build    header   seccomp.h               libseccomp-dev
build    header   event2/http.h           libevent-dev
build    header   gumbo.h                 libgumbo-dev
plots    program  gnuplot                 gnuplot-nox
plots    program  fc-list                 fontconfig
test     header   criterion/criterion.h   libcriterion-dev
test     program  g++                     g++
test     program  python3                 python3
lint     program  gcc                     gcc
lint     program  clang                   clang
lint     program  clang-format            clang-format
lint     program  clang-tidy              clang-tidy
lint     program  shellcheck              shellcheck
lint     header   simde/x86/avx512.h      libsimde-dev
musl     program  musl-gcc                musl-tools
fuzz     program  clang                   clang
fuzz     fuzzer   libFuzzer               libclang-rt-dev
figures  program  /usr/bin/time           time
figures  program  valgrind                valgrind
deb      program  dpkg-shlibdeps          dpkg-dev
'

has() {
    case $1 in
    program) command -v "$2" ;;
    compiler) ${CC:-cc} --version ;;
    header)
        # shellcheck disable=SC2046,SC2086 # these hold several words
        printf '#include <%s>\n' "$2" |
            ${CC:-cc} ${CPPFLAGS:-} $(${PKG_CONFIG:-pkg-config} --cflags glib-2.0) -E -x c -
        ;;
    fuzzer) echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' | clang -fsanitize=fuzzer -x c -o /dev/null - ;;
    esac
}

missing() {
    echo "$needs" | while read -r group kind thing package; do
        case " $* " in
        *" $group "*) has "$kind" "$thing" >/dev/null 2>&1 || echo "$package" ;;
        esac
    done | sort -u | tr '\n' ' ' | sed 's/ $//'
}

packages=$(missing "$@")
[ -n "$packages" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Install these with your system's package manager (the names are Debian's): $packages" >&2
    exit 1
fi

sudo=
[ "$(id -u)" = 0 ] || sudo='sudo '
printf 'Some packages are missing. This installs them:\n    %s\n' \
    "${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends $packages" >&2
[ "${AUTO_INSTALL:-1}" != 0 ] || exit 1

$sudo apt-get update || echo 'Going on with the package lists as they are.' >&2
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $packages

packages=$(missing "$@")
[ -z "$packages" ] || { echo "Still missing: $packages" >&2; exit 1; }
