import type { ProblemName } from "@gridwave/formats/problems";
import type { PresetName } from "../worker/presets";
import { figure } from "./figure";

const many = (count: number, thing: string, things = `${thing}s`): string =>
  `${figure(count)} ${count === 1 ? thing : things}`;

type Introductions = {
  [Name in ProblemName]: {
    name: string;
    title: string;
    statement: string;
    presets: Record<PresetName<Name>, [name: string, lesson: string]>;
  };
};

const views: Introductions = {
  "min-range": {
    name: "Min-range",
    title: "The flattest route",
    statement:
      "Walk from S to G, a cell at a time. A route’s range is its highest number minus its lowest, ends included. How small can the range be?",
    presets: {
      hillside: [
        "Hillside",
        "The flattest route follows a contour. Narrow the window to see what stops a flatter one.",
      ],
      sample: [
        "Sample",
        "The bisection asks about ranges 4, 1 and 2. Press play to watch each search.",
      ],
      trap: [
        "Greedy trap",
        "At the 5 in the bottom row, the way over the top looks better: range 2 against 3. But the goal is 8, so keeping only the best range for each cell answers 5.",
      ],
      hills: ["Hills", "6,000 cells. Forbid steep steps, or allow some slack for a shorter walk."],
      million: ["1000²", "A million cells. Zoom in far enough and the numbers appear."],
    },
  },
  "wall-break": {
    name: "Wall-break",
    title: "Through the wall",
    statement:
      "Get from S to G in the fewest cells, ends included, breaking at most K walls. A state is a cell together with the number of walls broken, so the search runs in layers.",
    presets: {
      trap: [
        "Visited trap",
        "Breaking the first wall reaches cell 0,2 sooner, but the break is needed later. A single visited array then shuts out the slower route that still has it, and answers −1.",
      ],
      sample: ["Sample", "One wall must go. Watch the wave drop into the second layer as it does."],
      rooms: ["Three breaks", "Lower K, and see how much longer the walk gets."],
      sealed: ["Sealed", "This wall is two cells thick. Raise K to 2."],
      million: ["1000²", "Two layers of a million cells each."],
    },
  },
  knight: {
    name: "Knight",
    title: "The knight’s journey",
    statement:
      "A knight jumps two squares one way and one square across. How few moves take it from S to G? It may jump over a blocked square, but not land on one.",
    presets: {
      sample: [
        "Chessboard",
        "Each move changes the square’s colour, so odd and even counts alternate.",
      ],
      corner: ["So near", "The next square on the diagonal is four moves from a corner."],
      fence: ["Fence", "A fence two squares thick stops a knight. This one has a thin spot."],
      island: ["Island", "No move reaches the middle of a 3 × 3 board."],
      wide: ["300²", "From far away the wave is an octagon."],
    },
  },
  depths: {
    name: "Depths",
    title: "How deep is each vertex?",
    statement:
      "A vertex’s depth is the fewest edges between it and the start S, or −1 if nothing leads there. BFS finds every depth, a layer at a time.",
    presets: {
      towns: [
        "Two parts",
        "No edge skips a depth. Join vertex 12 to any vertex above it, and its part moves up.",
      ],
      sample: ["Sample", "Vertex 5 has no edge, so its depth is −1, not 0."],
      ring: ["Ring", "Depth-first search would walk round the ring and put vertex 7 at depth 6."],
      oneWay: [
        "One way",
        "The same ring with one-way edges, from vertex 3. Nothing leads back to 1 and 2.",
      ],
    },
  },
};

