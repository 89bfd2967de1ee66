import type { JSX } from "preact";
import { notice } from "../../state/notice";
import { copy } from "../../state/saving";
import { words } from "../words/words";

export function CopyButton({ label, text }: { label: string; text: string }): JSX.Element {
  async function onClick(): Promise<void> {
    const isCopied = await copy(text);
    notice.value = {
      say: () => words.value[isCopied ? "copied" : "notCopied"],
      isError: !isCopied,
    };
  }
  return (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
}
