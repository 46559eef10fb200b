/** The contract describes the stream as text, but the generated function yields each event parsed. */
function typeEvents(operation) {
  operation.responses[200].content["text/event-stream"].schema = { $ref: "#/components/schemas/Updates" };
}

export default {
  // Set by ../generate.
  input: process.env.PLAIN_CONTRACT,
  parser: { patch: { operations: { "GET /v1/updates/stream": typeEvents } } },
  output: { path: "src/generated", module: { extension: ".js" } },
  plugins: [
    { name: "@hey-api/client-fetch", throwOnError: true, baseUrl: false },
    "@hey-api/typescript",
    { name: "@hey-api/sdk", responseStyle: "data", auth: false },
  ],
};
