import type { ProblemName } from "@gridwave/formats/problems";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { language, theme, words } from "../state/preferences";
import type { Session } from "../state/session";
import { views } from "../views/table";
import { IconButton } from "./controls";
import { InputDialog } from "./input-dialog";
import { NoticeBar } from "./notice-bar";
import { listenToPage } from "./page-events";

export function App({ session }: { session: Session }): JSX.Element {
  useEffect(() => listenToPage(session), [session]);
  const View = views[session.view.value];
  const { value: draft } = session.draft;
  return (
    <>
      <Header session={session} />
      <View session={session} />
      <NoticeBar notice={session.notice} />
      {draft && <InputDialog session={session} {...draft} />}
    </>
  );
}

function Header({ session: { view, notice } }: { session: Session }): JSX.Element {
  const w = words.value;
  const other = language.value === "en" ? "ko" : "en";
  const isDark = theme.value === "dark";
  return (
    <header>
      <p class="brand">
        <img src="logo.svg" alt="" width="26" height="26" />
        gridwave
      </p>
      <nav aria-label={w.problems}>
        {(Object.keys(views) as ProblemName[]).map((name) => (
          <button
            type="button"
            key={name}
            aria-current={name === view.value ? "page" : undefined}
            onClick={() => {
              view.value = name;
              notice.value = undefined;
            }}
          >
            {w.views[name].name}
          </button>
        ))}
      </nav>
      <div class="row">
        <button type="button" lang={other} onClick={() => (language.value = other)}>
          {w.otherLanguage}
        </button>
        <IconButton
          name="darkTheme"
          isPressed={isDark}
          onClick={() => (theme.value = isDark ? "light" : "dark")}
        />
      </div>
    </header>
  );
}
