#!/bin/sh
# cudawizard in one file: this script, and then a .tar.gz of the program with its libraries.
# It unpacks itself once into cudawizard's home, and runs that copy with the same arguments.
# The variables have a prefix, so that none of the caller's is changed.
_cw_id=@BUILD_ID@
_cw_self=$0

case ${XDG_DATA_HOME-} in
  /*) _cw_home=$XDG_DATA_HOME/cudawizard ;;
  *) _cw_home=${HOME-}/.local/share/cudawizard ;;
esac
_cw_home=${CUDAWIZARD_HOME:-$_cw_home}
_cw_program=$_cw_home/program

is_current() { [ "$(cat -- "$_cw_program/cudawizard-build-id" 2>/dev/null)" = "$_cw_id" ]; }
is_current && exec "$_cw_program/bin/cudawizard" "$@"

_cw_json='' _cw_plans=''
# Only the program knows what such a home means. If it installs, it keeps a copy there itself.
case $_cw_home in
  '~'* | /.local/share/cudawizard) _cw_plans=yes ;;
  *'$'*) [ -d "$_cw_home" ] || _cw_plans=yes ;;
esac
[ "${1-}" = plan ] && _cw_plans=yes
for _cw_argument; do
  case $_cw_argument in
    --json) _cw_json=yes ;;
    --dry-run) _cw_plans=yes ;;
    --) break ;;
  esac
done

# The message and the fix hold no text of the user's, so they are JSON strings as they stand.
fail() {
  printf 'error: %s [cannot-unpack]\n  %s\n  The folder is %s\n' "$1" "$2" "$_cw_folder" >&2
  [ -z "$_cw_json" ] || printf '{"ok": false, "changed": false, "download_bytes": 0, "toolkits": [], "findings": [%s]}\n' \
    "{\"id\": \"cannot-unpack\", \"severity\": \"error\", \"message\": \"$1\", \"fix\": \"$2\"}"
  exit 1
}

# A plan writes nothing, so its copy is a temporary one.
if [ -n "$_cw_plans" ]; then
  _cw_folder=${TMPDIR:-/tmp} _cw_variable=TMPDIR
else
  _cw_folder=$_cw_home _cw_variable=CUDAWIZARD_HOME
  [ ! -e "$_cw_program" ] || [ -e "$_cw_program/cudawizard-build-id" ] ||
    fail "The home has a folder called program that is not ours." "Set CUDAWIZARD_HOME to another folder."
fi
_cw_new=$(mkdir -p -- "$_cw_folder" && mktemp -d -- "$_cw_folder/program.new.XXXXXX") ||
  fail "There is nowhere to unpack the program." "Set $_cw_variable to a folder that you may write to."
trap 'rm -rf -- "$_cw_new"' EXIT
trap 'exit 130' INT TERM HUP

tail -n +@PAYLOAD_LINE@ -- "$_cw_self" | (cd -- "$_cw_new" && tar -xzpof -) >&2 ||
  fail "The program could not be unpacked: the disk is full, or this file is damaged." \
    "Free 150 MB, or download the file again."
"$_cw_new/program/bin/cudawizard" --version >/dev/null ||
  fail "The program does not start. It needs x86-64 Linux with glibc 2.28 or later, and a disk that is not noexec." \
    "Set $_cw_variable to a folder on another disk, or build cudawizard from its source."

if [ -n "$_cw_plans" ]; then
  "$_cw_new/program/bin/cudawizard" "$@"
  exit
fi

# Other runs of this file may be doing the same, and any one's copy will do.
sync -f -- "$_cw_new" 2>/dev/null
if ! mv -T -- "$_cw_new/program" "$_cw_program" 2>/dev/null && ! is_current; then
  mv -T -- "$_cw_program" "$_cw_new/old"
  mv -T -- "$_cw_new/program" "$_cw_program" || is_current ||
    fail "The older copy of the program could not be replaced." "Delete the folder called program there."
fi
# What the older copy does not list is the user's.
if [ -f "$_cw_new/old/cudawizard-files" ]; then
  (cd -- "$_cw_new/old" && tr '\n' '\0' <cudawizard-files | xargs -0 rm -f -- && rm -f cudawizard-build-id &&
    find . -depth -type d -exec rmdir {} + ) 2>/dev/null
  rmdir -- "$_cw_new/old" 2>/dev/null || mv -T -- "$_cw_new/old" "$_cw_program.old.$$"
fi
rm -rf -- "$_cw_new" 2>/dev/null
exec "$_cw_program/bin/cudawizard" "$@"
