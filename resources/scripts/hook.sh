# shellcheck shell=sh
# $1 is the program to run if PATH has none.
_cudawizard_run() {
  _cw_program=$1
  shift
  if (unset -f cudawizard; unalias cudawizard || true; command -v cudawizard) >/dev/null 2>&1; then
    _cw_program=cudawizard
  fi
  _cw_status=0 _cw_code=''
  case ${1-} in
    # These two change this shell, by the code that they write to the file.
    shell | use) _cw_code=$(mktemp) || return ;;
  esac
  if [ -n "$_cw_code" ]; then
    CUDAWIZARD_HOOK=sh:$_cw_code command "$_cw_program" "$@" || _cw_status=$?
    # shellcheck disable=SC1090
    . "$_cw_code"
    command rm -f "$_cw_code"
  else
    command "$_cw_program" "$@" || _cw_status=$?
  fi
  set -- "$_cw_status"
  unset _cw_program _cw_status _cw_code
  return "$1"
}
