import { css, type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";

import { fire } from "../ha/hass";
import { Action } from "../shared/action";
import { BrainElement } from "../shared/element";
import { FocusKeeper } from "../shared/focus";
import { baseStyles } from "../shared/styles";
import type { Diagnostics } from "./api";

export interface Row {
  title: string;
  details: (string | null)[];
  /** Pills and buttons. */
  end?: unknown;
}

/** One card of the Diagnostics tab. Fires `brain-changed` after a command. */
export abstract class Section extends BrainElement {
  @property({ attribute: false }) data!: Diagnostics;

  protected abstract readonly heading: string;
  protected readonly action = new Action(this);

  constructor() {
    super();
    new FocusKeeper(this, "li[tabindex]", () => this.renderRoot.querySelector("h3"));
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector("h3")?.focus(options);
  }

  protected abstract renderBody(): unknown;

  protected override render(): TemplateResult {
    return html`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading" tabindex="-1">${this.heading}</h3>
        ${this.action.renderFailure()} ${this.renderBody()}
      </section>
    </ha-card>`;
  }

  protected renderRows(rows: Row[], whenEmpty: string): TemplateResult {
    if (!rows.length) return html`<p class="secondary">${whenEmpty}</p>`;
    return html`<ul class="stack">
      ${rows.map(
        ({ title, details, end }) =>
          html`<li class="row" tabindex="-1">
            <div>
              <p>${title}</p>
              ${details.map((line) => (line ? html`<p class="secondary">${line}</p>` : nothing))}
            </div>
            ${end}
          </li>`,
      )}
    </ul>`;
  }

  protected async command(name: string, work: () => Promise<unknown>): Promise<void> {
    await this.action.run(name, work);
    fire(this, "brain-changed");
  }

  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      section {
        padding: 16px;
      }
      .row {
        display: flex;
        align-items: center;
        gap: 8px;
      }
      .row > div {
        flex: 1;
      }
    `,
  ];
}
