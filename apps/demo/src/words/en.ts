import type { Size } from "@gridwave/core";
import { grouped, many } from "./numbers";

/** How a view presents itself. */
export interface Introduction<Preset extends string = string> {
  readonly title: string;
  readonly statement: string;
  readonly presets: Record<Preset, [name: string, lesson: string]>;
}

/** What a search calls the things in its queue. */
export type StateKind = "cell" | "square" | "state" | "vertex";

const pluralOf = (kind: StateKind): string => (kind === "vertex" ? "vertices" : `${kind}s`);

/** What a field for a number takes. */
export interface NumberRule {
  min?: number;
  max?: number;
  isWhole?: boolean;
}

/** The words that the views share. */
export const en = {
  tabs: {
    "min-range": "Min-range",
    "wall-break": "Wall-break",
    knight: "Knight",
    depths: "Depths",
    path: "Path",
    practice: "Practice",
  },
  pathKinds: { path: "Costs", trail: "Trail" },
  tagline: "see the search",
  problems: "Problems",
  otherLanguage: "한국어",
  darkTheme: "Dark theme",
  examples: "Examples",
  settings: "Settings",
  lesson: "In this example",
  lessonBeforeEdits: "In the example, before your edits",
  reading: "Reading…",
  solving: "Solving…",
  notSolved: "Not solved",
  earlierWork:
    "The edits before this were not kept, so this is your earlier scene. Redo goes back.",
  notLoaded: "This view did not load",
  checkConnection: "Check your connection. Your stored work is unchanged.",
  tryAgain: "Try again",
  noSuchPage: "There is no view at this address.",
  notStored:
    "The browser’s storage is full or blocked, so a reload will lose your changes. Save your work as a file.",

  // The answer
  judged: "Judge’s answer",
  previous: "Previous",
  next: "Next",
  saveAnswers: "Download all",
  noRoute: "No route",
  unknown: "Unknown",
  gaveUp: "The search reached its work limit before it knew the answer.",
  blocked: (end: "from" | "to", cell: string) =>
    `The ${end === "from" ? "start" : "goal"}, ${cell}, is on a cell that cannot be entered.`,
  moveTo: (cell: string) => `Move it to ${cell}`,

  // The board
  board: "Board",
  tools: "Tools",
  move: "Move",
  paint: "Paint",
  brush: "Brush",
  valueAt: (cell: string) => `Value at ${cell}`,
  cellIs: (cell: string, value: string) => `Cell ${cell}: ${value}`,
  undo: "Undo",
  redo: "Redo",
  randomise: "Randomise",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  heightKeys:
    "Drag S or G, or pick a cell and type. Keys: arrows select, S and G place the ends, and with Paint on, Space paints.",
  wallKeys:
    "Drag S or G, or paint cells. Keys: arrows select, S and G place the ends, and with Paint on, Space toggles a cell.",
  legend: {
    route: "route",
    queued: "in the queue",
    seen: "visited",
    wall: "wall",
    broken: "✕ wall broken",
    floor: "open",
    blocked: "blocked",
    outside: "faded: outside the window",
    fence: "▲▼ stops the wave",
    taken: "edge that BFS took",
    unreached: "not reached",
    noData: "no data",
    steep: "too steep",
    water: "water",
    reach: "within an hour of S",
  },

  // The playback
  playback: "Playback",
  play: "Play",
  pause: "Pause",
  restart: "Back to the start",
  back: "Step back",
  forward: "Step forward",
  skip: "Skip to the answer",
  step: "Step",
  speed: "Speed",
  queue: "Queue",
  begins: "The start joins the queue.",
  took: (state: string, depth: number, added: number, kind: StateKind) =>
    `Took ${state} (depth ${depth}) from the queue and added ${added ? many(added, `new ${kind}`, `new ${pluralOf(kind)}`) : "nothing"}.`,
  goalQueued: (depth: number) => `The goal has joined the queue, at depth ${grouped(depth)}.`,
  ranDry: "The queue is empty: there is nothing more to reach.",
  neverBegins: "The search cannot begin.",
  tooManyStates: "This search has too many states to replay.",

  profile: "Heights along the route",

  // The settings
  needsNumber: (label: string, { min, max, isWhole }: NumberRule) =>
    `${label}: that was not used. It takes a ${isWhole ? "whole " : ""}number${min === undefined ? "" : ` from ${grouped(min)} ${max === undefined ? "up" : `to ${grouped(max)}`}`}.`,
  endCell: { from: "S row, column", to: "G row, column" },
  endPlace: { from: "S longitude, latitude", to: "G longitude, latitude" },
  needsCell: ({ rows, cols }: Size) =>
    `That was not used. It takes a row and a column, from 0,0 to ${rows - 1},${cols - 1}.`,
  needsPlace: "That was not used. An end takes a longitude and then a latitude.",
  rows: "Rows",
  cols: "Columns",
  diagonal: "Diagonal steps",
  diagonals: { never: "Never", "open-corners": "Past open corners", always: "Always" },
  none: "none",

  // In and out
  inAndOut: "Open and share",
  open: "Paste or open…",
  inputSettings: "Input settings…",
  share: "Share link",
  copyText: "Copy as judge text",
  savePicture: "Save PNG",
  saveScene: "Save scene",
  saveRoute: {
    png: "Route map",
    csv: "Route as CSV",
    geojson: "Route as GeoJSON",
    gpx: "Route as GPX",
  },
  noRouteToSave: "There is no route to save.",
  close: "Close",
  download: "Download",
  badLink: "This link could not be opened.",
  failed: "That did not work.",
  opened: (name: string | undefined, size: string) => `Opened ${name ?? "the text"}: ${size}.`,
  gridOf: ({ rows, cols }: Size) => `a grid of ${rows} × ${cols}`,
  graphOf: (vertices: number) => `a graph of ${many(vertices, "vertex", "vertices")}`,
  casesOf: (cases: number) => many(cases, "case"),
  linkOpened: "This is the link’s scene. Your own is kept.",
  backToEarlier: "Back to the earlier scene",
  linkCopied: "The link is copied. It holds this scene and this moment.",
  copyLink: "Copy this link. It holds this scene and this moment.",
  tooBigForLink:
    "This scene is too big for a link. Download it, and drop the file on this page to open it.",
  textCopied: "The judge text is copied.",
  noClipboard: "The browser did not allow copying.",
  textLeavesOut:
    "That format has no place for moved ends, options or blocked squares; a link keeps them.",
  boardNotSquare: "Judge text needs a square board. A link can hold this one.",
};

export type Words = typeof en;
