import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { NoticeBar } from "../components/notices";
import { address, HOME, isReading } from "../state/address";
import { type Action, notice } from "../state/notice";
import { inputDialog } from "../state/opening";
import { words } from "../state/preferences";
import { settingsDialog } from "../state/settings-dialog";
import type { Dialogs } from "./dialogs";
import { Header } from "./header";
import { PAGES, type Page } from "./pages";

const loads = new Map<string, Promise<Page>>();

/** It lags the address until the next page has loaded. */
const shown = signal<{ path: string; Page: Page; part?: string }>();

effect(() => {
  if (!address.value) return;
  const { path } = address.value;
  const [name, part] = path.split("/");
  const page = PAGES.get(name);
  if (!page) {
    notice.value = { say: () => words.value.noSuchPage, isError: true };
    address.value = { fragment: HOME, path: HOME };
    return;
  }
  const load = loads.get(name) ?? page.load().catch(() => NotLoaded);
  loads.set(name, load);
  void load.then((Page) => {
    if (address.value?.path === path) shown.value = { path, Page, part };
  });
});

/** A browser does not ask twice for a module that failed, so only a reload can mend that. */
const RELOAD: Action = { say: () => words.value.tryAgain, run: () => location.reload() };

const dialogs = signal<typeof Dialogs>();

effect(() => {
  if (!inputDialog.value && !settingsDialog.value) return;
  import("./dialogs").then(
    (loaded) => (dialogs.value = loaded.Dialogs),
    () => {
      inputDialog.value = settingsDialog.value = undefined;
      notice.value = { say: () => words.value.checkConnection, isError: true, actions: [RELOAD] };
    },
  );
});

export function App(): JSX.Element {
  const [page, Dialog] = [shown.value, dialogs.value];
  return (
    <>
      <Header />
      <NoticeBar />
      <div class="page" aria-busy={isReading.value || page?.path !== address.value?.path}>
        {page && <page.Page part={page.part} />}
      </div>
      {Dialog && <Dialog />}
    </>
  );
}

function NotLoaded(): JSX.Element {
  const w = words.value;
  return (
    <main>
      <section class="notice error" role="alert">
        <div>
          <h1>{w.notLoaded}</h1>
          <p>{w.checkConnection}</p>
          <button type="button" onClick={RELOAD.run}>
            {RELOAD.say()}
          </button>
        </div>
      </section>
    </main>
  );
}
