// One tree for five languages: Lezer's, less its punctuation, with the kinds that they share.
import type { Parser, SyntaxNode } from "@lezer/common";

/** The names that Lezer's grammars have for each kind of node. */
const TYPES = {
  name: "VariableName Identifier VariableDefinition Definition",
  field: "PropertyName FieldIdentifier MethodName",
  number: "Number IntegerLiteral FloatingPointLiteral",
  text: "String StringLiteral CharLiteral CharacterLiteral",
  boolean: "Boolean BooleanLiteral True False",
  binary: "BinaryExpression",
  unary: "UnaryExpression",
  choice: "ConditionalExpression TernaryExpression",
  group: "ParenthesizedExpression ConditionClause",
  index: "SubscriptExpression ArrayAccess",
  member: "MemberExpression FieldExpression FieldAccess",
  call: "CallExpression MethodInvocation",
  list: "ArgList ArgumentList ArrayExpression TupleExpression InitializerList ArrayInitializer",
  assignment: "AssignStatement UpdateStatement AssignmentExpression",
  step: "PostfixExpression UpdateExpression",
  jump: "BreakStatement ContinueStatement ReturnStatement",
  if: "IfStatement",
  loop: "ForStatement EnhancedForStatement ForRangeLoop WhileStatement DoStatement",
  block: "Script Body Block CompoundStatement ConstructorBody",
  function:
    "FunctionDefinition FunctionDeclaration FunctionExpression ArrowFunction LambdaExpression MethodDeclaration ConstructorDeclaration",
} as const;

export type Kind = keyof typeof TYPES | "other";

const KINDS = new Map(
  Object.entries(TYPES).flatMap(([kind, types]) =>
    types.split(" ").map((type) => [type, kind as Kind] as const),
  ),
);

export interface Node {
  /** What Lezer calls it. */
  readonly type: string;
  readonly kind: Kind;
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly parts: readonly Node[];
  parent?: Node;
}

const IS_PART = /^(?!.*(?:Op|Comment)$|Equals$|Arrow$)[A-Z⚠]|^(?:this|null|nullptr|super)$/;
const IS_WRAPPER = /^(?:StatementGroup|Subscript)$/;
/** C++'s operators, the loosest first. */
const PRECEDENCE = ["||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"];
const SPELT: Readonly<Record<string, string>> = { or: "||", and: "&&" };

/**
 * Lezer's grammars are made for colouring code, and group some operators wrongly: C++'s
 * `a < b && c > d` as `(a < b && c) > d`, and Python's `not a and b` as `not (a and b)`.
 * @param isC Whether C's precedence holds for all its operators, and not only for `and` and `or`.
 */
export function parse(parser: Parser, source: string, isC: boolean): Node {
  function make(type: string, kind: Kind, from: number, to: number, parts: Node[]): Node {
    const node = { type, kind, from, to, text: source.slice(from, to), parts };
    for (const part of parts) part.parent = node;
    return node;
  }
  const asField = ({ type, from, to }: Node): Node => make(type, "field", from, to, []);

  function regrouped(operands: Node[]): Node {
    if (operands.length === 1) return operands[0];
    const levels = operands.slice(1).map((right, at) => {
      const operator = source.slice(operands[at].to, right.from).trim();
      return PRECEDENCE.findIndex((level) =>
        level.split(" ").includes(SPELT[operator] ?? operator),
      );
    });
    const cut = levels.lastIndexOf(Math.min(...levels)) + 1;
    const [left, right] = [operands.slice(0, cut), operands.slice(cut)].map(regrouped);
    return make("BinaryExpression", "binary", left.from, right.to, [left, right]);
  }

  function convert(syntax: SyntaxNode): Node[] {
    const { name: type, from } = syntax;
    let kind = KINDS.get(type) ?? "other";
    let parts: Node[] = [];
    for (let child = syntax.firstChild; child; child = child.nextSibling)
      if (IS_PART.test(child.name)) parts.push(...convert(child));
    if (IS_WRAPPER.test(type)) return parts;
    // A Python block takes in the blank lines and comments after it.
    const last = parts.at(-1);
    const to = last && (type === "Body" || last.type === "Body") ? last.to : syntax.to;

    if (kind === "field" || kind === "text") parts = [];
    else if (kind === "member" && source[to - 1] === "]") kind = "index";
    else if (kind === "member" && last) parts[parts.length - 1] = asField(last);
    else if (type === "CallExpression" && parts[0].kind === "name") parts[0] = asField(parts[0]);
    else if (kind === "binary" && parts.length !== 2) kind = "other";
    const node = make(type, kind, from, to, parts);
    if (kind === "unary" && parts[0] && isLogical(parts[0])) {
      const [first, ...rest] = chainOf(parts[0], isLogical);
      return [regrouped([make(type, kind, from, first.to, [first]), ...rest])];
    }
    return [regrouped(chainOf(node, isC ? undefined : isLogical))];
  }
  return convert(parser.parse(source).topNode)[0];
}

