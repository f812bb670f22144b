#compdef cudawizard
_cudawizard() {
  local -a choices
  choices=(${(f)"$(cudawizard complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#choices )); then compadd -Q -a choices; else _files; fi
}
# This is either loaded from fpath for a first completion, or sourced.
if [[ ${funcstack[1]-} == _cudawizard ]]; then
  _cudawizard "$@"
elif (( $+functions[compdef] )); then
  compdef _cudawizard cudawizard
fi
