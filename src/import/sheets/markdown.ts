import type { List, Nodes, Paragraph, Root, RootContent, Table } from 'mdast';
import { htmlTables, htmlText } from '../../table/html.ts';
import { lineOf, parseMarkdown, pipeCells, rowsOf } from '../../table/markdown.ts';
import { type Row, sheetWith } from '../../table/sheet.ts';
import { readDocumentTable } from './grid.ts';
import { labelIn } from './headings.ts';
import type { Outline } from './outline.ts';
import { beginsCase } from './titles.ts';

/** Any other tag is text, such as <email>. */
const MARKUP =
  /^<(?:!--|\/?(?:a|b|i|u|s|p|em|del|strike|strong|span|font|div|code|kbd|su[bp]|small|mark|img|input|details|summary|[ou]l|li)\b)/i;

const SUMMARY = /<summary\b[^<>]*>(.*?)(?:<\/summary>|$)/is;

function inlineText(node: Nodes, keepsStruck: boolean): string {
  if (node.type === 'break' || (node.type === 'html' && /^<(?:br|li|p)\b/i.test(node.value))) return '\n';
  if (node.type === 'html' && MARKUP.test(node.value)) return '';
  // Code and bold type mark a label as quotes do.
  if (node.type === 'inlineCode') return `\`${node.value}\``;
  if ('value' in node) return node.value;
  if (!('children' in node) || (node.type === 'delete' && !keepsStruck)) return '';
  let isStruck = false;
  const parts = node.children.map((child) => {
    if (child.type === 'html' && /^<\/?(?:s|del|strike)>/i.test(child.value)) isStruck = !child.value.startsWith('</');
    return isStruck && !keepsStruck ? '' : inlineText(child, keepsStruck);
  });
  return node.type === 'strong' ? `**${parts.join('')}**` : parts.join('');
}

function picturesIn(node: Nodes): string[] {
  if (node.type === 'image') return [node.url];
  if (node.type === 'html')
    return [...node.value.matchAll(/<img\b[^<>]*?\bsrc=["']?([^"'\s>]+)/gi)].map(([, url = '']) => url);
  return 'children' in node ? node.children.flatMap(picturesIn) : [];
}

/** Hands a document to an outline, block by block. */
class MarkdownReader {
  readonly #outline: Outline;
  readonly #lines: string[];
  /** A table is held back, since rows that a blank line cut off may follow. */
  #rows: Row[] = [];
  #skipUntil = 0;

  constructor(text: string, outline: Outline) {
    this.#outline = outline;
    this.#lines = text.split('\n');
  }

  read(root: Root): void {
    this.#blocks(root.children);
    this.#endTable();
  }

  #blocks(nodes: readonly RootContent[], mark = ''): void {
    for (const [index, node] of nodes.entries()) {
      if (lineOf(node) <= this.#skipUntil) continue;
      this.#block(node, index === 0 ? mark : '');
      const pictures = node.type === 'paragraph' || node.type === 'html' ? picturesIn(node) : [];
      for (const url of pictures) this.#outline.picture(url, lineOf(node));
    }
  }

  #block(node: RootContent, mark: string): void {
    if (node.type === 'paragraph' && this.#readLooseRows(node)) return;
    this.#endTable();
    const line = lineOf(node);
    if (node.type === 'heading')
      this.#outline.heading(inlineText(node, true), node.depth, line, inlineText(node, false).trim() === '');
    else if (node.type === 'table') this.#readTable(node);
    else if (node.type === 'list') this.#readList(node);
    else if (node.type === 'blockquote') this.#blocks(node.children);
    else if (node.type === 'code') this.#readLines(node.value, line + 1, mark);
    else if (node.type === 'html' && /<table\b/i.test(node.value)) this.#readHtmlTables(node.value, line);
    else if (node.type === 'html') this.#readHtml(node.value, line, mark);
    else if (node.type === 'paragraph') this.#readLines(inlineText(node, false), line, mark);
  }

  /** The summary of a fold only says what the fold holds, unless it is a label or the title of a case. */
  #readHtml(html: string, line: number, mark: string): void {
    const summary = htmlText(SUMMARY.exec(html)?.[1] ?? '').trim();
    const labelled = labelIn(summary) ?? labelIn(`${summary}:`);
    if (labelled) this.#outline.label(labelled, line);
    else if (beginsCase(summary)) this.#outline.text(summary, line);
    this.#readLines(htmlText(html.replace(SUMMARY, '')), line, mark);
  }

  #readLines(text: string, line: number, mark: string): void {
    const lines = text
      .split('\n')
      .map((each, index) => ({ text: each.trim(), line: line + index }))
      .filter((each) => each.text);
    for (const [index, each] of lines.entries())
      this.#outline.text(index === 0 ? mark + each.text : each.text, each.line, index > 0 && mark !== '');
  }

  #readList({ children, ordered, start }: List): void {
    for (const [index, item] of children.entries()) {
      const [first] = item.children;
      const [title = ''] = first?.type === 'paragraph' ? inlineText(first, false).split('\n') : [];
      const mark = ordered ? `${(start ?? 1) + index}. ` : '- ';
      if (beginsCase(title)) this.#blocks(item.children);
      else this.#outline.listItem(title, lineOf(item), () => this.#blocks(item.children, mark));
    }
  }

  #readTable(table: Table): void {
    const unstruck = rowsOf(table, (cell) => inlineText(cell, false));
    this.#rows = rowsOf(table, (cell) => inlineText(cell, true)).map((row, index) => ({
      ...row,
      unstruck: unstruck[index]?.cells,
    }));
  }

  #readLooseRows(paragraph: Paragraph): boolean {
    const lines = this.#lines.slice(lineOf(paragraph) - 1, paragraph.position?.end.line);
    if (!lines.every((line) => /^\s*\|.*\|/.test(line))) return false;
    const rows = lines.map((text, index) => ({ cells: pipeCells(text), line: lineOf(paragraph) + index }));
    this.#rows.push(...rows.filter(({ cells }) => !cells.every((cell) => /^[-:\s]*$/.test(cell))));
    return true;
  }

  /** Markdown ends a piece of HTML at a blank line, which a table may hold. */
  #readHtmlTables(html: string, line: number): void {
    const last = line + html.split('\n').length - 1;
    const end = this.#lines.findIndex((text, index) => index + 1 >= last && /<\/table>/i.test(text));
    this.#skipUntil = end < 0 || /<\/table>/i.test(html) ? last : end + 1;
    for (const sheet of htmlTables(this.#lines.slice(line - 1, this.#skipUntil).join('\n'), line))
      readDocumentTable(sheet, this.#outline);
  }

  #endTable(): void {
    if (this.#rows.length > 0) readDocumentTable(sheetWith(this.#rows), this.#outline);
    this.#rows = [];
  }
}

export function readMarkdown(text: string, outline: Outline): void {
  const body = text.replace(/^---\n(?:[\w-]+:.*\n)+---\n/, (frontMatter) => frontMatter.replace(/.+/g, ''));
  new MarkdownReader(body, outline).read(parseMarkdown(body));
}
