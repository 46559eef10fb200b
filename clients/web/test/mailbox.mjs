import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";

/** A mail server on loopback. `links` are those in the mails that it has taken, from their `#` on. */
export async function mailbox(context) {
  const links = [];
  const server = createServer((socket) => {
    let mail;
    socket.write("220 example.org\r\n");
    createInterface(socket)
      .on("error", () => {})
      .on("line", (line) => {
        if (mail === undefined) {
          if (line === "DATA") mail = "";
          socket.write({ DATA: "354 go on\r\n", QUIT: "221 bye\r\n" }[line] ?? "250 ok\r\n");
        } else if (line === ".") {
          // Quoted-printable breaks long lines, and spells out "=".
          links.push(
            mail
              .replaceAll("=\n", "")
              .replaceAll("=3D", "=")
              .match(/#\/\S+/)[0],
          );
          mail = undefined;
          socket.write("250 ok\r\n");
        } else mail += `${line}\n`;
      });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  return { links, url: `smtp://127.0.0.1:${server.address().port}` };
}
