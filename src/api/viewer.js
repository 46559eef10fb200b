// Starts the contract's viewer. A proxy may serve Parlor under a path that only the browser knows,
// so every address is worked out from that of the page.
window.onload = () => {
  const root = new URL("..", document.baseURI).href;
  const contract = `${root}openapi.json`;
  const host = `${location.origin}/`;
  window.ui = SwaggerUIBundle({
    dom_id: "#swagger-ui",
    url: contract,
    deepLinking: true,
    // The validator is a service on the internet.
    validatorUrl: "none",
    // The contract names no server, so "Try it out" aims at the root of the host.
    requestInterceptor: (request) => {
      if (request.url !== contract && request.url.startsWith(host)) {
        request.url = root + request.url.slice(host.length);
      }
      return request;
    },
  });
};
