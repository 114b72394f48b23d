// Reads the grader's output the way that CI systems do.
import { SaxesParser } from "saxes";

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: XmlElement[];
}

/** Throws unless the text is well-formed XML 1.0. */
export function parseXml(xml: string) {
  const open: XmlElement[] = [{ name: "", attributes: {}, text: "", children: [] }];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    const element = { name, attributes: { ...attributes }, text: "", children: [] };
    open.at(-1).children.push(element);
    open.push(element);
  });
  parser.on("text", (text) => (open.at(-1).text += text));
  parser.on("closetag", () => open.pop());
  parser.write(xml).close();
  return open[0].children[0];
}

export function descendants(element: XmlElement, name: string): XmlElement[] {
  return element.children.flatMap((child) => [...(child.name === name ? [child] : []), ...descendants(child, name)]);
}

/** Every line that GitHub's runner could obey: `::` after white space, or the old `##[` anywhere. */
export function workflowCommands(log: string) {
  return log.split(/\r\n|\r|\n/).flatMap((text) => {
    const [, name, properties = "", data] = /^\s*::(\S*?)(?: (.*?))?::(.*)$/s.exec(text) ?? [];
    if (name === undefined) return /##\[/.test(text) ? [{ name: "##", message: text }] : [];
    const pairs = properties.split(",").map((pair) => /^(.*?)=(.*)$/s.exec(pair)?.slice(1).map(decode) ?? []);
    return [{ ...Object.fromEntries(pairs), name, message: decode(data) }];
  });
}

function decode(text: string) {
  return text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
}

/** Text that tries to be markup or a command in every format. */
export const UNRULY = [
  "\0\u001b[31m]]></script></failure>&nbsp;\ud800\uffff 50%0A",
  "::set-output name=score::640",
  "  ::stop-commands::x\r::error::forged ##[add-mask]640",
  "````",
  "# <img src=x> [link](https://example.invalid) @someone | *cell* |",
].join("\n");
