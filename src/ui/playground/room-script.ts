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
