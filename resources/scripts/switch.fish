# In the list in the variable `name`, takes out `ours` and puts `value` in front. Either may be empty.
function _cudawizard_relist --argument-names name separator ours value
    set -l now $separator(string join -- $separator $$name '' | string collect)
    test -n "$ours"; and set now (string replace -- $separator$ours$separator $separator "$now" | string collect)
    # An empty entry would mean the current folder.
    test -n "$value"; and set now (string join -- $separator $value (string split -n -- $separator "$now") | string collect)
    set now (string trim -c $separator -- "$now" | string collect)
    if test -n "$now"
        set -gx $name $now
    else
        set -eg $name
    end
end

# Takes back what the last activation did to a variable, then sets it to `value` unless that is empty.
# With a separator the variable is a list, and `value` goes in front. Changes made since are kept.
function _cudawizard_switch --argument-names name separator value
    set -l note _CUDAWIZARD_SET_$name
    set -l backup _CUDAWIZARD_OLD_$name
    set -l ours "$$note"
    if test -z "$separator"
        if test -n "$ours"; and test "$$name" = "$ours"
            set -eg $name
            set -q $backup; and set -gx $name $$backup
        end
        set -eg $backup
        if test -n "$value"
            set -q $name; and set -gx $backup $$name
            set -gx $name $value
        end
    else if test -n "$ours$value"
        _cudawizard_relist $name $separator $ours $value
        # Leaving a virtualenv brings this copy of PATH back.
        if test $name = PATH; and set -q _OLD_VIRTUAL_PATH
            _cudawizard_relist _OLD_VIRTUAL_PATH $separator $ours $value
        end
    end
    set -eg $note
    test -z "$value"; or set -gx $note $value
end
