// Inputs for a description. Nothing says which symbol is a wall or a start, so a shape that needs
// to know comes in a version for each guess.
import { BrokenProblem, type Problem } from "../engine/problem";
import { type Edge, edgeKey, type Input } from "../input";
import type { Random } from "../random";
import { graphShapes, gridOf, isSnakeWall, maze } from "../shapes";
import {
  type EdgesPiece,
  endsOf,
  evaluate,
  type Fields,
  type GridPiece,
  hasOwnSizes,
  type Piece,
  type Range,
  sizeNames,
} from "./description";

/** How a shape draws each kind of piece. */
interface Style {
  /** `near` is close to 0 in a small input. `apart` is the least and the most by turns. */
  readonly numbers: "near" | "any" | "ends" | "least" | "most" | "apart";
  readonly graph: "sparse" | "dense" | "path" | "star" | "crowded";
  readonly order?: 1 | -1;
  /** The places among a grid's other values of its floor, and of its walls or starts. */
  readonly grid?: readonly [kind: "corridor" | "room" | "starts", floor: number, other: number];
  readonly hasManyCases?: boolean;
}

/** The size at which numbers take their whole range, in a description that has no sizes. */
const NOMINAL_SIZE = 100;
/** About the most values that many test cases have between them. */
const CASES_ROOM = 1_000_000;
const FEW_CASES = 3;
const MAX_GUESSED_VALUES = 3;
const MAX_TRIES = 40;

const flattened = (pieces: readonly Piece[]): Piece[] =>
  pieces.flatMap((piece) => [piece, ...(piece.kind === "repeat" ? flattened(piece.of) : [])]);

const clamp = (value: number, [least, most]: readonly number[]): number =>
  Math.max(least, Math.min(most, value));

export function describedShapes(
  pieces: readonly Piece[],
  input: Input<Fields>,
  file: string,
): Pick<Problem<Fields>, "size" | "shapes" | "largest"> {
  const all = flattened(pieces);
  const styles = stylesFor(all);
  const tops: Fields = {};
  for (const piece of all) {
    for (const [name, { most }] of piece.kind === "line" ? piece.numbers : [])
      tops[name] = evaluate(most, tops);
  }
  const sizes = sizeNames(pieces).filter(
    (name) => !edgesCounted(all, name) && !countsCases(all, name),
  );
  const most =
    sizes.length > 0 ? Math.max(1, ...sizes.map((name) => Number(tops[name]))) : NOMINAL_SIZE;

  /** The least sizes may have no room for the rest, so each try has a higher floor. */
  const shapeOf =
    (style: Style) =>
    (random: Random, size: number): Fields => {
      let rule = { en: "", ko: "" };
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const fields = new Sampler(pieces, style, random, most, Math.floor(1.3 ** tries)).of(
          pieces,
          {},
          size,
        );
        const broken = input.brokenRule(fields);
        if (!broken) return fields;
        rule = broken;
      }
      throw new BrokenProblem({
        en: `${file}: found no input that keeps to this description: ${rule.en}`,
        ko: `${file}: 이 설명에 맞는 입력을 만들지 못했습니다: ${rule.ko}`,
      });
    };
  return {
    size: { unit: "size", least: 1, most },
    shapes: Object.fromEntries(
      Object.entries(styles).map(([name, style]) => [name, shapeOf(style)]),
    ),
    largest: Object.keys(styles).flatMap((name) =>
      name === "least" ? [] : [[name, most] as const],
    ),
  };
}

function stylesFor(all: readonly Piece[]): Record<string, Style> {
  const has = (kind: Piece["kind"]): boolean => all.some((piece) => piece.kind === kind);
  const styles: Record<string, Style> = {
    random: { numbers: "near", graph: "sparse" },
    least: { numbers: "least", graph: "sparse" },
    dense: { numbers: "any", graph: "dense" },
    ends: { numbers: "ends", graph: "sparse" },
    most: { numbers: "most", graph: "crowded" },
  };
  if (has("edges")) styles.chain = { numbers: "apart", graph: "path" };
  if (has("edges")) styles.star = { numbers: "near", graph: "star" };
  if (has("list")) styles.rising = { numbers: "near", graph: "path", order: 1 };
  if (has("list")) styles.falling = { numbers: "near", graph: "path", order: -1 };
  if (all.some((piece) => piece.kind === "repeat" && hasOwnSizes(piece.of)))
    styles.many = { numbers: "near", graph: "sparse", hasManyCases: true };

  const counts = all.map((piece) =>
    piece.kind !== "grid"
      ? 0
      : "symbols" in piece.of
        ? piece.of.symbols.length - piece.once.length
        : MAX_GUESSED_VALUES,
  );
  const values = Math.min(MAX_GUESSED_VALUES, Math.max(...counts));
  const add = (grid: NonNullable<Style["grid"]>): void => {
    const version = 1 + Object.values(styles).filter((style) => style.grid?.[0] === grid[0]).length;
    styles[version > 1 ? `${grid[0]}-${version}` : grid[0]] = {
      numbers: "apart",
      graph: "path",
      grid,
    };
  };
  for (let floor = 0; floor < values; floor++) {
    add(["room", floor, floor]);
    for (let other = 0; other < values; other++) {
      if (other !== floor) add(["corridor", floor, other]);
      if (other > floor) add(["starts", floor, other]);
    }
  }
  return styles;
}

