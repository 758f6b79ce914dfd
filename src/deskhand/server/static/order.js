// Shows what is free as the booking form is filled in.
import { fetchPage, patch } from "./patch.js";

const form = document.getElementById("order");
const part = (id) => document.getElementById(id);
let asked = 0;

async function look() {
  const own = ++asked;
  const body = new URLSearchParams([...new FormData(form), ["look", ""]]);
  const { fresh } = await fetchPage(form.action, { method: "POST", body }).catch(() => ({}));
  if (own !== asked) return; // The form has changed since.
  if (!fresh?.getElementById("free")) {
    part("verdict").className = "poor";
    part("verdict").textContent = "What is free cannot be checked just now.";
    return part("starts")?.remove();
  }
  for (const id of ["choices", "free"]) patch(part(id), fresh.getElementById(id));
  for (const start of form.querySelectorAll("[name=start]")) start.checked = start.defaultChecked;
}

form.addEventListener("input", ({ target }) => {
  target.removeAttribute("aria-invalid");
  if (target.name === "start") {
    const [day, time] = target.value.split(" ");
    if (part("day")) part("day").value = day;
    if (part("time")) part("time").value = time;
  }
  if (target.closest("#choices, #free")) look();
});
