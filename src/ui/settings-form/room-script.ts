// The settings block at the top of room.js: written by the form, and read back without being run.
import { type AnyNode, parseExpressionAt } from "acorn";

const OPENING = "const settingsBlock = {\n";
const CLOSING = "\n};\n// End of the settings.";
const COMMENTED_LINE = /^ {2}(\w+): .*?, +(\/\/ .*)$/gm;

/** The script with these settings in its editable block. Each keeps the comment that it had. */
export function withSettings(script: string, settings: object): string {
  const text = script.replaceAll("\r\n", "\n");
  const [start, end] = [text.indexOf(OPENING) + OPENING.length, text.indexOf(CLOSING)];
  const comments = new Map(Array.from(text.slice(start, end).matchAll(COMMENTED_LINE), ([, key, it]) => [key, it]));
  const lines = Object.entries(settings).map(([key, value]) =>
    `${`  ${key}: ${literal(value)},`.padEnd(22)} ${comments.get(key) ?? ""}`.trimEnd(),
  );
  return text.slice(0, start) + lines.join("\n") + text.slice(end);
}

/** Safe inside a script element too, and in an editor that breaks lines at Unicode's separators. */
const literal = (value: unknown): string =>
  JSON.stringify(value).replace(/[<\u2028\u2029]/g, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** The block, and the `touchlineSettings` that override it. Outside the minified code, each starts a line. */
const ASSIGNMENTS = [/^[ \t]*const settingsBlock\s*=/m, /^[ \t\ufeff]*(?:\w+[. ])?touchlineSettings\s*=/m];

const NO_SETTINGS = "it has no Touchline settings.";
const CODE = Symbol();

interface ReadSettings {
  settings: Record<string, unknown>;
  /** The keys whose values only running the script would give, such as plugins. */
  code: string[];
}

/** Takes a room.js of any release, or a server's settings file. Throws, with the cause, if it is neither. */
export function settingsIn(text: string): ReadSettings {
  const starts = ASSIGNMENTS.map((pattern) => pattern.exec(text)).flatMap((it) => (it ? it.index + it[0].length : []));
  const entries = (starts.length > 0 ? starts : [0]).flatMap((start) => {
    const object = expressionAt(text, start);
    if (object.type !== "ObjectExpression") throw new Error(NO_SETTINGS);
    return object.properties.map((property) => entryOf(property, text));
  });
  const latest = [...new Map(entries)];
  return {
    settings: Object.fromEntries(latest.filter(([, value]) => value !== CODE)),
    code: latest.flatMap(([key, value]) => (value === CODE ? key : [])),
  };
}

function expressionAt(text: string, start: number): AnyNode {
  try {
    return parseExpressionAt(text, start, { ecmaVersion: "latest" });
  } catch (cause) {
    const { pos, loc } = cause as { pos: number; loc: { line: number } };
    const advice = `line ${loc.line} cannot be read. Look there for missing quotes, or for a missing comma just before.`;
    throw new Error(start === 0 && !text.slice(0, pos).includes("{") ? NO_SETTINGS : advice, { cause });
  }
}

function entryOf(node: AnyNode, text: string): [key: string, value: unknown] {
  if (node.type !== "Property" || node.computed) return [text.slice(node.start, node.end).slice(0, 40), CODE];
  return [
    node.key.type === "Identifier" ? node.key.name : String(constantOf(node.key, text)),
    constantOf(node.value, text),
  ];
}

/** The value of anything that an admin would write as data, and `CODE` for the rest. */
function constantOf(node: AnyNode | null, text: string): unknown {
  const source = (part: AnyNode): string => text.slice(part.start, part.end);
  switch (node?.type) {
    case "Literal":
      return node.regex || node.bigint ? CODE : node.value;
    case "TemplateLiteral":
      return node.expressions.length > 0 ? CODE : node.quasis[0].value.cooked;
    case "TaggedTemplateExpression":
      return source(node.tag) === "String.raw" && node.quasi.quasis.length === 1
        ? node.quasi.quasis[0].value.raw
        : CODE;
    case "UnaryExpression":
      return node.argument.type === "Literal" && node.operator === "-" ? -Number(node.argument.value) : CODE;
    case "BinaryExpression": {
      const parts = [constantOf(node.left, text), constantOf(node.right, text)];
      return node.operator === "+" && parts.every((part) => typeof part === "string") ? parts.join("") : CODE;
    }
    case "ArrayExpression": {
      const items = node.elements.map((item) => constantOf(item, text));
      return items.includes(CODE) ? CODE : items;
    }
    case "ObjectExpression": {
      const entries = node.properties.map((property) => entryOf(property, text));
      return entries.some(([, value]) => value === CODE) ? CODE : Object.fromEntries(entries);
    }
    default:
      return CODE;
  }
}
