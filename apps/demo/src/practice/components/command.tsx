import type { JSX } from "preact";
import { words } from "../words/words";
import { CopyButton } from "./copy-button";

/** A file's name as one word of a shell's command, and never as a flag. */
function shellWord(name: string): string {
  const path = name.startsWith("-") ? `./${name}` : name;
  return /^[\p{L}\p{N}_./-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

/** The CLI's command for the same check. */
export function Command(props: { lead: string; id: string; file: string }): JSX.Element {
  const command = `gridwave check ${props.id} ${shellWord(props.file)}`;
  return (
    <>
      <p>{props.lead}</p>
      <div class="row">
        <code>{command}</code>
        <CopyButton label={words.value.copyCommand} text={command} />
      </div>
    </>
  );
}
