# shellcheck shell=sh disable=SC2154,SC3013,SC3067 # the launcher sets both variables; dash and BusyBox have -ef and -O
# nvcc hands its own path to a shell, which would misread this toolkit's. So it runs through a link with a plain name.
links=/tmp/cudawizard-$(id -u)
mkdir -m 700 "$links" 2>/dev/null
if [ -L "$links" ] || [ ! -O "$links" ]; then
  echo "error: nvcc needs $links, which is another user's. Have it removed, or install into a plainer folder." >&2
  exit 1
fi
[ "$links/$link" -ef "$here/.." ] || ln -sfn "$(cd -P "$here/.." && pwd)" "$links/$link"
here=$links/$link/bin
