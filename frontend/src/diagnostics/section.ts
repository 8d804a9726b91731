import { css, type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { fire } from "../ha/hass";
import { Action } from "../shared/action";
import { BrainElement } from "../shared/element";
import { FocusKeeper } from "../shared/focus";
import { baseStyles } from "../shared/styles";
import type { Diagnostics } from "./api";

export interface Row {
  /** The name of the command that its button runs. A refusal of that is shown in the row. */
  command?: string;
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
  private refusalHasRow = false;

  constructor() {
    super();
    new FocusKeeper(this, "li[tabindex]", () => this.renderRoot.querySelector("h3"));
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector("h3")?.focus(options);
  }

  protected abstract renderBody(): unknown;

  protected override render(): TemplateResult {
    this.refusalHasRow = false;
    const body = this.renderBody();
    return html`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading" tabindex="-1">${this.heading}</h3>
        ${this.refusalHasRow ? nothing : this.action.renderFailure()} ${body}
      </section>
    </ha-card>`;
  }

  protected renderRows(rows: Row[], whenEmpty: string): TemplateResult {
    if (!rows.length) return html`<p class="secondary">${whenEmpty}</p>`;
    const { failure } = this.action;
    const isRefused = ({ command }: Row): boolean => Boolean(failure && failure.of === command);
    this.refusalHasRow ||= rows.some(isRefused);
    // A button stays with its row, so that the focus is never left on the next row's.
    return html`<ul class="stack">
      ${repeat(
        rows,
        ({ command }, place) => command ?? place,
        (row) =>
          html`<li class="row" tabindex="-1">
            <div>
              <p>${row.title}</p>
              ${row.details.map((line) => (line ? html`<p class="secondary">${line}</p>` : nothing))}
            </div>
            ${row.end} ${isRefused(row) ? this.action.renderFailure() : nothing}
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
      .row:has(> .alert) {
        flex-wrap: wrap;
      }
      .row > .alert {
        flex-basis: 100%;
      }
    `,
  ];
}
