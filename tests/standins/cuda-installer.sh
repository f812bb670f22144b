#!/bin/sh
# Behaves as the inner installer of CUDA 10.1 and later is reported to. STANDIN_FAULT adds one more fault.
release=$(cat release)
echo "$release $*" >>"$STANDIN_CALLS"
log=/tmp/cuda-installer.log
if [ "$(id -u)" = 0 ]; then log=/var/log/cuda-installer.log; fi
if ! touch "$log" 2>/dev/null || [ ! -w "$log" ]; then kill -SEGV $$; fi
fail() {
  echo "[ERROR]: $1" >>"$log"
  echo " Installation failed. See log at $log for details."
  exit 1
}
echo "[INFO]: Setup complete" >"$log"
if [ "$LANG" != C ] || [ -n "${SUDO_USER-}${DISPLAY-}" ]; then fail "cannot run in this environment"; fi

tree='' libraries=/usr/lib/x86_64-linux-gnu toolkit='' override=''
for argument; do
  case $argument in
    --installpath=*) tree=${argument#*=} libraries='' ;;
    --toolkitpath=*) tree=${argument#*=} ;;
    --librarypath=*) libraries='' ;;
    --toolkit) toolkit=yes ;;
    --override) override=yes ;;
    --silent | --no-man-page) ;;
    *) echo "Unknown option: $argument" && exit 1 ;;
  esac
done
[ -n "$toolkit" ] || fail "the driver would be installed"
[ -n "$override" ] || fail "unsupported compiler version: 12.2.0"

case ${STANDIN_FAULT-} in
  silent) exit 0 ;;
  full) fail "Unable to write to $tree: No space left on device" ;;
  cublas) libraries=elsewhere ;;
  slow) head -c 3000000 /dev/zero >"$tree/filling" && echo "started $$" >>"$STANDIN_CALLS" && sleep 120 ;;
esac
for part in builds/* hidden/*; do
  case $part in
    */NVIDIA-* | */cuda-samples | */nvidia_fs | */\*) ;;
    */bin) cp -a "$part" "$tree" ;;
    */integration) mkdir -p "$tree/bin" && cp -a "$part"/*/* "$tree/bin" ;;
    */nsight_compute) cp -a "$part" "$tree/nsight-compute-2024.1.1" ;;
    */nsight_systems) cp -a "$part" "$tree/nsight-systems-2023.4.4" ;;
    */cublas) [ -n "$libraries" ] || cp -a "$part/." "$tree" ;;
    *) if [ -d "$part" ]; then cp -a --remove-destination "$part/." "$tree"; else cp "$part" "$tree"; fi ;;
  esac
done
ln -sfn "$tree/targets/x86_64-linux/include" "$tree/include"
ln -sfn targets/x86_64-linux/lib "$tree/lib64"
touch "$tree/bin/cuda-uninstaller"
if [ "$(id -u)" = 0 ]; then
  ln -sfn "$tree" /usr/local/cuda
  echo "$tree/lib64" >"/etc/ld.so.conf.d/cuda-$(echo "$release" | cut -d. -f1,2 | tr . -).conf"
fi
echo "***WARNING: Incomplete installation! This installation did not install the CUDA Driver."
