// Both cards are sent a wall-switch question. Where both are on show, only one asks it.
import type { ReactiveController, ReactiveControllerHost } from "lit";

type Card = ReactiveControllerHost & HTMLElement;

const asked = new Map<Card, string[]>();
const listeners = new Set<Card>();

/** Tells the other cards which questions this one has on show. */
export class Asking implements ReactiveController {
  // A card that its dashboard hides stays on the page, with no size.
  private readonly size = new ResizeObserver(() => this.hostUpdated());

  constructor(
    private readonly host: Card,
    private readonly ids: () => string[],
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.size.observe(this.host);
  }

  hostUpdated(): void {
    const ids = this.host.offsetWidth ? this.ids() : [];
    if (String(ids) === String(asked.get(this.host) ?? [])) return;
    if (ids.length) asked.set(this.host, ids);
    else asked.delete(this.host);
    for (const card of listeners) card.requestUpdate();
  }

  hostDisconnected(): void {
    this.size.disconnect();
    this.hostUpdated();
  }
}

/** Redraws a card whenever another starts or stops asking something. */
export class AskedElsewhere implements ReactiveController {
  constructor(private readonly host: Card) {
    host.addController(this);
  }

  get ids(): string[] {
    return [...asked.values()].flat();
  }

  hostConnected(): void {
    listeners.add(this.host);
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    listeners.delete(this.host);
  }
}
