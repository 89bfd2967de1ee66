import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Notice } from "../state/notice";
import { words } from "../state/preferences";
import { IconButton } from "./controls";

export function NoticeBar({ notice }: { notice: Signal<Notice | undefined> }): JSX.Element {
  const w = words.value;
  const { say, isError, details, link, action } = notice.value ?? {};
  return (
    <div class="notices" role="status">
      {say && (
        <div class={isError ? "notice error" : "notice"}>
          <div>
            <p>{say(w)}</p>
            {details?.map((detail) => (
              <p key={detail} class="detail" lang="en">
                {detail}
              </p>
            ))}
            {link && (
              <input
                readOnly
                aria-label={w.share}
                value={link}
                onFocus={(event) => event.currentTarget.select()}
              />
            )}
            {action && (
              <button type="button" onClick={action.run}>
                {action.say(w)}
              </button>
            )}
          </div>
          <IconButton name="close" onClick={() => (notice.value = undefined)} />
        </div>
      )}
    </div>
  );
}
