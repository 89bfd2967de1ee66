import type { Language, Wording } from "../../wording";
import type { Picture } from "../pictures";
import { type Failure, isBigInput } from "../report";
import { type Excerpt, excerpts } from "../text";
import { HEADINGS, VERDICTS } from "../words";
import {
  cellsOf,
  fileName,
  harmless,
  headingsOf,
  summaryOf,
  type TableOptions,
  WORDS,
} from "./columns";
import { html, type Markup } from "./markup";
import type { ClassRow, ClassTable } from "./table";

const STYLE = html`<style>
:root { color-scheme: light dark; --line: #8884; --tint: #8881; --good: #1a8a4a; --bad: #d2452f }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; word-break: keep-all }
h2 { font-size: 1.2rem; margin: 2rem 0 .5rem } h3, h4 { font-size: 1rem; margin: .8rem 0 .3rem }
h4 { font-size: .85rem; opacity: .75 } p { margin: .3rem 0 } a { color: inherit }
table { border-collapse: collapse } .scroll { overflow-x: auto }
.results { width: 100%; font-variant-numeric: tabular-nums }
.results :is(th, td) { padding: .35rem .6rem; text-align: start; vertical-align: top; border-bottom: 1px solid var(--line); white-space: nowrap }
.results td:is(:first-child, :last-child) { white-space: normal; min-width: 12rem }
.good { color: var(--good) } .bad { color: var(--bad) }
section { border-top: 1px solid var(--line); margin-top: 2rem; break-inside: avoid } section h2 { margin-top: 1rem }
.panels { display: flex; flex-wrap: wrap; gap: 0 2rem } .panels > * { max-width: 100% }
pre { margin: 0; padding: .5rem .8rem; background: var(--tint); border-radius: 4px; overflow: auto; max-height: 24rem }
.picture td { min-width: 1.6em; height: 1.6em; padding: 0; text-align: center; font-family: monospace; white-space: pre; border: 1px solid var(--line) }
.route { background: #29a3d455; font-weight: bold } .alert { background: #f0a02088; font-weight: bold } .faint { color: #888 }
</style>`;

/** The table as one page that loads nothing and runs nothing, with each failing input drawn. */
export function classPage(table: ClassTable, options: TableOptions): string {
  const { language } = options;
  const words = WORDS[language];
  const { id, title: titles } = table.problem;
  const title = [...new Set([id, titles[language]])].join(" ");
  const headings = headingsOf(options);
  const rows = table.rows.map((row) => cellsOf(row, options));
  const results = rows.map(([file, verdict, ...rest], at) => {
    const isRight = table.rows[at].report.verdict === "no-failure";
    const name = isRight ? file : html`<a href="#program-${at}">${file}</a>`;
    return html`<tr><td>${name}<td class="${isRight ? "good" : "bad"}">${verdict}${rest.map((cell) => html`<td>${cell}`)}\n`;
  });
  const common = table.commonMistakes.map(
    ({ message, files }) =>
      html`<li><b>${words.programs(files.length)}</b>: ${harmless(message[language])}<p class="faint">${files.map(fileName).join(", ")}</p>`,
  );
  const skipped = table.skipped.map(
    ({ file, reason }) => html`<li>${fileName(file)}: ${harmless(reason[language])}`,
  );

  return html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
${STYLE}
<h1>${title}</h1>
<p>${summaryOf(table, language)}</p>
<div class="scroll"><table class="results"><tr>${headings.map((heading) => html`<th>${heading}`)}
${results}</table></div>
${common.length > 0 && html`<h2>${words.common}</h2><ol>${common}</ol>`}
${skipped.length > 0 && html`<h2>${words.skipped}</h2><ul>${skipped}</ul>`}
${table.waiting.length > 0 && html`<h2>${words.waiting}</h2><p>${table.waiting.map(fileName).join(", ")}</p>`}
${table.rows.map((row, at) => row.report.verdict !== "no-failure" && sectionOf(row, at, language))}
</html>
`.source;
}

function sectionOf({ file, report }: ClassRow, at: number, language: Language): Markup {
  const { compilerOutput, cause, failures, warnings } = report;
  return html`<section id="program-${at}"><h2>${fileName(file)}</h2>
${compilerOutput !== undefined && html`<h3 class="bad">${VERDICTS["compile-error"][language]}</h3>${block(compilerOutput)}`}
${failures.map((failure) => failureMarkup(failure, language))}
${[...(cause ? [cause] : []), ...warnings].map(({ message }) => html`<p>${harmless(message[language])}</p>`)}</section>\n`;
}

function failureMarkup(failure: Failure, language: Language): Markup {
  const { verdict, name, input, errors, complaint, mistakes, pattern, drawing } = failure;
  const { fromLine, expected, actual } = excerpts(failure);
  const panel = (heading: Wording, content: Markup): Markup =>
    html`<div><h4>${heading[language]}</h4>${content}</div>`;
  const output = ({ lines, more }: Excerpt): Markup =>
    block(
      [...(fromLine > 1 ? ["…"] : []), ...lines, ...(more ? ["…"] : [])].join("\n") ||
        HEADINGS.nothing[language],
    );
  const hints = [
    complaint?.[language],
    ...mistakes.map(
      ({ message, isElsewhere }) =>
        (isElsewhere ? `${HEADINGS.elsewhere[language]}: ` : "") + message[language],
    ),
    pattern?.message[language],
  ];
  const shownInput = isBigInput(input)
    ? `${input.split("\n", 1)[0]}\n${HEADINGS.tooBig[language]}`
    : input;
  return html`<h3 class="bad">${VERDICTS[verdict][language]}${name && `: ${fileName(name)}`}</h3>
${hints.map((hint) => hint && html`<p>${harmless(hint)}</p>`)}
<div class="panels">
${panel(HEADINGS.input, block(shownInput))}
${panel(HEADINGS.expected, output(expected))}
${panel(HEADINGS.output, output(actual))}
${drawing.length > 0 && panel(HEADINGS.drawing, html`${drawing.map((picture) => pictureOf(picture, language))}`)}
</div>
${errors.trim() !== "" && panel(HEADINGS.errors, block(errors))}`;
}

function pictureOf({ title, rows, legend, notes }: Picture, language: Language): Markup {
  const cells = rows.map(
    (row) => html`<tr>${row.map(([symbol, role]) => html`<td class="${role}">${symbol}`)}`,
  );
  return html`${title && html`<p>${title[language]}</p>`}
${rows.length > 0 && html`<div class="scroll"><table class="picture">${cells}</table></div>`}
<p>${legend.map(([symbol, meaning]) => html`<code>${symbol}</code>&nbsp;${meaning[language]}&emsp; `)}</p>
${notes.map((note) => html`<p>${note[language]}</p>`)}`;
}

const MAX_BLOCK_LENGTH = 4000;

function block(text: string): Markup {
  return html`<pre>\n${harmless(text.slice(0, MAX_BLOCK_LENGTH))}${text.length > MAX_BLOCK_LENGTH && "…"}</pre>`;
}
