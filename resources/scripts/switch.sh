# shellcheck shell=sh
# Takes back what the last activation did to the variable $1, then sets it to $3 unless that is empty.
# With a separator $2 the variable is a list, and $3 goes in front. Changes made since are kept.
_cudawizard_switch() {
  _cw_ours='' _cw_now='' _cw_old='' _cw_had=''
  eval "_cw_ours=\${_CUDAWIZARD_SET_$1-} _cw_now=\${$1-} _cw_old=\${_CUDAWIZARD_OLD_$1-} _cw_had=\${_CUDAWIZARD_OLD_$1+y}"
  if [ -n "$_cw_ours" ] && [ -n "$2" ]; then
    _cw_now=$2$_cw_now$2
    case $_cw_now in
      *"$2$_cw_ours$2"*) _cw_now=${_cw_now%%"$2$_cw_ours$2"*}$2${_cw_now#*"$2$_cw_ours$2"} ;;
    esac
    _cw_now=${_cw_now#"$2"}
    _cw_now=${_cw_now%"$2"}
    if [ -n "$_cw_now" ]; then export "$1=$_cw_now"; else unset "$1"; fi
  elif [ -n "$_cw_ours" ] && [ "$_cw_now" = "$_cw_ours" ]; then
    _cw_now=$_cw_old
    if [ -n "$_cw_had" ]; then export "$1=$_cw_old"; else unset "$1"; fi
  fi
  unset "_CUDAWIZARD_SET_$1" "_CUDAWIZARD_OLD_$1"

  if [ -n "$3" ] && [ -n "$2" ]; then
    # An empty entry would mean the current folder.
    _cw_now=$2$_cw_now$2
    while [ "${_cw_now#*"$2$2"}" != "$_cw_now" ]; do
      _cw_now=${_cw_now%%"$2$2"*}$2${_cw_now#*"$2$2"}
    done
    export "$1=$3${_cw_now%"$2"}" "_CUDAWIZARD_SET_$1=$3"
  elif [ -n "$3" ]; then
    eval "_cw_had=\${$1+y}"
    if [ -n "$_cw_had" ]; then export "_CUDAWIZARD_OLD_$1=$_cw_now"; fi
    export "$1=$3" "_CUDAWIZARD_SET_$1=$3"
  fi
  unset _cw_ours _cw_now _cw_old _cw_had
}
