import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../components/controls";
import { type Address, address, navigate } from "../state/address";
import { language, theme, words } from "../state/preferences";
import { PAGES, type Tab } from "./pages";

const TABS = [...new Set([...PAGES.values()].map(({ tab }) => tab))];

const tabOf = ({ path }: Address): Tab | undefined => PAGES.get(path.split("/")[0])?.tab;

/** A tab returns to what it last showed: a share link, an exercise or a trail. */
const lastShown = new Map<Tab | undefined, string>();

effect(() => {
  const now = address.value;
  if (!now) return;
  const tab = tabOf(now);
  lastShown.set(tab, now.link ? now.fragment : now.path);
  document.title = `${tab ? `${words.value.tabs[tab]} · ` : ""}gridwave: ${words.value.tagline}`;
});

export function Header(): JSX.Element {
  const w = words.value;
  const other = language.value === "en" ? "ko" : "en";
  const isDark = theme.value === "dark";
  const current = address.value && tabOf(address.value);
  // The list of exercises has no other way back to it.
  const targetOf = (tab: Tab): string => (tab === "practice" ? tab : (lastShown.get(tab) ?? tab));
  return (
    <header>
      <p class="brand">
        <img src="logo.svg" alt="" width="26" height="26" />
        gridwave
      </p>
      <nav aria-label={w.problems}>
        {TABS.map((tab) => (
          <button
            type="button"
            key={tab}
            aria-current={tab === current ? "page" : undefined}
            onClick={() => navigate(targetOf(tab))}
          >
            {w.tabs[tab]}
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
