// Sends the form without leaving the page, so that the file which was previewed is still there to be imported.
import { fetchPage } from "./patch.js";

const form = document.getElementById("import");
const result = document.getElementById("result");
const PATIENCE = 600_000;
let asked = 0;

function say(text, className) {
  result.replaceChildren(Object.assign(document.createElement("p"), { className, textContent: text }));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [own, body] = [++asked, new FormData(form, event.submitter)];
  say("Reading the table…", "card empty");
  const options = { method: "POST", body, headers: { Accept: "text/html" }, signal: AbortSignal.timeout(PATIENCE) };
  const { response, fresh } = await fetchPage(form.action, options).catch(() => ({}));
  if (own !== asked) return; // Another file has been chosen since.
  const outcome = fresh?.getElementById("result");
  if (outcome) return result.replaceChildren(...outcome.childNodes);
  const reason = response?.redirected ? "You are signed out." : fresh?.querySelector("main p")?.textContent;
  say(reason ?? "The file could not be sent. Choose it again: nothing is added twice.", "banner poor");
});
form.addEventListener("change", () => form.requestSubmit());
