// A click is meant for what was there a moment ago. So a control that has just moved, appeared or
// been uncovered takes none, and a held key clicks once. This holds for every control of every
// element that has a `ClickGuard`, across cards.
import type { LitElement, ReactiveController } from "lit";

// Longer than a double tap, and than it takes to stop a finger that is already on its way.
const SETTLE_MS = 600;
// Other cards push brAIn's about without telling it.
const POLL_MS = 200;
const SLACK_PX = 3;
// Chips only choose what is shown, and each choice nudges its neighbours.
const CONTROLS = "button:not(.chip), a, summary, label:has([type=checkbox])";
/** While a control has this attribute, the styles let the pointer pass through it. */
const UNSETTLED = "data-unsettled";

interface Placement {
  box: DOMRect;
  /** How far down it is, whatever has been scrolled. */
  depth: number;
  scrolledLeft: number;
  words: string | null;
}

interface Scroll {
  left: number;
  top: number;
}

const hosts = new Set<LitElement>();
const unsettled = new Map<Element, number>();
let seen = new Map<Element, Placement>();
let poll: number | undefined;
let frame: number | undefined;

/** Keeps an element's controls from taking a click that was not aimed at them. */
export class ClickGuard implements ReactiveController {
  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    hosts.add(this.host);
    poll ??= window.setInterval(() => document.hidden || measure(), POLL_MS);
  }

  hostUpdate(): void {
    expectMovement();
  }

  hostDisconnected(): void {
    hosts.delete(this.host);
    if (hosts.size) return;
    window.clearInterval(poll);
    poll = undefined;
    seen.clear();
  }
}

/** Call before a redraw or a scroll that is brAIn's doing. The user's own scrolling moves nothing. */
export function expectMovement(): void {
  if (frame !== undefined) return;
  measure();
  frame = requestAnimationFrame(() => {
    measure();
    frame = undefined;
  });
}

function measure(): void {
  const before = seen;
  const scrolls = new Map<Element, Scroll>();
  seen = new Map();
  for (const host of hosts) {
    for (const control of host.shadowRoot?.querySelectorAll(CONTROLS) ?? []) {
      if (control.checkVisibility?.() === false) continue;
      const box = control.getBoundingClientRect();
      const { left, top } = scrollAround(control, scrolls);
      const words = control.getAttribute("aria-label") ?? control.textContent;
      seen.set(control, { box, depth: box.top + top, scrolledLeft: left, words });
    }
  }
  // A toast that goes uncovers whatever lay under its buttons.
  const gone = [...before].filter(([control]) => !seen.has(control)).map(([, { box }]) => box);
  for (const [control, now] of seen) {
    const then = before.get(control);
    if (!then || hasChanged(then, now) || gone.some((box) => overlap(box, now.box))) {
      unsettle(control);
    }
  }
}

function hasChanged(then: Placement, now: Placement): boolean {
  const differ = (a: number, b: number): boolean => Math.abs(a - b) > SLACK_PX;
  const onScreen = differ(then.box.top, now.box.top) || differ(then.box.left, now.box.left);
  const onPage =
    differ(then.depth, now.depth) ||
    differ(then.box.left + then.scrolledLeft, now.box.left + now.scrolledLeft);
  // A list that gets shorter scrolls by itself, and brings down the rows above.
  return then.words !== now.words || (onScreen && (onPage || frame !== undefined));
}

function scrollAround(element: Element, known: Map<Element, Scroll>): Scroll {
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot).host;
  if (!parent) return { left: 0, top: 0 };
  let scroll = known.get(parent);
  if (!scroll) {
    const { left, top } = scrollAround(parent, known);
    scroll = { left: left + parent.scrollLeft, top: top + parent.scrollTop };
    known.set(parent, scroll);
  }
  return scroll;
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function unsettle(control: Element): void {
  window.clearTimeout(unsettled.get(control));
  control.toggleAttribute(UNSETTLED, true);
  const settle = (): void => {
    unsettled.delete(control);
    control.removeAttribute(UNSETTLED);
  };
  unsettled.set(control, window.setTimeout(settle, SETTLE_MS));
}

/** A finger that keeps tapping has not yet seen what is under it. */
function onPointerDown({ clientX, clientY }: PointerEvent): void {
  measure();
  const point = new DOMRect(clientX, clientY);
  for (const control of unsettled.keys()) {
    const box = seen.get(control)?.box;
    if (box && overlap(box, point)) unsettle(control);
  }
}

/** Stops the click that lands between a movement and the measuring which would have seen it. */
function onClick(event: MouseEvent): void {
  measure();
  // A click with no count is a key's, which goes to the focus wherever that has moved.
  if (event.detail && event.composedPath().some((part) => unsettled.has(part as Element))) {
    stop(event);
  }
  expectMovement();
}

function onKeyDown(event: KeyboardEvent): void {
  const [target] = event.composedPath();
  if (event.repeat && event.key === "Enter" && !(target instanceof HTMLTextAreaElement)) {
    stop(event);
  }
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function listen<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const ifOurs = (event: WindowEventMap[Name]): void => {
    if (event.composedPath().some((part) => hosts.has(part as LitElement))) listener(event);
  };
  window.addEventListener(name, ifOurs, { capture: true });
}

listen("pointerdown", onPointerDown);
listen("click", onClick);
listen("keydown", onKeyDown);
