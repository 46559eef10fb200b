"""The fields of Lichess's answers, as its API description (github.com/lichess-org/api) gives them.

A shape is a type, a set of allowed values, a list of one shape, a tuple of alternatives or a dict of fields.
A field's name ends in "?" if it may be missing. Fields that Parlor never sends are left out.
"""

from datetime import datetime, timedelta

# berserk turns some numbers into these.
TIME = (int, datetime)
SPAN = (int, timedelta)

COLOR = {"white", "black"}
SPEED = {"ultraBullet", "bullet", "blitz", "rapid", "classical", "correspondence"}
PERF = SPEED | {"chess960"}
VARIANT_KEY = {"standard", "chess960", "fromPosition"}
VARIANT = {"key": VARIANT_KEY, "name": str}
SOURCE = {"friend", "ai", "tournament"}
STATUS_IDS = {
    "started": 20,
    "aborted": 25,
    "mate": 30,
    "resign": 31,
    "stalemate": 32,
    "timeout": 33,
    "draw": 34,
    "outoftime": 35,
}
STATUS_NAME = set(STATUS_IDS)
STATUS = tuple({"id": {number}, "name": {name}} for name, number in STATUS_IDS.items())
COMPAT = {"bot?": bool, "board?": bool}
OK = {"ok": bool}
ERROR = {"error": str}

LIGHT_USER = {"id": str, "name": str, "title?": {"BOT"}}
USER_STATUS = LIGHT_USER | {"online?": bool, "playing?": bool}
RATING = {"games": int, "rating": int, "rd": int, "prog": int, "prov?": bool}
USER = {
    "id": str,
    "username": str,
    "title?": {"BOT"},
    "createdAt?": TIME,
    "perfs?": {f"{perf}?": RATING for perf in PERF},
    "url": str,
}
TOKEN = {"userId?": str, "scopes?": str, "expires?": (int, type(None))}

CHALLENGER = LIGHT_USER | {"rating?": int, "provisional?": bool, "online?": bool}
CHALLENGE = {
    "id": str,
    "url": str,
    "status": {"created", "canceled", "declined", "accepted"},
    "challenger": CHALLENGER,
    "destUser": (CHALLENGER, type(None)),
    "variant": VARIANT,
    "rated": bool,
    "speed": SPEED,
    "timeControl": (
        {"type": {"clock"}, "limit": int, "increment": int, "show": str},
        {"type": {"correspondence"}, "daysPerTurn": int},
        {"type": {"unlimited"}},
    ),
    "color": COLOR | {"random"},
    "finalColor?": COLOR,
    "perf": {"icon": str, "name": str},
    "direction?": {"in", "out"},
    "initialFen?": str,
}
DECLINED = CHALLENGE | {"declineReason": str, "declineReasonKey": {"generic"}}

PLAYING = {
    "id?": str,
    "fullId": str,
    "gameId": str,
    "fen": str,
    "color": COLOR,
    "lastMove": str,
    "source": SOURCE,
    "status?": STATUS_NAME,
    "variant": VARIANT,
    "speed": SPEED,
    "perf": PERF,
    "rated": bool,
    "hasMoved": bool,
    "opponent": {"id": str, "username": str, "rating": int, "ratingDiff?": int, "ai?": int},
    "isMyTurn": bool,
    "secondsLeft": int,
    "tournamentId?": str,
    "winner?": COLOR,
    "ratingDiff?": int,
}
EVENT = (
    {"type": {"gameStart", "gameFinish"}, "game": PLAYING | {"status?": STATUS, "compat?": COMPAT}},
    {"type": {"challenge", "challengeCanceled"}, "challenge": CHALLENGE, "compat?": COMPAT},
    {"type": {"challengeDeclined"}, "challenge": DECLINED, "compat?": COMPAT},
)

STATE = {
    "type": {"gameState"},
    "moves": str,
    **dict.fromkeys(["wtime", "btime", "winc", "binc"], SPAN),
    "status": STATUS_NAME,
    "winner?": COLOR,
    **dict.fromkeys(["wdraw?", "bdraw?", "wtakeback?", "btakeback?"], bool),
}
SEAT = LIGHT_USER | {"aiLevel?": int, "rating?": int, "provisional?": bool}
FULL = {
    "type": {"gameFull"},
    "id": str,
    "variant": VARIANT,
    "clock?": {"initial": int, "increment": int},
    "daysPerTurn?": int,
    "speed": SPEED,
    "perf": {"name": str},
    "rated": bool,
    "createdAt": TIME,
    "white": SEAT,
    "black": SEAT,
    "initialFen": str,
    "state": STATE,
    "tournamentId?": str,
}
GAME_LINE = (
    FULL,
    STATE,
    {"type": {"chatLine"}, "room": {"player", "spectator"}, "username": str, "text": str},
)
CHAT = [{"text": str, "user": str}]

PLAYER = {"user": LIGHT_USER, "rating": int, "ratingDiff?": int, "provisional?": bool, "aiLevel?": int}
PLAYERS = {"white": PLAYER, "black": PLAYER}
DESCRIPTION = {
    "id": str,
    "fullId?": str,
    "variant?": VARIANT,
    "speed?": SPEED,
    "perf?": PERF,
    "rated?": bool,
    "initialFen?": str,
    "fen?": str,
    "player?": COLOR,
    "turns?": int,
    "source?": SOURCE,
    "status?": STATUS,
    "winner?": COLOR,
    "createdAt?": TIME,
    "lastMove?": str,
    "players?": PLAYERS,
}
MOVE_LINE = (DESCRIPTION, {"fen": str, "lm?": str, "wc": int, "bc": int})
EXPORT = {
    "id": str,
    "rated": bool,
    "variant": VARIANT_KEY,
    "speed": SPEED,
    "perf": str,
    "createdAt": TIME,
    "lastMoveAt": TIME,
    "status": STATUS_NAME,
    "source?": str,
    "players": PLAYERS,
    "initialFen?": str,
    "winner?": COLOR,
    "moves?": str,
    "pgn?": str,
    "daysPerTurn?": int,
    "clock?": {"initial": int, "increment": int, "totalTime": int},
    "clocks?": [int],
}


def faults(value: object, shape: object, path: str = "") -> list[str]:
    """What keeps a value from having a shape. A field that the shape lacks is a fault too."""
    if isinstance(shape, tuple):
        return min((faults(value, one, path) for one in shape), key=len)
    if isinstance(shape, list) and isinstance(value, list):
        return [fault for item in value for fault in faults(item, shape[0], f"{path}[]")]
    if isinstance(shape, dict) and isinstance(value, dict):
        known = {name.rstrip("?"): inner for name, inner in shape.items()}
        found = [f"{path}.{name} is missing" for name in shape if name[-1] != "?" and name not in value]
        for name, inner in value.items():
            found += (
                faults(inner, known[name], f"{path}.{name}")
                if name in known
                else [f"{path}.{name} is unknown"]
            )
        return found
    fits = any(value == one for one in shape) if isinstance(shape, set) else type(value) is shape
    return [] if fits else [f"{path} is {value!r}"]
