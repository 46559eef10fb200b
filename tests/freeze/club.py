"""What a club stores: roles, moderation and tournaments."""

from games import CHESS, start
from sandbox import PASSWORD, User


def moderate(users: list[User]) -> None:
    """North becomes the admin, and deals with a rude newcomer."""
    north, south, east = users
    rude = User(north.url, "rude")
    north.post("/v1/sandbox/roles", {"username": "north", "role": "admin"})
    north.put("/v1/users/south/role", {"role": "moderator"})
    game = start([north, rude], CHESS, 2)
    message = rude.post(f"{game}/messages", {"text": "You play like a goat."})
    about = {"username": "rude", "game_id": game.rsplit("/")[-1], "message_id": message["id"]}
    closed = north.post("/v1/reports", {**about, "reason": "Insults"})
    east.post("/v1/reports", {"username": "rude", "reason": "Stalling"})
    south.send("DELETE", f"{game}/messages/{message['id']}?reason=Insult")
    south.post(f"/v1/reports/{closed['id']}/close", {"reason": "Deleted it"})
    north.put("/v1/users/me/blocks/rude")
    south.post("/v1/users/rude/sanctions", {"type": "mute", "reason": "Insults", "for_s": 3600})
    south.post("/v1/users/rude/sanctions", {"type": "ban", "reason": "More insults"})
    north.post("/v1/invitations", {"note": "For the treasurer"})
    north.post("/v1/users/me/tokens", {"name": "reader", "scopes": ["read"]})
    north.post("/v1/users", {"username": "program", "password": PASSWORD, "bot_account": True})


def organise(users: list[User], name: str, **terms: object) -> str:
    """Enters everyone in a new tournament, and gives its path."""
    made = users[0].post("/v1/tournaments", {"name": name, "setup": CHESS, **terms})
    path = f"/v1/tournaments/{made['id']}"
    for user in users:
        user.post(f"{path}/players")
    return path


def end_round(users: list[User], tournament: str) -> None:
    """The second seat of each game resigns."""
    by_name = {user.name: user for user in users}
    for pairing in users[0].get(f"{tournament}/pairings")["items"]:
        if pairing["points"] is None:
            game = f"/v1/games/{pairing['game_id']}"
            for name, move in zip(pairing["players"], ("e4", "e5"), strict=True):
                by_name[name].post(f"{game}/moves", {"move": move})
            by_name[pairing["players"][1]].post(f"{game}/resign")
    # This answers once the next round has begun.
    users[0].post("/v1/sandbox/clock", {"advance_s": 0})


def hold_tournaments(users: list[User]) -> None:
    """One in each status, and of each format."""
    north = users[0]
    knockout = organise(users, "Cup", format="knockout", visibility="private")
    north.post(f"{knockout}/start")
    for _ in range(2):
        end_round(users, knockout)

    swiss = organise(users, "Open", format="swiss", rounds=2, rated=True)
    north.post(f"{swiss}/start")

    league = organise(users, "League", format="round_robin")
    north.post(f"{league}/start")
    end_round(users, league)
    played = north.get(f"{league}/pairings")["items"][0]
    north.put(f"{league}/pairings/{played['id']}/result", {"points": [0.5, 0.5], "reason": "A power cut"})

    waiting = organise(users, "Next month", format="round_robin", games_per_pair=2)
    north.post(f"{waiting}/players", {"username": "bot:1"})
    north.send("DELETE", organise(users, "Called off", format="knockout"))
