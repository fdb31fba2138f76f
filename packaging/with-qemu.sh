#!/bin/sh
# Runs a command so that qemu-user runs any arm64 program that it starts. The kernel is told so only within a
# namespace of the command's own, which takes Linux 6.7 and no privileges.
set -eu
exec unshare --map-root-user --mount sh -ec '
	formats=/proc/sys/fs/binfmt_misc
	mount -t binfmt_misc none $formats
	# An ELF file of 64 bits, whose machine is 0xb7.
	magic="\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\xb7\x00"
	mask="\xff\xff\xff\xff\xff\xff\xff\x00\xff\xff\xff\xff\xff\xff\xff\xff\xfe\xff\xff\xff"
	printf %s ":arm64:M::$magic:$mask:$(command -v qemu-aarch64):P" >$formats/register
	exec "$@"
' sh "$@"
