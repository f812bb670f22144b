# `program` is the one to run if PATH has none.
function _cudawizard_run --argument-names program
    set -e argv[1]
    command -q cudawizard; and set program cudawizard
    if not contains -- "$argv[1]" shell use
        command $program $argv
        return
    end
    # These two change this shell, by the code that they write to the file.
    set -l code (mktemp); or return
    env CUDAWIZARD_HOOK=fish:$code $program $argv
    set -l result $status
    source $code
    command rm -f $code
    return $result
end
