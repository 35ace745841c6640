import type { Browser, PageElement } from './browser.ts';

// These functions run in the reader's browser, from their own source text. So each may use only its argument: no
// import, and nothing else in this file.

/** Only as they come near the window: a large report has thousands. */
function showPictures(browser: Browser): void {
  const { document } = browser;
  const show = (part: PageElement): void => {
    for (const image of part.querySelectorAll('[data-picture]:not([src])')) {
      const store = document.getElementById(`png-${image.dataset.picture}`);
      image.setAttribute('src', `data:image/png;base64,${store?.textContent}`);
    }
  };
  const watcher = new browser.IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) show(target);
    },
    { rootMargin: '1000px' },
  );
  for (const part of document.querySelectorAll('.problem, .story')) watcher.observe(part);
  browser.addEventListener('beforeprint', () => {
    for (const part of document.querySelectorAll('.problem, .scenario[open]')) show(part);
  });
}

function followChoices({ document }: Browser): void {
  document.addEventListener('click', ({ target }) => {
    const button = target.closest('[data-choose]');
    if (!button) return;
    const name = `data-${button.dataset.choose}`;
    button.closest(`[${name}]`)?.setAttribute(name, button.value);
    for (const each of button.closest('.choices')?.querySelectorAll('button') ?? []) {
      each.setAttribute('aria-pressed', String(each === button));
    }
    const root = document.documentElement;
    root.lang = root.dataset.language ?? root.lang;
    document.title = document.querySelector('title')?.dataset[root.lang] ?? document.title;
  });
  document.addEventListener('input', ({ target }) => {
    target.closest('.slider')?.style.setProperty('--split', `${target.value}%`);
  });
}

function filterAndJump({ document, location }: Browser): void {
  const search = document.getElementById('search');
  if (!search) return;
  const plain = (text: string): string => text.normalize('NFKC').toLowerCase();
  const items = [...document.querySelectorAll('[data-statuses]')].map((item) => ({
    item,
    statuses: ['all', ...(item.dataset.statuses ?? '').split(' ')],
    text: plain(item.textContent),
  }));
  const filter = (): void => {
    const chosen = document.documentElement.dataset.filter ?? 'all';
    const words = plain(search.value).split(/\s+/);
    for (const { item, statuses, text } of items) {
      item.hidden = !statuses.includes(chosen) || !words.every((word) => text.includes(word));
    }
  };
  const reveal = (hash: string | undefined): void => {
    const scenario = document.getElementById(hash?.split('#').pop() ?? '');
    if (!scenario?.matches('.scenario')) return;
    scenario.hidden = false;
    scenario.open = true;
    scenario.scrollIntoView();
  };
  search.addEventListener('input', filter);
  document.addEventListener('click', ({ target }) => {
    if (target.closest('[data-choose="filter"]')) filter();
    reveal(target.closest('a')?.hash);
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
  reveal(location.hash);
}

function enlargePictures({ document }: Browser): void {
  const dialog = document.querySelector('dialog');
  let gallery: PageElement[] = [];
  let shown = 0;
  const show = (index: number): void => {
    const copy = gallery[index]?.closest('figure')?.cloneNode(true);
    if (!copy) return;
    shown = index;
    copy.querySelector('.shot')?.setAttribute('disabled', '');
    dialog?.querySelector('.stage')?.replaceChildren(copy);
  };
  document.addEventListener('click', ({ target }) => {
    const [shot, turn] = [target.closest('[data-gallery] .shot'), target.closest('[data-turn]')];
    if (shot) {
      gallery = [...(shot.closest('[data-gallery]')?.querySelectorAll('.shot') ?? [])];
      show(gallery.indexOf(shot));
      dialog?.showModal();
    } else if (turn) show(shown + Number(turn.value));
    else if (target === dialog || target.closest('[data-close]')) dialog?.close();
  });
  dialog?.addEventListener('keydown', ({ key }) => {
    if (key === 'ArrowLeft' || key === 'ArrowRight') show(shown + (key === 'ArrowLeft' ? -1 : 1));
  });
}

function copyOnRequest(browser: Browser): void {
  browser.document.addEventListener('click', ({ target }) => {
    const button = target.closest('[data-copy]');
    const code = button?.closest('.copyable')?.querySelector('code');
    if (!button || !code) return;
    // If the browser refuses, the text is at least selected.
    browser.getSelection()?.selectAllChildren(code);
    browser.navigator.clipboard?.writeText(code.textContent).then(
      () => button.setAttribute('data-copy', 'done'),
      () => button.setAttribute('data-copy', 'refused'),
    );
  });
}

/** In this order: a filter is applied after its button's choice is noted. */
export const SCRIPT = [showPictures, followChoices, filterAndJump, enlargePictures, copyOnRequest]
  .map((feature) => `(${feature.toString()})(window);`)
  .join('\n')
  .replaceAll('\r', '');
