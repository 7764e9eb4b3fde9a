// Finding and making elements. Text only ever enters the page as text, never as markup.

/**
 * The element with this id, which must be of this type.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`The page has no ${type.name} #${id}.`);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Leaves an attribute that already has the value alone, which keeps 32x32 boards quick to redraw.
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
export function updateAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * A form's input, radio group or menu.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function control(form, name) {
  return /** @type {{value: string}} */ (form.elements.namedItem(name));
}

/**
 * The form's filled-in fields, as numbers.
 * @param {HTMLFormElement} form
 * @returns {Record<string, number>}
 */
export function numbersIn(form) {
  const filled = [...new FormData(form)].filter(([, value]) => value !== '');
  return Object.fromEntries(filled.map(([name, value]) => [name, Number(value)]));
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} action runs in place of the form's own submission
 */
export function onSubmit(form, action) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is. The action must check for itself.
 * @param {HTMLButtonElement} button
 * @param {boolean} available
 */
export function setAvailable(button, available) {
  updateAttribute(button, 'aria-disabled', `${!available}`);
}
