#!/usr/bin/env bash
# Builds the Dockerfile with buildah and runs the image, as root, with no Docker engine and no
# registry: the base image is made by debootstrap from this machine's Debian mirror.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

need buildah:buildah debootstrap:debootstrap curl:curl pgrep:procps
port=${1-18480}
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
store() { buildah --root "$work/store" --runroot "$work/run" --storage-driver vfs "$@"; }

# shellcheck disable=SC2016 # apt's own variable
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
debootstrap --variant=minbase bookworm "$work/rootfs" "$mirror" >/dev/null
base=$(store from scratch)
store add -q "$base" "$work/rootfs" /
store commit -q --rm "$base" debian:bookworm-slim
store bud --format docker --isolation chroot --pull-never -t puzzled .

container=$(store from --pull-never puzzled)
megabytes=$(du -sm --apparent-size "$(store mount "$container")" | cut -f1)
inside() { store run --isolation chroot --env PORT="$port" "$container" -- /puzzled "$@"; }

inside &
server=$!
until inside health 2>/dev/null; do
    kill -0 $server
    sleep 0.2
done
pid=$(pgrep -n -x -u 65532 puzzled)
[[ $(curl -fsS -H 'Accept: text/plain' -d 413725086 "http://127.0.0.1:$port/8puzzle") == 6 ]]
# A signal to buildah would kill the server outright.
kill -TERM "$pid"
wait $server
((megabytes < 20))
echo "The image has $megabytes MB, runs as user 65532, answers, and exits 0 on SIGTERM."
