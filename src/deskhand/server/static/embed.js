// Puts the chat on another site: <script src="https://SERVER/embed.js" defer></script>
(() => {
  const { src, dataset } = document.currentScript;
  const label = dataset.label ?? "Chat";
  const chat = new URL(".", src);

  // The colour as it looks on white, with whichever of black and white has the more contrast with it, as WCAG reckons.
  function colours(wanted) {
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.fillStyle = "#fff";
    canvas.fillRect(0, 0, 1, 1);
    canvas.fillStyle = "#2160a8";
    canvas.fillStyle = wanted; // One that is no colour is ignored.
    canvas.fillRect(0, 0, 1, 1);
    const parts = [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
    const [red, green, blue] = parts.map((part) => (part < 11 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
    const light = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    return `background:rgb(${parts});color:${light / 0.05 > 1.05 / light ? "#000" : "#fff"}`;
  }

  function make(tag, style, properties) {
    const element = Object.assign(document.createElement(tag), properties);
    element.style.cssText = `all:revert;position:fixed;right:16px;z-index:2147483000;border:0;box-shadow:0 6px 28px #0004;${style}`;
    return element;
  }

  // The page that has the widget may resolve a variable of its own, which a canvas cannot.
  function resolved(colour) {
    const probe = document.body.appendChild(document.createElement("span"));
    probe.style.backgroundColor = colour;
    const found = probe.style.backgroundColor && getComputedStyle(probe).backgroundColor;
    probe.remove();
    return found;
  }

  function add() {
    const button = make(
      "button",
      `bottom:16px;min-width:52px;max-width:calc(100vw - 32px);height:52px;padding:0 20px;border-radius:26px;
       cursor:pointer;outline-offset:3px;font:600 16px system-ui,sans-serif;${colours(resolved(dataset.colour ?? ""))}`,
      { type: "button", textContent: label, ariaLabel: label, ariaExpanded: "false" });
    const frame = make(
      "iframe",
      `display:none;bottom:80px;width:min(390px,100vw - 32px);height:min(620px,100dvh - 96px);border-radius:14px;
       background:#fff`,
      { title: label });
    const isOpen = () => button.ariaExpanded === "true";

    function enter() {
      frame.focus();
      frame.contentWindow.postMessage("deskhand:open", chat.origin);
    }

    function show(open) {
      frame.style.display = open ? "block" : "none";
      Object.assign(button, { textContent: open ? "✕" : label, ariaExpanded: String(open) });
      if (!open) button.focus();
      else if (frame.src) enter();
      else frame.src = chat;
    }

    // While it loaded, the visitor may have closed it, or gone on to something else.
    frame.onload = () => isOpen() && [button, frame, document.body].includes(document.activeElement) && enter();
    button.onclick = () => show(!isOpen());
    button.addEventListener("keydown", (event) => event.key === "Escape" && isOpen() && show(false));
    addEventListener("message", (event) => event.source === frame.contentWindow && event.data === "deskhand:close" && show(false));
    document.body.append(frame, button);
  }

  document.body ? add() : addEventListener("DOMContentLoaded", add);
})();
