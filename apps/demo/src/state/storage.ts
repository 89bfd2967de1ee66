import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Of the tabs that have saved under one name, this many of the latest keep their copy. */
const MAX_TABS = 12;

interface Saved {
  readonly name: string;
  /** A tab's id, or "" for the whole browser. */
  readonly owner: string;
  readonly format: number;
  readonly savedAt: number;
  readonly value: unknown;
}

interface Schema extends DBSchema {
  work: { key: string[]; value: Saved; indexes: { age: (string | number)[] } };
}

/** Set by the first save that fails, and never again once it has been dismissed. */
export const isStorageWarningShown = signal(false);
let hasWarned = false;

let database: Promise<IDBPDatabase<Schema>> | undefined;

async function connect(): Promise<IDBPDatabase<Schema>> {
  database ??= openDB<Schema>("gridwave", 1, {
    upgrade(created) {
      created
        .createObjectStore("work", { keyPath: ["name", "owner"] })
        .createIndex("age", ["name", "savedAt"]);
    },
  });
  return database;
}

/** Storage throws in an embedded page whose viewer blocks cookies. */
export function unlessBlocked<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * A tab keeps its id over a reload. A duplicated tab inherits the id too, but finds it marked as
 * in use, so it starts from that id's work and saves under a new one.
 */
function claimTab(): { own: string; inherited: string } {
  const [inherited, use] =
    unlessBlocked(() => sessionStorage.getItem("gridwave.tab")?.split(" ")) ?? [];
  const own = use === "free" ? inherited : crypto.getRandomValues(new Uint32Array(2)).join("-");
  const mark = (state: "free" | "in-use") => (): void =>
    unlessBlocked(() => sessionStorage.setItem("gridwave.tab", `${own} ${state}`));
  mark("in-use")();
  addEventListener("pageshow", mark("in-use"));
  addEventListener("pagehide", mark("free"));
  return { own, inherited: inherited ?? own };
}

const tab = claimTab();

/**
 * A value that outlives the page. By default each tab has a copy of its own, and a new tab starts
 * from the latest. A value that was saved in another `format` is not loaded.
 */
export class Store<Value> {
  private readonly owner: string;

  constructor(
    private readonly name: string,
    private readonly format: number,
    scope: "tab" | "browser" = "tab",
  ) {
    this.owner = scope === "tab" ? tab.own : "";
  }

  async load(): Promise<Value | undefined> {
    const saved = await this.find().catch(() => undefined);
    if (saved?.format !== this.format) return undefined;
    const value = saved.value as Value;
    // The tab that this came from may go on to change it.
    if (saved.owner !== this.owner) this.save(value);
    return value;
  }

  save(value: Value): void {
    this.put(value).catch(() => {
      if (!hasWarned) isStorageWarningShown.value = true;
      hasWarned = true;
    });
  }

  private async put(value: Value): Promise<void> {
    const { name, owner, format } = this;
    const transaction = (await connect()).transaction("work", "readwrite");
    const request = transaction.store.put({ name, owner, format, savedAt: Date.now(), value });
    // Left to commit by itself, it would be lost to a reload that came first.
    transaction.commit();
    await Promise.all([request, transaction.done]);
  }

  private async find(): Promise<Saved | undefined> {
    const work = await connect();
    const all = IDBKeyRange.bound([this.name, 0], [this.name, Infinity]);
    const keys = await work.getAllKeysFromIndex("work", "age", all);
    const keyOf = (wanted: string): string[] | undefined =>
      keys.find(([, owner]) => owner === wanted);
    const key = keyOf(this.owner) ?? keyOf(tab.inherited) ?? keys.at(-1);
    const stale = keys.slice(0, -MAX_TABS).filter((old) => old !== key);
    await Promise.all(stale.map((old) => work.delete("work", old)));
    return key && work.get("work", key);
  }
}
