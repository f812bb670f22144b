# Takes back what the last activation did to a variable, then sets it to $value unless that is empty.
# With a separator the variable is a list, and $value goes in front. Changes made since are kept.
function Switch-Variable([string]$name, [string]$separator, [string]$value) {
    function Read-Value($key) { [string][Environment]::GetEnvironmentVariable($key) }
    function Write-Value($key, $text) {
        if ($text) { Set-Item -LiteralPath "env:$key" $text }
        elseif (Test-Path -LiteralPath "env:$key") { Remove-Item -LiteralPath "env:$key" }
    }
    $ours = Read-Value "_CUDAWIZARD_SET_$name"
    $now = Read-Value $name
    if ($separator) {
        $padded = "$separator$now$separator"
        $at = $padded.IndexOf("$separator$ours$separator", [StringComparison]::Ordinal)
        if ($ours -and $at -ge 0) { $now = $padded.Remove($at, $ours.Length + 1).Trim($separator) }
        if ($value) { $now = "$value$separator$now".TrimEnd($separator) }
    } else {
        if ($ours -and $now -ceq $ours) { $now = Read-Value "_CUDAWIZARD_OLD_$name" }
        Write-Value "_CUDAWIZARD_OLD_$name" $(if ($value) { $now })
        if ($value) { $now = $value }
    }
    Write-Value $name $now
    Write-Value "_CUDAWIZARD_SET_$name" $value
}
