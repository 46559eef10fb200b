// The script of watch.html. Names and messages only ever go into `textContent`, so they stay text.
import { listGames, Parlor } from "parlor-client";

// U+FE0E keeps a phone from drawing the pawn as an emoji.
const PIECES = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟\uFE0E" };
const parlor = new Parlor(new URLSearchParams(location.search).get("server") ?? undefined);
const status = document.querySelector("[role=status]");
/** Each game's element and its moves, by the game's id. */
const cards = new Map();

function addCard(id) {
  const element = document.querySelector("template").content.firstElementChild.cloneNode(true);
  element.id = id;
  document.querySelector("main").append(element);
  cards.set(id, { element, moves: new Map() });
}

function drawBoard(board, fen) {
  const letters = fen
    .split(" ")[0]
    .replaceAll("/", "")
    .replace(/\d/g, (count) => " ".repeat(count));
  const squares = [...letters].map((letter) => {
    const square = document.createElement("span");
    square.textContent = PIECES[letter.toLowerCase()] ?? "";
    square.classList.toggle("white", /[A-Z]/.test(letter));
    return square;
  });
  board.replaceChildren(...squares);
  board.ariaLabel = fen;
}

function showGame({ game, moves: news }) {
  const { element, moves } = cards.get(game.id);
  // A game comes without moves at first, and a takeback leaves some past its ply.
  for (const move of [game.last_move ?? [], news].flat()) moves.set(move.ply, move.notation);
  const latest = [3, 2, 1, 0].flatMap((back) => moves.get(game.ply - back) ?? []).join(" ");
  const ending = game.status === "active" ? "" : ` (${game.result?.termination ?? game.status})`;
  drawBoard(element.querySelector(".board"), game.state.fen);
  element.querySelector("h2").textContent = game.players.map((one) => one.username ?? "?").join(" – ");
  element.querySelector(".moves").textContent = (latest || "No moves yet") + ending.replaceAll("_", " ");
}

function showChat({ game_id, reset, messages }) {
  const line = cards.get(game_id).element.querySelector(".chat");
  const last = messages.at(-1);
  if (last || reset) line.textContent = last ? `${last.username}: ${last.text}` : "";
}

function showConnection(isConnected) {
  status.textContent = isConnected
    ? `Games followed: ${cards.size}`
    : "The connection is lost. Trying again…";
}

try {
  const query = { kind: "chess", status: "active", limit: 20 };
  const ids = (await listGames({ client: parlor.client, query })).items.map(({ id }) => id);
  ids.forEach(addCard);
  showConnection(true);
  for await (const updates of parlor.follow({ games: ids, chats: ids, onConnection: showConnection })) {
    updates.games.forEach(showGame);
    updates.chats.forEach(showChat);
    for (const id of updates.gone) cards.get(id).element.remove();
  }
} catch (error) {
  status.textContent = error.detail ?? "The server can't be reached.";
}
