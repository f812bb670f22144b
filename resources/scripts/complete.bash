# shellcheck shell=bash
_cudawizard_complete() {
  local line=${COMP_LINE:0:COMP_POINT} words choice
  read -ra words <<<"$line"
  if [[ $line == *' ' ]]; then words+=(''); fi
  # Readline replaces only what follows the last "=".
  local typed=${words[${#words[@]} - 1]}
  local kept=${typed%"${typed##*=}"}
  COMPREPLY=()
  while read -r choice; do
    COMPREPLY+=("${choice#"$kept"}")
  done <<<"$(cudawizard complete "${words[@]:1}" 2>/dev/null)"
  if [[ -z ${COMPREPLY[0]} ]]; then COMPREPLY=(); fi
}
complete -o default -F _cudawizard_complete cudawizard
