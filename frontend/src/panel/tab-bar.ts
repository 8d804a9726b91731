import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";

import { baseStyles } from "../shared/styles";
import { labels } from "./labels";

interface Link {
  path: string;
  label: string;
  count?: number;
}

/** The links to the tabs. Where they do not fit they scroll, and an arrow marks each hidden end. */
@customElement("brain-tab-bar")
export class TabBar extends LitElement {
  @property({ attribute: false }) links: Link[] = [];
  @property() current = "";
  @state() private moreLeft = false;
  @state() private moreRight = false;
  @query("nav") private nav!: HTMLElement;

  // A count that arrives widens its link, which moves the rest.
  private readonly sizes = new ResizeObserver(() => this.showCurrent());

  protected override render(): TemplateResult {
    return html`
      <nav aria-label=${labels.tabs} @scroll=${this.measure}>
        ${this.links.map(
          ({ path, label, count }) =>
            html`<a
              href="/brain/${path}"
              aria-current=${path === this.current ? "page" : nothing}
              aria-label=${count ? labels.waiting(label, count) : nothing}
              >${label}${count ? html`<b class="small">${count}</b>` : nothing}</a
            >`,
        )}
      </nav>
      ${this.moreLeft ? this.renderArrow("left", -1) : nothing}
      ${this.moreRight ? this.renderArrow("right", 1) : nothing}
    `;
  }

  protected override firstUpdated(): void {
    for (const part of [this.nav, ...this.nav.querySelectorAll("a")]) this.sizes.observe(part);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("current")) this.showCurrent();
  }

  // For pointers only: Tab and screen readers reach every link without it.
  private renderArrow(side: string, direction: number): TemplateResult {
    const scroll = (): void =>
      this.nav.scrollBy({ left: (direction * this.nav.clientWidth) / 2, behavior: "smooth" });
    return html`<div class="arrow ${side}" aria-hidden="true" @click=${scroll}>
      <ha-icon icon="mdi:chevron-${side}"></ha-icon>
    </div>`;
  }

  private showCurrent(): void {
    const link = this.nav.querySelector("[aria-current]")?.getBoundingClientRect();
    const { left, right } = this.nav.getBoundingClientRect();
    if (link) this.nav.scrollLeft += (link.left + link.right - left - right) / 2;
    this.measure();
  }

  private measure(): void {
    const { left, right } = this.nav.getBoundingClientRect();
    const links = [...this.nav.children].map((link) => link.getBoundingClientRect());
    this.moreLeft = links.some((link) => link.left < left - 1);
    this.moreRight = links.some((link) => link.right > right + 1);
  }

  static override styles = [
    baseStyles,
    css`
      :host {
        position: relative;
        height: 44px;
        color: inherit;
      }
      nav {
        display: flex;
        justify-content: safe center;
        height: 100%;
        overflow-x: auto;
        scroll-padding-inline: 40px;
        scrollbar-width: none;
      }
      a {
        display: flex;
        flex: none;
        align-items: center;
        gap: 6px;
        padding: 2px clamp(10px, 3vw, 16px) 0;
        border-bottom: 2px solid transparent;
        color: inherit;
        font-weight: 500;
        text-decoration: none;
        opacity: 0.8;
      }
      a:focus-visible {
        outline-offset: -2px;
      }
      a[aria-current] {
        border-color: var(--app-header-selection-bar-color, var(--primary-color));
        opacity: 1;
      }
      b {
        min-width: 20px;
        padding: 1px 6px;
        border-radius: 10px;
        background: color-mix(in srgb, currentColor 14%, transparent);
        font-weight: 600;
        text-align: center;
      }
      .arrow {
        position: absolute;
        inset-block: 0;
        display: flex;
        align-items: center;
        cursor: pointer;
        --fade: var(--app-header-background-color) 60%, transparent;
      }
      .arrow ha-icon {
        display: flex;
      }
      .left {
        left: 0;
        padding-right: 12px;
        background: linear-gradient(to right, var(--fade));
      }
      .right {
        right: 0;
        padding-left: 12px;
        background: linear-gradient(to left, var(--fade));
      }
    `,
  ];
}
