import type { LitElement, ReactiveController } from "lit";

/** When a redraw removes whatever had the focus, hands it to the row now in its place. */
export class FocusKeeper implements ReactiveController {
  private held?: { element: Element; place: number };

  constructor(
    private readonly host: LitElement,
    private readonly rowSelector: string,
    private readonly fallback: () => HTMLElement | null,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const element = this.host.shadowRoot?.activeElement;
    this.held = element
      ? { element, place: this.rows.findIndex((row) => row.contains(element)) }
      : undefined;
  }

  hostUpdated(): void {
    if (!this.held || this.host.shadowRoot?.activeElement) return;
    const { element, place } = this.held;
    const { rows } = this;
    // Moving an element drops its focus too, as when the rows change order.
    const heir = element.isConnected
      ? (element as HTMLElement)
      : rows[Math.min(Math.max(place, 0), rows.length - 1)];
    (heir ?? this.fallback())?.focus({ preventScroll: true });
  }

  private get rows(): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll<HTMLElement>(this.rowSelector)];
  }
}
