// What the browser keeps between visits. It may refuse storage to a framed page, and then it lasts as the page does.
const { address, name } = document.getElementById("chat").dataset;

function kept(suffix, otherwise) {
  const key = `deskhand:${address || name}${suffix}`;
  let unstored;
  return {
    read() {
      try {
        return unstored ?? JSON.parse(localStorage.getItem(key)) ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    write(value) {
      try {
        value?.length === 0 || !value ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value));
        unstored = undefined;
      } catch {
        unstored = value;
      }
    },
  };
}

// Each change reads the list afresh, since another tab may have added to it.
function keptList(suffix) {
  const { read, write } = kept(suffix, []);
  const without = ({ id }) => read().filter((other) => other.id !== id);
  return { read, write, add: (item) => write([...without(item), item]), remove: (item) => write(without(item)) };
}

export const current = kept("", null); // The conversation's id and token.
export const known = keptList(":known"); // The same, for each conversation that may have a booking.
export const outbox = keptList(":unsent");
export const draft = kept(":draft", "");