const edgesCounted = (all: readonly Piece[], name: string): EdgesPiece | undefined =>
  all.find(
    (piece): piece is EdgesPiece & Piece =>
      piece.kind === "edges" && piece.count.name === name && piece.vertices.name !== name,
  );

const countsCases = (all: readonly Piece[], name: string): boolean =>
  all.some(
    (piece) => piece.kind === "repeat" && piece.count.name === name && hasOwnSizes(piece.of),
  );

/** One input in the making. */
class Sampler {
  private readonly all: readonly Piece[];
  private readonly sizeNames: readonly string[];
  private turns = 0;

  constructor(
    pieces: readonly Piece[],
    private readonly style: Style,
    private readonly random: Random,
    private readonly largest: number,
    private readonly floor: number,
  ) {
    this.all = flattened(pieces);
    this.sizeNames = sizeNames(pieces);
  }

  of(pieces: readonly Piece[], known: Fields, size: number): Fields {
    const fields = { ...known };
    for (const piece of pieces) {
      if (piece.kind !== "line") fields[piece.field] = this.contents(piece, fields, size);
      else {
        // A count of edges waits for the vertices, as any number waits for those that bound it.
        const waits = ([name, { least, most }]: [string, Range]): number =>
          Number(Boolean(least.name ?? most.name ?? edgesCounted(this.all, name)));
        for (const [name, range] of [...piece.numbers].sort((a, b) => waits(a) - waits(b)))
          fields[name] = this.named(name, endsOf(range, fields), fields, size);
      }
    }
    return fields;
  }

  private named(name: string, ends: number[], fields: Fields, size: number): number {
    const { random, style } = this;
    if (!this.sizeNames.includes(name)) return this.number(ends, size);
    const isLargest = size === this.largest;
    const edges = edgesCounted(this.all, name);
    if (edges) {
      const vertices = evaluate(edges.vertices, fields) || size;
      const room = edges.graph === "any" ? vertices ** 2 : (vertices * (vertices - 1)) / 2;
      const isTree = edges.graph === "tree" || style.graph === "path" || style.graph === "star";
      const perVertex = { sparse: 1.5 * random.fraction(), dense: isLargest ? Infinity : 2.5 };
      const wanted = isTree
        ? vertices - 1
        : style.numbers === "least"
          ? 0
          : vertices * (Reflect.get(perVertex, style.graph) ?? Infinity);
      return clamp(Math.min(room, Math.ceil(wanted)) - edges.count.offset, ends);
    }
    if (style.numbers === "least") return clamp(this.floor - 1, ends);
    if (countsCases(this.all, name)) {
      if (style.hasManyCases) return clamp(isLargest ? CASES_ROOM : size, ends);
      return clamp(isLargest ? 1 : random.int(1, FEW_CASES), ends);
    }
    if (style.numbers === "ends" && random.chance(0.3)) return clamp(this.floor - 1, ends);
    const isFull = isLargest || style.numbers === "most";
    return clamp(Math.max(this.floor, isFull ? size : random.int(Math.ceil(size / 2), size)), ends);
  }

  private number(
    [least, most]: readonly number[],
    size: number,
    kind = this.style.numbers,
  ): number {
    const { random } = this;
    if (kind === "least" || kind === "most") return kind === "least" ? least : most;
    if (kind === "apart") return this.turns++ % 2 === 0 ? least : most;
    if (kind === "ends")
      return clamp(random.pick([least, least, least + 1, most - 1, most, most]), [least, most]);
    if (kind === "any" || size === this.largest) return random.int(least, most);
    const centre = clamp(0, [least, most]);
    return random.int(Math.max(least, centre - size), Math.min(most, centre + 2 * size));
  }

  /** A value among many, which on a long route is as large as it can be. */
  private item(ends: readonly number[], size: number): number {
    return this.number(ends, size, this.style.numbers === "apart" ? "most" : this.style.numbers);
  }

