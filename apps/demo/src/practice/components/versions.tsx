import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language as spoken } from "../../state/preferences";
import type { Runnable } from "../run/protocol";
import { replaceProgram } from "../state/program-files";
import { lastPassed, type Version } from "../state/versions";
import type { Workspace } from "../state/workspace";
import { words } from "../words/words";
import { TextBlock } from "./text-block";

/** Offers a program's earlier versions, from this tab and from every other. */
export function Versions(props: { workspace: Workspace; language: Runnable }): JSX.Element {
  const { workspace, language } = props;
  const w = words.value;
  const { saved, source } = workspace.editors[language];
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => {
    const refresh = (): void => void saved.refresh();
    refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [saved]);

  const others = saved.versions.value.filter((version) => version.source !== source.value);
  const passed = lastPassed(saved.versions.value);
  const restore = (version: Version): void => {
    replaceProgram(workspace, language, version.source, () => words.value.restored);
  };
  const titleOf = ({ savedAt, passedAt }: Version): string =>
    new Date(savedAt).toLocaleString(spoken.value, { dateStyle: "medium", timeStyle: "short" }) +
    (passedAt ? ` · ${w.standings.passed}` : "");
  return (
    <>
      {saved.current.isUnread && (
        <p class="notice error" role="alert">
          {w.unread}
        </p>
      )}
      {others.length > 0 && (
        <div class="stack versions">
          {passed && others.includes(passed) && (
            <div class="row">
              <button type="button" onClick={() => restore(passed)}>
                {w.restorePassed}
              </button>
            </div>
          )}
          <details open={isOpen} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
            <summary>{w.versions(others.length)}</summary>
            <ol class="stack">
              {isOpen &&
                others.map((version) => (
                  <li class="stack" key={version.source}>
                    <TextBlock title={titleOf(version)} text={version.source} />
                    <div class="row">
                      <button type="button" onClick={() => restore(version)}>
                        {w.restore}
                      </button>
                    </div>
                  </li>
                ))}
            </ol>
          </details>
        </div>
      )}
    </>
  );
}
