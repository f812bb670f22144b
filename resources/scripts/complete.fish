function _cudawizard_choices
    set -l typed (commandline -ct)
    cudawizard complete (commandline -opc)[2..] "$typed" 2>/dev/null | string match -er .
end
complete -c cudawizard -e
complete -c cudawizard -n '_cudawizard_choices >/dev/null' -f -a '(_cudawizard_choices)'
