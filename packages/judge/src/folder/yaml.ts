import { quote } from "@gridwave/core/checks";
import { isMap, isNode, isSeq, LineCounter, parseDocument } from "yaml";
import { BrokenProblem } from "../engine/problem";
import { about, onLine, type Wording } from "../wording";

/** A value in a YAML file, which knows its line. Every scalar is text, so `01` stays as typed. */
export class YamlValue {
  private constructor(
    private readonly node: unknown,
    private readonly fault: (offset: number, cause: Wording) => BrokenProblem,
    private readonly offset: number,
  ) {}

  static parse(file: string, text: string): YamlValue {
    const lineCounter = new LineCounter();
    const fault = (offset: number, cause: Wording): BrokenProblem =>
      new BrokenProblem(about(file, onLine(lineCounter.linePos(offset).line, cause)));
    const options = { lineCounter, schema: "failsafe", prettyErrors: false };
    const { contents, errors } = parseDocument(
      text.replaceAll("\u00a0", " ").replace(/\r\n?/g, "\n"),
      options,
    );
    for (const { pos, message } of errors)
      throw fault(pos[0], { en: message, ko: `YAML 문법 오류입니다 (${message})` });
    return new YamlValue(contents, fault, 0);
  }

  error(cause: Wording): BrokenProblem {
    return this.fault(this.offset, cause);
  }

  /** The error for a value that is not of the kind wanted. */
  mismatch({ en, ko }: Wording): BrokenProblem {
    const found = quote(String(this.node ?? ""));
    return this.error({
      en: `expected ${en}, found ${found}`,
      ko: `${ko} 자리에 ${found} 값이 있습니다`,
    });
  }

  /** Nothing if it is a list or a map. */
  get text(): string | undefined {
    return isMap(this.node) || isSeq(this.node) ? undefined : String(this.node ?? "");
  }

  items(): YamlValue[] {
    if (!isSeq(this.node)) throw this.mismatch({ en: "a list", ko: "목록" });
    return this.node.items.map((item) => this.child(item));
  }

  /** @param allowed The keys that it may have. By default, any. */
  entries(allowed?: readonly string[]): Map<string, YamlValue> {
    if (this.text === "") return new Map();
    if (!isMap(this.node)) throw this.mismatch({ en: "keys with values", ko: "키: 값" });
    return new Map(
      this.node.items.map(({ key, value }) => {
        if (allowed && !allowed.includes(String(key))) {
          const list = allowed.join(", ");
          throw this.child(key).mismatch({ en: `one of ${list}`, ko: `${list} 중 하나가 올` });
        }
        return [String(key), this.child(value, key)];
      }),
    );
  }

  get(key: string): YamlValue {
    const value = this.entries().get(key);
    if (value) return value;
    throw this.error({ en: `${key} is missing`, ko: `${key} 항목이 없습니다` });
  }

  private child(node: unknown, place = node): YamlValue {
    return new YamlValue(
      node,
      this.fault,
      (isNode(place) ? place.range?.[0] : undefined) ?? this.offset,
    );
  }
}
