// The script of report.html. It is inlined as it is, so it is JavaScript and imports nothing.

/**
 * The event's target or its nearest ancestor that matches.
 * @param {Event} event
 * @param {string} selector
 */
function closestTo({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {Element} container */
function loadImagesIn(container) {
  for (const image of container.querySelectorAll('[data-picture]:not([src])')) {
    const data = document.getElementById(`png-${image.getAttribute('data-picture')}`);
    image.setAttribute('src', `data:image/png;base64,${data?.textContent}`);
  }
}

/** A large report has thousands of images, so each loads only when it nears the viewport. */
function setUpLazyImages() {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) loadImagesIn(target);
    },
    { rootMargin: '1000px' },
  );
  for (const container of document.querySelectorAll('.problem, .scenario-body')) observer.observe(container);
  addEventListener('beforeprint', () => {
    for (const container of document.querySelectorAll('.problem, .scenario[open]')) loadImagesIn(container);
  });
}

/** A button with `data-choose="NAME"` sets `data-NAME` on the nearest element that has it. */
function setUpChoiceButtons() {
  document.addEventListener('click', (event) => {
    const button = closestTo(event, '[data-choose]');
    if (!(button instanceof HTMLButtonElement)) return;
    const name = `data-${button.dataset.choose}`;
    button.closest(`[${name}]`)?.setAttribute(name, button.value);
    for (const each of button.closest('.choices')?.querySelectorAll('button') ?? []) {
      each.setAttribute('aria-pressed', String(each === button));
    }
    const root = document.documentElement;
    root.lang = root.dataset.language ?? root.lang;
    document.title = document.querySelector('title')?.dataset[root.lang] ?? document.title;
  });
}

function setUpSliders() {
  document.addEventListener('input', (event) => {
    const slider = closestTo(event, '.slider');
    if (slider instanceof HTMLElement && event.target instanceof HTMLInputElement) {
      slider.style.setProperty('--split', `${event.target.value}%`);
    }
  });
}

/** @param {string} text */
function normalize(text) {
  return text.normalize('NFKC').toLowerCase();
}

function setUpFilters() {
  const search = document.getElementById('search');
  if (!(search instanceof HTMLInputElement)) return;
  const items = [...document.querySelectorAll('[data-statuses]')].map((item) => ({
    item,
    statuses: ['all', ...(item.getAttribute('data-statuses') ?? '').split(' ')],
    text: normalize(item.textContent),
  }));
  const applyFilters = () => {
    const chosen = document.documentElement.dataset.filter ?? 'all';
    const words = normalize(search.value).split(/\s+/);
    for (const { item, statuses, text } of items) {
      item.toggleAttribute('hidden', !statuses.includes(chosen) || !words.every((word) => text.includes(word)));
    }
  };
  search.addEventListener('input', applyFilters);
  document.addEventListener('click', (event) => {
    if (closestTo(event, '[data-choose="filter"]')) applyFilters();
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
}

/** @param {string} hash */
function openScenario(hash) {
  const scenario = document.getElementById(hash.slice(1));
  if (!(scenario instanceof HTMLDetailsElement) || !scenario.matches('.scenario')) return;
  scenario.hidden = false;
  scenario.open = true;
  scenario.scrollIntoView();
}

function setUpScenarioLinks() {
  document.addEventListener('click', (event) => {
    const link = closestTo(event, 'a');
    if (link instanceof HTMLAnchorElement) openScenario(link.hash);
  });
  openScenario(location.hash);
}

function setUpImageViewer() {
  const dialog = document.querySelector('dialog');
  if (!dialog) return;
  /** @type {Element[]} */
  let gallery = [];
  let current = 0;
  /** @param {number} index */
  const show = (index) => {
    const copy = gallery[index]?.closest('figure')?.cloneNode(true);
    if (!(copy instanceof Element)) return;
    current = index;
    copy.querySelector('.shot')?.setAttribute('disabled', '');
    dialog.querySelector('.stage')?.replaceChildren(copy);
  };
  document.addEventListener('click', (event) => {
    const [shot, arrow] = [closestTo(event, '[data-gallery] .shot'), closestTo(event, '[data-turn]')];
    if (shot) {
      gallery = [...(shot.closest('[data-gallery]')?.querySelectorAll('.shot') ?? [])];
      show(gallery.indexOf(shot));
      dialog.showModal();
    } else if (arrow instanceof HTMLButtonElement) show(current + Number(arrow.value));
    else if (event.target === dialog || closestTo(event, '[data-close]')) dialog.close();
  });
  dialog.addEventListener('keydown', ({ key }) => {
    if (key === 'ArrowLeft' || key === 'ArrowRight') show(current + (key === 'ArrowLeft' ? -1 : 1));
  });
}

function setUpCopyButtons() {
  document.addEventListener('click', (event) => {
    const button = closestTo(event, '[data-copy]');
    const code = button?.closest('.copyable')?.querySelector('code');
    if (!button || !code) return;
    // The clipboard may be refused, and plain HTTP has none. The text is then at least selected.
    getSelection()?.selectAllChildren(code);
    navigator.clipboard?.writeText(code.textContent).then(
      () => button.setAttribute('data-copy', 'done'),
      () => button.setAttribute('data-copy', 'refused'),
    );
  });
}

setUpLazyImages();
// Before the filters, which read the attribute that a choice button sets.
setUpChoiceButtons();
setUpSliders();
setUpFilters();
setUpScenarioLinks();
setUpImageViewer();
setUpCopyButtons();