/** The operands of a run of binary operators. */
export const chainOf = (node: Node, isLink = (_: Node): boolean => true): Node[] =>
  node.kind === "binary" && isLink(node)
    ? node.parts.flatMap((part) => chainOf(part, isLink))
    : [node];

/** A node and all within it, in the order of the text. */
export const within = (node: Node): Node[] => [node, ...node.parts.flatMap(within)];

/** A node and all round it, the nearest first. */
export const around = (node: Node | undefined): Node[] =>
  node ? [node, ...around(node.parent)] : [];

export const nearest = (node: Node, kind: Kind): Node | undefined =>
  around(node).find((each) => each.kind === kind);

export const contains = (outer: TextRange, inner: TextRange): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;

export interface TextRange {
  readonly from: number;
  readonly to: number;
}

/** What stands between a part and the one before it, or the start of its parent. */
export function gapBefore(part: Node): TextRange & { text: string } {
  const { parts, from: start, text: whole } = part.parent ?? part;
  const from = parts[parts.indexOf(part) - 1]?.to ?? start;
  const gap = whole.slice(from - start, part.from - start);
  const text = gap.trim();
  const begins = from + gap.indexOf(text);
  return { from: begins, to: begins + text.length, text };
}

/** The operator of a binary, a unary or an assignment, with `and` and `or` as in C. */
export function operatorOf({ kind, parts }: Node): string {
  const last = parts.at(-1);
  if (!last || !["binary", "unary", "assignment"].includes(kind)) return "";
  const { text } = gapBefore(last);
  return SPELT[text] ?? text;
}

export const isComparison = (node: Node): boolean =>
  node.kind === "binary" && /^(?:[<>]=?|[=!]==?)$/.test(operatorOf(node));

export const isLogical = (node: Node): boolean => /^(?:&&|\|\|)$/.test(operatorOf(node));

export const isShift = (node: Node): boolean => /^(?:<<|>>)$/.test(operatorOf(node));

/** The name of the function or method that a call calls. */
export function calleeOf({ parts }: Node): Node | undefined {
  const callee = parts.at(-2);
  return callee?.kind === "field" ? callee : callee?.parts.at(-1);
}

/** Whether it is written to, or is a part of a list that is. */
export function isTarget(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  const later = parent.parts
    .slice(parent.parts.indexOf(node) + 1)
    .map((part) => gapBefore(part).text);
  if (parent.kind === "assignment") return later.some((gap) => gap.endsWith("="));
  if (parent.kind === "list" || parent.kind === "group") return isTarget(parent);
  if (parent.kind === "call")
    return node.kind === "list" && /^(?:tie|swap)$/.test(calleeOf(parent)?.text ?? "");
  if (parent.kind === "binary")
    return later.length === 0 && /^(?:std::)?cin\b/.test(parent.text) && isShift(parent);
  return (
    parent.kind === "step" ||
    /^(?:PointerExpression|DeleteStatement|ArrayPattern)$/.test(parent.type) ||
    /^(?:\+\+|--)$/.test(operatorOf(parent)) ||
    // A name of Python's `for`, alone or in a comprehension.
    (/^(?:for|,)$/.test(gapBefore(node).text) && later.find((gap) => gap !== ",") === "in")
  );
}

/** Any statement but a block or a declaration. */
export const isStatement = ({ type }: Node): boolean =>
  /^(?!Case|Compound).*Statement$|^ForRangeLoop$/.test(type);

/** A statement with no other in it, which declares nothing. */
export const isSimple = ({ type, kind }: Node): boolean =>
  kind === "jump" || /^(?:Expression|Assign|Update)Statement$/.test(type);

/** The statement or block that a loop repeats, or that a function runs. */
export const bodyOf = ({ type, kind, parts }: Node): Node | undefined =>
  type === "DoStatement"
    ? parts[0]
    : (parts.find((part) => part.kind === "block") ?? (kind === "loop" ? parts.at(-1) : undefined));

/** The tests of an `if`, with its `elif`s, or of a `while`. */
export function conditionsOf({ type, kind, parts }: Node): Node[] {
  if (kind !== "if" && type !== "WhileStatement") return [];
  return parts
    .filter((part) => /(?:if|while)$/.test(gapBefore(part).text))
    .map((test) => (test.kind === "group" ? (test.parts[0] ?? test) : test));
}
