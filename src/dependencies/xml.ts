// XML manifests as elements with their lines. An entity that a document defines is never expanded.
import { Tokenizer } from 'htmlparser2';
import { lineCounter } from '../model/formats/text.js';
import { LIMITS } from '../model/limits.js';
import { ManifestFault, type ManifestText } from './manifest.js';

export interface XmlElement {
  name: string;
  line: number;
  attributes: Map<string, string>;
  children: XmlElement[];
  text: string;
}

const elementOf = (name: string, line: number): XmlElement => ({
  name,
  line,
  attributes: new Map(),
  children: [],
  text: '',
});

const ignore = (): void => undefined;

/** Returns the root element, which must have this name. The library's parser would mend unmatched tags in silence. */
export function fromXml({ path, text }: ManifestText, rootName: string): XmlElement {
  const lineAt = lineCounter(text);
  const refuse = (line: number, cause: string): never => {
    throw new ManifestFault(path, line, cause);
  };
  const document = elementOf('', 1);
  const around: XmlElement[] = [];
  let current = document;
  let [attribute, value] = ['', ''];
  const close = (): void => {
    current = around.pop() ?? document;
  };
  const addText = (more: string): void => {
    current.text += more;
  };
  const addValue = (more: string): void => {
    value += more;
  };
  const tokenizer = new Tokenizer(
    { xmlMode: true },
    {
      onopentagname(start, end) {
        const element = elementOf(text.slice(start, end), lineAt(start));
        if (around.push(current) > LIMITS.nesting) refuse(element.line, 'nests too deeply');
        current.children.push(element);
        current = element;
      },
      onclosetag(start, end) {
        const name = text.slice(start, end);
        const expected = current === document ? 'nothing is open' : `<${current.name}> of line ${current.line} is open`;
        if (name !== current.name) refuse(lineAt(start), `is not valid XML: it has </${name}> where ${expected}`);
        close();
      },
      onattribname(start, end) {
        [attribute, value] = [text.slice(start, end), ''];
        if (/[<"']/.test(attribute))
          refuse(current.line, `is not valid XML: <${current.name}> lacks a quote or its closing ">"`);
      },
      onattribdata: (start, end) => addValue(text.slice(start, end)),
      onattribentity: (codePoint) => addValue(String.fromCodePoint(codePoint)),
      onattribend: () => current.attributes.set(attribute, value),
      ontext: (start, end) => addText(text.slice(start, end)),
      ontextentity: (codePoint) => addText(String.fromCodePoint(codePoint)),
      oncdata: (start, end, closing) => addText(text.slice(start, end - closing)),
      onselfclosingtag: close,
      onopentagend: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(text);
  tokenizer.end();
  if (current !== document) refuse(current.line, `is not valid XML: <${current.name}> is never closed`);
  const [root, second] = document.children;
  if (second) refuse(second.line, `is not valid XML: <${second.name}> stands after the root element`);
  return root?.name === rootName ? root : refuse(root?.line ?? 1, `must have <${rootName}> as its root element`);
}

/** The elements that a path of names leads to. */
export const elementsAt = (element: XmlElement, ...names: string[]): XmlElement[] =>
  names.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
    [element],
  );

export const textAt = (element: XmlElement, ...names: string[]): string | undefined =>
  elementsAt(element, ...names)[0]?.text.trim();

export const descendantsOf = ({ children }: XmlElement): XmlElement[] =>
  children.flatMap((child) => [child, ...descendantsOf(child)]);
