#!/usr/bin/env bash
# Plays a whole game against the computer with curl and jq: play.sh [URL] [KIND]
set -euo pipefail
url=${1:-http://localhost:8080}
kind=${2:-reversi}

token=$(curl -sS --fail-with-body "$url/v1/guests" -d '{}' | jq -r .access_token)
api() { curl -sS --fail-with-body -H "Authorization: Bearer $token" "$url/v1/$1" "${@:2}"; }

terms=$(api 'game-kinds?limit=100' | jq --arg kind "$kind" '
    (.items[] | select(.kind == $kind)) // error("this server has no game called \($kind)")
    | {setup: .default_setup, opponents: [.roles[1:][] | "bot:1"]}')
id=$(api challenges -d "$terms" | jq -r .game_id)

game=$(api "games/$id")
while jq -e '.status == "active" and (.players[.you].left | not)' <<<"$game" >/dev/null; do
    if move=$(jq -ce '{move: .legal_moves[0], version} | select(.move)' <<<"$game"); then
        game=$(api "games/$id/moves?wait=30" -d "$move")
    else
        game=$(api "games/$id?wait=30&until=my_turn")
    fi
done
api "games/$id/board.txt"
