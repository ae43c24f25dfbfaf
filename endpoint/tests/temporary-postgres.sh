#!/bin/sh
# A throwaway PostgreSQL for tests and benchmarks, on a Unix socket in a temporary folder. Arguments go to the server.
#
# Prints the folder of PostgreSQL's programs, then that of the socket. The superuser `tester` needs no password; other
# roles do. It all goes when standard input closes, so nothing is left behind however the caller ends.

trap '' HUP INT PIPE

# Debian keeps the programs off PATH.
for initdb in /usr/lib/postgresql/*/bin/initdb "$(command -v initdb)"; do
  [ -x "$initdb" ] && programs=$(dirname "$initdb") && break
done
if [ -z "$programs" ]; then
  echo "this needs PostgreSQL: run scripts/setup, or install it and put initdb on PATH" >&2
  exit 2
fi

# Not under TMPDIR, which may be too long for a socket's path.
folder=$(mktemp -d /tmp/patternbook-pg.XXXXXX) && cd "$folder" || exit 2
as=
# PostgreSQL refuses to run as root.
if [ "$(id -u)" = 0 ]; then
  chown nobody .
  as="setpriv --reuid=nobody --regid=$(id -g nobody) --clear-groups"
fi

if $as "$programs/initdb" -D data -U tester --no-sync --no-locale -E UTF8 >setup.log 2>&1 &&
  printf 'local all tester trust\nlocal all all scram-sha-256\n' >data/pg_hba.conf &&
  $as "$programs/pg_ctl" -D data -l server.log -w -t 300 -o "-k '$folder' -h '' -p 5432 $*" start >>setup.log 2>&1; then
  printf '%s\n%s\n' "$programs" "$folder"
  read -r _
else
  cat ./*.log >&2
fi
$as "$programs/pg_ctl" -D data -m immediate stop >/dev/null 2>&1
rm -rf "$folder"
