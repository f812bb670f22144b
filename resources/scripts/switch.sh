# shellcheck shell=sh
# In the list _cw_now, whose separator is $1, takes out _cw_ours and puts $2 in front. Either may be empty.
_cudawizard_relist() {
  _cw_now=$1$_cw_now$1
  if [ -n "$_cw_ours" ]; then
    case $_cw_now in
      *"$1$_cw_ours$1"*) _cw_now=${_cw_now%%"$1$_cw_ours$1"*}$1${_cw_now#*"$1$_cw_ours$1"} ;;
    esac
  fi
  # An empty entry would mean the current folder.
  while [ -n "$2" ] && [ "${_cw_now#*"$1$1"}" != "$_cw_now" ]; do
    _cw_now=${_cw_now%%"$1$1"*}$1${_cw_now#*"$1$1"}
  done
  _cw_now=$2${_cw_now%"$1"}
  _cw_now=${_cw_now#"$1"}
}

# Takes back what the last activation did to the variable $1, then sets it to $3 unless that is empty.
# With a separator $2 the variable is a list, and $3 goes in front. Changes made since are kept.
_cudawizard_switch() {
  _cw_ours='' _cw_now='' _cw_old='' _cw_had=''
  eval "_cw_ours=\${_CUDAWIZARD_SET_$1-} _cw_now=\${$1-} _cw_old=\${_CUDAWIZARD_OLD_$1-} _cw_had=\${_CUDAWIZARD_OLD_$1+y}"
  unset "_CUDAWIZARD_SET_$1" "_CUDAWIZARD_OLD_$1"
  if [ -n "$2" ] && [ -n "$_cw_ours$3" ]; then
    _cudawizard_relist "$2" "$3"
    if [ -n "$_cw_now" ]; then export "$1=$_cw_now"; else unset "$1"; fi
    # Leaving a virtualenv brings this copy of PATH back.
    if [ "$1" = PATH ] && [ -n "${_OLD_VIRTUAL_PATH-}" ]; then
      _cw_now=$_OLD_VIRTUAL_PATH
      _cudawizard_relist "$2" "$3"
      _OLD_VIRTUAL_PATH=$_cw_now
    fi
  elif [ -z "$2" ]; then
    if [ -n "$_cw_ours" ] && [ "$_cw_now" = "$_cw_ours" ]; then
      _cw_now=$_cw_old
      if [ -n "$_cw_had" ]; then export "$1=$_cw_old"; else unset "$1"; fi
    fi
    eval "_cw_had=\${$1+y}"
    if [ -n "$3" ] && [ -n "$_cw_had" ]; then export "_CUDAWIZARD_OLD_$1=$_cw_now"; fi
    if [ -n "$3" ]; then export "$1=$3"; fi
  fi
  if [ -n "$3" ]; then export "_CUDAWIZARD_SET_$1=$3"; fi
  unset _cw_ours _cw_now _cw_old _cw_had
}
