import type { JSX } from "preact";
import { type Action, type Notice, notice } from "../state/notice";
import { language, words } from "../state/preferences";
import { isStorageWarningShown } from "../state/storage";
import { detailClass } from "../words/diagnostic";
import { IconButton } from "./controls";

const dismiss = (): void => {
  notice.value = undefined;
};

export const reveal = (box: HTMLElement | null): void => box?.scrollIntoView({ block: "nearest" });

/** Like every notice, these take room of their own, and so cover nothing. */
export function NoticeBar(): JSX.Element {
  const said = notice.value;
  return (
    <div class="notices" role="status">
      {isStorageWarningShown.value && (
        <NoticeBox
          say={() => words.value.notStored}
          isError
          onClose={() => (isStorageWarningShown.value = false)}
        />
      )}
      {said && !said.under && (
        <div ref={reveal}>
          <NoticeBox {...said} onClose={dismiss} />
        </div>
      )}
    </div>
  );
}

/** Why a field did not take what was typed. */
export function Refused({ field }: { field: object }): JSX.Element | null {
  const said = notice.value;
  if (said?.under !== field) return null;
  return (
    <div class="wide" role="alert">
      <NoticeBox {...said} onClose={dismiss} />
    </div>
  );
}

export function NoticeUnder({ part }: { part: NonNullable<Notice["under"]> }): JSX.Element {
  const said = notice.value;
  return (
    <div class="status" role="status">
      {said?.under === part && (
        <div ref={part === "sharing" ? reveal : undefined}>
          <NoticeBox {...said} onClose={dismiss} />
        </div>
      )}
    </div>
  );
}

function NoticeBox(props: Notice & { onClose(): void }): JSX.Element {
  const { say, isError, details, link, actions = [] } = props;
  return (
    <div class={isError ? "notice error" : "notice"}>
      <div>
        <p>{say()}</p>
        {details?.map((detail) => (
          <p key={detail.en} class={detailClass(detail[language.value])}>
            {detail[language.value]}
          </p>
        ))}
        {link && (
          <input
            readOnly
            aria-label={words.value.share}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
        <Actions actions={actions} />
      </div>
      <IconButton name="close" onClick={props.onClose} />
    </div>
  );
}

function Actions({ actions }: { actions: readonly Action[] }): JSX.Element | null {
  if (actions.length === 0) return null;
  return (
    <p class="row">
      {actions.map((action) => (
        <button type="button" key={action.say()} onClick={action.run}>
          {action.say()}
        </button>
      ))}
    </p>
  );
}
