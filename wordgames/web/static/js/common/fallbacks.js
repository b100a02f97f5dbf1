/** What Safari lacks before 15.4: `at`, a form's `submitter`, and dialogs. */

if (!Array.prototype.at) {
  Object.defineProperty(Array.prototype, "at", {
    writable: true,
    /** @this {unknown[]} @param {number} index */
    value(index) {
      return this[index < 0 ? this.length + index : index];
    },
  });
}

if (!("SubmitEvent" in window && "submitter" in SubmitEvent.prototype)) {
  /** @type {HTMLButtonElement | null} */
  let pressed = null;
  // Enter in a field clicks the form's first button, so this sees that too.
  const onClick = (/** @type {Event} */ { target }) => {
    pressed = target instanceof Element ? target.closest("button") : null;
  };
  const onSubmit = (/** @type {Event} */ event) => {
    const value = pressed?.form === event.target ? pressed : null;
    Object.defineProperty(event, "submitter", { value });
  };
  addEventListener("click", onClick, true);
  addEventListener("submit", onSubmit, true);
}

const FOCUSABLE = "a[href], button, input, select, summary, textarea";

/** The open dialogs, the top one last. @type {{ dialog: HTMLElement, backdrop: Element, opener: Element | null }[]} */
let opened = [];

/** @param {HTMLElement} dialog */
function focusInto(dialog) {
  const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector(FOCUSABLE);
  if (first instanceof HTMLElement) first.focus();
}

/** @this {HTMLElement} */
function showModal() {
  if (this.hasAttribute("open")) return;
  const backdrop = document.createElement("div");
  backdrop.className = "backdrop";
  backdrop.addEventListener("click", () => close.call(this));
  opened.push({ dialog: this, backdrop, opener: document.activeElement });
  // The last in the page is drawn on top.
  document.body.append(backdrop, this);
  this.setAttribute("role", "dialog");
  this.setAttribute("aria-modal", "true");
  this.setAttribute("open", "");
  focusInto(this);
}

/** @this {HTMLElement} @param {string} [returnValue] */
function close(returnValue) {
  const shown = opened.find(({ dialog }) => dialog === this);
  if (!shown) return;
  opened = opened.filter((other) => other !== shown);
  if (returnValue !== undefined) Object.assign(this, { returnValue });
  this.removeAttribute("open");
  shown.backdrop.remove();
  if (shown.opener instanceof HTMLElement) shown.opener.focus();
  setTimeout(() => this.dispatchEvent(new Event("close")));
}

if (typeof HTMLDialogElement === "undefined") {
  const isDialog = (/** @type {Element | null} */ element) => element?.localName === "dialog";
  Object.assign(window, { HTMLDialogElement: { [Symbol.hasInstance]: isDialog } });
  Object.assign(HTMLElement.prototype, { showModal, close });
  addEventListener("keydown", ({ key }) => {
    const top = opened.at(-1);
    if (top && key === "Escape") close.call(top.dialog);
  });
  addEventListener("focusin", ({ target }) => {
    const top = opened.at(-1);
    if (top && target instanceof Node && !top.dialog.contains(target)) focusInto(top.dialog);
  });
}
