// What is typed in a form marked data-draft lasts, in this tab, until the server says that it has saved it.
const read = (key) => JSON.parse(sessionStorage.getItem(`draft ${key}`)) ?? {};

export function hasDraft(node) {
  return Boolean(node.dataset?.draft) && Object.values(read(node.dataset.draft)).some(Boolean);
}

export function restoreDrafts() {
  for (const form of document.querySelectorAll("form[data-draft]")) {
    for (const [name, value] of Object.entries(read(form.dataset.draft))) {
      const field = form.elements.namedItem(name);
      if (field && field.value !== value) field.value = value;
    }
  }
}

function keep({ target }) {
  const key = target.form?.dataset.draft;
  if (!key) return;
  // What the field showed at first goes with it, so that the server can tell a colleague's change from this one.
  const fields = [target, target.form.elements.namedItem(`was ${target.name}`)].filter(Boolean);
  const typed = Object.fromEntries(fields.map((field) => [field.name, field.value]));
  sessionStorage.setItem(`draft ${key}`, JSON.stringify({ ...read(key), ...typed }));
}

const address = new URL(location.href);
if (address.searchParams.has("saved")) {
  sessionStorage.removeItem(`draft ${address.pathname} ${address.searchParams.get("saved")}`);
  for (const once of ["saved", "overtaken"]) address.searchParams.delete(once);
  history.replaceState(null, "", address);
}
restoreDrafts();
document.addEventListener("input", keep);
document.addEventListener("change", keep);
document.getElementById("sign-out").addEventListener("submit", () => sessionStorage.clear());
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-discard]")) sessionStorage.removeItem(`draft ${target.closest("form").dataset.draft}`);
});