  private contents(piece: Exclude<Piece, { kind: "line" }>, fields: Fields, size: number): unknown {
    if (piece.kind === "grid") return { values: this.grid(piece, fields, size) };
    if (piece.kind === "edges") return { edges: this.edges(piece, fields, size) };
    const length = evaluate(piece.count, fields);
    if (piece.kind === "list") {
      const list = Array.from({ length }, () => this.item(endsOf(piece.of, fields), size));
      const { order } = this.style;
      return order ? list.sort((a, b) => order * (a - b)) : list;
    }
    const isCrowded = length > FEW_CASES && hasOwnSizes(piece.of);
    const each = isCrowded ? Math.min(size, Math.ceil(Math.sqrt(CASES_ROOM / length))) : size;
    const known = Object.fromEntries(
      Object.entries(fields).filter(([, value]) => typeof value === "number"),
    );
    return Array.from({ length }, () => this.of(piece.of, known, each));
  }

  private grid({ rows, cols, of, once }: GridPiece, fields: Fields, size: number): Int32Array {
    const { random, style } = this;
    const sides = { rows: evaluate(rows, fields), cols: evaluate(cols, fields) };
    const [least, most] = "symbols" in of ? [0, of.symbols.length - 1] : endsOf(of, fields);
    const isRange = !("symbols" in of) && most - least > once.length + MAX_GUESSED_VALUES;
    const listed = isRange
      ? [least, most, least + 1, most - 1]
      : Array.from({ length: most - least + 1 }, (_, at) => least + at);
    const others = listed.filter((value) => !once.includes(value));
    if (!isRange && others.length > MAX_GUESSED_VALUES) random.shuffle(others);
    const [kind, ...places] = style.grid ?? [];
    const [floor, other] = places.map((place) => others[place % others.length]);

    // Each value has a weight of its own, so some grids are nearly empty and some nearly full.
    const bag = others.flatMap((value) => Array(random.pick([1, 1, 3, 8])).fill(value));
    const isSymbolic = !isRange && style.numbers !== "least" && style.numbers !== "most";
    const walls =
      kind === "corridor" &&
      size < this.largest &&
      random.chance(0.5) &&
      maze(random, sides).values;
    const { values } = gridOf(sides, (row, col) => {
      if (kind === "corridor")
        return (walls ? walls[row * sides.cols + col] : isSnakeWall(sides, row, col))
          ? other
          : floor;
      if (kind) return random.chance(0.4) ? other : floor;
      const value = isSymbolic ? random.pick(bag) : this.item([least, most], size);
      return once.includes(value) ? others[0] : value;
    });

    // What may be a start goes at one end of the grid, and what may be a goal at the other.
    const rest = kind ? others.filter((value) => value !== floor && value !== other) : [];
    const marks = [...once, ...(kind === "room" || once.length === 0 ? rest : [])].slice(
      0,
      values.length,
    );
    const cells = new Set(kind ? [0, ...(once.length > 1 ? [values.length - 1] : [])] : []);
    while (cells.size < marks.length) cells.add(random.int(0, values.length - 1));
    for (const [at, cell] of [...cells].slice(0, marks.length).entries()) values[cell] = marks[at];
    return values;
  }

  private edges(
    { count, vertices, graph, weights }: EdgesPiece,
    fields: Fields,
    size: number,
  ): Edge[] {
    const { random, style } = this;
    const [length, vertexCount] = [evaluate(count, fields), evaluate(vertices, fields)];
    const isLine = style.graph === "path";
    const kind = graph === "tree" && !isLine && style.graph !== "star" ? "tree" : style.graph;
    const shapes = graphShapes(length, false);
    const { edges: drawn, from } = shapes[kind](random, vertexCount);
    const taken = new Set(drawn.map(edgeKey));
    const anyVertex = (): number => random.int(0, vertexCount - 1);
    const spare: Edge[] =
      graph === "any" || drawn.length === length
        ? Array.from({ length: length - drawn.length }, () => [anyVertex(), anyVertex()])
        : shapes.crowded(random, vertexCount).edges.filter((edge) => !taken.has(edgeKey(edge)));

    // A chain runs from the first vertex to the last, and all one way in case edges are directed.
    const names = Array.from({ length: vertexCount }, (_, vertex) => vertex);
    const rename = (vertex: number, name: number): void => {
      names[names.indexOf(name)] = names[vertex];
      names[vertex] = name;
    };
    const starts = new Set(drawn.map(([u]) => u));
    const end = drawn.find(([, v]) => !starts.has(v))?.[1];
    if (isLine && end !== undefined) {
      rename(from, 0);
      rename(end, vertexCount - 1);
    }
    return random.shuffle([...drawn, ...spare].slice(0, length)).map(([u, v]) => {
      const [first, second] = !isLine && random.chance(0.5) ? [v, u] : [u, v];
      return [
        names[first],
        names[second],
        ...weights.map((weight) => this.item(endsOf(weight, fields), size)),
      ];
    });
  }
}
