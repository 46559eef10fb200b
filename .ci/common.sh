# shellcheck shell=bash
# What the scripts here share. All that they start is stopped when they exit.

scratch=$(mktemp -d -p /tmp)
chmod 755 "$scratch"
started=()
pg_bin=$(find /usr/lib/postgresql -maxdepth 2 -name bin 2>/dev/null | sort -V | tail -1)

clean_up() {
    if [ "${#started[@]}" != 0 ]; then
        kill "${started[@]}" 2>/dev/null || true
        wait "${started[@]}" 2>/dev/null || true
    fi
    if [ -n "${pg_ctl:-}" ]; then "${pg_ctl[@]}" -m immediate stop || true; fi
    if mountpoint -q "$scratch/disk"; then umount --lazy "$scratch/disk"; fi
    rm -rf "$scratch"
}
trap clean_up EXIT

free_port() {
    python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# Sets pg_ctl and postgres_url. The data is in $scratch/disk.
# Making and dropping databases is slow with syncs, so it has them only with durable=on.
start_postgres() {
    local port folder=$scratch/disk/postgres as_owner=(env -C /)
    port=$(free_port)
    mkdir -p "$folder"
    # PostgreSQL refuses to run as root.
    if [ "$(id -u)" = 0 ]; then
        chown postgres "$folder"
        as_owner+=(runuser -u postgres --)
    fi
    "${as_owner[@]}" "$pg_bin/initdb" -D "$folder/data" -U parlor -A trust -E UTF8 --no-locale --no-sync >/dev/null
    pg_ctl=("${as_owner[@]}" "$pg_bin/pg_ctl" -D "$folder/data" -s -w -l /dev/null)
    printf '%s\n' "port = $port" "listen_addresses = '127.0.0.1'" "unix_socket_directories = ''" \
        "max_connections = 400" "max_wal_size = 128MB" \
        {fsync,full_page_writes}" = ${durable:-off}" >>"$folder/data/postgresql.conf"
    "${pg_ctl[@]}" start
    # shellcheck disable=SC2034
    postgres_url="postgres://parlor@127.0.0.1:$port/postgres"
}

# Takes the binary and its flags, and sets address.
start_parlor() {
    local first_line pipe=$scratch/started-${#started[@]}
    mkfifo "$pipe"
    "$@" --listen 127.0.0.1:0 >"$pipe" &
    started+=($!)
    read -r first_line <"$pipe"
    # shellcheck disable=SC2034
    address=${first_line##*//}
}

# Runs a command again and again until it succeeds, for at most 20 seconds.
eventually() {
    for _ in {1..100}; do
        if "$@"; then return; fi
        sleep 0.2
    done
    return 1
}