export const en = {
  views,
  tagline: "see the search",
  problems: "Problems",
  otherLanguage: "한국어",
  darkTheme: "Dark theme",
  examples: "Examples",
  settings: "Settings",
  solving: "Solving…",

  // The answer
  noRoute: "No route",
  unknown: "Unknown",
  gaveUp: "The search reached its work limit before it knew the answer.",
  blocked: (end: "from" | "to", cell: string) =>
    `The ${end === "from" ? "start" : "goal"}, ${cell}, is on a cell that cannot be entered.`,
  moveTo: (cell: string) => `Move it to ${cell}`,
  range: (range: number) => `Range ${range}`,
  rangeMeans: (low: number, high: number, steps: number) =>
    `This route of ${many(steps, "step")} stays between ${low} and ${high}.`,
  nothingNarrower: "No route keeps to a narrower band.",
  leastWithoutSlack: (range: number) => `Without slack, the least range is ${range}.`,
  noWindow: "Even with every height allowed, nothing leads from S to G.",
  cells: (count: number) => many(count, "cell"),
  cellsMean: (steps: number, broken: number) =>
    `The shortest route takes ${many(steps, "step")} and breaks ${many(broken, "wall")}. Its cells count both ends.`,
  tooManyWalls: (allowed: number) =>
    `No way from S to G breaks as few as ${many(allowed, "wall")}.`,
  moves: (count: number) => many(count, "move"),
  movesMean:
    "The knight cannot get from S to G in fewer. Each number counts the moves to its square.",
  noJumps: "No sequence of moves takes the knight from S to G.",
  deepest: (depth: number) => `${figure(depth)} deep`,
  depthsMean: (start: number, reached: number, rest: number) =>
    `From vertex ${start}, BFS reaches ${many(reached, "vertex", "vertices")}.${rest ? ` No route leads to the other ${figure(rest)}.` : ""}`,

  // The board
  board: "Board",
  tools: "Tools",
  move: "Move",
  paint: "Paint",
  brush: "Brush",
  valueAt: (cell: string) => `Value at ${cell}`,
  cellIs: (cell: string, value: string) => `Cell ${cell}: ${value}`,
  vertexIs: (vertex: number, depth: number) => `Vertex ${vertex}: depth ${depth}`,
  undo: "Undo",
  redo: "Redo",
  randomise: "Randomise",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  heightKeys:
    "Drag S or G, or pick a cell and type. Keys: arrows select, S and G place the ends, Space paints.",
  wallKeys:
    "Drag S or G, or paint cells. Keys: arrows select, S and G place the ends, Space toggles a cell.",
  graphKeys:
    "Pick two vertices to add or remove their edge, or drag S. Keys: arrows select, Space picks, S places the start.",
  statesRead: "A state reads row,column/walls broken.",
  layer: (broken: number) => (broken ? `${many(broken, "wall")} broken` : "No wall broken"),
  moreLayers: (shown: number) => `Only the first ${shown} layers are drawn.`,
  moreEdges: (shown: number) => `At most ${shown} edges are drawn at a time. Zoom in for the rest.`,
  depth: (depth: number) => `depth ${depth}`,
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
  took: (state: string, depth: number, added: number) =>
    `Took ${state} (depth ${depth}) from the queue and added ${added || "nothing"}.`,
  goalQueued: (depth: number) => `The goal has joined the queue, at depth ${figure(depth)}.`,
  ranDry: "The queue is empty: there is nothing more to reach.",
  neverBegins: "The search cannot begin.",
  tooManyStates: "This search has too many states to replay.",

  // Min-range
  profile: "Heights along the route",
  climb: (climb: number, steepest: number) => `Total climb ${climb}, steepest step ${steepest}.`,
  method: "Can it be done within a range of…",
  rangeAsked: "Range",
  yes: "yes",
  no: "no",
  turnsOnce:
    "A wider window loses no route, so the answer turns from no to yes just once. That is what lets bisection find it.",
  undecided: (lower: number, upper: number) => `undecided: ${lower} to ${upper}`,
  rangesTried: "Ranges tried",
  windowsTried: (range: number) => `Windows of range ${range}`,
  searches: (taken: number, all: number) =>
    `Bisection took ${many(taken, "search", "searches")}. Trying every window would take ${figure(all)}.`,
  notNarrated:
    "Bisection is shown for whole numbers, on grids small enough to watch. This answer is exact all the same.",
  window: "Try a window",
  low: "Lowest",
  high: "Highest",
  inWindow: (low: number, high: number) => `Window ${low} to ${high}.`,
  joins: (steps: number) => `It joins S and G in ${many(steps, "step")}.`,
  leavesOut: (end: "from" | "to", value: number) =>
    `It leaves out the ${end === "from" ? "start" : "goal"} itself, which is ${value}.`,
  fenced: (cells: number, ways: string[]) =>
    `The wave stops after ${many(cells, "cell")}. ${ways.length ? `To go on, the window must reach ${ways.join(" or ")}.` : "No wider window would help."}`,
  downTo: (value: number) => `down to ${value}`,
  upTo: (value: number) => `up to ${value}`,

  // The settings
  rows: "Rows",
  cols: "Columns",
  diagonal: "Diagonal steps",
  diagonals: { never: "Never", "open-corners": "Past open corners", always: "Always" },
  maxStep: "Steepest step",
  slack: "Slack",
  none: "none",
  maxBreaks: "Walls to break, K",
  vertices: "Vertices",
  start: "Start",
  directed: "One-way edges",
  edgeFrom: "Edge from",
  edgeTo: "to",
  toggleEdge: "Toggle",

  // In and out
  inAndOut: "Open and share",
  open: "Paste or open…",
  share: "Share link",
  copyText: "Copy as judge text",
  savePicture: "Save PNG",
  saveScene: "Save scene",
  saveMap: "Route map",
  saveCsv: "Route as CSV",
  dialogTitle: "Paste or open an input",
  dialogHelp:
    "Judge text, a saved scene, or a CSV, JSON, ESRI ASCII, .hgt, GeoTIFF, PNG or .map file. You can also paste or drop it anywhere on the page. Nothing leaves your browser.",
  judgeText: "Text",
  chooseFile: "File",
  pastedText: "Pasted text",
  useText: "Type text instead",
  format: "Format (--input-format)",
  noData: "No-data value (--nodata)",
  automatic: "automatic",
  load: "Load",
  close: "Close",
  download: "Download",
  badInput: (line?: string) =>
    `${line ? `Line ${line}` : "This input"} could not be read. Your work is unchanged.`,
  badLink: "This link could not be opened.",
  failed: "That did not work.",
  readWithNotes: "Check that this file was read as you meant.",
  readAgain: "Read it another way",
  showingCase: (shown: number, cases: number) => `This is case ${shown} of ${cases}.`,
  nextCase: "Next case",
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
