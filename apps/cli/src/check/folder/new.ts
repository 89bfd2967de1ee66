import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printable, shellWord } from "@gridwave/formats/text";
import { CliError } from "../../errors";
import { cannotWriteTo, fileError } from "../../io/file-errors";
import { send, withNewlines } from "../../io/output";
import { language } from "../../language";

const WORDS = {
  en: {
    title: "The way out",
    parts: "Each part is a line, a list, a grid, edges or a repeat.",
    statement:
      "A room has N rows and M columns. S is you, E is the way out, # is a wall and . is floor.\nYou move up, down, left or right.\n\nPrint the fewest moves from S to E, or -1 if there is no way.",
    right: "The first program whose name starts with correct gives the answers.",
    wrong: "A program whose name starts with rejected must fail. This one ignores the walls.",
    next: "Edit them, and then test the problem and check a program:",
  },
  ko: {
    title: "출구 찾기",
    parts: "각 항목은 line, list, grid, edges, repeat 중 하나입니다.",
    statement:
      "방의 크기는 N행 M열입니다. S는 현재 위치, E는 출구, #은 벽, .은 빈 칸입니다.\n상하좌우로 이동할 수 있습니다.\n\nS에서 E까지의 최소 이동 횟수를 출력하세요. 갈 수 없으면 -1을 출력합니다.",
    right: "이름이 correct로 시작하는 첫 번째 프로그램이 정답을 만듭니다.",
    wrong: "이름이 rejected로 시작하는 프로그램은 틀려야 합니다. 이 프로그램은 벽을 무시합니다.",
    next: "파일을 고친 뒤, 문제를 검증하고 프로그램을 검사하세요:",
  },
}[language()];

const READING = `n, m = map(int, input().split())
grid = [input() for _ in range(n)]
place = {grid[r][c]: (r, c) for r in range(n) for c in range(m)}`;

const FILES = {
  "metadata.yaml": `title: ${WORDS.title}
timeLimitMs: 1000
memoryLimitMb: 256
# ${WORDS.parts}
input:
  - line: { N: 2..100, M: 2..100 }
  - grid: { rows: N, cols: M, of: ".#SE", once: [S, E] }
`,
  "description.md": `${WORDS.statement}\n`,
  "sample.in": "3 4\nS#.E\n.#.#\n...#\n",
  "sample.out": "7\n",
  "correct.py": `# ${WORDS.right}
${READING}
moves = {place["S"]: 0}
queue = [place["S"]]
for r, c in queue:
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and grid[y][x] != "#" and (y, x) not in moves:
            moves[y, x] = moves[r, c] + 1
            queue.append((y, x))
print(moves.get(place["E"], -1))
`,
  "rejected_through_walls.py": `# ${WORDS.wrong}
${READING}
print(sum(abs(a - b) for a, b in zip(place["S"], place["E"])))
`,
};

/** Writes a small problem that works, to start from. */
export function runNew(folder: string): void {
  try {
    if (existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith("."))) {
      throw new CliError({
        en: `${folder} is not empty; give a new folder`,
        ko: `${folder} 폴더가 비어 있지 않습니다. 새 폴더 이름을 주세요`,
      });
    }
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(FILES))
      writeFileSync(join(folder, name), text, { flag: "wx" });
  } catch (error) {
    throw fileError(cannotWriteTo(folder), error);
  }
  // With no slash, the name of an exercise would mean that exercise.
  const word = shellWord(/[\\/]/.test(folder) ? folder : `./${folder}`);
  const lines = [
    ...Object.keys(FILES).map((name) => join(folder, name)),
    "",
    WORDS.next,
    `  gridwave verify ${word}`,
    `  gridwave check ${word} main.py`,
  ];
  send(withNewlines(lines.map(printable)));
}
