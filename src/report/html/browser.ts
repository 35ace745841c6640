/** The little of a browser that the page's script uses. TypeScript's own DOM types would leak into all our Node code. */
export interface Browser {
  document: Pick<PageElement, 'addEventListener' | 'querySelector' | 'querySelectorAll'> & {
    documentElement: PageElement;
    title: string;
    getElementById(id: string): PageElement | null;
  };
  location: { hash: string };
  /** There is no clipboard on a page served over plain HTTP. */
  navigator: { clipboard?: { writeText(text: string): Promise<void> } };
  IntersectionObserver: new (
    listener: (entries: { target: PageElement; isIntersecting: boolean }[]) => void,
    options: { rootMargin: string },
  ) => { observe(element: PageElement): void };
  addEventListener(type: 'beforeprint', listener: () => void): void;
  getSelection(): { selectAllChildren(element: PageElement): void } | null;
}

export interface PageEvent {
  target: PageElement;
  key?: string;
  preventDefault(): void;
}

export interface PageElement {
  dataset: Record<string, string | undefined>;
  style: { setProperty(name: string, value: string): void };
  textContent: string;
  hidden: boolean;
  lang: string;
  /** Of inputs and buttons. */
  value: string;
  /** Of links. */
  hash: string;
  /** Of details and dialogs. */
  open: boolean;
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
  querySelector(selector: string): PageElement | null;
  querySelectorAll(selector: string): Iterable<PageElement>;
  closest(selector: string): PageElement | null;
  matches(selector: string): boolean;
  setAttribute(name: string, value: string): void;
  cloneNode(deep: true): PageElement;
  replaceChildren(...children: PageElement[]): void;
  focus(): void;
  scrollIntoView(): void;
  showModal(): void;
  close(): void;
}
