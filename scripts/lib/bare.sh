# shellcheck shell=bash
# Runs the README's two commands in a new Debian 13 that has nothing installed, where a missing
# install step shows. The root is made by mmdebstrap, which also mounts /proc and /dev in it.

stage_bare() {
    need mmdebstrap debian-archive-keyring git
    git ls-files -z --cached --others --exclude-standard |
        tar --null --ignore-failed-read -T - -cf "$SCRATCH/source.tar"
    # shellcheck disable=SC2016 # mmdebstrap gives the root's path as $1
    as_root mmdebstrap --variant=minbase --format=null \
        --customize-hook='mkdir "$1/uvad"' \
        --customize-hook="tar-in $SCRATCH/source.tar /uvad" \
        --customize-hook='env -i PATH=/usr/sbin:/usr/bin HOME=/root chroot "$1" bash /uvad/tests/deploy/bare/first-use.bash' \
        trixie
}
