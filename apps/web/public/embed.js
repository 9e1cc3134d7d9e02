// For a page that embeds Rungs: fits each <iframe data-rungs> to its content, and gives it the page's theme.
(() => {
  // Each copied snippet brings this script along.
  if (window.rungsEmbed) return;
  window.rungsEmbed = true;
  const frames = () => [...document.querySelectorAll("iframe[data-rungs]")];

  // Docs generators switch themes in many ways, but all of them end in light text on a dark page.
  function theme() {
    // A canvas turns any colour space into red, green and blue.
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.fillStyle = getComputedStyle(document.body).color;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
    return red + green + blue > 384 ? "dark" : "light";
  }

  // A sandboxed frame has no origin to name, and neither message is a secret.
  const send = (frame, message) => frame.contentWindow?.postMessage(message, "*");
  const sendTheme = (frame) => send(frame, { type: "rungs:theme", theme: theme() });
  const sendThemes = () => frames().forEach(sendTheme);

  addEventListener("message", ({ source, data }) => {
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (!frame || data?.type !== "rungs:height" || !(data.height > 0)) return;
    frame.style.height = `${Number(data.height)}px`;
    sendTheme(frame);
  });

  function start() {
    const observer = new MutationObserver(sendThemes);
    for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true });
    document.body.addEventListener("transitionend", ({ target }) => target === document.body && sendThemes());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", sendThemes);
    for (const frame of frames()) send(frame, { type: "rungs:measure" });
  }

  if (document.body) start();
  else addEventListener("DOMContentLoaded", start);
})();
