import type { Session } from "../state/session";

/** Pasting, dropping, undoing and following a link, anywhere on the page. Returns how to stop. */
export function listenToPage(session: Session): () => void {
  const stop = new AbortController();
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listen: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listen, { signal: stop.signal });
  const isTyping = ({ target }: Event): boolean =>
    (target as Element).matches?.("textarea, input:not([type=range], [type=checkbox]), dialog *");

  function take(event: Event, data: DataTransfer | null): void {
    // A spreadsheet puts a picture of its cells on the clipboard beside their text.
    const text = data?.getData("text/plain");
    const file = text && event.type === "paste" ? undefined : data?.files[0];
    if (!file && (!text || isTyping(event))) return;
    event.preventDefault();
    void session.openInput({ content: file ?? new Blob([text as string]), name: file?.name });
  }

  on("paste", (event) => take(event, event.clipboardData));
  on("drop", (event) => take(event, event.dataTransfer));
  on("dragover", (event) => event.preventDefault());
  on("hashchange", () => void session.openLink());
  on("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || isTyping(event)) return;
    // With Korean input on, the key is a jamo and only its place tells.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
    if (letter !== "Z" && letter !== "Y") return;
    event.preventDefault();
    session.desk.travel(letter === "Y" || event.shiftKey ? 1 : -1);
  });
  return () => stop.abort();
}
